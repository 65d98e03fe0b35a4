/* A random maze, saved in any way that people save them, is read right or refused, and the advice of a
 * refusal leads to the right maze.
 *
 * test_formats_maze_property [FILES [FIRST_SEED [FOLDER]]] runs more files. With a FOLDER it also writes each
 * as SEED.txt, and lists it in answers.tsv with its outcome and its true maze. */
#include <stdio.h>
#include <stdlib.h>

#include "base/text.h"
#include "support/sample_file.h"
#include "support/testing.h"
#include "toolkit/read.h"

enum { DEFAULT_FILES = 20000, MOST_ROUNDS_OF_ADVICE = 5, MOST_FAULTS_SHOWN = 5 };

typedef enum {
    OUTCOME_RIGHT,   /* as the maze, or as another that would have been saved as the very same file */
    OUTCOME_REFUSED, /* the rest are faults */
    OUTCOME_SILENTLY_WRONG,
    OUTCOME_NEEDLESS_DOUBT,
    OUTCOME_BAD_ADVICE,
    OUTCOME_COUNT
} Outcome;

static const char *const OUTCOMES[OUTCOME_COUNT] = {"right", "refused", "silently wrong", "needless doubt",
                                                    "bad advice"};

/* What came of reading a file once. */
typedef struct {
    bool right;
    bool twin;
    Message doubt; /* the refusal or the missing end; empty if the reader was sure */
} Attempt;

static int32_t file_count = DEFAULT_FILES;
static uint64_t first_seed = 1;
static const char *folder;
static int32_t twins;   /* of those that are right */
static int32_t to_mend; /* of those refused: no flag settles them, so the file must be edited */

static bool has_true_squares(const SampleFile *sample, const Maze *read)
{
    const SampleMaze *maze = &sample->maze;
    bool same = read->in_rooms == form_is_in_rooms(sample->style.form) && read->grid.rows == maze->rows &&
                read->grid.columns == maze->columns;
    for (int32_t i = 0; same && i < grid_area(&read->grid); i++) {
        const Cell cell = grid_cell(&read->grid, i);
        same = grid_is_floor(&read->grid, cell) == (maze->squares[cell.row][cell.column] != '#');
    }
    return same;
}

/* An end may be missing, as the reader then says so. Where the file has no marks, the person places both. */
static bool has_no_false_end(const SampleMaze *maze, const Maze *read, MazeReading reading)
{
    if (maze->ends == ENDS_UNMARKED) {
        return true;
    }
    bool true_goals = read->goals.count == 0 || read->goals.count == 1 + (maze->ends == ENDS_TWO_GOALS);
    for (int32_t i = 0; i < read->goals.count; i++) {
        true_goals &= maze->squares[read->goals.cells[i].row][read->goals.cells[i].column] == 'E';
    }
    const bool true_start = !cell_exists(read->start) || cell_equal(read->start, sample_maze_find(maze, 'S'));
    return (true_start || reading.start_is_placed) && (true_goals || reading.goal_is_placed);
}

/* Those lines as # and spaces, by the usual meaning of each character unless `walls` names the walls. The
 * blank lines around them, and the spaces that end them, are left out. */
static void bare_lines(Page *bare, const char *text, int32_t first, int32_t last, const char *walls)
{
    page_clear(bare);
    for (int32_t line = 1; *text != '\0' && line <= last;) {
        char character[UTF8_MAX_BYTES + 1] = "";
        utf8_encode(utf8_next(&text), character);
        while (character[0] == '\n' && bare->size > 0 && strchr(" ,\t", bare->text[bare->size - 1]) != NULL) {
            bare->size--;
        }
        if (line >= first && character[0] != '"' && (character[0] != '\n' || bare->size > 0)) {
            const bool wall = strstr(walls, character) != NULL;
            page_add(bare, "%s",
                     wall                                                ? "#"
                     : strstr(".-0SAPEGBFsapegbf@*$", character) != NULL ? " "
                                                                         : character);
        }
        line += character[0] == '\n';
    }
    while (bare->size > 0 && bare->text[bare->size - 1] == '\n') {
        bare->size--;
    }
    bare->text[bare->size] = '\0';
}

/* Whether the file's maze, perhaps with the lines above or below it, is just what `style` makes of `other`.
 */
static bool is_drawing_of(const SampleFile *sample, const SampleMaze *other, Style style, const char *walls)
{
    static Page drawing;
    static Page ours;
    static Page theirs;
    const bool swapped = style.wall[0] == '0' && strchr(walls, '0') == NULL;
    const char *their_walls = swapped ? "1" : style.wall;
    style.floor = swapped ? "0" : style.floor[0] == '1' ? "." : style.floor;
    style.wall = their_walls;
    page_clear(&drawing);
    sample_draw(&drawing, other, &style);
    bare_lines(&theirs, drawing.text, 1, INT32_MAX, their_walls);
    for (int32_t i = 0; i < 2 * sample->first_line; i++) {
        bare_lines(&ours, sample->text.text, 1 + i / 2, i % 2 == 0 ? sample->last_line : INT32_MAX, walls);
        if (strcmp(ours.text, theirs.text) == 0) {
            return true;
        }
    }
    page_clear(&drawing);
    sample_draw(&drawing, &sample->maze, &sample->style);
    bare_lines(&ours, drawing.text, 1, INT32_MAX, walls);
    return strcmp(ours.text, theirs.text) == 0;
}

/* Whether the maze that was read could have been saved as this very file. A wall all round leaves no such
 * excuse, but for a line above it that fits as one more row. */
static bool is_twin(const SampleFile *sample, const Maze *read, MazeReading reading)
{
    static SampleMaze other;
    const SampleMaze *maze = &sample->maze;
    const bool one_more_row = read->grid.rows == maze->rows + 1 && read->grid.columns == maze->columns;
    const bool shows_walls = sample_maze_is_walled(maze) && cell_exists(sample_maze_find(maze, '.'));
    if ((shows_walls && !one_more_row) || !sample_maze_of_grid(&other, &read->grid)) {
        return false;
    }
    const char *walls = reading.walls != NULL           ? reading.walls
                        : sample->style.start[0] == '@' ? "#%X*1█"
                                                        : "#%Xx*1█@";
    Style joined = sample->style;
    joined.separator = "";
    return is_drawing_of(sample, &other, sample->style, walls) ||
           is_drawing_of(sample, &other, joined, walls);
}

/* Unfamiliar symbols can trade parts. D for the start beside an S or an A is also a destination; and a
 * maze with floor all round, in two unfamiliar symbols, is also a walled one. */
static bool has_traded_symbols(const SampleFile *sample, const Maze *read)
{
    const SampleMaze *maze = &sample->maze;
    bool is_inverse = strstr("w▓", sample->style.wall) != NULL && !sample_maze_is_walled(maze) &&
                      read->grid.rows == maze->rows && read->grid.columns == maze->columns;
    for (int32_t i = 0; is_inverse && i < grid_area(&read->grid); i++) {
        const Cell cell = grid_cell(&read->grid, i);
        is_inverse = maze->squares[cell.row][cell.column] != (grid_is_floor(&read->grid, cell) ? '.' : '#');
    }
    return is_inverse || (sample->style.start[0] == 'D' && has_true_squares(sample, read) &&
                          cell_equal(read->start, sample_maze_find(maze, 'E')));
}

static Attempt attempt_reading(const SampleFile *sample, MazeReading reading)
{
    MazeFile file;
    Failure failure;
    if (!maze_file_parse(&file, sample->bytes.text, sample->bytes.size, "maze.txt", reading, &failure)) {
        return (Attempt){false, false, message_of("%s", failure.message)};
    }
    const bool true_squares = has_true_squares(sample, &file.maze);
    const bool lacks_end =
        sample->maze.ends != ENDS_UNMARKED && ((!cell_exists(file.maze.start) && !reading.start_is_placed) ||
                                               (file.maze.goals.count == 0 && !reading.goal_is_placed));
    const Attempt attempt = {
        true_squares && !lacks_end && has_no_false_end(&sample->maze, &file.maze, reading),
        has_traded_symbols(sample, &file.maze) ||
            ((!true_squares || sample->style.unusual) && is_twin(sample, &file.maze, reading)),
        lacks_end ? file.missing_ends : (Message){""}};
    maze_free(&file.maze);
    return attempt;
}

/* Gives each flag that the message names, as someone would who knows the maze. False if none is new. */
static bool take_advice(const SampleFile *sample, const char *advice, MazeReading *reading)
{
    const MazeReading before = *reading;
    const Style *style = &sample->style;
    const bool marked =
        style->start[0] != '\0' && sample->maze.ends != ENDS_UNMARKED && sample->maze.ends != ENDS_TWO_GAPS;
    if (strstr(advice, "--wall") != NULL && !form_is_in_rooms(style->form)) {
        reading->walls = style->wall;
    }
    if (strstr(advice, "--start") != NULL && marked) {
        reading->start = style->start;
    }
    if (strstr(advice, "--goal") != NULL && marked && sample->maze.ends != ENDS_START_AND_GAP) {
        reading->goal = style->goal;
    }
    if (strstr(advice, "--lines") != NULL) {
        reading->first_line = sample->first_line;
        reading->last_line = sample->last_line;
    }
    if (strstr(advice, "--indent") != NULL) {
        reading->first_column = 1 + sample->indent;
    }
    if (strstr(advice, "--pitch") != NULL) {
        reading->pitch = 1 + (int32_t)strlen(style->separator);
    }
    if (reading->first_column != before.first_column || reading->pitch != before.pitch ||
        reading->walls != before.walls || reading->start != before.start || reading->goal != before.goal ||
        reading->first_line != before.first_line) {
        return true;
    }
    reading->start_is_placed |= strstr(advice, "--from") != NULL;
    reading->goal_is_placed |= strstr(advice, "--to") != NULL;
    return reading->start_is_placed != before.start_is_placed ||
           reading->goal_is_placed != before.goal_is_placed;
}

/* Some messages offer an edit for one case and a flag for the other. This tells whether the first is so. */
static bool asks_for_edit(const SampleFile *sample, const char *advice)
{
    const bool *habits = sample->habits;
    return (habits[HABIT_LOST_INDENT] && strstr(advice, "--indent") != NULL) ||
           (habits[HABIT_PADDED] && strstr(advice, "end every row") != NULL) ||
           (habits[HABIT_DOUBLE_SPACING] && strstr(advice, "every other line") != NULL);
}

/* Advice must never end in a wrong maze that is read with no doubt. */
static Outcome follow_advice(const SampleFile *sample, Attempt attempt, Message *story)
{
    MazeReading reading = {0};
    for (int32_t round = 0; round < MOST_ROUNDS_OF_ADVICE && !attempt.right; round++) {
        if (asks_for_edit(sample, attempt.doubt.text) || !take_advice(sample, attempt.doubt.text, &reading)) {
            break;
        }
        attempt = attempt_reading(sample, reading);
        *story = message_of("%.250s => %.250s", story->text, attempt.right ? "right" : attempt.doubt.text);
    }
    const bool is_stuck = attempt.doubt.text[0] != '\0';
    to_mend += is_stuck;
    return attempt.right || attempt.twin || is_stuck ? OUTCOME_REFUSED : OUTCOME_BAD_ADVICE;
}

/* Whether the file must be read with no doubt at all: its characters are the usual ones, it has only habits
 * that change nothing, and it is plain to see where the maze begins and ends. */
static bool is_plain(const SampleFile *sample)
{
    const Style *style = &sample->style;
    bool plain = !style->unusual;
    for (int32_t habit = HABIT_SIZE_LINE + 1; habit < HABIT_COUNT; habit++) {
        plain &= !sample->habits[habit];
    }
    if (sample_maze_is_walled(&sample->maze) || style->form == FORM_MOVING_AI) {
        return plain;
    }
    const SampleMaze *maze = &sample->maze;
    bool wall_on_edge = false;
    for (int32_t i = 0; i < maze->rows * maze->columns; i++) {
        const Cell cell = {i / maze->columns, i % maze->columns};
        wall_on_edge |=
            sample_maze_is_edge(maze, cell.row, cell.column) && maze->squares[cell.row][cell.column] == '#';
    }
    return plain && style->floor[0] != ' ' && maze->shape != SHAPE_TINY &&
           (wall_on_edge || maze->shape == SHAPE_OPEN);
}

/* Under a title, a row of nothing but dashes or walls looks like its rule, unless it alone closes the maze.
 */
static bool has_rule_for_first_row(const SampleFile *sample, const char *doubt)
{
    const SampleMaze *maze = &sample->maze;
    const bool is_wall = (int32_t)strspn(maze->squares[0], "#") >= maze->columns;
    const bool is_dashes =
        sample->style.floor[0] == '-' && memchr(maze->squares[0], '#', (size_t)maze->columns) == NULL;
    return strstr(doubt, "a title, a note or a rule") != NULL && sample->first_line > 1 &&
           maze->shape > SHAPE_LOOPED && (is_wall || is_dashes);
}

/* So does a title look like a row, if it is just as long as one. */
static bool has_title_as_long_as_a_row(const SampleFile *sample, const char *doubt)
{
    return strstr(doubt, "looks like a row, but stands apart") != NULL &&
           !sample_maze_is_walled(&sample->maze) && sample->title_is_row_wide;
}

static Outcome judge(const SampleFile *sample, Message *story)
{
    const Attempt attempt = attempt_reading(sample, (MazeReading){0});
    *story = attempt.doubt;
    if (attempt.doubt.text[0] == '\0') {
        twins += !attempt.right && attempt.twin;
        return attempt.right || attempt.twin ? OUTCOME_RIGHT : OUTCOME_SILENTLY_WRONG;
    }
    /* With no border to show which digit is wall, it is fair to ask. */
    const bool fair = !sample_maze_is_walled(&sample->maze) && strstr(attempt.doubt.text, "--wall 0") != NULL;
    return is_plain(sample) && !fair && !has_rule_for_first_row(sample, attempt.doubt.text) &&
                   !has_title_as_long_as_a_row(sample, attempt.doubt.text)
               ? OUTCOME_NEEDLESS_DOUBT
               : follow_advice(sample, attempt, story);
}

static FILE *create_in_folder(const char *name)
{
    FILE *stream = fopen(message_of("%s/%s", folder, name).text, "wb");
    assert_non_null(stream);
    return stream;
}

static void export_sample(FILE *answers, const SampleFile *sample, uint64_t seed, Outcome outcome,
                          const char *story)
{
    const Message name = message_of("%llu.txt", (unsigned long long)seed);
    FILE *stream = create_in_folder(name.text);
    fwrite(sample->bytes.text, 1, sample->bytes.size, stream);
    assert_int_equal(fclose(stream), 0);
    fprintf(answers, "%s\t%s\t%s\t%s\t", name.text, OUTCOMES[outcome], sample_file_describe(sample).text,
            story);
    for (int32_t row = 0; row < sample->maze.rows; row++) {
        fprintf(answers, "%.*s%c", sample->maze.columns, sample->maze.squares[row],
                row + 1 < sample->maze.rows ? '/' : '\n');
    }
}

TEST(every_file_is_read_right_or_refused)
{
    static SampleFile sample;
    FILE *answers = folder != NULL ? create_in_folder("answers.tsv") : NULL;
    int32_t counts[OUTCOME_COUNT] = {0};
    int32_t faults = 0;
    for (uint64_t seed = first_seed; seed < first_seed + (uint64_t)file_count; seed++) {
        sample_file_make(&sample, seed);
        Message story;
        const Outcome outcome = judge(&sample, &story);
        counts[outcome]++;
        if (outcome >= OUTCOME_SILENTLY_WRONG && faults++ < MOST_FAULTS_SHOWN) {
            printf("seed %llu, %s: %s\n%s\n%s\n", (unsigned long long)seed, OUTCOMES[outcome],
                   sample_file_describe(&sample).text, story.text, sample.text.text);
        }
        if (answers != NULL) {
            export_sample(answers, &sample, seed, outcome, story.text);
        }
    }
    for (int32_t outcome = 0; outcome < OUTCOME_COUNT; outcome++) {
        printf("%s: %d\n", OUTCOMES[outcome], counts[outcome]);
    }
    printf("twins among the right: %d\nto be edited among the refused: %d\n", twins, to_mend);
    assert_true(answers == NULL || fclose(answers) == 0);
    assert_int_equal(faults, 0);
}

int main(int count, char **arguments)
{
    file_count = count > 1 ? (int32_t)strtol(arguments[1], NULL, 10) : file_count;
    first_seed = count > 2 ? strtoull(arguments[2], NULL, 10) : first_seed;
    folder = count > 3 ? arguments[3] : NULL;
    const struct CMUnitTest tests[] = {cmocka_unit_test(every_file_is_read_right_or_refused)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}
