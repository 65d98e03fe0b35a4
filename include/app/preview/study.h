/* Reading a doubtful maze file again and again, as a job, as its preview changes the choices. */
#ifndef MAZEBOUND_APP_PREVIEW_STUDY_H
#define MAZEBOUND_APP_PREVIEW_STUDY_H

#include <SDL.h>

#include "formats/maze_choices.h"
#include "system/job.h"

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

#endif
