/* Path compression as it happens. */
#ifndef MAZEBOUND_RENDER_SHORTENING_VIEW_H
#define MAZEBOUND_RENDER_SHORTENING_VIEW_H

#include "lab/picture.h"
#include "render/board_layout.h"

/* Over a drawn picture: each link that its step shortened as a bold arrow, and dots where it led before. */
void draw_shortenings(Ui *ui, const Picture *picture, const BoardLayout *layout);

#endif
