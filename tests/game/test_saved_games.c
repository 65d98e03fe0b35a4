/* The games folder as real life treats it: renamed, copied, merged, cut, and migrated under kills. */
#define _XOPEN_SOURCE 700 /* NOLINT(bugprone-reserved-identifier,cert-dcl37-c,cert-dcl51-cpp) */
#include <signal.h>
#include <sys/resource.h>
#include <sys/wait.h>
#include <time.h>
#include <unistd.h>

#include "app/program.h"
#include "app/support/saves.h"
#include "support/games.h"
#include "support/saved_games.h"
#include "support/scratch.h"
#include "system/system.h"

static const char DAMAGED_TAIL[] = "77 step \x01\n\nrubbish\n";

static const char *path_of(const Record *record)
{
    return scratch_path(message_of("games/%s", record->file).text);
}

static char *text_of(const Record *record)
{
    char *text = SDL_LoadFile(path_of(record), NULL);
    assert_non_null(text);
    return text;
}

static Game game_of(Record record)
{
    const DataFolder folder = scratch_data_folder();
    Game game;
    Failure failure;
    assert_true(saved_games_get(&folder, &record, &game, &failure));
    return game;
}

static int32_t entries_in(Record record)
{
    Game game = game_of(record);
    const int32_t entries = game.entry_count;
    game_free(&game);
    return entries;
}

static Records listed(void)
{
    const DataFolder folder = scratch_data_folder();
    return saved_games_list(&folder);
}

static Player *continued(void)
{
    Player *player = player_reopen("");
    player_tap(player, SDL_SCANCODE_RETURN);
    return player;
}

/* Leaves a game of two actions, and a backup of it from when it had one. */
static char *play_with_backup(void)
{
    Player *player = player_open("--seed 5 --level 4 --turn-based");
    player_turn(player, action_wait());
    player_close(player);
    const Record first = only_save();
    char *backup = text_of(&first);
    player = continued();
    player_turn(player, action_wait());
    player_close(player);
    assert_false(system_exists(path_of(&first)));
    return backup;
}

TEST(a_save_has_a_readable_name_and_counts_once_under_any_others)
{
    char *backup = play_with_backup();
    const Record record = only_save();
    assert_mentions(record.file, message_of("%s-campaign-5-", record_date(&record).text).text);
    char *text = text_of(&record);
    system_remove(path_of(&record));
    scratch_write("games/a backup.replay", backup);
    scratch_write("games/mine (conflicted copy).txt", text);
    scratch_write("games/Копия", text);
    scratch_write("games/z backup.replay", backup);
    assert_int_equal(entries_in(only_save()), 2);
    assert_int_equal(entries_in(record), 2); /* as when it is renamed while the game runs */
    SDL_free(text);
    SDL_free(backup);
}

TEST(a_backup_revives_no_finished_game_even_if_that_is_damaged)
{
    char *backup = play_with_backup();
    Player *player = continued();
    player_win_level(player);
    player_close(player);
    scratch_write("games/backup.replay", backup);
    Record record = only_save();
    assert_true(record.won);
    assert_int_equal(truncate(path_of(&record), 600), 0);
    const DataFolder folder = scratch_data_folder();
    Game game;
    Failure failure;
    const uint64_t stars = record.stars;
    assert_false(saved_games_get(&folder, &record, &game, &failure));
    assert_mentions(failure.message, "is damaged");
    record = only_save();
    assert_true(record.won && record.is_note && record.stars == stars);
    SDL_free(backup);
}

TEST(a_copy_that_is_cut_at_any_line_gives_way_to_a_whole_one)
{
    char *backup = play_with_backup();
    const Record record = only_save();
    char *text = text_of(&record);
    system_remove(path_of(&record));
    scratch_write("games/backup.replay", backup);
    for (char *end = strchr(text, '\n'); end[1] != '\0'; end = strchr(end + 1, '\n')) {
        *end = '\0';
        scratch_write("games/cut.replay", text);
        *end = '\n';
        Record first = only_save();
        if (strcmp(first.file, "cut.replay") == 0) {
            const DataFolder folder = scratch_data_folder();
            Game game;
            Failure failure;
            assert_false(saved_games_get(&folder, &first, &game, &failure));
        }
        assert_int_equal(entries_in(first), 1);
        assert_true(system_remove(scratch_path("games/cut.replay")) ||
                    system_remove(scratch_path("kept/cut.replay")));
    }
    SDL_free(text);
    SDL_free(backup);
}

TEST(the_file_of_another_window_stays_once_that_has_saved_again)
{
    SDL_free(play_with_backup());
    const DataFolder folder = scratch_data_folder();
    const Record shared = only_save();
    Game game = game_of(shared);
    Record records[] = {shared, shared};
    saved_games_name(&records[1], 1);
    for (int32_t i = 0; i < 2; i++) {
        Failure failure;
        records[i].order++;
        records[i].actions += i == 0;
        assert_true(saved_games_put(&folder, &game, &records[i], i == 0 ? &(Record){0} : &shared, &failure));
    }
    assert_string_equal(only_save().file, shared.file);
    game_free(&game);
}

TEST(the_list_in_memory_takes_in_the_folder_when_the_window_is_entered)
{
    SDL_free(play_with_backup());
    Player *player = player_reopen("");
    const Record record = only_save();
    system_remove(path_of(&record));
    assert_int_equal(player->app.autosave.records.count, 1);
    program_handle_event(&player->app,
                         &(SDL_Event){.window = {SDL_WINDOWEVENT, .event = SDL_WINDOWEVENT_FOCUS_GAINED}});
    while (player->app.autosave.listing != NULL) {
        player_frame(player, 0);
    }
    assert_int_equal(player->app.autosave.records.count, 0);
    player_close(player);
}

TEST(wins_that_the_folder_refuses_last_until_the_game_closes)
{
    Player *player = player_open("--puzzle 1");
    scratch_write("games", "in the way");
    for (int32_t i = 0; i < 3; i++) {
        player_win_level(player);
        player_wait(player, 1000);
        player_await_save(player);
        player_type(player, "n");
    }
    player_tap(player, SDL_SCANCODE_ESCAPE);
    player_type(player, "t");
    assert_sees(player, "3 of 60 solved");
    player_close(player);
}

/* What the second release's folder holds, whether or not it has been migrated. */
static void assert_released_progress(void)
{
    const Records records = listed();
    BookProgress book;
    book_progress_read(&book, &records);
    assert_int_equal(records.count, 18);
    assert_int_equal(book.solved, 3);
    assert_int_equal(book.stars, 9);
    assert_int_equal(streak_on(&records, (Moment){date_day((Date){2026, 12, 24}) * INT64_C(86400), 0}).days,
                     3);
    for (int32_t i = 0; i < records.count; i++) {
        if (records.items[i].mode == MODE_CAMPAIGN) {
            Game game = game_of(records.items[i]);
            assert_int_equal(game_totals(&game).stars, records.items[i].stars);
            game_free(&game);
        }
    }
    free(records.items);
}

static void count_old_name(const char *name, void *count)
{
    Record record;
    *(int32_t *)count += old_name_read(&record, name);
}

static int32_t count_old_names(void)
{
    int32_t count = 0;
    system_list_folder(scratch_path("games"), count_old_name, &count);
    return count;
}

TEST(a_migrated_folder_may_be_renamed_and_have_its_old_self_merged_back)
{
    scratch_clear();
    lay_out_release("32d076b");
    assert_released_progress();
    assert_int_equal(count_old_names(), 0);
    const Records records = listed();
    for (int32_t i = 0; i < records.count; i++) {
        assert_true(system_rename(path_of(&records.items[i]), scratch_path(message_of("games/%d", i).text)));
    }
    free(records.items);
    assert_released_progress();
    lay_out_release("32d076b");
    assert_released_progress();
    lay_out_release("a589b87");
    assert_int_equal(count_saves(), 18 + 11);
    assert_int_equal(count_old_names(), 0);
}

TEST(a_lost_run_stays_lost_beside_a_later_copy_with_more_actions)
{
    scratch_clear();
    lay_out_release("32d076b");
    const DataFolder folder = scratch_data_folder();
    Records records = listed();
    Record copy = {0};
    for (int32_t i = 0; i < records.count; i++) {
        copy = records.items[i].lost ? records.items[i] : copy;
    }
    free(records.items);
    Game game = game_of(copy);
    copy.lost = false;
    copy.actions++;
    copy.order++;
    saved_games_name(&copy, 1);
    assert_true(saved_games_put(&folder, &game, &copy, &(Record){0}, &(Failure){""}));
    game_free(&game);
    records = listed();
    assert_int_equal(records.count, 18);
    assert_true(records_find(&records, copy.game)->lost);
    free(records.items);
}

TEST(a_full_disk_puts_the_migration_off_and_loses_nothing)
{
    scratch_clear();
    lay_out_release("32d076b");
    struct rlimit usual;
    getrlimit(RLIMIT_FSIZE, &usual);
    for (rlim_t room = 0; room <= 800; room += 800) {
        setrlimit(RLIMIT_FSIZE, &(struct rlimit){room, usual.rlim_max});
        assert_released_progress();
        setrlimit(RLIMIT_FSIZE, &usual);
        assert_int_in_range(count_old_names(), room == 0 ? 18 : 1, room == 0 ? 18 : 17);
    }
    assert_released_progress();
    assert_int_equal(count_old_names(), 0);
}

/* Each child is killed a little after it has migrated one more file than the last. */
TEST(kills_during_the_migration_lose_nothing)
{
    scratch_clear();
    lay_out_release("32d076b");
    int32_t kills = 0;
    for (int32_t left = count_old_names(); left > 0; left = count_old_names(), kills++) {
        const pid_t child = fork();
        if (child == 0) {
            count_saves();
            _exit(0);
        }
        while (count_old_names() >= left) {
        }
        nanosleep(&(struct timespec){.tv_nsec = kills * 50000L}, NULL);
        kill(child, SIGKILL);
        waitpid(child, NULL, 0);
    }
    assert_released_progress();
}

TEST(an_old_save_with_a_damaged_tail_goes_on_from_its_last_good_addition)
{
    static const char NAME[] = "000023_5bkcojoa7krrrr2tuuumo241900006b0u40000.replay";
    scratch_clear();
    system_make_folder(scratch_path("games"));
    char *text = SDL_LoadFile(SOURCE_DIR "/tests/release/32d076b/replays/book-open.replay", NULL);
    Game whole;
    Failure failure;
    assert_int_equal(replay_parse(&whole, text, strlen(text), "whole", &failure), REPLAY_INTACT);
    FILE *file = fopen(scratch_path(message_of("games/%s", NAME).text), "wb");
    fprintf(file, "%s%s", text, DAMAGED_TAIL);
    fclose(file);
    assert_int_equal(entries_in(only_save()), whole.entry_count);
    assert_true(system_exists(scratch_path(message_of("kept/%s", NAME).text)));
    game_free(&whole);
    SDL_free(text);
}

/* The child may have no more memory than it has, which is too little for the board. */
TEST(lack_of_memory_is_not_damage)
{
#ifndef __linux__
    skip();
#endif
    SDL_free(play_with_backup());
    Record record = only_save();
    const DataFolder folder = scratch_data_folder();
    const pid_t child = fork();
    if (child == 0) {
        enum { BLOCK = 512, SPARE = 24, MOST_BLOCKS = 1 << 20 };
        void *volatile spare[SPARE] = {0};
        setrlimit(RLIMIT_DATA, &(struct rlimit){1, 1});
        for (int32_t i = 0; i < SPARE; i++) {
            spare[i] = malloc(BLOCK);
        }
        void *volatile block = spare[0];
        for (int32_t i = 0; i < MOST_BLOCKS && block != NULL; i++) {
            block = malloc(BLOCK); /* NOLINT(clang-analyzer-unix.Malloc) */
        }
        for (int32_t i = 0; i < SPARE; i++) {
            free(spare[i]);
        }
        Game game;
        Failure failure;
        _exit(!saved_games_get(&folder, &record, &game, &failure) && strstr(failure.message, "memory") ? 0
                                                                                                       : 1);
    }
    int status = 0;
    waitpid(child, &status, 0);
    assert_false(system_exists(scratch_path("kept")));
    assert_int_equal(entries_in(only_save()), 2);
    if (status != 0) {
        skip(); /* a sanitizer's allocator, or an emulator's, does not fail so */
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_save_has_a_readable_name_and_counts_once_under_any_others),
        cmocka_unit_test(a_backup_revives_no_finished_game_even_if_that_is_damaged),
        cmocka_unit_test(a_copy_that_is_cut_at_any_line_gives_way_to_a_whole_one),
        cmocka_unit_test(the_file_of_another_window_stays_once_that_has_saved_again),
        cmocka_unit_test(the_list_in_memory_takes_in_the_folder_when_the_window_is_entered),
        cmocka_unit_test(wins_that_the_folder_refuses_last_until_the_game_closes),
        cmocka_unit_test(a_migrated_folder_may_be_renamed_and_have_its_old_self_merged_back),
        cmocka_unit_test(a_lost_run_stays_lost_beside_a_later_copy_with_more_actions),
        cmocka_unit_test(a_full_disk_puts_the_migration_off_and_loses_nothing),
        cmocka_unit_test(kills_during_the_migration_lose_nothing),
        cmocka_unit_test(an_old_save_with_a_damaged_tail_goes_on_from_its_last_good_addition),
        cmocka_unit_test(lack_of_memory_is_not_damage),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
