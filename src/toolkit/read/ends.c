/* Where a maze starts and ends: at its marks. With no marks, two gaps in its border are start and goal; with
 * only a start, one gap is the goal. */
#include "toolkit/read/reader.h"

typedef struct {
    Cell first[2];
    int32_t count;
} Gaps;

bool ends_add_mark(MazeReader *reader, uint8_t symbol, Cell square)
{
    Maze *maze = &reader->file->maze;
    if (reader->meanings[symbol] == MEANS_START) {
        reader->start_count += !cell_equal(maze->start, square);
        reader->start_mark = symbol;
        maze->start = square;
        return true;
    }
    reader->goals_differ |= reader->goal_mark != 0 && symbol_upper(reader->goal_mark) != symbol_upper(symbol);
    reader->goal_mark = symbol;
    return cell_list_push(&maze->goals, square) || FAIL_NO_MEMORY(reader->text.failure);
}

/* The start's own gap does not count. In line art a gap stands for the room behind it, and is walled up. */
static Gaps find_gaps(Maze *maze)
{
    Grid *grid = &maze->grid;
    Gaps gaps = {0};
    for (Cell cell = {0, 0}; cell.row < grid->rows; cell.row++) {
        const int32_t step = cell.row == 0 || cell.row == grid->rows - 1 ? 1 : max_int(1, grid->columns - 1);
        for (cell.column = 0; cell.column < grid->columns; cell.column += step) {
            Cell gap = grid_is_floor(grid, cell) ? cell : maze->start;
            if (maze->in_rooms && grid_is_floor(grid, cell)) {
                grid_set(grid, cell, TILE_WALL);
                gap = (Cell){clamp_int(cell.row, 1, grid->rows - 2),
                             clamp_int(cell.column, 1, grid->columns - 2)};
            }
            if (!cell_equal(gap, maze->start)) {
                gaps.first[min_int(gaps.count++, 1)] = gap;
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

static Message explain_missing_ends(const MazeReader *reader)
{
    const Maze *maze = &reader->file->maze;
    const char *start = reader->start_count > 1 ? "several starts" : "no start";
    const char *goal = reader->goals_differ ? "goals in different letters" : "no goal";
    const Message flags = reader->goals_differ      ? message_of("the goal's letter, as in --goal %s",
                                                                 text_quote(&reader->text, reader->goal_mark).text)
                          : reader->start_count > 1 ? body_advise_lines(reader)
                                                    : legend_advise_ends(reader);
    const char *comma = flags.text[0] == '\0' || flags.text[0] == ';' ? "" : ", or ";
    if (cell_exists(maze->start)) {
        return maze->goals.count > 0
                   ? (Message){""}
                   : message_of("the maze marks %s; give --to R,C%s%s", goal, comma, flags.text);
    }
    return maze->goals.count > 0
               ? message_of("the maze marks %s; give --from R,C%s%s", start, comma, flags.text)
               : message_of("the maze marks %s and %s; give --from R,C and --to R,C%s%s", start, goal, comma,
                            flags.text);
}

bool ends_settle(MazeReader *reader)
{
    Maze *maze = &reader->file->maze;
    const bool lacks_start = reader->start != 0 && reader->start_count == 0;
    if (lacks_start || (reader->goal != 0 && reader->goal_mark == 0)) {
        return REFUSE(&reader->text, 0, "holds no %s, which %s names",
                      text_quote(&reader->text, lacks_start ? reader->start : reader->goal).text,
                      lacks_start ? "--start" : "--goal");
    }
    const Gaps gaps = find_gaps(maze);
    const bool is_one_wide_gap =
        !maze->in_rooms && gaps.count == 2 && cell_distance(gaps.first[0], gaps.first[1]) == 1;
    if (maze->goals.count == 0 && gaps.count > 0 && gaps.count == (cell_exists(maze->start) ? 1 : 2) &&
        !is_one_wide_gap) {
        reader->seen.gaps_are_ends = true;
        maze->start = gaps.count == 2 ? gaps.first[0] : maze->start;
        if (!cell_list_push(&maze->goals, gaps.first[gaps.count - 1])) {
            return FAIL_NO_MEMORY(reader->text.failure);
        }
    }
    maze->start = reader->start_count > 1 ? NO_CELL : maze->start;
    maze->goals.count = reader->goals_differ ? 0 : maze->goals.count;
    drop_repeated_goals(&maze->goals, &maze->grid);
    reader->file->missing_ends = explain_missing_ends(reader);
    return true;
}
