#include "base/failure.h"
#include "base/random.h"
#include "base/text.h"
#include "support/testing.h"

TEST(the_generator_is_splitmix64)
{
    Random random = {0};
    assert_int_equal(random_next(&random), 0xE220A8397B1DCDAFU);
    assert_int_equal(random_next(&random), 0x6E789E6AA1B965F4U);
}

TEST(draws_are_even)
{
    Random random = {3};
    int32_t counts[6] = {0};
    for (int32_t i = 0; i < 60000; i++) {
        counts[random_between(&random, 1, 6) - 1]++;
    }
    for (int32_t i = 0; i < COUNT_OF(counts); i++) {
        assert_int_in_range(counts[i], 9600, 10400);
    }
}

TEST(every_character_survives_utf8_but_the_surrogates)
{
    for (uint32_t character = 1; character <= 0x10FFFF; character++) {
        char bytes[UTF8_MAX_BYTES + 1] = {0};
        const char *text = bytes;
        utf8_encode(character, bytes);
        assert_int_equal(utf8_next(&text), character >> 11 == 0xD800 >> 11 ? UTF8_INVALID : character);
    }
}

TEST(a_failure_is_one_printable_line)
{
    Failure failure;
    failure_set(&failure, "%s", "a\n\033[2J\xC0\xAF\xC3\xA9");
    assert_string_equal(failure.message, "a??[2J??\xC3\xA9");
}

TEST(text_is_measured_skipped_and_cut_in_whole_characters)
{
    const char *text = "a\xC3\xA9\xE2\x96\x88z";
    assert_int_equal(utf8_length(text), 4);
    assert_string_equal(utf8_skip(text, 3), "z");
    assert_string_equal(utf8_skip(text, 5), "");
    char copy[6];
    utf8_copy_printable(copy, sizeof copy, text);
    assert_string_equal(copy, "a\xC3\xA9");
}

TEST(only_a_whole_byte_order_mark_counts)
{
    assert_int_equal(utf8_mark_size("\xEF\xBB\xBF", 3), 3);
    assert_int_equal(utf8_mark_size("\xEF\xBB\xBF", 2), 0);
    assert_int_equal(utf8_mark_size("\xEF\xBB!", 3), 0);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_generator_is_splitmix64),
        cmocka_unit_test(draws_are_even),
        cmocka_unit_test(every_character_survives_utf8_but_the_surrogates),
        cmocka_unit_test(a_failure_is_one_printable_line),
        cmocka_unit_test(text_is_measured_skipped_and_cut_in_whole_characters),
        cmocka_unit_test(only_a_whole_byte_order_mark_counts),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
