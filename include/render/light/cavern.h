/* Level 4's floor and walls, in the dark and in the light. */
#ifndef MAZEBOUND_RENDER_LIGHT_CAVERN_H
#define MAZEBOUND_RENDER_LIGHT_CAVERN_H

#include "engine/board.h"
#include "render/board_layout.h"

/* The light on one cell of floor. Both go from 0 to 1. */
typedef struct {
    float lit;  /* 0 or 1, except while the light moves */
    float heat; /* 1 at the flame */
} Shine;

typedef struct {
    Shine at[ARENA_ROWS][ARENA_COLUMNS];
} Lighting;

/* The grid must fit the arena. */
void draw_cavern(Ui *ui, const BoardLayout *layout, const Grid *grid, const Lighting *lighting);

#endif
