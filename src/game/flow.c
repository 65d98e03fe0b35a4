#include "game/flow.h"

#include <time.h>

#include "base/text.h"
#include "engine/levels/maze/maze.h"
#include "engine/levels/puzzle/level.h"

/* Short enough to read out to a friend. */
enum { ROLLED_SEEDS = 1000000 };

void flow_roll_seed(App *app)
{
    if (!app->next.seed_chosen) {
        app->next.setup.seed = random_mix((uint64_t)time(NULL), SDL_GetPerformanceCounter()) % ROLLED_SEEDS;
    }
}

void flow_replace_game(App *app, const GameSetup *setup)
{
    GameSetup dated = *setup;
    const Moment now = daily_now();
    dated.began = now.seconds;
    dated.utc_offset = now.zone;
    autosave_let_go(&app->autosave, &app->play.game);
    play_open(&app->play, &dated);
}

void flow_new_game(App *app, const GameSetup *setup)
{
    flow_replace_game(app, setup);
    app->next.seed_chosen = false;
    flow_enter_stage(app, setup->first_stage, false);
}

static void show_stage(App *app, int32_t stage, bool asks_walls)
{
    app->play.stage = stage;
    app->play.asks_walls = asks_walls;
    screens_home(&app->shell);
    screen_push(&app->shell, app->parts->play_screen);
}

void flow_show_try(App *app)
{
    Game *game = &app->play.game;
    if (game->state.outcome != OUTCOME_WON && game->state.hints == 0 &&
        seen_answers_have(&app->seen_answers, board_identity(game_board(game)))) {
        game_note_answer(game);
    }
    show_stage(app, game_try(game)->stage, false);
}

static void show_new_try(App *app, bool begun, const Failure *failure)
{
    if (!begun) {
        shell_notify(&app->shell, "The level could not start: %s.", failure->message);
        screens_home(&app->shell);
        return;
    }
    play_show_try(&app->play, app->parts, app->shell.now);
    flow_show_try(app);
}

void flow_play_board(App *app, int32_t stage, Board *board)
{
    Failure failure;
    show_new_try(app, game_play(&app->play.game, stage, board, &failure), &failure);
}

void flow_new_game_on(App *app, const GameSetup *setup, Board *board)
{
    flow_replace_game(app, setup);
    flow_play_board(app, 0, board);
}

bool flow_play_maze(App *app, const Maze *maze, const char *title, Failure *failure)
{
    Board board;
    if (!maze_to_board(&board, maze, failure)) {
        return false;
    }
    if (!cell_exists(maze->start) || maze->goals.count == 0) {
        shell_notify(&app->shell, "The maze marks no %s, so the two ends were put far apart.",
                     cell_exists(maze->start) ? "goal" : "start");
    }
    GameSetup setup = {.mode = MODE_MAZE, .seed = app->next.setup.seed};
    utf8_copy_printable(setup.title, sizeof setup.title, title);
    flow_new_game_on(app, &setup, &board);
    return true;
}

bool flow_play_puzzle(App *app, const Puzzle *puzzle, const GameSetup *setup, Failure *failure)
{
    Board board;
    if (!puzzle_to_board(&board, puzzle, failure)) {
        return false;
    }
    GameSetup titled = *setup;
    utf8_copy_printable(titled.title, sizeof titled.title, puzzle->title);
    flow_new_game_on(app, &titled, &board);
    return true;
}

void flow_play_recipe(App *app, const Recipe *recipe)
{
    Failure failure;
    show_new_try(app, game_play_recipe(&app->play.game, app->play.stage, recipe, &failure), &failure);
}

static void play_copy(App *app, int32_t stage, const Board *board)
{
    Board copy;
    Failure failure;
    show_new_try(app,
                 board_copy(&copy, board, &failure) && game_play(&app->play.game, stage, &copy, &failure),
                 &failure);
}

void flow_enter_stage(App *app, int32_t stage, bool fresh)
{
    const Game *game = &app->play.game;
    app->play.stage = stage;
    app->play.new_board = fresh;
    const Board *raced = fresh ? NULL : ghost_board(&app->play.ghost, stage);
    if (raced != NULL) {
        play_copy(app, stage, raced);
    } else if (game_asks_walls(game, stage, fresh)) {
        show_stage(app, stage, true);
    } else {
        const Recipe recipe = game_recipe(game, stage, fresh);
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
        show_new_try(app, game_retry(&app->play.game, stage, &failure), &failure);
    }
}

void flow_next_stage(App *app)
{
    Play *play = &app->play;
    play->result_try = play->game.try_count - 1;
    play->result_since = app->shell.now;
    flow_enter_stage(app, game_try(&play->game)->stage + 1, false);
}
