/* Random mazes whose every square is known, for finding out whether a file is read as it was meant. */
#ifndef MAZEBOUND_TESTS_SUPPORT_SAMPLE_MAZE_H
#define MAZEBOUND_TESTS_SUPPORT_SAMPLE_MAZE_H

#include "base/array.h"
#include "maze/maze.h"

#define PICK(random, choices) ((choices)[random_below(random, COUNT_OF(choices))])

enum { SAMPLE_MAX_SIDE = 128 };

/* The shapes up to SHAPE_HALL have a wall all round. Those up to SHAPE_LOOPED are made of rooms. */
typedef enum {
    SHAPE_PERFECT,
    SHAPE_LOOPED,
    SHAPE_HALL,
    SHAPE_OPEN,
    SHAPE_BORDERLESS,
    SHAPE_TINY,
    SHAPE_BLANK_ROWS,
    SHAPE_COUNT
} Shape;

/* How the file shows the start and the goal. */
typedef enum { ENDS_MARKED, ENDS_TWO_GOALS, ENDS_UNMARKED, ENDS_TWO_GAPS, ENDS_START_AND_GAP } Ends;

typedef struct {
    Shape shape;
    Ends ends;
    int32_t rows;
    int32_t columns;
    char squares[SAMPLE_MAX_SIDE][SAMPLE_MAX_SIDE]; /* in # . S E, where a gap is S or E too */
} SampleMaze;

/* Only a maze of rooms may have gaps for its ends. */
void sample_maze_make(SampleMaze *maze, Shape shape, Ends ends, Random *random);

/* What a reader made of a file, without its ends. False if it is too large. */
bool sample_maze_of_grid(SampleMaze *maze, const Grid *grid);

/* Line art and hex walls count in rooms: a gap's end is the room behind it, and the border is whole. */
void sample_maze_close_gaps(SampleMaze *maze);

/* The first square that holds the character, or NO_CELL. */
Cell sample_maze_find(const SampleMaze *maze, char square);

static inline bool sample_maze_is_walled(const SampleMaze *maze)
{
    return maze->shape <= SHAPE_HALL;
}

static inline bool sample_maze_is_edge(const SampleMaze *maze, int32_t row, int32_t column)
{
    return row == 0 || column == 0 || row == maze->rows - 1 || column == maze->columns - 1;
}

#endif
