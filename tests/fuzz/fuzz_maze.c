/* Maze files. What is read must be sound, solve alike by two algorithms, and read back once written. */
#include <stdlib.h>
#include <string.h>

#include "fuzz/support/fuzzing.h"
#include "maze/search.h"
#include "toolkit/count.h"
#include "toolkit/read.h"
#include "toolkit/write.h"

enum { MOST_COUNTED_SQUARES = 100, MOST_WALL_BYTES = 8 };

static bool is_goal(const Maze *maze, Cell cell)
{
    return cells_find(maze->goals.cells, maze->goals.count, cell) >= 0;
}

static void check_count(const Maze *maze, bool solved)
{
    Failure failure;
    Counter *counter = count_begin(maze, ANY_LENGTH, COUNT_DEFAULT_LIMITS);
    REQUIRE(counter != NULL);
    CountStatus status = COUNT_WORKING;
    while (status == COUNT_WORKING) {
        status = count_step(counter, &failure);
    }
    REQUIRE(status == COUNT_DONE);
    REQUIRE(solved == (strcmp(count_result(counter), "0") != 0));
    count_free(counter);
}

static void check_solution(const Maze *maze)
{
    CellList path = {0};
    REQUIRE(shortest_solution(&path, maze));
    REQUIRE(path.count == 0 || cell_equal(path.cells[0], maze->start));
    REQUIRE(path.count == 0 || is_goal(maze, path.cells[path.count - 1]));
    for (int32_t i = 1; i < path.count; i++) {
        const Cell from = path.cells[i - 1];
        const Cell to = path.cells[i];
        REQUIRE(grid_is_floor(&maze->grid, to));
        REQUIRE(abs(from.row - to.row) + abs(from.column - to.column) == 1);
    }
    if (grid_area(&maze->grid) <= MOST_COUNTED_SQUARES) {
        check_count(maze, path.count > 0);
    }
    CellList cheapest;
    REQUIRE(cheapest_solution(&cheapest, maze));
    REQUIRE((cheapest.count > 0) == (path.count > 0) && cheapest.count >= path.count);
    REQUIRE(maze_path_cost(maze, &cheapest) <= maze_path_cost(maze, &path));
    cell_list_free(&cheapest);
    Page page;
    maze_write_svg(page_open(&page), maze, &path);
    REQUIRE(maze_write_json(page.stream, maze));
    page_close(&page);
    free(page.bytes);
    cell_list_free(&path);
}

static void check_reads_back(const Maze *maze)
{
    Page page;
    REQUIRE(maze_write_text(page_open(&page), maze));
    page_close(&page);
    MazeFile file;
    Failure failure;
    REQUIRE(maze_file_parse(&file, page.bytes, page.size, "copy",
                            (MazeReading){.has_costs = maze->costs != NULL, .is_preview = true}, &failure));
    const Maze *copy = &file.maze;
    REQUIRE(copy->in_rooms == maze->in_rooms);
    REQUIRE(copy->grid.rows == maze->grid.rows && copy->grid.columns == maze->grid.columns);
    REQUIRE(memcmp(copy->grid.tiles, maze->grid.tiles, (size_t)grid_area(&maze->grid)) == 0);
    REQUIRE(cell_equal(copy->start, maze->start));
    REQUIRE(copy->goals.count == maze->goals.count);
    for (int32_t i = 0; i < maze->goals.count; i++) {
        REQUIRE(is_goal(copy, maze->goals.cells[i]));
    }
    for (int32_t i = 0; i < grid_area(&maze->grid); i++) {
        const Cell cell = grid_cell(&maze->grid, i);
        REQUIRE(maze_cost(copy, cell) == maze_cost(maze, cell) || cell_equal(cell, maze->start) ||
                is_goal(maze, cell));
    }
    maze_free(&file.maze);
    free(page.bytes);
}

static void check_file(const uint8_t *data, size_t size, MazeReading reading)
{
    MazeFile file;
    Failure failure;
    if (!maze_file_parse(&file, (const char *)data, size, "maze", reading, &failure)) {
        require_message(&failure);
        return;
    }
    const Maze *maze = &file.maze;
    REQUIRE(!cell_exists(maze->start) || grid_is_floor(&maze->grid, maze->start));
    for (int32_t i = 0; i < maze->goals.count; i++) {
        REQUIRE(grid_is_floor(&maze->grid, maze->goals.cells[i]));
    }
    if (cell_exists(maze->start) && maze->goals.count > 0) {
        check_solution(maze);
        if (!is_goal(maze, maze->start)) { /* one letter cannot say both */
            check_reads_back(maze);
        }
    } else {
        REQUIRE(file.missing_ends.text[0] != '\0' && is_printable(file.missing_ends.text));
    }
    maze_free(&file.maze);
}

/* A short first line that begins with '=' stands for --wall. */
int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    const uint8_t *end = size > 0 && data[0] == '=' ? memchr(data, '\n', size) : NULL;
    if (end != NULL && end - data <= MOST_WALL_BYTES) {
        const size_t skipped = (size_t)(end - data) + 1;
        char *walls = text_of(data + 1, skipped - 2);
        check_file(end + 1, size - skipped, (MazeReading){.walls = walls});
        free(walls);
    } else {
        check_file(data, size, (MazeReading){0});
        check_file(data, size, (MazeReading){.has_costs = true});
    }
    return 0;
}
