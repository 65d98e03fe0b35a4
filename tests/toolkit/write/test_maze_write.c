#include "maze/bfs.h"
#include "maze/carve.h"
#include "support/testing.h"
#include "toolkit/read.h"
#include "toolkit/write.h"

enum { SVG_CAPACITY = 1 << 16 };

static Maze sample(int32_t round, bool in_rooms)
{
    const int32_t stride = in_rooms ? 2 : 1;
    const CarveSpec spec = {3 + round % 9 * stride, 3 + stride + round % 11 * stride, true, CARVE_KRUSKAL,
                            round % 3 * 400,        .seed = (uint64_t)round};
    Maze maze;
    Failure failure;
    assert_true(maze_generate(&maze, &spec, &failure));
    maze.in_rooms = in_rooms;
    return maze;
}

TEST(a_written_maze_reads_back_the_same)
{
    for (int32_t round = 0; round < 198; round++) {
        Maze maze = sample(round, round % 2 == 1);
        FILE *stream = tmpfile();
        assert_true(stream != NULL && maze_write_text(stream, &maze));
        assert_int_equal(fseek(stream, 0, SEEK_SET), 0);
        MazeFile file;
        Failure failure;
        if (!maze_file_read_on(&file, "", 0, stream, "sample", (MazeReading){0}, &failure)) {
            fail_msg("round %d: %s", round, failure.message);
        }
        assert_int_equal(file.maze.in_rooms, maze.in_rooms);
        assert_int_equal(file.maze.grid.rows, maze.grid.rows);
        assert_int_equal(file.maze.grid.columns, maze.grid.columns);
        assert_memory_equal(file.maze.grid.tiles, maze.grid.tiles, (size_t)grid_area(&maze.grid));
        assert_same_cell(file.maze.start, maze.start);
        assert_int_equal(file.maze.goals.count, 1);
        assert_same_cell(file.maze.goals.cells[0], maze.goals.cells[0]);
        fclose(stream);
        maze_free(&file.maze);
        maze_free(&maze);
    }
}

/* Follows one path's M, m, h and v, and makes a wall of each square that the pen touches. Like a browser that
 * prints, it leaves out a stroke of no length. */
static void draw_path(Grid *canvas, char *at)
{
    Cell pen = {0, 0};
    while (*at != '"') {
        const char command = *at++;
        const double length = strtod(at, &at);
        const int32_t amount = (int32_t)length;
        if (command == 'M' || command == 'm') {
            pen = (Cell){pen.row + (int32_t)strtod(at, &at), pen.column + amount};
            continue;
        }
        if (length == 0) {
            continue;
        }
        const Cell to = {pen.row + (command == 'v' ? amount : 0), pen.column + (command == 'h' ? amount : 0)};
        assert_true(grid_contains(canvas, pen) && grid_contains(canvas, to));
        for (; !cell_equal(pen, to); pen = cell_step(pen, direction_between(pen, to))) {
            grid_set(canvas, pen, TILE_WALL);
        }
        grid_set(canvas, to, TILE_WALL);
    }
}

static void assert_group_draws(const char *svg, const char *id, const Grid *expected)
{
    Grid canvas;
    assert_true(grid_create(&canvas, expected->rows, expected->columns, TILE_FLOOR));
    assert_mentions(svg, id);
    const char *group = strstr(svg, id);
    for (char *at = strstr(group, " d=\""); at != NULL && at < strstr(group, "</g>");
         at = strstr(at + 1, " d=\"")) {
        draw_path(&canvas, at + strlen(" d=\""));
    }
    assert_memory_equal(canvas.tiles, expected->tiles, (size_t)grid_area(expected));
    grid_free(&canvas);
}

TEST(a_picture_draws_exactly_the_walls_and_the_solution)
{
    for (int32_t round = 0; round < 99; round++) {
        Maze maze = sample(round, false);
        CellList path;
        assert_true(shortest_solution(&path, &maze));
        FILE *stream = tmpfile();
        assert_non_null(stream);
        maze_write_svg(stream, &maze, &path);
        assert_int_equal(fseek(stream, 0, SEEK_SET), 0);
        char svg[SVG_CAPACITY];
        svg[fread(svg, 1, sizeof svg - 1, stream)] = '\0';
        assert_group_draws(svg, "id=\"walls\"", &maze.grid);
        memset(maze.grid.tiles, TILE_FLOOR, (size_t)grid_area(&maze.grid));
        for (int32_t i = 0; i < path.count; i++) {
            grid_set(&maze.grid, path.cells[i], TILE_WALL);
        }
        assert_group_draws(svg, "id=\"solution\"", &maze.grid);
        fclose(stream);
        cell_list_free(&path);
        maze_free(&maze);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_written_maze_reads_back_the_same),
        cmocka_unit_test(a_picture_draws_exactly_the_walls_and_the_solution),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
