/* Playing a puzzle in the real game, by keyboard, pad and mouse. */
#include <math.h>
#include <stdio.h>

#include "app/support/layout.h"
#include "app/support/mouse.h"
#include "game/flow.h"
#include "game/screens.h"
#include "game/viewer.h"
#include "store/puzzle_text.h"
#include "support/scratch.h"

#define KEY(name) SDL_SCANCODE_##name

static const char HALL[] = "@...................E";
static const char CHASE[] = "Z....@.E";                  /* the fifth wait is caught */
static const char TRAP[] = "E.@..\n#.###\n#.###\n#Z###"; /* one step right, and no win is left */

enum { PATIENCE_MS = 5000, CELEBRATION_MS = 800 };

static void drop_board(Player *player, const char *board)
{
    char text[256];
    snprintf(text, sizeof text, "mazebound puzzle 1\n%s\n", board);
    player_drop(player, scratch_write("board.txt", text));
    assert_ptr_equal(player_screen(player)->kind, &PLAY_SCREEN);
}

static Player *open_board(const char *board)
{
    Player *player = player_open("");
    drop_board(player, board);
    return player;
}

/* The letters of moves, with Z to undo. All of them come in one frame. */
static void play(Player *player, const char *letters)
{
    static const char LETTERS[] = "LURDWZ";
    static const SDL_Scancode KEYS[] = {KEY(LEFT), KEY(UP), KEY(RIGHT), KEY(DOWN), KEY(SPACE), KEY(Z)};
    for (; *letters != '\0'; letters++) {
        player_press(player, KEYS[strchr(LETTERS, *letters) - LETTERS]);
        player_release(player, KEYS[strchr(LETTERS, *letters) - LETTERS]);
    }
    player_frame(player, 0);
}

static void hold(Player *player, SDL_Scancode key, Time duration)
{
    player_press(player, key);
    player_frame(player, 0);
    player_wait(player, duration);
    player_release(player, key);
    player_frame(player, 0);
}

/* For what another thread finds. */
static void await(Player *player, const char *text)
{
    for (int32_t i = 0; i < PATIENCE_MS && !player_sees(player, text); i++) {
        SDL_Delay(1);
        player_frame(player, 0);
    }
    assert_sees(player, text);
}

static void win(Player *player, const char *letters)
{
    play(player, letters);
    player_frame(player, CELEBRATION_MS);
    assert_ptr_equal(player_screen(player)->kind, &PAUSE_SCREEN);
    player_look(player);
}

#define assert_turns(player, count) assert_int_equal(player_state(player)->moves, count)
#define assert_heard(player, cues) assert_int_equal((player)->loop.audio.heard, cues)

TEST(every_key_is_played_at_once_whatever_the_settings_for_time)
{
    scratch_clear();
    scratch_write("settings.txt", "speed = 50\nturn-based = on\n");
    Player *player = player_reopen("");
    drop_board(player, HALL);
    play(player, "RRRURWRZL");
    assert_turns(player, 6);
    assert_int_equal(player_state(player)->player.column, 3);
    player_tap(player, KEY(R));
    assert_turns(player, 0);
    player_tap(player, KEY(BACKSPACE));
    assert_turns(player, 6);
    assert_false(player->app.play.game.pace.turn_based);
    assert_int_equal(player->app.play.game.pace.speed_percent, 100);
    player_close(player);
}

TEST(thinking_takes_no_time_in_the_record_and_no_frames)
{
    Player *player = open_board(CHASE);
    for (int32_t turn = 0; turn < 5; turn++) {
        play(player, "W");
        const int32_t clock = player->app.play.game.history.clock;
        for (int32_t i = 0; i < PATIENCE_MS && (i == 0 || !isinf(player->loop.sleep)); i++) {
            SDL_Delay(1);
            player_frame(player, 60000);
        }
        assert_true(isinf(player->loop.sleep));
        assert_int_equal(player->app.play.game.history.clock, clock);
    }
    player_close(player);
}

TEST(a_short_press_is_one_turn_and_a_long_one_repeats_but_not_into_a_catch)
{
    Player *player = open_board(CHASE);
    hold(player, KEY(SPACE), 295);
    assert_turns(player, 1);
    hold(player, KEY(SPACE), 1200);
    assert_turns(player, 4);
    assert_int_equal(player_state(player)->outcome, OUTCOME_PLAYING);
    player_tap(player, KEY(R));
    play(player, "WWW");
    hold(player, KEY(Z), 1200);
    assert_turns(player, 0);
    player_close(player);
}

TEST(shift_previews_without_playing)
{
    Player *player = open_board(CHASE);
    player_press(player, KEY(LSHIFT));
    play(player, "WL");
    assert_int_equal(player->app.play.scene.preview.kind, ACTION_STEP);
    assert_int_equal(player->app.play.scene.preview.direction, DIRECTION_LEFT);
    player_release(player, KEY(LSHIFT));
    player_frame(player, 0);
    assert_int_equal(player->app.play.scene.preview.kind, ACTION_NONE);
    assert_int_equal(player->app.play.game.entry_count, 0);
    player_close(player);
}

TEST(a_catch_stays_on_the_board_and_is_continued_with_its_history)
{
    Player *player = open_board(CHASE);
    play(player, "WWWWWRR");
    player_frame(player, 5000);
    assert_ptr_equal(player_screen(player)->kind, &PLAY_SCREEN);
    assert_laid_out(player, "The zombie caught you");
    player_close(player);

    player = player_reopen("");
    player_tap(player, KEY(C));
    assert_sees(player, "The zombie caught you");
    player_tap(player, KEY(ESCAPE));
    assert_laid_out(player, "5 turns so far, par 2");
    player_tap(player, KEY(ESCAPE));
    play(player, "ZZZZZ");
    win(player, "RR");
    assert_laid_out(player, "No way is shorter");
    player_close(player);
}

TEST(a_hint_says_how_far_to_undo_and_then_the_next_turn_and_costs_a_star)
{
    Player *player = open_board(TRAP);
    play(player, "RRWWW");
    assert_int_equal(player_state(player)->outcome, OUTCOME_CAUGHT);
    player_tap(player, KEY(F2));
    await(player, "Undo 5 turns");
    player_tap(player, KEY(F2));
    play(player, "ZZZZ");
    assert_sees(player, "Undo 1 turn.");
    assert_int_equal(player_state(player)->hints, 1);
    play(player, "Z");
    player_tap(player, KEY(F2));
    await(player, "Hint: step left");
    win(player, "LL");
    assert_laid_out(player, "A hint cost the third star");
    player_tap(player, KEY(R));
    win(player, "LL");
    assert_sees(player, "A hint cost the third star");
    player_close(player);
}

TEST(a_hint_that_a_step_overtakes_is_neither_shown_nor_counted)
{
    Player *player = open_board(TRAP);
    player_press(player, KEY(F2));
    player_release(player, KEY(F2));
    play(player, "R"); /* in the same frame, however quick the search */
    player_tap(player, KEY(F2));
    await(player, "Undo 1 turn.");
    assert_int_equal(player_state(player)->hints, 1);
    player_close(player);
}

TEST(the_win_panel_copies_the_code_and_shows_a_best_solution_that_is_not_saved)
{
    Player *player = open_board(CHASE);
    win(player, "WRR");
    assert_laid_out(player, "Two stars take 2 turns or fewer");
    assert_int_equal(player_screen(player)->menu.count, 4);
    player_tap(player, KEY(K));
    char *code = SDL_GetClipboardText();
    Puzzle copy;
    Failure failure;
    assert_true(puzzle_code_read(&copy, code, &failure));
    SDL_free(code);
    assert_int_equal(copy.player.column, 5);
    player_tap(player, KEY(B));
    await(player, "A best solution: turn 0");
    player_wait(player, 600);
    assert_sees(player, "A best solution: turn 1");
    player_wait(player, 1200);
    assert_int_equal(((Viewer *)player_screen(player)->state)->playback.state.outcome, OUTCOME_WON);
    player_tap(player, KEY(ESCAPE));
    assert_sees(player, "3 turns, par 2");
    const Records records = autosave_list(&player->app.autosave, &player->app.play.game);
    assert_int_equal(records.count, 1);
    free(records.items);
    player_close(player);
}

TEST(the_viewer_steps_over_undo_both_ways)
{
    static const int32_t TURNS[] = {0, 1, 2, 3, 2, 3, 4};
    Player *player = open_board(CHASE);
    win(player, "WWLZRR");
    player_type(player, "tr\n");
    const Viewer *viewer = player_screen(player)->state;
    for (int32_t i = 1; i < COUNT_OF(TURNS); i++) {
        play(player, "R");
        assert_int_equal(viewer->playback.state.moves, TURNS[i]);
    }
    for (int32_t i = COUNT_OF(TURNS) - 2; i >= 0; i--) {
        play(player, "L");
        assert_int_equal(viewer->playback.state.moves, TURNS[i]);
    }
    player_close(player);
}

static void pull_right_trigger(Player *player, int16_t value)
{
    send_event(player, (SDL_Event){.caxis = {.type = SDL_CONTROLLERAXISMOTION,
                                             .axis = SDL_CONTROLLER_AXIS_TRIGGERRIGHT,
                                             .value = value}});
}

TEST(the_pad_alone_previews_plays_undoes_and_restarts)
{
    Player *player = open_board(CHASE);
    pull_right_trigger(player, INT16_MAX);
    tap_button(player, SDL_CONTROLLER_BUTTON_X);
    assert_int_equal(player->app.play.scene.preview.kind, ACTION_WAIT);
    pull_right_trigger(player, 0);
    for (int32_t i = 0; i < 3; i++) {
        tap_button(player, SDL_CONTROLLER_BUTTON_DPAD_LEFT);
    }
    assert_sees(player, "LB");
    assert_sees(player, "RB");
    tap_button(player, SDL_CONTROLLER_BUTTON_LEFTSHOULDER);
    assert_turns(player, 2);
    tap_button(player, SDL_CONTROLLER_BUTTON_RIGHTSHOULDER);
    assert_turns(player, 0);
    player_close(player);
}

TEST(the_mouse_alone_previews_plays_undoes_restarts_hints_and_pauses)
{
    Player *player = open_board(CHASE);
    const BoardLayout *layout = &player->app.play.layout;
    move_to(player, layout_centre(layout, (Cell){0, 4}), 0);
    assert_int_equal(player->app.play.scene.preview.kind, ACTION_STEP);
    click_at(player, layout_centre(layout, (Cell){0, 2}), SDL_BUTTON_LEFT);
    assert_turns(player, 0);
    click_at(player, layout_centre(layout, (Cell){0, 5}), SDL_BUTTON_LEFT);
    click_at(player, layout_centre(layout, (Cell){0, 6}), SDL_BUTTON_LEFT);
    assert_turns(player, 2);
    click(player, "undo", 0.5F);
    player_wait(player, 600);
    assert_turns(player, 1);
    click(player, "restart", 0.5F);
    assert_turns(player, 0);
    click(player, "hint", 0.5F);
    await(player, "Hint: step right");
    click(player, "pause", 0.5F);
    assert_sees(player, "Paused");
    player_close(player);
}

TEST(each_event_is_heard)
{
    Player *player = open_board("pots 1\nR......#####\n#######_#@C.\n#######Z###E");
    play(player, "W");
    assert_heard(player, cue(SOUND_WAIT) | cue(SOUND_RUNNER_STEP) | cue(SOUND_ZOMBIE_STEP));
    play(player, "Z");
    assert_heard(player, cue(SOUND_UNDO));
    drop_board(player, "pots 1\n@__ZC.E");
    play(player, "W");
    player_tap(player, KEY(R));
    assert_heard(player, cue(SOUND_RESTART));
    play(player, "W");
    play(player, "R");
    assert_heard(player, cue(SOUND_STEP) | cue(SOUND_PAINT) | cue(SOUND_HUNTER_GONE));
    play(player, "RRR");
    assert_heard(player, cue(SOUND_STEP) | cue(SOUND_COIN) | cue(SOUND_EXIT));
    play(player, "RR");
    assert_heard(player, cue(SOUND_STEP) | cue(SOUND_WON_AT_PAR));
    player_close(player);
}

TEST(settings_from_before_undo_keep_their_keys_and_undo_takes_what_is_left)
{
    static const struct {
        const char *text;
        SDL_Scancode undo;
    } CASES[] = {{"key-wait = Z\n", KEY(BACKSPACE)},
                 {"key-wait = Backspace\n", KEY(Z)},
                 {"key-wait = Z or Backspace\n", KEY(U)},
                 {"key-wait = Z or Backspace\nkey-retry = U\n", KEY(Y)},
                 {"key-wait = Z\nkey-undo = Q\n", KEY(Q)}};
    for (int32_t i = 0; i < COUNT_OF(CASES); i++) {
        scratch_clear();
        scratch_write("settings.txt", CASES[i].text);
        Player *player = player_reopen("");
        assert_does_not_see(player, "bad line");
        drop_board(player, HALL);
        player_tap(player, CASES[i].undo == KEY(Z) ? KEY(BACKSPACE) : KEY(Z));
        assert_turns(player, 1);
        player_tap(player, CASES[i].undo);
        assert_turns(player, 0);
        player_close(player);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_key_is_played_at_once_whatever_the_settings_for_time),
        cmocka_unit_test(thinking_takes_no_time_in_the_record_and_no_frames),
        cmocka_unit_test(a_short_press_is_one_turn_and_a_long_one_repeats_but_not_into_a_catch),
        cmocka_unit_test(shift_previews_without_playing),
        cmocka_unit_test(a_catch_stays_on_the_board_and_is_continued_with_its_history),
        cmocka_unit_test(a_hint_says_how_far_to_undo_and_then_the_next_turn_and_costs_a_star),
        cmocka_unit_test(a_hint_that_a_step_overtakes_is_neither_shown_nor_counted),
        cmocka_unit_test(the_win_panel_copies_the_code_and_shows_a_best_solution_that_is_not_saved),
        cmocka_unit_test(the_viewer_steps_over_undo_both_ways),
        cmocka_unit_test(the_pad_alone_previews_plays_undoes_and_restarts),
        cmocka_unit_test(the_mouse_alone_previews_plays_undoes_restarts_hints_and_pauses),
        cmocka_unit_test(each_event_is_heard),
        cmocka_unit_test(settings_from_before_undo_keep_their_keys_and_undo_takes_what_is_left),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
