#include "engine/format1.h"

#include "base/array.h"
#include "base/random.h"

static uint64_t add_int(uint64_t hash, int32_t value)
{
    return hash_add(hash, (uint32_t)value);
}

static uint64_t add_cell(uint64_t hash, Cell cell)
{
    return hash_add(hash, (uint64_t)(uint32_t)cell.row << 32 | (uint32_t)cell.column);
}

static uint64_t add_cells(uint64_t hash, const Cell *cells, int32_t count)
{
    for (int32_t i = 0; i < count; i++) {
        hash = add_cell(hash, cells[i]);
    }
    return add_int(hash, count);
}

uint64_t format1_hash_board(const Board *board, Cell map, const CellList *goals)
{
    const Grid *grid = &board->grid;
    const Cell places[] = {{grid->rows, grid->columns}, board->start, board->exit, map};
    uint64_t hash = add_cells(board->level, places, COUNT_OF(places));
    hash = add_int(add_int(add_int(hash, board->variant), board->wall_permille), board->in_rooms);
    hash = add_cells(hash, board->coins, board->coin_count);
    hash = add_cells(hash, goals->cells, goals->count);
    for (int32_t i = 0; i < board->zombie_count; i++) {
        hash = hash_add(add_cell(hash, board->zombies[i].cell), board->zombies[i].seed);
    }
    for (int32_t i = 0; i < grid_area(grid); i++) {
        hash = hash_add(hash, grid->tiles[i]);
    }
    return hash;
}

uint64_t format1_hash_state(const Board *board, const State *state, Format1State own)
{
    const int32_t numbers[] = {
        (int32_t)state->outcome, state->tick,       state->moves, state->hints,   state->rest,
        (int32_t)state->coins,   state->first_coin, own.has_map,  own.steps_left, own.claimed};
    uint64_t hash = add_cell(board->checksum, state->player);
    for (int32_t i = 0; i < COUNT_OF(numbers); i++) {
        hash = add_int(hash, numbers[i]);
    }
    for (int32_t i = 0; i < own.painted_words; i++) {
        hash = own.painted[i] != 0 ? hash_add(add_int(hash, i), own.painted[i]) : hash;
    }
    for (int32_t i = 0; i < board->zombie_count; i++) {
        hash = add_cell(add_cell(hash, state->zombies[i].cell), state->zombies[i].next);
    }
    return hash;
}

uint64_t format1_hash_plain_board(const Board *board)
{
    return format1_hash_board(board, NO_CELL, &(CellList){0});
}

uint64_t format1_hash_plain_state(const Board *board, const State *state)
{
    return format1_hash_state(board, state, (Format1State){0});
}
