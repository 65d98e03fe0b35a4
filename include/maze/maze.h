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
} Maze;

static inline void maze_free(Maze *maze)
{
    grid_free(&maze->grid);
    cell_list_free(&maze->goals);
}

/* False when memory runs out, and there is then nothing to free. */
static inline bool maze_copy(Maze *copy, const Maze *maze)
{
    *copy = (Maze){.in_rooms = maze->in_rooms, .start = maze->start};
    const bool copied = grid_copy(&copy->grid, &maze->grid) && cell_list_append(&copy->goals, &maze->goals);
    if (!copied) {
        maze_free(copy);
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
