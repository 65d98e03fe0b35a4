/* A hint on the screen. It stays while the player follows it. */
#ifndef MAZEBOUND_RENDER_HINT_VIEW_H
#define MAZEBOUND_RENDER_HINT_VIEW_H

#include "render/level_view.h"

/* Call after each of the player's steps and waits. */
void hint_follow(Scene *scene, Cell player);

void draw_hint(Ui *ui, const Scene *scene, const BoardLayout *layout);

/* Puts the hint's words in place of the goal, if one is on show. */
void hint_describe(const Scene *scene, const Theme *theme, bool turn_based, Status *status);

#endif
