/* The Deep's light, counted by hand on drawn boards, and in replays. */
#include <stdlib.h>

#include "engine/game.h"
#include "engine/levels/puzzle/level.h"
#include "engine/levels/puzzle/sources.h"
#include "store/replay.h"
#include "support/games.h"
#include "support/testing.h"

#define UNDO ((Action){.kind = ACTION_UNDO})
#define RESTART ((Action){.kind = ACTION_RESTART})
#define STEP_RIGHT move_action(MOVE_RIGHT)

/* Its par is 3, and whoever waits is caught. */
#define CORRIDOR "Z@..E"
enum { FIRST_LIGHT = 20, GENTLE_PAY = 5, STEEP_PAY = 6 };

static bool descend(Game *game, int32_t floor, int32_t stair)
{
    Landing landing = {.stair = (Stair)stair};
    Board board;
    Failure failure;
    puzzle_begin(&landing.puzzle, 1, sizeof CORRIDOR - 1);
    for (int32_t column = 0; column < landing.puzzle.columns; column++) {
        assert_true(puzzle_put(&landing.puzzle, (Cell){0, column}, CORRIDOR[column], &failure));
    }
    assert_true(landing_to_board(&board, &landing, &failure));
    return game_play(game, floor, &board, &failure);
}

static void begin(Game *game, Stair stair)
{
    game_init(game, &(GameSetup){.mode = MODE_DEEP});
    assert_int_equal(game_light(game), FIRST_LIGHT);
    assert_true(descend(game, 0, (int32_t)stair));
}

static void burn_to(Game *game, int32_t light)
{
    while (game_light(game) > light) {
        assert_true(games_act(game, STEP_RIGHT) && games_act(game, UNDO));
    }
}

static void walk_out(Game *game)
{
    for (int32_t i = 0; i < 3; i++) {
        assert_true(games_act(game, STEP_RIGHT));
    }
}

static ReplayStatus read_back(const Game *game, Game *copy)
{
    Failure failure;
    char *text = games_text(game);
    const ReplayStatus status = replay_parse(copy, text, strlen(text), "run", &failure);
    free(text);
    return status;
}

static void assert_reads_back(const Game *game)
{
    Game copy;
    assert_int_equal(read_back(game, &copy), REPLAY_INTACT);
    assert_int_equal(game_light(&copy), game_light(game));
    assert_int_equal(game_is_lost(&copy), game_is_lost(game));
    assert_int_equal(copy.history.turn_limit, game->history.turn_limit);
    game_free(&copy);
}

TEST(a_stair_pays_as_it_is_taken_and_what_is_left_is_carried_down)
{
    Game game;
    begin(&game, STAIR_GENTLE);
    assert_int_equal(game_light(&game), FIRST_LIGHT + GENTLE_PAY);
    walk_out(&game);
    assert_true(descend(&game, 1, STAIR_STEEP));
    assert_int_equal(game_light(&game), FIRST_LIGHT + GENTLE_PAY - 3 + STEEP_PAY);
    assert_reads_back(&game);
    game_free(&game);
    assert_int_equal(supply_pay(&DEEP_SUPPLY, STAIR_GENTLE, 40), 60);
    assert_int_equal(supply_pay(&DEEP_SUPPLY, STAIR_STEEP, 40), 70);
}

TEST(every_turn_burns_one_and_nothing_gives_it_back)
{
    Game game;
    begin(&game, STAIR_STEEP);
    assert_false(games_act(&game, move_action(MOVE_UP)));
    assert_false(games_act(&game, HINT));
    assert_true(games_act(&game, action_wait()));
    assert_int_equal(game.state.outcome, OUTCOME_CAUGHT);
    assert_false(game_is_lost(&game));
    assert_true(games_act(&game, UNDO) && games_act(&game, STEP_RIGHT));
    assert_true(games_act(&game, RESTART) && games_act(&game, UNDO));
    games_idle(&game, 100);
    assert_int_equal(game_light(&game), FIRST_LIGHT + STEEP_PAY - 2);
    assert_reads_back(&game);
    game_free(&game);
}

TEST(the_last_light_ends_the_run_caught_or_not)
{
    for (int32_t caught = 0; caught < 2; caught++) {
        Game game;
        begin(&game, STAIR_GENTLE);
        burn_to(&game, 1);
        assert_true(games_act(&game, caught ? action_wait() : STEP_RIGHT));
        assert_true(game_is_lost(&game));
        assert_false(games_act(&game, UNDO) || games_act(&game, RESTART) || games_act(&game, STEP_RIGHT));
        assert_false(descend(&game, 1, STAIR_GENTLE));
        assert_reads_back(&game);
        game_free(&game);
    }
}

TEST(the_last_light_may_win_the_floor)
{
    Game game;
    begin(&game, STAIR_GENTLE);
    burn_to(&game, 3);
    walk_out(&game);
    assert_int_equal(game_light(&game), 0);
    assert_false(game_is_lost(&game));
    assert_true(descend(&game, 1, STAIR_GENTLE));
    assert_int_equal(game_light(&game), GENTLE_PAY);
    assert_reads_back(&game);
    game_free(&game);
}

TEST(a_floor_has_one_try_and_two_stairs_and_a_run_begins_at_the_top)
{
    Game game;
    Failure failure;
    begin(&game, STAIR_GENTLE);
    assert_false(game_retry(&game, 0, &failure) || descend(&game, 0, STAIR_STEEP) ||
                 descend(&game, 1, STAIR_STEEP));
    walk_out(&game);
    assert_false(game_retry(&game, 0, &failure) || descend(&game, 2, STAIR_STEEP) ||
                 descend(&game, 1, STAIR_COUNT));
    game_free(&game);
    game_init(&game, &(GameSetup){.mode = MODE_DEEP, .first_stage = 1});
    assert_false(descend(&game, 1, STAIR_GENTLE));
    game_free(&game);
}

/* Each is played as a free puzzle and then called a run, so its checksums are all in order. */
TEST(a_replay_with_a_hint_a_retry_or_too_many_turns_is_refused)
{
    enum { FAIR, HINTED, RETRIED, OVERDRAWN, CASES };
    for (int32_t trick = FAIR; trick < CASES; trick++) {
        Game game;
        Game copy;
        Failure failure;
        game_init(&game, &(GameSetup){.mode = MODE_PUZZLE});
        assert_true(descend(&game, 0, STAIR_GENTLE));
        for (int32_t i = 0; i < FIRST_LIGHT + GENTLE_PAY - 3 + (trick == OVERDRAWN); i++) {
            assert_true(games_act(&game, STEP_RIGHT) && games_act(&game, UNDO));
        }
        assert_true(trick != HINTED || games_act(&game, HINT));
        assert_true(trick != RETRIED || game_retry(&game, 0, &failure));
        walk_out(&game);
        game.setup.mode = MODE_DEEP;
        game.tries[game.try_count - 1].light = FIRST_LIGHT + GENTLE_PAY + (trick == OVERDRAWN);
        assert_int_equal(read_back(&game, &copy) == REPLAY_INTACT, trick == FAIR);
        game_free(&copy);
        game_free(&game);
    }
}

TEST(the_tiers_rise_every_second_floor)
{
    static const int32_t TIERS[DEEP_FLOORS] = {1, 1, 2, 2, 3, 3, 4, 4, 5, 5, 6, 6};
    for (int32_t floor = 0; floor < DEEP_FLOORS; floor++) {
        assert_int_equal(deep_tier(floor, STAIR_GENTLE), TIERS[floor]);
        assert_int_equal(deep_tier(floor, STAIR_STEEP), TIERS[floor] + 1);
    }
}

TEST(perfect_play_gains_light_on_every_floor_and_gets_through)
{
    for (int32_t seed = 0; seed < 2; seed++) {
        Game game;
        game_init(&game, &(GameSetup){.mode = MODE_DEEP, .seed = (uint64_t)seed});
        for (int32_t floor = 0; floor < DEEP_FLOORS; floor++) {
            const int32_t light = game_light(&game);
            Landing landing;
            Board board;
            Failure failure;
            assert_true(
                deep_make_landing(&landing, (uint64_t)seed, floor, (Stair)((seed + floor) % STAIR_COUNT)));
            assert_true(landing_to_board(&board, &landing, &failure) &&
                        game_play(&game, floor, &board, &failure));
            assert_true(floor == 0 || game_board(&game)->checksum != game.tries[floor - 1].board->checksum);
            assert_true(autoplay_try(&game));
            assert_int_equal(game.state.moves, landing.par);
            assert_true(game_light(&game) > light);
        }
        assert_true(game_is_won(&game));
        assert_reads_back(&game);
        game_free(&game);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_stair_pays_as_it_is_taken_and_what_is_left_is_carried_down),
        cmocka_unit_test(every_turn_burns_one_and_nothing_gives_it_back),
        cmocka_unit_test(the_last_light_ends_the_run_caught_or_not),
        cmocka_unit_test(the_last_light_may_win_the_floor),
        cmocka_unit_test(a_floor_has_one_try_and_two_stairs_and_a_run_begins_at_the_top),
        cmocka_unit_test(a_replay_with_a_hint_a_retry_or_too_many_turns_is_refused),
        cmocka_unit_test(the_tiers_rise_every_second_floor),
        cmocka_unit_test(perfect_play_gains_light_on_every_floor_and_gets_through),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
