#include "bench/queries/maps.h"

#include <stdio.h>

#include "base/array.h"
#include "maze/carve.h"

enum {
    SIDE = 512,
    MAZE_SIDE = 511,
    LAST = MAZE_SIDE - 1,
    QUERIES = 1000,
    QUERY_SEED = 200,
    NAME_SIZE = 64,
    NEAR_STEPS = 100,
    ROOM_PITCH = 8,
    DOOR_PERMILLE = 800,
    TENTH = PERMILLE / 10
};

static bool make_maze(Grid *grid, Random *random)
{
    return carve_maze(grid, &(CarveSpec){MAZE_SIDE, MAZE_SIDE, true, CARVE_BACKTRACKER, TENTH,
                                         .seed = random_next(random)});
}

/* A perfect maze drawn twice as large, so that it has no dead end to peel. */
static bool make_thick_maze(Grid *grid, Random *random)
{
    Grid thin;
    if (!carve_maze(&thin, &(CarveSpec){LAST / 2, LAST / 2, true, CARVE_BACKTRACKER, 0,
                                        .seed = random_next(random)})) {
        return false;
    }
    const bool made = grid_create(grid, LAST, LAST, TILE_WALL);
    for (int32_t i = 0; made && i < grid_area(grid); i++) {
        const Cell cell = grid_cell(grid, i);
        grid_set(grid, cell, grid_tile(&thin, (Cell){cell.row / 2, cell.column / 2}));
    }
    grid_free(&thin);
    return made;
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

/* A map, and what is asked about it. */
typedef struct {
    const char *name;
    bool (*make)(Grid *, Random *);
    bool near;
} Kind;

static void print_queries(FILE *file, const Grid *grid, const Kind *kind, int32_t count)
{
    Random random = {QUERY_SEED};
    for (int32_t i = 0; i < count; i++) {
        const Cell from = grid_random_cell_of(grid, TILE_FLOOR, &random);
        Cell to = kind->near ? from : grid_random_cell_of(grid, TILE_FLOOR, &random);
        for (int32_t step = 0; kind->near && step < NEAR_STEPS; step++) {
            const Cell next = cell_step(to, (Direction)random_below(&random, DIRECTION_COUNT));
            to = grid_is_floor(grid, next) ? next : to;
        }
        fprintf(file, "%d,%d %d,%d\n", from.row, from.column, to.row, to.column);
    }
}

static FILE *open_file(const char *folder, const char *name, const char *extension)
{
    char path[FILENAME_MAX];
    snprintf(path, sizeof path, "%s/%s.%s", folder, name, extension);
    return fopen(path, "w");
}

static bool close_file(FILE *file)
{
    const bool printed = file != NULL && !ferror(file);
    return file != NULL && fclose(file) == 0 && printed;
}

static bool write_files(const char *folder, const Kind *kind, const Grid *grid, int32_t count)
{
    char name[NAME_SIZE];
    snprintf(name, sizeof name, "%s-x%04d", kind->name, count);
    FILE *map = open_file(folder, name, "map");
    FILE *queries = open_file(folder, name, "queries");
    if (map != NULL && queries != NULL) {
        print_map(map, grid);
        print_queries(queries, grid, kind, count);
    }
    const bool map_written = close_file(map);
    return close_file(queries) && map_written;
}

/* What pays for a large batch may not for a small one, so each map is asked batches of several sizes. */
static bool write_batches(const char *folder, const Kind *kind, Random *random)
{
    static const int32_t COUNTS[] = {1, 30, QUERIES};
    Grid grid = {0};
    bool written = kind->make(&grid, random);
    for (int32_t i = 0; written && i < COUNT_OF(COUNTS); i++) {
        written = write_files(folder, kind, &grid, COUNTS[i]);
    }
    grid_free(&grid);
    return written;
}

static bool write_mazes(const char *folder, CarveAlgorithm algorithm)
{
    static const int32_t LOOPS[] = {0, PERMILLE / 100, TENTH, 2 * TENTH};
    bool written = true;
    for (int32_t i = 0; written && i < COUNT_OF(LOOPS); i++) {
        char name[NAME_SIZE / 2];
        snprintf(name, sizeof name, "%s-%03d", carve_algorithm_name(algorithm), LOOPS[i]);
        Grid grid = {0};
        written =
            carve_maze(&grid, &(CarveSpec){MAZE_SIDE, MAZE_SIDE, true, algorithm, LOOPS[i], .seed = 1}) &&
            write_files(folder, &(Kind){.name = name}, &grid, QUERIES);
        grid_free(&grid);
    }
    return written;
}

bool maps_write(const char *folder)
{
    static const Kind KINDS[] = {
        {"near-pairs", .make = make_maze, .near = true},
        {"maze", .make = make_maze},
        {"rooms", .make = make_rooms},
        {"scatter", .make = make_scatter},
        {"thick-maze", .make = make_thick_maze},
    };
    bool written = true;
    for (int32_t i = 0; written && i < COUNT_OF(KINDS); i++) {
        written = write_batches(folder, &KINDS[i], &(Random){(uint64_t)i});
    }
    for (CarveAlgorithm algorithm = 0; written && algorithm < CARVE_ALGORITHM_COUNT; algorithm++) {
        written = write_mazes(folder, algorithm);
    }
    return written;
}
