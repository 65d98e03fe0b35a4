/* A maze file as lines of one-byte symbols.
 *
 * An ASCII character is its own symbol; others are numbered as they are met. What editors and spreadsheets
 * add is gone: quotation marks, and the spaces and separators that end a line. */
#ifndef MAZEBOUND_FORMATS_MAZE_TEXT_H
#define MAZEBOUND_FORMATS_MAZE_TEXT_H

#include <stdint.h>
#include <string.h>

#include "base/failure.h"

enum {
    SYMBOL_COUNT = 256,
    SYMBOL_BLOCK = 128,              /* the full block, U+2588; the first symbol past ASCII */
    SYMBOL_OTHER = SYMBOL_COUNT - 1, /* every character met after the symbols ran out */
    TEXT_MAX_LINE_LENGTH = 1 << 16,
    TEXT_MAX_LINES = 1 << 14,
};

#define OTHER_LINES "; if the file holds more than the maze, give --lines FIRST-LAST"
#define SIZE_LIMIT "a maze may have up to 4096 by 4096 squares"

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
    uint32_t characters[SYMBOL_COUNT]; /* by symbol, from SYMBOL_BLOCK on; 0 where unused */
} MazeText;

typedef struct {
    bool has[SYMBOL_COUNT];
} SymbolSet;

uint8_t text_symbol(MazeText *text, uint32_t character);

/* Rewrites the UTF-8 string as symbols, into which the lines point. The caller frees `text->lines`. */
bool text_split(MazeText *text, char *string, int32_t first_number, Failure *failure);

/* A symbol, or several, in quotes as a shell takes them. */
Message text_quote(const MazeText *text, uint8_t symbol);
Message text_quote_set(const MazeText *text, const SymbolSet *set);

/* The first line from `row` on that is not blank, or the count of lines. */
int32_t text_skip_blanks(const MazeText *text, int32_t row);

/* Drops the first `count` lines, and the blank ones around the rest. */
void text_trim(MazeText *text, int32_t count);
void text_drop_blanks(MazeText *text);

/* Drops the spacing that begins all lines alike, and tells how much that was. */
int32_t text_unindent(MazeText *text);
int32_t lines_indentation(const TextLine *lines, int32_t count);

/* Whether every other line is empty. Those are what text_undouble drops. */
bool text_is_double_spaced(const MazeText *text);
void text_undouble(MazeText *text);

/* Puts the file and line before the failure's message. */
void text_blame(const MazeText *text, int32_t line_number, Failure *failure);

#define FAIL_AT(text, line_number, failure, ...)                                                             \
    (failure_set(failure, __VA_ARGS__), text_blame(text, line_number, failure), false)

static inline bool symbol_is_in(uint8_t symbol, const char *ascii)
{
    return symbol != 0 && strchr(ascii, symbol) != NULL;
}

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

static inline bool symbol_is_letter(uint8_t symbol)
{
    return (symbol_upper(symbol) >= 'A' && symbol_upper(symbol) <= 'Z') || symbol > SYMBOL_BLOCK;
}

static inline bool line_holds(const TextLine *line, uint8_t symbol)
{
    return memchr(line->symbols, symbol, (size_t)line->length) != NULL;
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

/* Reads the digits at `*column` and moves past them. A huge number reads as INT32_MAX. */
int32_t line_read_number(const TextLine *line, int32_t *column);

#endif
