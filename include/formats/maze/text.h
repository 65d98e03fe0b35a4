/* A maze file as lines of one-byte symbols, whatever its encoding and line ends were.
 *
 * An ASCII character is its own symbol; others are numbered as they are met. What editors and spreadsheets
 * add is gone: quotation marks, and the spaces and separators that end a line. */
#ifndef MAZEBOUND_FORMATS_MAZE_TEXT_H
#define MAZEBOUND_FORMATS_MAZE_TEXT_H

#include <stdint.h>
#include <stdio.h>

#include "base/failure.h"

enum {
    SYMBOL_COUNT = 256,
    SYMBOL_BLOCK = 128,              /* the full block, U+2588; the first symbol past ASCII */
    SYMBOL_OTHER = SYMBOL_COUNT - 1, /* every character met after the symbols ran out */
    TEXT_MAX_LINE_LENGTH = 1 << 16,
    TEXT_MAX_LINES = 1 << 14,
    TEXT_MAX_MEBIBYTES = 60, /* of symbols */
};

typedef struct {
    uint8_t *symbols;
    int32_t length;
    int32_t number;     /* in the file, from 1 */
    int32_t trimmed;    /* how many spaces and separators were cut from its end */
    bool had_delimiter; /* among them */
} TextLine;

typedef struct {
    const char *name;
    TextLine *lines;
    int32_t count;
    uint8_t *storage;
    uint32_t characters[SYMBOL_COUNT]; /* by symbol, from SYMBOL_BLOCK on; 0 where unused */
} MazeText;

/* Bytes in memory, and after them an open stream, if there is one. */
typedef struct {
    FILE *stream;
    const char *bytes;
    size_t size;
} TextSource;

/* Stops at the first limit passed. The caller frees the text, also after a failure. */
bool maze_text_decode(MazeText *text, TextSource source, const char *name, Failure *failure);
void maze_text_free(MazeText *text);

/* The character that a symbol stands for; 0 if none. */
static inline uint32_t maze_text_character(const MazeText *text, uint8_t symbol)
{
    return symbol < SYMBOL_BLOCK ? symbol : text->characters[symbol];
}

/* A symbol as UTF-8, for a message. */
typedef struct {
    char text[8];
} SymbolName;

SymbolName maze_text_spell(const MazeText *text, uint8_t symbol);

/* Puts the file and line before the failure's message. */
void maze_text_blame(const MazeText *text, int32_t line_number, Failure *failure);

#define FAIL_AT(text, line_number, failure, ...)                                                             \
    (failure_set(failure, __VA_ARGS__), maze_text_blame(text, line_number, failure), false)

static inline bool symbol_is_delimiter(uint8_t symbol)
{
    return symbol == ',' || symbol == ';' || symbol == '\t';
}

static inline bool symbol_is_spacing(uint8_t symbol)
{
    return symbol == ' ' || symbol_is_delimiter(symbol);
}

static inline bool symbol_is_digit(uint8_t symbol)
{
    return symbol >= '0' && symbol <= '9';
}

static inline uint8_t symbol_upper(uint8_t symbol)
{
    return symbol >= 'a' && symbol <= 'z' ? (uint8_t)(symbol - 'a' + 'A') : symbol;
}

/* Past its end a line reads as spaces, since those may have been trimmed. */
static inline uint8_t line_at(const TextLine *line, int32_t column)
{
    return column < line->length ? line->symbols[column] : ' ';
}

/* The first column from `column` on that is not spacing, or the line's length. */
static inline int32_t line_skip_spacing(const TextLine *line, int32_t column)
{
    while (column < line->length && symbol_is_spacing(line->symbols[column])) {
        column++;
    }
    return column;
}

/* How many spaces and separators begin all of the lines alike. The first must not be blank. */
int32_t lines_indentation(const TextLine *lines, int32_t count);

/* Reads the digits at `*column` and moves past them. A huge number reads as INT32_MAX. */
int32_t line_read_number(const TextLine *line, int32_t *column);

#endif
