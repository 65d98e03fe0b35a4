/* The replay viewer, on a game that the test has just played. */
#include "app/support/player.h"
#include "engine/level.h"
#include "game/viewer.h"
#include "store/replay.h"
#include "support/scratch.h"

static Player *watch_levels_3_and_4(void)
{
    Player *player = player_open("--seed 4 --level 3 --wall-probability .3 --turn-based");
    player_win_level(player);
    player_win_level(player);
    const char *path = scratch_path("played.replay");
    FILE *file = fopen(path, "wb");
    assert_non_null(file);
    replay_write(file, &player->app.play.game);
    fclose(file);
    player_drop(player, path);
    assert_sees(player, "Replay: try 1 of 2");
    return player;
}

static uint32_t moment(const Viewer *viewer)
{
    return state_checksum(playback_try(&viewer->playback)->board, &viewer->playback.state);
}

TEST(it_plays_pauses_steps_and_seeks_both_ways)
{
    Player *player = watch_levels_3_and_4();
    const Viewer *viewer = player_screen(player)->state;
    player_wait(player, 1000);
    assert_int_equal(viewer->playback.history.clock, 60);
    const uint32_t after_a_second = moment(viewer);
    player_tap(player, SDL_SCANCODE_RIGHT);
    assert_int_equal(viewer->playback.history.clock, 360);
    player_tap(player, SDL_SCANCODE_LEFT);
    assert_int_equal(moment(viewer), after_a_second);

    player_tap(player, SDL_SCANCODE_SPACE);
    player_wait(player, 300);
    assert_int_equal(moment(viewer), after_a_second);
    player_tap(player, SDL_SCANCODE_RIGHT);
    player_tap(player, SDL_SCANCODE_RIGHT);
    assert_int_equal(viewer->playback.history.clock, 76);
    player_tap(player, SDL_SCANCODE_LEFT);
    assert_int_equal(viewer->playback.history.clock, 61);
    player_chord(player, SDL_SCANCODE_LSHIFT, SDL_SCANCODE_LEFT);
    assert_int_equal(moment(viewer), after_a_second);

    player_tap(player, SDL_SCANCODE_PAGEDOWN);
    assert_sees(player, "Replay: try 2 of 2, tick 0");
    player_tap(player, SDL_SCANCODE_LEFT);
    assert_sees(player, "Level 3: 73 moves");

    player_tap(player, SDL_SCANCODE_HOME);
    player_tap(player, SDL_SCANCODE_SPACE);
    for (int32_t faster = 0; faster < 5; faster++) {
        player_tap(player, SDL_SCANCODE_UP);
    }
    player_wait(player, 500);
    assert_int_equal(viewer->playback.history.clock, 16 * 30);
    player->frame_ms = 100;
    player_wait(player, 6000);
    assert_sees(player, "Level 4 won");
    assert_true(viewer->paused);
    player_close(player);
}

int main(void)
{
    const struct CMUnitTest tests[] = {cmocka_unit_test(it_plays_pauses_steps_and_seeks_both_ways)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}
