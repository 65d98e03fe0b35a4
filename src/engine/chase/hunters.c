#include "engine/chase/hunters.h"

#include "base/array.h"

bool hunter_is_awake(const State *state, int32_t hunter)
{
    return within_waking_range(state->hunters[hunter], state->player);
}

int32_t level_hunter_at(const Board *board, const State *state, Cell cell)
{
    return cells_find(state->hunters, board->hunter_count, cell);
}

bool hunters_prepare(Board *board, Failure *failure)
{
    const Grid *grid = &board->grid;
    if (grid->rows > CHASE_MAX_ROWS || grid->columns > CHASE_MAX_COLUMNS) {
        return FAIL(failure, "a board with hunters has at most %d rows and %d columns", CHASE_MAX_ROWS,
                    CHASE_MAX_COLUMNS);
    }
    if (cell_equal(board->start, board->exit)) {
        return FAIL(failure, "a board with hunters does not start on its exit");
    }
    for (int32_t i = 0; i < board->hunter_count; i++) {
        const Cell cell = board->hunters[i].cell;
        if (!grid_is_floor(grid, cell) || cell_equal(cell, board->start)) {
            return FAIL(failure, "the hunter at (%d, %d) is not on free floor", cell.row, cell.column);
        }
    }
    const int32_t spots = (grid->rows + 2) * FIELD_COLUMNS;
    board->field = array_new(spots, sizeof *board->field);
    if (board->field == NULL) {
        return FAIL_NO_MEMORY(failure);
    }
    for (int32_t spot = 0; spot < spots; spot++) {
        board->field[spot] = grid_is_floor(grid, field_cell((Spot)spot)) ? 0 : GROUND_WALL;
    }
    for (int32_t i = 0; i < board->coin_count; i++) {
        board->field[field_spot(board->coins[i])] = coin_set_with(0, i);
    }
    return true;
}

void hunters_answer(const Board *board, State *state, Cell stood, Events *events)
{
    for (int32_t i = 0; i < board->hunter_count; i++) {
        const Cell from = state->hunters[i];
        const bool wakes = hunter_is_awake(state, i) && !within_waking_range(from, stood);
        Spot spot = field_spot(from);
        if (hunter_answer(board, i, &spot, field_spot(state->player), NULL) > 0) {
            state->hunters[i] = field_cell(spot);
            events_add_move(events, EVENT_HUNTER_MOVED, from, state->hunters[i]);
        }
        if (wakes) {
            state->just_woke = true;
            events_add_move(events, EVENT_HUNTER_WOKE, from, state->hunters[i]);
        }
    }
}
