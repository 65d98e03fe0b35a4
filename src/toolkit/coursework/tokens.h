/* Cuts what a program printed into numbers, words, brackets and colons. Commas, quotes, arrows and the like
 * only part them. */
#ifndef MAZEBOUND_TOOLKIT_COURSEWORK_TOKENS_H
#define MAZEBOUND_TOOLKIT_COURSEWORK_TOKENS_H

#include <stdbool.h>
#include <stdint.h>

typedef enum {
    TOKEN_END,
    TOKEN_LINE_END,
    TOKEN_NUMBER,
    TOKEN_WORD,
    TOKEN_OPEN,
    TOKEN_CLOSE,
    TOKEN_COLON
} TokenKind;

/* Whatever is no whole number, such as "1.5", is a word, and '=' is a colon. */
typedef struct {
    TokenKind kind;
    const char *text;
    int32_t size;
    int32_t number;
    int32_t line;
} Token;

Token token_first(const char *text, int32_t line);
Token token_after(Token token);

/* Whether the token is one of the words, in either case. They are in lower case, each followed by a space. */
bool token_is_one_of(Token token, const char *words);

/* Takes out the codes that colour a terminal's text or move its cursor. */
void strip_colours(char *text);

#endif
