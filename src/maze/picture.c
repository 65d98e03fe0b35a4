#include "maze/picture.h"

#include <string.h>

#include "base/array.h"
#include "base/random.h"

_Static_assert((int)INK_FLOOR == (int)TILE_FLOOR && (int)INK_WALL == (int)TILE_WALL,
               "a grid is copied as inks");

bool picture_begin(Picture *picture, const Grid *grid)
{
    picture->line.count = 0;
    picture->numbers = NULL;
    picture->parents = NULL;
    picture->shortened = NULL;
    picture->ends = NULL;
    picture->focus = NO_CELL;
    picture->is_fault = false;
    if (picture->inks.tiles != NULL && picture->inks.rows == grid->rows &&
        picture->inks.columns == grid->columns) {
        memcpy(picture->inks.tiles, grid->tiles, (size_t)grid_area(grid));
        return true;
    }
    grid_free(&picture->inks);
    return grid_copy(&picture->inks, grid);
}

void picture_free(Picture *picture)
{
    grid_free(&picture->inks);
    cell_list_free(&picture->line);
}

void picture_ink_descent(Picture *picture, const Grid *grid)
{
    static const Ink INKS[] = {[TILE_FLOOR] = INK_FOOTHOLD, [TILE_WALL] = INK_RED, [TILE_VOID] = INK_YELLOW};
    for (int32_t i = 0; i < grid_area(grid); i++) {
        picture->inks.tiles[i] = (uint8_t)INKS[grid->tiles[i]];
    }
}

void picture_mark(Picture *picture, const Maze *maze, Cell place, bool is_fault)
{
    picture->focus = maze_square_of(maze, (Cell){clamp_int(place.row, 0, maze_place_rows(maze) - 1),
                                                 clamp_int(place.column, 0, maze_place_columns(maze) - 1)});
    picture->is_fault = is_fault;
}

void picture_shade_walls(Picture *picture)
{
    for (int32_t i = 0; i < grid_area(&picture->inks); i++) {
        picture->inks.tiles[i] =
            picture->inks.tiles[i] == INK_WALL ? INK_SHADED_WALL : picture->inks.tiles[i];
    }
}

Ink ink_of_set(int32_t number)
{
    return (Ink)(INK_SET + (hash_add(0, (uint64_t)number) >> 32) % SET_INKS);
}

void picture_set_line(Picture *picture, const CellList *path)
{
    picture->line.count = 0;
    cell_list_append(&picture->line, path);
}
