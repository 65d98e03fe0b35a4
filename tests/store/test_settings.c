/* The settings file, on a made-up keyboard: F1 to F19 are the commands' usual keys, in their order. */
#include "store/settings.h"
#include "support/scratch.h"
#include "support/testing.h"

enum { KEY_A = COMMAND_COUNT + 1, KEY_B, KEY_HASH, KEY_TAB, KEY_COUNT };

static const char *const NAMES[KEY_COUNT] = {"",    "F1",  "F2",  "F3",  "F4",  "F5",  "F6",       "F7",
                                             "F8",  "F9",  "F10", "F11", "F12", "F13", "F14",      "F15",
                                             "F16", "F17", "F18", "F19", "A",   "B",   "Keypad #", "Tab"};

static const Bindings USUAL = {{{1},
                                {2},
                                {3},
                                {4},
                                {5},
                                {6},
                                {7},
                                {8},
                                {9},
                                {10},
                                {11},
                                {12},
                                {13},
                                {14},
                                {15},
                                {16},
                                {17},
                                {18},
                                {19}}};

static int32_t key_named(const char *name)
{
    for (int32_t key = 1; key < KEY_COUNT; key++) {
        if (strcmp(name, NAMES[key]) == 0) {
            return key;
        }
    }
    return NO_KEY;
}

static const char *name_of(int32_t key)
{
    return NAMES[key];
}

static bool types(int32_t key)
{
    return key == KEY_A || key == KEY_B;
}

static const KeyCatalogue KEYBOARD = {&USUAL, key_named, name_of, types};

static Settings parse(const char *text, int32_t bad_lines, const char *cause)
{
    Settings settings;
    Failure failure = {""};
    assert_int_equal(settings_parse(&settings, text, strlen(text), &KEYBOARD, &failure), bad_lines);
    assert_mentions(failure.message, cause);
    return settings;
}

static const char *written(const Settings *settings, const char *earlier)
{
    FILE *file = fopen(scratch_path("settings"), "wb");
    assert_non_null(file);
    settings_write(file, settings, earlier, strlen(earlier), &KEYBOARD);
    fclose(file);
    return scratch_read("settings");
}

static void assert_keys(const Bindings *bindings, Command command, int32_t first, int32_t second)
{
    assert_int_equal(bindings->keys[command][0], first);
    assert_int_equal(bindings->keys[command][1], second);
}

TEST(values_are_read_as_people_type_them)
{
    const Settings settings = parse("\xEF\xBB\xBF  VOLUME=30 %\r\n\n# speed = 50\rturn-based = Yes  # for "
                                    "now\nfull-screen = 1\nfull-screen = false\nkey-up = Keypad # or A",
                                    0, "");
    assert_int_equal(settings.values[SETTING_VOLUME], 30);
    assert_int_equal(settings.values[SETTING_SPEED], 100);
    assert_int_equal(settings.values[SETTING_TURN_BASED], 1);
    assert_int_equal(settings.values[SETTING_FULL_SCREEN], 0);
    assert_keys(&settings.bindings, COMMAND_UP, KEY_HASH, KEY_A);
}

TEST(a_bad_line_is_named_and_changes_nothing)
{
    static const char *const CASES[][2] = {
        {"volume = 101", "line 1: volume must be a whole number from 0 to 100"},
        {"\r\n\r\nspeed = 49", "line 3: speed must be a whole number from 50 to 150"},
        {"turn-based = maybe", "on or off, not 'maybe'"},
        {"colour = red", "no setting named 'colour'"},
        {"key-up = A or Moon", "no key named 'Moon'"},
        {"key-hint = A", "prompts need that key"},
        {"key-up = F1", "key-up has a key that key-left uses too"}};
    const Settings usual = settings_defaults(&KEYBOARD);
    for (int32_t i = 0; i < COUNT_OF(CASES); i++) {
        const Settings settings = parse(CASES[i][0], 1, CASES[i][1]);
        assert_memory_equal(&settings, &usual, sizeof usual);
    }
}

TEST(good_lines_count_among_bad_ones_and_the_first_bad_one_is_told)
{
    assert_int_equal(parse("a\nvolume = 10\nb\n", 2, "line 1:").values[SETTING_VOLUME], 10);
}

TEST(commands_may_swap_keys_but_of_two_that_share_one_the_later_gives_way)
{
    Settings settings = parse("key-left = F2\nkey-up = F1\n", 0, "");
    assert_keys(&settings.bindings, COMMAND_LEFT, 2, NO_KEY);
    assert_keys(&settings.bindings, COMMAND_UP, 1, NO_KEY);
    settings = parse("key-down = A\nkey-left = B or A\n", 1, "line 2:");
    assert_keys(&settings.bindings, COMMAND_DOWN, KEY_A, NO_KEY);
    assert_keys(&settings.bindings, COMMAND_LEFT, 1, NO_KEY);
}

TEST(a_key_serves_one_command_which_always_keeps_a_first_key)
{
    Bindings bindings = USUAL;
    Failure failure;
    assert_false(bindings_assign(&bindings, COMMAND_LEFT, 0, 2, &KEYBOARD, &failure));
    assert_mentions(failure.message, "already used for 'Up'");
    assert_true(bindings_assign(&bindings, COMMAND_LEFT, 1, 1, &KEYBOARD, &failure));
    assert_keys(&bindings, COMMAND_LEFT, 1, NO_KEY);
    assert_true(bindings_assign(&bindings, COMMAND_LEFT, 1, KEY_TAB, &KEYBOARD, &failure));
    assert_true(bindings_assign(&bindings, COMMAND_LEFT, 0, KEY_TAB, &KEYBOARD, &failure));
    assert_keys(&bindings, COMMAND_LEFT, KEY_TAB, 1);
    assert_int_equal(bindings_command(&bindings, NO_KEY), COMMAND_NONE);
}

TEST(what_is_written_reads_back)
{
    Settings settings = parse("key-left = A or B\nkey-hint = Tab", 0, "");
    for (Setting setting = 0; setting < SETTING_COUNT; setting++) {
        settings.values[setting] = setting_info(setting)->high;
    }
    const Settings copy = parse(written(&settings, ""), 0, "");
    assert_memory_equal(&copy, &settings, sizeof copy);
}

TEST(writing_keeps_what_a_person_wrote_and_comments_out_what_no_longer_holds)
{
    static const char EARLIER[] = "# mine\ncolour = red\nvolume = 10\nspeed = fast\nturn-based = on # "
                                  "calm\ntext-size = 115\ntext-size=130\n";
    static const char EXPECTED[] =
        "# mine\ncolour = red\nvolume = 20\n# speed = fast\nspeed = 50\n# turn-based = on # calm\nturn-based "
        "= off\n# text-size = 115\ntext-size=130\nmusic = 60\n";
    Settings settings = parse(EARLIER, 2, "line 2:");
    settings.values[SETTING_VOLUME] = 20;
    settings.values[SETTING_SPEED] = 50;
    settings.values[SETTING_TURN_BASED] = 0;
    assert_memory_equal(written(&settings, EARLIER), EXPECTED, strlen(EXPECTED));
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(values_are_read_as_people_type_them),
        cmocka_unit_test(a_bad_line_is_named_and_changes_nothing),
        cmocka_unit_test(good_lines_count_among_bad_ones_and_the_first_bad_one_is_told),
        cmocka_unit_test(commands_may_swap_keys_but_of_two_that_share_one_the_later_gives_way),
        cmocka_unit_test(a_key_serves_one_command_which_always_keeps_a_first_key),
        cmocka_unit_test(what_is_written_reads_back),
        cmocka_unit_test(writing_keeps_what_a_person_wrote_and_comments_out_what_no_longer_holds),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
