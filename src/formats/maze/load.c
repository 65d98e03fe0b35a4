#include "formats/maze_file.h"

#include "formats/input_file.h"

bool maze_file_load(MazeFile *file, const char *path, const char *walls, Failure *failure)
{
    if (path == NULL) {
        return FAIL(failure, "no maze file given; name one, or - for standard input");
    }
    FILE *stream = input_file_open(path, failure);
    if (stream == NULL) {
        return false;
    }
    const bool read = maze_file_read(file, stream, input_file_name(path), walls, failure);
    input_file_close(stream);
    return read;
}
