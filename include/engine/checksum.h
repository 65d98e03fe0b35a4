/* Checksums of boards and states. They cover fields, never a struct's bytes, so they are the same on every
 * platform. Recorded games hold them: what they cover for an existing level must never change. */
#ifndef MAZEBOUND_ENGINE_CHECKSUM_H
#define MAZEBOUND_ENGINE_CHECKSUM_H

#include "engine/state.h"

/* Of all that a generator or a reader sets. board_prepare keeps it in the board. */
uint64_t board_checksum(const Board *board);

/* Of the state and, through it, of the prepared board. */
uint32_t state_checksum(const Board *board, const State *state);

#endif
