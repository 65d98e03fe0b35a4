/* The one check of a maze that was read without fault: is another reading really likely? Nothing here changes
 * the maze. Only a doubt's own choice silences it, so that advice about one doubt cannot hide another. */
#include "toolkit/read/reader.h"

enum { SHORT_ROW = 6, TELLING_MEETINGS = 6, PROSE_LETTERS = 3, LONGEST_PREFIX = 5 };

bool doubts_raise(const MazeReader *reader, DoubtKind kind, int32_t line_number, Message words)
{
    MazeDoubt *doubt = &reader->file->doubt;
    const bool is_first = doubt->kind == DOUBT_NONE;
    text_blame(&reader->text, line_number, words);
    doubt->kind = is_first ? kind : doubt->kind;
    return is_first;
}

void doubts_offer(const MazeReader *reader, const char *condition, MazeReading change)
{
    const MazeReading *said = &reader->said;
    MazeDoubt *doubt = &reader->file->doubt;
    change.walls = change.walls != NULL ? change.walls : said->walls;
    change.start = change.start != NULL ? change.start : said->start;
    change.goal = change.goal != NULL ? change.goal : said->goal;
    change.first_line = change.first_line > 0 ? change.first_line : said->first_line;
    change.last_line = change.last_line > 0 ? change.last_line : said->last_line;
    change.first_column = change.first_column > 0 ? change.first_column : said->first_column;
    change.pitch = change.pitch > 0 || (reader->list.open != NULL && !reader->list.has_long_items)
                       ? change.pitch
                       : said->pitch;
    if (doubt->way_count < DOUBT_MOST_WAYS) {
        doubt->ways[doubt->way_count++] = (DoubtWay){label_of("%s", condition), maze_choices_of(change)};
    }
}

void doubts_offer_lines(const MazeReader *reader, const char *condition, int32_t first, int32_t last)
{
    if (first <= last && reader->said.first_line == 0) {
        doubts_offer(reader, condition, (MazeReading){.first_line = first, .last_line = last});
    }
}

/* What a person may give where no proposed way fits. It never asks for an end that is given. */
static Message flags_of_kind(const MazeReader *reader)
{
    static const char *const MARKS_FLAGS[] = {"--start CHAR and --goal CHAR", "--goal CHAR", "--start CHAR",
                                              ""};
    static const char *const PLACES_FLAGS[] = {"--from R,C and --to R,C", "--to R,C", "--from R,C", ""};
    const int32_t placed = reader->said.start_is_placed + 2 * reader->said.goal_is_placed;
    const int32_t known = reader->knows_start + 2 * reader->knows_goal;
    const MazeDoubt *doubt = &reader->file->doubt;
    switch (doubt->kind) {
    case DOUBT_LINES:
        return message_of("%s", doubt->way_count < 2 && reader->said.first_line == 0
                                    ? "--lines FIRST-LAST with the maze's own lines"
                                    : "");
    case DOUBT_WALLS:
        return message_of("%s", doubt->way_count >= 2 && doubt->line == 0 ? ""
                                : doubt->way_count >= 2 || reader->said.first_line > 0
                                    ? "--wall CHARS with every symbol that is wall"
                                    : "--wall CHARS with every symbol that is wall, or --lines FIRST-LAST if "
                                      "the file holds more than the maze");
    case DOUBT_MARKS:
        return message_of("%s, or %s", MARKS_FLAGS[known], PLACES_FLAGS[known]);
    case DOUBT_PLACES:
        return message_of("%s", PLACES_FLAGS[placed]);
    default:
        return (Message){""};
    }
}

void doubts_advise(const MazeReader *reader)
{
    const MazeDoubt *doubt = &reader->file->doubt;
    Failure *failure = reader->text.failure;
    for (int32_t i = 0; i < doubt->way_count; i++) {
        failure_set(failure, "%s; if %s, give %s", failure->message, doubt->ways[i].condition.text,
                    maze_choices_flags(&doubt->ways[i].choices).text);
    }
    const Message flags = flags_of_kind(reader);
    const char *lead = doubt->way_count > 0         ? "otherwise "
                       : doubt->kind == DOUBT_LINES ? "if the file holds more than the maze, "
                                                    : "";
    if (flags.text[0] != '\0') {
        failure_set(failure, "%s; %sgive %s", failure->message, lead, flags.text);
    }
}

/* Under a title, a row of one symbol may be its rule, unless the maze needs it to be closed. Above squares
 * that are set apart, a rule makes every space between them pass for floor. */
static bool may_be_rule(const MazeReader *reader, const TextLine *top)
{
    const char stroke[] = {(char)line_at(top, line_indent(top)), '\0'};
    MazeText rest = reader->text;
    rest.top++;
    const bool is_spare = top[1].length - line_count(top + 1, (uint8_t)*stroke) <= (top->length > SHORT_ROW);
    const bool is_underline =
        reader->seen.has_title && reader->separator == '\0' && (!reader->is_closed || is_spare);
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
    return reader->edge_length > 0 && reader->blank_is_square && !reader->is_closed;
}

/* True of a grid or a matrix. Brackets leave no doubt about what is a row. */
static bool has_lines_for_rows(const MazeReader *reader)
{
    return reader->edge_length > 0 && reader->list.open == NULL;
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

/* Asks whether the line is a row, and proposes the maze's lines with it and without it. */
static void doubt_row(const MazeReader *reader, int32_t line, const char *words)
{
    const int32_t first = reader->file->first_line;
    const int32_t last = reader->file->last_line;
    if (line > 0 && DOUBT(reader, DOUBT_LINES, line, "%s", words)) {
        doubts_offer_lines(reader, "it is a row", min_int(first, line), max_int(last, line));
        doubts_offer_lines(reader, line > first && line < last ? "the maze ends above it" : "it is no row",
                           first + (line == first), line > first ? min_int(last, line - 1) : last);
    }
}

void doubts_check_blank_line(const MazeReader *reader)
{
    if (reader->said.first_line == 0 && !reader->seen.is_double_spaced &&
        (reader->margins.width == 0 || !reader->blank_is_square) && reader->seen.blank_line > 0 &&
        DOUBT(reader, DOUBT_LINES, reader->seen.blank_line,
              "a blank line splits the maze, and a file holds one maze")) {
        doubts_offer_lines(reader, "the maze ends there", reader->file->first_line,
                           reader->seen.blank_line - 1);
        doubts_offer_lines(reader, reader->blank_is_square ? "it is a row of floor" : "it is all one",
                           reader->file->first_line, reader->file->last_line);
    }
}

static void check_rows(const MazeReader *reader)
{
    const Choices *seen = &reader->seen;
    const MazeText *text = &reader->text;
    const int32_t first = reader->file->first_line;
    const int32_t last = reader->file->last_line;
    doubt_row(reader, reader->is_closed && !seen->left_out_holds_row ? 0 : seen->left_out,
              "this looks like a row, but stands apart from the maze");
    if (seen->indent_restored &&
        DOUBT(reader, DOUBT_LINES, first, "this row seems to have lost its indent")) {
        doubts_offer_lines(reader, "it lines up below", first, last);
    }
    if (reader->list.is_parted && DOUBT(reader, DOUBT_LINES, 0, "has lines between its lists")) {
        doubts_offer_lines(reader, "they are one maze", first, last);
    }
    if (!has_lines_for_rows(reader)) {
        return;
    }
    doubt_row(reader, may_be_rule(reader, text->top) || has_own_floor(reader, text->top) ? first : 0,
              "this could be a row, or a title or a rule");
    doubt_row(reader, first < last && has_own_floor(reader, text->bottom) ? last : 0,
              "this could be a row, or a note or a rule");
    doubt_row(reader, find_line(reader, holds_words), "this could be a row, or words");
    doubt_row(reader,
              reader->is_closed && reader->start_count == 0 ? find_line(reader, begins_second_maze) : 0,
              "this could be a row, or begin a second maze");
    const Margins *margins = &reader->margins;
    const bool is_ragged = seen->is_ragged && !symbol_is_in(reader->separator, ",;\t");
    if (is_open(reader) && reader->size.count < 2 && (is_ragged || margins->above + margins->below > 0) &&
        DOUBT(reader, DOUBT_LINES, 0,
              "has edges that cannot be seen, as its floor is blank and no wall closes lines %d-%d", first,
              last)) {
        doubts_offer_lines(reader, "those are the maze", first, last);
    }
}

static void offer_indent(const MazeReader *reader, const char *condition, int32_t indent)
{
    doubts_offer(reader, condition, (MazeReading){.first_column = indent + 1});
}

/* Where no wall closes a maze, the spaces around it may be floor. */
static void check_margins(const MazeReader *reader)
{
    const Margins *margins = &reader->margins;
    const bool is_joined = reader->separator == '\0';
    if (reader->seen.may_be_double && reader->said.pitch == 0 &&
        DOUBT(reader, DOUBT_LINES, 0, "has every other line blank; remove them if they are only spacing")) {
        doubts_offer(reader, "they are rows of floor",
                     (MazeReading){.first_line = reader->file->first_line,
                                   .last_line = reader->file->last_line,
                                   .pitch = is_joined ? 1 : 2});
    }
    if (margins->may_be_floor && DOUBT(reader, DOUBT_INDENT, 0, "has blanks that begin every row")) {
        offer_indent(reader, "they are floor", 0);
        offer_indent(reader, "they are an indent", margins->indent);
    }
    if (reader->seen.has_lost_indent && DOUBT(reader, DOUBT_INDENT, reader->text.top->number,
                                              "only this row has no indent; put that back if it was lost")) {
        offer_indent(reader, "the spaces are floor", margins->indent);
    }
    if (is_joined && reader->seen.drops_spaces &&
        DOUBT(reader, DOUBT_INDENT, 0, "has spaces that end every row; remove them if they mean nothing")) {
        offer_indent(reader, "they are floor", margins->indent);
    }
}

/* A comment's sign, a quotation's or a row's number is set off from joined squares by a column of spaces. */
static void check_prefix(const MazeReader *reader)
{
    const bool may_have = has_lines_for_rows(reader) && reader->said.first_column == 0 &&
                          reader->separator == '\0' && reader->seen.pitch == 0 && !reader->is_closed &&
                          text_rows(&reader->text) > 2;
    for (int32_t column = 1; may_have && column <= LONGEST_PREFIX; column++) {
        bool is_gap = true;
        FOR_LINES (line, &reader->text) {
            is_gap &=
                line_at(line, column - 1) != ' ' && line_at(line, column) == ' ' && line->length > column;
        }
        if (is_gap && DOUBT(reader, DOUBT_INDENT, 0, "has what may be a sign or a number before every row")) {
            offer_indent(reader, "that is no square", reader->margins.indent + column + 1);
            offer_indent(reader, "it is part of the maze", reader->margins.indent);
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

static void doubt_pitch(const MazeReader *reader, int32_t pitch, const char *words)
{
    if (pitch > 0 && DOUBT(reader, DOUBT_PITCH, 0, "%s", words)) {
        doubts_offer(reader, "each is a square", (MazeReading){.pitch = 1});
        if (pitch > 1) {
            doubts_offer(reader, "not", (MazeReading){.pitch = pitch});
        }
    }
}

static void check_pitch(const MazeReader *reader)
{
    const bool is_joined = reader->edge_length > 0 && reader->separator == '\0' && reader->said.pitch == 0;
    doubt_pitch(reader, is_joined && has_lines_for_rows(reader) && is_drawn_twice(reader) ? 2 : 0,
                "has its characters in pairs, as if squares were drawn twice");
    doubt_pitch(reader,
                !reader->is_closed && (reader->blank_is_square || is_joined) &&
                        text_columns(&reader->text) > 1
                    ? reader->seen.pitch
                    : 0,
                "has spaces that may be floor, or only set squares apart");
    doubt_pitch(reader,
                is_joined && reader->counts[' '] > 0 && reader->counts['0'] > 0 && !reader->named.has['0'] &&
                    !reader->named.has[' '],
                "has digits and spaces that look like longer numbers");
}

/* While symbols are unknown, so is the border, on which most other doubts rest. */
void doubts_check(const MazeReader *reader)
{
    check_prefix(reader);
    doubts_check_unknown(reader);
    if (reader->said.first_line == 0) {
        check_rows(reader);
    }
    if (is_open(reader)) {
        check_margins(reader);
    }
    check_pitch(reader);
    doubts_check_legend(reader);
}
