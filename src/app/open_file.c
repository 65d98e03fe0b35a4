#include "app/open_file.h"

#include <errno.h>
#include <string.h>

#include "app/flow.h"
#include "app/screens.h"
#include "formats/maze_file.h"
#include "formats/replay.h"

enum { MAX_PIPED_BYTES = 1 << 28, CHUNK_BYTES = 1 << 14 };

static bool open_maze(App *app, FILE *stream, const char *path, const char *walls, Failure *failure)
{
    MazeFile file;
    if (!maze_file_read(&file, stream, path, walls, failure)) {
        return false;
    }
    const bool opened = flow_play_maze(app, &file.maze, path_base_name(path), failure) ||
                        FAIL(failure, "%.300s: %s", path, failure->message);
    maze_free(&file.maze);
    return opened;
}

static bool open_replay(App *app, FILE *stream, const char *path, Failure *failure)
{
    Game game;
    if (replay_read(&game, stream, path, failure) != REPLAY_INTACT) {
        game_free(&game);
        return false;
    }
    viewer_open(app, &game);
    return true;
}

/* The first bytes tell which reader to use, and are then read again. */
static bool open_seekable(App *app, FILE *stream, const char *path, const char *walls, Failure *failure)
{
    char head[64];
    const size_t size = fread(head, 1, sizeof head, stream);
    if (ferror(stream) || fseek(stream, 0, SEEK_SET) != 0) {
        return FAIL(failure, "cannot read %.300s: %s", path, strerror(errno));
    }
    return replay_is_one(head, size) ? open_replay(app, stream, path, failure)
                                     : open_maze(app, stream, path, walls, failure);
}

static bool copy_stream(FILE *from, FILE *to, const char *path, Failure *failure)
{
    char chunk[CHUNK_BYTES];
    size_t total = 0;
    while (!feof(from) && !ferror(from) && !ferror(to) && total <= MAX_PIPED_BYTES) {
        total += fwrite(chunk, 1, fread(chunk, 1, sizeof chunk, from), to);
    }
    if (total > MAX_PIPED_BYTES) {
        return FAIL(failure, "%.300s is longer than %d MiB", path, MAX_PIPED_BYTES >> 20);
    }
    return (!ferror(from) && !ferror(to) && fseek(to, 0, SEEK_SET) == 0) ||
           FAIL(failure, "cannot read %.300s: %s", path, strerror(errno));
}

/* A pipe cannot be read twice, so it goes through a temporary file. */
static bool open_stream(App *app, FILE *stream, const char *path, const char *walls, Failure *failure)
{
    if (fseek(stream, 0, SEEK_SET) == 0) {
        return open_seekable(app, stream, path, walls, failure);
    }
    FILE *copy = tmpfile();
    if (copy == NULL) {
        return FAIL(failure, "cannot keep a copy of %.300s: %s", path, strerror(errno));
    }
    const bool opened =
        copy_stream(stream, copy, path, failure) && open_seekable(app, copy, path, walls, failure);
    fclose(copy);
    return opened;
}

bool open_file(App *app, const char *path, const char *walls, Failure *failure)
{
    if (strcmp(path, "-") == 0) {
        return open_stream(app, stdin, "standard input", walls, failure);
    }
    FILE *stream = system_open(path, "rb");
    if (stream == NULL) {
        return FAIL(failure, "cannot open %.300s: %s", path, strerror(errno));
    }
    const bool opened = open_stream(app, stream, path, walls, failure);
    fclose(stream);
    return opened;
}
