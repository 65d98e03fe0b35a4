/* What stands on a board. */
#ifndef MAZEBOUND_RENDER_PIECES_H
#define MAZEBOUND_RENDER_PIECES_H

#include "engine/levels/puzzle/hunt.h"
#include "render/ground.h"
#include "render/ui.h"

/* pieces.c: The pieces. Each has its own letter and its own shape, so that none is told by colour alone. */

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

/* flood_ground.c: Flood's regions as rounded shapes with a dark channel between them, for its board and its
 * help. */

/* A cell is in one of the first three. */
typedef struct {
    Blob green;
    Blob blue;
    Blob paint;
    Blob aimed; /* one green or blue region, which is outlined */
} FloodGround;

void draw_flood_ground(Ui *ui, const BoardLayout *layout, const FloodGround *ground);

/* The player or the exit, on a white-rimmed plate in the colour of the ground under it. */
void draw_flood_end(Ui *ui, Piece piece, Point centre, float side, Colour ground);

/* puzzle_figures.c: The pieces of a puzzle, which are large enough to have faces. Each has its own shape and
 * letter. */

typedef struct {
    Point centre;
    float side;  /* of the cell that it would fill */
    float faint; /* from 0 for the piece itself, towards 1 for a ghost of it */
} Pose;

typedef enum { MOOD_HUNTING, MOOD_STUCK, MOOD_GLOATING, MOOD_DOOMED } Mood;

Colour hunter_colour(const Theme *theme, HunterKind kind);

/* Its eyes follow `prey`. */
void draw_hunter(Ui *ui, Pose pose, HunterKind kind, Mood mood, Point prey);
void draw_hero(Ui *ui, Pose pose);
void draw_coin(Ui *ui, Pose pose);

/* The exit has a socket for each coin. `opening` runs from 0, barred, to 1. */
void draw_gate(Ui *ui, Pose pose, int32_t sockets, int32_t filled, float opening);

/* Two marks: where a hunter will stand, and a move that is caught. */
void draw_forecast_ring(Ui *ui, Pose pose, HunterKind kind);
void draw_danger(Ui *ui, Pose pose);

/* puzzle_picture.c: A puzzle that stands still: for the editor, the book's map, the calendar and the stairs
 * of the Deep. */

/* Draws it centred in the room, frame and all, at any size. It may lack its player or its exit. */
BoardLayout draw_puzzle(Ui *ui, const Puzzle *puzzle, Rect room);

/* Paint and the marks on a board in play have letters only here. */
enum { PAINT_LETTER = '*', FORECAST_LETTER = 'o', DANGER_LETTER = 'x' };

/* One piece or tile, by its letter in "#._@ECZR" or above, in the largest square that fits. */
void draw_puzzle_letter(Ui *ui, char letter, Rect room);

#endif
