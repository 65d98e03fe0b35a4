#include "tool/tool.h"

#include <string.h>

#include "base/flags.h"
#include "system/files.h"

bool maze_flags_given(const MazeFlags *flags)
{
    return maze_reading_flag(flags->reading) != NULL || flags->from != NULL || flags->to != NULL;
}

bool maze_flags_load(const MazeFlags *flags, MazeFile *file, Failure *failure)
{
    MazeReading reading = flags->reading;
    reading.start_is_placed |= flags->from != NULL;
    reading.goal_is_placed |= flags->to != NULL;
    return maze_file_load(file, flags->file, reading, failure);
}

static bool move_ends(const MazeFlags *flags, Notation notation, Maze *maze, Failure *failure)
{
    if (flags->from != NULL && !positions_read(flags->from, maze, notation, &maze->start, 1, failure)) {
        return FAIL(failure, "--from: %s", failure->message);
    }
    if (flags->to == NULL) {
        return true;
    }
    Cell goal;
    if (!positions_read(flags->to, maze, notation, &goal, 1, failure)) {
        return FAIL(failure, "--to: %s", failure->message);
    }
    maze->goals.count = 0;
    return cell_list_push(&maze->goals, goal) || FAIL_NO_MEMORY(failure);
}

bool maze_flags_move_ends(const MazeFlags *flags, Notation notation, MazeFile *file, Failure *failure)
{
    if (move_ends(flags, notation, &file->maze, failure)) {
        return true;
    }
    const bool may_be_floor = file->ones_are_walls && strstr(failure->message, "is a wall") != NULL;
    return FAIL(failure, "%s%s", failure->message, may_be_floor ? "; if 1 is floor, give --wall 0" : "");
}

bool maze_flags_set_ends(const MazeFlags *flags, Notation notation, MazeFile *file, Failure *failure)
{
    if (!maze_flags_move_ends(flags, notation, file, failure)) {
        return false;
    }
    return (cell_exists(file->maze.start) && file->maze.goals.count > 0) ||
           FAIL(failure, "%.200s: %s", input_file_name(flags->file), file->missing_ends.text);
}

bool flag_read_length(const char *text, void *target, Failure *failure)
{
    return number_read_int(text, "the length", 0, INT32_MAX, target, failure);
}
