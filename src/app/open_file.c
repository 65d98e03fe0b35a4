#include "app/program.h"

#include "game/flow.h"
#include "game/screens.h"
#include "store/puzzle_text.h"
#include "store/replay.h"
#include "system/files.h"

static bool play_maze(Screen *screen, const MazeDestination *destination, Maze *maze, Failure *failure)
{
    if (!flow_play_maze(screen->app, maze, destination->name.text, failure)) {
        return false;
    }
    maze_free(maze);
    return true;
}

static bool open_unmarked(App *app, const InputFile *source, Opening opening, Failure *failure)
{
    const MazeDestination play = {
        .take = play_maze, .verb = "play", .name = message_of("%s", path_base_name(source->name))};
    return open_maze(screens_current(&app->shell), source, opening, &play, failure);
}

static bool open_replay(App *app, const InputFile *source, Failure *failure)
{
    Game game;
    if (replay_read_on(&game, source->head, source->size, source->stream, source->name, failure) !=
        REPLAY_INTACT) {
        game_free(&game);
        return false;
    }
    screens_home(&app->shell);
    replay_screen_open(&app->shell, &game);
    return true;
}

static bool open_puzzle(App *app, const InputFile *source, Failure *failure)
{
    Puzzle puzzle;
    return puzzle_file_read_on(&puzzle, source, failure) &&
           (flow_play_puzzle(app, &puzzle, &(GameSetup){.mode = MODE_PUZZLE}, failure) ||
            FAIL(failure, "%.300s: %s", source->name, failure->message));
}

bool open_file(App *app, const char *path, Opening opening, Failure *failure)
{
    InputFile source;
    if (!input_file_peek(&source, path, failure)) {
        return false;
    }
    const bool opened = replay_is_one(source.head, source.size) ? open_replay(app, &source, failure)
                        : puzzle_file_is_one(source.head, source.size)
                            ? open_puzzle(app, &source, failure)
                            : open_unmarked(app, &source, opening, failure);
    input_file_close(source.stream);
    return opened;
}

bool open_ghost(App *app, const char *path, Failure *failure)
{
    FILE *stream = input_file_open(path, failure);
    if (stream == NULL) {
        return false;
    }
    Game game;
    const bool read = replay_read(&game, stream, input_file_name(path), failure) == REPLAY_INTACT;
    input_file_close(stream);
    if (read) {
        race_begin(app, &game);
    }
    game_free(&game);
    return read;
}
