/* A maze to be solved: a grid, a start and its goals. It owns its memory.
 *
 * Algorithms work on the grid's squares. People count in places: squares too, except in line art, where they
 * count rooms. Room (r, c) is square (2r + 1, 2c + 1), the squares between rooms are its walls and doors, and
 * the border and the posts are always wall, so solutions in rooms and in squares match one to one. */
#ifndef MAZEBOUND_MAZE_MAZE_H
#define MAZEBOUND_MAZE_MAZE_H

#include "maze/grid.h"

typedef struct {
    Grid grid;
    bool in_rooms;
    Cell start;     /* a floor square, or NO_CELL if the maze names none */
    CellList goals; /* floor squares; the nearest counts. May be empty. */
    uint8_t *costs; /* by grid index: 2 to MAX_COST for costly floor, else 0. NULL stands for all 0. */
} Maze;

/* costs.c: Floor costs 1 to enter, unless it is costly. The start costs nothing, as no path enters it. */

enum { MAX_COST = 9 };

static inline int32_t maze_cost(const Maze *maze, Cell square)
{
    const int32_t cost = maze->costs != NULL ? maze->costs[grid_index(&maze->grid, square)] : 0;
    return cost > 0 ? cost : 1;
}

/* Makes room for costs, after which setting one cannot fail. False when memory runs out. */
bool maze_reserve_costs(Maze *maze);

/* 1 to MAX_COST. False when memory runs out. */
bool maze_set_cost(Maze *maze, Cell square, int32_t cost);
int32_t maze_costly_squares(const Maze *maze);

/* Of a path of squares from the start, or back to it. */
int32_t maze_path_cost(const Maze *maze, const CellList *path);

/* Makes so many in a thousand of the plain floor squares costly, in patches. The ends stay plain, and so does
 * one other square, since a reader knows costs by the '.' beside them. False when memory runs out. */
bool maze_lay_costs(Maze *maze, int32_t permille, uint64_t seed);

static inline void maze_free(Maze *maze)
{
    grid_free(&maze->grid);
    cell_list_free(&maze->goals);
    free(maze->costs);
    maze->costs = NULL;
}

/* False when memory runs out, and there is then nothing to free. */
static inline bool maze_copy(Maze *copy, const Maze *maze)
{
    *copy = (Maze){.in_rooms = maze->in_rooms, .start = maze->start};
    const size_t area = (size_t)grid_area(&maze->grid);
    const bool copied = grid_copy(&copy->grid, &maze->grid) && cell_list_append(&copy->goals, &maze->goals) &&
                        (maze->costs == NULL || (copy->costs = malloc(area)) != NULL);
    if (!copied) {
        maze_free(copy);
    } else if (maze->costs != NULL) {
        memcpy(copy->costs, maze->costs, area);
    }
    return copied;
}

/* How many squares one step between places covers. */
static inline int32_t maze_stride(const Maze *maze)
{
    return maze->in_rooms ? 2 : 1;
}

static inline int32_t maze_place_rows(const Maze *maze)
{
    return maze->grid.rows / maze_stride(maze);
}
static inline int32_t maze_place_columns(const Maze *maze)
{
    return maze->grid.columns / maze_stride(maze);
}

static inline Cell maze_square_of(const Maze *maze, Cell place)
{
    return maze->in_rooms ? (Cell){2 * place.row + 1, 2 * place.column + 1} : place;
}

static inline Cell maze_place_of(const Maze *maze, Cell square)
{
    return maze->in_rooms ? (Cell){square.row / 2, square.column / 2} : square;
}

/* The square of the next place in that direction, or NO_CELL if a wall is in the way. */
static inline Cell maze_move(const Maze *maze, Cell square, Direction direction)
{
    const Cell through = cell_step(square, direction);
    const Cell next = maze->in_rooms ? cell_step(through, direction) : through;
    return grid_is_floor(&maze->grid, through) && grid_is_floor(&maze->grid, next) ? next : NO_CELL;
}

static inline bool maze_is_goal(const Maze *maze, Cell square)
{
    return cells_find(maze->goals.cells, maze->goals.count, square) >= 0;
}

/* Of a maze in rooms: whether the square lies between two rooms that are floor. It may be open or shut. */
static inline bool square_is_between_rooms(const Grid *grid, Cell square)
{
    const Direction through = square.row % 2 == 1 ? DIRECTION_LEFT : DIRECTION_UP;
    return (square.row + square.column) % 2 == 1 && grid_is_floor(grid, cell_step(square, through)) &&
           grid_is_floor(grid, cell_step(square, direction_opposite(through)));
}

/* The length in places of a solution of so many squares. */
static inline int32_t maze_length_in_places(const Maze *maze, int32_t squares)
{
    return maze->in_rooms ? (squares + 1) / 2 : squares;
}

#endif
