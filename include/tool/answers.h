/* The answers that `mazetool solve` gives. Each prints to standard output, and stops when that fails: main
 * then reports it. */
#ifndef MAZEBOUND_TOOL_ANSWERS_H
#define MAZEBOUND_TOOL_ANSWERS_H

#include "formats/position.h"
#include "tool/shared_flags.h"

typedef struct {
    const Maze *maze; /* has a start and a goal, except for queries */
    OutputFormat format;
    Notation notation;
    bool first_only; /* a listing or a trace stops at its first solution */
    bool limited;
    int32_t max_length; /* in places; ANY_LENGTH unless limited */
} Question;

ExitStatus answer_shortest(const Question *question, Failure *failure);
ExitStatus answer_all(const Question *question, Failure *failure);
ExitStatus answer_trace(const Question *question, Failure *failure);
ExitStatus answer_count(const Question *question, Failure *failure);
ExitStatus answer_queries(const Question *question, const char *path, Failure *failure);

#endif
