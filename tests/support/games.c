#include "support/games.h"

#include <stdio.h>

#include "engine/levels/maze/maze.h"
#include "store/replay.h"
#include "support/match.h"
#include "support/testing.h"
#include "toolkit/read.h"

void games_enter(Game *game, int32_t stage, bool fresh)
{
    Failure failure;
    const Recipe recipe = game_recipe(game, stage, fresh);
    assert_true(game_play_recipe(game, stage, &recipe, &failure));
}

void games_begin(Game *game, GameSetup setup)
{
    game_init(game, &setup);
    games_enter(game, setup.first_stage, false);
}

void games_draw(Game *game, int32_t stage, const char *picture)
{
    Match match;
    Failure failure;
    match_draw(&match, game_stage_level(game, stage), picture);
    assert_true(game_play(game, stage, &match.board, &failure));
}

void games_begin_maze(Game *game, const char *text, const char *title)
{
    GameSetup setup = {.mode = MODE_MAZE};
    snprintf(setup.title, sizeof setup.title, "%s", title);
    game_init(game, &setup);
    MazeFile file;
    Board board;
    Failure failure;
    assert_true(
        maze_file_parse(&file, text, strlen(text), title, (MazeReading){.is_preview = true}, &failure));
    assert_true(maze_to_board(&board, &file.maze, &failure));
    assert_true(game_play(game, 0, &board, &failure));
    maze_free(&file.maze);
}

bool games_act(Game *game, Action action)
{
    Events events;
    return game_tick(game, action, &events);
}

void games_idle(Game *game, int32_t ticks)
{
    for (int32_t i = 0; i < ticks; i++) {
        games_act(game, NO_ACTION);
    }
}

void games_fumble(Game *game, int32_t ticks, Random *random)
{
    enum { ACTS_ONE_IN = 4 };
    static const ActionKind KINDS[] = {ACTION_STEP, ACTION_STEP, ACTION_STEP, ACTION_STEP,
                                       ACTION_STEP, ACTION_WAIT, ACTION_FILL, ACTION_HINT};
    for (int32_t i = 0; i < ticks; i++) {
        Action action = action_fill(grid_random_cell(&game_board(game)->grid, random));
        action.kind = KINDS[random_below(random, COUNT_OF(KINDS))];
        action.direction = (Direction)random_below(random, DIRECTION_COUNT);
        games_act(game, random_below(random, ACTS_ONE_IN) == 0 ? action : NO_ACTION);
    }
}

char *games_text(const Game *game)
{
    FILE *stream = tmpfile();
    assert_non_null(stream);
    replay_write(stream, game);
    const size_t size = (size_t)ftell(stream);
    char *text = calloc(size + 1, 1);
    assert_non_null(text);
    assert_int_equal(fseek(stream, 0, SEEK_SET), 0);
    assert_int_equal(fread(text, 1, size, stream), size);
    fclose(stream);
    return text;
}
