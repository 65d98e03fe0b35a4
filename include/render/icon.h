/* The window's icon: the player at the heart of a small maze. */
#ifndef MAZEBOUND_RENDER_ICON_H
#define MAZEBOUND_RENDER_ICON_H

#include "render/ui.h"

/* Fills the whole canvas, which should be square. */
void draw_icon(Ui *ui);

#endif
