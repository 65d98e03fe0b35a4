/* The parts of the maze reader. */
#ifndef MAZEBOUND_TOOLKIT_READ_READER_H
#define MAZEBOUND_TOOLKIT_READ_READER_H

#include "base/array.h"
#include "system/files.h"
#include "toolkit/read.h"
#include "toolkit/read/text.h"

/* brackets.c: The one tokenizer of lists. It writes the squares between an outermost pair of brackets a row a
 * line. */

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

/* The parts of the maze reader, and what they share.
 *
 * A file is cut into lines of symbols (text.c), and the maze's own lines are picked out (body.c). The reader
 * of one family turns them into a grid, or refuses. Then the ends are settled (ends.c), and last doubts.c
 * asks whether the result looks like what was meant. No other part warns. */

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
    bool may_be_settled;
} MazeReader;

/* picture.c. A PNG, told by its first bytes, and read as by maze_file_read_on. */
bool picture_is_one(const char *head, size_t size);
bool picture_read(MazeFile *file, TextBytes source, const char *name, MazeReading reading, Failure *failure);

/* foreign.c. Both refuse a form that is not read, by its name. */
bool foreign_check_head(const MazeText *text, const char *bytes, size_t size);
bool foreign_check_drawing(const MazeReader *reader, const char *symbols);

/* title.c */
void title_drop_notes(MazeReader *reader);
bool title_drop_heading(MazeReader *reader);
bool title_read_size(StatedSize *size, const TextLine *line, int32_t row_length);
bool line_has_word(const TextLine *line);
bool line_is_label(const TextLine *line); /* such as Q1 */
bool line_is_border(const MazeReader *reader, const TextLine *line, bool may_be_spaced);

/* body.c. Leaves only the maze's own lines in the text: at least one, the first and the last not blank. */
bool body_isolate(MazeReader *reader);
bool body_is_double_spaced(const MazeReader *reader);
bool body_size_fits(const MazeReader *reader, int32_t rows, int32_t columns);
bool body_check_size(const MazeReader *reader);
int32_t body_find_prefix(const MazeReader *reader);  /* the --indent that would drop one, or 0 */
Message body_advise_lines(const MazeReader *reader); /* "; if ... give --lines 3-9", or empty */

/* separators.c. Rewrites each line as one symbol a square, and leaves those tallied. */
bool separators_remove(MazeReader *reader);
bool separators_are_everywhere(const MazeText *text); /* no two squares touch */

/* legend.c. What each symbol means: by the flags alone, then by what the maze holds or its family fixes. */
bool legend_begin(MazeReader *reader);
void legend_tally(MazeReader *reader); /* fills `counts`, on which all that follow rely */
void legend_deduce(MazeReader *reader);
void legend_assign(MazeReader *reader, const char *symbols, Meaning meaning); /* unless a flag names them */
int32_t legend_count(const MazeReader *reader, Meaning meaning);
SymbolSet legend_symbols(const MazeReader *reader, Meaning meaning); /* of those that the maze holds */
Message legend_advise(const MazeReader *reader, uint8_t unknown);
Message
legend_advise_ends(const MazeReader *reader); /* flags that would make ends of lone symbols, or empty */

static inline bool legend_is_mark(const MazeReader *reader, uint8_t symbol)
{
    return reader->meanings[symbol] == MEANS_START || reader->meanings[symbol] == MEANS_GOAL;
}

/* The families. The first three are found in the whole file, the others in the maze's own lines. */
bool list_find(MazeReader *reader, char *symbols,
               char *room); /* `room` is as large as the symbols, and one more */
bool list_read(MazeReader *reader, const char *symbols);
bool moving_ai_find(MazeText *text);
bool moving_ai_read(MazeReader *reader);
bool hex_walls_find(MazeReader *reader);
bool hex_walls_read(MazeReader *reader);
bool line_art_matches(const MazeReader *reader);
bool line_art_read(MazeReader *reader);
bool squares_read(MazeReader *reader);
bool squares_create(MazeReader *reader, int32_t rows, int32_t columns);
bool squares_fill(MazeReader *reader, Cell corner);

/* ends.c */
bool ends_add_mark(MazeReader *reader, uint8_t symbol, Cell square);
bool ends_settle(MazeReader *reader);

/* doubts.c */
bool doubts_check(const MazeReader *reader);

/* doubts.c: What the two files of the check share. */

/* Adds to the warning if the doubt holds, and tells whether it did. */
#define DOUBT_IF(reader, holds, ...) ((holds) ? doubts_add(reader, message_of(__VA_ARGS__)) : false)
bool doubts_add(const MazeReader *reader, Message words);

void doubts_check_legend(const MazeReader *reader);
bool legend_has_prose(const MazeReader *reader);

/* The characters that mark a maze's ends, unless a person names others. */

#define START_MARKS "SAPsap@"
#define GOAL_MARKS "EGBFegbf"

#endif
