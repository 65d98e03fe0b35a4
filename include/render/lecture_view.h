/* Lays out and draws a lecture's panes.
 *
 * The board and the structure always show. As room runs out the legend gives way first, then the gauges, the
 * pseudocode's further lines and the sentence, and last the line that is lit. */
#ifndef MAZEBOUND_RENDER_LECTURE_VIEW_H
#define MAZEBOUND_RENDER_LECTURE_VIEW_H

#include "lab/lecture.h"
#include "render/picture_view.h"

/* All zeroes is empty. */
typedef struct {
    Mosaic mosaics[MAX_PANES];
    BoardLayout boards[MAX_PANES]; /* as last drawn */
} LectureView;

void draw_lecture(Ui *ui, Rect room, const Lecture *lecture, LectureView *view);
void lecture_view_free(LectureView *view);

#endif
