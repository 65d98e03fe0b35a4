/* Cuts an answer's text into numbers, words and brackets. Commas, quotes, arrows and the like only part them.
 */
#ifndef MAZEBOUND_TOOLKIT_COURSEWORK_TOKENS_H
#define MAZEBOUND_TOOLKIT_COURSEWORK_TOKENS_H

#include <stdbool.h>
#include <stdint.h>

typedef enum { TOKEN_END, TOKEN_LINE_END, TOKEN_NUMBER, TOKEN_WORD, TOKEN_OPEN, TOKEN_CLOSE } TokenKind;

/* A name that touches its bracket, as in "Point2(", is part of that TOKEN_OPEN. Whatever is no whole number,
 * such as "1.5" or "...", is a word. */
typedef struct {
    TokenKind kind;
    const char *text;
    int32_t size;
    int32_t number;
} Token;

/* Reads the token at `*text` and moves past it. */
Token token_next(const char **text);

/* Whether the token is one of the words, in either case. They are in lower case, each followed by a space. */
bool token_is_one_of(Token token, const char *words);

#endif
