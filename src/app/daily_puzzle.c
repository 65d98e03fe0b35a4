#include "app/daily_puzzle.h"

#include "app/flow.h"
#include "engine/levels/puzzle/generator.h"

static void make(void *task)
{
    DayPuzzle *made = task;
    made->state = puzzle_of_day(&made->puzzle, made->day) ? DAY_MADE : DAY_FAILED;
}

DayState day_maker_ask(DayMaker *maker, Day day)
{
    if (maker->worker != NULL) {
        worker_take(&maker->worker, &maker->latest);
    }
    if (maker->worker == NULL && (maker->latest.day != day || maker->latest.state == DAY_UNMADE)) {
        maker->latest = (DayPuzzle){.day = day};
        maker->worker = worker_start(make, NULL, &maker->latest, sizeof maker->latest);
        maker->latest.state = maker->worker != NULL ? DAY_UNMADE : DAY_FAILED;
    }
    return maker->latest.day == day ? maker->latest.state : DAY_UNMADE;
}

void daily_puzzle_begin(App *app, const DayPuzzle *made, const Standing *standing, Day today)
{
    const GameSetup setup = {.mode = MODE_DAILY_PUZZLE,
                             .seed = day_number(made->day),
                             .daily = made->day == today,
                             .hinted = standing->hinted};
    Failure failure = {"out of memory"};
    if (made->state != DAY_MADE || !flow_play_puzzle(app, &made->puzzle, &setup, &failure)) {
        shell_notify(&app->shell, "The puzzle could not start: %s.", failure.message);
    } else if (record_exists(&standing->win)) {
        shell_notify(&app->shell, "Your first win stands. This game is for practice.");
    }
}
