#include "formats/encoding.h"
#include "support/testing.h"

static bool converts(const char *bytes, size_t size, size_t capacity, const char *expected)
{
    char out[32] = "";
    const bool converted = utf16_to_utf8(encoding_by_mark(bytes, size), bytes, &size, out, capacity);
    return converted && size == strlen(expected) && strcmp(out, expected) == 0;
}

TEST(only_a_whole_mark_means_utf16)
{
    assert_int_equal(encoding_by_mark("\xFF\xFE", 2), ENCODING_UTF16_LITTLE);
    assert_int_equal(encoding_by_mark("\xFE\xFF", 2), ENCODING_UTF16_BIG);
    assert_int_equal(encoding_by_mark("\xFF\xFE", 1), ENCODING_UTF8);
    assert_int_equal(encoding_by_mark("\xEF\xBB\xBF", 3), ENCODING_UTF8);
}

TEST(characters_of_every_size_come_through_in_either_order)
{
    const char *text = "\uFEFF#é€\U0001F600";
    assert_true(converts("\xFF\xFE#\0\xE9\0\xAC\x20\x3D\xD8\0\xDE", 12, 13, text));
    assert_true(converts("\xFE\xFF\0#\0\xE9\x20\xAC\xD8\x3D\xDE\0", 12, 13, text));
    assert_false(converts("\xFE\xFF\0#\0\xE9\x20\xAC\xD8\x3D\xDE\0", 12, 12, text));
}

TEST(half_a_pair_or_half_a_unit_is_damage)
{
    static const struct {
        const char *bytes;
        size_t size;
    } DAMAGED[] = {{"\xD8\x3D\xDE\0", 2}, {"\xD8\x3D\0#", 4}, {"\xDE\0\xDE\0", 4}, {"\0#\0", 3}};
    for (size_t i = 0; i < sizeof DAMAGED / sizeof *DAMAGED; i++) {
        char out[16];
        size_t size = DAMAGED[i].size;
        assert_false(utf16_to_utf8(ENCODING_UTF16_BIG, DAMAGED[i].bytes, &size, out, sizeof out));
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(only_a_whole_mark_means_utf16),
        cmocka_unit_test(characters_of_every_size_come_through_in_either_order),
        cmocka_unit_test(half_a_pair_or_half_a_unit_is_damage),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
