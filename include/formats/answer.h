/* One path, as a student's program prints it: [(r, c), ...], [[r, c], ...], [Point2(r, c), ...] or a
 * position a line, with any words around it. None, [] and "A valid path does not exist!" claim that there is
 * none. What could be read two ways is refused. formats/text_file.h turns a file into the text. */
#ifndef MAZEBOUND_FORMATS_ANSWER_H
#define MAZEBOUND_FORMATS_ANSWER_H

#include "base/failure.h"
#include "maze/cell.h"

enum { NO_STATED_LENGTH = -1 };

typedef struct {
    CellList places;       /* each with its first number as the row; empty for a claim of none */
    int32_t stated_length; /* the number after the word "length" */
} Answer;

/* The text ends in a zero byte, and messages call its first line `first_line`. A number beyond PLACE_FAR_OFF
 * is read as that. On success the caller frees the places. */
bool answer_parse(Answer *answer, const char *text, int32_t first_line, Failure *failure);

/* The line, from 1, that holds the place of that index in a text which answer_parse has read. */
int32_t answer_line_of(const char *text, int32_t index);

#endif
