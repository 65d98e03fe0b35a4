#include "app/open_file.h"

#include "app/flow.h"
#include "app/race.h"
#include "app/screens/replay.h"
#include "formats/input_file.h"
#include "formats/maze_file.h"
#include "formats/puzzle_text.h"
#include "formats/replay.h"

static bool open_maze(App *app, const InputFile *source, MazeReading reading, Failure *failure)
{
    const char *path = source->name;
    MazeFile file;
    if (!maze_file_read_on(&file, source->head, source->size, source->stream, path, reading, failure)) {
        return false;
    }
    const bool opened = flow_play_maze(app, &file.maze, path_base_name(path), failure) ||
                        FAIL(failure, "%.300s: %s", path, failure->message);
    maze_free(&file.maze);
    return opened;
}

/* A puzzle without its first line may pass for a maze, or fail as one for a reason that is beside the point.
 */
static bool open_unmarked(App *app, const InputFile *source, MazeReading reading, Failure *failure)
{
    const bool opened = open_maze(app, source, reading, failure);
    if (maze_reading_flag(reading) != NULL || !puzzle_file_lacks_first_line(source->head, source->size)) {
        return opened;
    }
    if (opened) {
        shell_notify(&app->shell, "Read as a maze. %s.", PUZZLE_FIRST_LINE_ADVICE);
    }
    return opened || FAIL(failure, "%.300s is not a maze. %s", source->name, PUZZLE_FIRST_LINE_ADVICE);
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

bool open_file(App *app, const char *path, MazeReading reading, Failure *failure)
{
    InputFile source;
    if (!input_file_peek(&source, path, failure)) {
        return false;
    }
    const bool opened = replay_is_one(source.head, source.size) ? open_replay(app, &source, failure)
                        : puzzle_file_is_one(source.head, source.size)
                            ? open_puzzle(app, &source, failure)
                            : open_unmarked(app, &source, reading, failure);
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
