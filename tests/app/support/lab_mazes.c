#include "app/support/lab_mazes.h"

#include "base/random.h"
#include "maze/carve.h"
#include "support/testing.h"
#include "toolkit/read.h"

Maze maze_from_text(const char *text)
{
    MazeFile file;
    Failure failure;
    if (!maze_file_parse(&file, text, strlen(text), "text", (MazeReading){.is_preview = true}, &failure)) {
        fail_msg("%s\n%s", failure.message, text);
    }
    return file.maze;
}

Maze maze_scattered(int32_t rows, int32_t columns, int32_t permille, Random *random)
{
    Maze maze = {0};
    assert_true(grid_create(&maze.grid, rows, columns, TILE_FLOOR));
    grid_scatter_walls(&maze.grid, permille, random);
    Cell goal = maze.start = grid_random_cell(&maze.grid, random);
    while (cell_equal(goal, maze.start)) {
        goal = grid_random_cell(&maze.grid, random);
    }
    grid_set(&maze.grid, maze.start, TILE_FLOOR);
    grid_set(&maze.grid, goal, TILE_FLOOR);
    assert_true(cell_list_push(&maze.goals, goal));
    return maze;
}

Maze maze_of_rooms(int32_t rooms, uint64_t seed)
{
    Maze maze;
    Failure failure;
    assert_true(maze_generate(
        &maze, &(CarveSpec){2 * rooms + 1, 2 * rooms + 1, true, CARVE_PRIM, 300, .seed = seed}, &failure));
    maze.in_rooms = true;
    return maze;
}

uint64_t maze_fingerprint(const Maze *maze)
{
    const Grid *grid = &maze->grid;
    uint64_t hash = hash_add(hash_add(maze->in_rooms, (uint64_t)grid->rows), (uint64_t)grid->columns);
    for (int32_t i = 0; i < grid_area(grid); i++) {
        const Cell cell = grid_cell(grid, i);
        hash = hash_add(hash, grid->tiles[i]);
        hash = hash_add(hash, (uint64_t)maze_cost(maze, cell));
        hash = hash_add(hash, cell_equal(cell, maze->start));
        hash = hash_add(hash, cells_find(maze->goals.cells, maze->goals.count, cell) >= 0);
    }
    return hash;
}
