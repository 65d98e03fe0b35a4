/* The one check of a maze that was read without fault: is another reading really likely? Nothing here changes
 * the maze. Only a doubt's own choice silences it, so that advice about one doubt cannot hide another. */
#include "maze/bfs.h"
#include "toolkit/read/reader.h"

enum { SHORT_ROW = 6, TELLING_MEETINGS = 6, PROSE_LETTERS = 3, LONGEST_PREFIX = 5 };
enum { MANY_GOALS = 12, FEW_GOALS = 3, MOST_GAPS = 4, FEWEST_ONES = 4 };

/* It never asks for what is given already. */
static Message usual_advice(const MazeReader *reader, DoubtKind kind, int32_t line_number)
{
    const MazeReading *said = &reader->said;
    const char *lines =
        said->first_line == 0 ? "; to say which lines are the maze, give --lines FIRST-LAST" : "";
    switch (kind) {
    case DOUBT_LINES:
        return message_of("%s", lines);
    case DOUBT_INDENT:
        return message_of(
            "; if N characters stand before the maze on each line, give --indent N, which may be 0");
    case DOUBT_PITCH:
        return message_of(
            "; if each character is a square, give --pitch 1; if every second is, --pitch 2, and so on");
    case DOUBT_WALLS:
        return message_of("; give --wall CHARS with every symbol that is wall%s",
                          line_number > 0 ? lines : "");
    case DOUBT_MARKS:
        return message_of(
            "; give %s, or %s",
            ends_join(!reader->knows_start, "--start CHAR", !reader->knows_goal, "--goal CHAR").text,
            ends_join(!reader->knows_start, "--from R,C", !reader->knows_goal, "--to R,C").text);
    case DOUBT_PLACES:
        return message_of(
            "; give %s",
            ends_join(!said->start_is_placed, "--from R,C", !said->goal_is_placed, "--to R,C").text);
    default:
        return (Message){""};
    }
}

bool doubts_raise(const MazeReader *reader, DoubtKind kind, int32_t line_number, Message words,
                  const char *advice)
{
    Failure *failure = reader->text.failure;
    if (reader->file->doubt.kind == DOUBT_NONE) {
        text_blame(&reader->text, line_number, words);
        failure_set(failure, "%s%s", failure->message,
                    advice != NULL ? advice : usual_advice(reader, kind, line_number).text);
        reader->file->doubt.kind = kind;
    }
    return false;
}

void doubts_raise_symbols(const MazeReader *reader, DoubtKind kind, const char *symbols, const char *words)
{
    MazeDoubt *doubt = &reader->file->doubt;
    if (doubt->kind == DOUBT_NONE) {
        doubt->symbols = text_spell(&reader->text, symbols);
        DOUBT(reader, kind, 0, "has '%s'%s", doubt->symbols.text, words);
    }
}

/* A size may be stated in either order, in squares or in rooms. Any other means a damaged file. */
static void check_size(const MazeReader *reader)
{
    const Maze *maze = &reader->file->maze;
    const Grid *grid = &maze->grid;
    const StatedSize *size = &reader->size;
    const bool has_rooms = grid->rows % 2 == 1 && grid->columns % 2 == 1;
    const bool has_digits =
        reader->has_costs || (reader->counts['0'] == 0 && line_is_run_of(reader->text.top, COSTS));
    if (size->count > 0 && !body_size_fits(reader, grid->rows, grid->columns) &&
        !(has_rooms && body_size_fits(reader, grid->rows / 2, grid->columns / 2))) {
        DOUBT(reader, DOUBT_LINES, size->line,
              "the size line says %d by %d, but the maze has %d rows and %d columns", size->sides[0],
              size->sides[size->count - 1], maze_place_rows(maze), maze_place_columns(maze));
    } else if (size->count == 2 && has_digits && reader->separator != '\0' && grid->columns == 2) {
        DOUBT(reader, DOUBT_LINES, size->line, "this could be a size, or a row of costs");
    }
}

/* Under a title, a row of one symbol may be its rule, unless the maze needs it to be closed. Above squares
 * that are set apart, a rule makes every space between them pass for floor. */
static bool may_be_rule(const MazeReader *reader, const TextLine *top)
{
    const uint8_t stroke = line_at(top, line_indent(top));
    MazeText rest = reader->text;
    rest.top++;
    const bool is_spare = top[1].length - line_count(top + 1, stroke) <= (top->length > SHORT_ROW);
    const bool is_underline =
        reader->seen.has_title && reader->separator == '\0' && (!reader->is_closed || is_spare);
    return line_is_run_of(top, ONLY(stroke)) && !symbol_is_in(stroke, ".0") &&
           !legend_is_mark(reader, stroke) &&
           (is_underline || (text_rows(&rest) > 1 && top[1].length > SHORT_ROW && reader->separator == '\0' &&
                             squares_stand_apart(&rest)));
}

/* A title such as "A - B" passes for a row, but with a kind of floor that no other row has. */
static bool has_own_floor(const MazeReader *reader, const TextLine *line)
{
    int32_t own = 0;
    int32_t shared = 0;
    for (uint8_t symbol = UINT8_MAX; symbol > ' '; symbol--) {
        const bool is_floor =
            reader->meanings[symbol] == MEANS_FLOOR || reader->meanings[symbol] == MEANS_SPARE;
        const int32_t count = is_floor && reader->counts[symbol] > 0 ? line_count(line, symbol) : 0;
        const bool is_expected = legend_is_cost(reader, symbol) || (reader->has_costs && symbol == '.');
        *(count == reader->counts[symbol] && !is_expected ? &own : &shared) += count;
    }
    const bool has_other_floor =
        reader->blank_is_square || (shared == 0 && own < legend_count(reader, MEANS_FLOOR));
    return own > 0 && has_other_floor && !reader->is_closed;
}

/* True of a grid or a matrix. Brackets leave no doubt about what is a row. */
static bool has_lines_for_rows(const MazeReader *reader)
{
    return reader->edge_length > 0 && !reader->is_list;
}

/* Several spare letters are words, or kinds of ground. */
static bool holds_words(const MazeReader *reader, const TextLine *line)
{
    int32_t letters = 0;
    for (int32_t symbol = 0; symbol < SYMBOL_BLOCK; symbol++) {
        letters += reader->meanings[symbol] == MEANS_SPARE && reader->counts[symbol] > 0 &&
                   symbol_is_letter((uint8_t)symbol);
    }
    return letters >= PROSE_LETTERS && line_has_word(line);
}

/* Two mazes meet at two borders in a row. Where the ends are marked, their repeats show it instead. */
static bool begins_second_maze(const MazeReader *reader, const TextLine *line)
{
    return line - reader->text.top > 2 && reader->text.bottom - line >= 2 && line->length > SHORT_ROW + 2 &&
           line_is_border(reader, line - 1, false) && line_is_border(reader, line, false) &&
           !line_is_border(reader, line - 2, false) && !line_is_border(reader, line + 1, false);
}

/* Does nothing if the line's number is 0. */
static void doubt_row(const MazeReader *reader, int32_t line, const char *words)
{
    if (line > 0 && reader->said.first_line == 0) {
        DOUBT(reader, DOUBT_LINES, line, "%s the maze on lines %d-%d", words, reader->file->first_line,
              reader->file->last_line);
    }
}

void doubts_check_blank_line(const MazeReader *reader)
{
    if (!reader->seen.is_double_spaced && (reader->margins.width == 0 || !reader->blank_is_square)) {
        doubt_row(reader, reader->seen.blank_line, "a file holds one maze, but a blank line splits");
    }
}

static void check_rows(const MazeReader *reader)
{
    const Choices *seen = &reader->seen;
    const MazeText *text = &reader->text;
    doubt_row(reader, reader->is_closed && !seen->left_out_holds_row ? 0 : seen->left_out,
              "this looks like a row, but stands apart from");
    doubt_row(reader, seen->indent_restored ? text->top->number : 0,
              "this row seems to have lost the indent of");
    for (const TextLine *line = text->top; has_lines_for_rows(reader) && line <= text->bottom; line++) {
        const bool is_outer = line == text->top || line == text->bottom;
        if ((line == text->top && may_be_rule(reader, line)) || (is_outer && has_own_floor(reader, line)) ||
            holds_words(reader, line)) {
            doubt_row(reader, line->number, "this could be a title, a note or a rule, or a row of");
        } else if (reader->is_closed && reader->start_count == 0 && begins_second_maze(reader, line)) {
            doubt_row(reader, line->number, "this could begin a second maze, or be a row of");
        }
    }
}

/* Blank floor cannot be seen, so where no wall closes a maze, the spaces around it may be floor. */
static void check_margins(const MazeReader *reader)
{
    const Margins *margins = &reader->margins;
    const Choices *seen = &reader->seen;
    const bool is_ragged = seen->is_ragged && !symbol_is_in(reader->separator, ",;\t");
    if (has_lines_for_rows(reader) && reader->size.count < 2 &&
        (is_ragged || margins->above + margins->below > 0)) {
        doubt_row(reader, reader->file->first_line,
                  "blank floor makes edges that cannot be seen, as no wall closes");
    }
    if (seen->may_be_double && reader->said.pitch == 0) {
        doubts_raise(
            reader, DOUBT_LINES, 0,
            message_of("has every other line blank; remove them if they are only spacing"),
            "; if they are floor, give --lines FIRST-LAST and --pitch 1, or 2 if spaces part the squares");
    }
    if (margins->may_be_floor) {
        DOUBT(reader, DOUBT_INDENT, 0, "has blanks that begin every row, which may be floor or an indent");
    } else if (seen->has_lost_indent) {
        DOUBT(reader, DOUBT_INDENT, reader->text.top->number,
              "only this row has no indent; put that back if it was lost");
    } else if (reader->separator == '\0' && seen->drops_spaces) {
        DOUBT(reader, DOUBT_INDENT, 0, "has spaces that end every row; first remove any that are no floor");
    }
}

/* A comment's sign, a quotation's or a row's number is set off from joined squares by a column of spaces. */
static void check_prefix(const MazeReader *reader)
{
    const bool may_have = has_lines_for_rows(reader) && reader->said.first_column == 0 &&
                          reader->separator == '\0' && !reader->seen.pitch_is_unclear && !reader->is_closed &&
                          text_rows(&reader->text) > 2;
    for (int32_t column = 1; may_have && column <= LONGEST_PREFIX; column++) {
        bool is_gap = true;
        FOR_LINES (line, &reader->text) {
            is_gap &=
                line_at(line, column - 1) != ' ' && line_at(line, column) == ' ' && line->length > column;
        }
        if (is_gap) {
            DOUBT(reader, DOUBT_INDENT, 0, "has what may be a sign or a number before every row");
        }
    }
}

/* Programs draw each square twice to make it look square. Then wall and floor meet only at even columns. */
static bool is_drawn_twice(const MazeReader *reader)
{
    const Grid *grid = &reader->file->maze.grid;
    int32_t meetings[2] = {0, 0};
    for (int32_t i = 1; meetings[1] == 0 && i < grid_area(grid); i++) {
        const int32_t column = i % grid->columns;
        meetings[column % 2] += column > 0 && grid->tiles[i] != grid->tiles[i - 1];
    }
    return grid->columns > SHORT_ROW + 1 && meetings[1] == 0 &&
           meetings[0] >= (reader->is_closed ? 1 : TELLING_MEETINGS);
}

static void check_pitch(const MazeReader *reader)
{
    const bool is_joined = reader->edge_length > 0 && reader->separator == '\0' && reader->said.pitch == 0;
    if (is_joined && has_lines_for_rows(reader) && is_drawn_twice(reader)) {
        DOUBT(reader, DOUBT_PITCH, 0, "has its characters in pairs, as if squares were drawn twice");
    } else if (reader->seen.pitch_is_unclear && !reader->is_closed &&
               (reader->blank_is_square || is_joined)) {
        DOUBT(reader, DOUBT_PITCH, 0, "has spaces that may be floor, or only set squares apart");
    } else if (is_joined && reader->counts[' '] > 0 && !reader->named[' '] &&
               ((reader->counts['0'] > 0 && !reader->named['0']) ||
                (reader->has_costs && !reader->is_closed))) {
        DOUBT(reader, DOUBT_PITCH, 0, "has digits and spaces that look like longer numbers");
    }
}

/* All the symbols are named, since one that is unknown casts doubt on the rest: beside a |, dashes may be
 * walls too. */
static void check_unknown(const MazeReader *reader)
{
    const MazeText *text = &reader->text;
    MazeDoubt *doubt = &reader->file->doubt;
    const Symbols unknown = legend_find(reader, ANY(MEANS_NOTHING), HOWEVER_OFTEN);
    if (unknown.kinds == 0 || doubt->kind != DOUBT_NONE) {
        return;
    }
    const uint8_t last = (uint8_t)unknown.list[unknown.kinds - 1];
    const TextLine *line = text->top;
    while (line < text->bottom && line_count(line, last) == 0) {
        line++;
    }
    if (text->characters[last] == UTF8_INVALID) {
        DOUBT(reader, DOUBT_FAULT, line->number, "a character cannot be read; save the file as UTF-8");
        return;
    }
    doubt->symbols = text_spell(text, unknown.list);
    doubts_raise(
        reader, DOUBT_WALLS, line->number,
        message_of("%s'%s' could be wall or floor, among the symbols '%s'",
                   unknown.kinds > 1 ? "each of " : "", doubt->symbols.text,
                   text_spell(text, legend_find(reader, ~0, HOWEVER_OFTEN).list).text),
        message_of("%s%s", usual_advice(reader, DOUBT_WALLS, line->number).text,
                   strpbrk(unknown.list, COSTS) != NULL && reader->counts['0'] == 0 ? COSTS_ADVICE : "")
            .text);
}

/* Whether the edge is drawn in something that was taken for a mark or for a second kind of floor. */
static void check_frame(const MazeReader *reader)
{
    const char *floor = USUAL_FLOORS;
    while (*floor != '\0' && reader->counts[(uint8_t)*floor] <= reader->on_edge[(uint8_t)*floor]) {
        floor++;
    }
    for (uint8_t symbol = UINT8_MAX; *floor != '\0' && symbol > ' '; symbol--) {
        if (symbol != (uint8_t)*floor && reader->meanings[symbol] != MEANS_WALL && !reader->named[symbol] &&
            !reader->has_costs && reader->counts[symbol] > 1 &&
            reader->on_edge[symbol] * 3 >= reader->edge_length * 2) {
            doubts_raise_symbols(reader, DOUBT_WALLS, ONLY(symbol), " along its border, which could be wall");
        }
    }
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

/* Many write 1 for floor. That shows in a border of zeroes, or in a way that only the ones offer. An end that
 * is placed on a zero says that zeroes are floor; on a one, it is refused. */
static void check_ones(const MazeReader *reader)
{
    const Maze *maze = &reader->file->maze;
    if ((reader->knows_start && reader->start_mark == 0) || (reader->knows_goal && reader->goal_mark == 0)) {
        return;
    }
    const int32_t gaps = reader->edge_length - reader->on_edge['0'];
    const int32_t inside = (maze->grid.rows - 2) * (maze->grid.columns - 2);
    const bool is_dense = reader->counts['1'] >= max_int(FEWEST_ONES, inside * 2 / 5);
    const bool is_ringed = gaps <= min_int(MOST_GAPS, reader->edge_length / 8) && (is_dense || gaps == 0) &&
                           legend_closes_border(reader, "0");
    if (is_ringed || (leads_over(maze, TILE_WALL) && !leads_over(maze, TILE_FLOOR))) {
        doubts_raise(reader, DOUBT_WALLS, 0,
                     message_of("could have 1 or 0 as its wall, since %s",
                                is_ringed ? "the border is of zeroes" : "only the ones lead to the goal"),
                     "; give --wall 0 or --wall 1");
    }
}

/* Zero is no cost. And beside dots, S and E, ones alone are as likely walls as costs. */
static void check_digits(const MazeReader *reader)
{
    const int32_t *counts = reader->counts;
    if (reader->has_costs && counts['0'] > 0 && !reader->named['0'] &&
        (reader->said.walls == NULL || (reader->said.has_costs && !reader->named['1']))) {
        doubts_raise(reader, DOUBT_WALLS, 0, message_of("has '0', but costs run from 1 to 9"),
                     "; if 0 is wall, name it in --wall; if it is floor between walls of 1, give --wall 1");
    } else if (reader->meanings['1'] == MEANS_WALL && !reader->named['1'] && !reader->is_closed &&
               counts['0'] + counts[' '] == 0 && counts['.'] > 0 && counts['S'] > 0 && counts['E'] > 0) {
        doubts_raise(reader, DOUBT_WALLS, 0,
                     message_of("has '1', which could be wall, or floor that costs 1"),
                     "; give --wall 1 or --cheapest");
    }
}

/* Goals are listed in reading order, so a block's first and last are its corners. */
static bool goals_are_one_block(const Maze *maze)
{
    const CellList *goals = &maze->goals;
    const Cell first = goals->cells[0];
    const Cell last = goals->cells[goals->count - 1];
    const int32_t step = maze->in_rooms ? 2 : 1;
    bool are_inside = true;
    for (int32_t i = 0; i < goals->count; i++) {
        are_inside &= goals->cells[i].column >= first.column && goals->cells[i].column <= last.column;
    }
    return are_inside &&
           ((last.row - first.row) / step + 1) * ((last.column - first.column) / step + 1) == goals->count;
}

/* Many goals may be walls or floor, unless they are Pac-Man's food or the E that the Lab writes. */
static void check_goals(const MazeReader *reader)
{
    const Maze *maze = &reader->file->maze;
    const bool has_floor = maze->in_rooms || legend_count(reader, MEANS_FLOOR) > 0;
    const bool is_food = reader->goal_mark == '.' && reader->counts['%'] > 0;
    const bool is_own =
        reader->start_mark == 'S' && reader->goal_mark == 'E' && legend_count(reader, MEANS_SPARE) == 0;
    if (!reader->knows_goal && !is_food && !is_own &&
        maze->goals.count >= (has_floor ? MANY_GOALS : FEW_GOALS) &&
        !(has_floor && goals_are_one_block(maze))) {
        doubts_raise_symbols(reader, DOUBT_MARKS, ONLY(reader->goal_mark),
                             " so often that it could mark goals or be mere ground");
    }
}

/* A lone letter may be the true end, unless the marks are a well-known pair. Missing ends have a message of
 * their own. */
static void check_strays(const MazeReader *reader)
{
    const Maze *maze = &reader->file->maze;
    const char pair[] = {(char)symbol_upper(reader->start_mark), (char)symbol_upper(reader->goal_mark), ' ',
                         '\0'};
    const bool is_pair = strlen(pair) == 3 && strstr("SE SG AB @E ", pair) != NULL;
    const Symbols lone = legend_find(reader, ANY(MEANS_SPARE), LONE);
    bool may_be_end = false;
    for (const uint8_t *symbol = (const uint8_t *)lone.list; *symbol != 0; symbol++) {
        may_be_end |=
            reader->seen.gaps_are_ends || symbol_is_letter(*symbol) || symbol_is_in(*symbol, DIGITS);
    }
    if (may_be_end && !is_pair && !(reader->knows_start && reader->knows_goal) &&
        (cell_exists(maze->start) || reader->knows_start) && (maze->goals.count > 0 || reader->knows_goal)) {
        doubts_raise_symbols(reader, DOUBT_MARKS, lone.list, ", which could be floor or mark an end");
    }
}

/* While symbols are unknown, so is the border, on which most other doubts rest. */
void doubts_check(const MazeReader *reader)
{
    check_size(reader);
    check_prefix(reader);
    check_digits(reader);
    check_unknown(reader);
    check_rows(reader);
    /* In a wide maze, empty rows are too few gaps to open the border. */
    const bool has_empty_rows = reader->seen.is_double_spaced && reader->text.top[1].length == 0;
    if (reader->edge_length > 0 && reader->blank_is_square && (!reader->is_closed || has_empty_rows)) {
        check_margins(reader);
    }
    check_pitch(reader);
    if (reader->said.walls == NULL && reader->edge_length > 0) {
        check_frame(reader);
    }
    if (reader->file->ones_are_walls && !reader->is_closed) {
        check_ones(reader);
    }
    check_goals(reader);
    check_strays(reader);
}
