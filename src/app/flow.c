#include "app/flow.h"

#include <time.h>

#include "app/daily.h"
#include "app/screens.h"
#include "base/utf8.h"
#include "engine/descent_level.h"
#include "engine/maze_level.h"

/* Short enough to read out to a friend. */
enum { ROLLED_SEEDS = 1000000 };

void flow_roll_seed(App *app)
{
    if (!app->seed_chosen) {
        app->setup.seed = random_mix((uint64_t)time(NULL), SDL_GetPerformanceCounter()) % ROLLED_SEEDS;
    }
}

void flow_replace_game(App *app, const GameSetup *setup)
{
    GameSetup dated = *setup;
    dated.began = time(NULL);
    autosave_let_go(app);
    play_open(&app->play, &dated);
    app->continued_in_turns = false;
}

void flow_new_game(App *app, const GameSetup *setup)
{
    flow_replace_game(app, setup);
    app->seed_chosen = false;
    flow_enter_stage(app, setup->first_stage, false);
}

void flow_daily(App *app, int32_t stage)
{
    GameSetup setup = daily_setup(time(NULL));
    setup.first_stage = stage;
    flow_new_game(app, &setup);
}

static void show_try(App *app, bool begun, const Failure *failure)
{
    if (!begun) {
        app_notify(app, "The level could not start: %s.", failure->message);
        app_show(app, &TITLE_SCREEN);
        return;
    }
    app->stage = game_try(&app->play.game)->stage;
    prompt_open(&app->prompt, PROMPT_LETTERS);
    play_show_try(&app->play, app->now);
    app_show(app, &PLAY_SCREEN);
}

void flow_new_game_on(App *app, const GameSetup *setup, Board *board)
{
    Failure failure;
    flow_replace_game(app, setup);
    show_try(app, game_play(&app->play.game, 0, board, &failure), &failure);
}

bool flow_play_maze(App *app, const Maze *maze, const char *title, Failure *failure)
{
    Board board;
    if (!maze_to_board(&board, maze, failure)) {
        return false;
    }
    if (!cell_exists(maze->start) || maze->goals.count == 0) {
        app_notify(app, "The maze marks no %s, so the two ends were put far apart.",
                   cell_exists(maze->start) ? "goal" : "start");
    }
    GameSetup setup = {.mode = MODE_MAZE, .seed = app->setup.seed};
    utf8_copy_printable(setup.title, sizeof setup.title, title);
    flow_new_game_on(app, &setup, &board);
    return true;
}

void flow_descent_set(App *app, int32_t unused)
{
    (void)unused;
    const Game *game = &app->play.game;
    GameSetup setup = {.mode = MODE_DESCENT_SET, .seed = app->setup.seed};
    if (game->try_count > 0 && game->setup.mode == MODE_DESCENT && descent_has_path(game_board(game))) {
        const Descent single = descent_of_board(game_board(game));
        Board board;
        Failure failure;
        if (descent_to_board(&board, &single, &failure)) {
            flow_new_game_on(app, &setup, &board);
            return;
        }
    }
    flow_new_game(app, &setup);
}

void flow_play_recipe(App *app, const Recipe *recipe)
{
    Failure failure;
    show_try(app, game_play_recipe(&app->play.game, app->stage, recipe, &failure), &failure);
}

void flow_enter_stage(App *app, int32_t stage, bool fresh)
{
    const Game *game = &app->play.game;
    const Recipe recipe = game_recipe(game, stage, fresh);
    app->stage = stage;
    app->new_board = fresh;
    const bool asks = !game->setup.daily && (fresh || game->setup.wall_permille == NOT_SET);
    if (recipe.level == LEVEL_ZOMBIES && asks) {
        prompt_open(&app->prompt, PROMPT_NUMBER);
        app_show(app, &WALLS_SCREEN);
    } else {
        flow_play_recipe(app, &recipe);
    }
}

void flow_retry(App *app, int32_t stage)
{
    Failure failure;
    app->play.result_try = NOT_SET;
    if (game_last_try(&app->play.game, stage) == NULL) {
        flow_enter_stage(app, stage, false);
    } else {
        show_try(app, game_retry(&app->play.game, stage, &failure), &failure);
    }
}

/* A game of one board ends over that board, which then shows its answer. */
static void end_game(App *app)
{
    app->end_note.message[0] = '\0';
    if (app->play.game.setup.mode == MODE_DESCENT_SET) {
        descent_end_set(app);
    } else {
        app_show(app, game_stage_count(&app->play.game) == 1 ? &PAUSE_SCREEN : &END_SCREEN);
    }
}

void flow_go_on(App *app)
{
    Play *play = &app->play;
    if (game_is_won(&play->game)) {
        end_game(app);
        return;
    }
    play->result_try = play->game.try_count - 1;
    play->result_since = app->now;
    flow_enter_stage(app, game_try(&play->game)->stage + 1, false);
}
