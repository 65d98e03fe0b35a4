/* This screen only waits for the solver, and then gives its place to the viewer. */
#include "game/puzzles/play/play.h"

#include <string.h>

#include "engine/game.h"
#include "engine/levels/puzzle/level.h"
#include "game/app.h"
#include "game/screens.h"
#include "system/job.h"
#include "ui/page.h"

/* Most puzzles are solved before anyone could read that they are being solved. */
enum { UNNOTICED_MS = 200 };

typedef struct {
    Puzzle puzzle;
    Game game;
    Failure failure;
    bool solved;
} Task;

typedef struct {
    Job *job;
} Waiting;

static int32_t solve(void *context)
{
    Task *task = context;
    Board board;
    task->solved = puzzle_to_board(&board, &task->puzzle, &task->failure) &&
                   game_play(&task->game, 0, &board, &task->failure) &&
                   (autoplay_try(&task->game) || FAIL_NO_MEMORY(&task->failure));
    return JOB_DONE;
}

static void discard(void *context)
{
    game_free(&((Task *)context)->game);
}

static const JobKind SOLVING = {sizeof(Task), solve, discard};

static void enter(Screen *screen)
{
    const Game *played = &screen->app->play.game;
    Waiting *waiting = screen->state;
    GameSetup setup = {.mode = MODE_PUZZLE};
    memcpy(setup.title, played->setup.title, sizeof setup.title);
    Task task = {.puzzle = puzzle_of_board(game_board(played))};
    game_init(&task.game, &setup);
    job_cancel(&waiting->job);
    waiting->job = job_start(&SOLVING, &task);
    if (waiting->job == NULL) {
        shell_notify(screen->shell, "There is not enough memory for that.");
        screen_pop(screen);
    }
}

static void leave(Screen *screen)
{
    job_cancel(&((Waiting *)screen->state)->job);
}

static Time update(Screen *screen)
{
    Task task;
    if (!job_take(&((Waiting *)screen->state)->job, &task)) {
        return JOB_POLL_MS;
    }
    screen_pop(screen);
    if (task.solved) {
        seen_answers_add(&screen->app->seen_answers, board_identity(game_board(&task.game)));
        replay_screen_open_as(screen->shell, &task.game, "A best solution");
    } else {
        shell_notify(screen->shell, "The solution cannot be shown: %s.", task.failure.message);
        discard(&task);
    }
    return 0;
}

static void draw(Screen *screen, Ui *ui)
{
    KeyLine keys = {0};
    screen_add_key(screen, &keys, COMMAND_BACK, "back");
    draw_level(screen, ui, &keys, false);
    if (ui->now > screen->shown_at + UNNOTICED_MS) {
        draw_toast(ui, "Looking for a best solution...", ui->theme->gold, 0);
    }
}

static const ScreenKind SOLUTION_SCREEN = {.state_size = sizeof(Waiting),
                                           .enter = enter,
                                           .leave = leave,
                                           .input = screen_menu_or_back,
                                           .update = update,
                                           .draw = draw,
                                           LEVEL_SCREEN_TRAITS};

void choose_best_solution(Screen *screen)
{
    screen_push(screen->shell, &SOLUTION_SCREEN);
}
