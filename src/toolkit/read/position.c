#include "toolkit/read.h"

#include <stdlib.h>
#include <string.h>

static const char SEPARATORS[] = " \t\r\n,;()[]\"";

static bool take_number(const char **text, int32_t *number)
{
    const char *at = *text + strspn(*text, SEPARATORS);
    char *end = NULL;
    const long long value = strtoll(at, &end, 10);
    *number = (int32_t)value;
    *text = end + (strncmp(end, ".0", 2) == 0 ? 2 : 0); /* some programs write every number so */
    return end != at && *number == value && strchr(SEPARATORS, **text) != NULL;
}

static bool find_square(const Maze *maze, Notation notation, Cell typed, Cell *square, Failure *failure)
{
    const Cell place = cell_swapped_if(typed, notation.xy);
    const Cell last = {maze_place_rows(maze) - 1, maze_place_columns(maze) - 1};
    const char *order = notation.xy ? "x,y" : "row,column";
    if (!cell_exists(place) || place.row > last.row || place.column > last.column) {
        const Cell corner = cell_swapped_if(last, notation.xy);
        return FAIL(failure, "%d,%d is off the grid, which runs from 0,0 to %d,%d (%s)", typed.row,
                    typed.column, corner.row, corner.column, order);
    }
    *square = maze_square_of(maze, place);
    return notation.allows_walls || grid_is_floor(&maze->grid, *square) ||
           FAIL(failure, "%d,%d is a wall (%s, counted from 0)", typed.row, typed.column, order);
}

bool positions_read(const char *text, const Maze *maze, Notation notation, Cell *squares, int32_t count,
                    Failure *failure)
{
    const char *rest = text;
    bool good = true;
    for (int32_t i = 0; good && i < count; i++) {
        good = take_number(&rest, &squares[i].row) && take_number(&rest, &squares[i].column);
    }
    if (!good || rest[strspn(rest, SEPARATORS)] != '\0') {
        return FAIL(failure, "expected %s, not '%.60s'",
                    count == 1 ? "a position such as 3,4" : "positions such as 3,4 5,6", text);
    }
    for (int32_t i = 0; good && i < count; i++) {
        good = find_square(maze, notation, squares[i], &squares[i], failure);
    }
    return good;
}

void position_write(FILE *out, const Maze *maze, Notation notation, Cell square)
{
    const Cell shown = cell_swapped_if(maze_place_of(maze, square), notation.xy);
    fprintf(out, notation.json ? "[%d, %d]" : "(%d, %d)", shown.row, shown.column);
}

void path_write(FILE *out, const Maze *maze, Notation notation, const CellList *path)
{
    fputc('[', out);
    for (int32_t i = 0; i < path->count && !ferror(out); i += maze_stride(maze)) {
        fputs(i > 0 ? ", " : "", out);
        position_write(out, maze, notation, path->cells[i]);
    }
    fputc(']', out);
}
