#include "support/maze_reading.h"

#include "support/testing.h"

static void assert_read_so(const char *bytes, size_t size, MazeReading reading, const char *picture)
{
    MazeFile file;
    Failure failure;
    if (!maze_file_parse(&file, bytes, size, "maze.txt", reading, &failure)) {
        fail_msg("%s, in:\n%.*s", failure.message, (int)size, bytes);
    }
    const Maze *maze = &file.maze;
    const int32_t pitch = maze->grid.columns + 1;
    const int32_t length = maze->grid.rows * pitch - 1;
    char *drawn = array_new(length + 1, 1);
    assert_non_null(drawn);
    for (int32_t i = 0; i < length; i++) {
        const Cell cell = {i / pitch, i % pitch};
        if (!grid_contains(&maze->grid, cell)) {
            drawn[i] = '/';
        } else if (!grid_is_floor(&maze->grid, cell)) {
            drawn[i] = '#';
        } else if (cell_equal(cell, maze->start)) {
            drawn[i] = 'S';
        } else if (maze_is_goal(maze, cell)) {
            drawn[i] = 'E';
        } else {
            drawn[i] = "..23456789"[maze_cost(maze, cell)];
        }
    }
    assert_string_equal(drawn, picture);
    free(drawn);
    maze_free(&file.maze);
}

void assert_bytes_read_as(const char *bytes, size_t size, const char *walls, const char *picture)
{
    assert_read_so(bytes, size, (MazeReading){.walls = walls}, picture);
}

void assert_reads_with(const char *text, MazeReading reading, const char *picture)
{
    assert_read_so(text, strlen(text), reading, picture);
}

void assert_reads_as(const char *text, const char *picture)
{
    assert_bytes_read_as(text, strlen(text), NULL, picture);
}

void assert_bytes_refused(const char *bytes, size_t size, const char *cause)
{
    MazeFile file;
    Failure failure;
    if (maze_file_parse(&file, bytes, size, "maze.txt", (MazeReading){0}, &failure)) {
        fail_msg("read, though it should fail with \"%s\"", cause);
    }
    assert_mentions(failure.message, "maze.txt");
    assert_mentions(failure.message, cause);
}

void assert_refused(const char *text, const char *cause)
{
    assert_bytes_refused(text, strlen(text), cause);
}
