#include "store/replay/reader.h"

#include <string.h>

#include "base/flags.h"

enum { WORD_CAPACITY = 32, HEX_DIGIT_BITS = 4, HEX32_DIGITS = 8, HEX64_DIGITS = 16 };

_Static_assert((int)REPLAY_MAX_LINE <= (int)TEXT_LONGEST_LINE, "a replay's line can be read");

static bool is_space(char character)
{
    return character == ' ' || character == '\t';
}

static bool read_line(ReplayReader *reader)
{
    reader->line_number++;
    reader->rest = reader->line;
    if (!text_file_read_line(&reader->text, REPLAY_MAX_LINE, reader->line, reader->failure)) {
        return false;
    }
    size_t length = strlen(reader->line);
    reader->at_end = length == 0 && reader->text.unended;
    while (length > 0 && is_space(reader->line[length - 1])) {
        length--;
    }
    reader->line[length] = '\0';
    reader->length = length;
    return true;
}

bool reader_advance(ReplayReader *reader)
{
    if (reader->length > 0) {
        reader->sum = text_sum_add_line(reader->sum, reader->line, reader->length);
    }
    for (int32_t blanks = 0; blanks <= REPLAY_MAX_BLANK_LINES; blanks++) {
        if (!read_line(reader)) {
            return false;
        }
        if (reader->at_end || reader->line[0] != '\0') {
            return true;
        }
    }
    return FAIL(reader->failure, "more than %d blank lines in a row", REPLAY_MAX_BLANK_LINES);
}

static bool fail_expecting(const ReplayReader *reader, const char *what, const char *found)
{
    return FAIL(reader->failure, "expected %s, not '%.40s'", what, found);
}

bool reader_end_line(ReplayReader *reader)
{
    return *reader->rest == '\0' ? reader_advance(reader)
                                 : fail_expecting(reader, "the end of the line", reader->rest);
}

static size_t word_length(const ReplayReader *reader)
{
    return strcspn(reader->rest, " ");
}

static void skip_word(ReplayReader *reader)
{
    reader->rest += word_length(reader);
    reader->rest += *reader->rest == ' ';
}

static bool take_word(ReplayReader *reader, const char *what, char word[WORD_CAPACITY])
{
    const size_t length = word_length(reader);
    if (length >= WORD_CAPACITY) {
        return fail_expecting(reader, what, reader->rest);
    }
    memcpy(word, reader->rest, length);
    word[length] = '\0';
    skip_word(reader);
    return true;
}

bool reader_accept(ReplayReader *reader, const char *word)
{
    const size_t length = strlen(word);
    if (strncmp(reader->rest, word, length) != 0 || word_length(reader) != length) {
        return false;
    }
    skip_word(reader);
    return true;
}

bool reader_expect(ReplayReader *reader, const char *word)
{
    return reader_accept(reader, word) ||
           FAIL(reader->failure, "expected '%s', not '%.40s'", word, reader->rest);
}

bool reader_choice(ReplayReader *reader, const Vocabulary *vocabulary, int32_t *value)
{
    for (int32_t i = 0; i < vocabulary->count; i++) {
        if (vocabulary->words[i] != NULL && reader_accept(reader, vocabulary->words[i])) {
            *value = i;
            return true;
        }
    }
    return fail_expecting(reader, vocabulary->what, reader->rest);
}

bool reader_int(ReplayReader *reader, const char *what, int32_t low, int32_t high, int32_t *value)
{
    char word[WORD_CAPACITY];
    return take_word(reader, what, word) && number_read_int(word, what, low, high, value, reader->failure);
}

bool reader_u64(ReplayReader *reader, const char *what, uint64_t *value)
{
    char word[WORD_CAPACITY];
    return take_word(reader, what, word) && number_read_u64(word, what, value, reader->failure);
}

static bool read_hex(ReplayReader *reader, size_t digits, uint64_t *value)
{
    static const char DIGITS[] = "0123456789abcdef";
    if (word_length(reader) != digits || strspn(reader->rest, DIGITS) != digits) {
        return FAIL(reader->failure, "expected %zu hexadecimal digits, not '%.40s'", digits, reader->rest);
    }
    *value = 0;
    for (size_t i = 0; i < digits; i++) {
        *value = *value << HEX_DIGIT_BITS | (uint64_t)(strchr(DIGITS, reader->rest[i]) - DIGITS);
    }
    skip_word(reader);
    return true;
}

bool reader_hex32(ReplayReader *reader, uint32_t *value)
{
    uint64_t wide = 0;
    const bool read = read_hex(reader, HEX32_DIGITS, &wide);
    *value = (uint32_t)wide;
    return read;
}

bool reader_hex64(ReplayReader *reader, uint64_t *value)
{
    return read_hex(reader, HEX64_DIGITS, value);
}

bool reader_cell(ReplayReader *reader, const Grid *grid, Cell *cell)
{
    return reader_int(reader, "the row", 0, grid->rows - 1, &cell->row) &&
           reader_int(reader, "the column", 0, grid->columns - 1, &cell->column);
}

bool reader_bars(ReplayReader *reader, const char **text, size_t *length)
{
    const size_t size = strlen(reader->rest);
    if (size < 2 || reader->rest[0] != '|' || reader->rest[size - 1] != '|') {
        return fail_expecting(reader, "text between two bars", reader->rest);
    }
    *text = reader->rest + 1;
    *length = size - 2;
    reader->rest += size;
    return true;
}

bool reader_int_line(ReplayReader *reader, const char *key, int32_t low, int32_t high, int32_t *value)
{
    return reader_expect(reader, key) && reader_int(reader, key, low, high, value) && reader_end_line(reader);
}

bool reader_yes_line(ReplayReader *reader, const char *key, bool *value)
{
    int32_t answer = 0;
    const bool read = reader_expect(reader, key) && reader_choice(reader, &YES_WORDS, &answer);
    *value = answer != 0;
    return read && reader_end_line(reader);
}
