/* The numbers on level 4's coins, against every shortest walk played by the rules. */
#include "engine/level.h"
#include "engine/levels/light/light.h"
#include "support/games.h"
#include "support/oracle.h"
#include "support/testing.h"

enum { SEEDS = 12, LIGHT_STAGE = 3, MOST_WALKS = 256 };

static void take_turn(const Board *board, State *state, Action action)
{
    Events events;
    for (int32_t tick = 0; tick < TURN_TICKS; tick++) {
        level_tick(board, state, tick == 0 ? action : NO_ACTION, &events);
    }
}

static int32_t most_steps_by_playing(const Board *board, const State *from, Cell coin)
{
    static State walks[MOST_WALKS];
    const Walks to_coin = oracle_walks(&board->grid, coin, board->exit);
    int32_t most = 0;
    int32_t count = 0;
    walks[count++] = *from;
    while (count > 0) {
        const State state = walks[--count];
        const int32_t distance = to_coin.at[grid_index(&board->grid, state.player)];
        most = distance == 0 ? max_int(most, state.own.light.steps_left) : most;
        for (Direction way = 0; way < DIRECTION_COUNT && state.outcome == OUTCOME_PLAYING; way++) {
            if (to_coin.at[grid_index(&board->grid, cell_step(state.player, way))] == distance - 1) {
                assert_true(count < MOST_WALKS);
                walks[count] = state;
                take_turn(board, &walks[count++], (Action){.kind = ACTION_STEP, .direction = way});
            }
        }
    }
    return most;
}

/* Returns how many of the numbers count a coin on the way. */
static int32_t check_coins(const Board *board, const State *state)
{
    const Prospects prospects = light_prospects(board, state);
    const Walks walks = oracle_walks(&board->grid, state->player, NO_CELL);
    int32_t passing = 0;
    for (int32_t coin = 0; coin < board->coin_count; coin++) {
        const int32_t spare =
            state->own.light.steps_left - walks.at[grid_index(&board->grid, board->coins[coin])];
        const bool shown = spare >= 0 && !coin_set_has(state->coins, coin);
        assert_int_equal(prospects.steps[coin],
                         shown ? most_steps_by_playing(board, state, board->coins[coin]) : 0);
        passing += shown && prospects.steps[coin] > spare + 16;
    }
    return passing;
}

TEST(a_lit_coin_shows_what_the_best_shortest_walk_leaves)
{
    int32_t passing = 0;
    for (uint64_t seed = 1; seed <= SEEDS; seed++) {
        Game game;
        games_begin(&game, CAMPAIGN_FROM(LIGHT_STAGE, seed));
        Board board = *game_board(&game);
        State state = game.state;
        Plan plan;
        level_plan(&board, &state, &plan);
        board.zombie_count = 0;
        for (int32_t turn = 0; turn < plan.count; turn++) {
            passing += check_coins(&board, &state);
            take_turn(&board, &state, plan.actions[turn]);
        }
        game_free(&game);
    }
    assert_true(passing > 0);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_lit_coin_shows_what_the_best_shortest_walk_leaves),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
