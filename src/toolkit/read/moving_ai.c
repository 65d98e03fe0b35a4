/* Moving AI's benchmark maps: "type octile", "height H", "width W", "map", then the rows. */
#include "toolkit/read/reader.h"

#define WALLS "@OTW" /* out of bounds (twice), trees and water */
#define FLOORS ".GS" /* ground (twice) and swamp */

static const char *after(const TextLine *line, const char *words)
{
    return symbols_after(line->symbols + line_indent(line), words);
}

bool moving_ai_find(MazeText *text)
{
    FOR_LINES (line, text) {
        if (after(line, "TYPEOCTILE") != NULL) {
            text->top = line;
            return true;
        }
    }
    return false;
}

/* Leaves only the rows in the text. */
static bool read_header(MazeText *text, int32_t *height, int32_t *width)
{
    text_drop_blanks(text, false);
    for (const char *rest = ""; rest != NULL && *rest == '\0' && text->top < text->bottom;) {
        if ((rest = after(++text->top, "HEIGHT")) != NULL) {
            *height = symbols_take_number(&rest);
        } else if ((rest = after(text->top, "WIDTH")) != NULL) {
            *width = symbols_take_number(&rest);
        }
    }
    const TextLine *last = text->top++;
    return (after(last, "MAP") != NULL && *height >= 0 && *width >= 0) ||
           REFUSE(text, last->number, "a Moving AI header needs 'height N' and 'width N', then 'map'");
}

bool moving_ai_read(MazeReader *reader)
{
    MazeText *text = &reader->text;
    int32_t height = -1;
    int32_t width = -1;
    reader->file->family = FAMILY_MOVING_AI;
    if (!read_header(text, &height, &width)) {
        return false;
    }
    /* What follows the last row after a blank line is a note, unless it could be one more row. */
    const TextLine *beyond = height < text_rows(text) ? text->top + height : text->lines;
    if (beyond->number > 0 && beyond->number > beyond[-1].number + 1 &&
        beyond->length - line_indent(beyond) != width) {
        reader->seen.left_out = line_is_run_of(text->bottom, WALLS FLOORS) ? text->bottom->number : 0;
        text->bottom = text->top + height - 1;
    }
    text_unindent(text, text_indentation(text));
    if (text_rows(text) != height) {
        return DOUBT(reader, DOUBT_LINES, 0, "says height %d, but has %d rows", height, text_rows(text));
    }
    FOR_LINES (line, text) {
        if (line->length != width) {
            return REFUSE(text, line->number, "the header says width %d, but this row has %d squares", width,
                          line->length);
        }
    }
    const bool is_told = reader->said.walls != NULL;
    legend_assign(reader, START_MARKS GOAL_MARKS USUAL_FLOORS, is_told ? MEANS_FLOOR : MEANS_NOTHING);
    legend_assign(reader, WALLS, is_told ? MEANS_FLOOR : MEANS_WALL);
    legend_assign(reader, FLOORS, MEANS_FLOOR);
    legend_tally(reader);
    return squares_create(reader, height, width) && squares_fill(reader, 0);
}
