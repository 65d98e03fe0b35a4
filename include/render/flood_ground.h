/* Flood's regions as rounded shapes with a dark channel between them, for its board and its help. */
#ifndef MAZEBOUND_RENDER_FLOOD_GROUND_H
#define MAZEBOUND_RENDER_FLOOD_GROUND_H

#include "render/blob.h"
#include "render/pieces.h"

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

#endif
