/* `bench_play` prints the processor time of hints, asked for in the middle of tries that stray from the best
 * route, how much faster than play a replay is read and checked, and the time of a step back in a long one.
 */
#include <stdio.h>
#include <time.h>

#include "app/program.h"
#include "base/array.h"
#include "bench/timing.h"
#include "engine/game.h"
#include "engine/level.h"
#include "engine/levels/maze/maze.h"
#include "game/viewer.h"
#include "store/replay.h"

enum { HINTS = 1500, HINTS_PER_BOARD = 30, MOST_TURNS_BETWEEN = 6, STRAY_ONE_IN = 4, REPLAYS = 50 };

typedef struct {
    const char *name;
    Recipe recipe;
} Case;

static const Case CASES[] = {
    {"level 1", {.level = LEVEL_COINS}},
    {"level 2", {.level = LEVEL_FLOOD}},
    {"level 3, .45, 20 zombies", {.level = LEVEL_ZOMBIES, .wall_permille = 450, .zombie_count = 20}},
    {"level 3, .45, 200 zombies", {.level = LEVEL_ZOMBIES, .wall_permille = 450, .zombie_count = 200}},
    {"level 3, 0, 200 zombies", {.level = LEVEL_ZOMBIES, .wall_permille = 0, .zombie_count = 200}},
    {"level 3, 1, 200 zombies", {.level = LEVEL_ZOMBIES, .wall_permille = PERMILLE, .zombie_count = 200}},
    {"level 4", {.level = LEVEL_LIGHT}},
    {"Descent, 60 by 60", {.level = LEVEL_DESCENT, .size = DESCENT_MAX_PLAYED}},
    {"a maze of 4096 by 4096", {.level = LEVEL_MAZE}},
};

static bool make_board(Board *board, const Recipe *recipe, Failure *failure)
{
    if (recipe->level != LEVEL_MAZE) {
        return board_generate(board, recipe, failure);
    }
    Maze maze = {.start = {0, 0}};
    const bool made = ((grid_create(&maze.grid, GRID_MAX_SIDE, GRID_MAX_SIDE, TILE_FLOOR) &&
                        cell_list_push(&maze.goals, (Cell){GRID_MAX_SIDE - 1, GRID_MAX_SIDE - 1})) ||
                       FAIL_NO_MEMORY(failure)) &&
                      maze_to_board(board, &maze, failure);
    maze_free(&maze);
    return made;
}

/* Follows a plan for a few turns, and now and then takes a random step instead. */
static void stray(const Board *board, State *state, Random *random)
{
    Plan plan;
    level_plan(board, state, &plan);
    Events events;
    for (int32_t turn = 0, turns = 1 + random_below(random, MOST_TURNS_BETWEEN); turn < turns; turn++) {
        const bool follows = turn < plan.count && random_below(random, STRAY_ONE_IN) != 0;
        level_tick(board, state,
                   follows ? plan.actions[turn]
                           : action_step((Direction)random_below(random, DIRECTION_COUNT)),
                   &events);
        for (int32_t tick = random_below(random, TURN_TICKS); tick < 2 * TURN_TICKS - STEP_TICKS; tick++) {
            level_tick(board, state, NO_ACTION, &events);
        }
    }
}

static bool time_hints(const Case *what, Failure *failure)
{
    double times[HINTS];
    Recipe recipe = what->recipe;
    Random random = {1};
    int32_t found = 0;
    for (int32_t count = 0; count < HINTS; recipe.seed++) {
        Board board;
        if (!make_board(&board, &recipe, failure)) {
            return false;
        }
        State state;
        level_begin(&board, &state);
        const int32_t last = recipe.level == LEVEL_MAZE ? HINTS : min_int(HINTS, count + HINTS_PER_BOARD);
        while (count < last && state.outcome == OUTCOME_PLAYING) {
            const clock_t began = clock();
            found += hint_find(&board, &state).result == PLAN_FOUND;
            times[count++] = timing_since(began);
            stray(&board, &state, &random);
        }
        board_free(&board);
    }
    printf("hint, %s (%d of %d win): ", what->name, found, HINTS);
    timing_print(times, HINTS);
    return true;
}

/* Adds the seconds that a campaign lasts, and those that checking its replay takes. */
static bool time_replay(const GameSetup *setup, double *played, double *checked, Failure *failure)
{
    FILE *stream = tmpfile();
    if (stream == NULL) {
        return FAIL(failure, "cannot make a temporary file");
    }
    Game game;
    game_init(&game, setup);
    bool timed = autoplay_game(&game, failure);
    if (timed) {
        replay_write(stream, &game);
        *played += (double)game_totals(&game).ticks / TICKS_PER_SECOND;
        game_free(&game);
        const clock_t began = clock();
        timed = fseek(stream, 0, SEEK_SET) == 0 &&
                replay_read(&game, stream, "the replay", failure) == REPLAY_INTACT;
        *checked += (double)(clock() - began) / CLOCKS_PER_SEC;
    }
    game_free(&game);
    fclose(stream);
    return timed;
}

static bool time_replays(const char *name, GameSetup setup, Failure *failure)
{
    double played = 0;
    double checked = 0;
    for (; setup.seed < REPLAYS; setup.seed++) {
        if (!time_replay(&setup, &played, &checked, failure)) {
            return false;
        }
    }
    printf("verify, %s: %.1f ms for %.0f s of play, %.0f times faster\n", name, checked * 1e3 / REPLAYS,
           played / REPLAYS, played / checked);
    return true;
}

/* The steps are spread over the try's last interval between bookmarks. */
static bool time_steps_back(int32_t minutes, Failure *failure)
{
    enum { STEPS = 200 };
    Game game;
    game_init(&game, &(GameSetup){.wall_permille = NOT_SET, .zombie_count = NOT_SET});
    const Recipe recipe = game_recipe(&game, 0, false);
    if (!game_play_recipe(&game, 0, &recipe, failure)) {
        game_free(&game);
        return false;
    }
    const int32_t ticks = minutes * 60 * TICKS_PER_SECOND;
    const Cell start = game.state.player;
    Random random = {1};
    while (game.history.clock < ticks && game.state.outcome == OUTCOME_PLAYING) {
        Events events;
        game_tick(&game,
                  cell_equal(game.state.player, start)
                      ? action_step((Direction)random_below(&random, DIRECTION_COUNT))
                      : action_towards(game.state.player, start),
                  &events);
    }
    Viewer viewer;
    const clock_t opened = clock();
    viewer_begin(&viewer, &PARTS, &game, &(Bookmarks){0}, 0);
    printf("step back, %d minutes (%.0f ms to open): ",
           game_try(&viewer.game)->score.ticks / (60 * TICKS_PER_SECOND),
           (double)(clock() - opened) * 1e3 / CLOCKS_PER_SEC);
    double times[STEPS];
    for (int32_t i = 0; i < STEPS; i++) {
        viewer_seek(&viewer, ticks - i * BOOKMARK_TICKS / STEPS, 0);
        const clock_t began = clock();
        viewer_step(&viewer, false, 0);
        times[i] = timing_since(began);
    }
    timing_print(times, STEPS);
    viewer_free(&viewer);
    return true;
}

int main(void)
{
    Failure failure = {"cannot read the temporary file"};
    bool good = true;
    for (int32_t i = 0; good && i < COUNT_OF(CASES); i++) {
        good = time_hints(&CASES[i], &failure);
    }
    const GameSetup usual = {.wall_permille = NOT_SET, .zombie_count = NOT_SET};
    const GameSetup crowded = {
        .first_stage = STAGE_ZOMBIES, .wall_permille = NOT_SET, .zombie_count = MAX_ZOMBIES};
    if (!good || !time_replays("campaigns", usual, &failure) ||
        !time_replays("from level 3 with 200 zombies", crowded, &failure) || !time_steps_back(1, &failure) ||
        !time_steps_back(10 * 60, &failure)) {
        fprintf(stderr, "bench_play: %s\n", failure.message);
        return EXIT_FAILURE;
    }
    return EXIT_SUCCESS;
}
