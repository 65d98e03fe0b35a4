/* Line art: lines of posts (+ or o) and dashes take turns with lines of bars and rooms. Posts stand evenly,
 * any distance apart. A mark stands in a room, in the border beside it, or just outside a gap. */
#include "toolkit/read/reader.h"

#define POSTS "+oO"

enum { CORNERS = 4, WIDEST_ROOM = 5, SMALLEST_DIVISOR = 3 };

static bool is_lone_mark(const MazeReader *reader, const TextLine *line)
{
    return line_indent(line) == line->length - 1 && legend_is_mark(reader, line_at(line, line->length - 1));
}

/* A box with posts only at its corners, and too large for one room, may as well be drawn around squares. */
static bool is_bare_frame(const MazeText *text)
{
    int32_t posts = 0;
    FOR_LINES (line, text) {
        posts += line_count(line, '+') + line_count(line, 'o') + line_count(line, 'O');
    }
    return posts == CORNERS && text->bottom->symbols[0] == text->top->symbols[0] &&
           (text->bottom - text->top > 2 || text->top->length > WIDEST_ROOM);
}

bool line_art_matches(const MazeReader *reader)
{
    const MazeText *text = &reader->text;
    const TextLine *top = text->top + (text->top < text->bottom && is_lone_mark(reader, text->top));
    const uint8_t post = line_at(top, line_indent(top));
    const bool is_squares =
        reader->meanings[post] == MEANS_WALL && (reader->meanings['-'] != MEANS_WALL || is_bare_frame(text));
    return symbol_is_in(post, POSTS) && !is_squares &&
           (symbol_is_in('-', top->symbols) || symbol_is_in('|', top[top < text->bottom].symbols));
}

/* People write S and E just outside the entrances too. Such a mark moves into the border beside it, if there
 * is a gap at that place. */
static void take_in_marks(MazeReader *reader)
{
    MazeText *text = &reader->text;
    const bool is_tall = text_rows(text) > 3;
    TextLine *top = text->top + (is_tall && is_lone_mark(reader, text->top));
    TextLine *bottom = text->bottom - (is_tall && is_lone_mark(reader, text->bottom));
    const int32_t left = line_indent(top);
    const int32_t right = max_int(top->length - 1, 0);
    FOR_LINES (line, text) {
        TextLine *border = line < top ? top : line > bottom ? bottom : line;
        for (int32_t column = 0; column < line->length; column++) {
            const int32_t gap = clamp_int(column, left, right);
            if (legend_is_mark(reader, line_at(line, column)) && gap < border->length &&
                border->symbols[gap] == ' ') {
                border->symbols[gap] = line->symbols[column];
                line->symbols[column] = ' ';
            }
        }
        line_cut(line, line->length);
    }
    text_trim(text);
    text_unindent(text, text_indentation(text));
}

/* A post may be left out of a straight wall, so the pitch is the shortest distance between any two, or a
 * divisor that all share. A small divisor more likely means that the posts are uneven. */
static int32_t find_pitch(const MazeText *text)
{
    int32_t pitch = TEXT_MAX_LINE_LENGTH;
    int32_t divisor = 0;
    for (int32_t row = 0; row < text_rows(text); row += 2) {
        for (int32_t column = 1, previous = 0; column < text->top[row].length; column++) {
            const uint8_t symbol = line_at(&text->top[row], column);
            pitch = symbol_is_in(symbol, POSTS) ? min_int(pitch, column - previous) : pitch;
            previous = symbol_is_in(symbol, POSTS) ? column : previous;
            divisor = symbol_is_in(symbol, POSTS "|") ? common_divisor(column, divisor) : divisor;
        }
    }
    return divisor >= SMALLEST_DIVISOR ? divisor : pitch;
}

/* A mark in the border belongs to the room beside it. Between two rooms it could mean either. */
static bool read_symbol(MazeReader *reader, int32_t row, int32_t column, int32_t pitch)
{
    Grid *grid = &reader->file->maze.grid;
    const TextLine *line = &reader->text.top[row];
    const uint8_t symbol = line_at(line, column);
    const Cell square = {row, column / pitch * 2 + (column % pitch > 0)};
    const Cell room = {clamp_int(row, 1, grid->rows - 2), clamp_int(square.column, 1, grid->columns - 2)};
    const bool is_post = row % 2 == 0 && square.column % 2 == 0;
    const char *strokes = is_post ? POSTS "-| " : row % 2 == 0 ? "-" : square.column % 2 == 0 ? "|" : "";
    const bool is_mark =
        !is_post && legend_is_mark(reader, symbol) && room.row % 2 == 1 && room.column % 2 == 1;
    if (square.column >= grid->columns ||
        !(is_mark || symbol_is_in(symbol, strokes) || (!is_post && symbol_is_in(symbol, " .")))) {
        return DOUBT(reader, DOUBT_LINES, line->number,
                     "'%s' at character %d does not fit line art with posts %d apart",
                     text_spell(&reader->text, ONLY(symbol)).text, column + 1, pitch);
    }
    if (symbol == '-' && !is_post && line_at(line, column - column % pitch + (pitch + 1) / 2) == ' ') {
        return DOUBT(reader, DOUBT_FAULT, line->number,
                     "the wall at character %d is half drawn; fill it or clear it", column + 1);
    }
    if (symbol_is_in(symbol, strokes) || column % pitch <= 1) {
        grid_set(grid, square, symbol_is_in(symbol, strokes) ? TILE_WALL : TILE_FLOOR);
    }
    return !is_mark || ends_add_mark(reader, symbol, room);
}

static bool check_frame(const MazeReader *reader, int32_t pitch)
{
    const MazeText *text = &reader->text;
    const TextLine *top = text->top;
    const TextLine *bottom = text->bottom;
    if (is_bare_frame(text)) {
        return doubts_raise(reader, DOUBT_WALLS, 0,
                            message_of("is a frame with no posts, which may hold rooms or squares"),
                            "; if it holds squares, give --wall '+-|#'");
    }
    if (!symbol_is_in(top->symbols[0], POSTS) || pitch < 2 || (top->length - 1) % pitch != 0 ||
        top->length == 1) {
        return DOUBT(reader, DOUBT_FAULT, top->number,
                     "line art needs evenly spaced posts, with nothing outside its border");
    }
    return (bottom > top && (bottom - top) % 2 == 0 && bottom->length == top->length &&
            symbol_is_in(bottom->symbols[0], POSTS)) ||
           DOUBT(reader, DOUBT_LINES, bottom->number,
                 "line art must end in a whole line of posts, with one line to each row of rooms");
}

bool line_art_read(MazeReader *reader)
{
    MazeText *text = &reader->text;
    if (reader->seen.is_double_spaced) {
        text_drop_blanks(text, true);
    }
    reader->blank_is_square = true;
    doubts_check_blank_line(reader);
    legend_tally(reader);
    legend_assign(reader, POSTS "-|", MEANS_WALL);
    legend_place_goal(reader);
    take_in_marks(reader);
    const int32_t pitch = find_pitch(text);
    const int32_t rows = text_rows(text);
    reader->file->family = FAMILY_LINE_ART;
    reader->file->maze.in_rooms = true;
    bool read = check_frame(reader, pitch) && squares_create(reader, rows, text->top->length / pitch * 2 + 1);
    for (int32_t row = 0; read && row < rows; row++) {
        for (int32_t column = 0; read && column < max_int(text->top->length, text->top[row].length);
             column++) {
            read = read_symbol(reader, row, column, pitch);
        }
    }
    return read;
}
