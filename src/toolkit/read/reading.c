/* The flags that say how to read a maze file. */
#include <string.h>

#include "base/flags.h"
#include "toolkit/read.h"

bool flag_read_lines(const char *text, void *target, Failure *failure)
{
    MazeReading *reading = target;
    const char *dash = strchr(text, '-');
    if (dash == NULL) {
        return FAIL(failure, "give the maze's first and last line, as in 2-8");
    }
    const Message first = message_of("%.*s", (int)(dash - text), text);
    return number_read_int(first.text, "the first line", 1, INT32_MAX, &reading->first_line, failure) &&
           number_read_int(dash + 1, "the last line", reading->first_line, INT32_MAX, &reading->last_line,
                           failure);
}

bool flag_read_indent(const char *text, void *target, Failure *failure)
{
    int32_t *first_column = target;
    const bool read = number_read_int(text, "the indent", 0, MAZE_MAX_INDENT, first_column, failure);
    *first_column += read;
    return read;
}

bool flag_read_pitch(const char *text, void *target, Failure *failure)
{
    return number_read_int(text, "the pitch", 1, MAZE_MAX_PITCH, target, failure);
}

const char *maze_reading_flag(MazeReading reading)
{
    return reading.walls != NULL      ? "--wall"
           : reading.start != NULL    ? "--start"
           : reading.goal != NULL     ? "--goal"
           : reading.first_line > 0   ? "--lines"
           : reading.first_column > 0 ? "--indent"
           : reading.pitch > 0        ? "--pitch"
                                      : NULL;
}
