#include "support/sample_maze.h"

#include <string.h>

enum { LARGE_CHANCE = 60, LOOP_CHANCE = 200, BLANK_ROW_CHANCE = 400 };

static Cell random_room(const SampleMaze *maze, Random *random)
{
    const int32_t row = 2 * random_below(random, maze->rows / 2) + 1;
    return (Cell){row, 2 * random_below(random, maze->columns / 2) + 1};
}

/* A random walk that opens the way into each room that it meets for the first time. */
static void carve_rooms(SampleMaze *maze, Random *random)
{
    const bool large = random_chance(random, LARGE_CHANCE);
    maze->rows = 2 * random_between(random, 2, large ? 14 : 6) + 1;
    maze->columns = 2 * random_between(random, 2, large ? 24 : 7) + 1;
    memset(maze->squares, '#', sizeof maze->squares);
    Cell at = random_room(maze, random);
    maze->squares[at.row][at.column] = '.';
    for (int32_t left = (maze->rows / 2) * (maze->columns / 2) - 1; left > 0;) {
        const Direction direction = (Direction)random_below(random, DIRECTION_COUNT);
        const Cell door = cell_step(at, direction);
        if (sample_maze_is_edge(maze, door.row, door.column)) {
            continue;
        }
        at = cell_step(door, direction);
        const bool unseen = maze->squares[at.row][at.column] == '#';
        if (unseen || (maze->shape == SHAPE_LOOPED && random_chance(random, LOOP_CHANCE / DIRECTION_COUNT))) {
            maze->squares[door.row][door.column] = '.';
        }
        maze->squares[at.row][at.column] = '.';
        left -= unseen;
    }
}

static void scatter_walls(SampleMaze *maze, Random *random)
{
    const bool tiny = maze->shape == SHAPE_TINY;
    maze->rows = tiny ? random_between(random, 1, 3) : random_between(random, 4, 12);
    maze->columns = tiny ? random_between(random, 3, 4) : random_between(random, 4, 14);
    const int32_t chance = maze->shape == SHAPE_OPEN ? 0 : random_between(random, 150, 450);
    for (int32_t row = 0; row < maze->rows; row++) {
        const bool blank = maze->shape == SHAPE_BLANK_ROWS && random_chance(random, BLANK_ROW_CHANCE);
        for (int32_t column = 0; column < maze->columns; column++) {
            const bool border = maze->shape == SHAPE_HALL && sample_maze_is_edge(maze, row, column);
            maze->squares[row][column] = border || (!blank && random_chance(random, chance)) ? '#' : '.';
        }
    }
}

static void place_mark(SampleMaze *maze, char mark, Random *random)
{
    const int32_t border = maze->shape == SHAPE_HALL;
    Cell at;
    do {
        if (maze->shape <= SHAPE_LOOPED) {
            at = random_room(maze, random);
        } else {
            at.row = random_between(random, border, maze->rows - 1 - border);
            at.column = random_between(random, border, maze->columns - 1 - border);
        }
    } while (maze->squares[at.row][at.column] == 'S' || maze->squares[at.row][at.column] == 'E');
    maze->squares[at.row][at.column] = mark;
}

/* The start lies in the first row of rooms and the goal in the last, so they are in reading order. */
static void place_gaps(SampleMaze *maze, Random *random)
{
    const Cell top = {maze->ends == ENDS_START_AND_GAP, random_room(maze, random).column};
    const Cell bottom = {maze->rows - 1, random_room(maze, random).column};
    const Cell start = maze->ends == ENDS_START_AND_GAP || random_below(random, 2) ? top : (Cell){1, 0};
    const Cell goal = random_below(random, 2) ? bottom : (Cell){maze->rows - 2, maze->columns - 1};
    maze->squares[start.row][start.column] = 'S';
    maze->squares[goal.row][goal.column] = 'E';
}

void sample_maze_make(SampleMaze *maze, Shape shape, Ends ends, Random *random)
{
    maze->shape = shape;
    maze->ends = ends;
    if (shape <= SHAPE_LOOPED) {
        carve_rooms(maze, random);
    } else {
        scatter_walls(maze, random);
    }
    if (ends >= ENDS_TWO_GAPS) {
        place_gaps(maze, random);
        return;
    }
    for (const char *mark = ends == ENDS_TWO_GOALS ? "SEE" : "SE"; *mark != '\0'; mark++) {
        place_mark(maze, *mark, random);
    }
}

bool sample_maze_of_grid(SampleMaze *maze, const Grid *grid)
{
    if (max_int(grid->rows, grid->columns) > SAMPLE_MAX_SIDE) {
        return false;
    }
    *maze = (SampleMaze){SHAPE_BORDERLESS, ENDS_UNMARKED, grid->rows, grid->columns, {{0}}};
    for (int32_t i = 0; i < grid_area(grid); i++) {
        const Cell cell = grid_cell(grid, i);
        maze->squares[cell.row][cell.column] = grid_is_floor(grid, cell) ? '.' : '#';
    }
    return true;
}

void sample_maze_close_gaps(SampleMaze *maze)
{
    for (const char *mark = "SE"; *mark != '\0'; mark++) {
        const Cell gap = sample_maze_find(maze, *mark);
        maze->squares[gap.row][gap.column] = '#';
        maze->squares[clamp_int(gap.row, 1, maze->rows - 2)][clamp_int(gap.column, 1, maze->columns - 2)] =
            *mark;
    }
}

Cell sample_maze_find(const SampleMaze *maze, char square)
{
    for (int32_t row = 0; row < maze->rows; row++) {
        const char *found = memchr(maze->squares[row], square, (size_t)maze->columns);
        if (found != NULL) {
            return (Cell){row, (int32_t)(found - maze->squares[row])};
        }
    }
    return NO_CELL;
}
