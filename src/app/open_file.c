#include "app/open_file.h"

#include <errno.h>
#include <string.h>

#include "app/flow.h"
#include "app/screens/replay.h"
#include "formats/input_file.h"
#include "formats/maze_file.h"
#include "formats/replay.h"

/* A stream, and its first bytes, which tell which reader to use. */
typedef struct {
    FILE *stream;
    char head[64];
    size_t size;
} Opened;

static bool open_maze(App *app, const Opened *source, const char *path, const char *walls, Failure *failure)
{
    MazeFile file;
    if (!maze_file_read_on(&file, source->head, source->size, source->stream, path, walls, failure)) {
        return false;
    }
    const bool opened = flow_play_maze(app, &file.maze, path_base_name(path), failure) ||
                        FAIL(failure, "%.300s: %s", path, failure->message);
    maze_free(&file.maze);
    return opened;
}

static bool open_replay(App *app, const Opened *source, const char *path, Failure *failure)
{
    Game game;
    if (replay_read_on(&game, source->head, source->size, source->stream, path, failure) != REPLAY_INTACT) {
        game_free(&game);
        return false;
    }
    screens_home(&app->shell);
    replay_screen_open(&app->shell, &game);
    return true;
}

static bool open_stream(App *app, FILE *stream, const char *path, const char *walls, Failure *failure)
{
    Opened source = {.stream = stream};
    source.size = fread(source.head, 1, sizeof source.head, stream);
    if (ferror(stream)) {
        return FAIL(failure, "cannot read %.300s: %s", path, strerror(errno));
    }
    return replay_is_one(source.head, source.size) ? open_replay(app, &source, path, failure)
                                                   : open_maze(app, &source, path, walls, failure);
}

bool open_file(App *app, const char *path, const char *walls, Failure *failure)
{
    FILE *stream = input_file_open(path, failure);
    if (stream == NULL) {
        return false;
    }
    const bool opened = open_stream(app, stream, input_file_name(path), walls, failure);
    input_file_close(stream);
    return opened;
}
