/* Settings, rebinding and help, through the real screens and the real file. */
#include <stdio.h>

#include "app/screens/screens.h"
#include "app/support/player.h"
#include "base/random.h"
#include "game/viewer.h"
#include "support/scratch.h"

#define FILE_NAME "settings.txt"

static Player *open_with(const char *text, const char *flags)
{
    scratch_clear();
    scratch_write(FILE_NAME, text);
    return player_reopen(flags);
}

static void go_to_row(Player *player, int32_t row)
{
    for (int32_t i = player_screen(player)->menu.selected; i != row; i += i < row ? 1 : -1) {
        player_tap(player, i < row ? SDL_SCANCODE_DOWN : SDL_SCANCODE_UP);
    }
}

static bool is_full_screen(const Player *player)
{
    return (SDL_GetWindowFlags(player->window.window) & SDL_WINDOW_FULLSCREEN) != 0;
}

TEST(every_setting_takes_effect_and_survives_a_restart)
{
    static const int32_t RAISED[GAME_SETTING_COUNT] = {70, 70, 1, 115, 1, 1, 125, 1};
    Player *player = player_open("");
    player_type(player, "o");
    for (int32_t setting = 0; setting < GAME_SETTING_COUNT; setting++) {
        go_to_row(player, setting);
        player_tap(player, SDL_SCANCODE_RIGHT);
    }
    for (int32_t sitting = 0; sitting < 2; sitting++) {
        assert_memory_equal(player->app.settings.values, RAISED, sizeof RAISED);
        assert_true(is_full_screen(player) && player->app.shell.look.calm);
        assert_ptr_equal(player->app.shell.look.theme, &CONTRAST_THEME);
        player_close(player);
        player = player_reopen("--seed 38 --level 4");
    }
    player_win_level(player);
    player_type(player, "tr");
    assert_sees(player, "turns");
    player_close(player);
}

TEST(speed_sets_the_clock_and_reaches_the_records)
{
    Player *player = open_with("speed = 50\n", "--seed 38 --level 4");
    player_tap(player, SDL_SCANCODE_SPACE);
    player_wait(player, 1000);
    assert_int_in_range(player_state(player)->tick, TICKS_PER_SECOND / 2 - 1, TICKS_PER_SECOND / 2 + 1);
    player_tap(player, SDL_SCANCODE_ESCAPE);
    player_type(player, "tr");
    assert_sees(player, "speed 50%");
    player_close(player);
}

TEST(f11_and_alt_with_either_enter_switch_full_screen_and_choose_nothing)
{
    static const SDL_Scancode ENTERS[] = {SDL_SCANCODE_RETURN, SDL_SCANCODE_KP_ENTER};
    Player *player = player_open("");
    for (int32_t i = 0; i < COUNT_OF(ENTERS); i++) {
        player_tap(player, SDL_SCANCODE_F11);
        assert_true(is_full_screen(player));
        player->modifiers = KMOD_LALT;
        player_tap(player, ENTERS[i]);
        player->modifiers = 0;
        assert_false(is_full_screen(player));
        assert_ptr_equal(player_screen(player)->kind, &TITLE_SCREEN);
    }
    player_close(player);
}

TEST(restoring_the_defaults_ends_turn_based_play_in_a_continued_game)
{
    Player *player = player_open("--seed 38 --level 4 --turn-based");
    player_turn(player, action_wait());
    player_close(player);
    player = player_reopen("");
    player_type(player, "c");
    player_tap(player, SDL_SCANCODE_ESCAPE);
    player_type(player, "o");
    assert_true(app_is_turn_based(&player->app));
    go_to_row(player, GAME_SETTING_COUNT + 2);
    player_type(player, "\n");
    assert_false(app_is_turn_based(&player->app));
    player_close(player);
}

TEST(a_bad_line_is_reported_and_it_and_the_comments_survive_a_change)
{
    Player *player = open_with("\xEF\xBB\xBF# mine\r\ncolour = red\r\nVolume=20%\r\nspeed = 9\r\n", "");
    assert_sees(player, "line 2");
    player_type(player, "o\n");
    assert_mentions(scratch_read(FILE_NAME), "\xEF\xBB\xBF# mine\ncolour = red\nvolume = 30\nspeed = 9\n");
    player_close(player);
}

TEST(a_comment_may_follow_a_value_and_outlives_it)
{
    Player *player = open_with("volume = 20  # at night\n", "");
    player_type(player, "o\n");
    assert_mentions(scratch_read(FILE_NAME), "# volume = 20  # at night\nvolume = 30\n");
    player_close(player);
}

TEST(utf16_is_read_in_either_byte_order_and_written_back_as_utf8)
{
    for (int32_t big = 0; big < 2; big++) {
        scratch_clear();
        FILE *file = fopen(scratch_path(FILE_NAME), "wb");
        assert_non_null(file);
        fputs(big ? "\xFE\xFF" : "\xFF\xFE", file);
        for (const char *next = "# caf\xE9\r\nvolume = 20\r\n"; *next != '\0'; next++) {
            fputc(big ? 0 : *next, file);
            fputc(big ? *next : 0, file);
        }
        fclose(file);
        Player *player = player_reopen("");
        player_type(player, "o\n");
        assert_mentions(scratch_read(FILE_NAME), "# café\nvolume = 30\n");
        player_close(player);
    }
}

TEST(edits_made_to_the_file_meanwhile_outlive_a_change_in_the_game)
{
    Player *player = open_with("volume = 20\nspeed = 50\n", "");
    scratch_write(FILE_NAME, "volume = 90\nspeed = 75\nhigh-contrast = on\nkey-wait = J\n");
    player_type(player, "o\n");
    assert_mentions(scratch_read(FILE_NAME), "volume = 30\nspeed = 75\nhigh-contrast = on\nkey-wait = J\n");
    assert_ptr_equal(player->app.shell.look.theme, &CONTRAST_THEME);
    scratch_write(FILE_NAME, "volume = 30\nspeed = 125\n");
    player_type(player, "\n");
    assert_mentions(scratch_read(FILE_NAME), "volume = 40\nspeed = 125\n");
    player_close(player);
}

static int32_t parse(Settings *settings, const char *text, Failure *failure)
{
    return settings_parse(settings, text, strlen(text), &KEYBOARD, failure);
}

TEST(swapped_keys_are_taken_and_a_clash_loses_the_later_line)
{
    Settings settings;
    Failure failure;
    assert_int_equal(parse(&settings, "key-left = Right\nkey-right = Left", &failure), 0);
    assert_int_equal(bindings_command(&settings.bindings, SDL_SCANCODE_RIGHT), COMMAND_LEFT);
    assert_int_equal(parse(&settings, "key-wait = J\nkey-up = J", &failure), 1);
    assert_mentions(failure.message, "line 2: key-up");
    assert_int_equal(bindings_command(&settings.bindings, SDL_SCANCODE_J), COMMAND_WAIT);
    assert_int_equal(bindings_command(&settings.bindings, SDL_SCANCODE_W), COMMAND_UP);
}

TEST(keys_changed_on_both_sides_are_merged_unless_they_clash)
{
    const Settings base = settings_defaults(&KEYBOARD);
    Settings ours;
    Settings theirs;
    Failure failure;
    parse(&theirs, "key-retry = K", &failure);
    parse(&ours, "key-wait = J", &failure);
    settings_merge(&ours, &base, &theirs);
    assert_int_equal(bindings_command(&ours.bindings, SDL_SCANCODE_J), COMMAND_WAIT);
    assert_int_equal(bindings_command(&ours.bindings, SDL_SCANCODE_K), COMMAND_RETRY);
    parse(&ours, "key-wait = K", &failure);
    settings_merge(&ours, &base, &theirs);
    assert_int_equal(bindings_command(&ours.bindings, SDL_SCANCODE_K), COMMAND_WAIT);
    assert_int_equal(bindings_command(&ours.bindings, SDL_SCANCODE_R), COMMAND_RETRY);
}

/* Few names and values, so that lines often repeat, clash and swap. */
static void make_up_file(Random *random, char *text, size_t capacity)
{
    static const char *const NAMES[] = {"volume = ",
                                        "TURN-BASED=",
                                        "key-left = ",
                                        "key-right = ",
                                        "key-wait = ",
                                        "key-hint = ",
                                        "# ",
                                        "",
                                        "\xEF\xBB\xBF\xEF\xBB\xBFvolume = "};
    static const char *const VALUES[] = {
        "10",         "on", "1",  "",      "Left",          "Right", "A or D",   "J",
        "J or Space", "F2", "F3", "J # x", "Keypad # or J", "=",     "Left or A"};
    static const char *const ENDINGS[] = {"\n", "\n", "\n", "\r\n", "\r", ""};
    text[0] = '\0';
    for (int32_t lines = random_below(random, 12); lines > 0; lines--) {
        SDL_strlcat(text, NAMES[random_below(random, COUNT_OF(NAMES))], capacity);
        SDL_strlcat(text, VALUES[random_below(random, COUNT_OF(VALUES))], capacity);
        SDL_strlcat(text, ENDINGS[random_below(random, COUNT_OF(ENDINGS))], capacity);
    }
}

TEST(what_is_written_is_read_back_whatever_the_earlier_text)
{
    Random random = {1};
    for (int32_t round = 0; round < 1500; round++) {
        char earlier[512];
        Settings wanted;
        Settings read;
        Failure failure;
        make_up_file(&random, earlier, sizeof earlier);
        parse(&wanted, earlier, &failure);
        make_up_file(&random, earlier, sizeof earlier);
        FILE *file = fopen(scratch_path(FILE_NAME), "wb");
        assert_non_null(file);
        settings_write(file, &wanted, earlier, strlen(earlier), &KEYBOARD);
        fclose(file);
        parse(&read, scratch_read(FILE_NAME), &failure);
        if (memcmp(&read, &wanted, sizeof read) != 0) {
            fail_msg("over\n%s\nit wrote\n%s", earlier, scratch_read(FILE_NAME));
        }
    }
}

TEST(rebinding_refuses_clashes_and_a_prompts_letters_and_can_be_undone)
{
    Player *player = player_open("");
    player_type(player, "o");
    go_to_row(player, GAME_SETTING_COUNT);
    player_type(player, "\n");
    go_to_row(player, COMMAND_HINT);
    player_type(player, "\nh");
    assert_sees(player, "prompts need that key");
    player_tap(player, SDL_SCANCODE_F1);
    assert_sees(player, "already used for 'Help'");
    player_tap(player, SDL_SCANCODE_F5);
    assert_mentions(scratch_read(FILE_NAME), "key-hint = F5\n");
    go_to_row(player, COMMAND_COUNT);
    player_type(player, "\n");
    assert_mentions(scratch_read(FILE_NAME), "key-hint = F2\n");
    player_close(player);
}

TEST(delete_drops_a_second_key_even_when_it_is_bound)
{
    Player *player = open_with("key-wait = Delete", "");
    player_type(player, "o");
    go_to_row(player, GAME_SETTING_COUNT);
    player_type(player, "\n");
    player_tap(player, SDL_SCANCODE_DELETE);
    assert_mentions(scratch_read(FILE_NAME), "key-left = Left\n");
    player_close(player);
}

TEST(the_line_of_keys_follows_the_bindings_and_a_prompt_keeps_its_letters)
{
    Player *player = open_with("key-left = C\nkey-hint = F5\nkey-previous = P\n", "--seed 38");
    player_type(player, "nt");
    assert_sees(player, "PgDn");
    assert_does_not_see(player, "P PgDn");
    player_type(player, "\n2ac");
    assert_string_equal(player_screen(player)->prompt.text, "AC");
    assert_sees(player, "← ↑ ↓ →");
    player_tap(player, SDL_SCANCODE_F1);
    assert_sees(player, "C →");
    player_close(player);
    player = player_reopen("--level 1");
    assert_sees(player, "C ↑ ↓ →");
    assert_sees(player, "F5");
    player_close(player);
}

TEST(help_opens_over_every_screen_and_leaves_it_as_it_was)
{
    static const char *const ROUTES[] = {
        "", "n", "nt", "n1", "n2", "n3", "n3\n", "n4", "d", "d1", "d1\n", "d1GGGGGGGGG\n", "r", "o"};
    for (int32_t i = 0; i < COUNT_OF(ROUTES); i++) {
        Player *player = player_open("--seed 38");
        player_type(player, ROUTES[i]);
        const ScreenKind *screen = player_screen(player)->kind;
        player_tap(player, SDL_SCANCODE_F1);
        assert_sees(player, "other pages");
        player_tap(player, SDL_SCANCODE_ESCAPE);
        assert_does_not_see(player, "other pages");
        assert_ptr_equal(player_screen(player)->kind, screen);
        player_close(player);
    }
}

static void read_the_help(Player *player)
{
    player_tap(player, SDL_SCANCODE_F1);
    player_frame(player, 5000);
    player_tap(player, SDL_SCANCODE_F1);
}

TEST(help_stops_time_in_a_level_and_in_a_replay)
{
    Player *player = player_open("--seed 38 --level 4");
    player_turn(player, action_wait());
    player_turn(player, action_wait());
    const int32_t tick = player_state(player)->tick;
    read_the_help(player);
    assert_int_equal(player_state(player)->tick, tick);
    player_tap(player, SDL_SCANCODE_ESCAPE);
    player_type(player, "tr ");
    const Viewer *viewer = player_screen(player)->state;
    read_the_help(player);
    assert_int_equal(viewer->playback.history.clock, 0);
    player_close(player);
}

TEST(a_game_that_fills_its_record_in_the_middle_of_a_turn_stops_and_says_so)
{
    Player *player = player_open("--seed 38 --level 4 --turn-based");
    Try *try = &player->app.play.game.tries[0];
    try->ticks_before = GAME_MAX_TICKS - 3;
    player_turn(player, action_wait());
    assert_sees(player, "as long as a replay can be");
    player_tap(player, SDL_SCANCODE_F2);
    assert_int_equal(player_state(player)->tick, 3);
    player_close(player);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_setting_takes_effect_and_survives_a_restart),
        cmocka_unit_test(speed_sets_the_clock_and_reaches_the_records),
        cmocka_unit_test(f11_and_alt_with_either_enter_switch_full_screen_and_choose_nothing),
        cmocka_unit_test(restoring_the_defaults_ends_turn_based_play_in_a_continued_game),
        cmocka_unit_test(a_bad_line_is_reported_and_it_and_the_comments_survive_a_change),
        cmocka_unit_test(a_comment_may_follow_a_value_and_outlives_it),
        cmocka_unit_test(utf16_is_read_in_either_byte_order_and_written_back_as_utf8),
        cmocka_unit_test(edits_made_to_the_file_meanwhile_outlive_a_change_in_the_game),
        cmocka_unit_test(swapped_keys_are_taken_and_a_clash_loses_the_later_line),
        cmocka_unit_test(keys_changed_on_both_sides_are_merged_unless_they_clash),
        cmocka_unit_test(what_is_written_is_read_back_whatever_the_earlier_text),
        cmocka_unit_test(rebinding_refuses_clashes_and_a_prompts_letters_and_can_be_undone),
        cmocka_unit_test(delete_drops_a_second_key_even_when_it_is_bound),
        cmocka_unit_test(the_line_of_keys_follows_the_bindings_and_a_prompt_keeps_its_letters),
        cmocka_unit_test(help_opens_over_every_screen_and_leaves_it_as_it_was),
        cmocka_unit_test(help_stops_time_in_a_level_and_in_a_replay),
        cmocka_unit_test(a_game_that_fills_its_record_in_the_middle_of_a_turn_stops_and_says_so),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
