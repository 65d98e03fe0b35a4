/* Students' answers and traces: reading and checking them. */
#ifndef MAZEBOUND_TOOLKIT_COURSEWORK_H
#define MAZEBOUND_TOOLKIT_COURSEWORK_H

#include <stddef.h>
#include <stdio.h>

#include "base/failure.h"
#include "base/text.h"
#include "maze/grid.h"
#include "maze/maze.h"

typedef struct {
    bool descends; /* Descent's moves and colours, instead of moves across edges */
    bool xy;       /* positions are written with the column first */
} PathRules;

/* answer.c: Finds the one path, or the claim that there is none, in what a student's program printed.
 * docs/mazetool.md has the rules. What could be read two ways is refused. */

enum { NO_STATED_LENGTH = -1 };

typedef struct {
    PathRules rules;
    Cell start;         /* the place where a path of letters begins */
    int32_t first_line; /* what messages call the text's first line */
    bool after_label; /* the text is what followed a label such as "Answer:", so only its first line counts */
    int32_t watched;  /* the index of the place whose line is wanted */
} AnswerSource;

typedef struct {
    CellList places;       /* as (row, column), however they were written; empty for a claim of none */
    int32_t stated_length; /* by a line that begins with "length" */
    int32_t line;          /* of the watched place */
} Answer;

/* A number beyond PLACE_FAR_OFF is read as that. On success the caller frees the places. */
bool answer_parse(Answer *answer, const char *text, const AnswerSource *source, Failure *failure);

/* descent_set.c: Reads back what `mazetool descent` prints, and the maze.txt that goes with it. */

enum { MAX_PRINTED_MAZES = 1000 };

/* Each has its source as the start, and its destination as the one goal. */
typedef struct {
    Maze *mazes;
    int32_t count;
} PrintedMazes;

/* Reads each maze's rows and ends, and passes over the other lines. A single maze that was printed before a
 * set, and is no part of it, is left out. On failure nothing is left to free. */
bool printed_mazes_parse(PrintedMazes *printed, const char *text, Failure *failure);
void printed_mazes_free(PrintedMazes *printed);

typedef struct {
    const char *text; /* NULL if the maze has no answer */
    int32_t line;
} SetPart;

/* Cuts the text at each "MazeN:" into the answers to `count` mazes. One maze needs no such label. */
bool descent_split_set(char *text, SetPart *parts, int32_t count, Failure *failure);

/* Somebody's search of a maze, as it was written down: legal steps, and at most one illegal one at the end.
 *
 * A written trace repeats the whole path on each line, so it grows with the square of the path's length. Here
 * a step holds only the path's last place, and names the step that holds the place before. Paths that begin
 * alike share those steps, as the branches of a tree share its trunk. */

enum { TRACE_MAX_STEPS = 1000000, NO_STEP = -1 };

typedef enum { TRACE_ENTERS, TRACE_REACHES_GOAL, TRACE_GIVES_UP, TRACE_BREAKS_RULE } TraceAction;

typedef struct {
    TraceAction action;
    Cell place;     /* that of an illegal step may lie off the maze */
    int32_t before; /* the step that entered the path's previous place, or NO_STEP */
    int32_t line;   /* of the file, from 1; 0 if it is not known */
} TraceStep;

/* All zeroes is an empty trace. */
typedef struct {
    TraceStep *steps;
    int32_t count;
    int32_t capacity;
    bool xy;        /* its author puts the column first */
    Message ending; /* why the last step is illegal, or else how the search came out */
    bool descends;
    CellList best;  /* of a graded case: the squares of a best solution, to compare */
    int32_t astray; /* the step at which a solution leaves every best one, or 0 */
} Trace;

static inline void trace_free(Trace *trace)
{
    free(trace->steps);
    cell_list_free(&trace->best);
    *trace = (Trace){0};
}

/* trace_file.c: Reads a student's search of a maze, and judges it as far as its first illegal step.
 *
 * The text is a trace if any line begins with "Considering:" or "GIVING UP ON:". Each such line holds a whole
 * path, as does one with "Solution:", and other lines are passed over. A path under consideration may branch
 * off anywhere, so neighbours may come in any order and giving up may go unsaid. A path that is given up must
 * be the current one, or how that begins. Any other text must be one path, as answer_parse reads it. */

/* A runaway program never stops printing, or never stops at all. What came before either limit is kept. */
enum { TRACE_MAX_MIB = 64, TRACE_MAX_SECONDS = 5 };

typedef struct {
    const Maze *maze; /* with a start and a goal */
    bool xy;          /* positions are (x, y) */
    const char *name; /* of the text, for messages */
    const char *cut;  /* why the text stops short of its end, or NULL */
    bool descends;
    /* Only "Visit: (r, c)" is read. Each is a step that nobody has judged, and `ending` is a clause that says
     * why there are no more. */
    bool visits;
} TraceSource;

/* An illegal step is no failure: it ends the trace. On failure there is nothing to free. */
bool trace_parse(Trace *trace, const char *bytes, size_t size, const TraceSource *source, Failure *failure);

/* The same in short steps. The parser is NULL on failure; the source's maze and texts must outlast it. */
typedef struct TraceParser TraceParser;
TraceParser *trace_parser_begin(const char *bytes, size_t size, const TraceSource *source, Failure *failure);

/* False when there is no more to do. */
bool trace_parser_step(TraceParser *parser, int32_t *permille);

/* After the last step: hands over the trace, or says why there is none. */
bool trace_parser_take(TraceParser *parser, Trace *trace, Failure *failure);
void trace_parser_free(TraceParser *parser);

/* trace_load.c: Takes a trace's text from a file or a pipe, without trusting that it will ever end. */

/* It begins as zeroes and a stream. The caller frees the bytes. */
typedef struct {
    FILE *stream;
    int64_t began_ms;
    char *bytes;
    int32_t size;
    int32_t capacity;
    bool is_over;
    Message cut; /* empty if the end was reached */
} TraceIntake;

/* Takes what is ready, and hardly waits. Call it until the intake is over. */
bool trace_intake_step(TraceIntake *intake, const char *name, Failure *failure);

/* judge.c: Checks someone's path a step at a time, and words its first fault: "cell 7, (3, 4), is a wall".
 * Positions here are places (see maze.h), as (row, column), and may be any numbers at all. A step takes
 * constant time, so one check serves a whole class, or a search that goes forward and back. */

/* Stands for every number at least this large, and its negative for every one that small. */
enum { PLACE_FAR_OFF = 1000000000 };

/* Borrows the maze, which has a start and a goal. */
typedef struct {
    const Maze *maze;
    PathRules rules;
    Cell *path; /* the legal steps so far */
    int32_t length;
    uint8_t *marks; /* by grid index */
} PathCheck;

/* Begins with an empty path. False when memory runs out. */
bool path_check_begin(PathCheck *check, const Maze *maze, PathRules rules);
void path_check_free(PathCheck *check);

/* Adds the place to the path if that is legal; otherwise words why not, and changes nothing. */
bool path_check_step(PathCheck *check, Cell place, Message *reason);

/* Takes steps back until at most `length` places are left. */
void path_check_back_to(PathCheck *check, int32_t length);

/* Whether the path so far is a solution. Any goal counts. */
bool path_check_end(const PathCheck *check, Message *reason);

#endif
