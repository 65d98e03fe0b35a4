/* The flags that say how to read a maze and where its ends are, for every command that reads one. */
#ifndef MAZEBOUND_TOOL_MAZE_FLAGS_H
#define MAZEBOUND_TOOL_MAZE_FLAGS_H

#include "formats/flags.h"
#include "formats/maze_file.h"
#include "formats/position.h"

/* Each is NULL unless given. */
typedef struct {
    const char *file;
    MazeReading reading;
    const char *from;
    const char *to;
} MazeFlags;

/* Rows for a command's table of flags. */
// clang-format off
#define MAZE_END_FLAGS(maze) {"--from", flag_read_text, &(maze)->from}, {"--to", flag_read_text, &(maze)->to}
// clang-format on

/* Whether any flag was given, the file aside. */
bool maze_flags_given(const MazeFlags *flags);

/* Prints any warning on standard error. On success the caller frees `file->maze`. */
bool maze_flags_load(const MazeFlags *flags, MazeFile *file, Failure *failure);

/* Puts --from and --to in the place of the file's own marks. Fails if the maze then lacks an end. */
bool maze_flags_set_ends(const MazeFlags *flags, Notation notation, MazeFile *file, Failure *failure);

bool flag_read_length(const char *text, void *target, Failure *failure); /* int32_t */

#endif
