/* The one check of a maze that was read without fault: does it look like what the person meant? Nothing here
 * changes the maze. Each doubt names the flag that settles it, and is silent once that flag is given: --lines
 * for what is a row, --wall for what is a wall, --start and --goal for what is a mark. */
#include "base/array.h"
#include "formats/maze/reader.h"
#include "maze/shortest.h"

enum { MANY_GOALS = 12, LETTERS_OF_PROSE = 3, MOST_EDGE_GAPS = 4, FEWEST_TELLING_WALLS = 4 };

static void doubt(const Reader *reader, const char *format, ...) PRINTF_LIKE(2, 3);

static void doubt(const Reader *reader, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    const Message words = message_of_list(format, arguments);
    va_end(arguments);
    Message *warning = &reader->file->warning;
    *warning = warning->text[0] == '\0' ? message_of("%.200s: %s", reader->text.name, words.text)
                                        : message_of("%s. Also, %s", warning->text, words.text);
}

static int32_t count_spare_letters(const Reader *reader)
{
    const SymbolSet spare = legend_symbols(reader, MEANS_SPARE);
    int32_t count = 0;
    for (int32_t symbol = 0; symbol < SYMBOL_BLOCK; symbol++) {
        count += spare.has[symbol] && symbol_is_letter((uint8_t)symbol);
    }
    return count;
}

static void check_choices(const Reader *reader)
{
    const Choices *seen = &reader->seen;
    const int32_t first = reader->file->first_line;
    const int32_t last = reader->file->last_line;
    if (seen->dropped_row > 0) {
        doubt(reader,
              "line %d is left out as a title, but looks like a row; give --lines %d-%d for a row, or "
              "--lines %d-%d for a title",
              seen->dropped_row, seen->dropped_row, last, first, last);
    }
    if (seen->indent_restored) {
        doubt(reader,
              "line %d seems to have lost its indent, and is read in line with the rest; --lines %d-%d "
              "confirms that",
              first, first, last);
    } else if (seen->lost_indent > 0 && reader->blank_is_square) {
        doubt(reader,
              "line %d may have lost its indent of %d; put that back, or give --lines %d-%d to read it as it "
              "stands",
              first, seen->lost_indent, first, last);
    }
    if (seen->indent_is_floor) {
        doubt(reader,
              "the spaces that begin every row are read as floor; remove them if they are an indent, or "
              "confirm with --lines %d-%d",
              first - reader->margins.above, last + reader->margins.below);
    }
    if (seen->blank_lines_dropped) {
        doubt(reader, "blank lines between the rows are left out; remove them, or give --lines %d-%d if %s",
              first, last, reader->blank_is_square ? "they are rows of floor" : "it is all one maze");
    }
    if (seen->spacing_is_unclear &&
        (reader->separation == SQUARES_SPACED || legend_count(reader, MEANS_WALL) >= FEWEST_TELLING_WALLS)) {
        doubt(reader,
              "spaces may be floor, or only set squares apart; give --lines %d-%d if each is a square, or "
              "else draw the floor with '.'",
              first, last);
    }
    if (reader->separation == SQUARES_JOINED && reader->counts[' '] > 0 && reader->counts['0'] > 0 &&
        !reader->walls.has['0'] && !reader->walls.has[' '] && reader->file->family == FAMILY_MATRIX) {
        doubt(reader,
              "each digit and each space is read as a square, though they look like longer numbers; --lines "
              "%d-%d confirms that",
              first, last);
    }
}

/* `line` is the first or the last. */
static void doubt_outer_line(const Reader *reader, const TextLine *line, const char *why)
{
    const TextLine *top = reader->text.lines;
    const TextLine *bottom = &top[reader->text.count - 1];
    doubt(reader, "line %d %s; give --lines %d-%d to leave it out, or --lines %d-%d if it is a row",
          line->number, why, top[line == top].number, bottom[line == top ? 0 : -1].number, top->number,
          bottom->number);
}

/* A rule or a caption that passed for a row does not line up with the border beside it. */
static void check_outline(const Reader *reader, const TextLine *top, const TextLine *bottom)
{
    const bool differ =
        top->length != bottom->length && top->length + top->trimmed != bottom->length + bottom->trimmed;
    const bool top_juts = top[1].length == bottom->length && line_is_border(reader, &top[1]);
    const bool bottom_juts = bottom[-1].length == top->length && line_is_border(reader, &bottom[-1]);
    if (differ && (top_juts || bottom_juts)) {
        doubt_outer_line(reader, top_juts ? top : bottom, "does not line up with the border beside it");
        return;
    }
    const bool is_framed = line_is_border(reader, top) && line_is_border(reader, bottom);
    const bool has_prose = count_spare_letters(reader) >= LETTERS_OF_PROSE;
    for (const TextLine *line = top; line <= bottom; line++) {
        const bool juts = is_framed && top->length == bottom->length && line->length > top->length;
        if (juts || (has_prose && line_has_word(reader, line))) {
            doubt(reader, "line %d %s, yet is read as a row; --lines %d-%d confirms that%s", line->number,
                  juts ? "runs past the border" : "holds words", top->number, bottom->number,
                  body_advise_lines(reader).text);
            return;
        }
    }
}

/* An unbroken rule above squares that are set apart makes every space between them pass for floor. */
static void check_rule(const Reader *reader, const TextLine *top, const TextLine *bottom)
{
    bool is_spaced = reader->separation == SQUARES_JOINED && !line_holds(top, ' ') &&
                     top[1].length > 2 * FEWEST_TELLING_WALLS - 2;
    for (const TextLine *line = top + 1; line <= bottom; line++) {
        for (int32_t column = 1; is_spaced && column < line->length; column++) {
            is_spaced = line->symbols[column - 1] == ' ' || line->symbols[column] == ' ';
        }
    }
    if (is_spaced) {
        doubt_outer_line(reader, top, "turns the spaces between the squares below it into floor");
    }
}

/* Two mazes meet at a blank line between two borders, or at any in line art, whose rooms it would leave with
 * no outer wall. They meet at two borders in a row too, where no repeated marks would show it. */
static void check_second_maze(const Reader *reader, const TextLine *top, const TextLine *bottom)
{
    const bool may_touch = reader->has_squares && reader->start_count == 0 && line_is_border(reader, top) &&
                           line_is_border(reader, bottom);
    for (const TextLine *line = top + 1; line < bottom; line++) {
        const bool parts =
            line->length == 0 &&
            (!reader->has_squares || (line_is_border(reader, line - 1) && line_is_border(reader, line + 1)));
        const bool touches = may_touch && line - top >= 2 && bottom - line > 2 &&
                             line->length > 2 * FEWEST_TELLING_WALLS && line_is_border(reader, line) &&
                             line_is_border(reader, line + 1) && !line_is_border(reader, line - 1) &&
                             !line_is_border(reader, line + 2);
        if (parts || touches) {
            doubt(reader,
                  "a second maze seems to begin on line %d; give --lines %d-%d for the first, or --lines "
                  "%d-%d if it is all one",
                  line[1].number, top->number, line[parts ? -1 : 0].number, top->number, bottom->number);
            return;
        }
    }
}

/* What is left of a file's shape when nothing more particular has been doubted. A border should close, and a
 * maze whose floor is blank has no edge to be seen without one. */
static void check_shape(const Reader *reader, const TextLine *top, const TextLine *bottom)
{
    const Grid *grid = &reader->file->maze.grid;
    const bool draws_floor = reader->counts['.'] + reader->counts['-'] + reader->counts['0'] > 0;
    const bool lacks_floor = memchr(grid->tiles, TILE_FLOOR, (size_t)grid_area(grid)) == NULL;
    const bool hides_columns = reader->separation == SQUARES_SPACED && !draws_floor && !reader->has_border;
    const bool top_is_longer = line_is_border(reader, bottom) && top->length > bottom->length + 1;
    const bool top_is_shorter = top->length + top->trimmed < bottom->length;
    if (line_is_border(reader, top) && (top_is_longer || top_is_shorter)) {
        doubt_outer_line(reader, top, "is not as long as the last row");
    } else if (lacks_floor || hides_columns) {
        doubt(reader,
              "blank squares at the edge may have been left out; for floor put '.', or confirm with --lines "
              "%d-%d",
              top->number, bottom->number);
    }
}

/* Whether the edge is drawn in something that was taken for a mark or for a second kind of floor. */
static bool check_frame(const Reader *reader)
{
    const char *floor = USUAL_FLOORS;
    while (*floor != '\0' && reader->counts[(uint8_t)*floor] <= reader->on_edge[(uint8_t)*floor]) {
        floor++;
    }
    const SymbolSet walls = legend_symbols(reader, MEANS_WALL);
    SymbolSet frame = walls;
    int32_t length = 0;
    for (int32_t symbol = '!'; symbol < SYMBOL_COUNT; symbol++) {
        const bool is_known = reader->said.walls != NULL && reader->meanings[symbol] == MEANS_FLOOR;
        if (!walls.has[symbol] && !is_known && symbol != *floor && reader->on_edge[symbol] > 0 &&
            reader->counts[symbol] > 1) {
            frame.has[symbol] = true;
            length += reader->on_edge[symbol];
        }
    }
    const bool is_settled = reader->said.walls != NULL && reader->said.first_line > 0;
    if (*floor == '\0' || is_settled || length * 3 < reader->edge_length * 2) {
        return false;
    }
    doubt(reader,
          "the border is not read as wall; if it is one, give --wall %s, or else name the walls and give "
          "--lines %d-%d",
          text_quote_set(&reader->text, &frame).text, reader->file->first_line, reader->file->last_line);
    return true;
}

/* Whether a way leads from start to goal over tiles of that kind alone. */
static bool leads_over(const Maze *maze, Tile tile, bool *leads)
{
    Maze trial = *maze;
    if (!grid_copy(&trial.grid, &maze->grid)) {
        return false;
    }
    for (int32_t i = 0; i < grid_area(&trial.grid); i++) {
        trial.grid.tiles[i] = trial.grid.tiles[i] == tile ? TILE_FLOOR : TILE_WALL;
    }
    for (int32_t i = -1; i < maze->goals.count; i++) {
        grid_set(&trial.grid, i < 0 ? maze->start : maze->goals.cells[i], TILE_FLOOR);
    }
    CellList path = {0};
    const bool searched = shortest_solution(&path, &trial);
    *leads = path.count > 0;
    cell_list_free(&path);
    grid_free(&trial.grid);
    return searched;
}

/* Many write 1 for floor. That shows in a border of zeroes, or in a way that only the ones offer. */
static bool check_ones(const Reader *reader)
{
    const Maze *maze = &reader->file->maze;
    const int32_t inside = (maze->grid.rows - 2) * (maze->grid.columns - 2);
    const bool is_ringed =
        reader->edge_length - reader->on_edge['0'] <= min_int(MOST_EDGE_GAPS, reader->edge_length / 8) &&
        reader->counts['1'] >= max_int(FEWEST_TELLING_WALLS, inside * 2 / 5);
    bool by_zeroes = true;
    bool by_ones = true;
    if (cell_exists(maze->start) && maze->goals.count > 0 &&
        !(leads_over(maze, TILE_WALL, &by_ones) && (!by_ones || leads_over(maze, TILE_FLOOR, &by_zeroes)))) {
        return FAIL_NO_MEMORY(reader->failure);
    }
    if (is_ringed || (by_ones && !by_zeroes)) {
        doubt(reader, "1 is read as wall, but %s; give --wall '0' if 1 is floor, or --wall '1'",
              is_ringed ? "the border is of zeroes" : "only the ones lead to the goal");
    }
    return true;
}

static void check_marks(const Reader *reader)
{
    const MazeText *text = &reader->text;
    const Maze *maze = &reader->file->maze;
    const bool knows_start = reader->start != 0 || reader->said.start_is_placed;
    const bool knows_goal = reader->goal != 0 || reader->said.goal_is_placed;
    const Message goal = text_quote(text, reader->goal_mark);
    const Message ends = legend_advise_ends(reader);
    const bool is_food = reader->goal_mark == '.' && reader->counts['%'] > 0;
    const int32_t floors =
        reader->counts[' '] + reader->counts['.'] + reader->counts['-'] + reader->counts['0'];
    if (!knows_goal && !is_food &&
        (maze->goals.count >= MANY_GOALS || (!maze->in_rooms && maze->goals.count > 2 && floors == 0))) {
        doubt(reader,
              "all %d of %s are read as goals; --goal %s confirms that, or name the true ends with %s",
              maze->goals.count, goal.text, goal.text,
              ends.text[0] != '\0' ? ends.text : "--goal CHAR or --to R,C");
        return;
    }
    /* Several spare letters are words or kinds of ground. Missing ends have a message of their own. */
    if ((knows_start && knows_goal) || count_spare_letters(reader) >= LETTERS_OF_PROSE ||
        !cell_exists(maze->start) || maze->goals.count == 0) {
        return;
    }
    const SymbolSet spare = legend_symbols(reader, MEANS_SPARE);
    for (int32_t i = 0; i < SYMBOL_COUNT; i++) {
        const uint8_t symbol = (uint8_t)i;
        if (spare.has[i] && reader->counts[i] == 1 &&
            (reader->seen.gaps_are_ends || symbol_is_letter(symbol) || symbol_is_digit(symbol))) {
            const Message as_read = reader->seen.gaps_are_ends
                                        ? message_of("--from R,C and --to R,C")
                                        : message_of("--start %s --goal %s",
                                                     text_quote(text, reader->start_mark).text, goal.text);
            doubt(reader, "%s is read as floor; if it is, give %s, and if it marks an end, %s",
                  text_quote(text, symbol).text, as_read.text, ends.text);
            return;
        }
    }
}

bool doubts_check(const Reader *reader, const char *own_doubt)
{
    const MazeFile *file = reader->file;

    if (own_doubt[0] != '\0') {
        doubt(reader, "%s", own_doubt);
    }
    if (reader->said.first_line == 0 && file->family != FAMILY_LIST) {
        const TextLine *top = reader->text.lines;
        const TextLine *bottom = &top[reader->text.count - 1];
        check_choices(reader);
        if (reader->has_squares && reader->text.count > 2) {
            check_outline(reader, top, bottom);
            check_rule(reader, top, bottom);
        }
        check_second_maze(reader, top, bottom);
        if (reader->has_squares && file->warning.text[0] == '\0') {
            check_shape(reader, top, bottom);
        }
    }
    if (!reader->has_squares || !check_frame(reader)) {
        check_marks(reader);
    }
    return reader->said.walls != NULL || reader->has_border || reader->counts['0'] == 0 ||
           reader->counts['1'] == 0 || check_ones(reader);
}
