#include "lab/editors/editors.h"

#include "base/text.h"
#include "engine/levels/puzzle/level.h"
#include "game/flow.h"
#include "lab/screens/bench.h"

typedef struct {
    Puzzle puzzle;
    bool made;
    Board board;     /* if it was made, */
    Failure failure; /* and if not */
} Launch;

static int32_t prepare(void *task)
{
    Launch *launch = task;
    launch->made = puzzle_to_board(&launch->board, &launch->puzzle, &launch->failure);
    return JOB_DONE;
}

static void discard(void *task)
{
    Launch *launch = task;
    if (launch->made) {
        board_free(&launch->board);
    }
}

static const JobKind LAUNCHING = {sizeof(Launch), prepare, discard};

static void finish(Screen *screen, Launch *launch)
{
    PuzzleBench *bench = &screen->app->lab->puzzle;
    const Puzzle *now = puzzle_draft_now(&bench->draft);
    if (!bench->wants_play || !puzzle_plays_alike(&launch->puzzle, now)) {
        discard(launch);
        return;
    }
    bench->wants_play = false;
    if (launch->made) {
        GameSetup setup = {.mode = MODE_PUZZLE};
        utf8_copy_printable(setup.title, sizeof setup.title, now->title);
        flow_new_game_on(screen->app, &setup, &launch->board);
    } else {
        shell_notify(screen->shell, "The puzzle cannot be played: %s.", launch->failure.message);
    }
}

void puzzle_launch_update(Screen *screen)
{
    PuzzleBench *bench = &screen->app->lab->puzzle;
    const SolveStatus status = bench->judge.verdict.best.status;
    Launch launch;
    if (job_take(&bench->launcher, &launch)) {
        finish(screen, &launch);
    }
    if (!bench->wants_play || status == SOLVE_WORKING) {
        return;
    }
    if (status != SOLVE_FOUND) {
        bench->wants_play = false;
        shell_notify(screen->shell, "Only a puzzle that the solver can win is played.");
    } else if (bench->launcher == NULL) {
        launch = (Launch){.puzzle = *puzzle_draft_now(&bench->draft)};
        bench->launcher = job_start(&LAUNCHING, &launch);
    }
}
