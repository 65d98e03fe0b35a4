#include "engine/game.h"
#include "engine/level.h"
#include "engine/playback.h"
#include "support/games.h"
#include "support/testing.h"

enum { MOST_MOMENTS = 1000, TRIES = 3 };

TEST(seeking_either_way_finds_the_state_that_was_played)
{
    Game game;
    Failure failure;
    Random random = {1};
    uint32_t moments[MOST_MOMENTS];
    int32_t count = 0;
    games_begin(&game, CAMPAIGN_FROM(STAGE_ZOMBIES, 2));
    for (int32_t try = 0; try < TRIES; try++) {
        assert_true(try == 0 || game_retry(&game, STAGE_ZOMBIES, &failure));
        moments[count++] = game_try_checksum(&game, try);
        for (int32_t i = 1; i < MOST_MOMENTS / TRIES; i++) {
            const int32_t before = game.state.tick;
            games_fumble(&game, 1, &random);
            if (game.state.tick > before) {
                moments[count++] = game_try_checksum(&game, try);
            }
        }
    }
    assert_int_equal(playback_length(&game), count - 1);
    Playback playback = {0};
    for (int32_t i = 0; i < 500; i++) {
        const int32_t wanted = random_below(&random, count + 20) - 10;
        const int32_t moment = clamp_int(wanted, 0, count - 1);
        const int32_t tick = playback_begin_towards(&playback, &game, wanted);
        Events events;
        while (playback.history.clock < tick && playback_step(&playback, &events)) {
        }
        assert_int_equal(playback_position(&playback), moment);
        assert_int_equal(state_checksum(game_board(&game), &playback.state), moments[moment]);
    }
    game_free(&game);
}

TEST(playback_stops_at_an_entry_that_misses_its_checksum)
{
    Game game;
    games_begin(&game, CAMPAIGN_FROM(0, 2));
    assert_true(autoplay_try(&game));
    game.entries[10].checksum++;
    int32_t drift_tick = 0;
    assert_false(playback_restore(&game, game.state.tick, &drift_tick));
    assert_int_equal(drift_tick, 10 * TURN_TICKS);
    assert_int_equal(game_try(&game)->score.outcome, OUTCOME_PLAYING);
    game_free(&game);
}

TEST(a_game_takes_no_more_tries_than_a_replay_may_hold)
{
    Game game;
    Failure failure;
    games_begin_maze(&game, "S..E\n", "");
    while (game_retry(&game, 0, &failure)) {
    }
    assert_int_equal(game.try_count, GAME_MAX_TRIES);
    assert_mentions(failure.message, "at most 100000 tries");
    game_free(&game);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(seeking_either_way_finds_the_state_that_was_played),
        cmocka_unit_test(playback_stops_at_an_entry_that_misses_its_checksum),
        cmocka_unit_test(a_game_takes_no_more_tries_than_a_replay_may_hold),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
