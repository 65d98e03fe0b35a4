/* The one check of a maze that was read without fault: does it look like what the person meant? Nothing here
 * changes the maze. Each doubt names the flag that settles it, and no other flag silences it, so that advice
 * about one doubt cannot hide another: --lines for what is a row, --indent for where rows begin, --pitch for
 * what is a square, --wall for what is a wall, --start and --goal for what is a mark. */
#include "toolkit/read/reader.h"

enum { SHORT_ROW = 6, TELLING_MEETINGS = 6 };

bool doubts_add(const MazeReader *reader, Message words)
{
    Message *warning = &reader->file->doubt.sentence;
    *warning = warning->text[0] == '\0' ? message_of("%.200s: %s", reader->text.name, words.text)
                                        : message_of("%s. Also, %s", warning->text, words.text);
    return true;
}

/* Under a title, a row of one symbol may be its rule, unless the maze needs it to be closed. Above squares
 * that are set apart, a rule makes every space between them pass for floor. */
static bool may_be_rule(const MazeReader *reader, const TextLine *top)
{
    const char stroke[] = {(char)line_at(top, line_indent(top)), '\0'};
    MazeText rest = reader->text;
    rest.top++;
    const bool is_spare = top[1].length - line_count(top + 1, (uint8_t)*stroke) <= (top->length > SHORT_ROW);
    const bool is_underline = reader->seen.has_title && (!reader->is_closed || is_spare);
    return line_is_run_of(top, stroke) && !symbol_is_in(*stroke, ".0") &&
           !legend_is_mark(reader, (uint8_t)*stroke) &&
           (is_underline || (text_rows(&rest) > 1 && top[1].length > SHORT_ROW && reader->separator == '\0' &&
                             separators_are_everywhere(&rest)));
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
        *(count == reader->counts[symbol] ? &own : &shared) += count;
    }
    const bool has_other_floor =
        reader->blank_is_square || (shared == 0 && own < legend_count(reader, MEANS_FLOOR));
    return own > 0 && has_other_floor && !reader->is_closed;
}

/* Blank floor cannot be seen, so only a wall all round shows where such a maze ends. */
static bool is_open(const MazeReader *reader)
{
    return reader->blank_is_square && !reader->is_closed;
}

/* True of a grid or a matrix. Brackets leave no doubt about what is a row. */
static bool has_lines_for_rows(const MazeReader *reader)
{
    return reader->edge_length > 0 && reader->list.open == NULL;
}

static bool is_sheet(const MazeReader *reader)
{
    return symbol_is_in(reader->separator, ",;\t");
}

static bool holds_words(const MazeReader *reader, const TextLine *line)
{
    (void)reader;
    return line_has_word(line);
}

/* Two mazes meet at two borders in a row. Where the ends are marked, their repeats show it instead. */
static bool ends_first_maze(const MazeReader *reader, const TextLine *line)
{
    return line - reader->text.top >= 2 && reader->text.bottom - line > 2 && line->length > SHORT_ROW + 2 &&
           line_is_border(reader, line, false) && line_is_border(reader, line + 1, false) &&
           !line_is_border(reader, line - 1, false) && !line_is_border(reader, line + 2, false);
}

/* The number of the first line of which that is true, or 0. */
static int32_t find_line(const MazeReader *reader, bool (*is_odd)(const MazeReader *, const TextLine *))
{
    FOR_LINES (line, &reader->text) {
        if (is_odd(reader, line)) {
            return line->number;
        }
    }
    return 0;
}

/* --lines settles all of these at once, so the first is enough. */
static void check_rows(const MazeReader *reader)
{
    const Choices *seen = &reader->seen;
    const TextLine *top = reader->text.top;
    const int32_t first = reader->file->first_line;
    const int32_t last = reader->file->last_line;
    const bool has_rows = has_lines_for_rows(reader);
    const int32_t words = has_rows && legend_has_prose(reader) ? find_line(reader, holds_words) : 0;
    const int32_t seam =
        has_rows && reader->is_closed && reader->start_count == 0 ? find_line(reader, ends_first_maze) : 0;
    const TextLine *bottom = reader->text.bottom;
    const bool top_juts = top[1].length == bottom->length && line_is_border(reader, top + 1, false);
    const bool bottom_juts = bottom[-1].length == top->length && line_is_border(reader, bottom - 1, false);
    const bool is_loose = seen->touches_blanks || (seen->is_ragged && !is_sheet(reader));
    const bool may_be_heading = has_rows && (may_be_rule(reader, top) || has_own_floor(reader, top));
    const struct {
        int32_t line; /* 0 if the doubt does not hold */
        const char *words;
        int32_t first; /* of the other reading */
        int32_t last;
    } doubts[] = {
        {reader->is_closed && !seen->left_out_holds_row ? 0 : seen->left_out,
         "looks like a row, but is left out", min_int(first, seen->left_out), max_int(last, seen->left_out)},
        {may_be_heading ? first : 0, "looks like a title or a rule, but is read as a row", first + 1, last},
        {has_rows && first < last && has_own_floor(reader, bottom) ? last : 0,
         "looks like a note or a rule, but is read as a row", first, last - 1},
        {words, "holds words, but is read as a row", first, words - 1},
        {seam, "seems to end a first maze, but all is read as one", first, seam},
        {seen->blank_line,
         reader->blank_is_square ? "is blank, and unless it is removed it is a row of floor"
                                 : "is blank, and is left out",
         first, seen->blank_line - 1},
        {seen->indent_restored ? first : 0,
         "seems to have lost its indent, and is read in line with the rest", 1, 0},
        {is_open(reader) && is_loose ? first : 0,
         "begins a maze whose edges cannot be seen, as its floor is blank and no wall closes it",
         first + top_juts, top_juts || bottom_juts ? last - !top_juts : 0},
    };
    for (int32_t i = 0; i < COUNT_OF(doubts); i++) {
        const bool has_other = doubts[i].first <= doubts[i].last;
        if (DOUBT_IF(reader, doubts[i].line > 0,
                     "line %d %s; if that is right, give --lines %d-%d, or else %s", doubts[i].line,
                     doubts[i].words, first, last,
                     has_other ? message_of("--lines %d-%d", doubts[i].first, doubts[i].last).text
                               : "the maze's own lines")) {
            return;
        }
    }
}

static void check_edges(const MazeReader *reader)
{
    const Margins *margins = &reader->margins;
    const bool is_joined = reader->separator == '\0';
    DOUBT_IF(reader, reader->seen.may_be_double && reader->said.pitch == 0,
             "every other line is blank; remove them if they are only spacing, or give --lines %d-%d --pitch "
             "%d if they are rows of floor",
             reader->file->first_line, reader->file->last_line, is_joined ? 1 : 2);
    DOUBT_IF(reader, reader->seen.has_lost_indent,
             "the first row may have lost its indent; put that back, or give --indent %d", margins->indent);
    DOUBT_IF(reader, margins->left > 0,
             "the blanks that begin every row may be floor; give --indent 0 if so, or else --indent %d",
             margins->indent);
    DOUBT_IF(reader, is_joined && reader->seen.drops_spaces,
             "the spaces that end every row are left out; remove them, or give --indent %d if they are floor",
             margins->indent);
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

static void check_columns(const MazeReader *reader)
{
    const int32_t prefix = has_lines_for_rows(reader) ? body_find_prefix(reader) : 0;
    const bool is_joined = reader->separator == '\0' && reader->said.pitch == 0;
    DOUBT_IF(reader, prefix > 0 && reader->seen.pitch == 0,
             "every row begins with what may be a sign or a number; give --indent %d to leave it out, or "
             "else --indent %d",
             prefix, reader->margins.indent);
    DOUBT_IF(
        reader, is_joined && has_lines_for_rows(reader) && is_drawn_twice(reader),
        "each square seems to be drawn twice, but is read as two; give --pitch 2 for one, or else --pitch 1");
    DOUBT_IF(reader, reader->seen.pitch > 0 && !reader->is_closed && (reader->blank_is_square || is_joined),
             "spaces may be floor, or only set squares apart; give --pitch 1 if each is a square, or else "
             "--pitch %d",
             reader->seen.pitch);
    /* Spaces that set only some of a matrix's digits apart more likely part longer numbers. */
    DOUBT_IF(reader,
             is_joined && reader->counts[' '] > 0 && reader->counts['0'] > 0 && !reader->named.has['0'] &&
                 !reader->named.has[' '],
             "each digit and each space is read as a square, though they look like longer numbers; --pitch 1 "
             "confirms that");
}

bool doubts_check(const MazeReader *reader)
{
    DOUBT_IF(reader, reader->list.depth > 0,
             "the list's last bracket is missing, so rows may be missing too");
    DOUBT_IF(reader, reader->list.is_parted && reader->said.first_line == 0,
             "lines lie between the lists, which are read as one maze; --lines %d-%d confirms that",
             reader->file->first_line, reader->file->last_line);
    DOUBT_IF(reader, reader->seen.may_be_xy,
             "the ends are read as [row, column]; if they are [x, y], give them with --xy, --from and --to");
    if (reader->said.first_line == 0) {
        check_rows(reader);
    }
    if (is_open(reader)) {
        check_edges(reader);
    }
    check_columns(reader);
    doubts_check_legend(reader);
    /* A sheet's empty row or column is as often floor as it is a margin, so no answer is given. */
    return !(is_open(reader) && is_sheet(reader) && reader->margins.has_empty_cells && !reader->has_border &&
             reader->size.count < 2) ||
           FAIL(reader->text.failure, "%s", reader->file->doubt.sentence.text);
}
