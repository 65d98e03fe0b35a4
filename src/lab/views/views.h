/* A lecture as a picture. */
#ifndef MAZEBOUND_LAB_VIEWS_VIEWS_H
#define MAZEBOUND_LAB_VIEWS_VIEWS_H

#include "lab/demos/demo.h"
#include "lab/demos/lecture.h"
#include "maze/picture.h"
#include "render/diagram.h"
#include "render/ground.h"
#include "render/ui.h"

/* lecture_view.c: Lays out and draws a lecture's panes.
 *
 * The board and the structure always show. As room runs out the legend gives way first, then the gauges, the
 * pseudocode's further lines and the sentence, and last the line that is lit. */

/* All zeroes is empty. */
typedef struct {
    Mosaic mosaics[MAX_PANES];
    BoardLayout boards[MAX_PANES]; /* as last drawn */
} LectureView;

void draw_lecture(Ui *ui, Rect room, const Lecture *lecture, LectureView *view);
void lecture_view_free(LectureView *view);

/* shortening_view.c: Path compression as it happens. */

/* Over a drawn picture: each link that its step shortened as a bold arrow, and dots where it led before. */
void draw_shortenings(Ui *ui, const Picture *picture, const BoardLayout *layout);

/* structure_view.c: Draws a demo's data structure as a row of items in its own order, and its pseudocode. */

int32_t structure_height(const Ui *ui);

/* Shows as many items as fit around the working end, and counts the rest. */
void draw_structure(Ui *ui, Rect room, const Structure *structure);

int32_t code_line_count(const DemoInfo *info);

/* Of a panel of that width which shows so many lines. */
int32_t code_height(const Ui *ui, const DemoInfo *info, int32_t width, int32_t lines);

/* Shows the lines around the lit one, if not all fit. `lit` may be -1. */
void draw_code(Ui *ui, Rect room, const DemoInfo *info, int32_t lit);

#endif
