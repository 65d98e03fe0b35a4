/* The trees of dead ends that peeling leaves, and distances within them, without walking. */
#ifndef MAZEBOUND_MAZE_SEARCH_FOREST_H
#define MAZEBOUND_MAZE_SEARCH_FOREST_H

#include "maze/peel.h"
#include "maze/search/run.h"

typedef struct {
    Run cells;
    int32_t top; /* a grid index */
} Tree;

typedef struct {
    const Peel *peel;
    int32_t *numbers; /* by grid index */
    int32_t *depths;  /* by number: moves below the top of the tree */
    int32_t cell_count;
    Tree *trees;
    int32_t tree_count;
    int32_t tree_capacity;
} Forest;

/* The way from a floor cell to the core. */
typedef struct {
    const Tree *tree; /* NULL for a cell of the core */
    Cell entry;       /* the first standing cell on the way; NO_CELL if the tree is its whole region */
    int32_t moves;
} Climb;

/* Borrows the finished peel, and `numbers`, of which it uses only the entries of peeled cells. False when
 * memory runs out. Free it either way. */
bool forest_create(Forest *forest, const Peel *peel, int32_t *numbers);
void forest_free(Forest *forest);

Climb forest_climb(const Forest *forest, Cell cell);

/* The moves between two cells of one tree. */
int32_t forest_moves(const Forest *forest, Cell from, Cell to);

#endif
