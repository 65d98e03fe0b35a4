/* Reads questions about one maze, a line each: R,C R,C, or the lines of a Moving AI scenario (.scen), in
 * which x is always the column. Blank lines and a spreadsheet's empty rows change nothing. Lines are read one
 * at a time, so there may be any number. */
#ifndef MAZEBOUND_FORMATS_QUERIES_H
#define MAZEBOUND_FORMATS_QUERIES_H

#include "formats/position.h"
#include "formats/text_file.h"

typedef struct {
    TextLines lines;
    const char *name; /* stands for the stream in messages */
    const Maze *maze;
    Notation notation;
    uint64_t line; /* starts at zero */
} QueryReader;

typedef enum { QUERY_READ, QUERY_END, QUERY_FAILED } QueryStatus;

/* Gives the two floor squares of the next query. */
QueryStatus query_read(QueryReader *reader, Cell ends[2], Failure *failure);

#endif
