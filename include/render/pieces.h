/* What stands on a board. */
#ifndef MAZEBOUND_RENDER_PIECES_H
#define MAZEBOUND_RENDER_PIECES_H

#include "engine/levels/puzzle/hunt.h"
#include "render/ground.h"
#include "render/ui.h"

/* pieces.c: The one drawing of each piece, for every screen. Each has its own letter and its own shape, so
 * that none is told by colour alone, and is plainer where cells are small. */

typedef enum {
    PIECE_PLAYER,
    PIECE_COIN,
    PIECE_MAP,
    PIECE_EXIT,   /* open */
    PIECE_ZOMBIE, /* wandering */
    PIECE_RUNNER,
    PIECE_START, /* where the player began */
    PIECE_GHOST, /* the player of an earlier game, in a race */
    PIECE_COUNT
} Piece;

typedef struct {
    Point centre;
    float side;  /* of the cell that it stands in */
    float faint; /* from 0 for the piece itself, towards 1 for the floor's colour */
} Pose;

/* A piece as faint as this is drawn as its outline. */
#define HOLLOW 0.8F

/* A piece with the glow, if it has one, that lets it be found at once. `side` is that of a cell. */
void draw_piece(Ui *ui, Piece piece, Point centre, float side);

/* The two parts of that: the piece alone, and a glow as large as the player's. */
void draw_posed(Ui *ui, Piece piece, Pose pose);
void draw_halo(Ui *ui, Point centre, float side, Colour colour);

/* How large a piece is drawn: it fills a small cell, and leaves a margin in a large one. */
float figure_size(const Ui *ui, float side);

typedef enum {
    MOOD_HUNTING, /* its eyes follow its prey */
    MOOD_STUCK,
    MOOD_GLOATING,
    MOOD_DOOMED,
    MOOD_WANDERING, /* its eyes are shut */
    MOOD_ASLEEP     /* and it snores */
} Mood;

Colour hunter_colour(const Theme *theme, HunterKind kind);
void draw_hunter(Ui *ui, Pose pose, HunterKind kind, Mood mood, Point prey);

/* The wandering zombie as an image, for a crowd: drawing it once and copying it is several times quicker.
 * There is one such image, which lasts until the next call. */
Image wanderer_image(Ui *ui, int32_t side, float faint);

/* The exit, with a socket for each coin. `opening` runs from 0, barred, to 1. */
void draw_gate(Ui *ui, Pose pose, int32_t sockets, int32_t filled, float opening);

/* Level 2's player or exit, on a white-rimmed plate in the colour of the ground under it. */
void draw_flood_end(Ui *ui, Piece piece, Point centre, float side, Colour ground);

/* marks.c: What is drawn round the pieces, to tell what they will do and what has just happened. */

/* Marks the cell that a wandering zombie will step to, coming in the direction of `heading`. The arrow is
 * hollow if it sits this turn out. */
void draw_zombie_arrow(Ui *ui, Point centre, Point heading, float side);
void draw_resting_arrow(Ui *ui, Point centre, Point heading, float side);

/* A piece's way through a turn: where it stood, and each step. */
typedef struct {
    Point points[RUNNER_STEPS + 1];
    int32_t steps;
} Way;

/* An arrow that stops short of whoever stands at its end. */
void draw_way_arrow(Ui *ui, const Way *way, float side, Colour colour);

/* Dots along a hunter's way, and the ring where it will stand; or the ring alone. */
void draw_forecast(Ui *ui, const Way *way, float side, HunterKind kind, float opacity);
void draw_forecast_ring(Ui *ui, Pose pose, HunterKind kind);

/* The dashed square within which a sleeping hunter wakes. `side` is that of a cell. */
void draw_waking_square(Ui *ui, Rect square, int32_t side, Colour colour, float opacity);

/* The cross on a move that is caught. */
void draw_danger(Ui *ui, Pose pose);

enum { LEAVING_MS = 700 };

/* A win, drawn in place of the player: the door shines, and the player goes through it and is gone. */
void draw_leaving(Ui *ui, Point player, Point door, float side, Time since);

/* A ring that closes on a place, to draw the eye there. */
void draw_beacon(Ui *ui, Point centre, float side, Colour colour, Time since);

/* A ring with sparks that flies out from a place, as far as `reach`. */
void draw_burst(Ui *ui, Point centre, float reach, Colour colour, Time since);

/* overview.c: A small picture of a whole board, beside a close-up of it. */

typedef struct Overview Overview;

/* To be freed by the caller. NULL when memory runs out. */
Overview *overview_create(const Grid *grid);
void overview_mark_walked(Overview *overview, const Grid *grid, Cell cell);

/* The largest place for it in the middle of the room. */
Rect overview_fit(const Ui *ui, const Grid *grid, Rect room);

typedef struct {
    Rect rect;
    const Grid *grid;
    Place place;
} SmallBoard;

/* The walls and the way that was walked, with a frame round the part that is `seen`, unless that is NULL. */
void draw_overview(Ui *ui, Overview *overview, const SmallBoard *small, const BoardLayout *seen);
void draw_small_piece(Ui *ui, const SmallBoard *small, Piece piece, Cell cell);

/* puzzle_picture.c: A puzzle that stands still: for the editor, the book's map, the calendar and the stairs
 * of the Deep. */

/* Draws it centred in the room, frame and all, at any size. It may lack its player or its exit. */
BoardLayout draw_puzzle(Ui *ui, const Puzzle *puzzle, Place place, Rect room);

/* The largest cells with which the board and its rim fit the room, centred. */
BoardLayout puzzle_layout(const Grid *grid, Rect room);

/* Paint and the marks on a board in play have letters only here. */
enum { PAINT_LETTER = '*', FORECAST_LETTER = 'o', DANGER_LETTER = 'x', SQUARE_LETTER = 's' };

/* One piece or tile, by its letter in "#._@ECZR" or above, in the largest square that fits. */
void draw_puzzle_letter(Ui *ui, char letter, Place place, Rect room);

#endif
