/* Line art: lines of posts (+ or o) and dashes take turns with lines of bars and rooms. Posts stand evenly,
 * any distance apart. A mark stands in a room, in the border beside it, or just outside a gap. */
#include "base/array.h"
#include "formats/maze/reader.h"

static bool is_post(uint8_t symbol)
{
    return symbol == '+' || symbol_upper(symbol) == 'O';
}

static bool is_lone_mark(const Reader *reader, const TextLine *line)
{
    return line_skip_spacing(line, 0) == line->length - 1 &&
           reader_is_mark(reader, line->symbols[line->length - 1]);
}

/* A box with posts only at its corners, and too large for one room, may as well be drawn around squares. */
static bool is_bare_frame(const MazeText *text)
{
    enum { CORNERS = 4, WIDEST_ROOM = 5 };
    int32_t posts = 0;
    for (int32_t row = 0; row < text->count && posts <= CORNERS; row++) {
        for (int32_t column = 0; column < text->lines[row].length; column++) {
            posts += is_post(text->lines[row].symbols[column]);
        }
    }
    return posts == CORNERS && line_at(&text->lines[text->count - 1], 0) == text->lines[0].symbols[0] &&
           (text->count > 3 || text->lines[0].length > WIDEST_ROOM);
}

bool line_art_matches(const Reader *reader)
{
    const MazeText *text = &reader->text;
    const int32_t first = text->count > 1 && is_lone_mark(reader, &text->lines[0]);
    const TextLine *top = &text->lines[first];
    const uint8_t post = line_at(top, line_skip_spacing(top, 0));
    if (!is_post(post) || (reader->walls.has[post] && (!reader->walls.has['-'] || is_bare_frame(text)))) {
        return false;
    }
    const TextLine *second = &text->lines[min_int(first + 1, text->count - 1)];
    return line_holds(top, '-') || line_holds(second, '|');
}

/* Moves a mark into the border, if there is a gap at that place. */
static bool move_into_gap(const Reader *reader, uint8_t *mark, TextLine *line, int32_t column)
{
    if (!reader_is_mark(reader, *mark) || column >= line->length || line->symbols[column] != ' ') {
        return false;
    }
    line->symbols[column] = *mark;
    *mark = ' ';
    return true;
}

static void take_in_from_line(const Reader *reader, TextLine *outside, TextLine *border)
{
    const int32_t column = outside->length - 1;
    if (is_lone_mark(reader, outside) && move_into_gap(reader, &outside->symbols[column], border, column)) {
        outside->length = 0;
    }
}

static void take_in_from_sides(const Reader *reader, TextLine *line, int32_t left, int32_t right)
{
    const int32_t first = line_skip_spacing(line, 0);
    if (first < left && line_skip_spacing(line, first + 1) > left) {
        move_into_gap(reader, &line->symbols[first], line, left);
    }
    const int32_t last = line->length - 1;
    if (last > right && line_skip_spacing(line, right) == last &&
        move_into_gap(reader, &line->symbols[last], line, right)) {
        line->length = right + 1;
    }
}

/* People write S and E just outside the entrances too. */
static void take_in_marks(Reader *reader)
{
    MazeText *text = &reader->text;
    if (text->count > 3) {
        take_in_from_line(reader, &text->lines[0], &text->lines[1]);
        take_in_from_line(reader, &text->lines[text->count - 1], &text->lines[text->count - 2]);
    }
    const TextLine top = text->lines[text->lines[0].length == 0];
    for (int32_t row = 0; row < text->count; row++) {
        take_in_from_sides(reader, &text->lines[row], line_skip_spacing(&top, 0), top.length - 1);
    }
    text_trim(text, 0);
    text_unindent(text);
}

static int32_t greatest_common_divisor(int32_t a, int32_t b)
{
    while (b != 0) {
        const int32_t rest = a % b;
        a = b;
        b = rest;
    }
    return a;
}

/* A post may be left out of a straight wall, so the pitch is the shortest distance between any two, or a
 * divisor that all share. A small divisor more likely means that the posts are uneven. */
static int32_t find_pitch(const MazeText *text)
{
    enum { SMALLEST_DIVISOR = 3 };
    int32_t pitch = TEXT_MAX_LINE_LENGTH;
    int32_t divisor = 0;
    for (int32_t row = 0; row < text->count; row += 2) {
        const TextLine *line = &text->lines[row];
        for (int32_t column = 1, previous = 0; column < line->length; column++) {
            if (is_post(line->symbols[column])) {
                pitch = min_int(pitch, column - previous);
                previous = column;
            }
            if (is_post(line->symbols[column]) || line->symbols[column] == '|') {
                divisor = greatest_common_divisor(column, divisor);
            }
        }
    }
    return divisor >= SMALLEST_DIVISOR ? divisor : pitch;
}

static bool misplaced(const Reader *reader, const TextLine *line, int32_t column)
{
    return FAIL_AT(&reader->text, line->number, reader->failure,
                   "%s at character %d does not fit line art with posts %d apart",
                   text_quote(&reader->text, line_at(line, column)).text, column + 1, reader->pitch);
}

/* A mark stands in a room, or in the border beside it. Between two rooms it could mean either. */
static bool read_mark(Reader *reader, Cell square, int32_t column)
{
    const Grid *grid = &reader->file->maze.grid;
    const TextLine *line = &reader->text.lines[square.row];
    const uint8_t symbol = line_at(line, column);
    const Cell room = {clamp_int(square.row, 1, grid->rows - 2),
                       clamp_int(square.column, 1, grid->columns - 2)};
    if (!reader_is_mark(reader, symbol) || room.row % 2 == 0 || room.column % 2 == 0) {
        return misplaced(reader, line, column);
    }
    return ends_add_mark(reader, symbol, room);
}

static bool read_square(Reader *reader, Cell square)
{
    const TextLine *line = &reader->text.lines[square.row];
    const bool between_posts = square.column % 2 == 1;
    const int32_t first = square.column / 2 * reader->pitch + between_posts;
    const int32_t width = between_posts ? reader->pitch - 1 : 1;
    if (square.row % 2 == 0 && !between_posts) {
        const uint8_t symbol = line_at(line, first);
        grid_set(&reader->file->maze.grid, square, TILE_WALL);
        return is_post(symbol) || symbol == '-' || symbol == '|' || symbol == ' ' ||
               misplaced(reader, line, first);
    }
    const bool is_room = square.row % 2 == 1 && between_posts;
    const uint8_t stroke = between_posts ? '-' : '|';
    bool has_stroke = false;
    for (int32_t column = first; column < first + width; column++) {
        const uint8_t symbol = line_at(line, column);
        if (symbol == stroke && !is_room) {
            has_stroke = true;
        } else if (symbol != ' ' && symbol != '.' && !read_mark(reader, square, column)) {
            return false;
        }
    }
    if (has_stroke && line_at(line, first + width / 2) == ' ') {
        return FAIL_AT(&reader->text, line->number, reader->failure,
                       "the wall at character %d is half drawn; fill it or clear it", first + 1);
    }
    grid_set(&reader->file->maze.grid, square, has_stroke ? TILE_WALL : TILE_FLOOR);
    return true;
}

static bool check_frame(const Reader *reader)
{
    const MazeText *text = &reader->text;
    const TextLine *top = &text->lines[0];
    const TextLine *bottom = &text->lines[text->count - 1];
    if (is_bare_frame(text)) {
        return FAIL(reader->failure,
                    "%.200s could be read two ways: a frame with no posts may hold rooms or squares; for "
                    "squares, give --wall '+-|#'",
                    text->name);
    }
    if (!is_post(top->symbols[0]) || reader->pitch < 2 || (top->length - 1) % reader->pitch != 0 ||
        top->length == 1) {
        return FAIL_AT(text, top->number, reader->failure,
                       "line art needs evenly spaced posts, with nothing outside its border");
    }
    if (text->count < 3 || text->count % 2 == 0 || bottom->length != top->length ||
        !is_post(bottom->symbols[0])) {
        return FAIL_AT(
            text, bottom->number, reader->failure,
            "line art must end in a whole line of posts, with one line to each row of rooms" OTHER_LINES);
    }
    for (int32_t row = 0; row < text->count; row++) {
        if (text->lines[row].length > top->length) {
            return misplaced(reader, &text->lines[row], text->lines[row].length - 1);
        }
    }
    return true;
}

bool line_art_read(Reader *reader)
{
    MazeText *text = &reader->text;
    if (text_is_double_spaced(text)) {
        text_undouble(text);
    }
    take_in_marks(reader);
    const Grid *grid = &reader->file->maze.grid;
    reader->pitch = find_pitch(text);
    reader->file->family = FAMILY_LINE_ART;
    reader->file->maze.in_rooms = true;
    if (!check_frame(reader) ||
        !squares_create(reader, text->count, text->lines[0].length / reader->pitch * 2 + 1)) {
        return false;
    }
    for (Cell square = {0, 0}; square.row < grid->rows; square.row++) {
        for (square.column = 0; square.column < grid->columns; square.column++) {
            if (!read_square(reader, square)) {
                return false;
            }
        }
    }
    return true;
}
