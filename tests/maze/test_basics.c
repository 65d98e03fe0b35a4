#include "maze/failure.h"
#include "maze/random.h"
#include "maze/utf8.h"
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
        assert_in_range(counts[i], 9600, 10400);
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

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_generator_is_splitmix64),
        cmocka_unit_test(draws_are_even),
        cmocka_unit_test(every_character_survives_utf8_but_the_surrogates),
        cmocka_unit_test(a_failure_is_one_printable_line),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
