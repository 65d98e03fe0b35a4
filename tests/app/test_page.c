/* Links, and the game as it is in a page. Four functions stand in for the browser. */
#include "app/support/mouse.h"
#include "engine/levels/puzzle/level.h"
#include "lab/screens/bench.h"
#include "store/link.h"
#include "support/scratch.h"

/* The rest of the browser is the desktop's. */
// NOLINTBEGIN(readability-identifier-naming, bugprone-suspicious-include)
#define browser_address desktop_address
#define browser_pick_file desktop_pick_file
#define browser_download desktop_download
#define browser_fit desktop_fit
#include "system/browser.c"
#undef browser_fit
#undef browser_address
#undef browser_pick_file
#undef browser_download
// NOLINTEND(readability-identifier-naming, bugprone-suspicious-include)

const char *browser_address(void);
void browser_pick_file(void);
void browser_download(const char *path);
void browser_fit(int32_t *width, int32_t *height);

#define ADDRESS "https://example.org/mazebound/"

static bool is_page;
static int32_t picks;
static Message downloaded;
static bool download_was_there;

const char *browser_address(void)
{
    return is_page ? ADDRESS : NULL;
}

void browser_pick_file(void)
{
    picks++;
}

void browser_download(const char *path)
{
    downloaded = message_of("%s", path);
    download_was_there = system_remove(path);
}

void browser_fit(int32_t *width, int32_t *height)
{
    *width = 800;
    *height = 450;
}

static Player *open_in(bool page, const char *flags)
{
    is_page = page;
    return player_open(flags);
}

static void follow(Player *player, const char *text)
{
    send_event(player, (SDL_Event){.drop = {.type = SDL_DROPTEXT, .file = SDL_strdup(text)}});
}

static Message clipboard(void)
{
    char *text = SDL_GetClipboardText();
    const Message copy = message_of("%s", text);
    SDL_free(text);
    return copy;
}

TEST(a_link_gives_what_its_flags_give)
{
    static const char *const PAIRS[][2] = {
        {"--seed 7 --night 3 --level 1", ADDRESS "#seed=7&night=3&level=1"},
        {"--seed 7 --level 3 --wall-probability 45%", "#s%65ed=%37&&level=3&wall-probability=45%25"},
        {"--seed 7 --level 3 --wall-probability .3", "mazebound.html#seed=7&level=3&wall-probability=30%"},
        {"--puzzle 12", "(" ADDRESS "#puzzle=12)."},
    };
    for (int32_t i = 0; i < COUNT_OF(PAIRS); i++) {
        Player *player = open_in(false, PAIRS[i][0]);
        const uint64_t checksum = player_board(player)->checksum;
        player_close(player);
        player = open_in(false, PAIRS[i][1]);
        assert_int_equal(player_board(player)->checksum, checksum);
        player_close(player);
    }
}

TEST(a_bad_link_is_told_on_the_title_and_touches_no_file)
{
    static const char *const CASES[][2] = {
        {"#data-dir=x", "'data-dir' is only for"},
        {"#screenshot=x.png", "'screenshot' is only for"},
        {"#ghost=x", "'ghost' is only for"},
        {"#lab&follow=x", "'follow' is only for"},
        {"#data%2Ddir=x", "'data-dir' is only"},
        {"#progress", "'progress' is only for"},
        {"#window=900x900", "'window' is only"},
        {"#lab&/etc/maze", "no flag '/etc/maze'"},
        {"#seed=7&%1b%3Cb%3E%25s", "'?<b>%s'"},
        {"#seed=1%002", "no character"},
        {"#level=9", "--level"},
        {"#puzzle=P2345", "mistyped"},
        {"#daily&seed=3", "does not go with"},
    };
    for (int32_t i = 0; i < COUNT_OF(CASES); i++) {
        Player *player = open_in(false, message_of("--window 1920x1080 %s", CASES[i][0]).text);
        assert_sees(player, "New game");
        assert_sees(player, CASES[i][1]);
        assert_false(player->app.shell.quit || player->app.next.seed_chosen);
        player_close(player);
    }
}

TEST(a_link_leaves_the_game_in_play_to_be_continued)
{
    Player *player = open_in(true, "--puzzle 12");
    player_turn(player, action_wait());
    follow(player, ADDRESS "#puzzle=99");
    assert_int_equal(player_state(player)->moves, 1);
    for (int32_t i = 0; i < 2; i++) {
        follow(player, ADDRESS "#lab&demo=bfs,dfs&step=20");
        assert_sees(player, "20");
    }
    follow(player, ADDRESS "#seed=7&level=1");
    player_close(player);
    player = player_reopen("");
    player_tap(player, SDL_SCANCODE_C);
    assert_int_equal(player->app.play.game.setup.mode, MODE_BOOK);
    assert_int_equal(player_state(player)->moves, 1);
    player_close(player);
}

TEST(what_a_page_copies_the_desktop_plays)
{
    Player *player = open_in(true, "--puzzle 12");
    const Puzzle puzzle = puzzle_of_board(player_board(player));
    player_tap(player, SDL_SCANCODE_ESCAPE);
    assert_does_not_see(player, "Quit");
    click(player, "Copy a link", 0.5F);
    const Message link = clipboard();
    assert_string_equal(link.text, message_of(ADDRESS "#puzzle=%s", puzzle_code_write(&puzzle).text).text);
    follow(player, "#seed=7&level=4");
    const uint64_t checksum = player_board(player)->checksum;
    player_win_level(player);
    player_tap(player, SDL_SCANCODE_C);
    const Message result = clipboard();
    assert_mentions(result.text, "Mazebound night 1, seed 7");
    assert_mentions(result.text, " " ADDRESS "#seed=7&night=1&level=4");
    player_close(player);

    const char *const texts[] = {link.text, result.text, link_find(result.text)};
    for (int32_t i = 0; i < COUNT_OF(texts); i++) {
        player = open_in(false, "");
        player_paste(player, texts[i]);
        if (i == 0) {
            const Puzzle pasted = puzzle_of_board(player_board(player));
            assert_string_equal(puzzle_code_write(&pasted).text, puzzle_code_write(&puzzle).text);
        } else {
            assert_int_equal(player_board(player)->checksum, checksum);
        }
        player_close(player);
    }
}

TEST(help_and_hints_need_no_f_key_even_in_a_prompt)
{
    Player *player = open_in(true, "--seed 7 --level 2");
    assert_sees(player, "Ctrl+.");
    assert_does_not_see(player, "F1");
    player_chord(player, SDL_SCANCODE_LCTRL, SDL_SCANCODE_PERIOD);
    assert_int_equal(player_state(player)->hints, 1);
    player_chord(player, SDL_SCANCODE_LCTRL, SDL_SCANCODE_COMMA);
    assert_sees(player, "other pages");
    player_tap(player, SDL_SCANCODE_F11);
    assert_int_equal(player->app.settings.values[SETTING_FULL_SCREEN], 0);
    player_close(player);
}

static void assert_downloads(Player *player, SDL_Scancode key, const char *name)
{
    download_was_there = false;
    player_tap(player, key);
    assert_true(download_was_there);
    assert_mentions(downloaded.text, name);
    assert_does_not_see(player, scratch_path(""));
}

TEST(files_are_picked_and_downloaded)
{
    Player *player = open_in(true, "--seed 7");
    assert_does_not_see(player, "Quit");
    player_tap(player, SDL_SCANCODE_F);
    player_tap(player, SDL_SCANCODE_L);
    player_tap(player, SDL_SCANCODE_O);
    assert_int_equal(picks, 2);
    assert_downloads(player, SDL_SCANCODE_V, "lab.txt");
    assert_downloads(player, SDL_SCANCODE_X, "lab.svg");
    player_chord(player, SDL_SCANCODE_LCTRL, SDL_SCANCODE_T);
    assert_int_equal(player->app.settings.values[SETTING_LAB_LIGHT], 0);
    player_tap(player, SDL_SCANCODE_F);
    player_tap(player, SDL_SCANCODE_1);
    assert_int_equal(picks, 3);

    follow(player, "#puzzle=1");
    player_win_level(player);
    player_tap(player, SDL_SCANCODE_B);
    assert_downloads(player, SDL_SCANCODE_N, ".replay");
    follow(player, "#seed=1");
    player_tap(player, SDL_SCANCODE_O);
    click(player, "Move your progress", 0.5F);
    assert_downloads(player, SDL_SCANCODE_1, "mazebound-progress-");
    player_close(player);
}

TEST(a_picked_trace_is_read_as_the_menu_says)
{
    Player *player = open_in(true, "--lab");
    player_tap(player, SDL_SCANCODE_F);
    player_tap(player, SDL_SCANCODE_2);
    assert_sees(player, "(x, y)");
    player_tap(player, SDL_SCANCODE_3);
    assert_sees(player, "bfs");
    player_drop(player, scratch_write("trace.txt", "Visit: (1, 1)\nVisit: (2, 1)\n"));
    assert_sees(player, "Breadth first");
    assert_true(player->app.lab->trace.xy);
    player_close(player);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_link_gives_what_its_flags_give),
        cmocka_unit_test(a_bad_link_is_told_on_the_title_and_touches_no_file),
        cmocka_unit_test(a_link_leaves_the_game_in_play_to_be_continued),
        cmocka_unit_test(what_a_page_copies_the_desktop_plays),
        cmocka_unit_test(help_and_hints_need_no_f_key_even_in_a_prompt),
        cmocka_unit_test(files_are_picked_and_downloaded),
        cmocka_unit_test(a_picked_trace_is_read_as_the_menu_says),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
