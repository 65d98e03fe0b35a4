/* The checksums of the first six levels, which share one list of slots and leave empty those that they lack.
 * Recorded games hold the results, so this module is frozen: a new level hashes its own way. */
#ifndef MAZEBOUND_ENGINE_FORMAT1_H
#define MAZEBOUND_ENGINE_FORMAT1_H

#include "engine/state.h"

typedef struct {
    bool has_map;
    int32_t steps_left;
    bool claimed;
    const uint64_t *painted;
    int32_t painted_words;
} Format1State;

uint64_t format1_hash_board(const Board *board, Cell map, const CellList *goals);
uint64_t format1_hash_state(const Board *board, const State *state, Format1State own);

/* For a level that fills no slot of its own. */
uint64_t format1_hash_plain_board(const Board *board);
uint64_t format1_hash_plain_state(const Board *board, const State *state);

#endif
