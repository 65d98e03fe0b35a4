#include "support/sample_file.h"

#include <string.h>

#include "base/text.h"

enum { MOST_HABITS = 4 };

static int32_t count_lines(const Page *page)
{
    int32_t lines = 0;
    for (size_t i = 0; i < page->size; i++) {
        lines += page->text[i] == '\n';
    }
    return lines;
}

static void pick_maze(SampleFile *sample, Random *random)
{
    static const Form FORMS[] = {FORM_GRID,     FORM_GRID,   FORM_GRID,   FORM_GRID,      FORM_GRID,
                                 FORM_GRID,     FORM_MATRIX, FORM_MATRIX, FORM_MATRIX,    FORM_LINE_ART,
                                 FORM_LINE_ART, FORM_LIST,   FORM_LIST,   FORM_MOVING_AI, FORM_HEX};
    static const Ends ENDS[] = {ENDS_MARKED,    ENDS_MARKED,   ENDS_MARKED,   ENDS_MARKED,
                                ENDS_TWO_GOALS, ENDS_UNMARKED, ENDS_TWO_GAPS, ENDS_START_AND_GAP};
    const Form form = PICK(random, FORMS);
    const bool of_rooms = form_is_in_rooms(form) || random_below(random, 4) == 0;
    const Shape shape = (Shape)random_below(random, of_rooms ? SHAPE_LOOPED + 1 : SHAPE_COUNT);
    Ends ends = PICK(random, ENDS);
    if (form == FORM_MOVING_AI || (ends >= ENDS_TWO_GAPS && shape > SHAPE_LOOPED)) {
        ends = ENDS_UNMARKED;
    }
    sample_maze_make(&sample->maze, shape, form == FORM_HEX ? ENDS_MARKED : ends, random);
    Style *style = &sample->style;
    *style = style_pick(form, random);
    /* With no wall and no mark, blank floor leaves nothing in the file. */
    if (style->floor[0] == ' ' && !cell_exists(sample_maze_find(&sample->maze, '#'))) {
        sample->maze.ends = ends == ENDS_UNMARKED ? ENDS_MARKED : ends;
    }
    /* Dots beside a P are Pac-Man's food, unless another goal is marked. */
    if (style->start[0] == 'P' && style->floor[0] == '.' && ends == ENDS_START_AND_GAP) {
        style->start = "S";
    } else if (style->start[0] == 'P' && style->floor[0] == ' ' && style->wall[0] == '%') {
        style->goal = ".";
    }
}

static void pick_habits(SampleFile *sample, Random *random)
{
    bool *habits = sample->habits;
    memset(habits, 0, sizeof sample->habits);
    for (int32_t left = random_between(random, 0, MOST_HABITS); left > 0; left--) {
        habits[random_below(random, HABIT_COUNT)] = true;
    }
    habits[HABIT_CR] &= !habits[HABIT_CRLF];
    habits[HABIT_PADDED] &= !habits[HABIT_TRIMMED];
    habits[HABIT_INDENT] &= !habits[HABIT_LOST_INDENT];
    habits[HABIT_MAZE_LIKE_TITLE] &= sample->style.form <= FORM_LINE_ART;
}

static void add_repeated(Page *page, const char *text, int32_t times)
{
    for (int32_t i = 0; i < times; i++) {
        page_add(page, "%s", text);
    }
}

static void add_maze_like_title(SampleFile *sample, int32_t width, Random *random)
{
    const char *wall = sample->style.wall;
    const int32_t kind = random_below(random, 4);
    if (kind == 0) {
        page_add(&sample->text, "%s%s%s Maze %s%s%s", wall, wall, wall, wall, wall, wall);
    } else if (kind == 1) {
        page_add(&sample->text, "%s", random_below(random, 2) ? "SAFE" : "A - B");
    } else if (kind == 2) {
        page_add(&sample->text, "%s%s", wall, random_below(random, 2) ? "1" : " 10");
    } else {
        page_add(&sample->text, "%s MAZE ", wall);
        add_repeated(&sample->text, wall, max_int(1, width - (int32_t)strlen("# MAZE ")));
    }
    page_add(&sample->text, "\n");
}

static void add_size_line(SampleFile *sample, Random *random)
{
    static const char *const WORDS[][2] = {{"", " "}, {"", " "}, {"", "x"}, {"", ","}, {"Size: ", " x "}};
    const char *const *words = PICK(random, WORDS);
    const int32_t stride = form_is_in_rooms(sample->style.form) ? 2 : 1;
    const int32_t sides[] = {sample->maze.rows / stride, sample->maze.columns / stride};
    const int32_t first = random_below(random, 4) == 0;
    page_add(&sample->text, "%s%d%s%d\n", words[0], sides[first], words[1], sides[!first]);
}

static void add_heading(SampleFile *sample, int32_t width, Random *random)
{
    static const char *const TITLES[] = {"Maze 1",   "Q7",       "Level 12",
                                         "My maze",  "maze.txt", "Labyrinthe n° 3",
                                         "Лабиринт", "Easy",     "Exercise 4: find the way from S to E"};
    static const char *const RULES[] = {"-", "=", "#", "*"};
    static const char WORDS[] = "Mazes of the north tower, drawn for the second lesson";
    Page *page = &sample->text;
    const bool *habits = sample->habits;
    add_repeated(page, "\n", habits[HABIT_BLANK_LINES] ? random_between(random, 1, 2) : 0);
    if (habits[HABIT_TITLE] || habits[HABIT_UNDERLINED_TITLE]) {
        const char *title = PICK(random, TITLES);
        sample->title_is_row_wide = utf8_length(title) == width;
        page_add(page, "%s\n", title);
        if (habits[HABIT_UNDERLINED_TITLE]) {
            const int32_t length = random_below(random, 3) ? utf8_length(title) : 10;
            add_repeated(page, PICK(random, RULES), length);
            page_add(page, "\n");
        }
        add_repeated(page, "\n", random_below(random, 3) == 0);
    } else if (habits[HABIT_ROW_WIDE_TITLE]) {
        page_add(page, "%.*s\n", width, WORDS);
    } else if (habits[HABIT_MAZE_LIKE_TITLE]) {
        add_maze_like_title(sample, width, random);
    }
    if (habits[HABIT_FENCE]) {
        page_add(page, "%s\n", random_below(random, 2) ? "```" : "```text");
    }
    if (habits[HABIT_SIZE_LINE]) {
        add_size_line(sample, random);
    }
}

static void add_drawing(SampleFile *sample, const Page *drawing, Random *random)
{
    static const char *const INDENTS[] = {" ", "  ", "    ", "    ", "\t"};
    const bool *habits = sample->habits;
    const char *indent = habits[HABIT_INDENT] || habits[HABIT_LOST_INDENT] ? PICK(random, INDENTS) : "";
    sample->indent = (int32_t)strlen(indent);
    const int32_t even_padding = random_below(random, 3);
    for (const char *line = drawing->text; *line != '\0'; line = strchr(line, '\n') + 1) {
        const bool first = line == drawing->text;
        int32_t size = (int32_t)strcspn(line, "\n");
        while (habits[HABIT_TRIMMED] && size > 0 && line[size - 1] == ' ') {
            size--;
        }
        const int32_t padding = even_padding > 0 ? even_padding : random_below(random, 4);
        page_add(&sample->text, "%s%s%.*s%*s\n", habits[HABIT_DOUBLE_SPACING] && !first ? "\n" : "",
                 habits[HABIT_LOST_INDENT] && first ? "" : indent, size, line,
                 habits[HABIT_PADDED] ? padding : 0, "");
    }
}

static void add_ending(SampleFile *sample, Random *random)
{
    static const char *const NOTES[] = {"\nS is the start and E is the exit.", "\nShortest path: 12",
                                        "Good luck!", "\n# = wall\n. = floor", "\n(0, 0) to (2, 2)"};
    const bool *habits = sample->habits;
    if (habits[HABIT_FENCE]) {
        page_add(&sample->text, "```\n");
    }
    if (habits[HABIT_NOTE]) {
        page_add(&sample->text, "%s\n", PICK(random, NOTES));
    }
    if (habits[HABIT_SECOND_MAZE]) {
        SampleMaze second;
        sample_maze_make(&second, sample->maze.shape, sample->maze.ends, random);
        page_add(&sample->text, "%s%s", habits[HABIT_DOUBLE_SPACING] ? "\n" : "",
                 random_below(random, 2) ? "\n" : "\nMaze 2\n");
        sample_draw(&sample->text, &second, &sample->style);
    }
    add_repeated(&sample->text, "\n", habits[HABIT_BLANK_LINES] ? random_below(random, 3) : 0);
}

/* `low_byte` is where UTF-16 puts the low byte of a pair. */
static void save_character(SampleFile *sample, uint32_t character, size_t low_byte)
{
    char *out = sample->bytes.text + sample->bytes.size;
    if (sample->habits[HABIT_UTF16]) {
        out[low_byte] = (char)(character & 0xFF);
        out[1 - low_byte] = (char)(character >> 8);
        sample->bytes.size += 2;
    } else {
        sample->bytes.size += utf8_encode(character, out);
    }
}

static void save(SampleFile *sample, Random *random)
{
    const bool *habits = sample->habits;
    const size_t low_byte = random_below(random, 4) == 0;
    page_clear(&sample->bytes);
    if (habits[HABIT_BYTE_ORDER_MARK] || habits[HABIT_UTF16]) {
        save_character(sample, BYTE_ORDER_MARK, low_byte);
    }
    const char *end = sample->text.text + sample->text.size - habits[HABIT_NO_LAST_LINE_END];
    for (const char *text = sample->text.text; text < end;) {
        const uint32_t character = utf8_next(&text);
        if (character == '\n' && habits[HABIT_CRLF]) {
            save_character(sample, '\r', low_byte);
        }
        save_character(sample, character == '\n' && habits[HABIT_CR] ? '\r' : character, low_byte);
    }
}

void sample_file_make(SampleFile *sample, uint64_t seed)
{
    static Page drawing;
    Random random = {seed};
    pick_maze(sample, &random);
    pick_habits(sample, &random);
    page_clear(&drawing);
    sample_draw(&drawing, &sample->maze, &sample->style);
    const int32_t width = utf8_length(drawing.text) - utf8_length(strchr(drawing.text, '\n'));

    sample->title_is_row_wide = false;
    page_clear(&sample->text);
    add_heading(sample, width, &random);
    sample->first_line = count_lines(&sample->text) + 1;
    add_drawing(sample, &drawing, &random);
    sample->last_line = count_lines(&sample->text);
    add_ending(sample, &random);
    save(sample, &random);
    if (form_is_in_rooms(sample->style.form)) {
        sample_maze_close_gaps(&sample->maze);
    }
}

Message sample_file_describe(const SampleFile *sample)
{
    static const char *const FORMS[FORM_COUNT] = {"grid", "matrix", "line-art", "moving-ai", "list", "hex"};
    static const char *const SHAPES[SHAPE_COUNT] = {"perfect",    "looped", "hall",      "open",
                                                    "borderless", "tiny",   "blank-rows"};
    static const char *const HABITS[HABIT_COUNT] = {"crlf",
                                                    "byte-order-mark",
                                                    "utf-16",
                                                    "no-last-line-end",
                                                    "blank-lines",
                                                    "trimmed",
                                                    "padded",
                                                    "title",
                                                    "size-line",
                                                    "cr",
                                                    "underlined-title",
                                                    "row-wide-title",
                                                    "maze-like-title",
                                                    "note",
                                                    "indent",
                                                    "lost-indent",
                                                    "double-spacing",
                                                    "fence",
                                                    "second-maze"};
    const Style *style = &sample->style;
    Message words = message_of("%s %s %dx%d '%s%s%s%s'%s", FORMS[style->form], SHAPES[sample->maze.shape],
                               sample->maze.rows, sample->maze.columns, style->wall, style->floor,
                               style->start, style->goal, style->unusual ? " unusual" : "");
    for (int32_t habit = 0; habit < HABIT_COUNT; habit++) {
        if (sample->habits[habit]) {
            words = message_of("%s %s", words.text, HABITS[habit]);
        }
    }
    return words;
}
