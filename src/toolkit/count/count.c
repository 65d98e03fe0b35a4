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
 * on every maze; hence the limits on memory and work.
 *
 * A length limit first takes away the squares that it puts out of reach (reach.c). If it could still rule out
 * a solution of what is left, within.c takes the place of 3 and 4. */
#include "toolkit/count.h"

#include "base/array.h"
#include "toolkit/count/methods.h"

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
    PHASE_COUNTING_WITHIN,
    PHASE_DONE,
    PHASE_FAILED
} CountPhase;

struct Counter {
    const Maze *maze;
    int32_t max_length;
    CountLimits limits;
    int32_t steps;
    Allowance allowance;
    CountPhase phase;
    int32_t progress;
    CellList ends; /* the goals and the start */
    Peel peel;
    Junctions junctions;
    BlockCounter blocks;
    Reach reach;
    Within within;
    Buffer text;
    const char *result;
};

Counter *count_begin(const Maze *maze, int32_t max_length, CountLimits limits)
{
    Counter *counter = array_new(1, sizeof *counter);
    if (counter != NULL) {
        *counter = (Counter){
            .maze = maze, .max_length = max_length, .limits = limits, .allowance = {.left = limits.memory}};
    }
    return counter;
}

static void conclude(Counter *counter, const char *result)
{
    counter->result = result;
    counter->progress = PERMILLE;
    counter->phase = PHASE_DONE;
}

static bool conclude_with(Counter *counter, const Natural *solutions)
{
    /* The digits take little more room than the number, and are not worth losing it for. */
    Allowance unlimited = {.left = SIZE_MAX};
    if (!natural_format(solutions, &counter->text, &unlimited)) {
        return false;
    }
    conclude(counter, counter->text.data);
    return true;
}

static bool begin(Counter *counter)
{
    if (counter->max_length < 1 || maze_is_goal(counter->maze, counter->maze->start)) {
        /* A solution ends at the first goal that it meets, so this is the start alone. */
        conclude(counter, counter->max_length < 1 ? "0" : "1");
        return true;
    }
    if (length_limit_matters(counter->maze, counter->max_length)) {
        if (!reach_find(&counter->reach, counter->maze, counter->max_length)) {
            return false;
        }
        counter->maze = &counter->reach.maze;
    }
    const Maze *maze = counter->maze;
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
    if (counter->reach.binds) {
        counter->phase = PHASE_COUNTING_WITHIN;
        within_begin(&counter->within, &counter->reach, &counter->junctions, &counter->allowance);
        return true;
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
    return conclude_with(counter, &counter->blocks.ways[START_JUNCTION]);
}

static bool count_some_within(Counter *counter)
{
    Within *within = &counter->within;
    if (!within_step(within)) {
        return false;
    }
    counter->progress = max_int(counter->progress, within_progress(within));
    return within->solutions == NULL || conclude_with(counter, within->solutions);
}

/* Under a length limit, memory that ran out for the junctions does not end the count: two methods need none.
 */
static bool go_on_without_junctions(Counter *counter)
{
    if (counter->reach.to_goal.moves == NULL || counter->phase >= PHASE_COUNTING_WITHIN) {
        return false;
    }
    count_blocks_free(&counter->blocks);
    junctions_free(&counter->junctions);
    counter->allowance.left = counter->limits.memory;
    counter->phase = PHASE_COUNTING_WITHIN;
    within_begin(&counter->within, &counter->reach, NULL, &counter->allowance);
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
    case PHASE_COUNTING_WITHIN:
        return count_some_within(counter);
    case PHASE_DONE:
        return true;
    case PHASE_FAILED:
        break;
    }
    return false;
}

static void explain(const Counter *counter, Failure *failure)
{
    if (counter->steps > counter->limits.steps) {
        failure_set(failure, "this maze has too many loops to count within the work limit of %d steps%s",
                    counter->limits.steps, counter->reach.binds ? "; a lower length limit takes less" : "");
        return;
    }
    if (!counter->allowance.exceeded) {
        failure_set(failure, "out of memory");
        return;
    }
    failure_set(failure,
                "this maze is too large or has too many loops to count within the memory limit of %d MiB",
                (int)(counter->limits.memory / MEBIBYTE));
}

CountStatus count_step(Counter *counter, Failure *failure)
{
    counter->steps += counter->phase < PHASE_DONE;
    if (counter->steps > counter->limits.steps || !(work(counter) || go_on_without_junctions(counter))) {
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
    within_free(&counter->within);
    reach_free(&counter->reach);
    count_blocks_free(&counter->blocks);
    junctions_free(&counter->junctions);
    peel_free(&counter->peel);
    cell_list_free(&counter->ends);
    free(counter->text.data);
    free(counter);
}
