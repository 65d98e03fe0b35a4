#include "formats/maze/text.h"

#include "base/array.h"
#include "base/utf8.h"

enum { FULL_BLOCK = 0x2588, NO_BREAK_SPACE = 0xA0, TIMES_SIGN = 0xD7 };

uint8_t text_symbol(MazeText *text, uint32_t character)
{
    if (character < SYMBOL_BLOCK) {
        return (uint8_t)character;
    }
    if (character == NO_BREAK_SPACE || character == TIMES_SIGN) {
        return character == NO_BREAK_SPACE ? ' ' : 'x';
    }
    text->characters[SYMBOL_BLOCK] = FULL_BLOCK;
    for (int32_t symbol = SYMBOL_BLOCK; symbol < SYMBOL_OTHER; symbol++) {
        if (text->characters[symbol] == character || text->characters[symbol] == 0) {
            text->characters[symbol] = character;
            return (uint8_t)symbol;
        }
    }
    return SYMBOL_OTHER;
}

/* No character is shorter than its symbol, so the line can be written over itself. */
static bool read_line(MazeText *text, TextLine *line, const char *end, Failure *failure)
{
    int32_t length = 0;
    uint8_t *symbols = line->symbols;
    for (const char *next = (const char *)symbols; next < end && length <= TEXT_MAX_LINE_LENGTH;) {
        const uint8_t byte = (uint8_t)*next;
        if (byte >= ' ' && byte < SYMBOL_BLOCK && byte != '"') {
            symbols[length++] = (uint8_t)*next++;
            continue;
        }
        const uint32_t character = utf8_next(&next);
        if (character == BYTE_ORDER_MARK || symbol_is_in(byte, "\"\f\x1A")) {
            continue;
        }
        if (byte < ' ' && byte != '\t') {
            return FAIL_AT(text, line->number, failure,
                           "this is binary data, not the text of a maze (control character 0x%02X)", byte);
        }
        symbols[length++] = text_symbol(text, character);
    }
    for (line->length = length; line->length > 0 && symbol_is_spacing(symbols[line->length - 1]);
         line->trimmed++) {
        line->had_delimiter |= symbol_is_delimiter(symbols[--line->length]);
    }
    return length <= TEXT_MAX_LINE_LENGTH ||
           FAIL_AT(text, line->number, failure, "the line is longer than %d characters; " SIZE_LIMIT,
                   TEXT_MAX_LINE_LENGTH);
}

bool text_split(MazeText *text, char *string, int32_t first_number, Failure *failure)
{
    for (int32_t capacity = 0; *string != '\0'; text->count++) {
        if (text->count == TEXT_MAX_LINES) {
            return FAIL(failure, "%.200s has more than %d lines; " SIZE_LIMIT, text->name, TEXT_MAX_LINES);
        }
        TextLine *lines = array_reserve(text->lines, &capacity, text->count + 1, sizeof *lines);
        if (lines == NULL) {
            return FAIL_NO_MEMORY(failure);
        }
        text->lines = lines;
        lines[text->count] = (TextLine){.symbols = (uint8_t *)string, .number = first_number + text->count};
        string += strcspn(string, "\n");
        if (!read_line(text, &lines[text->count], string, failure)) {
            return false;
        }
        string += *string == '\n';
    }
    return true;
}

Message text_quote_set(const MazeText *text, const SymbolSet *set)
{
    char spelled[SYMBOL_COUNT * UTF8_MAX_BYTES + 1] = "";
    size_t size = 0;
    for (uint32_t symbol = 1; symbol < SYMBOL_COUNT; symbol++) {
        const uint32_t character = symbol < SYMBOL_BLOCK ? symbol : text->characters[symbol];
        size += set->has[symbol] ? utf8_encode(character == 0 ? '?' : character, spelled + size) : 0;
    }
    return message_of(set->has['\''] ? "\"%.100s\"" : "'%.100s'", spelled);
}

Message text_quote(const MazeText *text, uint8_t symbol)
{
    SymbolSet set = {0};
    set.has[symbol] = true;
    return text_quote_set(text, &set);
}

int32_t text_skip_blanks(const MazeText *text, int32_t row)
{
    while (row < text->count && text->lines[row].length == 0) {
        row++;
    }
    return row;
}

void text_trim(MazeText *text, int32_t count)
{
    count = text_skip_blanks(text, count);
    text->count -= count;
    for (int32_t i = 0; i < text->count; i++) {
        text->lines[i] = text->lines[count + i];
    }
    while (text->count > 0 && text->lines[text->count - 1].length == 0) {
        text->count--;
    }
}

void text_drop_blanks(MazeText *text)
{
    int32_t kept = 0;
    for (int32_t i = 0; i < text->count; i++) {
        text->lines[kept] = text->lines[i];
        kept += text->lines[i].length > 0;
    }
    text->count = kept;
}

int32_t text_unindent(MazeText *text)
{
    const int32_t indent = text->count > 0 ? lines_indentation(text->lines, text->count) : 0;
    for (int32_t i = 0; i < text->count; i++) {
        const int32_t cut = min_int(indent, text->lines[i].length);
        text->lines[i].symbols += cut;
        text->lines[i].length -= cut;
    }
    return indent;
}

/* One empty line between two rows may as well be a row whose spaces were trimmed. */
bool text_is_double_spaced(const MazeText *text)
{
    bool alternates = text->count > 3;
    for (int32_t i = 0; alternates && i < text->count; i++) {
        alternates = (text->lines[i].length + text->lines[i].trimmed == 0) == (i % 2 == 1);
    }
    return alternates;
}

void text_undouble(MazeText *text)
{
    text->count = (text->count + 1) / 2;
    for (int32_t i = 0; i < text->count; i++) {
        text->lines[i] = text->lines[2 * i];
    }
}

void text_blame(const MazeText *text, int32_t line_number, Failure *failure)
{
    failure_set(failure, "%.200s, line %d: %s", text->name, line_number, failure->message);
}

int32_t line_read_number(const TextLine *line, int32_t *column)
{
    int64_t value = 0;
    for (; symbol_is_digit(line_at(line, *column)); ++*column) {
        value = value * 10 + (line->symbols[*column] - '0');
        value = value > INT32_MAX ? INT32_MAX : value;
    }
    return (int32_t)value;
}

int32_t lines_indentation(const TextLine *lines, int32_t count)
{
    int32_t indent = line_skip_spacing(&lines[0], 0);
    for (int32_t i = 1; i < count; i++) {
        for (int32_t column = 0; column < min_int(indent, lines[i].length); column++) {
            indent = lines[i].symbols[column] == lines[0].symbols[column] ? indent : column;
        }
    }
    return indent;
}
