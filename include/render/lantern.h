/* The Deep's light and depth, as pictures. */
#ifndef MAZEBOUND_RENDER_LANTERN_H
#define MAZEBOUND_RENDER_LANTERN_H

#include "engine/game.h"
#include "render/widgets.h"

/* As high as the room, and at its centre. The flame goes from out at 0 to full at 1. */
void draw_lantern(Ui *ui, Rect room, float flame, Colour colour);

/* A step for each floor, going down to the right. A floor that was won shows its stair, with one arrow or
 * two; the one after them has its number picked out. */
void draw_depth(Ui *ui, Rect room, const Game *game);

/* A number under its caption, both centred. */
void draw_figure(Ui *ui, Rect room, const char *caption, Label value, Colour colour);

#endif
