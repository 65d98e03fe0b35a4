#include "game/flow.h"

#include "store/saves.h"

typedef struct {
    Game rival;
    DataFolder folder;
    int64_t began; /* which ties the ghost's file to the race */
    Ghost ghost;
    ReplayDraft draft;
    bool is_unkept;
    Failure failure; /* why the file was not written */
} Race;

static Work raise_ghost(void *task, int32_t *permille, Failure *failure)
{
    Race *race = task;
    *permille = PERMILLE / 2;
    if (race->rival.try_count > 0) {
        return ghost_open(&race->ghost, &race->rival) || FAIL_NO_MEMORY(failure) ? WORK_GOES_ON : WORK_FAILED;
    }
    Game game = {.setup = ghost_race_setup(&race->ghost)};
    game.setup.began = race->began;
    const Work work =
        data_folder_is_known(&race->folder)
            ? ghost_file_write_step(&race->draft, &race->folder, &race->ghost, &game, &race->failure)
            : WORK_DONE;
    race->is_unkept = work == WORK_FAILED;
    return race->is_unkept ? WORK_DONE : work;
}

static bool start(Screen *screen, void *task, Failure *failure)
{
    (void)failure;
    App *app = screen->app;
    Race *race = task;
    const GameSetup setup = ghost_race_setup(&race->ghost);
    flow_replace_game(app, &setup);
    app->play.game.setup.began = race->began;
    app->play.ghost = race->ghost;
    race->ghost = (Ghost){0};
    if (race->is_unkept) {
        shell_notify(&app->shell, "The ghost will not be kept for Continue: %s", race->failure.message);
    }
    flow_enter_stage(app, setup.first_stage, false);
    return true;
}

static void discard(void *task)
{
    Race *race = task;
    replay_draft_abandon(&race->draft);
    ghost_free(&race->ghost);
    game_free(&race->rival);
}

static bool is_large(const void *task)
{
    enum { SQUARES = 1 << 19, TICKS = WAIT_STEPS_AT_ONCE * PLAYBACK_STEP_TICKS };
    const Game *rival = &((const Race *)task)->rival;
    return grid_area(&game_board(rival)->grid) > SQUARES || playback_length(rival) > TICKS;
}

void race_begin(App *app, Game *rival)
{
    static const WaitKind RACING = {.size = sizeof(Race),
                                    .caption = "Setting up the race",
                                    .refusal = "This replay cannot be raced: ",
                                    .step = raise_ghost,
                                    .then = start,
                                    .discard = discard,
                                    .is_heavy = is_large};
    Race race = {.rival = *rival, .folder = app->data, .began = daily_now().seconds};
    *rival = (Game){0};
    Failure failure;
    if (!wait_for(app, &RACING, &race, &failure)) {
        shell_notify(&app->shell, "%s%s.", RACING.refusal, failure.message);
    }
}
