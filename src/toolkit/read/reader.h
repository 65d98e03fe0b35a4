/* The parts of the maze reader.
 *
 * A file is cut into lines of symbols (text.c), and the maze's own lines are picked out (body.c). The reader
 * of one family turns them into a grid, or refuses. Then the ends are settled (ends.c), and last doubts.c
 * asks whether the file may have meant another maze. */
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

/* What the parts share. */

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
    SymbolSet set;
    int32_t kinds;
    int32_t squares;
    uint8_t first;
    uint8_t last;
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
    int32_t pitch;           /* at which the squares could stand apart, if that is unclear */
    bool left_out_holds_row; /* whole, beside other text */
    bool has_title;          /* just above the first row */
    bool has_lost_indent;    /* the first line has none, and all the others do */
    bool indent_restored;
    bool may_be_double; /* every other line is empty */
    bool is_double_spaced;
    bool is_ragged;    /* the lines differ in length, with the spaces that end them and without */
    bool drops_spaces; /* that end every line alike */
    bool gaps_are_ends;
    bool names_ends; /* beside a list */
    bool xy_differs; /* those ends would lie elsewhere as [x, y], and no mark says otherwise */
    bool xy_fails;   /* but not all on floor */
    bool goal_is_by_place;
    bool goal_has_rival; /* in the border's one gap */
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
    char separator;   /* between squares; 0 if they are joined */
    SymbolSet named;  /* by a flag */
    bool knows_start; /* from a flag, or by its position beside a list */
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
    bool may_be_settled; /* so a refusal is a doubt */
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
bool body_size_fits(const MazeReader *reader, int32_t rows, int32_t columns);
void body_check_size(const MazeReader *reader);

/* separators.c. Rewrites each line as one symbol a square, and leaves those tallied. */
bool separators_remove(MazeReader *reader);
bool separators_are_everywhere(const MazeText *text); /* no two squares touch */

/* legend.c. What each symbol means: by the flags alone, then by what the maze holds or its family fixes. */
bool legend_begin(MazeReader *reader);
void legend_tally(MazeReader *reader); /* fills `counts`, on which all that follow rely */
void legend_notice_games(MazeReader *reader);
void legend_place_goal(MazeReader *reader);
void legend_settle(MazeReader *reader); /* once the edge is tallied too */
void legend_assign(MazeReader *reader, const char *symbols, Meaning meaning); /* unless a flag names them */
Symbols legend_find(const MazeReader *reader, int32_t meanings, Frequency frequency);
int32_t legend_count(const MazeReader *reader, Meaning meaning);
bool legend_closes_border(const MazeReader *reader, const SymbolSet *set);
MazeSpelling legend_spell(const MazeReader *reader);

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

/* doubts.c and doubts_of_legend.c. Only a file's first doubt counts: DOUBT tells whether this is it, and if
 * so the ways to settle it are offered next. Reading may go on after one. */
#define DOUBT(reader, kind, line_number, ...) doubts_raise(reader, kind, line_number, message_of(__VA_ARGS__))
#define REFUSE_LINES(reader, ...)                                                                            \
    (DOUBT(reader, DOUBT_LINES, __VA_ARGS__), false) /* other lines may be the cause */
bool doubts_raise(const MazeReader *reader, DoubtKind kind, int32_t line_number, Message words);
void doubts_offer(const MazeReader *reader, const char *condition, MazeReading change);
void doubts_offer_lines(const MazeReader *reader, const char *condition, int32_t first, int32_t last);
void doubts_advise(const MazeReader *reader); /* adds the flags that settle the doubt to the failure */
void doubts_check(const MazeReader *reader);
void doubts_check_blank_line(const MazeReader *reader);
void doubts_check_unknown(const MazeReader *reader);
void doubts_check_legend(const MazeReader *reader);

#endif
