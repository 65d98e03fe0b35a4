/* A fill paints the cells of one symbol that are joined by edges. Here that symbol is the floor. */
#include "toolkit/grade/task.h"

#include "maze/bfs.h"

typedef enum { LARGE, LONE_CELL, CORNERS, OFF_TOP, OFF_LEFT } Trap;

/* Python allows 1,000 calls within each other, and a recursive fill makes one for each cell. */
static const struct {
    const char *name;
    int32_t rows;
    int32_t columns;
    int32_t others; /* the other symbol's share, in thousandths */
    Trap trap;
    const char *symbols;
} RECIPES[CASE_COUNT] = {
    {"wide", 5, 12, 350, LARGE, "._"},
    {"tall", 12, 5, 350, LARGE, "._"},
    {"other-symbol", 7, 9, 350, LARGE, "_."},
    {"everything", 6, 8, 0, LARGE, "."},
    {"one-row", 1, 14, 150, LARGE, "._"},
    {"one-cell", 1, 1, 0, LARGE, "."},
    {"lone-cell", 5, 7, 600, LONE_CELL, "._"},
    {"touching-corners", 7, 9, 450, CORNERS, "._"},
    {"touching-corners-again", 9, 7, 450, CORNERS, "_."},
    {"off-the-top", 7, 9, 300, OFF_TOP, "._"},
    {"off-the-left", 9, 7, 300, OFF_LEFT, "._"},
    {"large", 16, 24, 350, LARGE, "._"},
};

/* 0 when memory runs out. */
static int32_t region_size(const Maze *maze, RegionKind kind)
{
    Regions regions;
    if (!regions_find(&regions, &maze->grid, kind)) {
        return 0;
    }
    const int32_t size = regions.sizes[regions_at(&regions, maze->start)];
    regions_free(&regions);
    return size;
}

static bool draw(Case *drawn, int32_t number, Random *random)
{
    const Trap trap = RECIPES[number].trap;
    Maze *maze = &drawn->maze;
    Grid *grid = &maze->grid;
    if (!grid_create(grid, RECIPES[number].rows, RECIPES[number].columns, TILE_FLOOR)) {
        return false;
    }
    grid_scatter_walls(grid, RECIPES[number].others, random);
    maze->start = grid_random_cell(grid, random);
    if (trap == OFF_TOP || trap == OFF_LEFT) {
        seal_far_edge(grid, trap == OFF_LEFT);
        maze->start = trap == OFF_TOP ? (Cell){0, maze->start.column} : (Cell){maze->start.row, 0};
    }
    grid_set(grid, maze->start, TILE_FLOOR);
    drawn->name = RECIPES[number].name;
    drawn->wanted = region_size(maze, REGIONS_OF_FLOOR);
    case_print(drawn, "%d %d %d %d\n", grid->rows, grid->columns, maze->start.row, maze->start.column);
    case_print_maze(drawn, RECIPES[number].symbols, "\n");
    if (trap == LONE_CELL) {
        return drawn->wanted == 1;
    }
    return drawn->wanted > grid_area(grid) / 4 &&
           (trap != CORNERS || region_size(maze, REGIONS_OF_FLOOR_BY_CORNERS) > drawn->wanted);
}

const Task FLOOD_TASK = {"flood", draw, number_is_right};
