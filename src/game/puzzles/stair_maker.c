#include "game/puzzles.h"

#include "system/job.h"

struct StairMaker {
    Stairs stairs;
    Job *job;
};

#include "engine/levels/puzzle/sources.h"

typedef struct {
    Stairs stairs;
    Stair stair; /* whose puzzle is being made */
    PuzzleMaker maker;
} Task;

static int32_t step(void *context)
{
    Task *task = context;
    Stairs *stairs = &task->stairs;
    if (puzzle_maker_step(&task->maker, 1)) {
        stairs->landings[task->stair] = (Landing){task->stair, task->maker.best.puzzle, task->maker.best.par};
        if (!task->maker.made || ++task->stair == STAIR_COUNT) {
            stairs->status = task->maker.made ? STAIRS_READY : STAIRS_FAILED;
            return JOB_DONE;
        }
        deep_begin_puzzle(&task->maker, stairs->seed, stairs->floor, task->stair);
    }
    return (int32_t)task->stair;
}

static void discard(void *task)
{
    puzzle_maker_free(&((Task *)task)->maker);
}

static const JobKind STAIR_MAKING = {sizeof(Task), step, discard};

void stair_maker_order(App *app, uint64_t seed, int32_t floor)
{
    StairMaker *stair_maker = app->stair_maker != NULL ? app->stair_maker : calloc(1, sizeof *stair_maker);
    if (stair_maker == NULL) {
        return;
    }
    app->stair_maker = stair_maker;
    Stairs *stairs = &stair_maker->stairs;
    const bool in_hand = stairs->status == STAIRS_COMING || stairs->status == STAIRS_READY;
    if (in_hand && stairs->seed == seed && stairs->floor == floor) {
        return;
    }
    job_cancel(&stair_maker->job);
    *stairs = (Stairs){.seed = seed, .floor = floor};
    Task task = {.stairs = *stairs};
    deep_begin_puzzle(&task.maker, seed, floor, task.stair);
    stair_maker->job = job_start(&STAIR_MAKING, &task);
    stairs->status = stair_maker->job != NULL ? STAIRS_COMING : STAIRS_FAILED;
}

const Stairs *stair_maker_poll(App *app)
{
    static const Stairs NO_MEMORY = {.status = STAIRS_FAILED};
    if (app->stair_maker == NULL) {
        return &NO_MEMORY;
    }
    Task task;
    if (job_take(&app->stair_maker->job, &task)) {
        app->stair_maker->stairs = task.stairs;
    }
    return &app->stair_maker->stairs;
}

void stair_maker_close(App *app)
{
    if (app->stair_maker != NULL) {
        job_cancel(&app->stair_maker->job);
        free(app->stair_maker);
    }
}
