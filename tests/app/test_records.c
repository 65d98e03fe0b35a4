/* The records, the daily game, and the end screen's line. */
#include <string.h>
#include <time.h>

#include "app/program.h"
#include "app/support/saves.h"
#include "game/flow.h"
#include "support/scratch.h"

TEST(a_header_holds_the_whole_record_and_a_part_of_one_is_no_record)
{
    static const Record RECORD = {.saved_ms = 1798182564123,
                                  .game = UINT64_MAX,
                                  .daily = 1,
                                  .seed = UINT64_MAX,
                                  .first_level = 2,
                                  .level = 4,
                                  .won = 1,
                                  .stars = 5,
                                  .most_stars = 6,
                                  .moves = 70,
                                  .par = 60,
                                  .ticks = 999,
                                  .hints = 3,
                                  .turn_based = 1,
                                  .speed_percent = 70,
                                  .light = 44,
                                  .lost = 1,
                                  .tries = 5,
                                  .wall_permille = 450,
                                  .zombies = 20,
                                  .order = 123456,
                                  .actions = 77,
                                  .restarts = 4,
                                  .undos = 31,
                                  .is_note = 1,
                                  .hinted = 1,
                                  .chosen_walls = NOT_SET,
                                  .chosen_zombies = 9,
                                  .title = "a | b",
                                  .began = 17,
                                  .began_offset = -28800,
                                  .saved_offset = 20700,
                                  .size = 7,
                                  .board = 99};
    FILE *stream = tmpfile();
    replay_write_save(stream, NULL, &RECORD);
    for (long size = ftell(stream) - 1, whole = size; size >= 0; size--) {
        Record read;
        char text[1024];
        rewind(stream);
        FILE *part = tmpfile();
        fwrite(text, 1, fread(text, 1, (size_t)size, stream), part);
        rewind(part);
        assert_int_equal(replay_read_record(&read, part), size == whole ? REPLAY_INTACT : REPLAY_DAMAGED);
        if (size == whole) {
            assert_memory_equal(&read, &RECORD, sizeof read);
        }
        fclose(part);
    }
    fclose(stream);
}

TEST(runs_rank_by_stars_then_moves_against_par_then_time)
{
    const Record ranked[] = {
        {.saved_ms = 9},
        {.saved_ms = 8, .stars = 9},
        {.won = 1, .stars = 12, .moves = 115, .par = 100, .ticks = 900},
        {.won = 1, .stars = 11, .moves = 330, .par = 300, .ticks = 800},
        {.won = 1, .stars = 11, .moves = 120, .par = 100, .ticks = 100},
        {.won = 1, .stars = 11, .moves = 60, .par = 50, .ticks = 200},
    };
    for (int32_t i = 0; i < COUNT_OF(ranked); i++) {
        for (int32_t j = 0; j < COUNT_OF(ranked); j++) {
            assert_int_equal(record_compare(&ranked[i], &ranked[j]), (i > j) - (i < j));
        }
    }
}

TEST(a_single_board_that_is_won_can_be_watched_at_once)
{
    Player *player = player_open("");
    scratch_write("my maze.txt", "S..\n##.\nE..\n");
    player_drop(player, scratch_path("my maze.txt"));
    player_win_level(player);
    player_type(player, "v");
    assert_sees(player, "Replay");
    player_tap(player, SDL_SCANCODE_ESCAPE);
    assert_sees(player, "Moves 6, par 6");
    player_type(player, "tr");
    assert_sees(player, "my maze.txt");
    player_close(player);
}

TEST(a_title_in_any_script_is_shown_as_it_is)
{
    static const char *const TITLES[] = {"Лабиринт.txt", "Лабиринты.txt", "a+b,c 100%.md",
                                         "迷路迷路迷路迷路.txt"};
    for (int32_t i = 0; i < COUNT_OF(TITLES); i++) {
        Player *player = player_open("");
        player_drop(player, scratch_write(TITLES[i], "#######\n#S...E#\n#######\n"));
        player_turn(player, action_step(DIRECTION_RIGHT));
        player_close(player);
        const Record record = only_save();
        assert_string_equal(record.title, TITLES[i]);
        player = player_reopen("");
        assert_sees(player, TITLES[i]);
        player_type(player, "r");
        assert_sees(player, TITLES[i]);
        player_close(player);
    }
}

TEST(a_won_game_is_shared_watched_and_kept)
{
    Player *player = player_open("--seed 7 --level 4");
    player_tap(player, SDL_SCANCODE_F2);
    player_win_level(player);
    assert_sees(player, "HINTS");
    player_type(player, "c");
    assert_sees(player, "Copied: Mazebound night 1, seed 7");
    char *line = SDL_GetClipboardText();
    assert_non_null(strstr(line, "Mazebound night 1, seed 7, Level 4: "));
    assert_non_null(strstr(line, ", 1 hint"));
    SDL_free(line);
    player_type(player, "r");
    assert_sees(player, "Replay");
    player_tap(player, SDL_SCANCODE_ESCAPE);
    assert_sees(player, "You are out of the maze");
    player_close(player);

    player = player_reopen("");
    assert_does_not_see(player, "Continue");
    player_type(player, "r");
    assert_sees(player, "Campaign (1)");
    player_type(player, "\n");
    assert_sees(player, "Replay");
    player_tap(player, SDL_SCANCODE_ESCAPE);
    assert_sees(player, "Campaign (1)");
    player_close(player);
}

TEST(trying_a_won_maze_again_keeps_the_win)
{
    Player *player = player_open("");
    player_drop(player, scratch_write("hall.txt", "#######\n#S...E#\n#######\n"));
    player_win_level(player);
    player_type(player, "r");
    player_turn(player, action_step(DIRECTION_RIGHT));
    player_tap(player, SDL_SCANCODE_ESCAPE);
    player_type(player, "tr");
    player_await_save(player);
    assert_sees(player, "Unfinished (1)");
    player_close(player);
    player = player_reopen("");
    player_type(player, "r");
    assert_sees(player, "Mazes (2)");
    assert_sees(player, "Your mazes (1)");
    assert_sees(player, "Unfinished (1)");
    player_close(player);
}

TEST(hundreds_of_records_fit_the_smallest_window_and_all_can_be_reached)
{
    enum { COUNT = 130 };
    scratch_clear();
    system_make_folder(scratch_path("games"));
    for (uint64_t i = 0; i < COUNT; i++) {
        const DataFolder folder = scratch_data_folder();
        Record record = {.saved_ms = 1798182564123,
                         .game = i,
                         .seed = 20260000 + i,
                         .first_level = 1,
                         .level = 4,
                         .won = 1,
                         .stars = 12,
                         .most_stars = 12,
                         .moves = 1000 + i,
                         .par = 1000,
                         .ticks = 99999,
                         .hints = 12,
                         .turn_based = 1,
                         .speed_percent = 70,
                         .tries = 112,
                         .wall_permille = 455,
                         .zombies = 200};
        assert_true(saved_games_note(&folder, &record));
    }
    Player *player = player_reopen("");
    player->app.shell.look.text_percent = 130;
    player_type(player, "r");
    assert_sees(player, "turns 70%");
    assert_sees(player, ".455");
    for (int32_t i = 0; i < COUNT - 1; i++) {
        assert_sees(player, label_of("%d/1000", 1000 + i).text);
        player_tap(player, SDL_SCANCODE_DOWN);
    }
    assert_sees(player, "1129/1000");
    for (int32_t i = 0; i < player->log.count; i++) {
        assert_false(player->log.runs[i].shortened);
    }
    player_close(player);
}

TEST(the_daily_game_never_asks_for_walls)
{
    const Moment before = daily_now();
    Player *player = player_open("--daily --level 3");
    const GameSetup *setup = &player->app.play.game.setup;
    assert_int_in_range(setup->began, before.seconds, daily_now().seconds);
    assert_int_in_range(setup->seed, day_number(moment_day(before)), day_number(daily_today()));
    player_tap(player, SDL_SCANCODE_ESCAPE);
    player_type(player, "n");
    assert_int_equal(player_board(player)->variant, 1);
    assert_int_equal(player_board(player)->wall_permille, 450);
    player_close(player);
}

TEST(the_daily_game_refuses_flags_that_would_change_it)
{
    char *const clashes[][2] = {{"--daily", "--seed=1"},
                                {"--daily", "--zombies=9"},
                                {"--daily", "--wall-probability=.3"},
                                {"--daily", "maze.txt"}};
    for (int32_t i = 0; i < COUNT_OF(clashes); i++) {
        Options options;
        Failure failure;
        assert_false(options_read(&options, clashes[i], 2, &failure));
        assert_non_null(strstr(failure.message, "--daily"));
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_header_holds_the_whole_record_and_a_part_of_one_is_no_record),
        cmocka_unit_test(runs_rank_by_stars_then_moves_against_par_then_time),
        cmocka_unit_test(a_single_board_that_is_won_can_be_watched_at_once),
        cmocka_unit_test(a_title_in_any_script_is_shown_as_it_is),
        cmocka_unit_test(a_won_game_is_shared_watched_and_kept),
        cmocka_unit_test(trying_a_won_maze_again_keeps_the_win),
        cmocka_unit_test(hundreds_of_records_fit_the_smallest_window_and_all_can_be_reached),
        cmocka_unit_test(the_daily_game_never_asks_for_walls),
        cmocka_unit_test(the_daily_game_refuses_flags_that_would_change_it),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
