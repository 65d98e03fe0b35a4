/* Plain backtracking, as `mazetool solve --trace` runs it, to its first solution or through all of them. */
#include <inttypes.h>

#include "base/array.h"
#include "lab/demos/demo.h"

static int32_t limit_of(const Demo *demo)
{
    return demo->spec.kind == DEMO_DEPTH_LIMITED ? demo->spec.knob : ANY_LENGTH;
}

static bool begin(Demo *demo)
{
    const int32_t area = grid_area(&demo->spec.maze->grid);
    demo->given_up = array_new(area, 1);
    if (demo->given_up == NULL ||
        !backtrack_begin(&demo->backtrack, demo->spec.maze, BACKTRACK_PLAIN, limit_of(demo))) {
        return false;
    }
    /* With room for the longest path from the start, the stack never moves, and a snapshot can refill it. */
    CellList *path = &demo->backtrack.path;
    Cell *cells = array_reserve(path->cells, &path->capacity, area, sizeof *cells);
    path->cells = cells != NULL ? cells : path->cells;
    return cells != NULL;
}

static Cell path_end(const Demo *demo)
{
    const CellList *path = &demo->backtrack.path;
    return path->count > 0 ? path->cells[path->count - 1] : demo->spec.maze->start;
}

static bool ends_in_a_door(const Demo *demo)
{
    const int32_t squares = demo->backtrack.path.count;
    return demo->spec.maze->in_rooms && squares > 0 && squares % 2 == 0;
}

static int32_t path_length(const Demo *demo)
{
    return maze_length_in_places(demo->spec.maze, demo->backtrack.path.count);
}

/* People count rooms in line art, so a step runs on through a door. */
static bool step(Demo *demo)
{
    uint8_t *given_up = NULL;
    do {
        backtrack_step(&demo->backtrack);
        given_up = &demo->given_up[grid_index(&demo->spec.maze->grid, path_end(demo))];
        /* Another path may come to a cell again, which is no new visit. */
        demo->visited +=
            demo->backtrack.last == BACKTRACK_CONSIDERING && *given_up == 0 && !ends_in_a_door(demo);
        *given_up |= demo->backtrack.last == BACKTRACK_GIVING_UP || demo->backtrack.last == BACKTRACK_FOUND;
    } while (ends_in_a_door(demo));
    const int32_t length = path_length(demo);
    demo->taken += demo->backtrack.last == BACKTRACK_CONSIDERING;
    demo->largest = max_int(demo->largest, length);
    if (demo->backtrack.last == BACKTRACK_FOUND) {
        demo->solutions.shortest =
            demo->solutions.count == 0 ? length : min_int(demo->solutions.shortest, length);
        demo->solutions.count++;
        return demo->spec.kind == DEMO_ALL_SOLUTIONS;
    }
    return !backtrack_has_ended(demo->backtrack.last);
}

static void end(Demo *demo)
{
    backtrack_free(&demo->backtrack);
    free(demo->given_up);
}

static void list_parts(const Demo *demo, DemoPart parts[MAX_DEMO_PARTS])
{
    const size_t area = (size_t)grid_area(&demo->spec.maze->grid);
    parts[0] = (DemoPart){demo->backtrack.path.cells, area * sizeof(Cell)};
    parts[1] = (DemoPart){demo->backtrack.marks, area};
    parts[2] = (DemoPart){demo->given_up, area};
}

static bool paint(Demo *demo, Picture *picture)
{
    const Maze *maze = demo->spec.maze;
    const CellList *path = &demo->backtrack.path;
    if (!picture_begin(picture, &maze->grid)) {
        return false;
    }
    for (int32_t i = 0; i < grid_area(&maze->grid); i++) {
        picture->inks.tiles[i] = demo->given_up[i] != 0 ? INK_GIVEN_UP : picture->inks.tiles[i];
    }
    for (int32_t i = 0; i < path->count; i++) {
        picture_ink(picture, path->cells[i], INK_STACKED);
    }
    picture_set_line(picture, path);
    picture->ends = maze;
    picture->focus = path_end(demo);
    return true;
}

static Message last_sentence(const Demo *demo)
{
    if (demo->solutions.count > 0) {
        return message_of("Every path has been tried. Solutions: %" PRId64 ". The shortest has %d cells.",
                          demo->solutions.count, demo->solutions.shortest);
    }
    if (limit_of(demo) != ANY_LENGTH) {
        return message_of("Every path has been given up, so there is no solution within %d cells.",
                          limit_of(demo));
    }
    return message_of("Every path has been given up, so there is no solution.");
}

/* Only the pseudocode of the search within k has LINE_LIMIT. In the others, the later lines move up. */
enum { LINE_EXPLORE, LINE_GOAL, LINE_LIMIT, LINE_NEIGHBOURS, LINE_EXTEND, LINE_GIVE_UP };

/* Returns the line. */
static int32_t tell_step(const Demo *demo, Message *sentence)
{
    const PlaceName place = place_name(demo->spec.maze, path_end(demo));
    const int32_t length = path_length(demo);
    switch (demo->backtrack.last) {
    case BACKTRACK_CONSIDERING:
        *sentence = message_of("Add %s to the path, and explore from there.", place.text);
        return length == 1 ? LINE_EXPLORE : LINE_EXTEND;
    case BACKTRACK_FOUND:
        *sentence =
            demo->finished
                ? message_of(
                      "That is the goal: the path is a solution of %d cells, though maybe not the shortest.",
                      length)
                : message_of("That is the goal: count solution %" PRId64
                             ", of %d cells, and go back for more.",
                             demo->solutions.count, length);
        return LINE_GOAL;
    case BACKTRACK_GIVING_UP:
        if (length == limit_of(demo)) {
            *sentence = message_of("Give up on %s: the path has all its %d cells, and is not at the goal.",
                                   place.text, length);
            return LINE_LIMIT;
        }
        *sentence = message_of("Give up on %s: every way on from it has been tried.", place.text);
        return LINE_GIVE_UP;
    default:
        *sentence = last_sentence(demo);
        return LINE_GIVE_UP;
    }
}

static void comment(const Demo *demo, const Picture *picture, Commentary *commentary)
{
    const Maze *maze = demo->spec.maze;
    const int32_t line = tell_step(demo, &commentary->sentence);
    commentary->line = line - (line > LINE_LIMIT && demo->spec.kind != DEMO_DEPTH_LIMITED);
    Structure *path = &commentary->structure;
    structure_begin(path, "path", STRUCTURE_PATH, maze_length_in_places(maze, picture->line.count));
    for (int32_t i = 0; i < path->shown; i++) {
        const int32_t position = (path->first + i) * maze_stride(maze);
        path->items[i].text = structure_cell_text(maze_place_of(maze, picture->line.cells[position]));
        path->items[i].is_new = i == path->shown - 1 && demo->backtrack.last == BACKTRACK_CONSIDERING;
    }
    const bool counts = demo->spec.kind == DEMO_ALL_SOLUTIONS;
    commentary->gauges[0] = (Gauge){"Cells visited", demo->visited};
    commentary->gauges[1] = (Gauge){"Longest path", demo->largest};
    commentary->gauges[2] = (Gauge){counts ? "Shortest found" : "Path length",
                                    demo->solutions.count > 0 ? demo->solutions.shortest : -1};
    if (counts) {
        commentary->gauges[3] = (Gauge){"Solutions", demo->solutions.count};
    } else if (demo->spec.kind == DEMO_DEPTH_LIMITED) {
        commentary->gauges[3] = (Gauge){"Limit k", limit_of(demo)};
    }
}

const DemoMethod BACKTRACKING_DEMO = {
    .begin = begin, .step = step, .end = end, .list_parts = list_parts, .paint = paint, .comment = comment};
