/* Saving by itself, continuing, and all that can go wrong on the disk. */
#define _XOPEN_SOURCE 700 /* NOLINT(bugprone-reserved-identifier,cert-dcl37-c,cert-dcl51-cpp) */
#include <math.h>
#include <signal.h>
#include <sys/resource.h>
#include <sys/wait.h>
#include <time.h>
#include <unistd.h>

#include "app/support/player.h"
#include "app/support/saves.h"
#include "engine/level.h"
#include "support/games.h"
#include "support/saved_games.h"
#include "support/scratch.h"

static const char COINS[] = "--seed 5 --level 1";
static const char FIELD[] = "--seed 5 --level 3 --wall-probability .3";
static const char CANNOT_SAVE[] = "not being saved";

static void step(Player *player)
{
    Plan plan;
    level_plan(player_board(player), player_state(player), &plan);
    assert_int_equal(plan.result, PLAN_FOUND);
    player_turn(player, plan.actions[0]);
}

static uint32_t checksum(const Player *player)
{
    return state_checksum(player_board(player), player_state(player));
}

static Player *continued(void)
{
    Player *player = player_reopen("");
    player_tap(player, SDL_SCANCODE_RETURN);
    return player;
}

static Player *restarted(Player *player)
{
    player_close(player);
    return continued();
}

static void pause_and_settle(Player *player)
{
    player_tap(player, SDL_SCANCODE_ESCAPE);
    player_await_save(player);
}

/* How many actions the only saved game holds. */
static int32_t saved_entries(void)
{
    Game game;
    Failure failure;
    Record record = only_save();
    const DataFolder folder = scratch_data_folder();
    assert_true(saved_games_get(&folder, &record, &game, &failure));
    const int32_t entries = game.entry_count;
    game_free(&game);
    return entries;
}

TEST(a_game_in_which_nothing_was_done_is_not_saved)
{
    Player *player = player_open(COINS);
    player_frame(player, 3000);
    pause_and_settle(player);
    player_type(player, "t");
    assert_does_not_see(player, "Continue");
    player_close(player);
    assert_false(system_exists(scratch_path("games")));
}

TEST(a_move_is_saved_within_two_seconds_and_idling_writes_nothing)
{
    Player *player = player_open(COINS);
    player->frame_ms = 100;
    step(player);
    player_wait(player, 1500);
    player_await_save(player);
    assert_int_equal(saved_entries(), 1);
    const Record first = only_save();
    player_wait(player, 4000);
    assert_true(isinf(autosave_update(&player->app.autosave, &player->app.play.game, false, player->now)));
    const Record second = only_save();
    assert_true(record_is(&first, &second));
    player_close(player);
}

TEST(pausing_saves_at_once)
{
    Player *player = player_open(COINS);
    step(player);
    pause_and_settle(player);
    assert_int_equal(saved_entries(), 1);
    player_close(player);
}

TEST(enter_continues_with_the_zombies_still_until_the_first_key)
{
    Player *player = player_open(FIELD);
    for (int32_t i = 0; i < 6; i++) {
        step(player);
    }
    const uint32_t left = checksum(player);
    const int32_t trail = player->app.play.scene.steps;
    player = restarted(player);
    player->frame_ms = 100;
    player_wait(player, 1000);
    assert_int_equal(checksum(player), left);
    assert_int_equal(player->app.play.scene.steps, trail);
    const int32_t entries = player->app.play.game.entry_count;
    step(player);
    assert_int_equal(player->app.play.game.entry_count, entries + 1);
    player_close(player);
    assert_int_equal(saved_entries(), entries + 1);
}

TEST(a_turn_based_game_continues_in_turns)
{
    Player *player = player_open("--seed 5 --level 3 --wall-probability .3 --turn-based");
    step(player);
    player = restarted(player);
    assert_true(player->app.play.game.turn_based);
    player_close(player);
}

TEST(a_game_left_at_a_win_or_at_the_question_goes_on_from_there)
{
    Player *player = player_open("--seed 5 --level 2");
    player_reach_exit(player);
    player = restarted(player);
    assert_sees(player, "Enter probability of a wall");
    player = restarted(player);
    player_type(player, ".3\n");
    assert_int_equal(player_board(player)->level, LEVEL_ZOMBIES);
    assert_non_null(game_last_win(&player->app.play.game, LEVEL_FLOOD));
    player_close(player);
}

TEST(a_game_left_at_a_loss_offers_another_try)
{
    Player *player = player_open("--seed 5 --level 3 --wall-probability 0 --zombies 200");
    player_turn(player, action_wait());
    for (int32_t i = 0; i < 2000 && player_state(player)->outcome == OUTCOME_PLAYING; i++) {
        player_turn(player, action_step(i % 2 == 0 ? DIRECTION_RIGHT : DIRECTION_DOWN));
    }
    player = restarted(player);
    assert_sees(player, "Caught by a zombie");
    player_tap(player, SDL_SCANCODE_RETURN);
    assert_int_equal(game_tries_at(&player->app.play.game, LEVEL_ZOMBIES), 2);
    player_close(player);
}

TEST(a_new_game_leaves_the_old_one_in_the_records)
{
    Player *player = player_open(COINS);
    step(player);
    const uint32_t left = checksum(player);
    player_drop(player, scratch_write("hall.txt", "#######\n#S...E#\n#######\n"));
    step(player);
    player_close(player);
    assert_int_equal(count_saves(), 2);
    player = player_reopen("");
    assert_sees(player, "hall");
    player_type(player, "r\n");
    assert_int_equal(checksum(player), left);
    player_close(player);
}

static Message only_file(void)
{
    const Record record = only_save();
    return message_of("games/%s", record.file);
}

static void assert_only_file_is(const char *text)
{
    assert_true(saved_entries() > 0);
    const char *saved = strstr(scratch_read(only_file().text), "\ntry ");
    const char *played = strstr(text, "\ntry ");
    assert_memory_equal(saved, played, (size_t)(strstr(played, "\nend ") - played));
}

TEST(a_win_or_another_game_leaves_an_ordinary_replay)
{
    for (int32_t wins = 0; wins < 2; wins++) {
        Player *player = player_open("--seed 5 --level 4");
        step(player);
        pause_and_settle(player);
        if (wins) {
            player_tap(player, SDL_SCANCODE_ESCAPE);
            player_win_level(player);
        }
        char *text = games_text(&player->app.play.game);
        if (!wins) {
            player_drop(player, scratch_write("hall.txt", "#######\n#S...E#\n#######\n"));
        }
        player_await_save(player);
        assert_only_file_is(text);
        free(text);
        player_close(player);
    }
}

TEST(sigterm_quits_and_saves)
{
    Player *player = player_open(COINS);
    step(player);
    raise(SIGTERM);
    player_frame(player, 0);
    assert_true(player->app.shell.quit);
    player_close(player);
    assert_int_equal(saved_entries(), 1);
}

TEST(a_full_disk_keeps_the_last_good_save_and_is_reported_once)
{
    Player *player = player_open(COINS);
    step(player);
    pause_and_settle(player);
    struct rlimit usual;
    getrlimit(RLIMIT_FSIZE, &usual);
    setrlimit(RLIMIT_FSIZE, &(struct rlimit){64, usual.rlim_max});
    bool told[2];
    for (int32_t i = 0; i < 2; i++) {
        player_frame(player, 60000);
        player_tap(player, SDL_SCANCODE_ESCAPE);
        step(player);
        pause_and_settle(player);
        told[i] = player_sees(player, CANNOT_SAVE);
    }
    setrlimit(RLIMIT_FSIZE, &usual);
    assert_true(told[0]);
    assert_false(told[1]);
    assert_int_equal(saved_entries(), 1);
    player_close(player);
    assert_int_equal(saved_entries(), 3);
}

/* A file in the folder's place stops even the superuser. */
TEST(an_unwritable_folder_is_reported_and_play_goes_on)
{
    Player *player = player_open(COINS);
    scratch_write("games", "in the way");
    step(player);
    pause_and_settle(player);
    assert_sees(player, CANNOT_SAVE);
    player_type(player, "t\n");
    step(player);
    assert_int_equal(player_state(player)->moves, 2);
    Failure failure;
    assert_false(autosave_finish(&player->app.autosave, &player->app.play.game, &failure));
    player_close(player);
    assert_string_equal(scratch_read("games"), "in the way");
}

TEST(a_damaged_save_is_kept_aside_and_explained)
{
    Player *player = player_open(COINS);
    step(player);
    player_close(player);
    const Record record = only_save();
    assert_int_equal(truncate(scratch_path(only_file().text), 600), 0);
    player = continued();
    assert_sees(player, "is damaged");
    assert_does_not_see(player, "Continue");
    player_close(player);
    assert_int_equal(strlen(scratch_read(message_of("kept/%s", record.file).text)), 600);
}

TEST(a_file_without_a_header_that_can_be_read_is_left_and_explained)
{
    static const char *const CASES[][2] = {{"", "is damaged"},
                                           {"mazebound replay 3\nnonsense\n", "is damaged"},
                                           {"mazebound replay 99\n", "needs a newer Mazebound"}};
    for (int32_t i = 0; i < COUNT_OF(CASES); i++) {
        scratch_clear();
        system_make_folder(scratch_path("games"));
        scratch_write("games/a.replay", CASES[i][0]);
        Player *player = player_reopen("");
        assert_sees(player, CASES[i][1]);
        player_close(player);
        assert_string_equal(scratch_read("games/a.replay"), CASES[i][0]);
    }
}

/* Tells of each save once it is on the disk, and never returns. */
static void play_and_save_for_ever(int pipe_end)
{
    enum { SAVES_TO_A_FILE = 5 };
    Player *player = continued();
    Events events;
    for (Failure failure;;) {
        while (!game_tick(&player->app.play.game, action_wait(), &events)) {
        }
        const int32_t entries = player->app.play.game.entry_count;
        Autosave *autosave = &player->app.autosave;
        if (entries % SAVES_TO_A_FILE == 0) {
            autosave_finish(autosave, &player->app.play.game, &failure);
        }
        while (!isinf(autosave_update(autosave, &player->app.play.game, true, 0))) {
        }
        if (autosave->failing || write(pipe_end, &entries, sizeof entries) < 0) {
            _exit(1);
        }
    }
}

TEST(a_kill_at_any_moment_of_saving_loses_no_finished_save)
{
    enum { KILLS = 24, MICROSECONDS_APART = 170 };
    Player *player = player_open(COINS);
    step(player);
    player_close(player);
    for (long round = 0; round < KILLS; round++) {
        int ends[2];
        assert_int_equal(pipe(ends), 0);
        const pid_t child = fork();
        assert_true(child >= 0);
        if (child == 0) {
            play_and_save_for_ever(ends[1]);
        }
        close(ends[1]);
        int32_t promised = 0;
        assert_int_equal(read(ends[0], &promised, sizeof promised), sizeof promised);
        nanosleep(&(struct timespec){.tv_nsec = round * MICROSECONDS_APART * 1000}, NULL);
        kill(child, SIGKILL);
        int status = 0;
        waitpid(child, &status, 0);
        assert_true(WIFSIGNALED(status));
        while (read(ends[0], &promised, sizeof promised) > 0) {
        }
        close(ends[0]);
        player = continued();
        assert_int_in_range(player->app.play.game.entry_count, promised, promised + 1);
        player_close(player);
    }
    assert_false(system_exists(scratch_path("kept")));
}

TEST(old_drafts_are_cleared_and_all_else_is_left_alone)
{
    player_close(player_open(""));
    system_make_folder(scratch_path("games"));
    char drafts[2][2 * RECORD_NAME_CAPACITY];
    for (int32_t i = 0; i < 2; i++) {
        const Record record = {
            .saved_ms = (uint64_t)(time(NULL) - (time_t)i * 3600) * 1000, .first_level = 1, .is_note = true};
        snprintf(drafts[i], sizeof drafts[i], "games/%d.replay.77.tmp", i);
        FILE *draft = fopen(scratch_path(drafts[i]), "wb");
        replay_write_save(draft, NULL, &record);
        fclose(draft);
    }
    scratch_write("games/notes.tmp", "mine");
    assert_int_equal(count_saves(), 0);
    assert_true(system_exists(scratch_path(drafts[0])));
    assert_false(system_exists(scratch_path(drafts[1])));
    assert_true(system_exists(scratch_path("games/notes.tmp")));
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_game_in_which_nothing_was_done_is_not_saved),
        cmocka_unit_test(a_move_is_saved_within_two_seconds_and_idling_writes_nothing),
        cmocka_unit_test(pausing_saves_at_once),
        cmocka_unit_test(enter_continues_with_the_zombies_still_until_the_first_key),
        cmocka_unit_test(a_turn_based_game_continues_in_turns),
        cmocka_unit_test(a_game_left_at_a_win_or_at_the_question_goes_on_from_there),
        cmocka_unit_test(a_game_left_at_a_loss_offers_another_try),
        cmocka_unit_test(a_new_game_leaves_the_old_one_in_the_records),
        cmocka_unit_test(a_win_or_another_game_leaves_an_ordinary_replay),
        cmocka_unit_test(sigterm_quits_and_saves),
        cmocka_unit_test(a_full_disk_keeps_the_last_good_save_and_is_reported_once),
        cmocka_unit_test(an_unwritable_folder_is_reported_and_play_goes_on),
        cmocka_unit_test(a_damaged_save_is_kept_aside_and_explained),
        cmocka_unit_test(a_file_without_a_header_that_can_be_read_is_left_and_explained),
        cmocka_unit_test(a_kill_at_any_moment_of_saving_loses_no_finished_save),
        cmocka_unit_test(old_drafts_are_cleared_and_all_else_is_left_alone),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
