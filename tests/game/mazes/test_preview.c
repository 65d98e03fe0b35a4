/* A doubtful maze file opens its preview, where choices settle it. */
#include <string.h>

#include "app/support/lab.h"
#include "app/support/layout.h"
#include "app/support/mouse.h"
#include "game/mazes/preview.h"
#include "game/screens.h"
#include "support/scratch.h"

/* W is wall, E floor, D the start and A the goal. */
#define LETTERS "DEEEEEE\nWWWWWWE\nAEEEEEE\n"
#define LETTERS_SHORTEST 15
#define TWO_MAZES "S.#\n#.#\n#.E\n\n....\nS##.\n#E..\n"

static Preview *preview_of(const Player *player)
{
    return player->app.shell.top->kind == &PREVIEW_SCREEN ? player->app.shell.top->state : NULL;
}

static void settle(Player *player)
{
    player_frame(player, 0);
}

static Player *drop(Player *player, const char *text)
{
    player_drop(player, scratch_write("doubt.txt", text));
    settle(player);
    assert_non_null(preview_of(player));
    return player;
}

static void tap(Player *player, bool by_pad, SDL_Scancode key, SDL_GameControllerButton button)
{
    by_pad ? tap_button(player, button) : player_tap(player, key);
}

static void choose(Player *player, bool by_pad, char character, Role role)
{
    const Preview *preview = preview_of(player);
    for (int32_t taps = 0;
         preview->row < NUMBER_ROWS ||
         preview->study.tallies[preview->row - NUMBER_ROWS].character != (uint32_t)character;
         taps++) {
        assert_true(taps < preview_row_count(preview));
        tap(player, by_pad, KEY(DOWN), SDL_CONTROLLER_BUTTON_DPAD_DOWN);
    }
    for (int32_t taps = 0; preview->column != role && taps < ROLE_COUNT; taps++) {
        tap(player, by_pad, KEY(RIGHT), SDL_CONTROLLER_BUTTON_DPAD_RIGHT);
    }
    tap(player, by_pad, KEY(SPACE), SDL_CONTROLLER_BUTTON_X);
    settle(player);
}

static void go_to_row(Player *player, int32_t row)
{
    for (int32_t taps = 0; preview_of(player)->row != row; taps++) {
        assert_true(taps < preview_row_count(preview_of(player)));
        player_tap(player, KEY(UP));
    }
}

static void settle_letters(Player *player, bool by_pad)
{
    choose(player, by_pad, 'W', ROLE_WALL);
    choose(player, by_pad, 'D', ROLE_START);
    choose(player, by_pad, 'A', ROLE_GOAL);
}

static void assert_file_holds(const char *name, const char *expected)
{
    char *text = SDL_LoadFile(scratch_path(name), NULL);
    assert_string_equal(text, expected);
    SDL_free(text);
}

TEST(keys_or_a_pad_settle_the_characters_and_play_without_the_file)
{
    for (int32_t by_pad = 0; by_pad < 2; by_pad++) {
        Player *player = drop(player_open("--seed 7"), LETTERS);
        scratch_write("doubt.txt", "");
        assert_does_not_see(player, "--");
        assert_sees(player, "×13");
        assert_laid_out(player, "Is this your maze?");
        settle_letters(player, by_pad);
        assert_sees(player, "--wall W --start D --goal A");
        assert_sees(player, "3x7");
        assert_gauge(player, "Goal", "(2, 0)");
        assert_gauge(player, "Shortest", "15");
        assert_laid_out(player, "leaves no doubt");
        tap(player, by_pad, KEY(RETURN), SDL_CONTROLLER_BUTTON_A);
        assert_ptr_equal(player->app.shell.top->kind, &PLAY_SCREEN);
        assert_int_equal(player_board(player)->par, LETTERS_SHORTEST - 1);
        player_close(player);
    }
}

static void click_in(Player *player, Rect rect, float across, int32_t row, int32_t row_height)
{
    click_at(player,
             (Point){(float)rect.x + across * (float)rect.width, (float)(rect.y + row * row_height + 2)},
             SDL_BUTTON_LEFT);
    settle(player);
}

TEST(the_mouse_picks_lines_and_characters)
{
    Player *player = drop(player_open("--seed 7"), TWO_MAZES);
    const PreviewPlaces *places = &preview_of(player)->places;
    go_to_row(player, ROW_LAST_LINE);
    for (int32_t i = 0; i < 7; i++) {
        player_tap(player, KEY(RIGHT));
    }
    click_in(player, places->text, 0.5F, 3, places->line_height);
    click_in(player, places->buttons, 0.9F, ROW_FIRST_LINE, places->row_height);
    assert_sees(player, "--lines 5-7");
    assert_gauge(player, "Shortest", "9");
    click_in(player, places->buttons, 0.1F, NUMBER_ROWS + 1, places->row_height);
    assert_sees(player, "--wall '#' --lines 5-7");
    click(player, "reset", 0.5F);
    assert_sees(player, "no flags");
    player_close(player);
}

TEST(the_pitch_and_the_indent_can_be_chosen)
{
    Player *player = drop(player_open("--seed 7"), "  S  \n  # #\n    E\n");
    assert_sees(player, "begin every row");
    go_to_row(player, ROW_PITCH);
    player_tap(player, KEY(SPACE));
    player_tap(player, KEY(UP));
    for (int32_t i = 0; i < 3; i++) {
        player_tap(player, KEY(RIGHT));
    }
    settle(player);
    assert_sees(player, "--indent 2 --pitch 1");
    assert_gauge(player, "Shortest", "5");
    assert_laid_out(player, "leaves no doubt");
    player_tap(player, KEY(LEFT));
    player_tap(player, KEY(LEFT));
    settle(player);
    assert_gauge(player, "Size", "3x5");
    player_tap(player, KEY(SPACE));
    settle(player);
    assert_sees(player, "begin every row");
    player_close(player);
}

TEST(escape_changes_nothing_and_a_refused_file_does_not_open)
{
    Player *player = player_open("--seed 7 --level 1");
    const Cell start = player_board(player)->start;
    drop(drop(player, TWO_MAZES), LETTERS);
    for (const char *letter = "WDAE"; *letter != '\0'; letter++) {
        choose(player, false, *letter, ROLE_WALL);
    }
    player_tap(player, KEY(RETURN));
    assert_sees(player, "There is no maze yet");
    player_tap(player, KEY(HOME));
    settle_letters(player, false);
    player_tap(player, KEY(ESCAPE));
    assert_null(preview_of(player));
    assert_int_equal(player->app.play.game.setup.mode, MODE_CAMPAIGN);
    assert_same_cell(player_board(player)->start, start);
    player_close(player);
}

TEST(a_clear_file_opens_at_once_and_a_hopeless_one_is_told)
{
    Player *player = player_open("--seed 7");
    player_drop(player, scratch_write("bars.txt", " _ _ _\n|_  | |\n|  _  |\n|_|_ _|\n"));
    assert_null(preview_of(player));
    assert_mentions(player->app.shell.notice.message.text, "bars.txt");
    player_drop(player, scratch_write("clear.txt", "#####\n#S.E#\n#####\n"));
    assert_ptr_equal(player->app.shell.top->kind, &PLAY_SCREEN);
    player_close(player);
}

TEST(the_lab_saves_the_maze_as_it_was_settled_after_asking)
{
    Player *player = drop(lab_visit(player_open("--seed 7"), NULL), LETTERS);
    settle_letters(player, false);
    assert_laid_out(player, "open");
    player_tap(player, KEY(RETURN));
    player_type(player, "3dd s ");
    player_chord(player, KEY(LCTRL), KEY(S));
    assert_file_holds("doubt.txt", LETTERS);
    player_type(player, "r");
    assert_file_holds("doubt.txt", "S.#....\n##.###.\nE......\n");
    player_close(player);
}

TEST(a_named_file_stays_refused_until_its_preview_opens_it)
{
    Player *player = player_reopen(message_of("--lab %s", scratch_write("doubt.txt", LETTERS)).text);
    settle(player);
    settle_letters(player, false);
    assert_mentions(player->app.refusal.message, "doubt.txt");
    player_tap(player, KEY(RETURN));
    assert_string_equal(player->app.refusal.message, "");
    assert_int_equal(lab_maze(player)->grid.columns, 7);
    player_close(player);
}

TEST(a_large_file_is_settled_too)
{
    enum { SIDE = 900, LINE = SIDE + 1 };
    static char text[SIDE * LINE + 1];
    for (int32_t i = 0; i < SIDE * LINE; i++) {
        text[i] = (char)(i % LINE == SIDE ? '\n' : i % LINE % 2 == 1 && i / LINE % 2 == 1 ? 'W' : 'E');
    }
    text[0] = 'D';
    text[SIDE - 1] = 'A';
    Player *player = drop(player_open("--seed 7"), text);
    choose(player, false, 'A', ROLE_GOAL);
    choose(player, false, 'D', ROLE_START);
    choose(player, false, 'W', ROLE_WALL);
    assert_gauge(player, "Shortest", "900");
    assert_laid_out(player, "900x900");
    player_tap(player, KEY(HOME));
    player_tap(player, KEY(ESCAPE));
    assert_null(preview_of(player));
    player_close(player);
}

TEST(the_cursor_begins_on_the_choice_that_is_in_doubt)
{
    Player *player = drop(player_open("--seed 7"), "  S  \n  # #\n    E\n");
    assert_int_equal(preview_of(player)->row, ROW_INDENT);
    const Preview *preview = preview_of(drop(player, "#######\n#S.q.E#\n#..q..#\n#.....#\n#######\n"));
    assert_true(preview->row >= NUMBER_ROWS);
    assert_int_equal(preview->study.tallies[preview->row - NUMBER_ROWS].character, 'q');
    assert_does_not_see(player, "--");
    player_close(player);
}

TEST(a_picture_opens_at_once)
{
    Player *player = player_open("--seed 7");
    player_drop(player, SOURCE_DIR "/tests/fuzz/seeds/picture/clear-palette");
    assert_ptr_equal(player->app.shell.top->kind, &PLAY_SCREEN);
    assert_int_equal(player_board(player)->par, 8);
    player_close(player);
}

TEST(the_flags_are_quoted_for_a_shell)
{
    MazeChoices choices = {0};
    maze_choices_assign(&choices, '\'', ROLE_WALL);
    maze_choices_assign(&choices, '*', ROLE_WALL);
    maze_choices_assign(&choices, U'█', ROLE_WALL);
    maze_choices_assign(&choices, '*', ROLE_GOAL);
    assert_string_equal(maze_choices_flags(&choices).text, "--wall ''\\''█' --goal '*'");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(keys_or_a_pad_settle_the_characters_and_play_without_the_file),
        cmocka_unit_test(the_mouse_picks_lines_and_characters),
        cmocka_unit_test(the_pitch_and_the_indent_can_be_chosen),
        cmocka_unit_test(escape_changes_nothing_and_a_refused_file_does_not_open),
        cmocka_unit_test(a_clear_file_opens_at_once_and_a_hopeless_one_is_told),
        cmocka_unit_test(the_lab_saves_the_maze_as_it_was_settled_after_asking),
        cmocka_unit_test(a_named_file_stays_refused_until_its_preview_opens_it),
        cmocka_unit_test(a_large_file_is_settled_too),
        cmocka_unit_test(the_cursor_begins_on_the_choice_that_is_in_doubt),
        cmocka_unit_test(a_picture_opens_at_once),
        cmocka_unit_test(the_flags_are_quoted_for_a_shell),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
