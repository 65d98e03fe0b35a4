#include "app/open_file.h"

#include <errno.h>
#include <string.h>

#include "app/flow.h"
#include "formats/maze_file.h"

static const char *base_name(const char *path)
{
    const char *name = path;
    for (; *path != '\0'; path++) {
        name = *path == '/' || *path == '\\' ? path + 1 : name;
    }
    return name;
}

static bool open_maze(App *app, FILE *stream, const char *path, const char *walls, Failure *failure)
{
    MazeFile file;
    if (!maze_file_read(&file, stream, path, walls, failure)) {
        return false;
    }
    const bool opened = flow_play_maze(app, &file.maze, base_name(path), failure) ||
                        FAIL(failure, "%.300s: %s", path, failure->message);
    maze_free(&file.maze);
    return opened;
}

bool open_file(App *app, const char *path, const char *walls, Failure *failure)
{
    if (strcmp(path, "-") == 0) {
        return open_maze(app, stdin, "standard input", walls, failure);
    }
    FILE *stream = system_open(path, "rb");
    if (stream == NULL) {
        return FAIL(failure, "cannot open %.300s: %s", path, strerror(errno));
    }
    const bool opened = open_maze(app, stream, path, walls, failure);
    fclose(stream);
    return opened;
}
