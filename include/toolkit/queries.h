/* Many questions about the distances in one maze. */
#ifndef MAZEBOUND_TOOLKIT_QUERIES_H
#define MAZEBOUND_TOOLKIT_QUERIES_H

#include "maze/bfs.h"
#include "system/files.h"
#include "toolkit/read.h"

/* query_file.c: Reads questions about one maze, a line each: R,C R,C, or the lines of a Moving AI scenario
 * (.scen), in which x is always the column. Blank lines and a spreadsheet's empty rows change nothing. Lines
 * are read one at a time, so there may be any number. */

typedef struct {
    TextLines lines;
    const char *name; /* stands for the stream in messages */
    const Maze *maze;
    Notation notation;
    uint64_t line; /* starts at zero */
} QueryReader;

typedef enum { QUERY_READ, QUERY_END, QUERY_FAILED } QueryStatus;

/* Gives the two squares of the next query, which may be walls. */
QueryStatus query_read(QueryReader *reader, Cell ends[2], Failure *failure);

/* router.c: Answers many questions of distance on one grid, which it studies once they have become costly
 * enough. */

typedef struct Router Router;

/* The grid must outlive the router. NULL when memory runs out. */
Router *router_create(const Grid *grid);

/* The fewest moves between two cells of the grid, or UNREACHED, as when one is a wall. */
int32_t router_moves(Router *router, Cell from, Cell to);
void router_free(Router *router);

#endif
