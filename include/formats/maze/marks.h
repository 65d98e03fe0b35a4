/* Where a maze starts and ends: at its marks or, if it has none, at two gaps in its border. */
#ifndef MAZEBOUND_FORMATS_MAZE_MARKS_H
#define MAZEBOUND_FORMATS_MAZE_MARKS_H

#include "formats/maze_file.h"

/* All zeroes is a maze with no marks yet. */
typedef struct {
    Cell start;
    int32_t start_count;
    CellList goals;
    uint8_t goal_symbol;
    bool goals_differ; /* E beside G, say: only one of them may mean the goal */
} Marks;

bool mark_is_start(uint8_t symbol);
bool mark_is_goal(uint8_t symbol);

/* Any symbol that is no start counts as a goal. False when memory runs out. */
bool marks_add(Marks *marks, uint8_t symbol, Cell square);

/* Gives the file its start and goals, or why they are missing, and closes the border of line art. What is
 * left in `marks->goals` is the caller's to free. False when memory runs out. */
bool marks_settle(Marks *marks, MazeFile *file);

#endif
