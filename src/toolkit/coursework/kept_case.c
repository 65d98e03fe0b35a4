#include "toolkit/case_file.h"

#include <ctype.h>
#include <string.h>

#include "base/array.h"
#include "maze/search.h"
#include "store/data_folder.h"
#include "system/files.h"
#include "toolkit/coursework/tokens.h"
#include "toolkit/grading.h"
#include "toolkit/read.h"
#include "toolkit/write.h"

/* Cases are far smaller, and a set of Descent's mazes is too. */
enum { MAX_BYTES = 1 << 18 };

static Path answer_path(const char *path)
{
    const char *dot = strrchr(path_base_name(path), '.');
    Path beside;
    snprintf(beside.text, sizeof beside.text, "%.*s.answer",
             (int)(dot != NULL ? (size_t)(dot - path) : strlen(path)), path);
    return beside;
}

bool kept_case_is_one(const InputFile *input)
{
    const char *path = input->name;
    FILE *again =
        input->stream != stdin && system_stream_id(input->stream).is_file ? system_open(path, "rb") : NULL;
    if (again == NULL) {
        return false;
    }
    char *text = text_file_read((TextBytes){.stream = again, .limit = MAX_BYTES}, &(Failure){""});
    fclose(again);
    const KeptKind kind = text != NULL ? kept_head(text).kind : KEPT_NONE;
    free(text);
    return kind == KEPT_MAZE ? system_exists(answer_path(path).text) : kind != KEPT_NONE;
}

static bool read_descent(Maze *maze, const KeptHead *head, Failure *failure)
{
    const int32_t *numbers = head->numbers;
    const Cell goal = {numbers[3], numbers[4]};
    maze->start = (Cell){numbers[1], numbers[2]};
    return descent_read_grid(&maze->grid, head->rows, strlen(head->rows), GRID_MAX_SIDE, failure) &&
           (maze->grid.rows == numbers[0] ||
            FAIL(failure, "its first line says size %d, but its letters make %d", numbers[0],
                 maze->grid.rows)) &&
           descent_check_end(&maze->grid, "the source", maze->start, failure) &&
           descent_check_end(&maze->grid, "the destination", goal, failure) &&
           (cell_list_push(&maze->goals, goal) || FAIL_NO_MEMORY(failure));
}

static bool read_sheet(KeptCase *kept, const char *text, int32_t number, Failure *failure)
{
    PrintedMazes printed;
    if (!printed_mazes_parse(&printed, text, failure)) {
        return false;
    }
    kept->mazes = printed.count;
    const bool read = number <= printed.count
                          ? maze_copy(&kept->maze, &printed.mazes[number - 1]) || FAIL_NO_MEMORY(failure)
                          : FAIL(failure, "it has only %d mazes", printed.count);
    printed_mazes_free(&printed);
    return read;
}

static bool create_grid(Maze *maze, int32_t rows, int32_t columns, Failure *failure)
{
    return max_int(rows, columns) <= GRID_MAX_SIDE
               ? grid_create(&maze->grid, rows, columns, TILE_FLOOR) || FAIL_NO_MEMORY(failure)
               : FAIL(failure, "its board is too large");
}

static bool read_flood(Maze *maze, const KeptHead *head, Failure *failure)
{
    Grid *grid = &maze->grid;
    maze->start = (Cell){head->numbers[2], head->numbers[3]};
    if (!create_grid(maze, head->numbers[0], head->numbers[1], failure)) {
        return false;
    }
    if (!grid_contains(grid, maze->start)) {
        return FAIL(failure, "its fill begins off the board");
    }
    const char *at = head->rows;
    for (int32_t i = 0; i < grid_area(grid); i++, at++) {
        at += strcspn(at, "._");
        grid->tiles[i] = (uint8_t)*at;
    }
    const uint8_t colour = grid->tiles[grid_index(grid, maze->start)];
    for (int32_t i = 0; i < grid_area(grid); i++) {
        grid->tiles[i] = grid->tiles[i] == colour ? TILE_FLOOR : TILE_WALL;
    }
    return true;
}

/* It is shown as the program made it, whatever its size and marks, as long as it is a rectangle. */
static bool read_board(Maze *maze, const char *answer, Failure *failure)
{
    const int32_t size = (int32_t)strlen(answer);
    const int32_t columns = (int32_t)strcspn(answer, "/");
    for (int32_t i = 0; i <= size; i++) {
        if (columns == 0 || strchr(i % (columns + 1) == columns ? "/" : "#.@CEM", answer[i]) == NULL ||
            (i == size && i % (columns + 1) != columns)) {
            return FAIL(failure, "its answer is no board: row %d is not %d of # . @ C E and M",
                        i / (columns + 1) + 1, columns);
        }
    }
    bool fits = create_grid(maze, (size + 1) / (columns + 1), columns, failure);
    for (int32_t i = 0; fits && i < size; i++) {
        const Cell cell = {i / (columns + 1), i % (columns + 1)};
        if (answer[i] == '#') {
            grid_set(&maze->grid, cell, TILE_WALL);
        }
        maze->start = answer[i] == '@' ? cell : maze->start;
        fits =
            strchr("CEM", answer[i]) == NULL || cell_list_push(&maze->goals, cell) || FAIL_NO_MEMORY(failure);
    }
    return fits;
}

static bool read_maze(KeptCase *kept, const char *text, const char *answer, int32_t number, Failure *failure)
{
    const KeptHead head = kept_head(text);
    MazeFile file;
    kept->kind = head.kind;
    kept->limit = head.kind == KEPT_WITHIN ? head.numbers[2] : 0;
    if (head.kind == KEPT_PATHS || (head.kind == KEPT_BOARD && answer == NULL)) {
        return FAIL(failure, "it %s", kept_refusal(head.kind));
    }
    switch (head.kind) {
    case KEPT_DESCENT:
        return read_descent(&kept->maze, &head, failure);
    case KEPT_SHEET:
        return read_sheet(kept, text, number, failure);
    case KEPT_FLOOD:
        return read_flood(&kept->maze, &head, failure);
    case KEPT_BOARD:
        return read_board(&kept->maze, answer, failure);
    default:
        if (!maze_file_parse(&file, text, strlen(text), "the case", (MazeReading){0}, failure)) {
            return false;
        }
        kept->maze = file.maze;
        return true;
    }
}

/* The cost of the cheapest way on from a square, which goes into `way`; UNREACHED if there is none. */
static int32_t way_on(const Maze *maze, Cell square, CellList *way)
{
    Maze from_there = *maze;
    from_there.start = square;
    cell_list_free(way);
    return cheapest_solution(way, &from_there) && way->count > 0 ? maze_path_cost(&from_there, way)
                                                                 : UNREACHED;
}

/* Finds the best path that agrees with the answer for longest. Where a solution leaves it, it goes wrong. */
static bool compare_with_best(Trace *trace, const Maze *maze)
{
    CellList way = {0};
    const int32_t least = way_on(maze, maze->start, &way);
    bool fits = cell_list_append(&trace->best, &way);
    int32_t spent = 0;
    for (int32_t i = 1;
         fits && least != UNREACHED && i < trace->count && trace->steps[i].action != TRACE_BREAKS_RULE; i++) {
        const Cell square = trace->steps[i].place;
        spent += maze_cost(maze, square);
        if (trace->astray > 0) {
            continue;
        }
        if (spent + way_on(maze, square, &way) > least) {
            trace->astray = i;
        } else {
            trace->best.count = i;
            fits = cell_list_append(&trace->best, &way);
        }
    }
    cell_list_free(&way);
    if (trace->steps[trace->count - 1].action != TRACE_REACHES_GOAL) {
        trace->astray = 0;
    } else if (trace->astray > 0) {
        const Cell astray = trace->steps[trace->astray].place;
        const bool has_costs = maze->costs != NULL;
        trace->ending = message_of("The path %s %d, but a best one %d. It goes wrong at cell %d, (%d, %d).",
                                   has_costs ? "costs" : "has length", spent + !has_costs, least + !has_costs,
                                   trace->astray + 1, astray.row, astray.column);
    } else {
        trace->ending = message_of("Every step is legal, and this is a best path.");
    }
    return fits;
}

static bool add_way_down(Trace *trace, const Maze *maze)
{
    Cell cells[GRID_MAX_SIDE];
    const int32_t count = descent_solve(&(Descent){maze->grid, maze->start, maze->goals.cells[0]}, cells);
    return count >= 0 && cell_list_append(&trace->best, &(CellList){.cells = cells, .count = count});
}

static bool read_answer(KeptCase *kept, const char *answer, Failure *failure)
{
    enum { QUOTED = 20 };
    const bool descends = kept->kind == KEPT_DESCENT || kept->kind == KEPT_SHEET;
    const TraceSource source = {.maze = &kept->maze, .name = "", .descends = descends};
    kept->is_count = *answer != '\0' && answer[strspn(answer, "0123456789")] == '\0';
    if ((descends || kept->kind == KEPT_MAZE) &&
        trace_parse(&kept->trace, answer, strlen(answer), &source, &(Failure){""})) {
        return (descends ? add_way_down : compare_with_best)(&kept->trace, &kept->maze) ||
               FAIL_NO_MEMORY(failure);
    }
    kept->remark =
        kept->kind == KEPT_BOARD
            ? message_of("This is the program's board. Its @ is the start, and each C, E or M a goal.")
        : *answer == '\0' ? message_of("The program gave no answer.")
                          : message_of("The program answered %s.", label_abridged(answer, QUOTED).text);
    return true;
}

/* What follows the last "Answer:", or else the first line. It is cut out of the text. */
static const char *answer_in(char *text)
{
    strip_colours(text);
    for (char *at = strstr(text, ANSWER_LABEL); at != NULL; at = strstr(text, ANSWER_LABEL)) {
        text = at + strlen(ANSWER_LABEL);
    }
    size_t end = strcspn(text, "\n");
    while (end > 0 && isspace((uint8_t)text[end - 1])) {
        end--;
    }
    text[end] = '\0';
    return text + strspn(text, " \t");
}

bool kept_case_load(KeptCase *kept, const char *path, int32_t number, Failure *failure)
{
    *kept = (KeptCase){.maze.start = NO_CELL, .mazes = 1};
    const Path beside = answer_path(path);
    char *said = NULL;
    if (system_exists(beside.text) && (said = text_file_load(beside.text, failure)) == NULL) {
        return FAIL(failure, "%.200s: %s", beside.text, failure->message);
    }
    const char *answer = said != NULL ? answer_in(said) : NULL;
    char *text = text_file_load(path, failure);
    const bool read = text != NULL && read_maze(kept, text, answer, number, failure) &&
                      (answer == NULL || kept->mazes > 1 || read_answer(kept, answer, failure));
    free(text);
    free(said);
    if (!read) {
        maze_free(&kept->maze);
        trace_free(&kept->trace);
    }
    return read || FAIL(failure, "%.200s: %s", path, failure->message);
}
