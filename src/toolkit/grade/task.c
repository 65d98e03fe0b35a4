#include "toolkit/grade/task.h"

#include <string.h>

#include "base/array.h"
#include "system/files.h"

/* A case takes tens of draws, so only a want of memory comes this far. */
enum { MOST_DRAWS = 100000 };

static const Task *const TASKS[] = {&SHORTEST_TASK, &CHEAPEST_TASK, &WITHIN_TASK, &COUNT_TASK,
                                    &DESCENT_TASK,  &FLOOD_TASK,    &CARVE_TASK,  &FIELD_TASK};

bool flag_read_task(const char *text, void *target, Failure *failure)
{
    for (int32_t i = 0; i < COUNT_OF(TASKS); i++) {
        if (strcmp(text, TASKS[i]->name) == 0) {
            *(const Task **)target = TASKS[i];
            return true;
        }
    }
    return FAIL(
        failure,
        "the task must be shortest, cheapest, within, count, descent, flood, carve or field, not '%.60s'",
        text);
}

bool exam_make(Exam *exam, const Task *task, uint64_t seed)
{
    *exam = (Exam){.task = task, .seed = seed};
    for (int32_t i = 0; i < CASE_COUNT; i++) {
        Random random = {random_mix(seed, (uint64_t)i)};
        Case *drawn = &exam->cases[i];
        for (int32_t draws = 1; !task->draw(drawn, i, &random); draws++) {
            maze_free(&drawn->maze);
            *drawn = (Case){0};
            if (draws == MOST_DRAWS) {
                return false;
            }
        }
    }
    return true;
}

void exam_free(Exam *exam)
{
    for (int32_t i = 0; i < CASE_COUNT; i++) {
        maze_free(&exam->cases[i].maze);
    }
}

void case_print(Case *drawn, const char *format, ...)
{
    const size_t size = strlen(drawn->input);
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(drawn->input + size, sizeof drawn->input - size, format, arguments);
    va_end(arguments);
}

void case_print_maze(Case *drawn, const char *symbols, const char *row_end)
{
    enum { START = TILE_VOID + 1, GOAL };
    const Maze *maze = &drawn->maze;
    const bool shows_ends = strlen(symbols) > GOAL;
    for (int32_t i = 0; i < grid_area(&maze->grid); i++) {
        const Cell cell = grid_cell(&maze->grid, i);
        const int32_t cost = maze_cost(maze, cell);
        const int32_t symbol = shows_ends && cell_equal(cell, maze->start) ? START
                               : shows_ends && maze_is_goal(maze, cell)    ? GOAL
                                                                           : maze->grid.tiles[i];
        case_print(drawn, "%c%s", symbol == TILE_FLOOR && cost > 1 ? '0' + cost : symbols[symbol],
                   cell.column == maze->grid.columns - 1 ? row_end : "");
    }
}

bool case_is_one(const char *bytes, size_t size)
{
    const TextHead head = text_file_head(bytes, size);
    const size_t numbers = strspn(head.text, "0123456789 ");
    const char *rest = head.text + numbers;
    return memchr(head.text, ' ', numbers) != NULL && *rest == '\n' &&
           rest[strspn(rest, "#.SE23456789GRY_\n")] == '\0';
}

void seal_far_edge(Grid *grid, bool turned)
{
    const Cell size = cell_swapped_if((Cell){grid->rows, grid->columns}, turned);
    for (int32_t along = 0; along < size.column; along++) {
        grid_set(grid, cell_swapped_if((Cell){size.row - 1, along}, turned), TILE_FLOOR);
        grid_set(grid, cell_swapped_if((Cell){size.row - 2, along}, turned), TILE_WALL);
    }
}
