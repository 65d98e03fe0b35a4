/* Line art: lines of posts and dashes take turns with lines of bars and rooms. */
#include <string.h>

#include "base/array.h"
#include "formats/maze/body.h"
#include "formats/maze/families.h"

typedef struct {
    const MazeText *text;
    Grid *grid;
    Marks *marks;
    int32_t pitch; /* characters from one post to the next */
    Failure *failure;
} Drawing;

static bool is_post(uint8_t symbol)
{
    return symbol == '+' || symbol_upper(symbol) == 'O';
}

static bool is_mark(uint8_t symbol)
{
    return mark_is_start(symbol) || mark_is_goal(symbol);
}

static bool is_lone_mark(const TextLine *line)
{
    return line_skip_spacing(line, 0) == line->length - 1 && is_mark(line->symbols[line->length - 1]);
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

bool line_art_matches(const MazeText *text, const char *walls)
{
    const int32_t first = text->count > 1 && is_lone_mark(&text->lines[0]);
    const TextLine *top = &text->lines[first];
    const uint8_t post = line_at(top, line_skip_spacing(top, 0));
    const bool post_is_named = walls != NULL && strchr(walls, post) != NULL;
    if (!is_post(post) || (post_is_named && (strchr(walls, '-') == NULL || is_bare_frame(text)))) {
        return false;
    }
    const TextLine *second = &text->lines[min_int(first + 1, text->count - 1)];
    return memchr(top->symbols, '-', (size_t)top->length) != NULL ||
           memchr(second->symbols, '|', (size_t)second->length) != NULL;
}

/* Moves a mark into the border, if there is a gap at that place. */
static bool move_into_gap(uint8_t *mark, TextLine *line, int32_t column)
{
    if (!is_mark(*mark) || column >= line->length || line->symbols[column] != ' ') {
        return false;
    }
    line->symbols[column] = *mark;
    *mark = ' ';
    return true;
}

static void take_in_from_line(TextLine *outside, TextLine *border)
{
    const int32_t column = outside->length - 1;
    if (is_lone_mark(outside) && move_into_gap(&outside->symbols[column], border, column)) {
        outside->length = 0;
    }
}

static void take_in_from_sides(TextLine *line, int32_t left, int32_t right)
{
    const int32_t first = line_skip_spacing(line, 0);
    if (first < left && line_skip_spacing(line, first + 1) > left) {
        move_into_gap(&line->symbols[first], line, left);
    }
    const int32_t last = line->length - 1;
    if (last > right && line_skip_spacing(line, right) == last &&
        move_into_gap(&line->symbols[last], line, right)) {
        line->length = right + 1;
    }
}

/* People write S and E just outside the entrances too. */
static void take_in_marks(MazeText *text)
{
    if (text->count > 3) {
        take_in_from_line(&text->lines[0], &text->lines[1]);
        take_in_from_line(&text->lines[text->count - 1], &text->lines[text->count - 2]);
    }
    const TextLine top = text->lines[text->lines[0].length == 0];
    for (int32_t row = 0; row < text->count; row++) {
        take_in_from_sides(&text->lines[row], line_skip_spacing(&top, 0), top.length - 1);
    }
    body_tidy(text, 0);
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

static bool misplaced(const Drawing *drawing, const TextLine *line, int32_t column)
{
    return FAIL_AT(drawing->text, line->number, drawing->failure,
                   "'%s' at character %d does not fit line art with posts %d apart",
                   maze_text_spell(drawing->text, line_at(line, column)).text, column + 1, drawing->pitch);
}

/* A mark stands in a room, or in the border beside it. Between two rooms it could mean either. */
static bool read_mark(const Drawing *drawing, Cell square, int32_t column)
{
    const Grid *grid = drawing->grid;
    const TextLine *line = &drawing->text->lines[square.row];
    const uint8_t symbol = line_at(line, column);
    const Cell room = {clamp_int(square.row, 1, grid->rows - 2),
                       clamp_int(square.column, 1, grid->columns - 2)};
    if (!is_mark(symbol) || room.row % 2 == 0 || room.column % 2 == 0) {
        return misplaced(drawing, line, column);
    }
    return marks_add(drawing->marks, symbol, room) || FAIL_NO_MEMORY(drawing->failure);
}

static bool read_square(const Drawing *drawing, Cell square)
{
    const TextLine *line = &drawing->text->lines[square.row];
    const bool between_posts = square.column % 2 == 1;
    const int32_t first = square.column / 2 * drawing->pitch + between_posts;
    const int32_t width = between_posts ? drawing->pitch - 1 : 1;
    if (square.row % 2 == 0 && !between_posts) {
        const uint8_t symbol = line_at(line, first);
        grid_set(drawing->grid, square, TILE_WALL);
        return is_post(symbol) || symbol == '-' || symbol == '|' || symbol == ' ' ||
               misplaced(drawing, line, first);
    }
    const bool is_room = square.row % 2 == 1 && between_posts;
    const uint8_t stroke = between_posts ? '-' : '|';
    bool has_stroke = false;
    for (int32_t column = first; column < first + width; column++) {
        const uint8_t symbol = line_at(line, column);
        if (symbol == stroke && !is_room) {
            has_stroke = true;
        } else if (symbol != ' ' && symbol != '.' && !read_mark(drawing, square, column)) {
            return false;
        }
    }
    if (has_stroke && line_at(line, first + width / 2) == ' ') {
        return FAIL_AT(drawing->text, line->number, drawing->failure,
                       "the wall at character %d is half drawn; fill it or clear it", first + 1);
    }
    grid_set(drawing->grid, square, has_stroke ? TILE_WALL : TILE_FLOOR);
    return true;
}

static bool check_frame(const Drawing *drawing)
{
    const MazeText *text = drawing->text;
    const TextLine *top = &text->lines[0];
    const TextLine *bottom = &text->lines[text->count - 1];
    if (is_bare_frame(text)) {
        return FAIL(drawing->failure,
                    "%.200s could be read two ways: a frame with no posts may hold rooms or squares; for "
                    "squares, name the walls with --wall, as in '+-|#'",
                    text->name);
    }
    if (!is_post(top->symbols[0]) || drawing->pitch < 2 || (top->length - 1) % drawing->pitch != 0 ||
        top->length == 1) {
        return FAIL_AT(text, top->number, drawing->failure,
                       "line art needs evenly spaced posts, with nothing outside its border");
    }
    if (text->count < 3 || text->count % 2 == 0 || bottom->length != top->length ||
        !is_post(bottom->symbols[0])) {
        return FAIL_AT(text, bottom->number, drawing->failure,
                       "line art must end in a whole line of posts, with one line to each row of rooms");
    }
    for (int32_t row = 0; row < text->count; row++) {
        if (text->lines[row].length > top->length) {
            return misplaced(drawing, &text->lines[row], text->lines[row].length - 1);
        }
    }
    return true;
}

bool line_art_read(MazeFile *file, Marks *marks, MazeText *text, Failure *failure)
{
    take_in_marks(text);
    Grid *grid = &file->maze.grid;
    const Drawing drawing = {text, grid, marks, find_pitch(text), failure};
    file->family = FAMILY_LINE_ART;
    file->maze.in_rooms = true;
    if (!check_frame(&drawing) ||
        !body_create_grid(text, grid, text->count, text->lines[0].length / drawing.pitch * 2 + 1, failure)) {
        return false;
    }
    for (Cell square = {0, 0}; square.row < grid->rows; square.row++) {
        for (square.column = 0; square.column < grid->columns; square.column++) {
            if (!read_square(&drawing, square)) {
                return false;
            }
        }
    }
    return true;
}
