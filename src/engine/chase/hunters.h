/* A night's hunters, as the rules and the search see them. */
#ifndef MAZEBOUND_ENGINE_CHASE_HUNTERS_H
#define MAZEBOUND_ENGINE_CHASE_HUNTERS_H

#include "engine/chase.h"
#include "engine/hunter.h"

/* A night's spots are numbered like a puzzle's, on a wider field. */
enum { FIELD_COLUMNS = 128, CHASE_MAX_ROWS = ARENA_ROWS, CHASE_MAX_COLUMNS = FIELD_COLUMNS - 2 };

static inline Spot field_spot(Cell cell)
{
    return (Spot)((cell.row + 1) * FIELD_COLUMNS + cell.column + 1);
}
static inline Cell field_cell(Spot spot)
{
    return (Cell){spot / FIELD_COLUMNS - 1, spot % FIELD_COLUMNS - 1};
}

/* One hunter's answer to the player's turn: as hunter_move, unless it sleeps. */
static inline int32_t hunter_answer(const Board *board, int32_t hunter, Spot *spot, Spot player, Spot *steps)
{
    const HuntField field = {board->field, GROUND_WALL, FIELD_COLUMNS};
    return within_waking_range(field_cell(*spot), field_cell(player))
               ? hunter_move(field, board->hunters[hunter].kind, spot, player, steps)
               : 0;
}

/* Checks the hunters of a hunted board, and lays its `field`. */
bool hunters_prepare(Board *board, Failure *failure);

/* Moves them all after a turn that the player began on `stood`. */
void hunters_answer(const Board *board, State *state, Cell stood, Events *events);

#endif
