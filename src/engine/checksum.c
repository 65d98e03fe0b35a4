#include "engine/level.h"

#include "base/random.h"

static uint64_t add_cell(uint64_t hash, Cell cell)
{
    return hash_add(hash_add(hash, (uint32_t)cell.row), (uint32_t)cell.column);
}

uint64_t board_checksum(const Board *board)
{
    uint64_t hash = board->rules->hash_board(board);
    for (int32_t i = 0; i < board->hunter_count; i++) {
        hash = add_cell(hash_add(hash, board->hunters[i].kind), board->hunters[i].cell);
    }
    return night_is_later(board->night) ? hash_add(hash, (uint32_t)board->night) : hash;
}

uint32_t state_checksum(const Board *board, const State *state)
{
    uint64_t hash = board->rules->hash_state(board, state);
    for (int32_t i = 0; i < board->hunter_count; i++) {
        hash = add_cell(hash, state->hunters[i]);
    }
    return (uint32_t)(hash >> 32);
}
