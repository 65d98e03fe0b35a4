/* Checks someone's path a step at a time, and words its first fault: "cell 7, (3, 4), is a wall".
 * Positions here are places (see maze.h), as (row, column), and may be any numbers at all. A step takes
 * constant time, so one check serves a whole class, or a search that goes forward and back. */
#ifndef MAZEBOUND_MAZE_JUDGE_H
#define MAZEBOUND_MAZE_JUDGE_H

#include "base/message.h"
#include "maze/maze.h"

/* Stands for every number at least this large, and its negative for every one that small. */
enum { PLACE_FAR_OFF = 1000000000 };

typedef enum {
    FAULT_NONE,
    FAULT_WRONG_START,
    FAULT_OFF_MAZE,
    FAULT_WALL,
    FAULT_NOT_A_MOVE,
    FAULT_THROUGH_WALL,
    FAULT_REPEAT,
    FAULT_NO_GOAL,
} PathFault;

typedef struct {
    bool descends; /* Descent's moves and colours, instead of moves across edges */
    bool xy;       /* reasons give the column first */
} PathRules;

/* Borrows the maze, which has a start and a goal. */
typedef struct {
    const Maze *maze;
    PathRules rules;
    Cell *path; /* the legal steps so far */
    int32_t length;
    uint8_t *marks; /* by grid index */
} PathCheck;

/* Begins with an empty path. False when memory runs out. */
bool path_check_begin(PathCheck *check, const Maze *maze, PathRules rules);
void path_check_free(PathCheck *check);

/* Adds the place to the path if that is legal; otherwise words why not, and changes nothing. */
PathFault path_check_step(PathCheck *check, Cell place, Message *reason);

/* Takes steps back until at most `length` places are left. */
void path_check_back_to(PathCheck *check, int32_t length);

/* Whether the path so far is a solution. Any goal counts. */
PathFault path_check_end(const PathCheck *check, Message *reason);

#endif
