#include "formats/maze_file.h"

#include "formats/maze/body.h"
#include "formats/maze/families.h"

const char *maze_family_name(MazeFamily family)
{
    static const char *const NAMES[] = {
        [FAMILY_GRID] = "character grid", [FAMILY_MATRIX] = "matrix", [FAMILY_LINE_ART] = "line art",
        [FAMILY_MOVING_AI] = "Moving AI", [FAMILY_LIST] = "list",     [FAMILY_HEX_WALLS] = "hex walls",
    };
    return NAMES[family];
}

static bool read_family(MazeFile *file, Marks *marks, MazeText *text, const char *walls, Failure *failure)
{
    if (moving_ai_matches(text)) {
        return moving_ai_read(file, text, walls, failure);
    }
    Surroundings around;
    if (!body_isolate(text, &around, walls, failure)) {
        return false;
    }
    const bool read = line_art_matches(text, walls)
                          ? line_art_read(file, marks, text, failure)
                          : squares_read(file, marks, text, &around, walls, failure);
    return read && body_check_size(text, &around.size, &file->maze, failure);
}

static bool read_source(MazeFile *file, TextSource source, const char *name, MazeReading reading,
                        Failure *failure)
{
    *file = (MazeFile){.maze.start = NO_CELL, .may_be_settled = true};
    const char *walls = reading.walls;
    if (walls != NULL && walls[0] == '\0') {
        return FAIL(failure, "--wall needs at least one character");
    }
    MazeText text;
    Marks marks = {0};
    const bool read = maze_text_decode(&text, source, name, failure) &&
                      read_family(file, &marks, &text, walls, failure) &&
                      (marks_settle(&marks, file) || FAIL_NO_MEMORY(failure));
    maze_text_free(&text);
    cell_list_free(&marks.goals);
    if (!read) {
        maze_free(&file->maze);
    }
    return read;
}

bool maze_file_parse(MazeFile *file, const char *bytes, size_t size, const char *name, MazeReading reading,
                     Failure *failure)
{
    return read_source(file, (TextSource){.bytes = bytes, .size = size}, name, reading, failure);
}

bool maze_file_read(MazeFile *file, FILE *stream, const char *name, MazeReading reading, Failure *failure)
{
    return read_source(file, (TextSource){.stream = stream}, name, reading, failure);
}

bool maze_file_read_on(MazeFile *file, const char *head, size_t size, FILE *stream, const char *name,
                       MazeReading reading, Failure *failure)
{
    return read_source(file, (TextSource){.bytes = head, .size = size, .stream = stream}, name, reading,
                       failure);
}
