/* Worksheets and their keys. */
#ifndef MAZEBOUND_TOOLKIT_WORKSHEET_H
#define MAZEBOUND_TOOLKIT_WORKSHEET_H

#include <stdio.h>

#include "base/text.h"
#include "maze/carve.h"
#include "maze/descent.h"
#include "maze/maze.h"
#include "toolkit/quiz.h"

/* ways.c: Counts the best solutions of a maze exactly, however many there are. Both functions give the
 * number in decimal, for the caller to free, or NULL when memory runs out. */

/* Those of least cost, which without costs are the shortest, in a maze of squares with one goal. */
char *ways_count_cheapest(const Maze *maze);

/* Every path down has the same length, so all of them count. */
char *ways_count_down(const Descent *descent);

/* figure.c: A sheet's maze in black and white, with its rows and columns numbered, as SVG to stand inside
 * HTML. */

typedef struct {
    const Maze *maze; /* has one goal */
    bool descent;     /* its squares then show their letters */
    CellList path;    /* may be empty */
    int32_t width_mm; /* the most that it may take */
    int32_t height_mm;
    const PaperQuiz *quiz; /* whose answers are numbered; or NULL */
} Figure;

void figure_write(FILE *out, const Figure *figure);

/* A class's worth of mazes, all different, each with the seed that makes it alone. */

/* Past these sides, a page has squares too small for a pencil, or letters or costs too small to read. */
enum {
    WORKSHEET_MAX_COUNT = 1000,
    WORKSHEET_MAX_SIDE = 201,
    WORKSHEET_MAX_DESCENT_SIDE = 60,
    WORKSHEET_MAX_COSTLY_SIDE = 61
};

/* Seeds that the worksheet picks stay below this, to be easy to type. */
enum { WORKSHEET_SEED_BOUND = 1000000000 };

typedef struct {
    int32_t number; /* from 1 */
    uint64_t seed;
    Maze maze;            /* has one goal */
    uint64_t fingerprint; /* the same for equal mazes */
} Sheet;

typedef struct {
    bool descent;
    CarveSpec spec; /* Descent uses only its size and seed */
    int32_t count;
    Sheet *sheets;
    QuizKind quiz; /* asks for the first cells that this search takes, instead of a path */
} Worksheet;

/* Makes the sheets that the other fields ask for. The first has the spec's seed, and a larger count begins
 * with the same sheets. Fails if too few different mazes turn up. Either way the caller frees the worksheet.
 */
bool worksheet_deal(Worksheet *worksheet, Failure *failure);
void worksheet_free(Worksheet *worksheet);

/* The same for equal walls and costs, within one run. */
uint64_t sheet_fingerprint(const Maze *maze);

static inline Label sheet_file_name(int32_t number)
{
    return label_of("maze-%02d.txt", number);
}

/* Borrows the sheet's grid. */
static inline Descent sheet_descent(const Sheet *sheet)
{
    return (Descent){sheet->maze.grid, sheet->maze.start, sheet->maze.goals.cells[0]};
}

/* pages.c: A worksheet as HTML that needs no other file, and prints a maze a page on A4 and on Letter. No
 * text of the user's goes into it. */

typedef enum { PAGES_SHEETS, PAGES_KEY, PAGES_KIND_COUNT } PagesKind;

/* False when memory runs out. It stops early when the stream fails, and the caller asks ferror. */
bool pages_write(FILE *out, const Worksheet *worksheet, PagesKind kind);

/* Whether a file that begins with these bytes holds pages of either kind. */
bool pages_is_one(const char *bytes, size_t size);

/* What pages that were written earlier tell of their worksheet. All zeroes if there are none. */
typedef struct {
    int32_t count;
    bool has_seed; /* Descent's sheets do not, and tell only their count */
    uint64_t seed;
    uint64_t commands; /* a hash of those that make the mazes */
} EarlierPages;

EarlierPages pages_read(const char *path);

/* Whether their mazes are the first of this worksheet, which is dealt. */
bool pages_begin_worksheet(const EarlierPages *pages, const Worksheet *worksheet);

/* worksheet_folder.c: A worksheet's files. Mazes that are in the folder may have been handed out, so they are
 * only added to. */

typedef struct {
    const char *path;
    bool force; /* lets them be replaced */
    EarlierPages earlier[PAGES_KIND_COUNT];
} WorksheetFolder;

/* Reads the folder, which need not be there. Where its pages tell their seed, `*seed` becomes that. */
bool worksheet_folder_read(WorksheetFolder *folder, uint64_t *seed, Failure *failure);

/* Writes all of the worksheet, or changes nothing. */
bool worksheet_folder_write(const WorksheetFolder *folder, const Worksheet *worksheet, Failure *failure);

#endif
