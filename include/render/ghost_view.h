/* The ghost of a race: its figure on the board, and the words for how the race stands. */
#ifndef MAZEBOUND_RENDER_GHOST_VIEW_H
#define MAZEBOUND_RENDER_GHOST_VIEW_H

#include "engine/ghost.h"
#include "render/board_layout.h"
#include "render/scene.h"

/* The scene's ghost, if it has one. Call before the pieces are drawn, so that it hides none of them. */
void draw_ghost(Ui *ui, const Scene *scene, const BoardLayout *layout);

/* `side` is that of a cell. */
void draw_ghost_figure(Ui *ui, Point centre, float side);

/* "2.35 s ahead", "1 turn behind" or "a dead heat"; empty if no board was won by both. */
Label lead_label(Lead lead);

/* What there is to beat or, once the try is won, how it went; empty if no ghost runs beside the try. */
Label race_label(const Ghost *ghost, const Try *try);

/* A sentence on a whole game; empty if it was no race. */
Message race_summary(const Ghost *ghost, const Game *game);

#endif
