#include "formats/maze_file.h"

#include <errno.h>
#include <string.h>

#include "system/system.h"

bool maze_file_load(MazeFile *file, const char *path, const char *walls, Failure *failure)
{
    if (path == NULL) {
        return FAIL(failure, "no maze file given; name one, or - for standard input");
    }
    if (strcmp(path, "-") == 0) {
        return maze_file_read(file, stdin, "standard input", walls, failure);
    }
    FILE *stream = system_open(path, "rb");
    if (stream == NULL) {
        return FAIL(failure, "cannot open %.200s: %s", path, strerror(errno));
    }
    const bool read = maze_file_read(file, stream, path, walls, failure);
    fclose(stream);
    return read;
}
