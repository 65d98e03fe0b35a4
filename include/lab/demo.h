/* An algorithm on show. A demo holds no algorithm of its own: it steps the very functions that the game and
 * mazetool run, and says what their state means, in words and as a picture. */
#ifndef MAZEBOUND_LAB_DEMO_H
#define MAZEBOUND_LAB_DEMO_H

#include <stddef.h>

#include "base/message.h"
#include "lab/picture.h"
#include "lab/structure.h"
#include "maze/backtrack.h"
#include "maze/best_first.h"
#include "maze/carve.h"
#include "maze/descent_queue.h"
#include "maze/dfs.h"
#include "maze/regions.h"
#include "maze/trace.h"

typedef enum {
    DEMO_BACKTRACKER,
    DEMO_KRUSKAL,
    DEMO_PRIM,
    DEMO_WILSON,
    DEMO_BREADTH_FIRST,
    DEMO_DEPTH_FIRST,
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
    int32_t knob; /* the length limit k, or the wall probability in hundredths */
    FieldSpec field;
    const Trace *trace; /* borrowed: the steps of DEMO_FOLLOW, judged on `maze` */
} DemoSpec;

/* Descent's queue gives up when it has made so many. */
enum { DEMO_MAX_PATHS = 10000 };

/* Union-find on a field. */
typedef struct {
    RegionScan scan;
    ShorteningLog log; /* of the last step */
    int32_t next_edit; /* the cell to open once the scan is over */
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
        BestFirst astar;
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
    Gauge gauges[4];
    Structure structure;
    int32_t line; /* of the pseudocode: where the last step ended. NO_LINE before the first. */
} Commentary;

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

const DemoInfo *demo_info(DemoKind kind);

/* False if no demo has that word. */
bool demo_named(const char *word, DemoKind *kind);
DemoKind demo_that_carves(CarveAlgorithm algorithm);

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
extern const DemoMethod ASTAR_DEMO;
extern const DemoMethod BACKTRACKING_DEMO;
extern const DemoMethod DESCENT_DEMO;
extern const DemoMethod DESCENT_QUEUE_DEMO;
extern const DemoMethod UNION_FIND_DEMO;

/* What a carving demo makes. */
CarveSpec demo_carve_spec(const DemoSpec *spec);

#endif
