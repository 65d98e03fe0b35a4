#include "toolkit/read/reader.h"

enum { FULL_BLOCK = 0x2588, NO_BREAK_SPACE = 0xA0, TIMES_SIGN = 0xD7, AS_EMOJI = 0xFE0F, DECIMAL = 10 };

void text_blame(const MazeText *text, int32_t line_number, Message words)
{
    const Message line = line_number > 0 ? message_of("line %d:", line_number) : message_of("the file");
    text->doubt->line = line_number;
    text->doubt->sentence = message_of("%s %s", line.text, words.text);
    failure_set(text->failure, "%.120s%s %s", text->name, line_number > 0 ? "," : "",
                line_number > 0 ? text->doubt->sentence.text : words.text);
}

/* The last symbol stands for every character that is met after the others have run out. */
uint8_t text_symbol(MazeText *text, uint32_t character)
{
    character = character == NO_BREAK_SPACE ? ' ' : character == TIMES_SIGN ? 'x' : character;
    text->characters[SYMBOL_BLOCK] = FULL_BLOCK;
    uint32_t symbol = character < SYMBOL_BLOCK ? character : SYMBOL_BLOCK;
    for (; symbol >= SYMBOL_BLOCK && symbol < SYMBOL_COUNT - 1; symbol++) {
        if (text->characters[symbol] == character || text->characters[symbol] == 0) {
            text->characters[symbol] = character;
            break;
        }
    }
    return (uint8_t)symbol;
}

/* Several times as fast as strcspn. */
static size_t size_of_line(const char *at)
{
    const char *end = strchr(at, '\n');
    return end != NULL ? (size_t)(end - at) : strlen(at);
}

/* With no early exit, compilers run this loop on many bytes at once. */
static bool is_printable_ascii(const char *at, size_t size)
{
    uint8_t unusual = 0;
    for (size_t i = 0; i < size; i++) {
        unusual |= (int8_t)at[i] < ' ';
    }
    return unusual == 0;
}

/* No character is shorter than its symbol, so the string can be written over itself. A Markdown fence is
 * emptied, not dropped, so that the lines after it keep their numbers. */
bool text_encode(MazeText *text, char *string, int32_t first, int32_t last)
{
    int32_t number = 0;
    for (const char *at = string; *at != '\0' && (last == 0 || number < last);) {
        const size_t size = size_of_line(at);
        const char *end = at + size + (at[size] == '\n');
        if (++number < first || text_begins(at + strspn(at, " \t"), "```")) {
            at = number < first ? end : at + size;
        } else if (is_printable_ascii(at, size)) {
            string = (char *)memmove(string, at, size) + size;
            at += size;
        }
        while (at < end) {
            const uint32_t character = (int8_t)*at >= 0 ? (uint8_t)*at++ : utf8_next(&at);
            if (character < ' ' && !symbol_is_in((int)character, "\n\t\f\x1A")) {
                return REFUSE(text, number,
                              "this is binary data, not the text of a maze (control character 0x%02X)",
                              character);
            }
            *string = (char)text_symbol(text, character);
            string += character != BYTE_ORDER_MARK && character != AS_EMOJI && character != '\f' &&
                      character != '\x1A';
        }
    }
    *string = '\0';
    return number >= last || REFUSE(text, 0, "has only %d lines, so --lines cannot end at %d", number, last);
}

int32_t line_count(const TextLine *line, uint8_t symbol)
{
    int32_t count = 0;
    for (int32_t column = 0; column < line->length; column++) {
        count += line_at(line, column) == symbol;
    }
    return count;
}

void line_cut(TextLine *line, int32_t length)
{
    while (length > 0 && symbol_is_in(line->symbols[length - 1], SPACING)) {
        length--;
    }
    line->symbols[length] = '\0';
    line->length = length;
}

static void tidy_line(TextLine *line)
{
    char *quote = strchr(line->symbols, '"');
    char *out = quote != NULL ? quote : line->symbols + line->length;
    for (const char *at = out; *at != '\0'; at++) {
        *out = *at;
        out += *at != '"';
    }
    line->width = (int32_t)(out - line->symbols);
    line_cut(line, line->width);
}

bool text_split(MazeText *text, char *string, int32_t first_number, bool is_exact)
{
    int32_t count = 0;
    for (const char *at = string; *at != '\0' && count <= TEXT_MAX_LINES; at += *at == '\n', count++) {
        at += size_of_line(at);
    }
    if (count > TEXT_MAX_LINES) {
        return REFUSE(text, 0, "has more than %d lines; " SIZE_LIMIT, TEXT_MAX_LINES);
    }
    if ((text->lines = array_new(count + 2, sizeof *text->lines)) == NULL) {
        return FAIL_NO_MEMORY(text->failure);
    }
    text->top = text->lines + 1;
    text->bottom = text->lines + count;
    FOR_LINES (line, text) {
        const int32_t size = (int32_t)size_of_line(string);
        *line = (TextLine){string, size, size, first_number++};
        string += size + (string[size] == '\n');
        line->symbols[size] = '\0';
        if (!is_exact) {
            tidy_line(line);
        }
        if (line->width > TEXT_MAX_LINE_LENGTH) {
            return REFUSE(text, line->number, "the line is longer than %d characters; " SIZE_LIMIT,
                          TEXT_MAX_LINE_LENGTH);
        }
    }
    text->lines[0].symbols = text->lines[count + 1].symbols = string;
    return true;
}

Message text_spell(const MazeText *text, const char *symbols)
{
    char spelled[SYMBOL_COUNT * UTF8_MAX_BYTES + 1] = "";
    for (size_t size = 0; *symbols != '\0'; symbols++) {
        size += utf8_encode(text_character(text, (uint8_t)*symbols), spelled + size);
    }
    return message_of("%.100s", spelled);
}

void text_trim(MazeText *text)
{
    while (text->top <= text->bottom && text->top->length == 0) {
        text->top++;
    }
    while (text->top <= text->bottom && text->bottom->length == 0) {
        text->bottom--;
    }
}

void text_drop_blanks(MazeText *text, bool keeps_spaces)
{
    TextLine *kept = text->top;
    FOR_LINES (line, text) {
        *kept = *line;
        kept += (keeps_spaces ? line->width : line->length) > 0;
    }
    text->bottom = kept - 1;
}

int32_t text_columns(const MazeText *text)
{
    int32_t columns = 0;
    FOR_LINES (line, text) {
        columns = max_int(columns, line->length);
    }
    return columns;
}

int32_t text_indentation(const MazeText *text)
{
    int32_t indent = line_indent(text->top);
    FOR_LINES (line, text) {
        for (int32_t column = 0; column < min_int(indent, line->length); column++) {
            indent = line->symbols[column] == text->top->symbols[column] ? indent : column;
        }
    }
    return indent;
}

void line_unindent(TextLine *line, int32_t indent)
{
    line->symbols += min_int(indent, line->length);
    line->length -= min_int(indent, line->length);
}

void text_unindent(const MazeText *text, int32_t indent)
{
    FOR_LINES (line, text) {
        line_unindent(line, indent);
    }
}

const char *symbols_after(const char *at, const char *words)
{
    for (; *words != '\0' && symbol_upper(*at) == *words; words++) {
        at += 1 + strspn(at + 1, SPACING);
    }
    return *words == '\0' ? at : NULL;
}

int32_t symbols_take_number(const char **at)
{
    const size_t digits = strspn(*at, DIGITS);
    const long number = digits > 0 ? strtol(*at, NULL, DECIMAL) : -1;
    *at += digits + strspn(*at + digits, SPACING);
    return number < INT32_MAX ? (int32_t)number : INT32_MAX;
}

size_t symbols_square_size(const char *at)
{
    const bool is_digit = symbol_is_in(*at, DIGITS);
    size_t size = is_digit && at[1] == '.' ? 2 + strspn(at + 2, "0") : 1;
    size +=
        is_digit && symbol_upper(at[size]) == 'E' && at[size + 1] == '+' ? 2 + strspn(at + size + 2, "0") : 0;
    return size;
}
