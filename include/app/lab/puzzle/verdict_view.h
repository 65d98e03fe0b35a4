/* The solver's verdict as the editor shows it: in words, and on the board. */
#ifndef MAZEBOUND_APP_LAB_PUZZLE_VERDICT_VIEW_H
#define MAZEBOUND_APP_LAB_PUZZLE_VERDICT_VIEW_H

#include "app/lab/puzzle/judge.h"
#include "render/board_layout.h"

/* With `moves`, a best solution is spelled out too, where there is room. */
void draw_verdict(Ui *ui, Rect panel, const PuzzleJudge *judge, bool moves);

/* Tags each piece that does not matter. */
void draw_idle_marks(Ui *ui, const BoardLayout *layout, const PuzzleJudge *judge);

/* The player's way in a best solution, if there is one. A ring is a wait. */
void draw_best_solution(Ui *ui, const BoardLayout *layout, const PuzzleJudge *judge);

#endif
