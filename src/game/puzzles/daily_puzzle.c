#include "game/puzzles.h"

#include "game/flow.h"

static int32_t step(void *task)
{
    PuzzleMaker *maker = task;
    return puzzle_maker_step(maker, 1) ? JOB_DONE : maker->tries;
}

static void discard(void *task)
{
    puzzle_maker_free(task);
}

const JobKind PUZZLE_MAKING = {sizeof(PuzzleMaker), step, discard};

DayState day_maker_ask(DayMaker *maker, Day day)
{
    PuzzleMaker task;
    if (maker->latest.day != day || (maker->latest.state == DAY_UNMADE && maker->job == NULL)) {
        job_cancel(&maker->job);
        puzzle_maker_begin_day(&task, day);
        maker->job = job_start(&PUZZLE_MAKING, &task);
        maker->latest = (DayPuzzle){.day = day, .state = maker->job != NULL ? DAY_UNMADE : DAY_FAILED};
    } else if (job_take(&maker->job, &task)) {
        maker->latest = (DayPuzzle){day, task.made ? DAY_MADE : DAY_FAILED, task.best.puzzle};
    }
    return maker->latest.state;
}

void daily_puzzle_begin(App *app, const DayPuzzle *made, const Standing *standing, Day today)
{
    const GameSetup setup = {
        .mode = MODE_DAILY_PUZZLE, .seed = day_number(made->day), .daily = made->day == today};
    Failure failure = {"out of memory"};
    if (made->state != DAY_MADE || !flow_play_puzzle(app, &made->puzzle, &setup, &failure)) {
        shell_notify(&app->shell, "The puzzle could not start: %s.", failure.message);
    } else if (record_exists(&standing->win)) {
        shell_notify(&app->shell, "Your first win stands. This game is for practice.");
    }
}
