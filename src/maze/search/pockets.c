/* Hopcroft and Tarjan's search for cut vertices. Squares are numbered as a depth-first search meets them, and
 * goals count as met before all others. A branch that touches nothing older than the square it grew from
 * is a pocket. */
#include "maze/search/pockets.h"

#include "base/array.h"

enum { NOT_MET, GOAL_NUMBER };

typedef struct {
    Cell cell;
    int32_t oldest; /* the lowest number that the branch from this square touches */
    Direction next;
} Visit;

typedef struct {
    Grid *grid;
    int32_t *numbers;
    int32_t last_number;
    Visit *stack;
    int32_t depth;
    int32_t capacity;
} Survey;

static int32_t number_of(const Survey *survey, Cell cell)
{
    return survey->numbers[grid_index(survey->grid, cell)];
}

static bool enter(Survey *survey, Cell cell)
{
    Visit *stack = array_reserve(survey->stack, &survey->capacity, survey->depth + 1, sizeof *stack);
    if (stack == NULL) {
        return false;
    }
    survey->stack = stack;
    survey->numbers[grid_index(survey->grid, cell)] = ++survey->last_number;
    stack[survey->depth++] = (Visit){cell, survey->last_number, DIRECTION_LEFT};
    return true;
}

/* The pocket's squares are those numbered from `first` on. It may touch its door on several sides. */
static void seal(Survey *survey, Cell door, int32_t first)
{
    for (Direction direction = 0; direction < DIRECTION_COUNT; direction++) {
        const Cell side = cell_step(door, direction);
        if (grid_is_floor(survey->grid, side) && number_of(survey, side) >= first) {
            grid_set(survey->grid, side, TILE_WALL);
        }
    }
}

static void leave(Survey *survey)
{
    const Visit branch = survey->stack[--survey->depth];
    if (survey->depth == 0) {
        return;
    }
    Visit *parent = &survey->stack[survey->depth - 1];
    parent->oldest = min_int(parent->oldest, branch.oldest);
    if (branch.oldest >= number_of(survey, parent->cell)) {
        seal(survey, parent->cell, number_of(survey, branch.cell));
    }
}

static bool advance(Survey *survey)
{
    Visit *visit = &survey->stack[survey->depth - 1];
    while (visit->next < DIRECTION_COUNT) {
        const Cell side = cell_step(visit->cell, visit->next++);
        if (!grid_is_floor(survey->grid, side)) {
            continue;
        }
        if (number_of(survey, side) == NOT_MET) {
            return enter(survey, side);
        }
        visit->oldest = min_int(visit->oldest, number_of(survey, side));
    }
    leave(survey);
    return true;
}

static bool explore(Survey *survey, const Maze *maze)
{
    for (int32_t i = 0; i < maze->goals.count; i++) {
        survey->numbers[grid_index(survey->grid, maze->goals.cells[i])] = GOAL_NUMBER;
    }
    bool good = enter(survey, maze->start);
    while (good && survey->depth > 0) {
        good = advance(survey);
    }
    return good;
}

bool pockets_seal(Grid *sealed, const Maze *maze)
{
    Survey survey = {
        .grid = sealed,
        .numbers = array_new(grid_area(&maze->grid), sizeof(int32_t)),
        .last_number = GOAL_NUMBER,
    };
    const bool good = grid_copy(sealed, &maze->grid) && survey.numbers != NULL && explore(&survey, maze);
    free(survey.numbers);
    free(survey.stack);
    if (!good) {
        grid_free(sealed);
    }
    return good;
}
