/* A maze written as a list in brackets, as Python, NumPy, JSON and C write one, however its lines wrap. */
#ifndef MAZEBOUND_FORMATS_MAZE_LIST_H
#define MAZEBOUND_FORMATS_MAZE_LIST_H

#include "base/failure.h"
#include "maze/cell.h"

typedef struct {
    char *text; /* a row a line, in UTF-8; true and false have become 1 and 0 */
    int32_t rows;
    int32_t columns;
    int32_t line;    /* of the file, where the list opens */
    bool from_cells; /* each character is a square; rows that were strings may be spaced, or line art */
    Cell start;      /* as JSON names it, or NO_CELL. The ends lie within the rows, but may be on walls. */
    CellList goals;
    Message doubt; /* empty if there is none */
} ListMaze;

/* `walls` is what --wall names, or NULL: brackets that are walls open no list. */
bool list_matches(const char *text, const char *walls);

/* `name` stands for the file in messages. The caller frees the list, also after a failure. */
bool list_read(ListMaze *list, const char *text, const char *name, Failure *failure);
void list_free(ListMaze *list);

#endif
