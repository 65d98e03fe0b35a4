/* The path is the stack. Extend it by the first direction that leads to a free square; when none is left,
 * take its last square off and try the next direction from the one before. A square is barred only while it
 * is on the path, unlike in an ordinary depth-first search, so every path that does not cross itself is tried
 * exactly once. There can be exponentially many, and the plain search may try that many without finding a
 * solution. Memory is linear in the squares.
 *
 * Pruning refuses a square only where no solution can follow, so it changes the time and never the answers. A
 * distance measured without the path in the way can only be too short, which makes it safe to refuse by;
 * learn_from says why an earlier failure is safe too.
 *
 * Under a length limit a square may fail again and again, each time with a little more to spare. So once
 * wrong moves have cost as much as a breadth-first search, the search stops guessing. With the path as a
 * wall, a breadth-first search tells exactly whether it can still be finished, and a binary search with that
 * test finds its longest beginning that can. The rest is dropped at once, and the exact distances guide the
 * next moves. */
#include "maze/backtrack.h"

#include "base/array.h"

enum { MARK_GOAL = 1, MARK_ON_PATH = 2 };

bool length_limit_matters(const Maze *maze, int32_t max_length)
{
    int32_t places = 0;
    for (Cell place = {0, 0}; place.row < maze_place_rows(maze); place.row++) {
        for (place.column = 0; place.column < maze_place_columns(maze); place.column++) {
            places += grid_is_floor(&maze->grid, maze_square_of(maze, place));
        }
    }
    return max_length < places;
}

static bool prepare_pruning(Backtrack *search)
{
    const Maze *maze = search->maze;
    Grid sealed;
    const bool measured = grid_copy(&sealed, &maze->grid) && pockets_seal(&sealed, maze) &&
                          distances_measure(&search->to_goal, &sealed, maze->goals.cells, maze->goals.count);
    grid_free(&sealed);
    search->failed_with = array_new(grid_area(&maze->grid), sizeof *search->failed_with);
    return measured && search->failed_with != NULL;
}

bool backtrack_begin(Backtrack *search, const Maze *maze, BacktrackStyle style, int32_t max_length)
{
    *search = (Backtrack){
        .maze = maze,
        .style = style,
        .max_squares =
            length_limit_matters(maze, max_length) ? (max_length - 1) * maze_stride(maze) + 1 : ANY_LENGTH,
        .patience = grid_area(&maze->grid),
        .marks = array_new(grid_area(&maze->grid), sizeof(uint8_t)),
    };
    if (search->marks == NULL || (style == BACKTRACK_PRUNED && !prepare_pruning(search))) {
        backtrack_free(search);
        return false;
    }
    for (int32_t i = 0; i < maze->goals.count; i++) {
        search->marks[grid_index(&maze->grid, maze->goals.cells[i])] = MARK_GOAL;
    }
    return true;
}

static Cell path_end(const Backtrack *search)
{
    return search->path.cells[search->path.count - 1];
}

static uint8_t *marks_of(const Backtrack *search, Cell cell)
{
    return &search->marks[grid_index(&search->maze->grid, cell)];
}

static int32_t *failed_with_at(const Backtrack *search, Cell cell)
{
    return &search->failed_with[grid_index(&search->maze->grid, cell)];
}

static int32_t squares_to_spare(const Backtrack *search)
{
    return search->max_squares == ANY_LENGTH ? ANY_LENGTH : search->max_squares - search->path.count;
}

static bool may_enter(const Backtrack *search, Cell cell)
{
    const int32_t spare = squares_to_spare(search);
    if (spare <= 0 || !grid_is_floor(&search->maze->grid, cell) ||
        (*marks_of(search, cell) & MARK_ON_PATH) != 0) {
        return false;
    }
    return search->style == BACKTRACK_PLAIN ||
           (distances_at(&search->to_goal, cell) < min_int(spare, UNREACHED) &&
            *failed_with_at(search, cell) < spare);
}

static BacktrackStep enter(Backtrack *search, Cell cell)
{
    *marks_of(search, cell) |= MARK_ON_PATH;
    return cell_list_push(&search->path, cell) ? BACKTRACK_CONSIDERING : BACKTRACK_NO_MEMORY;
}

static BacktrackStep go_on(Backtrack *search, Direction first)
{
    for (Direction direction = first; direction < DIRECTION_COUNT; direction++) {
        const Cell next = cell_step(path_end(search), direction);
        if (may_enter(search, next)) {
            return enter(search, next);
        }
    }
    return BACKTRACK_GIVING_UP;
}

/* The fewest moves to a goal that are not ruled out. The path and the pockets rule out all. */
static int32_t fewest_moves(const Backtrack *search, Cell cell)
{
    const int32_t to_goal = distances_at(&search->to_goal, cell);
    if (to_goal == UNREACHED || (*marks_of(search, cell) & MARK_ON_PATH) != 0) {
        return UNREACHED;
    }
    return max_int(to_goal, *failed_with_at(search, cell));
}

/* A square of a solution has left the path, and opens new ways for its neighbours. Their failures are
 * lowered, breadth first, to what the way through it might need; without a limit they are simply forgotten.
 */
static bool reopen(Backtrack *search, Cell freed)
{
    const int32_t move = search->max_squares == ANY_LENGTH ? 0 : 1;
    int32_t nearest = UNREACHED;
    for (Direction direction = 0; direction < DIRECTION_COUNT; direction++) {
        nearest = min_int(nearest, fewest_moves(search, cell_step(freed, direction)));
    }
    *failed_with_at(search, freed) = (*marks_of(search, freed) & MARK_GOAL) != 0 ? 0 : move * (nearest + 1);
    CellList *queue = &search->reopened;
    queue->count = 0;
    bool good = cell_list_push(queue, freed);
    for (int32_t head = 0; good && head < queue->count; head++) {
        const int32_t through = *failed_with_at(search, queue->cells[head]) + move;
        for (Direction direction = 0; good && direction < DIRECTION_COUNT; direction++) {
            const Cell side = cell_step(queue->cells[head], direction);
            if (distances_at(&search->to_goal, side) != UNREACHED &&
                *failed_with_at(search, side) > through && (*marks_of(search, side) & MARK_ON_PATH) == 0) {
                *failed_with_at(search, side) = through;
                good = cell_list_push(queue, side);
            }
        }
    }
    search->work += queue->count - 1;
    return good;
}

/* A failure may be due to the path standing in the way. It stays true while the squares that leave the path
 * are failures too, for a way through one of them would have been found from there, with more to spare. */
static bool learn_from(Backtrack *search, Cell left)
{
    if (search->path.count < search->solved_prefix) {
        search->solved_prefix = search->path.count;
        return reopen(search, left);
    }
    *failed_with_at(search, left) = squares_to_spare(search);
    return true;
}

static BacktrackStep retreat(Backtrack *search)
{
    const Cell left = search->path.cells[--search->path.count];
    *marks_of(search, left) &= (uint8_t)~MARK_ON_PATH;
    if (search->path.count == 0) {
        return BACKTRACK_FINISHED;
    }
    if (search->style == BACKTRACK_PRUNED && !learn_from(search, left)) {
        return BACKTRACK_NO_MEMORY;
    }
    /* The square just left tells which direction was tried last, so the stack need not keep it. */
    return go_on(search, (Direction)(direction_between(path_end(search), left) + 1));
}

/* Measures the distances to the goals with the path's first `prefix` squares as walls. */
static bool measure_round(Backtrack *search, int32_t prefix, Distances *distances)
{
    const Maze *maze = search->maze;
    Grid walled;
    if (!grid_copy(&walled, &maze->grid)) {
        return false;
    }
    for (int32_t i = 0; i < prefix; i++) {
        grid_set(&walled, search->path.cells[i], TILE_WALL);
    }
    const bool measured = distances_measure(distances, &walled, maze->goals.cells, maze->goals.count);
    search->work += grid_area(&walled);
    grid_free(&walled);
    return measured;
}

/* Cuts the path back to its first wrong square, and takes `exact` distances as failures. */
static BacktrackStep drop_doomed_squares(Backtrack *search, const Distances *exact)
{
    while (search->path.count > search->doomed_prefix) {
        *marks_of(search, search->path.cells[--search->path.count]) &= (uint8_t)~MARK_ON_PATH;
    }
    const Grid *grid = &search->maze->grid;
    for (int32_t i = 0; i < grid_area(grid); i++) {
        search->failed_with[i] = max_int(search->failed_with[i], exact->moves[i]);
    }
    search->wrong_moves = 0;
    return retreat(search);
}

/* One round of the binary search between the solved prefix and the doomed one. */
static BacktrackStep measure(Backtrack *search)
{
    const int32_t prefix = (search->solved_prefix + search->doomed_prefix + 1) / 2;
    Distances exact;
    if (!measure_round(search, prefix - 1, &exact)) {
        return BACKTRACK_NO_MEMORY;
    }
    BacktrackStep step = BACKTRACK_MEASURING;
    if (prefix == search->doomed_prefix) {
        step = drop_doomed_squares(search, &exact);
    } else if (prefix + distances_at(&exact, search->path.cells[prefix - 1]) <= search->max_squares) {
        search->solved_prefix = prefix;
    } else {
        search->doomed_prefix = prefix;
    }
    distances_free(&exact);
    return step;
}

static BacktrackStep give_up(Backtrack *search)
{
    const bool may_measure = search->style == BACKTRACK_PRUNED && search->max_squares != ANY_LENGTH &&
                             search->path.count > search->solved_prefix;
    if (!may_measure || search->wrong_moves++ < search->patience) {
        return retreat(search);
    }
    search->doomed_prefix = search->path.count;
    return BACKTRACK_MEASURING;
}

static BacktrackStep consider(Backtrack *search)
{
    if ((*marks_of(search, path_end(search)) & MARK_GOAL) == 0) {
        return go_on(search, DIRECTION_LEFT);
    }
    search->solved_prefix = search->path.count;
    search->wrong_moves = 0;
    return BACKTRACK_FOUND;
}

BacktrackStep backtrack_step(Backtrack *search)
{
    const Cell start = search->maze->start;
    search->work++;
    if (!search->started) {
        search->started = true;
        search->last = may_enter(search, start) ? enter(search, start) : BACKTRACK_FINISHED;
    } else if (search->last == BACKTRACK_CONSIDERING) {
        search->last = consider(search);
    } else if (search->last == BACKTRACK_FOUND || search->last == BACKTRACK_GIVING_UP) {
        search->last = give_up(search);
    } else if (search->last == BACKTRACK_MEASURING) {
        search->last = measure(search);
    }
    return search->last;
}

void backtrack_free(Backtrack *search)
{
    cell_list_free(&search->path);
    cell_list_free(&search->reopened);
    distances_free(&search->to_goal);
    free(search->marks);
    free(search->failed_with);
    *search = (Backtrack){0};
}
