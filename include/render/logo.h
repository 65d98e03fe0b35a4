/* The game's name built of maze walls, and its icon. */
#ifndef MAZEBOUND_RENDER_LOGO_H
#define MAZEBOUND_RENDER_LOGO_H

#include "render/ui.h"

/* Fills the room as far as its shape allows. The pieces walk in from `since`. */
void draw_logo(Ui *ui, Rect room, Time since);

/* A faint maze behind a whole screen, fading out towards a clear column in the middle. */
void draw_backdrop(Ui *ui, int32_t clear_width);

#endif
