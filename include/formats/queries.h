/* Reads questions about one maze, a line each: R,C R,C. Blank lines, a spreadsheet's empty rows, the
 * kind of line end, a byte-order mark and UTF-16 behind one change nothing. Lines are read one at a time, so
 * there may be any number. */
#ifndef MAZEBOUND_FORMATS_QUERIES_H
#define MAZEBOUND_FORMATS_QUERIES_H

#include "formats/encoding.h"
#include "formats/position.h"

typedef struct {
    FILE *stream;
    const char *name; /* stands for the stream in messages */
    const Maze *maze;
    Notation notation;
    /* These start at zero. */
    uint64_t line;
    Encoding encoding;
    bool after_return; /* the last line ended in CR, so an LF that follows is part of it */
} QueryReader;

typedef enum { QUERY_READ, QUERY_END, QUERY_FAILED } QueryStatus;

/* Gives the two floor squares of the next query. */
QueryStatus query_read(QueryReader *reader, Cell ends[2], Failure *failure);

#endif
