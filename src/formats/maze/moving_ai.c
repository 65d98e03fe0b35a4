/* Moving AI's benchmark maps: "type octile", "height H", "width W", "map", then the rows. */
#include <string.h>

#include "formats/maze/body.h"
#include "formats/maze/families.h"
#include "formats/maze/legend.h"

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
            body_tidy(text, row + 1);
            body_drop_blanks(text);
            return true;
        }
        if (column < line->length) {
            break;
        }
    }
    return FAIL_AT(text, text->lines[row].number, failure,
                   "a Moving AI header needs 'height N' and 'width N', then 'map'");
}

/* What follows the last row after a blank line is a note, unless it could be one more row. */
static void drop_notes(MazeText *text, int32_t height, int32_t width)
{
    if (height > 0 && text->count > height && text->lines[height].length != width &&
        text->lines[height].number > text->lines[height - 1].number + 1) {
        text->count = height;
    }
}

static Legend make_legend(const MazeText *text, const char *walls)
{
    Legend legend = {0};
    legend_name_walls(&legend, text, walls != NULL ? walls : WALLS);
    for (int32_t symbol = 1; walls == NULL && symbol < SYMBOL_COUNT; symbol++) {
        if (legend.meanings[symbol] == MEANS_FLOOR && strchr(FLOORS, symbol) == NULL) {
            legend.meanings[symbol] = MEANS_NOTHING;
        }
    }
    return legend;
}

bool moving_ai_read(MazeFile *file, MazeText *text, const char *walls, Failure *failure)
{
    int32_t height = -1;
    int32_t width = -1;
    file->family = FAMILY_MOVING_AI;
    body_blank_fences(text);
    if (!read_header(text, &height, &width, failure)) {
        return false;
    }
    drop_notes(text, height, width);
    if (text->count != height) {
        return FAIL(failure, "%.200s: the header says height %d, but the map has %d rows", text->name, height,
                    text->count);
    }
    for (int32_t row = 0; row < height; row++) {
        const TextLine *line = &text->lines[row];
        if (line->length != width) {
            return FAIL_AT(text, line->number, failure,
                           "the header says width %d, but this row has %d squares", width, line->length);
        }
    }
    const Legend legend = make_legend(text, walls);
    return body_create_grid(text, &file->maze.grid, height, width, failure) &&
           squares_fill(&file->maze.grid, NULL, text, &legend, failure);
}
