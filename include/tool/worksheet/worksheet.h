/* A class's worth of mazes, all different, each with the seed that makes it alone. */
#ifndef MAZEBOUND_TOOL_WORKSHEET_WORKSHEET_H
#define MAZEBOUND_TOOL_WORKSHEET_WORKSHEET_H

#include "base/label.h"
#include "maze/descent.h"
#include "maze/generate.h"

/* Past these sides, a page has squares too small for a pencil, or letters too small to read. */
enum { WORKSHEET_MAX_COUNT = 1000, WORKSHEET_MAX_SIDE = 201, WORKSHEET_MAX_DESCENT_SIDE = 60 };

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
} Worksheet;

/* Makes the sheets that the other fields ask for. The first has the spec's seed, and a larger count begins
 * with the same sheets. Fails if too few different mazes turn up. Either way the caller frees the worksheet.
 */
bool worksheet_deal(Worksheet *worksheet, Failure *failure);
void worksheet_free(Worksheet *worksheet);

static inline Label sheet_file_name(int32_t number)
{
    return label_of("maze-%02d.txt", number);
}

/* Borrows the sheet's grid. */
static inline Descent sheet_descent(const Sheet *sheet)
{
    return (Descent){sheet->maze.grid, sheet->maze.start, sheet->maze.goals.cells[0]};
}

#endif
