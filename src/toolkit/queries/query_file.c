#include "toolkit/queries.h"

#include <inttypes.h>
#include <string.h>

#include "base/flags.h"

/* A scenario's line is: bucket, map, width, height, x and y of the start, x and y of the goal, and a length
 * with diagonal moves, which is of no use here. The map's name may hold spaces, so fields count from the end.
 */
enum { SCENARIO_FIELDS = 9, WIDTH_FROM_END = 7, HEIGHT_FROM_END = 6, ENDS_FROM_END = 5 };

enum { LONGEST_LINE = 255, LINE_CAPACITY = TEXT_MOST_GROWTH * LONGEST_LINE + 1 };

static const char SEPARATORS[] = " \t,;\"";

/* Notes where each field begins, and counts them. Between tabs or semicolons, a comma is a decimal one. */
static int32_t find_fields(char *line, char *fields[LINE_CAPACITY])
{
    const char *separators = strpbrk(line, "\t;") != NULL ? " \t;\"" : SEPARATORS;
    int32_t count = 0;
    for (char *at = line + strspn(line, SEPARATORS); *at != '\0'; at += strspn(at, SEPARATORS)) {
        fields[count++] = at;
        at += strcspn(at, separators);
    }
    return count;
}

static bool read_side(char *field, const char *what, int32_t *side, Failure *failure)
{
    field[strcspn(field, SEPARATORS)] = '\0';
    return number_read_int(field, what, 1, INT32_MAX, side, failure);
}

static bool read_scenario(const Maze *maze, char *const *end, Cell ends[2], Failure *failure)
{
    int32_t width;
    int32_t height;
    if (!read_side(end[-WIDTH_FROM_END], "a scenario's width", &width, failure) ||
        !read_side(end[-HEIGHT_FROM_END], "a scenario's height", &height, failure)) {
        return false;
    }
    if (width != maze_place_columns(maze) || height != maze_place_rows(maze)) {
        return FAIL(failure,
                    "this scenario is for a map %d wide and %d high, but the maze is %d wide and %d high",
                    width, height, maze_place_columns(maze), maze_place_rows(maze));
    }
    *end[-1] = '\0';
    return positions_read(end[-ENDS_FROM_END], maze, (Notation){.xy = true, .allows_walls = true}, ends, 2,
                          failure);
}

static QueryStatus blame_line(const QueryReader *reader, Failure *failure)
{
    failure_set(failure, "%.200s, line %" PRIu64 ": %s", reader->name, reader->line, failure->message);
    return QUERY_FAILED;
}

QueryStatus query_read(QueryReader *reader, Cell ends[2], Failure *failure)
{
    const Notation notation = {.xy = reader->notation.xy, .allows_walls = true};
    while (!reader->lines.unended) {
        char line[LINE_CAPACITY];
        reader->line++;
        if (!text_file_read_line(&reader->lines, LONGEST_LINE, line, failure)) {
            return blame_line(reader, failure);
        }
        char *fields[LINE_CAPACITY];
        const int32_t count = find_fields(line, fields);
        if (count == 0 || (count == 2 && text_begins(fields[0], "version"))) {
            continue;
        }
        const bool read = count >= SCENARIO_FIELDS && strpbrk(fields[count - 1], ")]") == NULL
                              ? read_scenario(reader->maze, fields + count, ends, failure)
                              : positions_read(line, reader->maze, notation, ends, 2, failure);
        return read ? QUERY_READ : blame_line(reader, failure);
    }
    return QUERY_END;
}
