#include "formats/maze/text.h"

#include <stdlib.h>

#include "base/array.h"
#include "base/utf8.h"

void maze_text_free(MazeText *text)
{
    free(text->lines);
    free(text->storage);
    *text = (MazeText){0};
}

SymbolName maze_text_spell(const MazeText *text, uint8_t symbol)
{
    SymbolName name = {""};
    const uint32_t character = maze_text_character(text, symbol);
    utf8_encode(character == 0 ? '?' : character, name.text);
    return name;
}

void maze_text_blame(const MazeText *text, int32_t line_number, Failure *failure)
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
