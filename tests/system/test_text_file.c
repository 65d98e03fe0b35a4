#include <stdlib.h>

#include "support/testing.h"
#include "system/files.h"

enum { LONGEST = 255, LINE_CAPACITY = TEXT_MOST_GROWTH * LONGEST + 1 };

#define BYTES(literal) literal, sizeof(literal) - 1

static FILE *stream_of(const char *bytes, size_t size)
{
    FILE *stream = tmpfile();
    assert_non_null(stream);
    fwrite(bytes, 1, size, stream);
    rewind(stream);
    return stream;
}

/* Wherever memory ends and the stream begins. NULL expects a refusal. */
static void assert_reads(const char *bytes, size_t size, const char *expected)
{
    for (size_t head = 0; head <= size; head++) {
        Failure failure;
        FILE *rest = stream_of(bytes + head, size - head);
        char *text = text_file_read((TextBytes){.bytes = bytes, .size = head, .stream = rest}, &failure);
        fclose(rest);
        if (expected != NULL) {
            assert_non_null(text);
            assert_string_equal(text, expected);
        } else {
            assert_null(text);
            assert_mentions(failure.message, "not plain text");
        }
        free(text);
    }
}

TEST(characters_of_every_size_come_through_with_or_without_a_mark)
{
    const char *text = "#é€\U0001F600";
    assert_reads(BYTES("\uFEFF#é€\U0001F600"), text);
    assert_reads(BYTES("\xFF\xFE#\0\xE9\0\xAC\x20\x3D\xD8\0\xDE"), text);
    assert_reads(BYTES("\xFE\xFF\0#\0\xE9\x20\xAC\xD8\x3D\xDE\0"), text);
    assert_reads(BYTES("#é€\U0001F600"), text);
    assert_reads(BYTES(""), "");
}

TEST(stray_bytes_and_line_ends_are_tidied_unless_the_file_is_to_be_written_back)
{
    assert_reads(BYTES("caf\xE9\r\n█\xDB\r\r\na\r\rb"), "caf\uFFFD\n█\uFFFD\na\n\nb");
    Failure failure;
    char *text = text_file_read((TextBytes){BYTES("\uFEFF\xE9\r\n"), NULL, 0, true}, &failure);
    assert_string_equal(text, "\uFEFF\xE9\r\n");
    free(text);
}

TEST(half_a_pair_half_a_unit_and_a_zero_are_refused)
{
    assert_reads(BYTES("\xFE\xFF\xD8\x3D"), NULL);
    assert_reads(BYTES("\xFE\xFF\xDE\0\xDE\0"), NULL);
    assert_reads(BYTES("\xFE\xFF\0#\0"), NULL);
    assert_reads(BYTES("######\0#####"), NULL);
    assert_reads(BYTES("#\0.\0"), NULL); /* UTF-16 without its mark */
}

TEST(a_stream_is_left_soon_after_the_limit)
{
    static char many[1 << 20];
    memset(many, '#', sizeof many);
    FILE *stream = stream_of(many, sizeof many);
    Failure failure;
    assert_null(text_file_read((TextBytes){.stream = stream, .limit = 1 << 16}, &failure));
    assert_mentions(failure.message, "longer than 64 KiB");
    assert_int_in_range(ftell(stream), 1 << 16, 1 << 17);
    fclose(stream);
}

TEST(a_line_ends_only_at_a_whole_character)
{
    TextLines lines = {.stream = stream_of(BYTES("\xFF\xFE\n\x01\r\0\n\0\r\0#\0"))};
    static const char *const EXPECTED[] = {"\u010A", "", "#"};
    for (size_t i = 0; i < sizeof EXPECTED / sizeof *EXPECTED; i++) {
        char line[LINE_CAPACITY];
        Failure failure;
        assert_true(text_file_read_line(&lines, LONGEST, line, &failure));
        assert_string_equal(line, EXPECTED[i]);
    }
    assert_true(lines.unended);
    text_file_free_lines(&lines);
    fclose(lines.stream);
}

TEST(a_line_is_handed_over_before_the_next_is_asked_for)
{
    TextLines lines = {.stream = stream_of(BYTES("a\r\nb\nc"))};
    char line[LINE_CAPACITY];
    Failure failure;
    assert_true(text_file_read_line(&lines, LONGEST, line, &failure));
    assert_int_equal(ftell(lines.stream), 2);
    assert_true(text_file_read_line(&lines, LONGEST, line, &failure));
    assert_int_equal(ftell(lines.stream), 5);
    fclose(lines.stream);
}

TEST(the_stream_has_not_ended_while_a_line_is_left)
{
    TextLines lines = {.stream = stream_of(BYTES("\nlast"))};
    char line[LINE_CAPACITY];
    Failure failure;
    assert_true(text_file_read_line(&lines, LONGEST, line, &failure));
    assert_false(lines.unended);
    assert_true(text_file_read_line(&lines, LONGEST, line, &failure));
    assert_string_equal(line, "last");
    fclose(lines.stream);
}

TEST(no_character_is_split_where_memory_or_a_read_ends)
{
    static const char LINE[] = "#\0\x3D\xD8\0\xDE\r\0\n\0";
    enum { SIZE = sizeof LINE - 1, MARK = 2, COUNT = 5000 };
    static char bytes[MARK + COUNT * SIZE] = "\xFF\xFE";
    for (size_t i = 0; i < COUNT; i++) {
        memcpy(bytes + MARK + i * SIZE, LINE, SIZE);
    }
    for (size_t head = 0; head <= SIZE; head++) {
        FILE *rest = stream_of(bytes + head, sizeof bytes - head);
        TextLines lines = {.bytes = bytes, .size = head, .stream = rest};
        for (size_t i = 0; i <= COUNT; i++) {
            char line[LINE_CAPACITY];
            Failure failure;
            assert_true(text_file_read_line(&lines, LONGEST, line, &failure));
            assert_string_equal(line, i < COUNT ? "#\U0001F600" : "");
            assert_int_equal(lines.unended, i == COUNT);
        }
        text_file_free_lines(&lines);
        fclose(rest);
    }
}

TEST(the_longest_line_fits_however_much_it_grows)
{
    static char bytes[2 * (TEXT_LONGEST_LINE + 1)];
    static char line[TEXT_MOST_GROWTH * TEXT_LONGEST_LINE + 1];
    memset(bytes, '\xDB', sizeof bytes);
    for (size_t size = TEXT_LONGEST_LINE; size <= TEXT_LONGEST_LINE + 1; size++) {
        Failure failure;
        TextLines lines = {.stream = stream_of(bytes, size)};
        assert_int_equal(text_file_read_line(&lines, TEXT_LONGEST_LINE, line, &failure),
                         size == TEXT_LONGEST_LINE);
        fclose(lines.stream);
    }
    assert_int_equal(strlen(line), sizeof line - 1);
}

static void assert_head(const char *bytes, size_t size, const char *expected)
{
    const TextHead head = text_file_head(bytes, size);
    assert_string_equal(head.text, expected);
}

TEST(a_head_is_text_as_far_as_it_goes)
{
    assert_head(BYTES("\uFEFFab\r\nc\0\0\0\0"), "ab\nc");
    assert_head(BYTES("\xFF\xFE#\0.\0#"), "#.");
    assert_head(NULL, 0, "");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(characters_of_every_size_come_through_with_or_without_a_mark),
        cmocka_unit_test(stray_bytes_and_line_ends_are_tidied_unless_the_file_is_to_be_written_back),
        cmocka_unit_test(half_a_pair_half_a_unit_and_a_zero_are_refused),
        cmocka_unit_test(a_stream_is_left_soon_after_the_limit),
        cmocka_unit_test(a_line_ends_only_at_a_whole_character),
        cmocka_unit_test(a_line_is_handed_over_before_the_next_is_asked_for),
        cmocka_unit_test(the_stream_has_not_ended_while_a_line_is_left),
        cmocka_unit_test(no_character_is_split_where_memory_or_a_read_ends),
        cmocka_unit_test(the_longest_line_fits_however_much_it_grows),
        cmocka_unit_test(a_head_is_text_as_far_as_it_goes),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
