#include "bench/queries/maps.h"

#include <stdio.h>

#include "base/array.h"
#include "maze/carve.h"

enum {
    SIDE = 512,
    MAZE_SIDE = 511,
    LAST = MAZE_SIDE - 1,
    QUERIES = 1000,
    FEW_QUERIES = 200,
    NEAR_STEPS = 100,
    ROOM_PITCH = 8,
    DOOR_PERMILLE = 800,
    TENTH = PERMILLE / 10
};

/* Rows of floor `width` thick, joined at their left and right ends in turn. */
static bool in_winding(Cell cell, int32_t width)
{
    const int32_t from_end = cell.row / (width + 1) % 2 == 0 ? LAST - cell.column : cell.column;
    return cell.row % (width + 1) < width || from_end < width;
}

static bool in_corridor(Cell cell)
{
    return in_winding(cell, 1);
}

static bool in_wide_corridor(Cell cell)
{
    return in_winding(cell, 2);
}

/* The corridor, with the first column for a way back from its end to its start. */
static bool in_ring(Cell cell)
{
    const bool joins = cell.row % 4 == 1 ? cell.column == LAST : cell.column == 2;
    const bool along = cell.row % 2 == 0 && (cell.column > 1 || cell.row == 0 || cell.row == LAST);
    return cell.column == 0 || along || (cell.row % 2 == 1 && joins);
}

static bool in_comb(Cell cell)
{
    return cell.row == 0 || cell.column % 2 == 0;
}

/* Squares within squares, each cut open below its top left corner and led into the next. */
static bool in_spiral(Cell cell)
{
    const int32_t layer =
        min_int(min_int(cell.row, LAST - cell.row), min_int(cell.column, LAST - cell.column));
    return (layer % 2 == 0) != (cell.column == layer && cell.row == layer + 1);
}

static bool in_field(Cell cell)
{
    return cell_exists(cell);
}

static bool make_maze(Grid *grid, Random *random)
{
    return carve_maze(
        grid, &(CarveSpec){MAZE_SIDE, MAZE_SIDE, true, CARVE_BACKTRACKER, TENTH, random_next(random)});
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
    bool (*shape)(Cell); /* whether a cell is floor; or NULL, and then the map is made by */
    bool (*make)(Grid *, Random *);
    int32_t queries;
    bool near;
} Kind;

static void print_queries(FILE *file, const Grid *grid, const Kind *kind)
{
    Random random = {FEW_QUERIES};
    for (int32_t i = 0; i < kind->queries; i++) {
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

/* Frees the grid. */
static bool write_files(const char *folder, const Kind *kind, Grid *grid)
{
    FILE *map = open_file(folder, kind->name, "map");
    FILE *queries = open_file(folder, kind->name, "queries");
    if (map != NULL && queries != NULL) {
        print_map(map, grid);
        print_queries(queries, grid, kind);
    }
    grid_free(grid);
    const bool map_written = close_file(map);
    return close_file(queries) && map_written;
}

static bool make_shape(Grid *grid, bool (*shape)(Cell))
{
    if (!grid_create(grid, MAZE_SIDE, MAZE_SIDE, TILE_WALL)) {
        return false;
    }
    for (int32_t i = 0; i < grid_area(grid); i++) {
        grid->tiles[i] = shape(grid_cell(grid, i)) ? TILE_FLOOR : TILE_WALL;
    }
    return true;
}

static bool write_mazes(const char *folder, CarveAlgorithm algorithm)
{
    static const int32_t LOOPS[] = {0, PERMILLE / 100, TENTH};
    bool written = true;
    for (int32_t i = 0; written && i < COUNT_OF(LOOPS); i++) {
        char name[FILENAME_MAX];
        snprintf(name, sizeof name, "%s-%03d", carve_algorithm_name(algorithm), LOOPS[i]);
        Grid grid;
        written = carve_maze(&grid, &(CarveSpec){MAZE_SIDE, MAZE_SIDE, true, algorithm, LOOPS[i], 1}) &&
                  write_files(folder, &(Kind){.name = name, .queries = QUERIES}, &grid);
    }
    return written;
}

bool maps_write(const char *folder)
{
    static const Kind KINDS[] = {
        {"near-pairs", NULL, make_maze, QUERIES, true},
        {"one-query", NULL, make_maze, 1, false},
        {"rooms", NULL, make_rooms, FEW_QUERIES, false},
        {"scatter", NULL, make_scatter, FEW_QUERIES, false},
        {"ten-queries", NULL, make_maze, 10, false},
        {"corridor", in_corridor, NULL, QUERIES, false},
        {"ring", in_ring, NULL, QUERIES, false},
        {"comb", in_comb, NULL, QUERIES, false},
        {"spiral", in_spiral, NULL, QUERIES, false},
        {"field", in_field, NULL, QUERIES, false},
        {"wide-corridor", in_wide_corridor, NULL, QUERIES, false},
    };
    bool written = true;
    for (int32_t i = 0; written && i < COUNT_OF(KINDS); i++) {
        const Kind *kind = &KINDS[i];
        Random random = {(uint64_t)i};
        Grid grid;
        written = (kind->shape != NULL ? make_shape(&grid, kind->shape) : kind->make(&grid, &random)) &&
                  write_files(folder, kind, &grid);
    }
    for (CarveAlgorithm algorithm = 0; written && algorithm < CARVE_ALGORITHM_COUNT; algorithm++) {
        written = write_mazes(folder, algorithm);
    }
    return written;
}
