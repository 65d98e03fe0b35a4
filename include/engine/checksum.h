/* Checksums of boards and states. Each level hashes its own fields, never a struct's bytes, so they are the
 * same on every platform and no level can change another's. */
#ifndef MAZEBOUND_ENGINE_CHECKSUM_H
#define MAZEBOUND_ENGINE_CHECKSUM_H

#include "engine/rules.h"

/* Of all that a generator or a reader sets. board_prepare keeps it in the board. */
static inline uint64_t board_checksum(const Board *board)
{
    return board->rules->hash_board(board);
}

/* Of the state and, through it, of the prepared board. */
static inline uint32_t state_checksum(const Board *board, const State *state)
{
    return (uint32_t)(board->rules->hash_state(board, state) >> 32);
}

#endif
