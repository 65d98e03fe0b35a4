/* The parts of the maze reader, and what they share.
 *
 * A file is cut into lines of symbols (text.c), and the maze's own lines are picked out (body.c). The reader
 * of one family turns them into a grid, or refuses. Then the ends are settled (ends.c), and last doubts.c
 * asks whether the result looks like what was meant. No other part warns. */
#ifndef MAZEBOUND_FORMATS_MAZE_READER_H
#define MAZEBOUND_FORMATS_MAZE_READER_H

#include "formats/maze/text.h"
#include "formats/maze_file.h"

#define USUAL_WALLS "#%Xx*@1\x80" /* the last is SYMBOL_BLOCK */
#define USUAL_FLOORS " .-0"

/* A spare symbol is walked on, but only because a flag gave its part to another. */
typedef enum { MEANS_FLOOR, MEANS_WALL, MEANS_START, MEANS_GOAL, MEANS_SPARE, MEANS_NOTHING } Meaning;

typedef enum { SQUARES_JOINED, SQUARES_SPACED, SQUARES_IN_CELLS } Separation;

/* Blank rows and columns that are spelled out around the maze. Without a border they can be walked on. */
typedef struct {
    int32_t above;
    int32_t below;
    int32_t left;
    int32_t width;        /* of every line, spaces and all; 0 if they differ */
    bool has_empty_cells; /* a spreadsheet's row above or below, or its column to the left */
} Margins;

/* Where a reading took one of two ways, for doubts.c. */
typedef struct {
    int32_t dropped_row; /* the number of a title or note that has the shape of a row */
    int32_t lost_indent; /* of the first line, against all the others */
    bool indent_restored;
    bool indent_is_floor;
    bool blank_lines_dropped;
    bool spacing_is_unclear;
    bool gaps_are_ends;
} Choices;

typedef struct {
    MazeReading said;
    SymbolSet walls; /* those three flags as symbols; empty or 0 if not given */
    uint8_t start;
    uint8_t goal;
    MazeText text;
    int32_t size[2]; /* from a size line */
    int32_t size_count;
    int32_t size_line;
    Margins margins;
    Separation separation;
    bool has_squares; /* the text now holds one symbol a square */
    int32_t pitch;    /* of line art: characters from one post to the next */
    uint8_t meanings[SYMBOL_COUNT];
    int32_t counts[SYMBOL_COUNT];
    int32_t on_edge[SYMBOL_COUNT];
    int32_t edge_length;
    bool has_border;      /* walls make up two thirds of the edge */
    bool blank_is_square; /* so a short row is one whose end was trimmed */
    int32_t start_count;
    uint8_t start_mark; /* the last of each that was met */
    uint8_t goal_mark;
    bool goals_differ;
    Choices seen;
    MazeFile *file;
    Failure *failure;
} Reader;

static inline bool reader_is_mark(const Reader *reader, uint8_t symbol)
{
    return reader->meanings[symbol] == MEANS_START || reader->meanings[symbol] == MEANS_GOAL;
}

/* title.c. These move an index of the text past notes, or past titles and a size line, to a row. */
int32_t title_find_last_row(Reader *reader, int32_t last);
bool title_find_first_row(Reader *reader, int32_t *first, int32_t last);
bool line_has_word(const Reader *reader, const TextLine *line);
bool line_is_border(const Reader *reader,
                    const TextLine *line); /* wall from end to end, but for a gap or two */

/* body.c. Leaves only the maze's own lines in the text: at least one, the first and the last not blank. */
bool body_isolate(Reader *reader);
bool body_size_fits(const Reader *reader, int32_t rows, int32_t columns);
bool body_check_size(const Reader *reader);
Message body_advise_lines(const Reader *reader); /* "; if ... give --lines 3-9", or empty */

/* separators.c. Rewrites each line as one symbol a square, and leaves those tallied. */
bool separators_remove(Reader *reader);

/* legend.c. What each symbol means: by the flags alone, then by what the maze holds or its family fixes. */
bool legend_begin(Reader *reader);
void legend_tally(Reader *reader); /* fills `counts`, on which all that follow rely */
bool legend_deduce(Reader *reader);
void legend_fix(Reader *reader, const char *walls, const char *floors);
int32_t legend_count(const Reader *reader, Meaning meaning);
SymbolSet legend_symbols(const Reader *reader, Meaning meaning); /* of those that the maze holds */
Message legend_advise(const Reader *reader, uint8_t unknown);
Message legend_advise_ends(const Reader *reader); /* flags that would make ends of lone symbols, or empty */

/* The families. Moving AI and hex walls take the whole file, the others the maze's own lines. */
bool moving_ai_matches(const MazeText *text);
bool moving_ai_read(Reader *reader);
bool hex_walls_matches(const Reader *reader);
bool hex_walls_read(Reader *reader);
bool line_art_matches(const Reader *reader);
bool line_art_read(Reader *reader);
bool squares_read(Reader *reader);
bool squares_read_exact(Reader *reader); /* every character is a square, as in a list's rows */
bool squares_create(Reader *reader, int32_t rows, int32_t columns);
bool squares_fill(Reader *reader, Cell corner);

/* ends.c */
bool ends_add_mark(Reader *reader, uint8_t symbol, Cell square);
bool ends_settle(Reader *reader);

/* doubts.c. `own_doubt` is what the family's reader has to add, or empty. */
bool doubts_check(const Reader *reader, const char *own_doubt);

#endif
