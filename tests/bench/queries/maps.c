#include "bench/queries/maps.h"

#include <stdio.h>

#include "base/array.h"
#include "maze/carve.h"

enum { SIDE = 512, QUERIES = 200, ROOM_PITCH = 8, DOOR_PERMILLE = 800, TENTH = PERMILLE / 10 };

static bool make_maze(Grid *grid, Random *random)
{
    return carve_maze(grid, &(CarveSpec){SIDE, SIDE, true, CARVE_BACKTRACKER, 0, random_next(random)});
}

static bool make_looped_maze(Grid *grid, Random *random)
{
    return carve_maze(grid, &(CarveSpec){SIDE, SIDE, true, CARVE_BACKTRACKER, TENTH, random_next(random)});
}

static bool make_scatter(Grid *grid, Random *random)
{
    if (!grid_create(grid, SIDE, SIDE, TILE_FLOOR)) {
        return false;
    }
    grid_scatter_walls(grid, TENTH, random);
    return true;
}

static void build_wall(Grid *grid, Cell corner, Direction direction, Random *random)
{
    const int32_t door =
        random_chance(random, DOOR_PERMILLE) ? random_between(random, 1, ROOM_PITCH - 1) : -1;
    Cell cell = corner;
    for (int32_t i = 0; i < ROOM_PITCH; i++, cell = cell_step(cell, direction)) {
        grid_set(grid, cell, i == door ? TILE_FLOOR : TILE_WALL);
    }
}

static bool make_rooms(Grid *grid, Random *random)
{
    if (!grid_create(grid, SIDE, SIDE, TILE_FLOOR)) {
        return false;
    }
    for (Cell corner = {0, 0}; corner.row < SIDE; corner.row += ROOM_PITCH) {
        for (corner.column = 0; corner.column < SIDE; corner.column += ROOM_PITCH) {
            build_wall(grid, corner, DIRECTION_RIGHT, random);
            build_wall(grid, corner, DIRECTION_DOWN, random);
        }
    }
    return true;
}

static void print_map(FILE *file, const Grid *grid)
{
    fprintf(file, "type octile\nheight %d\nwidth %d\nmap\n", grid->rows, grid->columns);
    for (Cell cell = {0, 0}; cell.row < grid->rows; cell.row++) {
        for (cell.column = 0; cell.column < grid->columns; cell.column++) {
            fputc(grid_is_floor(grid, cell) ? '.' : '@', file);
        }
        fputc('\n', file);
    }
}

static void print_queries(FILE *file, const Grid *grid)
{
    Random random = {QUERIES};
    for (int32_t i = 0; i < QUERIES; i++) {
        const Cell from = grid_random_cell_of(grid, TILE_FLOOR, &random);
        const Cell to = grid_random_cell_of(grid, TILE_FLOOR, &random);
        fprintf(file, "%d,%d %d,%d\n", from.row, from.column, to.row, to.column);
    }
}

static bool write_file(const char *folder, const char *name, const char *extension, const Grid *grid,
                       void (*print)(FILE *, const Grid *))
{
    char path[FILENAME_MAX];
    snprintf(path, sizeof path, "%s/%s.%s", folder, name, extension);
    FILE *file = fopen(path, "w");
    if (file == NULL) {
        return false;
    }
    print(file, grid);
    const bool printed = !ferror(file);
    return fclose(file) == 0 && printed;
}

bool maps_write(const char *folder)
{
    static const struct {
        const char *name;
        bool (*make)(Grid *, Random *);
    } KINDS[] = {{"maze", make_maze},
                 {"looped-maze", make_looped_maze},
                 {"rooms", make_rooms},
                 {"scatter", make_scatter}};
    bool written = true;
    for (int32_t i = 0; written && i < COUNT_OF(KINDS); i++) {
        Random random = {(uint64_t)i};
        Grid grid = {0};
        written = KINDS[i].make(&grid, &random) &&
                  write_file(folder, KINDS[i].name, "map", &grid, print_map) &&
                  write_file(folder, KINDS[i].name, "queries", &grid, print_queries);
        grid_free(&grid);
    }
    return written;
}
