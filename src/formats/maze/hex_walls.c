#include "formats/maze/hex_walls.h"

#include <ctype.h>
#include <string.h>

#include "base/array.h"
#include "formats/position.h"

enum { SIDES = 4, MAX_ROOMS = (GRID_MAX_SIDE - 1) / 2, LETTER_VALUE = 10, ENDS_CAPACITY = 80 };

static const char DIGITS[] = "0123456789ABCDEFabcdef";
static const char BLANKS[] = " \t\r\n";
/* By bit, from the lowest. */
static const Direction WALL_SIDES[SIDES] = {DIRECTION_UP, DIRECTION_RIGHT, DIRECTION_DOWN, DIRECTION_LEFT};

/* The lines of digits. */
typedef struct {
    const char *first;
    const char *rest;
    int32_t rows;
    int32_t columns;
    const char *ragged; /* the first row of another length, if any */
} Block;

static const char *next_row(const char *row)
{
    row += strcspn(row, "\n");
    row += *row == '\n';
    return row + strspn(row, " \t");
}

/* 0 unless the line holds digits alone. */
static int32_t row_width(const char *row)
{
    const size_t digits = strspn(row, DIGITS);
    return digits + strspn(row + digits, " \t\r") == strcspn(row, "\n") ? (int32_t)digits : 0;
}

static Block find_block(const char *text)
{
    const char *top = text + strspn(text, BLANKS);
    const char *below = next_row(top) + strspn(next_row(top), BLANKS);
    /* A first line as wide as the next is no title, but a damaged row. */
    /* Nor is a line a row if the one below it is walled off to the north. */
    const bool below_is_top = strspn(below, "13579BDFbdf") == (size_t)row_width(below);
    const bool titled =
        row_width(top) == 0 && (below_is_top || strcspn(top, BLANKS) != (size_t)row_width(below) ||
                                strcspn(top, "\r\n") != (size_t)row_width(below));
    Block block = {.first = titled ? below : top};
    block.columns = row_width(block.first);
    for (block.rest = block.first; row_width(block.rest) > 0; block.rest = next_row(block.rest)) {
        if (block.ragged == NULL && row_width(block.rest) != block.columns) {
            block.ragged = block.rest;
        }
        block.rows++;
    }
    return block;
}

static bool has_wall(char digit, int32_t side)
{
    const int value = digit <= '9' ? digit - '0' : toupper((unsigned char)digit) - 'A' + LETTER_VALUE;
    return value / (1 << side) % 2 == 1;
}

bool hex_walls_matches(const char *text, const char *walls)
{
    const Block block = find_block(text);
    int32_t border = 0;
    int32_t walled = 0;
    bool beyond_matrix = false; /* whose marks may be A, B, E and F */
    const char *row = block.first;
    for (int32_t i = 0; i < block.rows; i++, row = next_row(row)) {
        const int32_t width = row_width(row);
        for (int32_t column = 0; (i == 0 || i == block.rows - 1) && column < width; column++) {
            walled +=
                (i == 0 && has_wall(row[column], 0)) + (i == block.rows - 1 && has_wall(row[column], 2));
        }
        walled += has_wall(row[width - 1], 1) + has_wall(row[0], 3);
        border += 2 + width * ((i == 0) + (i == block.rows - 1));
        beyond_matrix |= strspn(row, "01ABEFabef") < (size_t)width;
    }
    const bool has_ends =
        strchr(block.rest, ',') != NULL && isdigit((unsigned char)block.rest[strspn(block.rest, BLANKS)]);
    return walled * 3 > border * 2 && (has_ends || (beyond_matrix && walls == NULL));
}

static bool blame(const char *text, const char *at, const char *name, Failure *failure)
{
    int32_t line = 1;
    for (; text < at; text++) {
        line += *text == '\n';
    }
    return FAIL(failure, "%.200s, line %d: %s", name, line, failure->message);
}

/* Opens a room's doors. The rooms above it and to its left have had their say on theirs. */
static bool read_room(Maze *maze, Cell place, char digit, CellList *gaps, Failure *failure)
{
    const Cell room = maze_square_of(maze, place);
    grid_set(&maze->grid, room, TILE_FLOOR);
    for (int32_t side = 0; side < SIDES; side++) {
        const Cell door = cell_step(room, WALL_SIDES[side]);
        const Cell beyond = cell_step(door, WALL_SIDES[side]);
        const bool open = !has_wall(digit, side);
        if (!grid_contains(&maze->grid, beyond)) {
            if (open && !cell_list_push(gaps, room)) {
                return FAIL_NO_MEMORY(failure);
            }
        } else if (!grid_is_floor(&maze->grid, beyond)) {
            grid_set(&maze->grid, door, open ? TILE_FLOOR : TILE_WALL);
        } else if (open != grid_is_floor(&maze->grid, door)) {
            return FAIL(failure,
                        "hex walls disagree: room %d,%d (x,y) has %s wall to the %s, unlike the room there",
                        place.column, place.row, open ? "no" : "a", side == 0 ? "north" : "west");
        }
    }
    return true;
}

static bool read_ends(Maze *maze, const char *rest, const CellList *gaps, Failure *failure)
{
    size_t size = strlen(rest);
    while (size > 0 && strchr("NESWnesw \t\r\n", rest[size - 1]) != NULL) {
        size--;
    }
    Cell ends[2];
    if (size > 0) {
        char typed[ENDS_CAPACITY] = "";
        for (size_t i = 0; i < size && i + 1 < sizeof typed; i++) {
            typed[i] = (char)(rest[i] == '\n' ? ' ' : rest[i]);
        }
        if (size >= sizeof typed || !positions_read(typed, maze, (Notation){.xy = true}, ends, 2, failure)) {
            return FAIL(failure, "after the rows of hex walls come start and goal as x,y: %s",
                        size >= sizeof typed
                            ? "there is more here; pick the maze and its ends with --lines FIRST-LAST"
                            : failure->message);
        }
    } else if (gaps->count == 2) {
        memcpy(ends, gaps->cells, sizeof ends);
    } else {
        return true;
    }
    maze->start = ends[0];
    return cell_list_push(&maze->goals, ends[1]) || FAIL_NO_MEMORY(failure);
}

bool hex_walls_read(Maze *maze, const char *text, const char *name, Failure *failure)
{
    *maze = (Maze){.in_rooms = true, .start = NO_CELL};
    const Block block = find_block(text);
    if (block.ragged != NULL) {
        failure_set(failure, "this row of hex walls has %d rooms, but the first has %d",
                    row_width(block.ragged), block.columns);
        return blame(text, block.ragged, name, failure);
    }
    if (block.rows < 1 || block.rows > MAX_ROOMS || block.columns > MAX_ROOMS) {
        return FAIL(failure, "%.200s is %d by %d rooms; each side must be 1 to %d", name, block.rows,
                    block.columns, MAX_ROOMS);
    }
    if (!grid_create(&maze->grid, 2 * block.rows + 1, 2 * block.columns + 1, TILE_WALL)) {
        return FAIL_NO_MEMORY(failure);
    }
    CellList gaps = {0};
    bool read = true;
    const char *row = block.first;
    for (Cell place = {0, 0}; read && place.row < block.rows; place.row++) {
        for (place.column = 0; read && place.column < block.columns; place.column++) {
            read = read_room(maze, place, row[place.column], &gaps, failure);
        }
        row = read ? next_row(row) : row;
    }
    row += strspn(row, BLANKS);
    read = read && read_ends(maze, row, &gaps, failure);
    cell_list_free(&gaps);
    return read || blame(text, row, name, failure);
}
