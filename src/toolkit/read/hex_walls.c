/* A hexadecimal digit for each room, the sum of its walls: north 1, east 2, south 4, west 8. After a blank
 * line may come the start and the goal as x,y, and a solution in the letters NESW, which is passed over. */
#include "toolkit/read/reader.h"

enum { NORTH, EAST, SOUTH, WEST, SIDES }; /* by bit, from the lowest */

static const char HEX[] = "0123456789ABCDEFabcdef";
static const char WALLED_TO_THE_NORTH[] = "13579BDFbdf";
static const Direction WALL_SIDES[SIDES] = {DIRECTION_UP, DIRECTION_RIGHT, DIRECTION_DOWN, DIRECTION_LEFT};

/* The length of a line past its indent, if it holds nothing but `digits`; else 0. */
static int32_t row_length(const TextLine *line, const char *digits)
{
    return line_is_run_of(line, digits) ? line->length - line_indent(line) : 0;
}

static bool has_wall(char digit, int32_t side)
{
    return ((strchr(HEX, symbol_upper(digit)) - HEX) >> side) % 2 == 1;
}

/* A matrix of digits has no wall around it when it is read this way, and no digit but 0, 1 and its marks.
 * One of costs has no letter but those marks. */
static bool is_hex(const MazeReader *reader, const MazeText *rows, bool has_ends)
{
    int32_t lead = 0; /* a wall counts for one, and a gap against two */
    const char *matrix = reader->may_have_costs ? DIGITS "ABEFabef" : "01ABEFabef";
    bool is_beyond_matrix = false;
    FOR_LINES (line, rows) {
        const int32_t rooms = row_length(line, HEX);
        const char *digits = line->symbols + line_indent(line);
        for (int32_t room = 0; (line == rows->top || line == rows->bottom) && room < rooms; room++) {
            lead += (line == rows->top ? 3 * has_wall(digits[room], NORTH) - 2 : 0) +
                    (line == rows->bottom ? 3 * has_wall(digits[room], SOUTH) - 2 : 0);
        }
        lead += 3 * has_wall(digits[0], WEST) - 2 + 3 * has_wall(digits[rooms - 1], EAST) - 2;
        is_beyond_matrix |= row_length(line, matrix) == 0;
    }
    return lead > 0 && (has_ends || (is_beyond_matrix && reader->said.walls == NULL));
}

/* Opens the doors of a row's rooms. Those above them and to their left have had their say on theirs. A gap in
 * the border is left open, for ends.c to find. */
static bool read_row(const MazeReader *reader, const TextLine *line, Maze *maze)
{
    const MazeText *text = &reader->text;
    const int32_t rooms = maze_place_columns(maze);
    if (row_length(line, HEX) != rooms) {
        return DOUBT(reader, DOUBT_LINES, line->number,
                     "this row of hex walls has %d rooms, but the first has %d", row_length(line, HEX),
                     rooms);
    }
    const char *digits = line->symbols + line_indent(line);
    for (int32_t i = 0; i < rooms * SIDES; i++) {
        const Cell place = {(int32_t)(line - text->top), i / SIDES};
        const Cell door = cell_step(maze_square_of(maze, place), WALL_SIDES[i % SIDES]);
        const bool is_open = !has_wall(digits[place.column], i % SIDES);
        if (grid_is_floor(&maze->grid, cell_step(door, WALL_SIDES[i % SIDES])) &&
            is_open != grid_is_floor(&maze->grid, door)) {
            return doubts_raise(
                reader, DOUBT_FAULT, line->number,
                message_of(
                    "hex walls disagree: room %d,%d (x,y) has %s wall to the %s, unlike the room there",
                    place.column, place.row, is_open ? "no" : "a", i % SIDES == NORTH ? "north" : "west"),
                row_length(line, DIGITS "E") > 0 && !reader->said.has_costs ? COSTS_ADVICE : "");
        }
        grid_set(&maze->grid, maze_square_of(maze, place), TILE_FLOOR);
        grid_set(&maze->grid, door, is_open ? TILE_FLOOR : TILE_WALL);
    }
    return true;
}

static bool read_ends(const MazeReader *reader, Maze *maze)
{
    const MazeText *text = &reader->text;
    Message typed = {""};
    for (const TextLine *line = text->bottom + 1; line->number > 0; line++) {
        if (line->length > 0 && !line_is_run_of(line, "NESWnesw ")) {
            typed = message_of("%s %s", typed.text, line->symbols + line_indent(line));
        }
    }
    Cell ends[2];
    if (typed.text[0] == '\0') {
        return true;
    }
    if (!positions_read(typed.text, maze, (Notation){.xy = true}, ends, 2, text->failure)) {
        return DOUBT(reader, DOUBT_LINES, text->bottom->number + 2,
                     "after the rows of hex walls come start and goal as x,y: %s", text->failure->message);
    }
    maze->start = ends[0];
    return cell_list_push(&maze->goals, ends[1]) || FAIL_NO_MEMORY(text->failure);
}

bool hex_walls_read(MazeReader *reader)
{
    const MazeText *text = &reader->text;
    reader->file->family = FAMILY_HEX_WALLS;
    reader->file->first_line = text->top->number;
    reader->file->maze.in_rooms = true;
    bool read = squares_create(reader, 2 * text_rows(text) + 1, 2 * row_length(text->top, HEX) + 1);
    FOR_LINES (line, text) {
        read = read && read_row(reader, line, &reader->file->maze);
    }
    return read && read_ends(reader, &reader->file->maze);
}

/* The rows are the first run of lines of digits that is walled like a maze. One line alone is a number. */
bool hex_walls_find(MazeReader *reader)
{
    MazeText rows = reader->text;
    int32_t digits_above = 0;
    for (; rows.top <= reader->text.bottom; rows.top = rows.bottom + 1) {
        const bool is_digits = row_length(rows.top, HEX) > 0;
        for (rows.bottom = rows.top; is_digits && row_length(rows.bottom + 1, HEX) > 0;) {
            rows.bottom++;
        }
        const TextLine *next = rows.bottom + (rows.bottom[1].number > 0 ? 2 : 1);
        const bool has_ends = line_is_run_of(next, DIGITS SPACING) && symbol_is_in(',', next->symbols);
        if (is_digits && rows.bottom[1].length == 0 &&
            (rows.top < rows.bottom || (has_ends && row_length(rows.top, HEX) > 1)) &&
            is_hex(reader, &rows, has_ends)) {
            const bool is_open = !line_is_run_of(rows.top, WALLED_TO_THE_NORTH);
            reader->seen.left_out = is_open && rows.top[-1].length > 0 ? rows.top[-1].number : digits_above;
            reader->text = rows;
            return true;
        }
        digits_above = is_digits ? rows.top->number : digits_above;
    }
    return false;
}
