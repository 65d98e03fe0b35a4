/* A breadth-first search meets the cells in order of distance, so when it reaches one, every cell a move
 * nearer is already settled. The most steps that a shortest walk can bring to the cell are then the most that
 * any of those neighbours holds, less one for the move, plus the cell's own coin. No shortest walk visits a
 * cell twice, so no coin is counted twice. The cost is linear in the cells. */
#include "engine/levels/light/light.h"

#include "base/array.h"

typedef struct {
    int32_t at[ARENA_ROWS][ARENA_COLUMNS];
} StepsInHand;

static int32_t most_steps_before(const Distances *distances, const StepsInHand *steps, BfsStep visit)
{
    int32_t most = 0;
    for (Direction direction = 0; direction < DIRECTION_COUNT; direction++) {
        const Cell before = cell_step(visit.cell, direction);
        if (distances_at(distances, before) == visit.distance - 1) {
            most = max_int(most, steps->at[before.row][before.column]);
        }
    }
    return most;
}

static void walk_outwards(const Board *board, const State *state, Bfs *bfs, Prospects *prospects)
{
    StepsInHand steps = {0};
    steps.at[state->player.row][state->player.column] = state->own.light.steps_left;
    BfsStep visit;
    while (bfs_step(bfs, &visit)) {
        const int32_t before = most_steps_before(&bfs->distances, &steps, visit);
        if (before == 0) {
            continue;
        }
        const int32_t coin = board_coin_at(board, visit.cell);
        const bool pays = coin >= 0 && !coin_set_has(state->coins, coin);
        const int32_t after = before - 1 + (pays ? STEPS_PER_COIN : 0);
        steps.at[visit.cell.row][visit.cell.column] = after;
        if (pays && distances_at(&board->to_coin[coin], state->player) <= state->own.light.steps_left) {
            prospects->steps[coin] = after;
        }
    }
}

Prospects light_prospects(const Board *board, const State *state)
{
    Prospects prospects = {0};
    Grid without_exit;
    if (state->outcome != OUTCOME_PLAYING || !grid_copy(&without_exit, &board->grid)) {
        return prospects;
    }
    grid_set(&without_exit, board->exit, TILE_WALL);
    Bfs bfs;
    if (bfs_begin(&bfs, &without_exit, &state->player, 1)) {
        walk_outwards(board, state, &bfs, &prospects);
        bfs_free(&bfs);
    }
    grid_free(&without_exit);
    return prospects;
}
