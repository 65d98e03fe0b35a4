/* Plain backtracking, as `mazetool solve --trace` runs it, as far as its first solution. */
#include "base/array.h"
#include "lab/demo.h"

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

static bool has_found(const Demo *demo)
{
    return demo->steps > 0 && demo->backtrack.last == BACKTRACK_FOUND;
}

static Cell path_end(const Demo *demo)
{
    const CellList *path = &demo->backtrack.path;
    return path->count > 0 ? path->cells[path->count - 1] : demo->spec.maze->start;
}

static bool step(Demo *demo)
{
    const BacktrackStep taken = backtrack_step(&demo->backtrack);
    uint8_t *given_up = &demo->given_up[grid_index(&demo->spec.maze->grid, path_end(demo))];
    demo->visited += taken == BACKTRACK_CONSIDERING && *given_up == 0; /* another path may come to it again */
    if (taken == BACKTRACK_GIVING_UP) {
        *given_up = 1;
    }
    return taken == BACKTRACK_CONSIDERING || taken == BACKTRACK_GIVING_UP;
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

static void comment_on_the_end(const Demo *demo, int32_t length, Message *sentence)
{
    if (has_found(demo)) {
        *sentence = message_of(
            "That is the goal: the path is a solution of %d cells, though maybe not the shortest.", length);
    } else if (limit_of(demo) != ANY_LENGTH) {
        *sentence = message_of("Every path has been given up, so there is no solution within %d cells.",
                               limit_of(demo));
    } else {
        *sentence = message_of("Every path has been given up, so there is no solution.");
    }
}

static void comment(const Demo *demo, const Picture *picture, Commentary *commentary)
{
    (void)picture;
    const Backtrack *search = &demo->backtrack;
    const int32_t length = maze_length_in_places(demo->spec.maze, search->path.count);
    const PlaceName place = place_name(demo->spec.maze, path_end(demo));
    if (demo->finished) {
        comment_on_the_end(demo, length, &commentary->sentence);
    } else if (search->last == BACKTRACK_CONSIDERING) {
        commentary->sentence =
            message_of("Push %s on the stack, and consider the path that ends there.", place.text);
    } else if (search->path.count >= search->max_squares) {
        commentary->sentence = message_of(
            "Give up on %s: the path has all its %d cells, and is not at the goal.", place.text, length);
    } else {
        commentary->sentence = message_of("Give up on %s: every way on from it has been tried.", place.text);
    }
    commentary->gauges[0] = (Gauge){"Cells visited", demo->visited};
    commentary->gauges[1] = (Gauge){"Stack size", search->path.count};
    commentary->gauges[2] = (Gauge){"Path length", length};
    commentary->gauges[3] = (Gauge){limit_of(demo) != ANY_LENGTH ? "Limit k" : NULL, limit_of(demo)};
}

const DemoMethod DEPTH_FIRST_DEMO = {begin, step, end, list_parts, paint, comment};
