/* What the Lab shows of a grid: the part that each cell plays, not yet any colour or pixel. */
#ifndef MAZEBOUND_MAZE_PICTURE_H
#define MAZEBOUND_MAZE_PICTURE_H

#include "maze/maze.h"
#include "maze/union_find.h"

/* The Lab's largest maze. It keeps every frame, and the memory for stepping back, small. */
enum { LAB_MAX_SIDE = 1024, SET_INKS = 24 };

typedef enum {
    INK_FLOOR,
    INK_WALL,
    INK_SHADED_WALL, /* among coloured sets, which would drown in walls of the usual brightness */
    INK_UNREAD,      /* floor that a scan has not come to yet */
    INK_VISITED,
    INK_WAITING, /* in a queue, or on a frontier */
    INK_STACKED, /* on a stack, or on the walk under way */
    INK_GIVEN_UP,
    INK_GREEN,
    INK_BLUE,
    INK_PAINT,
    INK_FOOTHOLD, /* these four are Descent's */
    INK_REACHED,
    INK_RED,
    INK_YELLOW,
    INK_HOME,                         /* the region that matters most */
    INK_SET,                          /* and the SET_INKS - 1 after it, for sets that must look different */
    INK_CUT_OFF = INK_SET + SET_INKS, /* as many again, for regions that must still look like floor */
    INK_COUNT = INK_CUT_OFF + SET_INKS,
} Ink;

/* All zeroes is an empty picture. It owns its inks and its line. */
typedef struct {
    Grid inks;     /* an Ink for each cell */
    CellList line; /* a path, drawn over the cells */
    /* Borrowed, by grid index, or NULL. Each above 0 is written in its cell as it is, over the line. */
    const int32_t *numbers;
    /* Borrowed, by grid index, or NULL: the grid index that the cell's arrow points at; below 0 for none. */
    const int32_t *parents;
    const ShorteningLog *shortened; /* borrowed: the arrows that the last step shortened; or NULL */
    const Maze *ends;               /* borrowed: whose start, goals and costs to show; or NULL */
    Cell focus;                     /* where the step happened, or NO_CELL */
    bool is_fault;                  /* the step at the focus broke a rule */
} Picture;

/* Starts afresh with the grid's floor and walls. False when memory runs out. */
bool picture_begin(Picture *picture, const Grid *grid);
void picture_free(Picture *picture);

static inline void picture_ink(Picture *picture, Cell cell, Ink ink)
{
    picture->inks.tiles[grid_index(&picture->inks, cell)] = (uint8_t)ink;
}
static inline Ink picture_ink_at(const Picture *picture, Cell cell)
{
    return (Ink)picture->inks.tiles[grid_index(&picture->inks, cell)];
}

void picture_shade_walls(Picture *picture);
void picture_ink_descent(Picture *picture, const Grid *grid);

/* Puts the focus on a place, or on the nearest edge if it lies off the maze. */
void picture_mark(Picture *picture, const Maze *maze, Cell place, bool is_fault);

/* An ink that stays with a set for as long as its number does. */
Ink ink_of_set(int32_t number);

/* Makes the line a copy of the path. If memory runs out, it is cut short. */
void picture_set_line(Picture *picture, const CellList *path);

#endif
