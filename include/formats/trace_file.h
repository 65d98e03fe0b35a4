/* Reads a student's search of a maze, and judges it as far as its first illegal step.
 *
 * The text is a trace if any line begins with "Considering:" or "GIVING UP ON:". Each such line holds a whole
 * path, as does one with "Solution:", and other lines are passed over. A path under consideration may branch
 * off anywhere, so neighbours may come in any order and giving up may go unsaid. A path that is given up must
 * be the current one. Any other text must be one path, as formats/answer.h reads it. */
#ifndef MAZEBOUND_FORMATS_TRACE_FILE_H
#define MAZEBOUND_FORMATS_TRACE_FILE_H

#include <stddef.h>

#include "base/failure.h"
#include "maze/trace.h"

/* A runaway program never stops printing, or never stops at all. What came before either limit is kept. */
enum { TRACE_MAX_MIB = 64, TRACE_MAX_SECONDS = 5 };

typedef struct {
    const Maze *maze; /* with a start and a goal */
    bool xy;          /* positions are (x, y) */
    const char *name; /* of the text, for messages */
    const char *cut;  /* why the text stops short of its end, or NULL */
} TraceSource;

/* An illegal step is no failure: it ends the trace. On failure there is nothing to free. */
bool trace_parse(Trace *trace, const char *bytes, size_t size, const TraceSource *source, Failure *failure);

/* "-" is standard input. */
bool trace_load(Trace *trace, const char *path, const Maze *maze, bool xy, Failure *failure);

#endif
