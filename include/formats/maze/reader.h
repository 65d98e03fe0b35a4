/* The parts of the maze reader, and what they share.
 *
 * A file is cut into lines of symbols (text.c), and the maze's own lines are picked out (body.c). The reader
 * of one family turns them into a grid, or refuses. Then the ends are settled (ends.c), and last doubts.c
 * asks whether the result looks like what was meant. No other part warns. */
#ifndef MAZEBOUND_FORMATS_MAZE_READER_H
#define MAZEBOUND_FORMATS_MAZE_READER_H

#include "base/array.h"
#include "formats/maze/brackets.h"
#include "formats/maze_file.h"

#define USUAL_WALLS "#%Xx*@1\x80" /* the last is SYMBOL_BLOCK */
#define USUAL_FLOORS " .-0"

/* A spare symbol is walked on, but only because a flag gave its part to another. */
typedef enum { MEANS_FLOOR, MEANS_WALL, MEANS_START, MEANS_GOAL, MEANS_SPARE, MEANS_NOTHING } Meaning;

typedef struct {
    int32_t sides[2];
    int32_t count;
    int32_t line;
} StatedSize;

/* The blanks around the maze. Where floor is blank and there is no border, they may be floor. */
typedef struct {
    int32_t above; /* lines as wide as the maze's, or that --lines takes in */
    int32_t below;
    int32_t indent;       /* the spacing that begins every row */
    int32_t left;         /* the part of it that is no tabs */
    int32_t width;        /* of every line, spaces and all; 0 if they differ */
    bool has_empty_cells; /* a sheet's row above or below, or its column to the left */
} Margins;

/* Where a reading took one of two ways, for doubts.c. */
typedef struct {
    int32_t left_out;        /* the number of a line that could be a row */
    int32_t blank_line;      /* the number of one between the rows */
    int32_t pitch;           /* at which the squares could stand apart, if that is unclear */
    bool left_out_holds_row; /* whole, beside other text */
    bool has_title;          /* just above the first row */
    bool has_lost_indent;    /* the first line has none, and all the others do */
    bool indent_restored;
    bool may_be_double;  /* every other line is empty */
    bool is_ragged;      /* the lines differ in length, with the spaces that end them and without */
    bool touches_blanks; /* a line of spaces or separators lies next to the rows */
    bool drops_spaces;   /* that end every line alike */
    bool gaps_are_ends;
    bool names_ends; /* beside a list */
    bool may_be_xy;  /* and no mark shows that the row comes first */
} Choices;

typedef struct {
    MazeReading said;
    MazeText text;
    List list;
    List named_start; /* by JSON, beside the list */
    List named_goals;
    MazeFile *file;
    StatedSize size;
    Margins margins;
    Choices seen;
    char separator;  /* between squares; 0 if they are joined */
    SymbolSet named; /* by a flag */
    uint8_t start;   /* as flags name them, or 0 */
    uint8_t goal;
    uint8_t meanings[SYMBOL_COUNT];
    int32_t counts[SYMBOL_COUNT];
    int32_t on_edge[SYMBOL_COUNT];
    int32_t edge_length;  /* of a grid or a matrix, and 0 until one is read */
    bool has_border;      /* walls make up two thirds of the edge */
    bool is_closed;       /* and every corner, and nearly all the rest */
    bool blank_is_square; /* so a short row is one whose end was trimmed */
    int32_t start_count;
    uint8_t start_mark; /* the last of each that was met */
    uint8_t goal_mark;
    bool goals_differ;
} Reader;

/* foreign.c. Both refuse a form that is not read, by its name. */
bool foreign_check_head(const MazeText *text, const char *bytes, size_t size);
bool foreign_check_drawing(const Reader *reader, const char *symbols);

/* title.c */
void title_drop_notes(Reader *reader);
bool title_drop_heading(Reader *reader);
bool title_read_size(StatedSize *size, const TextLine *line, int32_t row_length);
bool line_has_word(const TextLine *line);
bool line_is_label(const TextLine *line); /* such as Q1 */
bool line_is_border(const Reader *reader, const TextLine *line, bool may_be_spaced);

/* body.c. Leaves only the maze's own lines in the text: at least one, the first and the last not blank. */
bool body_isolate(Reader *reader);
bool body_is_double_spaced(const Reader *reader);
bool body_size_fits(const Reader *reader, int32_t rows, int32_t columns);
bool body_check_size(const Reader *reader);
int32_t body_find_prefix(const Reader *reader);  /* the --indent that would drop one, or 0 */
Message body_advise_lines(const Reader *reader); /* "; if ... give --lines 3-9", or empty */

/* separators.c. Rewrites each line as one symbol a square, and leaves those tallied. */
bool separators_remove(Reader *reader);
bool separators_are_everywhere(const MazeText *text); /* no two squares touch */

/* legend.c. What each symbol means: by the flags alone, then by what the maze holds or its family fixes. */
bool legend_begin(Reader *reader);
void legend_tally(Reader *reader); /* fills `counts`, on which all that follow rely */
void legend_deduce(Reader *reader);
void legend_assign(Reader *reader, const char *symbols, Meaning meaning); /* unless a flag names them */
int32_t legend_count(const Reader *reader, Meaning meaning);
SymbolSet legend_symbols(const Reader *reader, Meaning meaning); /* of those that the maze holds */
Message legend_advise(const Reader *reader, uint8_t unknown);
Message legend_advise_ends(const Reader *reader); /* flags that would make ends of lone symbols, or empty */

static inline bool legend_is_mark(const Reader *reader, uint8_t symbol)
{
    return reader->meanings[symbol] == MEANS_START || reader->meanings[symbol] == MEANS_GOAL;
}

/* The families. The first three are found in the whole file, the others in the maze's own lines. */
bool list_find(Reader *reader, char *symbols,
               char *room); /* `room` is as large as the symbols, and one more */
bool list_read(Reader *reader, const char *symbols);
bool moving_ai_find(MazeText *text);
bool moving_ai_read(Reader *reader);
bool hex_walls_find(Reader *reader);
bool hex_walls_read(Reader *reader);
bool line_art_matches(const Reader *reader);
bool line_art_read(Reader *reader);
bool squares_read(Reader *reader);
bool squares_create(Reader *reader, int32_t rows, int32_t columns);
bool squares_fill(Reader *reader, Cell corner);

/* ends.c */
bool ends_add_mark(Reader *reader, uint8_t symbol, Cell square);
bool ends_settle(Reader *reader);

/* doubts.c */
bool doubts_check(const Reader *reader);

#endif
