/* Playing among a night's hunters in the real game, by keyboard, pad and mouse. */
#include "app/support/layout.h"
#include "app/support/mouse.h"
#include "game/flow.h"
#include "game/screens.h"
#include "game/viewer.h"
#include "support/match.h"

#define KEY(name) SDL_SCANCODE_##name

/* The way out is to the left. A runner sleeps at the foot of the shaft, and wakes at WAKING_COLUMN. From
 * there only a step back escapes it. */
static const char SHAFT[] = "ECC.@.............................|"
                            "####################.#############|"
                            "####################.#############|"
                            "####################.#############|";
enum { WAKING_COLUMN = 16, TO_WAKE = WAKING_COLUMN - 4, SETTLED_MS = 1500 };

static Player *open_shaft(void)
{
    Player *player = player_open("--window 1280x720");
    Match match;
    match_draw(&match, LEVEL_COINS, SHAFT);
    match.board.night = 2;
    match.board.hunters[match.board.hunter_count++] = (Hunter){HUNTER_RUNNER, {3, 20}};
    assert_true(board_prepare(&match.board, &(Failure){""}));
    flow_new_game_on(&player->app,
                     &(GameSetup){.night = 2, .wall_permille = NOT_SET, .zombie_count = NOT_SET},
                     &match.board);
    player_frame(player, 0);
    player_frame(player, SETTLED_MS);
    return player;
}

static void await_outlook(Player *player)
{
    while (player->app.play.lookout.job != NULL) {
        SDL_Delay(1);
        player_frame(player, 0);
    }
}

static void tap_times(Player *player, SDL_Scancode key, int32_t times)
{
    for (int32_t i = 0; i < times; i++) {
        player_tap(player, key);
    }
    await_outlook(player);
}

static void settle(Player *player)
{
    player_frame(player, SETTLED_MS);
    player_frame(player, SETTLED_MS);
}

static void assert_at(const Player *player, int32_t column, int32_t moves)
{
    assert_int_equal(player_state(player)->player.column, column);
    assert_int_equal(player_state(player)->moves, moves);
}

TEST(a_held_key_goes_at_full_pace_stops_at_a_waking_and_never_goes_into_a_catch)
{
    Player *player = open_shaft();
    player_press(player, KEY(RIGHT));
    player_frame(player, 0);
    player_wait(player, TURN_REPEAT_DELAY_MS + 550);
    assert_at(player, 4 + 7, 7);
    player_wait(player, 2000);
    assert_at(player, WAKING_COLUMN, TO_WAKE);
    player_release(player, KEY(RIGHT));
    player_press(player, KEY(RIGHT));
    player_wait(player, 2000);
    assert_at(player, WAKING_COLUMN + 1, TO_WAKE + 1);
    assert_int_equal(player_state(player)->outcome, OUTCOME_PLAYING);
    player_close(player);
}

TEST(a_run_stops_at_a_waking_and_its_key_then_previews)
{
    Player *player = open_shaft();
    player_chord(player, KEY(LSHIFT), KEY(RIGHT));
    player_chord(player, KEY(LSHIFT), KEY(RIGHT)); /* which waits for the first, and is dropped with it */
    player_wait(player, 2000);
    assert_at(player, WAKING_COLUMN, TO_WAKE);
    player_tap(player, KEY(RIGHT));
    player_press(player, KEY(LSHIFT));
    player_tap(player, KEY(RIGHT));
    assert_sees(player, "If you step right, the runner catches you.");
    assert_at(player, WAKING_COLUMN + 1, TO_WAKE + 1);
    player_close(player);
}

TEST(a_waking_closes_the_view_tightens_the_music_and_brings_a_card_until_it_is_known)
{
    Player *player = open_shaft();
    const Scene *scene = &player->app.play.scene;
    assert_string_equal(player_title(player), "Mazebound - Level 1: Coins");
    assert_sees(player, "Night 2");
    tap_times(player, KEY(RIGHT), TO_WAKE - 1);
    settle(player);
    assert_false(scene->camera.close || danger_of_play(scene) > 0 || player_sees(player, "Two steps"));
    assert_true(play_turn(&player->app.play, action_step(DIRECTION_RIGHT), player->now));
    assert_int_equal(player->app.play.cues, cue(SOUND_STEP) | cue(SOUND_WAKE) | cue(SOUND_RUNNER_STEP));
    for (int32_t wakings = 1; wakings <= 13; wakings++) {
        settle(player);
        assert_true(scene->camera.close && danger_of_play(scene) > 0);
        player_expect(player, "Two steps", wakings <= 12);
        player_tap(player, KEY(LEFT));
        assert_true(scene->camera.close); /* for a moment */
        settle(player);
        assert_false(scene->camera.close);
        tap_times(player, KEY(Z), 2);
        player_tap(player, KEY(RIGHT));
    }
    player_tap(player, KEY(TAB));
    settle(player);
    assert_false(scene->camera.close);
    player_close(player);
}

TEST(being_stuck_is_told_and_one_key_goes_back_to_the_last_turn_with_a_win)
{
    Player *player = open_shaft();
    tap_times(player, KEY(RIGHT), TO_WAKE);
    player_tap(player, KEY(RETURN));
    assert_does_not_see(player, "could still win");
    tap_times(player, KEY(SPACE), 1);
    assert_sees(player, "No win is left from here. Enter goes back 1 turn,");
    tap_times(player, KEY(LEFT), 5);
    assert_sees(player, "The runner caught you.");
    assert_sees(player, "Enter goes back 4 turns,");
    player_tap(player, KEY(F2));
    assert_int_equal(player_state(player)->hints, 0);
    player_tap(player, KEY(Z));
    assert_sees(player, "No win is left from here. Enter goes back 3 turns,");
    tap_times(player, KEY(RETURN), 1);
    assert_at(player, WAKING_COLUMN, TO_WAKE + 4);
    assert_does_not_see(player, "could still win");
    player_press(player, KEY(Z));
    player_wait(player, 3000);
    assert_at(player, 4, TO_WAKE + 4);
    player_close(player);
}

TEST(a_full_history_says_why_turns_are_ignored)
{
    Player *player = open_shaft();
    tap_times(player, KEY(RIGHT), 1);
    History *history = &player->app.play.game.history;
    history->depth = INT32_MAX / 2;
    tap_times(player, KEY(RIGHT), 1);
    assert_at(player, 5, 1);
    assert_laid_out(player, "Undo can hold no more turns.");
    history->depth = 1;
    tap_times(player, KEY(RIGHT), 1);
    assert_at(player, 6, 2);
    assert_does_not_see(player, "no more turns");
    player_close(player);
}

TEST(a_later_nights_result_has_no_time)
{
    for (int32_t night = 1; night <= 2; night++) {
        Player *player = player_open(message_of("--night %d --seed 1 --level 4", night).text);
        player_win_level(player);
        settle(player);
        assert_sees(player, "TRIES");
        player_expect(player, "TIME", night == 1);
        Record record = {0};
        char line[256];
        record_describe(&record, &player->app.play.game);
        record_write_line(&record, line, sizeof line);
        assert_int_equal(strstr(line, clock_label((int64_t)record.ticks).text) != NULL, night == 1);
        player_close(player);
    }
}

TEST(the_pad_and_the_mouse_wait_undo_and_go_back)
{
    Player *player = open_shaft();
    tap_times(player, KEY(RIGHT), TO_WAKE);
    tap_button(player, SDL_CONTROLLER_BUTTON_X);
    tap_button(player, SDL_CONTROLLER_BUTTON_DPAD_LEFT);
    tap_button(player, SDL_CONTROLLER_BUTTON_LEFTSHOULDER);
    await_outlook(player);
    assert_sees(player, "A goes back 1 turn,");
    tap_button(player, SDL_CONTROLLER_BUTTON_A);
    settle(player);
    assert_at(player, WAKING_COLUMN, TO_WAKE + 2);
    click_at(player, layout_centre(&player->app.play.layout, (Cell){0, WAKING_COLUMN}), SDL_BUTTON_LEFT);
    await_outlook(player);
    click(player, "go back", 0.5F);
    assert_does_not_see(player, "could still win");
    click(player, "undo", 0.5F);
    assert_at(player, WAKING_COLUMN - 1, TO_WAKE + 3);
    player_close(player);
}

/* Plays the first stretch that the hint's words name, and tells whether that was a wait. */
static bool follow_hint(Player *player)
{
    static const char INITIALS[] = "lurdw";
    static const SDL_Scancode KEYS[] = {KEY(LEFT), KEY(UP), KEY(RIGHT), KEY(DOWN), KEY(SPACE)};
    tap_times(player, KEY(F2), 1);
    assert_sees(player, "Hint: ");
    const TextRun *run = player->log.runs;
    while (strstr(run->text, "Hint: ") == NULL) {
        run++;
    }
    const char *word = run->text + strlen("Hint: ");
    const SDL_Scancode key = KEYS[strchr(INITIALS, *word) - INITIALS];
    tap_times(player, key, (int32_t)strtol(strchr(word, ' '), NULL, 10));
    return key == KEY(SPACE);
}

TEST(the_words_of_hints_alone_win_each_level_at_par)
{
    static const int32_t LEVELS[] = {1, 3, 4};
    int32_t waits = 0;
    for (int32_t i = 0; i < COUNT_OF(LEVELS) || waits == 0; i++) {
        job_use_threads(i % 2 == 0);
        Player *player = player_open(message_of("--night 4 --seed %d --level %d", i, LEVELS[i % 3]).text);
        player->log.layout_only = true;
        while (player_state(player)->outcome == OUTCOME_PLAYING) {
            waits += follow_hint(player);
        }
        assert_int_equal(player_state(player)->outcome, OUTCOME_WON);
        assert_int_equal(player_state(player)->moves, player_board(player)->par);
        assert_int_equal(game_try(&player->app.play.game)->score.forfeit, FORFEIT_HINT);
        player_close(player);
    }
    job_use_threads(true);
}

TEST(each_next_board_is_ready_at_the_win_and_is_the_one_of_its_seed)
{
    for (int32_t threads = 0; threads < 2; threads++) {
        job_use_threads(threads == 1);
        Player *player = player_open("--night 5 --seed 3 --level 1");
        Play *play = &player->app.play;
        player->log.layout_only = player->is_impatient = true;
        for (int32_t stage = 1; stage < CAMPAIGN_STAGES; stage++) {
            player_reach_exit(player);
            while (play->order.job != NULL) {
                SDL_Delay(1);
                player_frame(player, 0);
            }
            assert_int_equal(play->order.work, WORK_DONE);
            Match match;
            match_generate(&match, game_recipe(&play->game, stage, false));
            player_frame(player, SETTLED_MS);
            assert_ptr_equal(player->app.shell.top->kind, &PLAY_SCREEN);
            assert_int_equal(player_board(player)->checksum, match.board.checksum);
            match_free(&match);
            player_look(player);
        }
        player_close(player);
    }
}

TEST(a_board_that_is_given_up_leaves_the_game_as_it_was)
{
    Player *player = open_shaft();
    tap_times(player, KEY(RIGHT), 2);
    GameSetup setup = {
        .night = NIGHT_COUNT, .first_stage = 3, .wall_permille = NOT_SET, .zombie_count = NOT_SET};
    for (int32_t steps = 0; steps <= WAIT_STEPS_AT_ONCE;) {
        setup.seed++;
        Making making = {.recipe = game_recipe(&(Game){.setup = setup}, setup.first_stage, false)};
        Board board;
        for (steps = 1; board_generate_step(&making, &board, &(Failure){""}) == WORK_GOES_ON; steps++) {
        }
        board_free(&board);
    }
    flow_new_game(&player->app, &setup);
    assert_true(waiting_is_on(&player->app));
    frame_input(&player->app.shell, &(Input){.kind = INPUT_PRESS, .command = COMMAND_BACK});
    player_frame(player, 0);
    player_tap(player, KEY(RIGHT));
    assert_at(player, 4 + 3, 3);
    flow_new_game(&player->app, &setup);
    player_frame(player, 0);
    assert_sees(player, "Night 7");
    player_close(player);
}

TEST(a_catch_is_continued_watched_and_raced_with_its_hunter)
{
    Player *player = open_shaft();
    tap_times(player, KEY(RIGHT), TO_WAKE + 2);
    player_tap(player, KEY(ESCAPE));
    player_close(player);
    player = player_reopen("");
    player_type(player, "c");
    await_outlook(player);
    assert_sees(player, "The runner caught you.");
    tap_times(player, KEY(RETURN), 1);
    assert_at(player, WAKING_COLUMN, TO_WAKE + 2);
    choose_replay(player_screen(player));
    player_frame(player, 0);
    const Viewer *viewer = player_screen(player)->state;
    player_wait(player, 2000); /* the walk is shown at a walk's pace */
    assert_true(viewer->scene.camera.close);
    player_tap(player, KEY(END));
    assert_same_cell(viewer->scene.watch.last.after[0], (Cell){1, 20});
    player_tap(player, KEY(R));
    assert_same_cell(player->app.play.scene.watch.last.after[0], (Cell){3, 20});
    assert_sees(player, "ghost never won");
    player_close(player);
}

static void check_layout(Player *player, const char *showing)
{
    settle(player);
    assert_laid_out(player, showing);
    player->app.shell.pad.in_use = true;
    assert_laid_out(player, showing);
    player->app.shell.pad.in_use = false;
}

TEST(every_state_of_a_night_fits_small_and_large_windows)
{
    Player *player = open_shaft();
    tap_times(player, KEY(RIGHT), TO_WAKE);
    check_layout(player, "Two steps");
    tap_times(player, KEY(SPACE), 1);
    check_layout(player, "No win is left");
    tap_times(player, KEY(RIGHT), 1);
    check_layout(player, "caught you");
    player_close(player);
    player = player_open("--night 7 --seed 18446744073709551615 --level 1");
    player->log.layout_only = true;
    for (int32_t level = 1; level <= CAMPAIGN_STAGES; level++) {
        check_layout(player, "PAR");
        if (board_is_hunted(player_board(player))) {
            tap_times(player, KEY(F2), 1);
            check_layout(player, "Hint: ");
            player_tap(player, KEY(F1));
            check_layout(player, "among hunters");
            player_tap(player, KEY(ESCAPE));
        }
        player_win_level(player);
    }
    player_close(player);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_held_key_goes_at_full_pace_stops_at_a_waking_and_never_goes_into_a_catch),
        cmocka_unit_test(a_run_stops_at_a_waking_and_its_key_then_previews),
        cmocka_unit_test(a_waking_closes_the_view_tightens_the_music_and_brings_a_card_until_it_is_known),
        cmocka_unit_test(being_stuck_is_told_and_one_key_goes_back_to_the_last_turn_with_a_win),
        cmocka_unit_test(a_full_history_says_why_turns_are_ignored),
        cmocka_unit_test(a_later_nights_result_has_no_time),
        cmocka_unit_test(the_pad_and_the_mouse_wait_undo_and_go_back),
        cmocka_unit_test(the_words_of_hints_alone_win_each_level_at_par),
        cmocka_unit_test(each_next_board_is_ready_at_the_win_and_is_the_one_of_its_seed),
        cmocka_unit_test(a_board_that_is_given_up_leaves_the_game_as_it_was),
        cmocka_unit_test(a_catch_is_continued_watched_and_raced_with_its_hunter),
        cmocka_unit_test(every_state_of_a_night_fits_small_and_large_windows),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
