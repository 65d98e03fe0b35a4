#include "support/sample_drawing.h"

#include <stdio.h>

#include "support/testing.h"

enum { UNUSUAL_CHANCE = 120, QUOTED_CHANCE = 100 };

static const Wrapping WRAPPINGS[] = {
    {"[", "[", ", ", "]", ", ", "]", 0},                          /* Python's print */
    {"[", "[", ",", "]", ",", "]", 0},                            /* compact JSON */
    {"[", "[", ", ", "]", ",\n ", "]", 0},                        /* pprint */
    {"[", "[", ",", "]", ",\n ", "]", 1},                         /* pprint of long rows */
    {"maze = [\n    ", "[", ", ", "]", ",\n    ", ",\n]", 0},     /* source code */
    {"[\n  ", "[\n  ", ",", "\n  ]", ",\n  ", "\n]", 1},          /* indented JSON */
    {"[", "[", " ", "]", "\n ", "]", 0},                          /* NumPy's print */
    {"[", "[", " ", "]", "\n ", "]", 9},                          /* the same, of long rows */
    {"array([", "[", ", ", "]", ",\n       ", "])", 7},           /* NumPy's repr */
    {"", "[", ", ", "]", "\n", "", 0},                            /* a row printed at a time */
    {"let maze = vec![\n", "vec![", ", ", "]", ",\n", "\n];", 0}, /* Rust */
    {"int main(void) {\n  int maze[9][9] = {", "{", ", ", "}", ", // a row\n", "};\n}", 0}, /* C */
    {"maze = [\n    ", "\"", "", "\"", ",\n    ", ",\n]", 0}, /* a string a row */
    {"[", "'", "", "'", ", ", "]", 0},                        /* the same, printed */
    {"{\"grid\": [\n", "\"", "", "\"", ",\n", "\n]}", 0},     /* the same, in an object */
};

void page_clear(Page *page)
{
    page->size = 0;
    page->text[0] = '\0';
}

void page_add(Page *page, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    page->size += (size_t)vsnprintf(page->text + page->size, PAGE_CAPACITY - page->size, format, arguments);
    va_end(arguments);
    assert_true(page->size < PAGE_CAPACITY);
}

static void pick_marks(Style *style, Random *random)
{
    static const char *const MARKS[][2] = {{"S", "E"}, {"S", "E"}, {"S", "G"}, {"A", "B"},
                                           {"s", "e"}, {"s", "g"}, {"a", "b"}, {"S", "F"},
                                           {"P", "E"}, {"@", "E"}, {"@", "e"}};
    const char *const *marks;
    do {
        marks = PICK(random, MARKS);
    } while (marks[0][0] == '@' && (style->form != FORM_GRID || style->wall[0] == '@'));
    style->start = marks[0];
    style->goal = marks[1];
}

static void pick_grid_characters(Style *style, Random *random)
{
    static const char *const WALLS[] = {"#", "#", "#", "%", "X", "*", "@", "█"};
    static const char *const FLOORS[] = {" ", " ", ".", ".", "-"};
    static const char *const UNUSUAL[][4] = {{"W", ".", "S", "E"}, {"B", " ", "S", "E"}, {"-", " ", "S", "E"},
                                             {"W", "E", "D", "A"}, {"#", ".", "D", "S"}, {"#", ".", "S", "X"},
                                             {"#", "o", "S", "E"}, {"#", "_", "I", "O"}, {"0", " ", "S", "E"},
                                             {"x", ".", "S", "T"}, {"#", " ", "*", "$"}, {"+", " ", "S", "E"},
                                             {"w", "c", "S", "E"}, {"▓", "░", "S", "E"}};
    style->wall = PICK(random, WALLS);
    style->floor = PICK(random, FLOORS);
    pick_marks(style, random);
    style->unusual = random_chance(random, UNUSUAL_CHANCE);
    if (style->unusual) {
        const char *const *legend = PICK(random, UNUSUAL);
        style->wall = legend[0];
        style->floor = legend[1];
        style->start = legend[2];
        style->goal = legend[3];
    }
}

static void pick_digits(Style *style, Random *random)
{
    const bool swapped = random_chance(random, UNUSUAL_CHANCE);
    style->wall = swapped ? "0" : "1";
    style->floor = swapped ? "1" : "0";
    pick_marks(style, random);
    style->unusual = swapped;
    if (random_chance(random, UNUSUAL_CHANCE)) {
        style->start = "2";
        style->goal = "3";
        style->unusual = true;
    }
}

static void pick_list(Style *style, Random *random)
{
    style->wrapping = &PICK(random, WRAPPINGS);
    if (random_below(random, 2)) {
        pick_digits(style, random);
    } else {
        pick_grid_characters(style, random);
    }
    const bool rows_are_strings = style->wrapping->between_cells[0] == '\0';
    const bool numbers = style->floor[0] == '0' || style->floor[0] == '1';
    style->quote = rows_are_strings || numbers ? "" : random_below(random, 2) ? "'" : "\"";
}

Style style_pick(Form form, Random *random)
{
    static const char *const GRID_SEPARATORS[] = {"", "", "", "", "", "", " ", " ", ",", "\t"};
    static const char *const MATRIX_SEPARATORS[] = {"", "", " ", " ", ",", ", ", ";", "\t", "  "};
    Style style = {form, "@", ".", "", "", false, "", "", 0, NULL};
    if (form == FORM_GRID) {
        pick_grid_characters(&style, random);
        style.separator = PICK(random, GRID_SEPARATORS);
    } else if (form == FORM_MATRIX) {
        pick_digits(&style, random);
        style.separator = PICK(random, MATRIX_SEPARATORS);
        style.quote = strcmp(style.separator, ",") == 0 && random_chance(random, QUOTED_CHANCE) ? "\"" : "";
    } else if (form == FORM_LINE_ART) {
        style.wall = random_below(random, 3) ? "+" : "o";
        style.floor = " ";
        style.room_width = random_between(random, 1, 4);
        pick_marks(&style, random);
    } else if (form == FORM_LIST) {
        pick_list(&style, random);
    } else if (form == FORM_MOVING_AI) {
        style.wall = random_below(random, 2) ? "@" : "T";
    }
    return style;
}

static const char *square_text(const SampleMaze *maze, const Style *style, int32_t row, int32_t column)
{
    const char square = maze->squares[row][column];
    if (square == '#') {
        return style->wall;
    }
    const bool gap = maze->ends >= ENDS_TWO_GAPS && sample_maze_is_edge(maze, row, column);
    if (square == '.' || gap || maze->ends == ENDS_UNMARKED) {
        return style->floor;
    }
    return square == 'S' ? style->start : style->goal;
}

static void draw_squares(Page *page, const SampleMaze *maze, const Style *style)
{
    for (int32_t row = 0; row < maze->rows; row++) {
        for (int32_t column = 0; column < maze->columns; column++) {
            page_add(page, "%s%s%s%s", style->quote, square_text(maze, style, row, column), style->quote,
                     column + 1 < maze->columns ? style->separator : "\n");
        }
    }
}

static void draw_line_art(Page *page, const SampleMaze *maze, const Style *style)
{
    for (int32_t row = 0; row < maze->rows; row++) {
        for (int32_t column = 0; column < maze->columns; column++) {
            const bool wall = maze->squares[row][column] == '#';
            const int32_t width = column % 2 == 1 ? style->room_width : 1;
            if (row % 2 == 0 && column % 2 == 0) {
                page_add(page, "%s", style->wall);
            } else if (wall) {
                page_add(page, "%.*s", width, row % 2 == 0 ? "----" : "|");
            } else {
                page_add(page, "%*s%*s", (width + 1) / 2, square_text(maze, style, row, column), width / 2,
                         "");
            }
        }
        page_add(page, "\n");
    }
}

static void draw_list(Page *page, const SampleMaze *maze, const Style *style)
{
    const Wrapping *wrapping = style->wrapping;
    page_add(page, "%s", wrapping->opening);
    for (int32_t row = 0; row < maze->rows; row++) {
        page_add(page, "%s%s", row > 0 ? wrapping->between_rows : "", wrapping->row_opening);
        for (int32_t column = 0; column < maze->columns; column++) {
            const char *text = square_text(maze, style, row, column);
            const bool letter_among_numbers =
                text[0] > '9' && style->quote[0] == '\0' && wrapping->between_cells[0];
            const char *quote = letter_among_numbers ? "\"" : style->quote;
            const bool wraps =
                column > 0 && wrapping->cells_a_line > 0 && column % wrapping->cells_a_line == 0;
            page_add(page, "%s%s%s%s%s", column > 0 ? wrapping->between_cells : "", wraps ? "\n  " : "",
                     quote, text, quote);
        }
        page_add(page, "%s", wrapping->row_closing);
    }
    page_add(page, "%s\n", wrapping->closing);
}

static void draw_hex(Page *page, const SampleMaze *maze)
{
    for (int32_t row = 1; row < maze->rows; row += 2) {
        for (int32_t column = 1; column < maze->columns; column += 2) {
            const int32_t north = maze->squares[row - 1][column] == '#';
            const int32_t east = maze->squares[row][column + 1] == '#';
            const int32_t south = maze->squares[row + 1][column] == '#';
            const int32_t west = maze->squares[row][column - 1] == '#';
            page_add(page, "%X", (unsigned)(north + 2 * east + 4 * south + 8 * west));
        }
        page_add(page, "\n");
    }
    const Cell start = sample_maze_find(maze, 'S');
    const Cell goal = sample_maze_find(maze, 'E');
    page_add(page, "\n%d,%d\n%d,%d\n", start.column / 2, start.row / 2, goal.column / 2, goal.row / 2);
}

void sample_draw(Page *page, const SampleMaze *maze, const Style *style)
{
    if (style->form == FORM_MOVING_AI) {
        page_add(page, "type octile\nheight %d\nwidth %d\nmap\n", maze->rows, maze->columns);
    }
    if (style->form == FORM_LINE_ART) {
        draw_line_art(page, maze, style);
    } else if (style->form == FORM_LIST) {
        draw_list(page, maze, style);
    } else if (style->form == FORM_HEX) {
        draw_hex(page, maze);
    } else {
        draw_squares(page, maze, style);
    }
}
