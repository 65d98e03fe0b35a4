/* Moving AI's benchmark maps: "type octile", "height H", "width W", "map", then the rows. */
#include "formats/maze/reader.h"

static const char WALLS[] = "@OTW"; /* out of bounds (twice), trees and water */
static const char FLOORS[] = ".GS"; /* ground (twice) and swamp */

/* Moves past `word`, given in capitals, and the spacing around it. */
static bool take_word(const TextLine *line, int32_t *column, const char *word)
{
    int32_t next = line_skip_spacing(line, *column);
    for (; *word != '\0'; word++, next++) {
        if (symbol_upper(line_at(line, next)) != (uint8_t)*word) {
            return false;
        }
    }
    *column = line_skip_spacing(line, next);
    return true;
}

static int32_t find_type_line(const MazeText *text)
{
    for (int32_t row = 0; row < text->count; row++) {
        int32_t column = 0;
        if (take_word(&text->lines[row], &column, "TYPE") &&
            take_word(&text->lines[row], &column, "OCTILE")) {
            return row;
        }
    }
    return -1;
}

bool moving_ai_matches(const MazeText *text)
{
    return find_type_line(text) >= 0;
}

/* Leaves only the rows in the text. */
static bool read_header(MazeText *text, int32_t *height, int32_t *width, Failure *failure)
{
    int32_t row = find_type_line(text);
    while (row + 1 < text->count) {
        const TextLine *line = &text->lines[++row];
        int32_t column = 0;
        if (take_word(line, &column, "HEIGHT")) {
            *height = line_read_number(line, &column);
        } else if (take_word(line, &column, "WIDTH")) {
            *width = line_read_number(line, &column);
        } else if (take_word(line, &column, "MAP") && *height >= 0 && *width >= 0) {
            text_trim(text, row + 1);
            text_unindent(text);
            text_drop_blanks(text);
            return true;
        }
        if (column < line->length) {
            break;
        }
    }
    return FAIL_AT(text, text->lines[row].number, failure,
                   "a Moving AI header needs 'height N' and 'width N', then 'map'");
}

bool moving_ai_read(Reader *reader)
{
    MazeText *text = &reader->text;
    int32_t height = -1;
    int32_t width = -1;
    reader->file->family = FAMILY_MOVING_AI;
    if (!read_header(text, &height, &width, reader->failure)) {
        return false;
    }
    /* What follows the last row after a blank line is a note, unless it could be one more row. */
    if (height > 0 && text->count > height && text->lines[height].length != width &&
        text->lines[height].number > text->lines[height - 1].number + 1) {
        text->count = height;
    }
    if (text->count != height) {
        return FAIL(reader->failure, "%.200s: the header says height %d, but the map has %d rows", text->name,
                    height, text->count);
    }
    for (int32_t row = 0; row < height; row++) {
        const TextLine *line = &text->lines[row];
        if (line->length != width) {
            return FAIL_AT(text, line->number, reader->failure,
                           "the header says width %d, but this row has %d squares", width, line->length);
        }
    }
    legend_fix(reader, WALLS, FLOORS);
    return squares_create(reader, height, width) && squares_fill(reader, (Cell){0, 0});
}
