#include "tool/load.h"

#include <errno.h>
#include <string.h>

bool tool_load_maze(MazeFile *file, const char *path, const char *walls, Failure *failure)
{
    if (path == NULL) {
        return FAIL(failure, "no maze file given; name one, or - for standard input");
    }
    if (strcmp(path, "-") == 0) {
        return maze_file_read(file, stdin, "standard input", walls, failure);
    }
    FILE *stream = fopen(path, "rb");
    if (stream == NULL) {
        return FAIL(failure, "cannot open %.200s: %s", path, strerror(errno));
    }
    const bool read = maze_file_read(file, stream, path, walls, failure);
    fclose(stream);
    return read;
}
