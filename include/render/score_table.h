/* The figures of a whole run: a row for each stage, and their totals. */
#ifndef MAZEBOUND_RENDER_SCORE_TABLE_H
#define MAZEBOUND_RENDER_SCORE_TABLE_H

#include "engine/game.h"
#include "render/widgets.h"

/* In points, when it has all the room it wants. */
int32_t score_table_points(const Game *game);

void draw_score_table(Ui *ui, Rect room, const Game *game, Time since);

#endif
