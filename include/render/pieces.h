/* The pieces. Each has its own letter and its own shape, so that none is told by colour alone. */
#ifndef MAZEBOUND_RENDER_PIECES_H
#define MAZEBOUND_RENDER_PIECES_H

#include "render/ui.h"

typedef enum {
    PIECE_PLAYER,
    PIECE_COIN,
    PIECE_MAP,
    PIECE_EXIT,
    PIECE_ZOMBIE,
    PIECE_START,
    PIECE_COUNT
} Piece;

/* `side` is that of a cell. */
void draw_piece(Ui *ui, Piece piece, Point centre, float side);

/* The same in any colour, and without the player's halo. */
void draw_piece_in(Ui *ui, Piece piece, Point centre, float side, Colour colour);
void draw_halo(Ui *ui, Point centre, float side, Colour colour);

/* A zombie that sits this turn out, and its arrow. Both are hollow. */
void draw_resting_zombie(Ui *ui, Point centre, float side);
void draw_resting_arrow(Ui *ui, Point centre, Point heading, float side);

/* Marks the cell that a zombie will step to, coming in the direction of `heading`. */
void draw_zombie_arrow(Ui *ui, Point centre, Point heading, float side);

/* A ring that closes on a place, to draw the eye there. */
void draw_beacon(Ui *ui, Point centre, float side, Colour colour, Time since);

/* A ring with sparks that flies out from a place, as far as `reach`. */
void draw_burst(Ui *ui, Point centre, float reach, Colour colour, Time since);

#endif
