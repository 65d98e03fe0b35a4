/* Reads the maze files that people have, telling the families apart by their content. */
#ifndef MAZEBOUND_FORMATS_MAZE_FILE_H
#define MAZEBOUND_FORMATS_MAZE_FILE_H

#include <stddef.h>
#include <stdio.h>

#include "base/failure.h"
#include "formats/flags.h"
#include "maze/maze.h"

enum { MAZE_MAX_INDENT = 4096, MAZE_MAX_PITCH = 16 };

typedef enum {
    FAMILY_GRID,
    FAMILY_MATRIX,
    FAMILY_LINE_ART,
    FAMILY_MOVING_AI,
    FAMILY_LIST,
    FAMILY_HEX_WALLS
} MazeFamily;

/* What a person has said about a file. What is NULL or 0 is worked out. The strings are UTF-8, and not owned.
 */
typedef struct {
    const char *walls;  /* --wall: these characters are walls, and no others */
    const char *start;  /* --start: this one character marks the start, and is no wall */
    const char *goal;   /* --goal: likewise */
    int32_t first_line; /* --lines: exactly these are the maze, counted from 1 */
    int32_t last_line;
    int32_t first_column; /* --indent: the rows begin at this character, counted from 1 */
    int32_t pitch;        /* --pitch: characters from one square to the next */
    bool start_is_placed; /* by --from, so a doubt about its mark does not matter */
    bool goal_is_placed;  /* by --to */
} MazeReading;

/* Rows for a command's table of flags. */
// clang-format off
#define MAZE_READING_FLAGS(reading) {"--wall", flag_read_text, &(reading)->walls}, {"--start", flag_read_text, &(reading)->start}, \
    {"--goal", flag_read_text, &(reading)->goal}, {"--lines", flag_read_lines, (reading)}, \
    {"--indent", flag_read_indent, &(reading)->first_column}, {"--pitch", flag_read_pitch, &(reading)->pitch}
// clang-format on
bool flag_read_lines(const char *text, void *target, Failure *failure);  /* MazeReading */
bool flag_read_indent(const char *text, void *target, Failure *failure); /* int32_t */
bool flag_read_pitch(const char *text, void *target, Failure *failure);  /* int32_t */

/* The name of one of those flags that was given, or NULL. */
const char *maze_reading_flag(MazeReading reading);

typedef struct {
    Maze maze;
    MazeFamily family;
    Message missing_ends; /* why the start or the goal is missing, and the flag that gives it; else empty */
    Message warning;      /* a doubt about this reading, and the flag that settles it; else empty */
    int32_t first_line;   /* of the file, between which the maze was found */
    int32_t last_line;
    bool has_other_lines; /* titles, notes or the like, which were left out */
    bool ones_are_walls;  /* beside zeroes, and no flag said so */
    bool may_be_settled;  /* after a failure too: another MazeReading might read the file */
} MazeFile;

/* Such as "character grid" or "line art". */
const char *maze_family_name(MazeFamily family);

/* `name` stands for the file in messages, where a semicolon parts the cause from advice that names a flag. A
 * maze with no start or no goal is read all the same. On success the caller frees `file->maze`; on failure
 * nothing is left. */
bool maze_file_parse(MazeFile *file, const char *bytes, size_t size, const char *name, MazeReading reading,
                     Failure *failure);

/* The same from a path, where "-" is standard input. */
bool maze_file_load(MazeFile *file, const char *path, MazeReading reading, Failure *failure);

/* The same from an open stream, which is read no further than a limit needs. Its first `size` bytes may have
 * been taken already: a pipe cannot be wound back. */
bool maze_file_read_on(MazeFile *file, const char *head, size_t size, FILE *stream, const char *name,
                       MazeReading reading, Failure *failure);

#endif
