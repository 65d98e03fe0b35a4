/* The prompt, as the seed, the wall probability and level 2 use it. */
#include "app/support/player.h"

static Player *open_seed_prompt(void)
{
    Player *player = player_open("--seed 1");
    player_type(player, "\nt");
    assert_sees(player, "Enter a seed");
    return player;
}

static void assert_typed(const Player *player, const char *text)
{
    assert_string_equal(player_screen(player)->prompt.text, text);
    assert_sees(player, text);
}

TEST(typing_and_deleting_happen_at_the_caret)
{
    Player *player = open_seed_prompt();
    player_type(player, "1245");
    player_tap(player, SDL_SCANCODE_LEFT);
    player_tap(player, SDL_SCANCODE_LEFT);
    player_type(player, "3");
    assert_typed(player, "12345");
    player_tap(player, SDL_SCANCODE_RIGHT);
    player_tap(player, SDL_SCANCODE_BACKSPACE);
    assert_typed(player, "1235");
    player_tap(player, SDL_SCANCODE_HOME);
    player_tap(player, SDL_SCANCODE_BACKSPACE);
    player_tap(player, SDL_SCANCODE_DELETE);
    assert_typed(player, "235");
    player_tap(player, SDL_SCANCODE_END);
    player_tap(player, SDL_SCANCODE_DELETE);
    player_type(player, "9\n");
    assert_sees(player, "seed 2359");
    player_close(player);
}

TEST(the_caret_steps_over_whole_characters)
{
    Player *player = open_seed_prompt();
    player_type(player, "1é€2");
    player_tap(player, SDL_SCANCODE_LEFT);
    player_tap(player, SDL_SCANCODE_LEFT);
    player_tap(player, SDL_SCANCODE_BACKSPACE);
    assert_typed(player, "1€2");
    player_tap(player, SDL_SCANCODE_DELETE);
    assert_typed(player, "12");
    player_close(player);
}

TEST(a_paste_loses_its_line_break_and_one_too_long_is_refused_whole)
{
    Player *player = open_seed_prompt();
    player_type(player, "19");
    player_tap(player, SDL_SCANCODE_LEFT);
    player_paste(player, "234\r\n");
    assert_typed(player, "12349");
    char flood[PROMPT_CAPACITY] = "";
    memset(flood, '7', sizeof flood - 1);
    player_paste(player, flood);
    assert_sees(player, "too long");
    assert_typed(player, "12349");
    player_close(player);
}

TEST(a_pasted_megabyte_is_refused_by_every_kind_of_prompt)
{
    enum { MEGABYTE = 1 << 20 };
    static const struct {
        const char *flags;
        const char *keys;
    } PROMPTS[] = {{"--level 2", ""}, {"--level 3", ""}, {"", "d1"}, {"", "lo"}, {"", "l2"}};
    char *flood = calloc(MEGABYTE + 1, 1);
    assert_non_null(flood);
    memset(flood, 'G', MEGABYTE);
    for (int32_t i = 0; i < COUNT_OF(PROMPTS); i++) {
        Player *player = player_open(PROMPTS[i].flags);
        player_type(player, PROMPTS[i].keys);
        const Prompt before = player_screen(player)->prompt;
        player_paste(player, flood);
        assert_sees(player, "too long");
        assert_string_equal(player_screen(player)->prompt.text, before.text);
        player_close(player);
    }
    free(flood);
}

TEST(an_error_keeps_the_text_and_goes_when_it_is_edited)
{
    Player *player = player_open("--seed 7 --level 3");
    player_type(player, "1.5\n");
    assert_true(player_screen(player)->prompt.refused);
    assert_sees(player, player_screen(player)->prompt.error.message);
    assert_typed(player, "1.5");
    player_tap(player, SDL_SCANCODE_HOME);
    player_tap(player, SDL_SCANCODE_DELETE);
    assert_sees(player, "Enter alone gives .45");
    player_type(player, "\n");
    assert_int_equal(player_board(player)->wall_permille, 500);
    player_close(player);
}

TEST(level_2_previews_each_letter_and_counts_only_real_fills)
{
    Player *player = player_open("--seed 7 --level 2");
    player_type(player, "a");
    assert_sees(player, "row A: now the column");
    player_type(player, "a");
    assert_sees(player, "row A, column A: fills 3 cells");
    player_type(player, "a");
    assert_same_cell(player->app.play.scene.aim, (Cell){0, 26});
    player_tap(player, SDL_SCANCODE_BACKSPACE);
    player_type(player, "\nab\n");
    assert_sees(player, "AB is already painted");
    assert_typed(player, "AB");
    player_chord(player, SDL_SCANCODE_LCTRL, SDL_SCANCODE_A);
    player_type(player, "za\n");
    assert_sees(player, "No row Z");
    assert_sees(player, "MOVES: 1.");
    player_close(player);
}

TEST(the_arrows_aim_in_level_2_and_stop_at_the_edge)
{
    Player *player = player_open("--seed 7 --level 2");
    player_tap(player, SDL_SCANCODE_UP);
    assert_typed(player, "HB"); /* the player stands on IB */
    player_chord(player, SDL_SCANCODE_LSHIFT, SDL_SCANCODE_RIGHT);
    assert_typed(player, "HG");
    player_type(player, "ab");
    player_tap(player, SDL_SCANCODE_UP);
    player_tap(player, SDL_SCANCODE_LEFT);
    player_tap(player, SDL_SCANCODE_LEFT);
    assert_typed(player, "AA");
    player_type(player, "\n");
    assert_sees(player, "MOVES: 1.");
    player_close(player);
}

TEST(backspace_clears_an_offered_number_but_only_shortens_an_offered_path)
{
    for (int32_t is_number = 0; is_number < 2; is_number++) {
        Prompt prompt;
        prompt_open(&prompt, is_number ? PROMPT_NUMBER : PROMPT_ANY);
        prompt_offer(&prompt, "20");
        prompt_edit(&prompt, &(Input){.kind = INPUT_PRESS, .key = SDL_SCANCODE_BACKSPACE}, 0);
        assert_string_equal(prompt.text, is_number ? "" : "2");
    }
}

TEST(the_x_of_a_size_can_be_typed_on_a_russian_keyboard)
{
    Prompt prompt;
    prompt_open(&prompt, PROMPT_NUMBER);
    prompt_edit(&prompt, &(Input){.kind = INPUT_PRESS, .key = SDL_SCANCODE_X, .symbol = 0x447, .text = "ч"},
                0);
    assert_string_equal(prompt.text, "x");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(typing_and_deleting_happen_at_the_caret),
        cmocka_unit_test(the_caret_steps_over_whole_characters),
        cmocka_unit_test(a_paste_loses_its_line_break_and_one_too_long_is_refused_whole),
        cmocka_unit_test(a_pasted_megabyte_is_refused_by_every_kind_of_prompt),
        cmocka_unit_test(an_error_keeps_the_text_and_goes_when_it_is_edited),
        cmocka_unit_test(level_2_previews_each_letter_and_counts_only_real_fills),
        cmocka_unit_test(the_arrows_aim_in_level_2_and_stop_at_the_edge),
        cmocka_unit_test(backspace_clears_an_offered_number_but_only_shortens_an_offered_path),
        cmocka_unit_test(the_x_of_a_size_can_be_typed_on_a_russian_keyboard),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
