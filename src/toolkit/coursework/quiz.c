#include "toolkit/quiz.h"

#include "base/array.h"

#define IN_ORDER "in the order left, up, right, down"
#define ESTIMATE "the rows plus columns to the nearest goal"

const char *const QUIZ_WORDS[QUIZ_KINDS] = {"", "bfs", "dfs", "dijkstra", "greedy", "astar", "backtrack"};

static Message name_of(const Searching *search, Cell square)
{
    const Cell place = cell_swapped_if(maze_place_of(search->maze, square), search->xy);
    return message_of("(%d, %d)", place.row, place.column);
}

static Message rule_of_priority(Priority priority)
{
    if (priority.is_greedy) {
        return message_of("Greedy search takes the waiting cell of least h, " ESTIMATE
                          ". Ties go to the upper cell, then to the left one.");
    }
    if (priority.estimate == ESTIMATE_NONE) {
        return message_of(
            "Dijkstra's algorithm takes the waiting cell of least g, the cost of the way to it. "
            "Ties go to the upper cell, then to the left one.");
    }
    return message_of(
        "A* takes the waiting cell of least f = g + h: g is the cost of the way to it, and h %s" ESTIMATE
        ". Ties go to the least h, then to the upper cell, then to the left one.",
        priority.estimate == ESTIMATE_DOUBLED ? "twice " : "");
}

Message quiz_rule(const Searching *search)
{
    if (search->best != NULL) {
        return rule_of_priority(search->best->priority);
    }
    if (search->paths != NULL) {
        const int32_t limit = search->paths->max_squares;
        return message_of(
            "Backtracking adds the first untried neighbour of the path's end that is not on the "
            "path, " IN_ORDER ". With none%s, it steps back and goes on in that order.",
            limit < grid_area(&search->maze->grid)
                ? message_of(", or at %d cells", maze_length_in_places(search->maze, limit)).text
                : "");
    }
    return message_of(
        "%s", search->bfs != NULL
                  ? "Breadth first takes the cell that has waited longest. Each cell taken adds its new "
                    "neighbours to the queue, " IN_ORDER "."
                  : "Depth first takes the unvisited cell that was added last. Each cell taken adds its "
                    "unvisited neighbours to the stack, " IN_ORDER ".");
}

static NextCell next_in_queue(const Searching *search)
{
    const Bfs *bfs = search->bfs;
    if (bfs->head == bfs->tail) {
        return (NextCell){.square = NO_CELL};
    }
    const Cell square = grid_cell(bfs->grid, bfs->queue[bfs->head]);
    const int32_t others = bfs->tail - bfs->head - 1;
    return (NextCell){square,
                      others == 0
                          ? message_of("%s is alone in the queue.", name_of(search, square).text)
                          : message_of("%s is at the front of the queue: it joined before %s%s.",
                                       name_of(search, square).text,
                                       name_of(search, grid_cell(bfs->grid, bfs->queue[bfs->head + 1])).text,
                                       others > 1 ? " and the rest" : "")};
}

static NextCell next_on_stack(const Searching *search)
{
    const Dfs *dfs = search->dfs;
    for (int32_t i = dfs->count - 1; i >= 0; i--) {
        const Cell square = grid_cell(&search->maze->grid, dfs->stack[i]);
        const Footprint *footprint = footprint_at(&dfs->trail, square);
        if (!footprint->visited) {
            const Cell from =
                maze_move(search->maze, square, direction_opposite((Direction)footprint->came_by));
            return (NextCell){square, message_of("%s is on top of the stack%s: %s added it last.",
                                                 name_of(search, square).text,
                                                 i < dfs->count - 1 ? " once visited cells are skipped" : "",
                                                 name_of(search, from).text)};
        }
    }
    return (NextCell){.square = NO_CELL};
}

static Message priority_of(const BestFirst *search, Candidate place)
{
    return search->priority.is_greedy ? message_of("h = %d", place.h)
           : search->priority.estimate == ESTIMATE_NONE
               ? message_of("g = %d", place.g)
               : message_of("f = %d + %d = %d", place.g, place.h, place.f);
}

static NextCell next_by_priority(const Searching *search)
{
    const BestFirst *best = search->best;
    const int32_t count = min_int(best->queue.count, 2);
    if (count == 0) {
        return (NextCell){.square = NO_CELL};
    }
    int64_t keys[2];
    heap_peek(&best->queue, keys, count);
    const Candidate first = best_first_of_key(best, keys[0]);
    const Candidate second = best_first_of_key(best, keys[count - 1]);
    const Message tie = message_of("; %s has the same, but %s", name_of(search, second.square).text,
                                   second.h > first.h                     ? "a larger h"
                                   : second.square.row > first.square.row ? "lies lower"
                                                                          : "lies further right");
    return (NextCell){first.square, message_of("%s has the least, %s%s.", name_of(search, first.square).text,
                                               priority_of(best, first).text,
                                               count > 1 && second.f == first.f ? tie.text : "")};
}

/* From the end, near which a neighbour mostly lies. */
static bool is_on_path(const Cell *path, int32_t last, Cell square)
{
    while (last >= 0 && !cell_equal(path[last], square)) {
        last--;
    }
    return last >= 0;
}

/* The path itself tells what has been tried: from each cell, all ways up to the one by which it goes on. */
static NextCell next_on_path(const Searching *search)
{
    static const char *const WAYS[] = {"left", "up", "right", "down"};
    const Maze *maze = search->maze;
    const Cell *path = search->paths->path.cells;
    const int32_t last = search->paths->path.count - 1;
    for (int32_t at = last; at >= 0; at -= maze_stride(maze)) {
        const bool goes_on =
            at + maze_stride(maze) < search->paths->max_squares && !maze_is_goal(maze, path[at]);
        for (Direction way = at == last ? 0 : direction_between(path[at], path[at + 1]) + 1;
             goes_on && way < DIRECTION_COUNT; way++) {
            const Cell square = maze_move(maze, path[at], way);
            if (cell_exists(square) && !is_on_path(path, at, square)) {
                return (NextCell){square, message_of("%s is the first untried way, %s, from %s%s.",
                                                     name_of(search, square).text, WAYS[way],
                                                     name_of(search, path[at]).text,
                                                     at < last ? ", to which the path steps back" : "")};
            }
        }
    }
    return (NextCell){.square = NO_CELL};
}

NextCell quiz_next(const Searching *search)
{
    const Cell start = search->maze->start;
    const bool has_begun =
        search->bfs != NULL ? search->bfs->head > 0
        : search->paths != NULL
            ? search->paths->started
            : footprint_at(search->dfs != NULL ? &search->dfs->trail : &search->best->trail, start)->visited;
    return !has_begun ? (NextCell){start, message_of("%s is the start.", name_of(search, start).text)}
           : search->bfs != NULL  ? next_in_queue(search)
           : search->dfs != NULL  ? next_on_stack(search)
           : search->best != NULL ? next_by_priority(search)
                                  : next_on_path(search);
}

static Message standing_of(const Searching *search, Cell square)
{
    static const char TAKEN[] = "has been taken already";
    static const char UNMET[] = "is not waiting: none of its neighbours has been taken";
    if (search->paths != NULL) {
        const CellList *path = &search->paths->path;
        return message_of("is %s", is_on_path(path->cells, path->count - 1, square)
                                       ? "on the path"
                                       : "not next in that order");
    }
    if (search->bfs != NULL) {
        const Bfs *bfs = search->bfs;
        for (int32_t i = bfs->head; i < bfs->tail; i++) {
            if (bfs->queue[i] == grid_index(bfs->grid, square)) {
                return message_of("waits behind %d other%s", i - bfs->head, i - bfs->head == 1 ? "" : "s");
            }
        }
        return message_of("%s", distances_at(&bfs->distances, square) == UNREACHED ? UNMET : TAKEN);
    }
    const Footprint *footprint =
        footprint_at(search->dfs != NULL ? &search->dfs->trail : &search->best->trail, square);
    if (footprint->visited || footprint->length == 0) {
        return message_of("%s", footprint->visited ? TAKEN : UNMET);
    }
    return search->dfs != NULL
               ? message_of("was added earlier, and lies deeper in the stack")
               : message_of("waits with %s",
                            priority_of(search->best, best_first_at(search->best, square)).text);
}

Message quiz_why_not(const Searching *search, Cell place)
{
    const Maze *maze = search->maze;
    const Cell written = cell_swapped_if(place, search->xy);
    const bool is_inside =
        cell_exists(place) && place.row < maze_place_rows(maze) && place.column < maze_place_columns(maze);
    return message_of("(%d, %d) %s.", written.row, written.column,
                      !is_inside ? "is off the maze"
                      : !grid_is_floor(&maze->grid, maze_square_of(maze, place))
                          ? "is a wall"
                          : standing_of(search, maze_square_of(maze, place)).text);
}

/* Room for whichever search a paper asks about. */
typedef struct {
    Bfs bfs;
    Dfs dfs;
    BestFirst best;
    Backtrack paths;
    Searching seen;
} Sitting;

static bool sit(Sitting *sitting, const Maze *maze, QuizKind kind)
{
    *sitting = (Sitting){.seen.maze = maze};
    switch (kind) {
    case QUIZ_BFS:
        sitting->seen.bfs = &sitting->bfs;
        return bfs_begin_in_maze(&sitting->bfs, maze);
    case QUIZ_DFS:
        sitting->seen.dfs = &sitting->dfs;
        return dfs_begin(&sitting->dfs, maze);
    case QUIZ_BACKTRACK:
        sitting->seen.paths = &sitting->paths;
        return backtrack_begin(&sitting->paths, maze, BACKTRACK_PLAIN, ANY_LENGTH);
    default:
        sitting->seen.best = &sitting->best;
        return best_first_begin(
            &sitting->best, maze,
            (Priority){kind == QUIZ_DIJKSTRA ? ESTIMATE_NONE : ESTIMATE_MANHATTAN, kind == QUIZ_GREEDY});
    }
}

static void take_next(Sitting *sitting)
{
    if (sitting->seen.bfs != NULL) {
        bfs_step_in_maze(&sitting->bfs, sitting->seen.maze);
    } else if (sitting->seen.best != NULL) {
        best_first_step(&sitting->best);
    }
    while (sitting->seen.dfs != NULL && dfs_step(&sitting->dfs).kind == SEARCH_SKIPPED) {
    }
    while (sitting->seen.paths != NULL && backtrack_step(&sitting->paths) == BACKTRACK_GIVING_UP) {
    }
}

bool quiz_set(PaperQuiz *quiz, const Maze *maze, QuizKind kind)
{
    Sitting sitting;
    const bool begun = sit(&sitting, maze, kind);
    *quiz = (PaperQuiz){.rule = quiz_rule(&sitting.seen)};
    for (Cell taken = maze->start;
         begun && quiz->count < QUIZ_QUESTIONS && cell_exists(taken) && !maze_is_goal(maze, taken);) {
        take_next(&sitting);
        quiz->answers[quiz->count] = quiz_next(&sitting.seen);
        taken = quiz->answers[quiz->count].square;
        quiz->count += cell_exists(taken);
    }
    bfs_free(&sitting.bfs);
    dfs_free(&sitting.dfs);
    best_first_free(&sitting.best);
    backtrack_free(&sitting.paths);
    return begun;
}
