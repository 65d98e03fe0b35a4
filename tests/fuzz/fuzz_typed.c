/* All that people type. The first byte picks the parser, and the rest is its text. */
#include <inttypes.h>
#include <stdlib.h>
#include <string.h>

#include "app/program.h"
#include "base/flags.h"
#include "engine/levels/flood/flood.h"
#include "fuzz/support/fuzzing.h"
#include "toolkit/queries.h"
#include "toolkit/write.h"
#include "ui/menu.h"

enum { ROWS = 25, COLUMNS = 51, MOST_WORDS = 16, MOST_DESCENT_SIZE = 20, NUMBER_CAPACITY = 24, LIMIT = 1000 };

/* Requires a message of every refusal, and passes the verdict on. */
static bool accepted(bool read, const Failure *failure)
{
    if (!read) {
        require_message(failure);
    }
    return read;
}

static void check_prompt(const Prompt *prompt)
{
    REQUIRE(prompt->caret >= 0 && (size_t)prompt->caret <= strlen(prompt->text));
    REQUIRE(is_printable(prompt->text) && is_printable(prompt->text + prompt->caret));
    accepted(!prompt->refused, &prompt->error);
}

/* A line is pasted if it begins with '+'. In other lines each two bytes are a key: its place, and its text.
 */
static void edit(char *text, size_t size)
{
    enum { CONTROL_BIT = 0x80 };
    Prompt prompt;
    prompt_open(&prompt, (PromptKind)(size % (PROMPT_NUMBER + 1)));
    for (const char *line = strtok(text, "\n"); line != NULL; line = strtok(NULL, "\n")) {
        if (line[0] == '+') {
            prompt_insert(&prompt, line + 1, 0);
            check_prompt(&prompt);
            continue;
        }
        for (; line[0] != '\0' && line[1] != '\0'; line += 2) {
            const uint8_t place = (uint8_t)line[0];
            const Input input = {.key = (SDL_Scancode)(place % CONTROL_BIT),
                                 .symbol = (uint8_t)line[1],
                                 .control = place >= CONTROL_BIT,
                                 .text = {line[1]}};
            if (!input_is_control(&input, 'V')) { /* the clipboard would need a display */
                prompt_edit(&prompt, &input, 0);
            }
            check_prompt(&prompt);
        }
    }
}

static void read_coordinate(const char *text)
{
    const Grid grid = {.rows = ROWS, .columns = COLUMNS};
    Failure failure;
    Cell cell;
    const bool unfinished = coordinate_is_unfinished(text, &grid);
    if (accepted(coordinate_read(text, &grid, &cell, &failure), &failure)) {
        REQUIRE(!unfinished && grid_contains(&grid, cell));
        char written[COORDINATE_CAPACITY];
        Cell again;
        coordinate_write(cell, written);
        REQUIRE(coordinate_read(written, &grid, &again, &failure) && cell_equal(cell, again));
    }
    REQUIRE(cell.row >= -1 && cell.row < ROWS && cell.column >= -1 && cell.column < COLUMNS);
}

static void read_numbers(const char *text)
{
    static const NumberRange RANGES[2] = {{"the width", 1, LIMIT}, {"the height", 1, LIMIT}};
    Failure failure;
    uint64_t wide = 0;
    int32_t values[2] = {0};
    if (accepted(number_read_u64(text, "it", &wide, &failure), &failure)) {
        REQUIRE(wide == strtoull(text, NULL, 10));
    }
    if (accepted(number_read_int(text, "it", 0, LIMIT, values, &failure), &failure)) {
        REQUIRE(values[0] <= LIMIT && values[0] == strtoll(text, NULL, 10));
    }
    if (accepted(number_read_permille(text, values, &failure), &failure)) {
        REQUIRE(values[0] >= 0 && values[0] <= PERMILLE);
    }
    if (accepted(number_read_pair(text, "3x4", RANGES, values, &failure), &failure)) {
        REQUIRE(values[0] >= 1 && values[0] <= LIMIT && values[1] >= 1 && values[1] <= LIMIT);
    }
}

static void read_queries(char *text, size_t size)
{
    Maze maze = {.in_rooms = size % 2 == 0};
    REQUIRE(grid_create(&maze.grid, ROWS, COLUMNS, TILE_FLOOR));
    grid_set(&maze.grid, (Cell){3, 3}, TILE_WALL);
    const Notation notation = {.xy = size % 3 == 0};
    Failure failure;
    Cell ends[2];
    if (accepted(positions_read(text, &maze, notation, ends, 1, &failure), &failure)) {
        REQUIRE(grid_is_floor(&maze.grid, ends[0]));
    }
    QueryReader reader = {
        .lines.stream = fmemopen(text, size, "r"), .name = "queries", .maze = &maze, .notation = notation};
    REQUIRE(reader.lines.stream != NULL);
    QueryStatus status = query_read(&reader, ends, &failure);
    for (; status == QUERY_READ; status = query_read(&reader, ends, &failure)) {
        REQUIRE(grid_contains(&maze.grid, ends[0]) && grid_contains(&maze.grid, ends[1]));
    }
    accepted(status == QUERY_END, &failure);
    text_file_free_lines(&reader.lines);
    fclose(reader.lines.stream);
    maze_free(&maze);
}

static void read_descent(const char *text, size_t size)
{
    Failure failure;
    Grid grid;
    if (!accepted(descent_read_grid(&grid, text, size, MOST_DESCENT_SIZE, &failure), &failure)) {
        return;
    }
    REQUIRE(grid.rows == grid.columns && grid.rows >= DESCENT_MIN_SIZE && grid.rows <= MOST_DESCENT_SIZE);
    const Descent descent = {grid, {0, 0}, {grid.rows - 1, grid.columns / 2}};
    if (accepted(descent_check_end(&grid, "it", descent.source, &failure) &&
                     descent_check_end(&grid, "it", descent.destination, &failure),
                 &failure)) {
        Page page;
        bool solved = false;
        REQUIRE(descent_print(page_open(&page), &descent, false, &solved, &failure));
        page_close(&page);
        free(page.bytes);
    }
    grid_free(&grid);
}

/* A word on each line. */
static void read_flags(char *text)
{
    char *words[MOST_WORDS];
    int32_t count = 0;
    for (char *word = strtok(text, "\n"); word != NULL && count < MOST_WORDS; word = strtok(NULL, "\n")) {
        words[count++] = word;
    }
    Options options;
    Failure failure;
    if (accepted(options_read(&options, words, count, &failure), &failure)) {
        REQUIRE(options.level == NOT_SET || (options.level >= 1 && options.level <= CAMPAIGN_STAGES));
        REQUIRE(options.zombie_count <= MAX_ZOMBIES && options.wall_permille <= PERMILLE);
        REQUIRE(!options.daily || flags_mention(words, count, "--daily"));
    }
}

static void read_shared_line(const char *text)
{
    SharedLine line;
    Failure failure;
    if (accepted(shared_line_read(text, &line, &failure), &failure)) {
        REQUIRE(line.setup.night >= FIRST_NIGHT && line.setup.night <= NIGHT_COUNT);
        REQUIRE(line.setup.first_stage >= 0 && line.setup.first_stage < CAMPAIGN_STAGES);
    }
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    if (size < 2) {
        return 0;
    }
    char *text = text_of(data + 1, size - 1);
    switch (data[0]) {
    case 'c':
        read_coordinate(text);
        break;
    case 'n':
        read_numbers(text);
        break;
    case 'q':
        read_queries(text, size - 1);
        break;
    case 'd':
        read_descent(text, size - 1);
        break;
    case 's':
        read_shared_line(text);
        break;
    case 'f':
        read_flags(text);
        break;
    default:
        edit(text, size - 1);
    }
    free(text);
    return 0;
}
