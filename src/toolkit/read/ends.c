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

Message ends_join(bool has_start, const char *start, bool has_goal, const char *goal)
{
    return message_of("%s%s%s", has_start ? start : "", has_start && has_goal ? " and " : "",
                      has_goal ? goal : "");
}

/* Never asks for an end that is placed. */
static Message explain_missing_ends(const MazeReader *reader)
{
    const Maze *maze = &reader->file->maze;
    const bool no_start = !cell_exists(maze->start) && !reader->said.start_is_placed;
    const bool no_goal = maze->goals.count == 0 && !reader->said.goal_is_placed;
    const char *start = reader->start_count > 1 ? "several starts" : "no start";
    const char *goal = reader->goals_differ ? "goals in different letters" : "no goal";
    Message words = message_of("the maze marks %s; give %s", ends_join(no_start, start, no_goal, goal).text,
                               ends_join(no_start, "--from R,C", no_goal, "--to R,C").text);
    const Symbols marks =
        legend_find(reader, STRAYS | (reader->start_count > 1 || reader->goals_differ ? MARKS : 0), LONE);
    if (marks.kinds > 0) {
        words = message_of("%s, or %s with one of '%s'", words.text,
                           ends_join(no_start, "--start", no_goal, "--goal").text,
                           text_spell(&reader->text, marks.list).text);
    }
    if (no_start && reader->start_count > 1 && reader->said.first_line == 0) {
        words = message_of("%s; if the file holds more than one maze, give --lines FIRST-LAST", words.text);
    }
    return no_start || no_goal ? words : (Message){""};
}

bool ends_settle(MazeReader *reader)
{
    Maze *maze = &reader->file->maze;
    const MazeReading *said = &reader->said;
    const bool lacks_start = said->start != NULL && reader->start_mark == 0;
    if (lacks_start || (said->goal != NULL && reader->goal_mark == 0)) {
        return DOUBT(reader, DOUBT_FAULT, 0, "holds no '%s' to mark the %s",
                     lacks_start ? said->start : said->goal, lacks_start ? "start" : "goal");
    }
    const Gaps gaps = find_gaps(maze);
    const bool is_one_wide_gap =
        !maze->in_rooms && gaps.count == 2 && cell_distance(gaps.first[0], gaps.first[1]) == 1;
    if (reader->seen.goal_is_by_place && !reader->knows_goal && gaps.count == 1 &&
        !maze_is_goal(maze, gaps.first[0])) {
        doubts_raise_symbols(reader, DOUBT_MARKS, ONLY(reader->goal_mark),
                             " and a gap, and either could be the goal");
    }
    if (maze->goals.count == 0 && gaps.count > 0 && gaps.count == (cell_exists(maze->start) ? 1 : 2) &&
        !is_one_wide_gap) {
        reader->seen.gaps_are_ends = true;
        maze->start = gaps.count == 2 ? gaps.first[0] : maze->start;
        if (!cell_list_push(&maze->goals, gaps.first[gaps.count - 1])) {
            return FAIL_NO_MEMORY(reader->text.failure);
        }
    }
    if (reader->seen.gaps_are_ends && reader->seen.names_ends &&
        !(reader->knows_start && reader->knows_goal)) {
        DOUBT(reader, DOUBT_PLACES, 0,
              "could have its ends at the gaps in its border, or at the positions beside the list");
    }
    maze->start = reader->start_count > 1 ? NO_CELL : maze->start;
    maze->goals.count = reader->goals_differ ? 0 : maze->goals.count;
    drop_repeated_goals(&maze->goals, &maze->grid);
    reader->file->missing_ends = explain_missing_ends(reader);
    return true;
}
