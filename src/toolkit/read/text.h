/* A maze file as lines of one-byte symbols. An ASCII character is its own symbol; others are numbered as they
 * are met. What editors and spreadsheets add is gone: quotation marks, and the spacing that ends a line. */
#ifndef MAZEBOUND_TOOLKIT_READ_TEXT_H
#define MAZEBOUND_TOOLKIT_READ_TEXT_H

#include <stdint.h>
#include <string.h>

#include "toolkit/read.h"

/* The full block, U+2588, is the first symbol past ASCII. */
enum { SYMBOL_BLOCK = 128, SYMBOL_COUNT = 256, TEXT_MAX_LINE_LENGTH = 1 << 16, TEXT_MAX_LINES = 1 << 14 };

#define SPACING " ,;\t"
#define DIGITS "0123456789"
#define SIZE_LIMIT "a maze may have up to 4096 by 4096 squares"

typedef struct {
    char *symbols; /* a string */
    int32_t length;
    int32_t width;  /* as it was saved */
    int32_t number; /* in the file, from 1 */
} TextLine;

typedef struct {
    const char *name;
    Failure *failure;
    MazeDoubt *doubt;
    TextLine *lines; /* a blank line with the number 0 stands before the first and after the last */
    TextLine *top;   /* the lines that may still be the maze's */
    TextLine *bottom;
    uint32_t characters[SYMBOL_COUNT]; /* by symbol, from SYMBOL_BLOCK on; 0 where unused */
} MazeText;

typedef struct {
    bool has[SYMBOL_COUNT];
} SymbolSet;

#define FOR_LINES(line, text) for (TextLine * (line) = (text)->top; (line) <= (text)->bottom; (line)++)

/* False, with a message about that line or, if its number is 0, about the whole file. An earlier doubt
 * stands. */
#define REFUSE(text, line_number, ...) (text_blame(text, line_number, message_of(__VA_ARGS__)), false)
void text_blame(const MazeText *text, int32_t line_number, Message words);

uint8_t text_symbol(MazeText *text, uint32_t character);

/* Rewrites UTF-8 as symbols. Keeps the lines from `first` to `last`, or to the end if that is 0. */
bool text_encode(MazeText *text, char *string, int32_t first, int32_t last);

/* The lines point into the string. An exact one loses nothing. The caller frees `text->lines`. */
bool text_split(MazeText *text, char *string, int32_t first_number, bool is_exact);

/* A symbol, or several, in UTF-8: bare, and in quotes. */
Message text_spell_one(const MazeText *text, uint8_t symbol);
Message text_spell(const MazeText *text, const SymbolSet *set);
Message text_quote(const MazeText *text, uint8_t symbol);
Message text_quote_set(const MazeText *text, const SymbolSet *set);

void text_trim(MazeText *text); /* leaves out the blank lines at the top and the bottom */
void text_drop_blanks(MazeText *text, bool keeps_spaces);

int32_t text_columns(const MazeText *text);     /* the length of the longest line */
int32_t text_indentation(const MazeText *text); /* the spacing that begins all lines alike */
void text_unindent(const MazeText *text, int32_t indent);

int32_t line_count(const TextLine *line, uint8_t symbol);

/* Keeps the first `length` symbols, less the spacing that ends them. */
void line_cut(TextLine *line, int32_t length);
void line_unindent(TextLine *line, int32_t indent);

/* What follows `words`, which are in capitals, and any spacing; NULL if other symbols stand there. */
const char *symbols_after(const char *at, const char *words);

/* Reads the digits at `*at`, and moves past them and the spacing that follows. -1 if there are none. */
int32_t symbols_take_number(const char **at);

/* The size of the square at `at`, which is 1 unless a digit is written as 1.0 or 1.000E+00. */
size_t symbols_square_size(const char *at);

static inline bool symbol_is_in(int symbol, const char *symbols)
{
    return symbol != 0 && strchr(symbols, symbol) != NULL;
}

static inline int symbol_upper(int symbol)
{
    return symbol >= 'a' && symbol <= 'z' ? symbol - 'a' + 'A' : symbol;
}

static inline bool symbol_is_letter(uint8_t symbol)
{
    return (symbol_upper(symbol) >= 'A' && symbol_upper(symbol) <= 'Z') || symbol > SYMBOL_BLOCK;
}

static inline uint32_t text_character(const MazeText *text, uint8_t symbol)
{
    return symbol < SYMBOL_BLOCK ? symbol : text->characters[symbol] != 0 ? text->characters[symbol] : '?';
}

static inline int32_t text_rows(const MazeText *text)
{
    return (int32_t)(text->bottom - text->top) + 1;
}

/* Past its end a line reads as spaces, since those may have been trimmed. */
static inline uint8_t line_at(const TextLine *line, int32_t column)
{
    return column < line->length ? (uint8_t)line->symbols[column] : ' ';
}

static inline int32_t line_indent(const TextLine *line)
{
    return (int32_t)strspn(line->symbols, SPACING);
}

/* Whether the line holds nothing but those symbols past its indent, and at least one. */
static inline bool line_is_run_of(const TextLine *line, const char *symbols)
{
    const char *first = line->symbols + line_indent(line);
    return *first != '\0' && first[strspn(first, symbols)] == '\0';
}

#endif
