/* Moving all progress as one file. */
#include "app/support/mouse.h"
#include "game/flow.h"
#include "store/luggage.h"
#include "support/scratch.h"

#define CARRIED "carried.txt"

/* Settings, a win, a seen answer and an unfinished game. The caller frees the text. */
static char *pack_some_progress(void)
{
    scratch_clear();
    scratch_write("settings.txt", "volume = 30\nmusic = 80\n");
    scratch_write("lab-unsaved-1.txt", "#####\n#S.E#\n#####\n");
    Player *player = player_reopen("--seed 7 --level 4");
    player_win_level(player);
    seen_answers_add(&player->app.seen_answers, 1234);
    player_close(player);
    player = player_reopen("--puzzle 12");
    player_turn(player, action_wait());
    player_tap(player, SDL_SCANCODE_ESCAPE);
    player_tap(player, SDL_SCANCODE_O);
    click(player, "Move your progress", 0.5F);
    click(player, "Save it all", 0.5F);
    assert_sees(player, "Your progress is in");
    player_close(player);
    return SDL_strdup(
        scratch_read(message_of("mazebound-progress-%s.txt", day_label(daily_today()).text).text));
}

static int32_t count_games(Player *player)
{
    const Records records = autosave_list(&player->app.autosave, &player->app.play.game);
    free(records.items);
    return records.count;
}

TEST(it_comes_back_beside_what_is_there)
{
    char *text = pack_some_progress();
    scratch_clear();
    scratch_write("settings.txt", "volume = 50\n");
    scratch_write("lab-unsaved-1.txt", "####\n#SE#\n####\n");
    Player *player = player_reopen("--puzzle 1");
    player_win_level(player);
    player_drop(player, scratch_write(CARRIED, text));
    assert_sees(player, "4 new files");
    assert_int_equal(count_games(player), 3);
    assert_true(seen_answers_have(&player->app.seen_answers, 1234));
    assert_int_equal(player->app.settings.values[SETTING_VOLUME], 50);
    assert_int_equal(player->app.settings.values[SETTING_MUSIC], 80);
    assert_string_equal(scratch_read("lab-unsaved-1.txt"), "####\n#SE#\n####\n");
    assert_string_equal(scratch_read("lab-unsaved-2.txt"), "#####\n#S.E#\n#####\n");
    player_close(player);

    player = player_reopen(scratch_path(CARRIED));
    assert_sees(player, "0 new files");
    player_close(player);
    player = player_reopen("");
    player_tap(player, SDL_SCANCODE_C);
    assert_int_equal(player_state(player)->moves, 1);
    player_close(player);
    SDL_free(text);
}

static bool unpack(const char *text, Failure *failure)
{
    Unpacker unpacker = {0};
    data_folder_locate(&unpacker.folder, scratch_path("new"));
    assert_true(input_file_peek(&unpacker.source, scratch_write(CARRIED, text), failure));
    Work work = WORK_GOES_ON;
    while (work == WORK_GOES_ON) {
        work = luggage_unpack_step(&unpacker, &(int32_t){0}, failure);
    }
    luggage_unpack_free(&unpacker);
    return work == WORK_DONE;
}

static void assert_refused(const char *text, const char *cause)
{
    Failure failure;
    assert_false(unpack(text, &failure));
    assert_mentions(failure.message, cause);
    assert_false(system_exists(scratch_path("new")));
}

TEST(a_file_that_is_cut_or_changed_anywhere_writes_nothing)
{
    char *text = pack_some_progress();
    const size_t size = strlen(text);
    for (size_t at = 22; at + 2 < size; at += 13) {
        const char kept = text[at];
        text[at] = '\0';
        assert_refused(text, "cut short");
        text[at] = kept == 'A' ? 'w' : 'A';
        if (kept != '=' && text[at + 1] != '=') { /* before padding, some bits mean nothing */
            assert_refused(text, "");
        }
        text[at] = kept;
    }
    SDL_free(text);
}

TEST(only_the_games_own_files_are_taken)
{
    static const char *const NAMES[] = {"../outside.txt",
                                        "/absolute.txt",
                                        "games/../../outside",
                                        "games/aaaaa/b",
                                        "games/aaaaa\\b",
                                        "games/CON.replay",
                                        "games/aaaaa:b",
                                        "games/",
                                        "games/.hidden",
                                        "other.txt",
                                        "lab-unsaved-1/../../x.txt"};
    scratch_clear();
    for (int32_t i = 0; i < COUNT_OF(NAMES); i++) {
        char text[200];
        snprintf(text, sizeof text, "mazebound progress 1\nfile %s\nsum 0\nend 1\n", NAMES[i]);
        assert_refused(text, "is no file that the game stores");
    }
    assert_refused("mazebound progress 2\nend 0\n", "newer Mazebound");
    assert_refused("mazebound progress 1\nend 1\n", "holds 0 files");
    assert_refused("mazebound progress 1\nend 0\nmazebound progress 1\n", "follows its end");
}

/* The sum and the digits were worked out apart from the game, from the format's description. */
TEST(the_format_is_as_documented)
{
    scratch_clear();
    assert_true(unpack("\xEF\xBB\xBFmazebound progress 1\r\nfile kept/hello.txt \r\naGVs\r\n\r\nbG8=\r\nsum "
                       "7342115bac5afaac\r\nend 1",
                       &(Failure){""}));
    assert_string_equal(scratch_read("new/kept/hello.txt"), "hello");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(it_comes_back_beside_what_is_there),
        cmocka_unit_test(a_file_that_is_cut_or_changed_anywhere_writes_nothing),
        cmocka_unit_test(only_the_games_own_files_are_taken),
        cmocka_unit_test(the_format_is_as_documented),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
