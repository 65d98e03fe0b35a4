/* The preview of a doubtful maze file: what it holds, and how choices change it. See screen.h for its
 * opening. */
#ifndef MAZEBOUND_APP_PREVIEW_PREVIEW_H
#define MAZEBOUND_APP_PREVIEW_PREVIEW_H

#include "app/open_maze.h"
#include "app/preview/study.h"
#include "render/picture_view.h"

/* A row for each character follows these. */
enum { ROW_FIRST_LINE, ROW_LAST_LINE, ROW_INDENT, ROW_PITCH, NUMBER_ROWS };

/* Each of those has a button on either side of its number, which is a button too. */
enum { COLUMN_EARLIER = 0, COLUMN_NUMBER = 1, COLUMN_LATER = 3 };

/* Where things were last drawn, for the mouse. */
typedef struct {
    Rect text; /* the lines in view */
    int32_t line_height;
    Rect buttons; /* those of the rows in view, ROLE_COUNT across */
    int32_t row_height;
} PreviewPlaces;

typedef struct {
    MazeDestination destination;
    SharedFile *source;
    bool was_refused; /* and was named on the command line */

    MazeChoices choices;
    bool is_stale; /* the choices have changed since the last study began */
    Job *job;
    Study study;     /* the latest that is done */
    bool wants_open; /* as soon as the study is, unless another key comes first */

    int32_t row; /* of the cursor */
    Role column;
    int32_t top_row;
    int32_t top_line; /* counted from 0 */
    PreviewPlaces places;
    Mosaic mosaic;
} Preview;

static inline bool preview_is_busy(const Preview *preview)
{
    return preview->is_stale || preview->job != NULL;
}

static inline int32_t preview_row_count(const Preview *preview)
{
    return NUMBER_ROWS + preview->study.tally_count;
}

/* The first or the last line of the maze: as chosen, else as worked out, else that of the file. */
int32_t preview_line(const Preview *preview, int32_t row);

/* What is chosen on one of the NUMBER_ROWS, counted from 1; 0 if it is left to be worked out. */
int32_t preview_chosen(const Preview *preview, int32_t row);

void preview_draw(Screen *screen, Ui *ui);

#endif
