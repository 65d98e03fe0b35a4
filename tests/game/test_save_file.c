/* A game's file from save to save: on a disk that fills, and beside another copy of the game. */
#define _XOPEN_SOURCE 700 /* NOLINT(bugprone-reserved-identifier,cert-dcl37-c,cert-dcl51-cpp) */
#include <sys/resource.h>

#include "app/support/saves.h"
#include "support/games.h"
#include "support/scratch.h"
#include "system/system.h"

/* One copy of the program. */
typedef struct {
    uint64_t sitting;
    Game game;
    SaveFile file;
} Copy;

static void move(Game *game)
{
    for (Events events; !game_tick(game, action_wait(), &events);) {
    }
}

static bool move_and_save(Copy *copy, bool closing)
{
    const DataFolder folder = scratch_data_folder();
    Record record = {
        .saved_ms = 1, .game = 1, .sitting = copy->sitting, .order = saved_games_last_order(&folder) + 1};
    Failure failure;
    move(&copy->game);
    record_describe(&record, &copy->game);
    return saved_games_put(&folder, &copy->game, &record, closing, &copy->file, &failure);
}

static Copy begun(void)
{
    scratch_clear();
    Copy copy = {.sitting = 1};
    games_begin(&copy.game, CAMPAIGN_FROM(STAGE_COINS, 5));
    assert_true(move_and_save(&copy, false));
    return copy;
}

static Copy continued(Record record, uint64_t sitting)
{
    const DataFolder folder = scratch_data_folder();
    Copy copy = {.sitting = sitting, .file.record = record};
    Failure failure;
    assert_true(saved_games_get(&folder, &copy.file.record, &copy.game, &failure));
    return copy;
}

static int32_t entries_in(Record record)
{
    Copy copy = continued(record, 0);
    const int32_t entries = copy.game.entry_count;
    game_free(&copy.game);
    return entries;
}

static bool move_and_save_within(Copy *copy, bool closing, long bytes)
{
    struct rlimit usual;
    getrlimit(RLIMIT_FSIZE, &usual);
    system_survive_size_limit();
    setrlimit(RLIMIT_FSIZE, &(struct rlimit){(rlim_t)bytes, usual.rlim_max});
    const bool saved = move_and_save(copy, closing);
    setrlimit(RLIMIT_FSIZE, &usual);
    return saved;
}

TEST(a_disk_that_fills_at_any_byte_of_an_addition_keeps_the_save_before)
{
    int32_t failures = 0;
    for (long room = 0; room < 100; room++) {
        Copy copy = begun();
        const bool saved = move_and_save_within(&copy, false, copy.file.size + room);
        failures += !saved;
        assert_int_equal(entries_in(only_save()), 1 + saved);
        assert_true(move_and_save(&copy, false));
        assert_int_equal(entries_in(only_save()), 3);
        game_free(&copy.game);
    }
    assert_int_in_range(failures, 1, 99);
}

TEST(two_copies_lose_nothing_in_any_order_of_saves)
{
    enum { SAVES = 6 };
    for (uint32_t turns = 1; turns + 1 < 1U << SAVES; turns++) {
        Copy copies[2] = {begun()};
        copies[1] = continued(only_save(), 2);
        for (uint32_t i = 0; i < SAVES; i++) {
            Copy *copy = &copies[turns >> i & 1];
            assert_true(move_and_save(copy, i == turns % SAVES));
            assert_int_equal(entries_in(copy->file.record), copy->game.entry_count);
        }
        assert_int_equal(count_saves(), 2);
        for (int32_t i = 0; i < 2; i++) {
            assert_int_equal(entries_in(copies[i].file.record), copies[i].game.entry_count);
            game_free(&copies[i].game);
        }
    }
}

TEST(a_kill_between_adding_and_renaming_loses_no_move)
{
    Copy copy = begun();
    const Message before = message_of("games/%s", record_name(&copy.file.record).text);
    assert_true(move_and_save(&copy, false));
    const Message after = message_of("games/%s", record_name(&copy.file.record).text);
    assert_true(system_rename(scratch_path(after.text), scratch_path(before.text)));
    assert_int_equal(entries_in(only_save()), 2);
    game_free(&copy.game);
}

TEST(only_what_is_new_is_copied_for_a_save)
{
    Copy played = begun();
    Game *game = &played.game;
    Game copy = {0};
    SavePoint since = {0};
    Failure failure;
    for (int32_t i = 0; i < 20; i++) {
        assert_true(i % 3 != 2 || game_retry(game, STAGE_COINS, &failure));
        move(game);
        GameChanges changes;
        assert_true(game_changes_take(&changes, game, since) && game_copy_update(&copy, &changes));
        assert_int_in_range(changes.game.entry_count, 1, i == 0 ? 2 : 1);
        assert_int_in_range(changes.game.try_count, 1, 2);
        assert_true(i == 0 || !game_copy_update(&(Game){0}, &changes));
        game_free(&changes.game);
        since = (SavePoint){game->entry_count, game->try_count, 0};
    }
    char *texts[] = {games_text(game), games_text(&copy)};
    assert_string_equal(texts[0], texts[1]);
    free(texts[0]);
    free(texts[1]);
    game_free(&copy);
    game_free(game);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_disk_that_fills_at_any_byte_of_an_addition_keeps_the_save_before),
        cmocka_unit_test(two_copies_lose_nothing_in_any_order_of_saves),
        cmocka_unit_test(a_kill_between_adding_and_renaming_loses_no_move),
        cmocka_unit_test(only_what_is_new_is_copied_for_a_save),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
