#include "formats/maze_file.h"

#include "formats/input_file.h"
#include "formats/puzzle_text.h"

bool maze_file_load(MazeFile *file, const char *path, MazeReading reading, Failure *failure)
{
    *file = (MazeFile){0};
    if (path == NULL) {
        return FAIL(failure, "no maze file given; name one, or - for standard input");
    }
    InputFile input;
    if (!input_file_peek(&input, path, failure)) {
        return false;
    }
    const bool read =
        puzzle_file_is_one(input.head, input.size)
            ? FAIL(failure, "%.200s is a puzzle, not a maze; mazetool puzzle solves it", input.name)
            : maze_file_read_on(file, input.head, input.size, input.stream, input.name, reading, failure);
    input_file_close(input.stream);
    return read;
}
