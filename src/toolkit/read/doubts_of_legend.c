/* The part of the check that asks whether each symbol was taken for what it was meant to be. */
#include "maze/bfs.h"
#include "toolkit/read/reader.h"

enum { MANY_GOALS = 12, FEW_GOALS = 3, PROSE_LETTERS = 3, MOST_GAPS = 4, FEWEST_ONES = 4 };

/* Several spare letters are words, or kinds of ground. */
bool legend_has_prose(const MazeReader *reader)
{
    int32_t count = 0;
    for (int32_t symbol = 0; symbol < SYMBOL_BLOCK; symbol++) {
        count += reader->meanings[symbol] == MEANS_SPARE && reader->counts[symbol] > 0 &&
                 symbol_is_letter((uint8_t)symbol);
    }
    return count >= PROSE_LETTERS;
}

/* Whether the edge is drawn in something that was taken for a mark or for a second kind of floor. */
static bool check_frame(const MazeReader *reader)
{
    const char *floor = USUAL_FLOORS;
    while (*floor != '\0' && reader->counts[(uint8_t)*floor] <= reader->on_edge[(uint8_t)*floor]) {
        floor++;
    }
    SymbolSet frame = legend_symbols(reader, MEANS_WALL);
    int32_t length = 0;
    for (int32_t symbol = '!'; symbol < SYMBOL_COUNT; symbol++) {
        const bool is_known =
            frame.has[symbol] || (reader->said.walls != NULL && reader->meanings[symbol] == MEANS_FLOOR);
        const bool is_frame =
            !is_known && symbol != *floor && reader->on_edge[symbol] > 0 && reader->counts[symbol] > 1;
        frame.has[symbol] |= is_frame;
        length += is_frame ? reader->on_edge[symbol] : 0;
    }
    const bool is_settled = reader->said.walls != NULL && reader->said.first_line > 0;
    return DOUBT_IF(
        reader, *floor != '\0' && !is_settled && length > 0 && length * 3 >= reader->edge_length * 2,
        "the border is not read as wall; if it is one, give --wall %s, or else name the walls and give "
        "--lines %d-%d",
        text_quote_set(&reader->text, &frame).text, reader->file->first_line, reader->file->last_line);
}

/* Whether a way leads from start to goal over tiles of that kind alone. False too if memory runs out. */
static bool leads_over(const Maze *maze, Tile tile)
{
    Maze trial = *maze;
    CellList path = {0};
    if (!cell_exists(maze->start) || maze->goals.count == 0 || !grid_copy(&trial.grid, &maze->grid)) {
        return false;
    }
    for (int32_t i = 0; i < grid_area(&trial.grid); i++) {
        trial.grid.tiles[i] = trial.grid.tiles[i] == tile ? TILE_FLOOR : TILE_WALL;
    }
    for (int32_t i = -1; i < maze->goals.count; i++) {
        grid_set(&trial.grid, i < 0 ? maze->start : maze->goals.cells[i], TILE_FLOOR);
    }
    const bool leads = shortest_solution(&path, &trial) && path.count > 0;
    cell_list_free(&path);
    grid_free(&trial.grid);
    return leads;
}

/* Many write 1 for floor. That shows in a border of zeroes, or in a way that only the ones offer. A start
 * that is placed on a zero says that zeroes are floor; on a one, it is refused. */
static void check_ones(const MazeReader *reader)
{
    const Maze *maze = &reader->file->maze;
    const int32_t gaps = reader->edge_length - reader->on_edge['0'];
    const int32_t inside = (maze->grid.rows - 2) * (maze->grid.columns - 2);
    const bool is_ringed = reader->counts['1'] >= max_int(FEWEST_ONES, inside * 2 / 5)
                               ? gaps <= min_int(MOST_GAPS, reader->edge_length / 8)
                               : gaps == 0 && (reader->start_count > 0 || !reader->said.start_is_placed);
    DOUBT_IF(reader, is_ringed || (leads_over(maze, TILE_WALL) && !leads_over(maze, TILE_FLOOR)),
             "1 is read as wall, but %s; give --wall '0' if 1 is floor, or --wall '1'",
             is_ringed ? "the border is of zeroes" : "only the ones lead to the goal");
}

/* Missing ends have a message of their own. */
static void check_marks(const MazeReader *reader)
{
    const MazeText *text = &reader->text;
    const Maze *maze = &reader->file->maze;
    const int32_t *counts = reader->counts;
    const bool are_gaps = reader->seen.gaps_are_ends;
    const bool knows_goal = reader->goal != 0 || reader->said.goal_is_placed;
    const bool knows_ends = knows_goal && (reader->start != 0 || reader->said.start_is_placed);
    const bool has_ends =
        (cell_exists(maze->start) || reader->said.start_is_placed) && (maze->goals.count > 0 || knows_goal);
    const bool is_food = reader->goal_mark == '.' && counts['%'] > 0;
    const bool has_floor = maze->in_rooms || counts[' '] + counts['.'] + counts['-'] + counts['0'] > 0;
    const Message goal = text_quote(text, reader->goal_mark);
    const Message ends = legend_advise_ends(reader);
    uint8_t lone = UINT8_MAX;
    while (lone > 0 && !(reader->meanings[lone] == MEANS_SPARE && counts[lone] == 1 &&
                         (are_gaps || symbol_is_letter(lone) || symbol_is_in(lone, DIGITS)))) {
        lone--;
    }
    const Message as_read =
        message_of("--start %s --goal %s", text_quote(text, reader->start_mark).text, goal.text);
    DOUBT_IF(reader, !knows_goal && !is_food && maze->goals.count >= (has_floor ? MANY_GOALS : FEW_GOALS),
             "all %d of %s are read as goals; --goal %s confirms that, or name the true ends with %s",
             maze->goals.count, goal.text, goal.text,
             ends.text[0] != '\0' ? ends.text : "--goal CHAR or --to R,C");
    DOUBT_IF(reader, lone > 0 && !knows_ends && !legend_has_prose(reader) && has_ends,
             "%s is read as floor; if it is, give %s, and if it marks an end, %s",
             text_quote(text, lone).text, are_gaps ? "--from R,C and --to R,C" : as_read.text, ends.text);
    DOUBT_IF(reader, are_gaps && reader->seen.names_ends && !knows_ends,
             "the gaps in the border are read as its ends, not the positions beside the list; give --from "
             "R,C and --to R,C");
}

void doubts_check_legend(const MazeReader *reader)
{
    if (!check_frame(reader)) {
        check_marks(reader);
    }
    if (reader->said.walls == NULL && !reader->has_border && reader->counts['0'] > 0 &&
        reader->counts['1'] > 0) {
        check_ones(reader);
    }
}
