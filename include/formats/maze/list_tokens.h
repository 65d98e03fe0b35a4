/* The pieces of a list in brackets. Commas, comments and line ends only part them. */
#ifndef MAZEBOUND_FORMATS_MAZE_LIST_TOKENS_H
#define MAZEBOUND_FORMATS_MAZE_LIST_TOKENS_H

#include <stdbool.h>
#include <stdint.h>

typedef enum { TOKEN_END, TOKEN_OPEN, TOKEN_CLOSE, TOKEN_STRING, TOKEN_WORD } ListTokenKind;

/* A token knows where the next begins, so a copy of one is a bookmark. */
typedef struct {
    ListTokenKind kind;
    const char *text; /* of a string, what stands between its quotes */
    int32_t size;
    const char *rest;
    int32_t line;
    int32_t depth; /* brackets open after it */
    bool after_comma;
} ListToken;

void list_token_next(ListToken *token);

/* Writes what a word or a string stands for, in no more bytes than it took in the file, and moves `*out`
 * past that. Returns the number of characters. */
int32_t list_token_write(const ListToken *token, char **out);

/* The square that a word such as 1, 1.0, 1.000e+00 or True stands for; 0 if it is no such word. */
char list_token_digit(const ListToken *token);

#endif
