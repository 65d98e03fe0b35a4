/* What the real game asks to be heard, and what reaches SDL's disk audio driver. */
#include <stdio.h>

#include "app/screens/screens.h"
#include "app/support/player.h"
#include "game/campaign.h"
#include "store/replay.h"
#include "support/scratch.h"
#include "system/system.h"

enum { POLL_MS = 10, PATIENCE = 3000, AUDIBLE = 500 };

static Player *open_with_driver(const char *driver, const char *flags)
{
    SDL_setenv("SDL_AUDIODRIVER", driver, true);
    SDL_setenv("SDL_DISKAUDIOFILE", scratch_path("sound.raw"), true);
    return player_open(flags);
}

typedef struct {
    int32_t peak;
    int32_t largest_jump; /* the drop to silence after the last sample included */
} Recording;

static Recording listen_to_disk(void)
{
    Recording recording = {0};
    FILE *file = fopen(scratch_path("sound.raw"), "rb");
    if (file == NULL) {
        return recording;
    }
    int16_t last = 0;
    for (int16_t sample = 0; fread(&sample, sizeof sample, 1, file) == 1; last = sample) {
        recording.peak = max_int(recording.peak, abs(sample));
        recording.largest_jump = max_int(recording.largest_jump, abs(sample - last));
    }
    fclose(file);
    recording.largest_jump = max_int(recording.largest_jump, abs(last));
    return recording;
}

static void await_sound(void)
{
    for (int32_t i = 0; i < PATIENCE && listen_to_disk().peak < AUDIBLE; i++) {
        SDL_Delay(POLL_MS);
    }
    assert_true(listen_to_disk().peak >= AUDIBLE);
}

/* Plays the planner's route, and returns all that was heard. */
static Cues hear_route(Player *player)
{
    Plan plan;
    level_plan(player_board(player), player_state(player), &plan);
    Cues heard = 0;
    for (int32_t i = 0; i < plan.count; i++) {
        const Action action = plan.actions[i];
        player_tap(player, action_key(action));
        heard |= player->loop.audio.heard;
        player_frame(player, 1000.0 * TURN_TICKS / TICKS_PER_SECOND);
        heard |= player->loop.audio.heard;
    }
    return heard;
}

TEST(walking_reaches_the_device_and_quitting_in_mid_sound_makes_no_click)
{
    Player *player = open_with_driver("disk", "--seed 7 --level 1");
    player_wait(player, 100);
    assert_int_equal(player->loop.audio.speaker.device, 0);
    assert_int_equal(hear_route(player),
                     cue(SOUND_STEP) | cue(SOUND_COIN) | cue(SOUND_EXIT) | cue(SOUND_WON));
    await_sound();
    player_close(player);
    const Recording recording = listen_to_disk();
    assert_int_in_range(recording.largest_jump, 1, recording.peak / 4);
}

TEST(at_volume_0_no_device_is_opened)
{
    Player *player = open_with_driver("disk", "--seed 7 --level 1");
    player->app.settings.values[SETTING_VOLUME] = 0;
    assert_true(hear_route(player) & cue(SOUND_COIN));
    assert_int_equal(player->loop.audio.speaker.device, 0);
    player_close(player);
    assert_false(system_exists(scratch_path("sound.raw")));
}

TEST(the_device_closes_after_a_silence_and_opens_for_the_next_sound)
{
    SDL_setenv("SDL_DISKAUDIODELAY", "1", true);
    Player *player = open_with_driver("disk", "--seed 7");
    player_tap(player, SDL_SCANCODE_DOWN);
    await_sound();
    for (int32_t i = 0; i < PATIENCE && player->loop.audio.speaker.device != 0; i++) {
        SDL_Delay(POLL_MS);
        player_frame(player, 1000);
    }
    assert_int_equal(player->loop.audio.speaker.device, 0);
    system_remove(scratch_path("sound.raw"));
    player_tap(player, SDL_SCANCODE_DOWN);
    await_sound();
    player_close(player);
}

TEST(without_a_sound_card_the_game_plays_on_and_says_nothing)
{
    static const char *const DRIVERS[] = {"none", "disk"};
    for (int32_t i = 0; i < COUNT_OF(DRIVERS); i++) {
        Player *player = open_with_driver(DRIVERS[i], "--seed 7 --level 1");
        SDL_setenv("SDL_DISKAUDIOFILE", scratch_path("missing/sound.raw"), true);
        hear_route(player);
        assert_int_equal(SDL_AtomicGet(&player->loop.audio.speaker.cues), 0);
        assert_int_equal(player_state(player)->outcome, OUTCOME_WON);
        assert_string_equal(player->app.shell.notice.message.text, "");
        player_close(player);
    }
}

TEST(menus_the_volume_a_refusal_and_a_hint_are_answered)
{
    Player *player = open_with_driver("dummy", "--seed 7 --level 2");
    const Cues *heard = &player->loop.audio.heard;
    player_type(player, "ZZZZ\n");
    assert_int_equal(*heard, cue(SOUND_REFUSED));
    play_hint(&player->app.play, player->now);
    player_frame(player, 0);
    assert_int_equal(*heard, cue(SOUND_HINT));
    choose_settings(player_screen(player));
    screens_settle(&player->app.shell);
    player_tap(player, SDL_SCANCODE_LEFT);
    assert_int_equal(*heard, cue(SOUND_VOLUME));
    player_tap(player, SDL_SCANCODE_UP);
    assert_int_equal(*heard, cue(SOUND_MOVE));
    player_tap(player, SDL_SCANCODE_RETURN);
    assert_int_equal(*heard, cue(SOUND_CHOOSE));
    player_close(player);
}

static Cues cues_between(const Board *board, State before, State after)
{
    return cues_of_play(&(Scene){.view = &LIGHT_VIEW, .board = board, .state = &after}, &before,
                        &(Events){0});
}

TEST(the_light_gutters_on_its_last_steps_and_only_zombies_have_a_beat)
{
    static Board board;
    board_init(&board, level_rules(LEVEL_LIGHT));
    const State before = {.tick = BEAT_TICKS - 1, .own.light.steps_left = LOW_STEPS + 2};
    assert_int_equal(cues_between(&board, before, (State){.own.light.steps_left = LOW_STEPS + 1}), 0);
    assert_int_equal(cues_between(&board, before, (State){.own.light.steps_left = LOW_STEPS}),
                     cue(SOUND_GUTTER));
    const State on_the_beat = {.tick = BEAT_TICKS};
    assert_int_equal(cues_between(&board, before, on_the_beat), 0);
    board.zombie_count = 1;
    assert_int_equal(cues_between(&board, before, on_the_beat), cue(SOUND_BEAT));
    assert_int_equal(cues_between(&board, on_the_beat, on_the_beat), 0);
}

static Cues hear_frames(Player *player, int32_t count)
{
    Cues heard = 0;
    for (int32_t i = 0; i < count; i++) {
        player_frame(player, player->frame_ms);
        heard |= player->loop.audio.heard;
    }
    return heard;
}

TEST(a_replay_sounds_at_normal_speed_but_not_faster_or_when_seeking)
{
    Player *player = open_with_driver("dummy", "--seed 7 --level 1");
    hear_route(player);
    FILE *file = fopen(scratch_path("heard.replay"), "wb");
    assert_non_null(file);
    replay_write(file, &player->app.play.game);
    fclose(file);
    player_drop(player, scratch_path("heard.replay"));
    assert_true(hear_frames(player, BEAT_TICKS) & cue(SOUND_STEP));
    player_tap(player, SDL_SCANCODE_RIGHT);
    assert_int_equal(player->loop.audio.heard, 0);
    player_tap(player, SDL_SCANCODE_HOME);
    player_tap(player, SDL_SCANCODE_UP);
    assert_int_equal(hear_frames(player, BEAT_TICKS), 0);
    player_close(player);
}

TEST(after_a_device_is_unplugged_the_next_sound_opens_another)
{
    Player *player = open_with_driver("disk", "--seed 7");
    player_tap(player, SDL_SCANCODE_DOWN);
    await_sound();
    system_remove(scratch_path("sound.raw"));
    player_queue(player, (SDL_Event){.adevice = {.type = SDL_AUDIODEVICEREMOVED}});
    player_tap(player, SDL_SCANCODE_DOWN);
    await_sound();
    player_close(player);
}

static void focus(Player *player, bool has_focus)
{
    player_window_event(player, has_focus ? SDL_WINDOWEVENT_FOCUS_GAINED : SDL_WINDOWEVENT_FOCUS_LOST);
    player_frame(player, 0);
}

TEST(music_plays_unasked_and_without_the_focus_lets_the_device_close)
{
    SDL_setenv("SDL_DISKAUDIODELAY", "1", true);
    Player *player = open_with_driver("disk", "--seed 7");
    focus(player, true);
    await_sound();
    focus(player, false);
    for (int32_t i = 0; i < PATIENCE && player->loop.audio.speaker.device != 0; i++) {
        SDL_Delay(POLL_MS);
        player_frame(player, 1000);
    }
    assert_int_equal(player->loop.audio.speaker.device, 0);
    const Recording recording = listen_to_disk();
    assert_int_in_range(recording.largest_jump, 1, recording.peak / 4);
    focus(player, true);
    assert_int_not_equal(player->loop.audio.speaker.device, 0);
    player_close(player);
}

TEST(there_is_no_music_in_the_lab_or_with_either_volume_at_0)
{
    static const char *const CASES[][2] = {{"", "--lab"}, {"volume = 0", ""}, {"music = 0", ""}};
    SDL_setenv("SDL_AUDIODRIVER", "dummy", true);
    for (int32_t i = 0; i < COUNT_OF(CASES); i++) {
        scratch_clear();
        scratch_write("settings.txt", CASES[i][0]);
        Player *player = player_reopen(CASES[i][1]);
        focus(player, true);
        player_wait(player, 100);
        assert_int_equal(player->loop.audio.speaker.device, 0);
        player_close(player);
    }
}

TEST(each_level_has_its_places_music_even_under_a_menu)
{
    static const Place PLACES[] = {PLACE_HEDGES, PLACE_MARSH, PLACE_GRAVEYARD, PLACE_CATACOMBS};
    for (int32_t i = 0; i < COUNT_OF(PLACES); i++) {
        Player *player = open_with_driver("dummy", message_of("--seed 7 --level %d", i + 1).text);
        choose_settings(player_screen(player));
        player_frame(player, 0);
        assert_int_equal(SDL_AtomicGet(&player->loop.audio.speaker.place), PLACES[i]);
        player_close(player);
    }
}

TEST(danger_grows_as_a_zombie_nears_and_ends_with_the_try)
{
    static const Board BOARD = {.zombie_count = 2};
    static State state = {.zombies[0].cell = {20, 20}};
    const Scene scene = {.view = &ZOMBIES_VIEW, .board = &BOARD, .state = &state};
    float danger = -1;
    for (int32_t steps = 7; steps > 0; steps--) {
        state.zombies[1].cell = (Cell){0, steps};
        assert_true(danger_of_play(&scene) > danger);
        danger = danger_of_play(&scene);
        assert_true((danger == 0) == (steps == 7) && (danger == 1) == (steps == 1));
    }
    state.outcome = OUTCOME_WON;
    assert_true(danger_of_play(&scene) == 0);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(walking_reaches_the_device_and_quitting_in_mid_sound_makes_no_click),
        cmocka_unit_test(at_volume_0_no_device_is_opened),
        cmocka_unit_test(the_device_closes_after_a_silence_and_opens_for_the_next_sound),
        cmocka_unit_test(without_a_sound_card_the_game_plays_on_and_says_nothing),
        cmocka_unit_test(menus_the_volume_a_refusal_and_a_hint_are_answered),
        cmocka_unit_test(the_light_gutters_on_its_last_steps_and_only_zombies_have_a_beat),
        cmocka_unit_test(a_replay_sounds_at_normal_speed_but_not_faster_or_when_seeking),
        cmocka_unit_test(after_a_device_is_unplugged_the_next_sound_opens_another),
        cmocka_unit_test(music_plays_unasked_and_without_the_focus_lets_the_device_close),
        cmocka_unit_test(there_is_no_music_in_the_lab_or_with_either_volume_at_0),
        cmocka_unit_test(each_level_has_its_places_music_even_under_a_menu),
        cmocka_unit_test(danger_grows_as_a_zombie_nears_and_ends_with_the_try),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
