/* What moves on a board, drawn the same way in every level. */
#ifndef MAZEBOUND_RENDER_ACTORS_H
#define MAZEBOUND_RENDER_ACTORS_H

#include "render/board_layout.h"
#include "render/pieces.h"
#include "render/scene.h"

/* Where the player is drawn, in cells from the grid's corner: between two cells during a step. */
Point player_position(Ui *ui, const Scene *scene);

/* A dot on every cell that the player has left, brightest on the latest. */
void draw_trail(Ui *ui, const Scene *scene, const BoardLayout *layout);

void draw_exit(Ui *ui, const Scene *scene, const BoardLayout *layout);

/* Coins, zombies and player, with the answer to each event. */
void draw_actors(Ui *ui, const Scene *scene, const BoardLayout *layout);

/* The same without the coins, and with the player's halo in any colour. */
void draw_movers(Ui *ui, const Scene *scene, const BoardLayout *layout, Colour halo);

#endif
