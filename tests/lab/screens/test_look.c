/* The Lab's own theme and text size, and its hidden solution. */
#include "app/support/lab.h"
#include "app/support/layout.h"
#include "support/scratch.h"

static Colour background(Player *player)
{
    frame_draw(&player->app.shell);
    return player->app.shell.canvas.bitmap.pixels[0];
}

/* Of the word "Lab" in the heading, which is 22 points. */
static int32_t heading_size(const Player *player)
{
    assert_string_equal(player->log.runs[0].text, "Lab");
    return player->log.runs[0].size;
}

static bool shows_path(Player *player)
{
    frame_draw(&player->app.shell);
    const Bitmap *bitmap = &player->app.shell.canvas.bitmap;
    for (int32_t i = 0; i < bitmap->width * bitmap->height; i++) {
        if (bitmap->pixels[i] == 0xFFFFD23F) {
            return true;
        }
    }
    return false;
}

TEST(the_labs_look_is_kept_and_leaves_the_game_alone)
{
    Player *player = player_open("--window 1280x720");
    const Colour games_own = background(player);
    player_close(player);
    player = player_open("--lab --window 1280x720");
    player_chord(player, KEY(LCTRL), KEY(T));
    for (int32_t i = 0; i < 5; i++) {
        player_chord(player, KEY(LCTRL), KEY(EQUALS));
    }
    player_close(player);
    player = player_reopen("--window 1280x720");
    assert_int_equal(background(player), games_own);
    lab_visit(player, NULL);
    assert_int_equal(heading_size(player), 44);
    player_tap(player, KEY(F1));
    assert_int_equal(background(player), LIGHT_THEME.background);
    player_tap(player, KEY(ESCAPE));
    player_type(player, "l");
    assert_laid_out(player, "200%");
    player_close(player);
}

TEST(the_games_text_size_holds_until_the_labs_is_changed)
{
    player_close(player_open(""));
    scratch_write("settings.txt", "text-size = 130\n");
    Player *player = player_reopen("--lab --window 1280x720");
    player_chord(player, KEY(LCTRL), KEY(T));
    player_close(player);
    player = player_reopen("--lab --window 1280x720");
    assert_int_equal(heading_size(player), 29);
    player_chord(player, KEY(LCTRL), KEY(MINUS));
    assert_sees(player, "Text size 125%");
    player_chord(player, KEY(LCTRL), KEY(0));
    assert_int_equal(heading_size(player), 29);
    player_close(player);
}

TEST(the_flags_hold_for_one_run_and_a_small_window_takes_the_largest_size_that_fits)
{
    Player *player = player_open("--lab --light --text-size 175");
    assert_int_equal(background(player), LIGHT_THEME.background);
    player_chord(player, KEY(LCTRL), KEY(EQUALS));
    assert_sees(player, "200%, as far as this window has room");
    assert_int_equal(heading_size(player), 28);
    player_close(player);
    player = player_reopen("--lab");
    assert_int_equal(background(player), STANDARD_THEME.background);
    player_close(player);
}

TEST(the_solution_is_hidden_until_it_is_asked_for)
{
    static const char *const SCREENS[] = {"", "2", "3", "n", "l"};
    for (int32_t i = 0; i < COUNT_OF(SCREENS); i++) {
        Player *player = player_open("--lab --light --seed 7");
        player_type(player, SCREENS[i]);
        lab_settle(player);
        const Label length = label_number(player->app.lab->facts.shortest);
        assert_false(shows_path(player));
        assert_does_not_see(player, length.text);
        assert_sees(player, "F2");
        player_tap(player, KEY(F2));
        assert_true(shows_path(player));
        player_drop(player, scratch_write("next.txt", "S..\n..E\n"));
        assert_false(shows_path(player));
        player_close(player);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_labs_look_is_kept_and_leaves_the_game_alone),
        cmocka_unit_test(the_games_text_size_holds_until_the_labs_is_changed),
        cmocka_unit_test(the_flags_hold_for_one_run_and_a_small_window_takes_the_largest_size_that_fits),
        cmocka_unit_test(the_solution_is_hidden_until_it_is_asked_for),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
