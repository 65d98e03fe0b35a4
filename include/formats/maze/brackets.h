/* The one tokenizer of lists. It writes the squares between an outermost pair of brackets a row a line. */
#ifndef MAZEBOUND_FORMATS_MAZE_BRACKETS_H
#define MAZEBOUND_FORMATS_MAZE_BRACKETS_H

#include "formats/maze/text.h"

#define OPENERS "[({"
#define CLOSERS "])}"
#define QUOTES "'\""
#define BETWEEN ",; \t\n"

typedef struct {
    char *open;
    char *at;   /* how far it has been read */
    char *text; /* what has been written, which is never longer than what has been read */
    char *row;
    char *out;
    int32_t depth; /* 1 if the last bracket is missing */
    int32_t rows;
    int32_t columns;
    bool is_nested;
    bool has_strings;
    bool has_long_items;
    bool has_words;       /* outside inner brackets */
    bool is_whole;        /* it is no single row */
    bool is_parted;       /* lines lie between the lists that are its rows */
    const char *fault_at; /* the first fault, which matters only if this list turns out to be the maze */
    Message fault;
} List;

#define LIST_FAULT(list, ...)                                                                                \
    (void)((list)->fault_at || ((list)->fault_at = (list)->at, (list)->fault = message_of(__VA_ARGS__), 0))

/* Reads the list that begins at `open`, and writes at `out`. If the file `has_commas`, strings that no comma
 * parts are one row, which pprint has cut; NumPy prints no commas at all. */
List brackets_read(MazeText *text, char *open, char *out, bool has_commas);
void brackets_count_row(List *list, int32_t columns);

#endif
