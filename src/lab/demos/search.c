/* Breadth-first, depth-first and best-first search: one loop, told three times with a different structure. */
#include "base/array.h"
#include "lab/demos/demo.h"

/* The pseudocodes keep these lines in the same places. */
enum { LINE_WHILE, LINE_TAKE, LINE_GOAL, LINE_NEIGHBOURS, LINE_ADD, LINE_LOWER };

static bool has_arrived(const Demo *demo)
{
    return demo->searched.kind == SEARCH_ARRIVED;
}

static bool begin_counting(Demo *demo)
{
    demo->largest = 1;
    demo->numbers = array_new(grid_area(&demo->spec.maze->grid), sizeof *demo->numbers);
    return demo->numbers != NULL;
}

static bool count_step(Demo *demo, SearchStep step, int32_t waiting)
{
    demo->searched = step;
    demo->visited += step.kind == SEARCH_VISITED || step.kind == SEARCH_ARRIVED;
    demo->taken = demo->visited;
    demo->largest = max_int(demo->largest, waiting);
    return step.kind == SEARCH_VISITED || step.kind == SEARCH_SKIPPED;
}

static bool begin_picture(const Demo *demo, Picture *picture)
{
    if (!picture_begin(picture, &demo->spec.maze->grid)) {
        return false;
    }
    picture->ends = demo->spec.maze;
    picture->numbers = demo->numbers;
    picture->focus = demo->searched.square;
    return true;
}

/* In line art, the door by which a room was reached takes the room's ink. The start shows `first`. */
static bool paint_trail(Demo *demo, const Trail *trail, int32_t first, Picture *picture)
{
    const Maze *maze = demo->spec.maze;
    if (!begin_picture(demo, picture)) {
        return false;
    }
    const int32_t area = grid_area(&maze->grid);
    for (int32_t i = 0; i < area; i++) {
        const Footprint footprint = trail->footprints[i];
        demo->numbers[i] = max_int((int32_t)footprint.length - 1 + first, 0) * (footprint.length > 0);
        if (footprint.length == 0) {
            continue;
        }
        const Ink ink = footprint.visited ? INK_VISITED : INK_WAITING;
        picture->inks.tiles[i] = (uint8_t)ink;
        if (maze->in_rooms && footprint.length > 1) {
            const Direction back = direction_opposite((Direction)footprint.came_by);
            picture_ink(picture, cell_step(grid_cell(&maze->grid, i), back), ink);
        }
    }
    return !has_arrived(demo) || trail_walk(trail, demo->searched.square, &picture->line);
}

static StructureItem item_at(const Demo *demo, int32_t index, bool is_new)
{
    const Maze *maze = demo->spec.maze;
    return (StructureItem){.text = structure_cell_text(maze_place_of(maze, grid_cell(&maze->grid, index))),
                           .is_new = is_new};
}

typedef struct {
    const char *source;  /* where a cell is taken from */
    const char *adding;  /* what is done with a neighbour */
    const char *largest; /* the name of the gauge */
    const char *result;  /* what kind of path it finds, if it goes by length */
    const char *flaw;    /* why its path may not be a cheapest; NULL if it always is */
} Wording;

static Message visit_sentence(SearchStep step, const char *place, const Wording *words)
{
    static const char *const COUNTS[] = {"no", "one", "two", "three", "four"};
    if (step.lowered > 0) {
        return message_of("Take %s %s: lower the f of %s waiting neighbour%s, and add %s new.", place,
                          words->source, COUNTS[step.lowered], step.lowered > 1 ? "s" : "",
                          step.added > 0 ? COUNTS[step.added] : "nothing");
    }
    if (step.added == 0) {
        return message_of("Take %s %s: it has no neighbour to add.", place, words->source);
    }
    return message_of("Take %s %s: add %s neighbour%s %s.", place, words->source, COUNTS[step.added],
                      step.added > 1 ? "s" : "", words->adding);
}

/* A search that may go wrong is held against the least cost, so that a class sees when it has. */
static Message arrival_sentence(const Demo *demo, const CellList *line, const Wording *words)
{
    const Maze *maze = demo->spec.maze;
    const PlaceName place = place_name(maze, demo->searched.square);
    const int32_t cost = maze_path_cost(maze, line);
    CellList best;
    if (words->result != NULL && maze->costs == NULL) {
        return message_of("%s is a goal. The way back has %d cells, and %s.", place.text,
                          maze_length_in_places(maze, line->count), words->result);
    }
    if (words->flaw == NULL || !cheapest_solution(&best, maze)) {
        return message_of("%s is a goal. The way costs %d%s.", place.text, cost,
                          words->flaw == NULL ? ", and none is cheaper" : "");
    }
    const int32_t least = maze_path_cost(maze, &best);
    cell_list_free(&best);
    return cost > least ? message_of("Wrong: this way costs %d, but the cheapest costs %d, as %s.", cost,
                                     least, words->flaw)
                        : message_of("This way costs %d. That is the least, but only by luck, as %s.", cost,
                                     words->flaw);
}

/* The structure must be filled in already. */
static void comment_on_search(const Demo *demo, const Picture *picture, const Wording *words,
                              Commentary *commentary)
{
    const SearchStep step = demo->searched;
    const PlaceName place = place_name(demo->spec.maze, step.square);
    const int32_t length = maze_length_in_places(demo->spec.maze, picture->line.count);
    switch (step.kind) {
    case SEARCH_VISITED:
        commentary->sentence = visit_sentence(step, place.text, words);
        commentary->line = step.added > 0 ? LINE_ADD : LINE_NEIGHBOURS;
        commentary->line = step.lowered > 0 ? LINE_LOWER : commentary->line;
        break;
    case SEARCH_SKIPPED:
        commentary->sentence =
            message_of("Take %s %s: it has been visited since, so skip it.", place.text, words->source);
        commentary->line = LINE_TAKE;
        break;
    case SEARCH_ARRIVED:
        commentary->sentence = arrival_sentence(demo, &picture->line, words);
        commentary->line = LINE_GOAL;
        commentary->structure.next = NO_ITEM;
        break;
    case SEARCH_FAILED:
        commentary->sentence = message_of("The %s is empty and no goal was met, so there is no path.",
                                          commentary->structure.name);
        commentary->line = LINE_WHILE;
        break;
    }
    commentary->gauges[0] = (Gauge){"Cells visited", demo->visited};
    commentary->gauges[1] = (Gauge){words->largest, demo->largest};
    commentary->gauges[2] = (Gauge){"Path length", has_arrived(demo) ? length : -1};
}

static bool begin_breadth(Demo *demo)
{
    return begin_counting(demo) && bfs_begin_in_maze(&demo->bfs, demo->spec.maze);
}

static bool step_breadth(Demo *demo)
{
    const SearchStep step = bfs_step_in_maze(&demo->bfs, demo->spec.maze);
    return count_step(demo, step, demo->bfs.tail - demo->bfs.head);
}

static void end_breadth(Demo *demo)
{
    bfs_free(&demo->bfs);
}

static void list_breadth(const Demo *demo, DemoPart parts[MAX_DEMO_PARTS])
{
    const size_t size = (size_t)grid_area(demo->bfs.grid) * sizeof(int32_t);
    parts[0] = (DemoPart){demo->bfs.distances.moves, size};
    parts[1] = (DemoPart){demo->bfs.queue, size};
}

static bool paint_breadth(Demo *demo, Picture *picture)
{
    const Maze *maze = demo->spec.maze;
    const Bfs *bfs = &demo->bfs;
    if (!begin_picture(demo, picture)) {
        return false;
    }
    /* In reading order, since that of the queue jumps about in memory. Doors lie at odd distances. */
    const int32_t area = grid_area(bfs->grid);
    const bool in_rooms = maze->in_rooms;
    const int32_t *moves = bfs->distances.moves;
    int32_t *numbers = demo->numbers;
    uint8_t *inks = picture->inks.tiles;
    for (int32_t i = 0; i < area; i++) {
        const bool reached = moves[i] != UNREACHED;
        const int32_t length = in_rooms ? (moves[i] % 2 == 0) * (moves[i] / 2 + 1) : moves[i] + 1;
        numbers[i] = reached ? length : 0;
        inks[i] = reached ? INK_VISITED : inks[i];
    }
    for (int32_t i = bfs->head; i < bfs->tail; i++) {
        const Cell square = grid_cell(bfs->grid, bfs->queue[i]);
        picture_ink(picture, square, INK_WAITING);
        if (in_rooms) {
            picture_ink(picture, distances_nearer(&bfs->distances, square), INK_WAITING);
        }
    }
    return !has_arrived(demo) || distances_walk(&bfs->distances, demo->searched.square, &picture->line);
}

static void comment_on_breadth(const Demo *demo, const Picture *picture, Commentary *commentary)
{
    static const Wording WORDS = {"from the front", "at the back", "Largest queue", "none is shorter",
                                  "a plain queue counts cells, not costs"};
    const Bfs *bfs = &demo->bfs;
    Structure *queue = &commentary->structure;
    structure_begin(queue, "queue", STRUCTURE_QUEUE, bfs->tail - bfs->head);
    for (int32_t i = 0; i < queue->shown; i++) {
        queue->items[i] = item_at(demo, bfs->queue[bfs->head + i], i >= queue->count - demo->searched.added);
    }
    comment_on_search(demo, picture, &WORDS, commentary);
}

const DemoMethod BREADTH_FIRST_DEMO = {.begin = begin_breadth,
                                       .step = step_breadth,
                                       .end = end_breadth,
                                       .list_parts = list_breadth,
                                       .paint = paint_breadth,
                                       .comment = comment_on_breadth};

static DemoPart part_of_trail(const Trail *trail)
{
    return (DemoPart){trail->footprints, (size_t)grid_area(&trail->maze->grid) * sizeof(Footprint)};
}

static bool begin_depth(Demo *demo)
{
    return begin_counting(demo) && dfs_begin(&demo->dfs, demo->spec.maze);
}

static bool step_depth(Demo *demo)
{
    const SearchStep step = dfs_step(&demo->dfs);
    return count_step(demo, step, demo->dfs.count);
}

static void end_depth(Demo *demo)
{
    dfs_free(&demo->dfs);
}

static void list_depth(const Demo *demo, DemoPart parts[MAX_DEMO_PARTS])
{
    parts[0] = part_of_trail(&demo->dfs.trail);
    parts[1] = (DemoPart){demo->dfs.stack, (size_t)demo->dfs.capacity * sizeof *demo->dfs.stack};
}

static bool paint_depth(Demo *demo, Picture *picture)
{
    return paint_trail(demo, &demo->dfs.trail, 1, picture);
}

static void comment_on_depth(const Demo *demo, const Picture *picture, Commentary *commentary)
{
    static const Wording WORDS = {"from the top", "on top", "Largest stack", "another may be shorter",
                                  "it takes the first way that it meets"};
    Structure *stack = &commentary->structure;
    structure_begin(stack, "stack", STRUCTURE_STACK, demo->dfs.count);
    for (int32_t i = 0; i < stack->shown; i++) {
        stack->items[i] =
            item_at(demo, demo->dfs.stack[stack->first + i], i >= stack->shown - demo->searched.added);
    }
    comment_on_search(demo, picture, &WORDS, commentary);
}

const DemoMethod DEPTH_FIRST_DEMO = {.begin = begin_depth,
                                     .step = step_depth,
                                     .end = end_depth,
                                     .list_parts = list_depth,
                                     .paint = paint_depth,
                                     .comment = comment_on_depth};

static bool begin_best(Demo *demo)
{
    return begin_counting(demo) &&
           best_first_begin(&demo->best_first, demo->spec.maze, demo_priority(&demo->spec));
}

static bool step_best(Demo *demo)
{
    const SearchStep step = best_first_step(&demo->best_first);
    return count_step(demo, step, demo->best_first.queue.count);
}

static void end_best(Demo *demo)
{
    best_first_free(&demo->best_first);
}

static void list_best(const Demo *demo, DemoPart parts[MAX_DEMO_PARTS])
{
    parts[0] = part_of_trail(&demo->best_first.trail);
    parts[1] = (DemoPart){demo->best_first.queue.keys, (size_t)demo->best_first.capacity * sizeof(int64_t)};
}

static bool paint_best(Demo *demo, Picture *picture)
{
    return paint_trail(demo, &demo->best_first.trail, 0, picture);
}

static void comment_on_best(const Demo *demo, const Picture *picture, Commentary *commentary)
{
    const DemoKind kind = demo->spec.kind;
    const bool is_doubled = demo->best_first.priority.estimate == ESTIMATE_DOUBLED;
    const Wording words = {kind == DEMO_ASTAR    ? "for its least f"
                           : kind == DEMO_GREEDY ? "for its least h"
                                                 : "for its least g",
                           "to the queue", "Largest queue", NULL,
                           kind == DEMO_GREEDY ? "greed ignores the cost so far"
                           : is_doubled        ? "a doubled h overestimates"
                                               : NULL};
    const BestFirst *search = &demo->best_first;
    const Maze *maze = demo->spec.maze;
    Structure *queue = &commentary->structure;
    int64_t keys[STRUCTURE_WINDOW];
    structure_begin(queue, "priority queue", STRUCTURE_PRIORITY_QUEUE, search->queue.count);
    heap_peek(&search->queue, keys, queue->shown);
    for (int32_t i = 0; i < queue->shown; i++) {
        const Candidate place = best_first_of_key(search, keys[i]);
        const Direction back =
            direction_opposite((Direction)footprint_at(&search->trail, place.square)->came_by);
        const bool is_new =
            demo->steps > 0 && cell_equal(maze_move(maze, place.square, back), demo->searched.square);
        queue->items[i] = item_at(demo, grid_index(&maze->grid, place.square), is_new);
        queue->items[i].note = kind == DEMO_ASTAR
                                   ? label_of("%d=%d+%d", place.f, place.g, place.h)
                                   : label_of("%c=%d", kind == DEMO_GREEDY ? 'h' : 'g', place.f);
    }
    comment_on_search(demo, picture, &words, commentary);
}

const DemoMethod BEST_FIRST_DEMO = {.begin = begin_best,
                                    .step = step_best,
                                    .end = end_best,
                                    .list_parts = list_best,
                                    .paint = paint_best,
                                    .comment = comment_on_best};
