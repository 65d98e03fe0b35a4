/* What a puzzle's pieces stand on: a floor sunk into one mass of wall, and pools of water and paint. */
#ifndef MAZEBOUND_RENDER_PUZZLE_GROUND_H
#define MAZEBOUND_RENDER_PUZZLE_GROUND_H

#include "engine/levels/puzzle/puzzle.h"
#include "render/board_layout.h"

/* How much of each cell of water is covered, from 0 to 1. */
typedef struct {
    float cover[PUZZLE_MAX_ROWS][PUZZLE_MAX_COLUMNS];
} Paintwork;

/* The largest cells with which the board and its frame fit the room, centred. */
BoardLayout ground_layout(const Puzzle *puzzle, Rect room);

void draw_ground(Ui *ui, const BoardLayout *layout, const Puzzle *puzzle, const Paintwork *paint);

/* A lone tile in a square, for a legend. */
void draw_tile_sample(Ui *ui, Rect square, Tile tile, bool painted);

#endif
