#include "maze/count.h"

#include "base/array.h"
#include "maze/count/blocks.h"

enum {
    /* The work of one step in each stage: about a millisecond. */
    PEEL_EFFORT = 100000,
    SEARCH_EFFORT = 2000,
    BLOCK_EFFORT = 10000,
    PEEL_PERMILLE = 50, /* the share of the progress that peeling stands for */
    MEBIBYTE = 1024 * 1024,
};

typedef enum { STAGE_NEW, STAGE_PEELING, STAGE_SEARCHING, STAGE_COUNTING, STAGE_DONE, STAGE_FAILED } Stage;

struct Counter {
    const Maze *maze;
    size_t memory_limit;
    Allowance allowance;
    Stage stage;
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
    counter->stage = STAGE_DONE;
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
    counter->stage = STAGE_PEELING;
    return ok && peel_begin(&counter->peel, &maze->grid, &counter->ends);
}

static bool peel_some(Counter *counter)
{
    if (peel_step(&counter->peel, PEEL_EFFORT)) {
        counter->progress = PEEL_PERMILLE * counter->peel.scan.row / counter->maze->grid.rows;
        return true;
    }
    counter->stage = STAGE_SEARCHING;
    return junctions_begin(&counter->junctions, &counter->peel, counter->maze->start, &counter->allowance);
}

static bool search_some(Counter *counter)
{
    if (!junctions_done(&counter->junctions)) {
        return junctions_step(&counter->junctions, SEARCH_EFFORT);
    }
    counter->stage = STAGE_COUNTING;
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
    switch (counter->stage) {
    case STAGE_NEW:
        return begin(counter);
    case STAGE_PEELING:
        return peel_some(counter);
    case STAGE_SEARCHING:
        return search_some(counter);
    case STAGE_COUNTING:
        return count_some(counter);
    case STAGE_DONE:
        return true;
    case STAGE_FAILED:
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
        counter->stage = STAGE_FAILED;
        explain(counter, failure);
        return COUNT_FAILED;
    }
    return counter->stage == STAGE_DONE ? COUNT_DONE : COUNT_WORKING;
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
