/* libtcod's A*, with one map and one path object for all queries. */
#include "bench/queries/rival.h"

/* The build leaves this file out where libtcod is missing, but the linter reads it all the same. */
#ifdef HAVE_LIBTCOD

#include <libtcod/fov.h>
#include <libtcod/path.h>

#include "base/array.h"

static const float NO_DIAGONAL_MOVES = 0.0F;

struct Rival {
    TCOD_Map *map;
    TCOD_path_t path;
};

Rival *rival_create(const Grid *grid)
{
    Rival *rival = array_new(1, sizeof *rival);
    TCOD_Map *map = rival == NULL ? NULL : TCOD_map_new(grid->columns, grid->rows);
    if (map == NULL) {
        free(rival);
        return NULL;
    }
    for (Cell cell = {0, 0}; cell.row < grid->rows; cell.row++) {
        for (cell.column = 0; cell.column < grid->columns; cell.column++) {
            TCOD_map_set_properties(map, cell.column, cell.row, true, grid_tile(grid, cell) == TILE_FLOOR);
        }
    }
    *rival = (Rival){map, TCOD_path_new_using_map(map, NO_DIAGONAL_MOVES)};
    if (rival->path == NULL) {
        TCOD_map_delete(map);
        free(rival);
        return NULL;
    }
    return rival;
}

int32_t rival_moves(Rival *rival, Cell from, Cell to)
{
    const bool found = TCOD_path_compute(rival->path, from.column, from.row, to.column, to.row);
    return found ? TCOD_path_size(rival->path) : UNREACHED;
}

void rival_free(Rival *rival)
{
    TCOD_path_delete(rival->path);
    TCOD_map_delete(rival->map);
    free(rival);
}

#endif
