/* Pascal's triangle, bent to fit a maze. There is one way to the start, and the ways to any other cell are
 * the sum of the ways to the cells one move before it. Dijkstra's algorithm meets the cells cheapest first,
 * so each sum is complete before it is passed on; in Descent, going row by row does the same. That takes a
 * few additions a cell, where listing the paths could take for ever. */
#include "toolkit/worksheet.h"

#include "base/array.h"
#include "maze/search.h"
#include "toolkit/count/sweep.h"

typedef struct {
    const Grid *grid;
    Natural *ways; /* by grid index */
    Allowance allowance;
    bool good; /* until memory runs out */
} Tally;

static Tally tally_begin(const Grid *grid, Cell start)
{
    const Limb one = 1;
    Tally tally = {grid, array_new(grid_area(grid), sizeof(Natural)), {.left = SIZE_MAX}, false};
    tally.good = tally.ways != NULL &&
                 natural_add_product(&tally.ways[grid_index(grid, start)], &one, 1, 1, 0, &tally.allowance);
    return tally;
}

static void tally_pass_on(Tally *tally, Cell from, Cell to)
{
    if (tally->good && grid_is_floor(tally->grid, to)) {
        const Natural *ways = &tally->ways[grid_index(tally->grid, from)];
        tally->good = natural_add_product(&tally->ways[grid_index(tally->grid, to)], natural_limbs(ways),
                                          ways->length, 1, 0, &tally->allowance);
    }
}

static char *tally_finish(Tally *tally, Cell goal)
{
    Buffer digits = {0};
    const bool good = tally->good &&
                      natural_format(&tally->ways[grid_index(tally->grid, goal)], &digits, &tally->allowance);
    for (int32_t i = 0; tally->ways != NULL && i < grid_area(tally->grid); i++) {
        natural_free(&tally->ways[i], &tally->allowance);
    }
    free(tally->ways);
    return good ? digits.data : NULL;
}

char *ways_count_cheapest(const Maze *maze)
{
    BestFirst search;
    if (!best_first_begin(&search, maze, (Priority){0})) {
        return NULL;
    }
    Tally tally = tally_begin(&maze->grid, maze->start);
    for (SearchStep step = best_first_step(&search); step.kind == SEARCH_VISITED;
         step = best_first_step(&search)) {
        for (Direction direction = 0; direction < DIRECTION_COUNT; direction++) {
            const Cell next = maze_move(maze, step.square, direction);
            if (cell_exists(next) && best_first_at(&search, next).g ==
                                         best_first_at(&search, step.square).g + maze_cost(maze, next)) {
                tally_pass_on(&tally, step.square, next);
            }
        }
    }
    best_first_free(&search);
    return tally_finish(&tally, maze->goals.cells[0]);
}

char *ways_count_down(const Descent *descent)
{
    Tally tally = tally_begin(&descent->grid, descent->source);
    for (int32_t row = descent->source.row; row < descent->destination.row; row++) {
        for (int32_t column = 0; column < descent->grid.columns; column++) {
            for (int32_t aside = -1; aside <= 1; aside++) {
                tally_pass_on(&tally, (Cell){row, column}, (Cell){row + 1, column + aside});
            }
        }
    }
    return tally_finish(&tally, descent->destination);
}
