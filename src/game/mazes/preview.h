/* The preview of a doubtful maze file. */
#ifndef MAZEBOUND_GAME_MAZES_PREVIEW_H
#define MAZEBOUND_GAME_MAZES_PREVIEW_H

#include <SDL.h>

#include "base/text.h"
#include "game/mazes.h"
#include "render/diagram.h"
#include "system/job.h"
#include "toolkit/read.h"

/* study.c: Reading a doubtful maze file again and again, as a job, as its preview changes the choices. */

/* A maze file as it was written. */
typedef struct {
    char *bytes; /* with a zero after them */
    int32_t size;
    MazeChoices choices; /* with which it was first read */
} MazeOriginal;

/* The file in memory. It never changes, and lasts until the screen and every study have let go of it. */
typedef struct {
    SDL_atomic_t holders;
    MazeOriginal original;
    char *text;         /* as UTF-8 */
    const char **lines; /* where each begins in the text, and then the text's end */
    int32_t line_count;
} SharedFile;

/* Takes over the original, unless it gives NULL: the file is no text, or memory ran out. */
SharedFile *shared_file_create(MazeOriginal *original);
void shared_file_release(SharedFile *source);

enum { MOST_TALLIES = 200 };

typedef struct {
    uint32_t character;
    int32_t count;
} Tally;

/* All that the preview shows of one reading. */
typedef struct {
    SharedFile *source; /* held while the work goes on */
    MazeChoices choices;
    Tally tallies[MOST_TALLIES]; /* the characters of the chosen lines, the commonest first */
    int32_t tally_count;
    bool is_read;
    Message doubt; /* the warning or the refusal, without its flags; or empty */

    /* The rest is only of a file that is read. */
    Maze maze;          /* with both ends */
    bool ends_are_put;  /* the file lacks one, so they were put far apart */
    int32_t shortest;   /* in places; 0 if there is no way */
    Maze likeness;      /* the maze, or a sample of its squares where they are too many to draw */
    int32_t first_line; /* those that were read as the maze */
    int32_t last_line;
    MazeSpelling spelling;
} Study;

/* Its task is a Study. NULL when memory runs out. */
Job *study_start(SharedFile *source, const MazeChoices *choices);
void study_free(Study *study);

/* What the reading made of a character, as far as that is known. */
Role study_role(const Study *study, uint32_t character);

/* The preview of a doubtful maze file: what it holds, and how choices change it. See screen.h for its
 * opening. */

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

/* preview_screen.c: The screen on which a person settles a maze file's doubt. It lies over whatever was on
 * show, which goes on as it was if the preview is cancelled. */

extern const ScreenKind PREVIEW_SCREEN;

/* Takes over the original, unless it gives NULL: then the file cannot be shown. */
Preview *preview_open(Shell *shell, MazeOriginal *original, const MazeDestination *destination);

/* wording.c: The reader's messages end in a flag to give, which cannot be typed in a window. */

/* What the reader is to call the file. */
#define WORDING_FILE_NAME "This file"

/* A sentence for each doubt in the message, as far as its first clause that names a flag. */
Message wording_without_flags(const char *message);

#endif
