/* The marks that teach a puzzle's rules: where the hunters will go, which moves are caught, how a catch came
 * about, and the hint. All of them are what hunt_turn says. */
#ifndef MAZEBOUND_RENDER_PUZZLE_OMENS_H
#define MAZEBOUND_RENDER_PUZZLE_OMENS_H

#include "render/puzzle/cast.h"

/* Those that lie on the ground, under the cast; and those that nothing may hide. */
void draw_turn_marks_below(Ui *ui, const Shot *shot);
void draw_turn_marks_above(Ui *ui, const Shot *shot);

#endif
