#include "game/flow.h"

#include <inttypes.h>
#include <time.h>

#include "base/text.h"
#include "engine/levels/maze/maze.h"
#include "engine/levels/puzzle/level.h"
#include "store/link.h"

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

/* A board on its way to a new game. */
typedef struct {
    GameSetup setup;
    Maze maze; /* if the board has yet to be laid */
    Board board;
    Preparation preparation;
    const char *unmarked; /* the end that the maze lacked, or NULL */
    bool has_costs;
} Launch;

static Work prepare_launch(void *task, int32_t *permille, Failure *failure)
{
    Launch *launch = task;
    if (launch->maze.grid.tiles != NULL) {
        const bool laid = maze_lay_board(&launch->board, &launch->maze, failure);
        maze_free(&launch->maze);
        return laid ? WORK_GOES_ON : WORK_FAILED;
    }
    const Work work = board_prepare_step(&launch->board, &launch->preparation, failure);
    *permille = launch->preparation.permille;
    return work;
}

static bool play_launch(Screen *screen, void *task, Failure *failure)
{
    (void)failure;
    Launch *launch = task;
    const char *costs = "Play counts steps, not costs: all floor is alike here.";
    if (launch->unmarked != NULL) {
        shell_notify(screen->shell, "The maze marks no %s, so the two ends were put far apart.%s%s",
                     launch->unmarked, launch->has_costs ? " " : "", launch->has_costs ? costs : "");
    } else if (launch->has_costs) {
        shell_notify(screen->shell, "%s", costs);
    }
    flow_new_game_on(screen->app, &launch->setup, &launch->board);
    return true;
}

static void discard_launch(void *task)
{
    Launch *launch = task;
    preparation_free(&launch->preparation);
    board_free(&launch->board);
    maze_free(&launch->maze);
}

static bool is_large_maze(const void *task)
{
    enum { SQUARES = 1 << 19 };
    return grid_area(&((const Launch *)task)->maze.grid) > SQUARES;
}

static const WaitKind LAUNCHING = {.size = sizeof(Launch),
                                   .caption = "Working out the par",
                                   .refusal = "It cannot be played: ",
                                   .step = prepare_launch,
                                   .then = play_launch,
                                   .discard = discard_launch,
                                   .is_heavy = is_large_maze};

bool flow_play_maze(App *app, const Maze *maze, const char *title, Failure *failure)
{
    Launch launch = {.setup = {.mode = MODE_MAZE, .seed = app->next.setup.seed}};
    utf8_copy_printable(launch.setup.title, sizeof launch.setup.title, title);
    launch.unmarked = !cell_exists(maze->start) ? "start" : maze->goals.count == 0 ? "goal" : NULL;
    launch.has_costs = maze_costly_squares(maze) > 0;
    board_init(&launch.board, &MAZE_RULES);
    return (maze_copy(&launch.maze, maze) || FAIL_NO_MEMORY(failure)) &&
           wait_for(app, &LAUNCHING, &launch, failure);
}

bool flow_play_puzzle(App *app, const Puzzle *puzzle, const GameSetup *setup, Failure *failure)
{
    Launch launch = {.setup = *setup};
    utf8_copy_printable(launch.setup.title, sizeof launch.setup.title, puzzle->title);
    return puzzle_lay_board(&launch.board, puzzle, failure) && wait_for(app, &LAUNCHING, &launch, failure);
}

/* A night's board on its way, to the game in play or to a new one. Until it is there, nothing changes. */
typedef struct {
    Making making;
    Board board;
    bool is_made;
    bool begins_game;
    GameSetup setup;
} Arrival;

static Work make_board(void *task, int32_t *permille, Failure *failure)
{
    Arrival *arrival = task;
    /* Nobody knows how many draws it will take, so the bar only ever nears its end. */
    *permille += (PERMILLE - *permille) / 200;
    const Work work = board_generate_step(&arrival->making, &arrival->board, failure);
    arrival->is_made = work == WORK_DONE;
    return work;
}

static bool play_arrival(Screen *screen, void *task, Failure *failure)
{
    (void)failure;
    Arrival *arrival = task;
    if (arrival->begins_game) {
        flow_replace_game(screen->app, &arrival->setup);
        screen->app->next.seed_chosen = false;
    }
    flow_play_board(screen->app, arrival->making.recipe.stage, &arrival->board);
    return true;
}

static void discard_arrival(void *task)
{
    Arrival *arrival = task;
    making_free(&arrival->making);
    if (arrival->is_made) {
        board_free(&arrival->board);
    }
}

static void await_board(App *app, Arrival *arrival)
{
    static const WaitKind ARRIVING = {.size = sizeof(Arrival),
                                      .caption = "Night is falling",
                                      .refusal = "The level could not start: ",
                                      .step = make_board,
                                      .then = play_arrival,
                                      .discard = discard_arrival};
    Failure failure;
    if (!wait_for(app, &ARRIVING, arrival, &failure)) {
        show_new_try(app, false, &failure);
    }
}

void flow_new_game(App *app, const GameSetup *setup)
{
    if (night_is_later(setup->night)) {
        const Recipe recipe = game_recipe(&(Game){.setup = *setup}, setup->first_stage, false);
        await_board(app, &(Arrival){.making.recipe = recipe, .begins_game = true, .setup = *setup});
        return;
    }
    flow_replace_game(app, setup);
    app->next.seed_chosen = false;
    flow_enter_stage(app, setup->first_stage, false);
}

bool flow_is_shared(const char *text)
{
    return link_find(text) != NULL || shared_line_is_in(text);
}

bool flow_play_shared(App *app, const char *text, Failure *failure)
{
    /* A line stands up to chat programs better than the link that follows it. */
    const char *link = link_find(text);
    const Message before = message_of("%.*s", link != NULL ? (int)(link - text) : 0, text);
    if (link != NULL && !shared_line_is_in(before.text)) {
        return app->parts->follow_link(app, link, failure);
    }
    SharedLine line;
    if (!shared_line_read(link != NULL ? before.text : text, &line, failure)) {
        return false;
    }
    flow_new_game(app, &line.setup);
    shell_notify(&app->shell, "Night %d, seed %" PRIu64 ": %s", line.setup.night, line.setup.seed,
                 line.is_redrawn ? "its first boards. That game asked for new ones." : "the same boards.");
    return true;
}

void flow_play_recipe(App *app, const Recipe *recipe)
{
    Failure failure;
    Board board;
    if (!night_is_later(recipe->night)) {
        show_new_try(app, game_play_recipe(&app->play.game, recipe->stage, recipe, &failure), &failure);
    } else if (order_take(&app->play.order, recipe, &board)) {
        flow_play_board(app, recipe->stage, &board);
    } else {
        await_board(app, &(Arrival){.making.recipe = *recipe});
    }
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
