/* Solutions can be far too many to list: an open grid of 12 by 12 has about 10^29 from corner to corner. So
 * the maze is made smaller in ways that keep their number, and what is left is counted in bulk:
 *
 * 1. Peel the dead ends, which no solution enters (peel.c).
 * 2. Shrink each corridor to one link, and split that graph into blocks (junctions.c).
 * 3. Count the paths through each block by dynamic programming (sweep.c, frontier.c, crossing.c).
 * 4. Multiply along the chains of blocks, and add where they branch (blocks.c).
 *
 * The first two are linear, and leave next to nothing of a perfect maze. The third is exponential in a
 * block's width, though not in its length. Counting paths is #P-complete, so no method is known that is quick
 * on every maze; hence the limit on memory. */
#include "maze/count.h"

#include "base/array.h"
#include "maze/count/blocks.h"

enum {
    /* The work of one step in each phase: about a millisecond. */
    PEEL_EFFORT = 100000,
    SEARCH_EFFORT = 2000,
    BLOCK_EFFORT = 10000,
    PEEL_PERMILLE = 50, /* the share of the progress that peeling stands for */
    MEBIBYTE = 1024 * 1024,
};

typedef enum {
    PHASE_NEW,
    PHASE_PEELING,
    PHASE_SEARCHING,
    PHASE_COUNTING,
    PHASE_DONE,
    PHASE_FAILED
} CountPhase;

struct Counter {
    const Maze *maze;
    size_t memory_limit;
    Allowance allowance;
    CountPhase phase;
    int32_t progress;
    CellList ends; /* the goals and the start */
    Peel peel;
    Junctions junctions;
    BlockCounter blocks;
    Buffer text;
    const char *result;
};

Counter *count_begin(const Maze *maze, size_t memory_limit)
{
    Counter *counter = array_new(1, sizeof *counter);
    if (counter != NULL) {
        *counter = (Counter){.maze = maze, .memory_limit = memory_limit, .allowance = {.left = memory_limit}};
    }
    return counter;
}

static void conclude(Counter *counter, const char *result)
{
    counter->result = result;
    counter->progress = PERMILLE;
    counter->phase = PHASE_DONE;
}

static bool begin(Counter *counter)
{
    const Maze *maze = counter->maze;
    if (cells_find(maze->goals.cells, maze->goals.count, maze->start) >= 0) {
        conclude(counter, "1"); /* the start alone: a solution ends at the first goal that it meets */
        return true;
    }
    const size_t size = (size_t)grid_area(&maze->grid) + ((size_t)maze->goals.count + 1) * sizeof(Cell);
    const bool ok = allowance_take(&counter->allowance, size) &&
                    cell_list_push(&counter->ends, maze->start) &&
                    cell_list_append(&counter->ends, &maze->goals);
    counter->phase = PHASE_PEELING;
    return ok && peel_begin(&counter->peel, &maze->grid, &counter->ends);
}

static bool peel_some(Counter *counter)
{
    if (peel_step(&counter->peel, PEEL_EFFORT)) {
        counter->progress = PEEL_PERMILLE * counter->peel.scan.row / counter->maze->grid.rows;
        return true;
    }
    counter->phase = PHASE_SEARCHING;
    return junctions_begin(&counter->junctions, &counter->peel, counter->maze->start, &counter->allowance);
}

static bool search_some(Counter *counter)
{
    if (!junctions_done(&counter->junctions)) {
        return junctions_step(&counter->junctions, SEARCH_EFFORT);
    }
    counter->phase = PHASE_COUNTING;
    return count_blocks_begin(&counter->blocks, &counter->junctions, &counter->allowance);
}

static bool count_some(Counter *counter)
{
    if (counter->blocks.phase != BLOCKS_DONE) {
        counter->progress =
            PEEL_PERMILLE + count_blocks_progress(&counter->blocks) * (PERMILLE - PEEL_PERMILLE) / PERMILLE;
        return count_blocks_step(&counter->blocks, BLOCK_EFFORT);
    }
    if (!natural_format(&counter->blocks.ways[START_JUNCTION], &counter->text, &counter->allowance)) {
        return false;
    }
    conclude(counter, counter->text.data);
    return true;
}

static bool work(Counter *counter)
{
    switch (counter->phase) {
    case PHASE_NEW:
        return begin(counter);
    case PHASE_PEELING:
        return peel_some(counter);
    case PHASE_SEARCHING:
        return search_some(counter);
    case PHASE_COUNTING:
        return count_some(counter);
    case PHASE_DONE:
        return true;
    case PHASE_FAILED:
        break;
    }
    return false;
}

static void explain(const Counter *counter, Failure *failure)
{
    if (!counter->allowance.exceeded) {
        failure_set(failure, "out of memory");
        return;
    }
    const bool whole = counter->memory_limit % MEBIBYTE == 0;
    failure_set(
        failure, "this maze is too large or has too many loops to count within the memory limit of %llu %s",
        (unsigned long long)(counter->memory_limit / (whole ? MEBIBYTE : 1)), whole ? "MiB" : "bytes");
}

CountStatus count_step(Counter *counter, Failure *failure)
{
    if (!work(counter)) {
        counter->phase = PHASE_FAILED;
        explain(counter, failure);
        return COUNT_FAILED;
    }
    return counter->phase == PHASE_DONE ? COUNT_DONE : COUNT_WORKING;
}

int32_t count_progress(const Counter *counter)
{
    return counter->progress;
}

const char *count_result(const Counter *counter)
{
    return counter->result;
}

void count_free(Counter *counter)
{
    if (counter == NULL) {
        return;
    }
    count_blocks_free(&counter->blocks);
    junctions_free(&counter->junctions);
    peel_free(&counter->peel);
    cell_list_free(&counter->ends);
    buffer_free(&counter->text, &counter->allowance);
    free(counter);
}
