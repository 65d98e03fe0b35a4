/* A hexadecimal digit for each room, the sum of its walls: north 1, east 2, south 4, west 8. After a blank
 * line may come the start and the goal as x,y, and a solution in the letters NESW, which is passed over. */
#include "base/array.h"
#include "formats/maze/reader.h"
#include "formats/position.h"

enum { MAX_ROOMS = (GRID_MAX_SIDE - 1) / 2, LETTER_VALUE = 10, ENDS_CAPACITY = 80 };
enum { NORTH, EAST, SOUTH, WEST, SIDES }; /* by bit, from the lowest */

static const char DIGITS[] = "0123456789ABCDEFabcdef";
static const Direction WALL_SIDES[SIDES] = {DIRECTION_UP, DIRECTION_RIGHT, DIRECTION_DOWN, DIRECTION_LEFT};

/* The length of a line past its indent, if it holds nothing but `digits`; else 0. */
static int32_t row_width(const MazeText *text, int32_t row, const char *digits)
{
    if (row == text->count) {
        return 0;
    }
    const TextLine *line = &text->lines[row];
    const int32_t indent = line_skip_spacing(line, 0);
    int32_t column = indent;
    while (symbol_is_in(line_at(line, column), digits)) {
        column++;
    }
    return column == line->length ? column - indent : 0;
}

/* A first line as wide as the next is no title but a damaged row, unless the next is walled to the north. */
static int32_t find_first_row(const MazeText *text)
{
    const int32_t top = text_skip_blanks(text, 0);
    if (top == text->count || row_width(text, top, DIGITS) > 0) {
        return top;
    }
    const TextLine *line = &text->lines[top];
    const int32_t below = text_skip_blanks(text, top + 1);
    const int32_t width = row_width(text, below, DIGITS);
    const bool is_as_wide = line->length - line_skip_spacing(line, 0) == width &&
                            memchr(&line->symbols[line->length - width], ' ', (size_t)width) == NULL;
    return is_as_wide && row_width(text, below, "13579BDFbdf") == 0 ? top : below;
}

static bool has_wall(uint8_t digit, int32_t side)
{
    const int value = symbol_is_digit(digit) ? digit - '0' : symbol_upper(digit) - 'A' + LETTER_VALUE;
    return value / (1 << side) % 2 == 1;
}

/* A matrix of digits does not match: it has no wall around it when its digits are read this way. */
bool hex_walls_matches(const Reader *reader)
{
    const MazeText *text = &reader->text;
    const int32_t first = find_first_row(text);
    int32_t border = 0;
    int32_t walled = 0;
    bool beyond_matrix = false; /* whose marks may be A, B, E and F */
    int32_t row = first;
    for (int32_t width = row_width(text, row, DIGITS), next; width > 0; width = next, row++) {
        const uint8_t *digits = &text->lines[row].symbols[text->lines[row].length - width];
        next = row_width(text, row + 1, DIGITS);
        for (int32_t column = 0; (row == first || next == 0) && column < width; column++) {
            walled += (row == first && has_wall(digits[column], NORTH)) +
                      (next == 0 && has_wall(digits[column], SOUTH));
        }
        walled += has_wall(digits[width - 1], EAST) + has_wall(digits[0], WEST);
        border += 2 + width * ((row == first) + (next == 0));
        beyond_matrix = beyond_matrix || row_width(text, row, "01ABEFabef") == 0;
    }
    row = text_skip_blanks(text, row);
    bool has_ends = false;
    for (int32_t i = row; i < text->count && !has_ends; i++) {
        const TextLine *first_end = &text->lines[row];
        has_ends = line_holds(&text->lines[i], ',') &&
                   symbol_is_digit(line_at(first_end, line_skip_spacing(first_end, 0)));
    }
    return walled * 3 > border * 2 && (has_ends || (beyond_matrix && reader->said.walls == NULL));
}

/* Opens a room's doors. The rooms above it and to its left have had their say on theirs. A gap in the border
 * is left open, for ends.c to find. */
static bool read_room(Reader *reader, const TextLine *line, Cell place)
{
    Grid *grid = &reader->file->maze.grid;
    const Cell room = maze_square_of(&reader->file->maze, place);
    const uint8_t digit = line->symbols[line->length - grid->columns / 2 + place.column];
    grid_set(grid, room, TILE_FLOOR);
    for (int32_t side = 0; side < SIDES; side++) {
        const Cell door = cell_step(room, WALL_SIDES[side]);
        const Cell beyond = cell_step(door, WALL_SIDES[side]);
        const bool open = !has_wall(digit, side);
        if (!grid_contains(grid, beyond) || !grid_is_floor(grid, beyond)) {
            grid_set(grid, door, open ? TILE_FLOOR : TILE_WALL);
        } else if (open != grid_is_floor(grid, door)) {
            return FAIL_AT(
                &reader->text, line->number, reader->failure,
                "hex walls disagree: room %d,%d (x,y) has %s wall to the %s, unlike the room there",
                place.column, place.row, open ? "no" : "a", side == NORTH ? "north" : "west");
        }
    }
    return true;
}

/* The text holds only what follows the rows. */
static bool read_ends(Reader *reader)
{
    const MazeText *text = &reader->text;
    Maze *maze = &reader->file->maze;
    char typed[ENDS_CAPACITY] = "";
    size_t size = 0;
    size_t end = 0; /* of what comes before the solution */
    for (const TextLine *line = text->lines; line < text->lines + text->count; line++) {
        for (int32_t column = 0; column <= line->length; column++, size++) {
            const uint8_t symbol = line_at(line, column);
            end = symbol_is_in(symbol, "NESWnesw \t") ? end : size + 1;
            if (size < sizeof typed) {
                typed[size] = (char)(symbol < SYMBOL_BLOCK ? symbol : '?');
            }
        }
    }
    if (end == 0) {
        return true;
    }
    Cell ends[2];
    const bool fits = end < sizeof typed;
    typed[fits ? end : 0] = '\0';
    if (!fits || !positions_read(typed, maze, (Notation){.xy = true}, ends, 2, reader->failure)) {
        return FAIL_AT(text, text->lines->number, reader->failure,
                       "after the rows of hex walls come start and goal as x,y: %s",
                       fits ? reader->failure->message
                            : "there is more here; pick the maze and its ends with --lines FIRST-LAST");
    }
    maze->start = ends[0];
    return cell_list_push(&maze->goals, ends[1]) || FAIL_NO_MEMORY(reader->failure);
}

bool hex_walls_read(Reader *reader)
{
    MazeText *text = &reader->text;
    Maze *maze = &reader->file->maze;
    reader->file->family = FAMILY_HEX_WALLS;
    maze->in_rooms = true;
    text_trim(text, find_first_row(text));
    const int32_t columns = row_width(text, 0, DIGITS);
    int32_t rows = 0;
    for (int32_t width = columns; width > 0; width = row_width(text, ++rows, DIGITS)) {
        if (width != columns) {
            return FAIL_AT(text, text->lines[rows].number, reader->failure,
                           "this row of hex walls has %d rooms, but the first has %d", width, columns);
        }
    }
    if (rows > MAX_ROOMS || columns > MAX_ROOMS) {
        return FAIL(reader->failure, "%.200s is %d by %d rooms; each side must be 1 to %d", text->name, rows,
                    columns, MAX_ROOMS);
    }
    if (!grid_create(&maze->grid, 2 * rows + 1, 2 * columns + 1, TILE_WALL)) {
        return FAIL_NO_MEMORY(reader->failure);
    }
    for (Cell place = {0, 0}; place.row < rows; place.row++) {
        for (place.column = 0; place.column < columns; place.column++) {
            if (!read_room(reader, &text->lines[place.row], place)) {
                return false;
            }
        }
    }
    text_trim(text, rows);
    text_unindent(text);
    return read_ends(reader);
}
