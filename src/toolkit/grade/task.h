/* What the tasks share. Each has a row in the table in task.c. */
#ifndef MAZEBOUND_TOOLKIT_GRADE_TASK_H
#define MAZEBOUND_TOOLKIT_GRADE_TASK_H

#include "toolkit/grading.h"

struct Task {
    const char *name;
    /* Fills in an empty case. False if the draw lacks what the case is for, and must be made again. */
    bool (*draw)(Case *drawn, int32_t number, Random *random);
    /* Gets what followed the label, trimmed. Words the reason if it is wrong. */
    bool (*is_right)(const Case *asked, const char *answer, Message *reason);
};

extern const Task SHORTEST_TASK;
extern const Task CHEAPEST_TASK;
extern const Task WITHIN_TASK;
extern const Task COUNT_TASK;
extern const Task DESCENT_TASK;
extern const Task FLOOD_TASK;
extern const Task CARVE_TASK;
extern const Task FIELD_TASK;

/* task.c */

/* Both add to the input. `symbols` has one for each Tile, then one for the start and one for the goal if they
 * are to show. */
void case_print(Case *drawn, const char *format, ...) PRINTF_LIKE(2, 3);
void case_print_maze(Case *drawn, const char *symbols, const char *row_end);

/* Opens the last row, or column if `turned`, and walls it off. Only an index of -1 leads there. */
void seal_far_edge(Grid *grid, bool turned);

/* verdict.c */

bool path_is_right(const Case *asked, Assignment assignment, const char *answer, Message *reason);
bool number_is_right(const Case *asked, const char *answer, Message *reason);

#endif
