/* The algorithms on show, with no SDL. */
#ifndef MAZEBOUND_LAB_DEMOS_DEMO_H
#define MAZEBOUND_LAB_DEMOS_DEMO_H

#include <stddef.h>

#include "base/failure.h"
#include "base/text.h"
#include "maze/backtrack.h"
#include "maze/bfs.h"
#include "maze/carve.h"
#include "maze/descent.h"
#include "maze/grid.h"
#include "maze/picture.h"
#include "maze/search.h"
#include "maze/union_find.h"
#include "toolkit/coursework.h"
#include "toolkit/quiz.h"

/* An algorithm's data structure as the Lab shows it: a window of its items, in the structure's own order. */

enum { STRUCTURE_WINDOW = 32, NO_ITEM = -1 };

typedef enum {
    STRUCTURE_STACK,          /* from the bottom to the top */
    STRUCTURE_QUEUE,          /* from the front to the back */
    STRUCTURE_PRIORITY_QUEUE, /* in the order in which the items would leave */
    STRUCTURE_PATH,           /* from its start to its end */
    STRUCTURE_LIST,
    STRUCTURE_FOREST,
} StructureKind;

typedef struct {
    Label text;  /* "2,3" */
    Label note;  /* "9=4+5", or empty */
    bool is_new; /* the last step put it there */
} StructureItem;

/* All zeroes is no structure. */
typedef struct {
    const char *name;
    StructureKind kind;
    int32_t count; /* of the whole structure */
    int32_t first; /* items[0] is this item of the whole */
    int32_t shown;
    StructureItem items[STRUCTURE_WINDOW];
    int32_t next; /* which item of the whole is taken next, so items[next - first]; or NO_ITEM */
} Structure;

/* Sets all but the items, which it empties. The window holds the working end: the front of either queue and
 * of a forest, and the back of the others. Only the stack and the queues get a `next`. */
void structure_begin(Structure *structure, const char *name, StructureKind kind, int32_t count);

/* "2,3" */
Label structure_cell_text(Cell cell);

/* An algorithm on show. A demo holds no algorithm of its own: it steps the very functions that the
 * game and mazetool run, and says what their state means, in words and as a picture. */

typedef enum {
    DEMO_BACKTRACKER,
    DEMO_KRUSKAL,
    DEMO_PRIM,
    DEMO_WILSON,
    DEMO_BREADTH_FIRST,
    DEMO_DEPTH_FIRST,
    DEMO_DIJKSTRA,
    DEMO_GREEDY,
    DEMO_ASTAR,
    DEMO_BACKTRACKING,
    DEMO_DEPTH_LIMITED,
    DEMO_ALL_SOLUTIONS,
    DEMO_DESCENT,
    DEMO_FLOOD,
    DEMO_UNION_FIND,
    DEMO_DESCENT_QUEUE,
    DEMO_COUNT,
    DEMO_FOLLOW = DEMO_COUNT /* it needs a file, so no list of demos offers it */
} DemoKind;

enum { MAX_FIELD_EDITS = 1024 };

/* The board of flood fill, union-find or Descent, which lab/field.h changes. All zeroes is the smallest
 * random field, untouched. */
typedef struct {
    bool is_maze; /* the spec's maze takes the place of a random field */
    int32_t size; /* of a random field: 0 to FIELD_SIZES - 1 */
    bool has_origin;
    Cell origin; /* where a fill begins */
    int32_t edit_count;
    int32_t edits[MAX_FIELD_EDITS]; /* grid indices of the cells that were changed, in order */
} FieldSpec;

typedef struct {
    DemoKind kind;
    const Maze *maze; /* borrowed: the one to solve, or whose size to make. It needs a start and a goal. */
    uint64_t seed;
    int32_t
        knob; /* the limit k, the wall probability in hundredths, or A*'s Estimate less ESTIMATE_MANHATTAN */
    FieldSpec field;
    Lapses lapses;       /* of union-find */
    const Trace *trace;  /* borrowed: the steps of DEMO_FOLLOW, judged on `maze` */
    bool follows_visits; /* a solver stops where it parts from the trace, which holds a student's visits */
    const char *remark;  /* borrowed: follows the first sentence and the last; or NULL */
} DemoSpec;

/* Descent's queue gives up when it has made so many. */
enum { DEMO_MAX_PATHS = 10000 };

/* Union-find on a field. */
typedef struct {
    RegionScan scan;
    ShorteningLog log; /* of the last step */
    int32_t next_edit; /* the cell to open once the scan is over */
    UnionFind flat;    /* as last painted: a copy with short paths, since the real ones may be very long */
    int32_t *sizes;    /* as last painted, by grid index: of a root's set, and 0 elsewhere */
} Forest;

/* It points into itself, so it must not move. */
typedef struct {
    DemoSpec spec;
    Maze field; /* of a demo that makes up its own grid */
    union {
        Carver carver;
        Bfs bfs;
        Dfs dfs;
        BestFirst best_first;
        Backtrack backtrack;
        DescentSearch descent;
        DescentQueue paths;
        Forest forest;
    };
    union {
        CarveStep carved;
        SearchStep searched;
        struct {
            int64_t count;
            int32_t shortest; /* in places */
        } solutions;
        BfsStep visit;
        RegionStep joined;
    };
    uint8_t *given_up; /* backtracking: by grid index */
    int32_t *numbers;  /* by grid index: filled afresh for each picture, and lent to it */
    int32_t *parents;  /* likewise */
    int32_t added;     /* how many rooms the last step put into a carver's structure */
    int32_t largest;   /* the most that a solver's structure has held */
    int64_t steps;
    int64_t visited;
    int64_t taken; /* cells that a solver has taken, however often each; those that it skips do not count */
    int64_t compared; /* with a student's visits */
    bool is_parted;   /* from those, which is why it has finished */
    bool finished;
} Demo;

typedef struct {
    const char *name; /* NULL after the last */
    int64_t value;    /* below 0 for "none" */
} Gauge;

enum { NO_LINE = -1, MAX_CODE_LINES = 8, MAX_CODE_WIDTH = 44 };

typedef struct {
    Message sentence; /* what the last step did */
    /* Every demo that solves a maze has the same first three, so that two can be compared: cells visited, the
     * largest size of its structure, and the length found. With Demo's `steps` they are its totals. */
    Gauge gauges[6];
    int64_t
        cost; /* of the solution on show, or -1. Where the maze has costs, it is a solver's last gauge too. */
    Structure structure;
    int32_t line; /* of the pseudocode: where the last step ended. NO_LINE before the first. */
    const char *rewritten[MAX_CODE_LINES]; /* lines that differ in this variant of it; otherwise NULL */
} Commentary;

/* After those that it has. There must be room. */
static inline void commentary_add_gauge(Commentary *commentary, Gauge gauge)
{
    Gauge *spare = commentary->gauges;
    while (spare->name != NULL) {
        spare++;
    }
    *spare = gauge;
}

/* A block of memory that stepping changes. */
typedef struct {
    void *bytes;
    size_t size;
} DemoPart;

enum { MAX_DEMO_PARTS = 4 };

typedef struct {
    /* False when memory runs out. `end` is called either way. */
    bool (*begin)(Demo *demo);
    /* False when there was no step left to take. */
    bool (*step)(Demo *demo);
    void (*end)(Demo *demo);
    /* Lists the blocks, which keep their place and size for as long as the demo lasts. */
    void (*list_parts)(const Demo *demo, DemoPart parts[MAX_DEMO_PARTS]);
    bool (*paint)(Demo *demo, Picture *picture);
    /* Gets the picture that `paint` has just made. */
    void (*comment)(const Demo *demo, const Picture *picture, Commentary *commentary);
} DemoMethod;

/* The largest length limit k that the Lab takes. */
enum { DEMO_MAX_LIMIT = LAB_MAX_SIDE * LAB_MAX_SIDE };

/* A number that can be turned while watching, which begins the demo again. */
typedef struct {
    const char *name; /* NULL if the demo has none */
    int32_t low;
    int32_t high;
    int32_t first;
    bool is_limit;  /* it is the Lab's k, which is asked for first and takes the place of `first` */
    bool keeps_end; /* turning it at the end shows the end again, to compare like with like */
} DemoKnob;

typedef struct {
    const char *word; /* its name on the command line */
    const char *title;
    const char *summary;
    const char *opening;              /* the sentence before the first step */
    const char *code[MAX_CODE_LINES]; /* pseudocode; NULL after the last line */
    const DemoMethod *method;
    struct {
        Ink ink;
        const char *meaning; /* NULL after the last */
    } legend[3];
    bool solves_maze; /* so it may stand beside another that does */
    bool has_field;   /* it works on the board of a FieldSpec */
    bool makes_maze;
    CarveAlgorithm algorithm; /* if it makes a maze */
    bool has_seed;            /* it shows a grid of its own, drawn from the seed */
    int32_t steps_per_second; /* to begin with; 0 to go by the maze's size */
    DemoKnob knob;
} DemoInfo;

/* catalogue.c: What each demo is called, says and shows. */

const DemoInfo *demo_info(DemoKind kind);

/* That of Dijkstra's, greedy or A* search. */
Priority demo_priority(const DemoSpec *spec);

/* As people type it. */
const char *estimate_name(Estimate estimate);

/* The demo's title, with A*'s estimate. */
Message demo_title(const DemoSpec *spec);

/* False if no demo has that word. */
bool demo_named(const char *word, DemoKind *kind);
DemoKind demo_that_carves(CarveAlgorithm algorithm);

/* demo.c: Running one. */

/* False when memory runs out, leaving nothing to free. */
bool demo_begin(Demo *demo, const DemoSpec *spec);

/* The last step of every demo is the one that finds it finished. False after that. */
bool demo_step(Demo *demo);
void demo_free(Demo *demo);

/* False when memory runs out. */
bool demo_show(Demo *demo, Picture *picture, Commentary *commentary);

/* A square as the maze's own position: "(3, 4)". */
typedef struct {
    char text[48];
} PlaceName;

PlaceName place_name(const Maze *maze, Cell square);

extern const DemoMethod FOLLOW_DEMO;
extern const DemoMethod CARVE_DEMO;
extern const DemoMethod BREADTH_FIRST_DEMO;
extern const DemoMethod FLOOD_DEMO;
extern const DemoMethod DEPTH_FIRST_DEMO;
extern const DemoMethod BEST_FIRST_DEMO;
extern const DemoMethod BACKTRACKING_DEMO;
extern const DemoMethod DESCENT_DEMO;
extern const DemoMethod DESCENT_QUEUE_DEMO;
extern const DemoMethod UNION_FIND_DEMO;

/* What a carving demo makes. */
CarveSpec demo_carve_spec(const DemoSpec *spec);

/* practice.c: The cell that a solver takes next, for a quiz or to compare with a student's visits. */

Searching demo_searching(const Demo *demo);
NextCell demo_next(const Demo *demo);

/* For demo.c: before each step of a demo that follows visits, and after each of its own comments. */
bool visits_agree(Demo *demo);
void visits_comment(const Demo *demo, Picture *picture, Commentary *commentary);

/* field.c: The board of flood fill, union-find and Descent: a random field or the bench's maze, and what a
 * teacher has changed on it. All of that is in the demo's spec, so a change makes a new spec, to begin again
 * from. */

enum { FIELD_SIZES = 5, FIELD_MAX_SIDE = 128 };

/* Whether the maze is small enough to take the place of a random field. */
bool field_takes_maze(const Maze *maze);

/* Takes the next board, or with -1 the one before. They form a ring: the fields from the smallest up, and
 * then the maze if it fits. */
void field_choose_board(DemoSpec *spec, int32_t change);

/* Forgets the edits and the origin, as for a new seed. */
void field_clear(FieldSpec *field);

/* Changes a cell of the demo's board in `spec`: its colour, or whether it is open. It fails on one of
 * Descent's ends, and after MAX_FIELD_EDITS. Union-find opens a cell as one more step at its end. It cannot
 * part a set, so to shut a cell it reads the whole board again. */
bool field_edit(DemoSpec *spec, const Demo *demo, Cell cell, Failure *failure);

/* For the demos' own use. Both make `demo->field` as it is before any edit, and are false when memory runs
 * out. A random one has so many walls in a thousand. */
bool field_lay(Demo *demo, int32_t permille, Random *random);
bool field_lay_descent(Demo *demo);

/* Applies the edits, each of which takes a cell to the next of so many tiles. */
void field_apply_edits(Demo *demo, int32_t tile_count);

/* set_inks.c: Inks for disjoint sets, such that neighbouring sets never share one. */

/* Sets whose items are the cells of a grid. */
typedef struct {
    const UnionFind *sets;
    int32_t rows;
    int32_t columns;
    /* Cells that take part are TILE_FLOOR here, and sets are neighbours even across one cell or corner that
     * does not. If NULL, all take part, as the rooms of a maze do, and neighbours share an edge. */
    const uint8_t *tiles;
} SetMap;

/* On a map of more cells, each is a pixel or two, and minding the neighbours would take longer than a frame.
 */
enum { MOST_MINDED_CELLS = 1 << 15 };

/* The Ink of each cell that takes part, by grid index, to be freed by the caller. A set has the ink_of_set of
 * its root unless a neighbour is in the way. NULL when memory runs out. */
uint8_t *set_inks_choose(const SetMap *map);

#endif
