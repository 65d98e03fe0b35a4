#include "formats/maze/marks.h"

#include "base/array.h"
#include "formats/maze/text.h"

typedef struct {
    Cell first[2];
    int32_t count;
} Gaps;

bool mark_is_start(uint8_t symbol)
{
    const uint8_t upper = symbol_upper(symbol);
    return upper == 'S' || upper == 'A' || upper == 'P' || upper == '@';
}

bool mark_is_goal(uint8_t symbol)
{
    const uint8_t upper = symbol_upper(symbol);
    return upper == 'E' || upper == 'G' || upper == 'B' || upper == 'F';
}

bool marks_add(Marks *marks, uint8_t symbol, Cell square)
{
    if (mark_is_start(symbol)) {
        marks->start_count += marks->start_count == 0 || !cell_equal(marks->start, square);
        marks->start = square;
        return true;
    }
    marks->goals_differ |= marks->goals.count > 0 && marks->goal_symbol != symbol_upper(symbol);
    marks->goal_symbol = symbol_upper(symbol);
    return cell_list_push(&marks->goals, square);
}

/* In line art a gap stands for the room behind it, and is walled up. */
static Cell enter_gap(Maze *maze, Cell gap)
{
    if (!maze->in_rooms) {
        return gap;
    }
    grid_set(&maze->grid, gap, TILE_WALL);
    return (Cell){clamp_int(gap.row, 1, maze->grid.rows - 2),
                  clamp_int(gap.column, 1, maze->grid.columns - 2)};
}

static Gaps find_gaps(Maze *maze)
{
    const Grid *grid = &maze->grid;
    Gaps gaps = {0};
    for (Cell cell = {0, 0}; cell.row < grid->rows; cell.row++) {
        const bool along_border = cell.row == 0 || cell.row == grid->rows - 1;
        const int32_t step = along_border ? 1 : max_int(1, grid->columns - 1);
        for (cell.column = 0; cell.column < grid->columns; cell.column += step) {
            if (grid_tile(grid, cell) == TILE_FLOOR) {
                gaps.first[min_int(gaps.count++, 1)] = enter_gap(maze, cell);
            }
        }
    }
    return gaps;
}

/* A room of line art has space for several letters. Walling up each goal for a moment finds the repeats in
 * one pass. */
static void drop_repeated_goals(CellList *goals, Grid *grid)
{
    int32_t kept = 0;
    for (int32_t i = 0; i < goals->count; i++) {
        if (grid_is_floor(grid, goals->cells[i])) {
            grid_set(grid, goals->cells[i], TILE_WALL);
            goals->cells[kept++] = goals->cells[i];
        }
    }
    goals->count = kept;
    for (int32_t i = 0; i < kept; i++) {
        grid_set(grid, goals->cells[i], TILE_FLOOR);
    }
}

static void explain_missing_ends(const Marks *marks, MazeFile *file)
{
    const char *start = marks->start_count > 1 ? "several starts" : "no start";
    const char *goal = marks->goals_differ ? "goals in different letters" : "no goal";
    const bool has_start = cell_exists(file->maze.start);
    const bool has_goal = file->maze.goals.count > 0;
    if (!has_start && !has_goal) {
        file->missing_ends =
            message_of("the maze marks %s and %s; give --from R,C and --to R,C", start, goal);
    } else if (!has_start) {
        file->missing_ends = message_of("the maze marks %s; give --from R,C", start);
    } else if (!has_goal) {
        file->missing_ends = message_of("the maze marks %s; give --to R,C", goal);
    }
}

bool marks_settle(Marks *marks, MazeFile *file)
{
    Maze *maze = &file->maze;
    const Gaps gaps = find_gaps(maze);
    const bool one_wide_gap = !maze->in_rooms && cell_distance(gaps.first[0], gaps.first[1]) == 1;
    if (marks->start_count == 0 && marks->goals.count == 0 && gaps.count == 2 && !one_wide_gap &&
        !(marks_add(marks, 'S', gaps.first[0]) && marks_add(marks, 'E', gaps.first[1]))) {
        return false;
    }
    maze->start = marks->start_count == 1 ? marks->start : NO_CELL;
    if (!marks->goals_differ) {
        drop_repeated_goals(&marks->goals, &maze->grid);
        maze->goals = marks->goals;
        marks->goals = (CellList){0};
    }
    explain_missing_ends(marks, file);
    return true;
}
