/* The parts of the maze reader.
 *
 * A file is cut into lines of symbols (text.c), and the maze's own lines are picked out (body.c). The reader
 * of one family turns them into a grid, or refuses. Then the ends are settled (ends.c), and last doubts.c
 * asks whether the file may have meant another maze. */
#ifndef MAZEBOUND_TOOLKIT_READ_READER_H
#define MAZEBOUND_TOOLKIT_READ_READER_H

#include <stdlib.h>
#include <string.h>

#include "base/array.h"
#include "system/files.h"
#include "toolkit/read.h"

/* text.c: A maze file as lines of one-byte symbols. An ASCII character is its own symbol; others are numbered
 * as they are met. What editors and spreadsheets add is gone: quotation marks, and the spacing that ends a
 * line. */

/* The full block, U+2588, is the first symbol past ASCII. */
enum { SYMBOL_BLOCK = 128, SYMBOL_COUNT = 256, TEXT_MAX_LINE_LENGTH = 1 << 16, TEXT_MAX_LINES = 1 << 14 };

#define SPACING " ,;\t"
#define DIGITS "0123456789"
#define COSTS "123456789"
#define COSTS_ADVICE "; if digits are the costs of floor, give --cheapest"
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

/* A string of that one symbol. */
#define ONLY(symbol) ((const char[]){(char)(symbol), '\0'})

#define FOR_LINES(line, text) for (TextLine * (line) = (text)->top; (line) <= (text)->bottom; (line)++)

/* Refuses a file that no choice can help, for that line or, if its number is 0, as a whole. */
#define REFUSE(text, line_number, ...) (text_blame(text, line_number, message_of(__VA_ARGS__)), false)
void text_blame(const MazeText *text, int32_t line_number, Message words);

uint8_t text_symbol(MazeText *text, uint32_t character);

/* Rewrites UTF-8 as symbols. Keeps the lines from `first` to `last`, or to the end if that is 0. */
bool text_encode(MazeText *text, char *string, int32_t first, int32_t last);

/* The lines point into the string. An exact one loses nothing. The caller frees `text->lines`. */
bool text_split(MazeText *text, char *string, int32_t first_number, bool is_exact);

Message text_spell(const MazeText *text, const char *symbols); /* in UTF-8 */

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

/* What the parts share. */

static inline int32_t common_divisor(int32_t a, int32_t b)
{
    while (b != 0) {
        const int32_t rest = a % b;
        a = b;
        b = rest;
    }
    return a;
}

#define USUAL_WALLS "#%Xx*@1\x80" /* the last is SYMBOL_BLOCK */
#define USUAL_FLOORS " .-0"
#define START_MARKS "SAPsap@"
#define GOAL_MARKS "EGBFegbf"

/* A spare symbol is walked on, but only because a flag gave its part to another. */
typedef enum { MEANS_FLOOR, MEANS_WALL, MEANS_START, MEANS_GOAL, MEANS_SPARE, MEANS_NOTHING } Meaning;

/* Sets of meanings. */
#define ANY(meaning) (1 << (meaning))
enum { MARKS = ANY(MEANS_START) | ANY(MEANS_GOAL), STRAYS = ANY(MEANS_SPARE) | ANY(MEANS_NOTHING) };

typedef enum { HOWEVER_OFTEN, LONE, REPEATED } Frequency;

typedef struct {
    char list[SYMBOL_COUNT]; /* a string */
    int32_t kinds;
    int32_t squares;
} Symbols;

typedef struct {
    int32_t sides[2];
    int32_t count;
    int32_t line;
} StatedSize;

/* The blanks around the maze. Where floor is blank and there is no border, they may be floor. */
typedef struct {
    int32_t above; /* lines of spaces or separators, or any that --lines takes in */
    int32_t below;
    int32_t indent;    /* the spacing that begins every row */
    bool may_be_floor; /* as it is not all tabs */
    int32_t width;     /* of every line, spaces and all; 0 if they differ */
} Margins;

/* Where a reading took one of two ways, for doubts.c. */
typedef struct {
    int32_t left_out;        /* the number of a line that could be a row */
    int32_t blank_line;      /* the number of one between the rows */
    bool left_out_holds_row; /* whole, beside other text */
    bool has_title;          /* just above the first row */
    bool has_lost_indent;    /* the first line has none, and all the others do */
    bool indent_restored;
    bool may_be_double; /* every other line is empty */
    bool is_double_spaced;
    bool is_ragged;    /* the lines differ in length, with the spaces that end them and without */
    bool drops_spaces; /* that end every line alike */
    bool pitch_is_unclear;
    bool gaps_are_ends;
    bool names_ends; /* beside a list */
    bool goal_is_by_place;
} Choices;

typedef struct {
    MazeReading said;
    MazeText text;
    MazeFile *file;
    StatedSize size;
    Margins margins;
    Choices seen;
    bool is_list;
    bool may_have_costs; /* by the whole file, before the maze's lines are known */
    bool has_costs;
    char separator;           /* between squares; 0 if they are joined */
    bool named[SYMBOL_COUNT]; /* by a flag */
    bool knows_start;         /* from a flag, or by its position beside a list */
    bool knows_goal;
    uint8_t meanings[SYMBOL_COUNT];
    int32_t counts[SYMBOL_COUNT];
    int32_t on_edge[SYMBOL_COUNT];
    int32_t edge_length;  /* of a grid or a matrix, and 0 until one is read */
    bool is_closed;       /* walls make up every corner, and nearly all the rest of the edge */
    bool blank_is_square; /* so a short row is one whose end was trimmed */
    int32_t start_count;
    uint8_t start_mark; /* the last of each that was met */
    uint8_t goal_mark;
    bool goals_differ;
} MazeReader;

/* picture.c. A PNG, told by its first bytes. */
bool picture_is_one(const char *head, size_t size);
bool picture_read(MazeReader *reader, TextBytes source);

/* foreign.c. Both refuse a form that is not read, by its name. */
bool foreign_check_head(const MazeText *text, const char *bytes, size_t size);
bool foreign_check_drawing(const MazeReader *reader, const char *symbols);

/* body.c. Leaves only the maze's own lines in the text: at least one, the first and the last not blank. */
bool body_isolate(MazeReader *reader);
bool body_size_fits(const MazeReader *reader, int32_t rows, int32_t columns);
bool line_read_size(StatedSize *size, const TextLine *line, int32_t row_length);
bool line_has_word(const TextLine *line);
bool line_is_label(const TextLine *line); /* such as Q1 */
bool line_is_border(const MazeReader *reader, const TextLine *line, bool may_be_spaced);

/* legend.c. What each symbol means: by the flags alone, then by what the maze holds or its family fixes. */
bool legend_begin(MazeReader *reader);
void legend_tally(MazeReader *reader); /* fills `counts`, on which all that follow rely */
void legend_notice_games(MazeReader *reader);
void legend_expect_costs(MazeReader *reader); /* needs no tally */
void legend_notice_costs(MazeReader *reader);
void legend_place_goal(MazeReader *reader);
void legend_settle(MazeReader *reader); /* once the edge is tallied too */
void legend_assign(MazeReader *reader, const char *symbols, Meaning meaning); /* unless a flag names them */
Symbols legend_find(const MazeReader *reader, int32_t meanings, Frequency frequency);
int32_t legend_count(const MazeReader *reader, Meaning meaning);
bool legend_closes_border(const MazeReader *reader, const char *symbols);
MazeSpelling legend_spell(const MazeReader *reader);

static inline bool legend_is_mark(const MazeReader *reader, uint8_t symbol)
{
    return reader->meanings[symbol] == MEANS_START || reader->meanings[symbol] == MEANS_GOAL;
}

static inline bool legend_is_cost(const MazeReader *reader, uint8_t symbol)
{
    return reader->has_costs && symbol >= '1' && symbol <= '9' && !reader->named[symbol];
}

/* The families. The first three are found in the whole file, the others in the maze's own lines. A file
 * that holds no list is left as it was, with `is_list` false. */
bool list_read(MazeReader *reader, char *symbols, char *room); /* `room` is one larger than the symbols */
bool moving_ai_find(MazeText *text);
bool moving_ai_read(MazeReader *reader);
bool hex_walls_find(MazeReader *reader);
bool hex_walls_read(MazeReader *reader);
bool line_art_matches(const MazeReader *reader);
bool line_art_read(MazeReader *reader);
bool squares_read(MazeReader *reader);
bool squares_stand_apart(const MazeText *text); /* no two touch */
bool squares_create(MazeReader *reader, int32_t rows, int32_t columns);
bool squares_fill(MazeReader *reader, int32_t row); /* from that row down */

/* ends.c */
bool ends_add_mark(MazeReader *reader, uint8_t symbol, Cell square);
bool ends_settle(MazeReader *reader);
Message ends_join(bool has_start, const char *start, bool has_goal, const char *goal); /* with "and" */

/* doubts.c. Only a file's first doubt counts. Raising one gives false, but reading may
 * go on. Its `advice` names the flags that settle it; NULL stands for the usual advice of its kind. */
#define DOUBT(reader, kind, line_number, ...)                                                                \
    doubts_raise(reader, kind, line_number, message_of(__VA_ARGS__), NULL)
bool doubts_raise(const MazeReader *reader, DoubtKind kind, int32_t line_number, Message words,
                  const char *advice);
void doubts_raise_symbols(const MazeReader *reader, DoubtKind kind, const char *symbols, const char *words);
void doubts_check(const MazeReader *reader);
void doubts_check_blank_line(const MazeReader *reader);

#endif
