/* The part of the check that asks whether each symbol was taken for what it was meant to be. */
#include "maze/bfs.h"
#include "toolkit/read/reader.h"

enum { MANY_GOALS = 12, FEW_GOALS = 3, MOST_GAPS = 4, FEWEST_ONES = 4 };

static void offer_walls(const MazeReader *reader, const char *condition, SymbolSet walls, uint8_t one_more)
{
    walls.has[one_more] = true;
    doubts_offer(reader, condition, (MazeReading){.walls = text_spell(&reader->text, &walls).text});
}

/* An end whose symbol is 0 stays as it is. */
static void offer_marks(const MazeReader *reader, const char *condition, uint8_t start, uint8_t goal)
{
    const Message marks[] = {text_spell_one(&reader->text, start), text_spell_one(&reader->text, goal)};
    doubts_offer(
        reader, condition,
        (MazeReading){.start = start != 0 ? marks[0].text : NULL, .goal = goal != 0 ? marks[1].text : NULL});
}

/* Proposes lone symbols for the ends that are still open, and tells whether it could. */
static bool offer_ends(const MazeReader *reader, const Symbols *lone)
{
    const bool needs_start = !reader->knows_start && reader->start_mark == 0;
    const bool needs_goal = !reader->knows_goal && reader->goal_mark == 0;
    const uint8_t second = lone->kinds == 2 ? lone->last : 0;
    if (lone->kinds != lone->squares || lone->kinds > needs_start + needs_goal) {
        return false;
    }
    if (needs_start) {
        offer_marks(reader, label_of("%s is the start", text_quote(&reader->text, lone->first).text).text,
                    lone->first, second);
    }
    if (needs_goal) {
        offer_marks(reader, label_of("%s is the goal", text_quote(&reader->text, lone->first).text).text,
                    second, lone->first);
    }
    return true;
}

/* Walls are proposed only where that leaves no other symbol open: beside a |, dashes may be walls too. */
void doubts_check_unknown(const MazeReader *reader)
{
    const MazeText *text = &reader->text;
    const Symbols unknown = legend_find(reader, ANY(MEANS_NOTHING), HOWEVER_OFTEN);
    if (unknown.kinds == 0) {
        return;
    }
    const Symbols walls = legend_find(reader, ANY(MEANS_WALL), HOWEVER_OFTEN);
    const Symbols floors = legend_find(reader, ANY(MEANS_FLOOR), HOWEVER_OFTEN);
    const bool is_simple =
        unknown.kinds == 1 && floors.kinds <= 1 && legend_find(reader, MARKS, REPEATED).kinds == 0;
    Symbols open = legend_find(reader, ~0, REPEATED);
    for (int32_t symbol = 0; symbol < SYMBOL_COUNT; symbol++) {
        open.set.has[symbol] |= unknown.set.has[symbol] || walls.set.has[symbol] || floors.set.has[symbol];
    }
    const TextLine *line = text->top;
    while (line < text->bottom && line_count(line, unknown.last) == 0) {
        line++;
    }
    if (text->characters[unknown.last] == UTF8_INVALID) {
        DOUBT(reader, DOUBT_FAULT, line->number, "a character cannot be read; save the file as UTF-8");
        return;
    }
    const Message among = message_of(", among the symbols %s", text_quote_set(text, &open.set).text);
    if (!DOUBT(reader, DOUBT_WALLS, line->number, "%s%s could be wall or floor%s",
               unknown.kinds > 1 ? "each of " : "", text_quote_set(text, &unknown.set).text,
               is_simple ? "" : among.text)) {
        return;
    }
    reader->file->doubt.symbols = text_spell(text, is_simple ? &unknown.set : &open.set);
    const bool may_be_ends = offer_ends(reader, &unknown);
    if (is_simple && !may_be_ends) {
        offer_walls(reader, "it is wall", walls.set, unknown.first);
    }
    if ((is_simple || may_be_ends) && walls.kinds > 0) {
        offer_walls(reader, unknown.kinds > 1 ? "both are floor" : "it is floor", walls.set, 0);
    }
    const bool is_alone = line_count(line, unknown.last) == reader->counts[unknown.last];
    if (reader->list.open == NULL && ((line == text->top && is_alone) || line_has_word(line))) {
        doubts_offer_lines(reader, "the line is no row",
                           line == text->top ? line->number + 1 : text->top->number,
                           line == text->top ? text->bottom->number : line->number - 1);
    }
}

/* Whether the edge is drawn in something that was taken for a mark or for a second kind of floor. */
static void check_frame(const MazeReader *reader)
{
    const char *floor = USUAL_FLOORS;
    while (*floor != '\0' && reader->counts[(uint8_t)*floor] <= reader->on_edge[(uint8_t)*floor]) {
        floor++;
    }
    const Symbols walls = legend_find(reader, ANY(MEANS_WALL), HOWEVER_OFTEN);
    for (uint8_t symbol = UINT8_MAX; *floor != '\0' && symbol > ' '; symbol--) {
        if (symbol != (uint8_t)*floor && !walls.set.has[symbol] && !reader->named.has[symbol] &&
            reader->counts[symbol] > 1 && reader->on_edge[symbol] * 3 >= reader->edge_length * 2 &&
            DOUBT(reader, DOUBT_WALLS, 0, "has a border of %s, which could be wall",
                  text_quote(&reader->text, symbol).text)) {
            reader->file->doubt.symbols = text_spell_one(&reader->text, symbol);
            offer_walls(reader, "it is wall", walls.set, symbol);
            offer_walls(reader, "it is not", walls.set, walls.kinds > 0 ? 0 : '#');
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
                           legend_closes_border(reader, &(SymbolSet){.has['0'] = true});
    if ((is_ringed || (leads_over(maze, TILE_WALL) && !leads_over(maze, TILE_FLOOR))) &&
        DOUBT(reader, DOUBT_WALLS, 0, "could have 1 or 0 as its wall, since %s",
              is_ringed ? "the border is of zeroes" : "only the ones lead to the goal")) {
        reader->file->doubt.symbols = message_of("01");
        doubts_offer(reader, "1 is floor", (MazeReading){.walls = "0"});
        doubts_offer(reader, "1 is wall", (MazeReading){.walls = "1"});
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
        !(has_floor && goals_are_one_block(maze)) &&
        DOUBT(reader, DOUBT_MARKS, 0, "has %d of %s, which could be goals or mere ground", maze->goals.count,
              text_quote(&reader->text, reader->goal_mark).text)) {
        reader->file->doubt.symbols = text_spell_one(&reader->text, reader->goal_mark);
        offer_marks(reader, "all are goals", 0, reader->goal_mark);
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
    Symbols lone = legend_find(reader, ANY(MEANS_SPARE), LONE);
    bool may_be_end = reader->seen.goal_has_rival;
    for (int32_t symbol = 0; symbol < SYMBOL_COUNT; symbol++) {
        may_be_end |=
            lone.set.has[symbol] &&
            (reader->seen.gaps_are_ends || symbol_is_letter((uint8_t)symbol) || symbol_is_in(symbol, DIGITS));
    }
    lone.set.has[reader->goal_mark] |= reader->seen.goal_has_rival;
    if (may_be_end && !is_pair && !(reader->knows_start && reader->knows_goal) &&
        (cell_exists(maze->start) || reader->knows_start) && (maze->goals.count > 0 || reader->knows_goal) &&
        DOUBT(reader, DOUBT_MARKS, 0, "has %s, which could be floor or mark an end",
              text_quote_set(&reader->text, &lone.set).text)) {
        reader->file->doubt.symbols = text_spell(&reader->text, &lone.set);
        if (reader->seen.gaps_are_ends) {
            offer_ends(reader, &lone);
        } else {
            offer_marks(reader, reader->seen.goal_has_rival ? "it is the goal" : "it is floor",
                        reader->start_mark, reader->goal_mark);
        }
    }
}

void doubts_check_legend(const MazeReader *reader)
{
    if (reader->said.walls == NULL && reader->edge_length > 0) {
        check_frame(reader);
    }
    if (reader->file->ones_are_walls && !reader->is_closed) {
        check_ones(reader);
    }
    check_goals(reader);
    check_strays(reader);
    if (reader->seen.gaps_are_ends && reader->seen.names_ends &&
        !(reader->knows_start && reader->knows_goal)) {
        DOUBT(reader, DOUBT_PLACES, 0,
              "could have its ends at the gaps in its border, or at the positions beside the list");
    }
    if (reader->seen.xy_differs && !reader->seen.xy_fails) {
        DOUBT(reader, DOUBT_PLACES, 0, "names ends that could be [row, column] or [x, y]");
    }
}
