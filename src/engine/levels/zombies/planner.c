/* Breadth-first search, a whole layer at a time. Layer t is the set of cells on which the player can be alive
 * after t turns. The next is that set, moved one cell each way or not at all, less the walls and the cells
 * that zombies will hold. A row of the set is one 64-bit word, so a move is a shift and a layer costs a few
 * operations a row. The first layer that touches the exit gives the earliest win, and the route is read
 * backwards through the layers. An empty layer proves that every route is caught. */
#include "engine/levels/zombies/zombies.h"

static CellSet floor_of(const Grid *grid)
{
    CellSet floor = {{0}};
    for (Cell cell = {0, 0}; cell.row < grid->rows; cell.row++) {
        for (cell.column = 0; cell.column < grid->columns; cell.column++) {
            if (grid_tile(grid, cell) == TILE_FLOOR) {
                cell_set_add(&floor, cell);
            }
        }
    }
    return floor;
}

/* Lets every possible player step or wait, and drops those who are caught. False if none is left. */
static bool spread(ZombiesPlanner *planner, const CellSet *floor, int32_t turn)
{
    const uint64_t *before = planner->reach[turn].rows;
    const uint64_t *held_now = forecast_at(&planner->forecast, turn, 0)->rows;
    const uint64_t *held_later = forecast_at(&planner->forecast, turn, TURN_TICKS)->rows;
    uint64_t anywhere = 0;
    for (int32_t row = 0; row < ARENA_ROWS; row++) {
        uint64_t cells = before[row] | before[row] << 1 | before[row] >> 1;
        cells |= row > 0 ? before[row - 1] : 0;
        cells |= row + 1 < ARENA_ROWS ? before[row + 1] : 0;
        cells &= floor->rows[row] & ~(held_now[row] | held_later[row]);
        planner->reach[turn + 1].rows[row] = cells;
        anywhere |= cells;
    }
    return anywhere != 0;
}

/* Where a player on `cell` can have been before this turn, or NO_CELL. Waiting comes first: it saves moves.
 */
static Cell came_from(const ZombiesPlanner *planner, const Board *board, int32_t turn, Cell cell)
{
    const CellSet *before = &planner->reach[turn];
    if (cell_set_has(before, cell)) {
        return cell;
    }
    for (Direction direction = 0; direction < DIRECTION_COUNT; direction++) {
        const Cell neighbour = cell_step(cell, direction);
        if (grid_contains(&board->grid, neighbour) && cell_set_has(before, neighbour)) {
            return neighbour;
        }
    }
    return NO_CELL;
}

static void trace_back(const ZombiesPlanner *planner, const Board *board, int32_t last_turn, Plan *plan)
{
    plan->result = PLAN_FOUND;
    plan->count = last_turn + 1;
    Cell cell = board->exit;
    for (int32_t turn = last_turn; turn >= 0; turn--) {
        const Cell before = came_from(planner, board, turn, cell);
        plan->actions[turn] = action_towards(before, cell);
        cell = before;
    }
}

void zombies_planner_search(ZombiesPlanner *planner, const Board *board, Cell player, Plan *plan)
{
    plan->count = 0;
    if (cell_set_has(forecast_at(&planner->forecast, 0, 0), player)) {
        plan->result = PLAN_IMPOSSIBLE; /* caught before the player has rested */
        return;
    }
    const CellSet floor = floor_of(&board->grid);
    planner->reach[0] = (CellSet){{0}};
    cell_set_add(&planner->reach[0], player);
    for (int32_t turn = 0; turn < PLAN_TURNS; turn++) {
        if (forecast_is_safe(&planner->forecast, board, turn, board->exit) &&
            cell_exists(came_from(planner, board, turn, board->exit))) {
            trace_back(planner, board, turn, plan);
            return;
        }
        if (!spread(planner, &floor, turn)) {
            plan->result = PLAN_CORNERED;
            return;
        }
    }
    plan->result = PLAN_NOT_FOUND;
}
