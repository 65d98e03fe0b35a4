/* The preview of a doubtful maze file. */
#ifndef MAZEBOUND_GAME_MAZES_PREVIEW_H
#define MAZEBOUND_GAME_MAZES_PREVIEW_H

#include "base/text.h"
#include "game/mazes.h"
#include "render/diagram.h"
#include "toolkit/read.h"

/* study.c: Reading a doubtful maze file again and again, as its preview changes the choices. */

/* The file in memory, as UTF-8. */
typedef struct {
    char *text;
    const char **lines; /* where each begins in the text, and then the text's end */
    int32_t line_count;
} MazeSource;

/* False if the file is too long to be read again at every key, or memory runs out. Free it either way. */
bool maze_source_decode(MazeSource *source, const char *bytes, size_t size);
void maze_source_free(MazeSource *source);

enum { MOST_TALLIES = 200 };

typedef struct {
    uint32_t character;
    int32_t count;
} Tally;

/* All that the preview shows of one reading. */
typedef struct {
    MazeChoices choices;
    Tally tallies[MOST_TALLIES]; /* the characters of the chosen lines, the commonest first */
    int32_t tally_count;
    bool is_read;
    MazeDoubt doubt; /* of a file that is not read, at least its sentence */

    /* The rest is only of a file that is read. */
    Maze maze;          /* with both ends */
    bool ends_are_put;  /* the file lacks one, so they were put far apart */
    int32_t shortest;   /* in places; 0 if there is no way */
    int32_t first_line; /* those that were read as the maze */
    int32_t last_line;
    MazeSpelling spelling;
} Study;

/* The caller frees its maze. */
Study study_of(const MazeSource *source, const MazeChoices *choices);

/* What the reading made of a character, as far as that is known. */
Role study_role(const Study *study, uint32_t character);

/* preview_screen.c: The screen on which a person settles a maze file's doubt. It lies over whatever was on
 * show, which goes on as it was if the preview is cancelled. */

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
    MazeSource source;
    bool is_named; /* on the command line, so the app holds its refusal */

    MazeChoices choices;
    bool is_stale; /* the choices have changed since the study */
    Study study;

    int32_t row; /* of the cursor */
    Role column;
    int32_t top_row;
    int32_t top_line; /* counted from 0 */
    PreviewPlaces places;
    Mosaic mosaic;
} Preview;

static inline int32_t preview_row_count(const Preview *preview)
{
    return NUMBER_ROWS + preview->study.tally_count;
}

/* The first or the last line of the maze: as chosen, else as worked out, else that of the file. */
int32_t preview_line(const Preview *preview, int32_t row);

/* What is chosen on one of the NUMBER_ROWS, counted from 1; 0 if it is left to be worked out. */
int32_t preview_chosen(const Preview *preview, int32_t row);

extern const ScreenKind PREVIEW_SCREEN;

/* False if the file cannot be shown. */
bool preview_open(Shell *shell, const char *bytes, size_t size, Opening opening,
                  const MazeDestination *destination);

/* preview_view.c */

void preview_draw(Screen *screen, Ui *ui);

#endif
