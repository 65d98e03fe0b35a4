/* Marks on small random mazes, against an oracle that works from the definition of a solution. */
#include "support/testing.h"

#include "maze/backtrack.h"
#include "toolkit/marking.h"

enum { SEEDS = 240, SIDE = 4, MAX_CELLS = SIDE * SIDE + 1, WALL_PERMILLE = 300, MUTANTS = 6 };
typedef enum { SQUARES, ROOMS, DESCENT, KIND_COUNT } Kind;

typedef struct {
    Cell cells[MAX_CELLS];
    int32_t count;
} Path;

typedef struct {
    Kind kind;
    Maze maze;
    Random random;
    Marker marker;
    int32_t shortest;
    int32_t solutions;
} Trial;

static Cell square_of(const Trial *trial, Cell place)
{
    return trial->kind == ROOMS ? (Cell){place.row * 2 + 1, place.column * 2 + 1} : place;
}

static void make_maze(Trial *trial)
{
    Maze *maze = &trial->maze;
    const int32_t side = trial->kind == ROOMS ? 2 * SIDE + 1 : SIDE;
    maze->in_rooms = trial->kind == ROOMS;
    assert_true(grid_create(&maze->grid, side, side, TILE_FLOOR));
    grid_scatter_walls(&maze->grid, WALL_PERMILLE, &trial->random);
    for (int32_t i = 0; maze->in_rooms && i < side * side; i++) {
        const Cell at = grid_cell(&maze->grid, i);
        if (at.row % 2 == at.column % 2 || at.row % (side - 1) == 0 || at.column % (side - 1) == 0) {
            grid_set(&maze->grid, at, at.row % 2 == 1 && at.column % 2 == 1 ? TILE_FLOOR : TILE_WALL);
        }
    }
    const int32_t goals = trial->kind == DESCENT ? 1 : random_between(&trial->random, 1, 2);
    for (int32_t i = 0; i <= goals; i++) {
        const Cell end =
            square_of(trial, (Cell){random_below(&trial->random, SIDE), random_below(&trial->random, SIDE)});
        grid_set(&maze->grid, end, TILE_FLOOR);
        if (i == 0) {
            maze->start = end;
        } else {
            assert_true(cell_list_push(&maze->goals, end));
        }
    }
}

/* Words that the reason must hold if cell `i` is illegal; else NULL. */
static const char *oracle_step(const Trial *trial, const Path *path, int32_t i)
{
    const Cell to = path->cells[i];
    const Cell square = square_of(trial, to);
    if (i == 0) {
        return cell_equal(square, trial->maze.start) ? NULL : "is not the s";
    }
    const Cell from = path->cells[i - 1];
    const int32_t down = to.row - from.row;
    const int32_t across = to.column - from.column;
    if (to.row < 0 || to.column < 0 || to.row >= SIDE || to.column >= SIDE) {
        return "is off the maze";
    }
    if (grid_tile(&trial->maze.grid, square) == TILE_WALL) {
        return trial->kind == DESCENT ? "is red" : "is a wall";
    }
    if (trial->kind == DESCENT && !cell_equal(from, to) && (down != 1 || across * across > 1)) {
        return "three cells below";
    }
    if (trial->kind != DESCENT && down * down + across * across > 1) {
        return "not a neighbour";
    }
    if (trial->kind == ROOMS &&
        grid_tile(&trial->maze.grid, (Cell){square.row - down, square.column - across}) == TILE_WALL) {
        return "through a wall";
    }
    return cells_find(path->cells, i, to) >= 0 ? "repeats cell" : NULL;
}

/* `*legal` is the number of cells before the fault. */
static const char *oracle_fault(const Trial *trial, const Path *path, int32_t *legal)
{
    for (*legal = 0; *legal < path->count; ++*legal) {
        const char *fault = oracle_step(trial, path, *legal);
        if (fault != NULL) {
            return fault;
        }
    }
    const CellList *goals = &trial->maze.goals;
    return cells_find(goals->cells, goals->count, square_of(trial, path->cells[path->count - 1])) < 0
               ? "it ends at"
               : NULL;
}

static Mark mark_of(Trial *trial, Path path)
{
    return marker_mark(&trial->marker,
                       &(Answer){{path.cells, path.count, path.count}, .stated_length = NO_STATED_LENGTH});
}

static Mark assert_agrees(Trial *trial, Path path)
{
    int32_t legal = 0;
    const char *fault = oracle_fault(trial, &path, &legal);
    const Mark mark = mark_of(trial, path);
    assert_int_equal(mark.right, fault == NULL);
    assert_int_equal(mark.length, path.count);
    if (fault != NULL) {
        assert_mentions(mark.reason.text, fault);
    }
    if (legal < path.count) {
        assert_ptr_equal(strstr(mark.reason.text, message_of("cell %d, ", legal + 1).text), mark.reason.text);
    }
    return mark;
}

static void try_solution(Trial *trial, const Path *solution)
{
    Path swapped = *solution;
    for (int32_t i = 0; i < solution->count; i++) {
        swapped.cells[i] = (Cell){solution->cells[i].column, solution->cells[i].row};
    }
    const Mark mark = assert_agrees(trial, swapped);
    assert_true(mark.right || strstr(mark.reason.text, "right with row and column swapped") != NULL);
    for (int32_t i = 0; i < MUTANTS; i++) {
        Path mutant = *solution;
        Cell *cell = &mutant.cells[random_below(&trial->random, mutant.count)];
        cell->row += random_between(&trial->random, -1, 1);
        cell->column += random_between(&trial->random, -2, 2);
        assert_agrees(trial, mutant);
    }
    trial->shortest = trial->solutions++ == 0 ? solution->count : min_int(trial->shortest, solution->count);
    trial->marker.assignment.max_length = solution->count - 1;
    assert_mentions(mark_of(trial, *solution).reason.text, "counted in moves");
    trial->marker.assignment.max_length = solution->count;
    assert_true(mark_of(trial, *solution).right);
    trial->marker.assignment =
        (Assignment){trial->marker.assignment.rules, ANY_LENGTH, .shortest_only = true};
    assert_int_equal(mark_of(trial, *solution).right, solution->count == trial->marker.shortest);
    trial->marker.assignment.shortest_only = false;
}

/* Every legal path from the start, and each with any of the nine cells around its last added. */
static void try_every_path(Trial *trial)
{
    enum { AROUND = 9 };
    int32_t tried[MAX_CELLS] = {0};
    Path path = {{maze_place_of(&trial->maze, trial->maze.start)}, 1};
    while (path.count > 0) {
        const int32_t last = path.count - 1;
        const int32_t way = tried[last]++;
        if (way == 0 && assert_agrees(trial, path).right) {
            try_solution(trial, &path);
        }
        if (way == AROUND) {
            tried[--path.count] = 0;
            continue;
        }
        path.cells[path.count++] =
            (Cell){path.cells[last].row + way / 3 - 1, path.cells[last].column + way % 3 - 1};
        if (oracle_step(trial, &path, last + 1) != NULL) {
            assert_agrees(trial, path);
            path.count--;
        }
    }
}

TEST(marks_agree_with_brute_force)
{
    int32_t solvable[KIND_COUNT] = {0};
    for (int32_t seed = 0; seed < SEEDS; seed++) {
        Trial trial = {.kind = (Kind)(seed % KIND_COUNT), .random = {(uint64_t)seed}};
        make_maze(&trial);
        assert_true(
            marker_begin(&trial.marker, &trial.maze,
                         (Assignment){.rules.descends = trial.kind == DESCENT, .max_length = ANY_LENGTH}));
        try_every_path(&trial);
        assert_int_equal(trial.marker.shortest, trial.shortest);
        for (int32_t limit = 0; limit < MAX_CELLS; limit++) {
            trial.marker.assignment.max_length = limit;
            assert_int_equal(mark_of(&trial, (Path){0}).right,
                             trial.solutions == 0 || trial.shortest > limit);
        }
        solvable[trial.kind] += trial.solutions > 0;
        marker_free(&trial.marker);
        maze_free(&trial.maze);
    }
    for (Kind kind = 0; kind < KIND_COUNT; kind++) {
        assert_int_in_range(solvable[kind], 10, SEEDS / KIND_COUNT - 1);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {cmocka_unit_test(marks_agree_with_brute_force)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}
