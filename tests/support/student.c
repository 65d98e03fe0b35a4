#include "student.h"

#include <stdbool.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum { MOST_CELLS = 2048, NONE = -1 };

typedef struct {
    int32_t row;
    int32_t column;
} Point;

typedef struct {
    Point at;
    int32_t before;
    int32_t length;
    int32_t cost;
    bool taken;
} Node;

typedef struct {
    const char *task;
    const char *bug;
    uint32_t luck;
    char *output;
    int32_t numbers[5];
    int32_t rows;
    int32_t columns;
    char cells[MOST_CELLS];
    Point start;
    Point goal;
    Point moves[8];
    int32_t move_count;
    Node nodes[MOST_CELLS];
    int32_t node_count;
    bool seen[MOST_CELLS];
} Work;

static bool is(const char *text, const char *word)
{
    return strcmp(text, word) == 0;
}

static int32_t draw(Work *work, int32_t bound)
{
    work->luck = work->luck * 1664525U + 1013904223U;
    return (int32_t)(work->luck >> 12) % bound;
}

static void say(Work *work, const char *text)
{
    const size_t size = strlen(work->output);
    snprintf(work->output + size, STUDENT_OUTPUT - size, "%s", text);
}

/* The index of an open cell, or NONE. With the bug, negative indices count from the end, as in Python. */
static int32_t open_at(const Work *work, Point at)
{
    const bool wraps = is(work->bug, "minus-one");
    const int32_t row = at.row + (wraps && at.row < 0 ? work->rows : 0);
    const int32_t column = at.column + (wraps && at.column < 0 ? work->columns : 0);
    if (row < 0 || row >= work->rows || column < 0 || column >= work->columns) {
        return NONE;
    }
    const char symbol = work->cells[row * work->columns + column];
    const bool open = is(work->task, "flood")
                          ? symbol == work->cells[work->start.row * work->columns + work->start.column]
                          : strchr(is(work->bug, "yellow") ? "#R" : "#RY", symbol) == NULL;
    return open ? row * work->columns + column : NONE;
}

static bool is_goal(const Work *work, Point at)
{
    return at.row == work->goal.row && (at.column == work->goal.column || is(work->bug, "any-end"));
}

static int32_t priority(const Work *work, int32_t node)
{
    const Node *own = &work->nodes[node];
    return is(work->bug, "first")           ? -node
           : is(work->bug, "breadth-first") ? own->length * MOST_CELLS + own->cost
           : is(work->bug, "greedy")
               ? abs(own->at.row - work->goal.row) + abs(own->at.column - work->goal.column)
           : is(work->bug, "cheap-cells") ? own->cost - work->nodes[own->before + (node == 0)].cost
                                          : own->cost;
}

/* Costs lie on cells, so the first way that Dijkstra's algorithm finds to one is its cheapest. */
static int32_t search(Work *work)
{
    work->nodes[work->node_count++] = (Node){work->start, NONE, .length = 1};
    work->seen[open_at(work, work->start)] = true;
    for (int32_t taken = 0; taken < work->node_count; taken++) {
        int32_t best = NONE;
        for (int32_t i = 0; i < work->node_count; i++) {
            best = !work->nodes[i].taken && (best == NONE || priority(work, i) < priority(work, best)) ? i
                                                                                                       : best;
        }
        Node *node = &work->nodes[best];
        node->taken = true;
        if (is_goal(work, node->at)) {
            return best;
        }
        for (int32_t i = 0; i < work->move_count; i++) {
            const Point next = {node->at.row + work->moves[i].row, node->at.column + work->moves[i].column};
            const int32_t index = open_at(work, next);
            if (index != NONE && !work->seen[index]) {
                const int32_t cost =
                    strchr("23456789", work->cells[index]) != NULL ? work->cells[index] - '0' : 1;
                work->seen[index] = true;
                work->nodes[work->node_count++] =
                    (Node){next, best, node->length + 1, .cost = node->cost + cost};
            }
        }
    }
    return NONE;
}

static void say_path(Work *work, int32_t end)
{
    if (end == NONE && !is(work->bug, "never-none")) {
        say(work, is(work->task, "descent") ? "[]" : "None");
        return;
    }
    end = end == NONE ? work->node_count - 1 : end;
    for (int32_t length = 1; length <= work->nodes[end].length; length++) {
        const Node *node = &work->nodes[end];
        while (node->length > length) {
            node = &work->nodes[node->before];
        }
        const Point at = is(work->bug, "swapped") ? (Point){node->at.column, node->at.row} : node->at;
        char text[32];
        snprintf(text, sizeof text, "%s(%d, %d)", length == 1 ? "[" : ", ", at.row, at.column);
        say(work, text);
    }
    say(work, "]");
}

/* The nodes are the stack, and their costs count the moves tried. */
static int32_t count_solutions(Work *work)
{
    int32_t count = 0;
    work->nodes[0].at = work->start;
    work->seen[open_at(work, work->start)] = true;
    for (int32_t top = 0; top >= 0 && !(count > 0 && is(work->bug, "first"));) {
        Node *node = &work->nodes[top];
        if (node->cost == work->move_count) {
            work->seen[open_at(work, node->at)] = is(work->bug, "never-unmarks");
            top--;
            continue;
        }
        const Point move = work->moves[node->cost++];
        const Point next = {node->at.row + move.row, node->at.column + move.column};
        const int32_t index = open_at(work, next);
        if (is_goal(work, next)) {
            count++;
        } else if (index != NONE && !work->seen[index]) {
            work->seen[index] = true;
            work->nodes[++top] = (Node){.at = next};
        }
    }
    return count;
}

/* Each room joins the one above it or to its left. */
static void carve(Work *work)
{
    const int32_t width = work->columns;
    memset(work->cells, '#', sizeof work->cells);
    for (int32_t row = 1; row < work->rows; row += 2) {
        for (int32_t column = 1; column < width; column += 2) {
            const bool up = row > 1 && (column == 1 || draw(work, 2) == 0);
            work->cells[row * width + column] = '.';
            work->cells[row * width + column - (up ? width : column > 1)] = '.';
        }
    }
    if (is(work->bug, "loop")) {
        work->cells[2 * width + 3] = work->cells[3 * width + 2] = '.';
    }
    work->cells[0] = is(work->bug, "cut-off") ? '.' : '#';
    work->cells[width + 1] = '@';
    work->cells[width + 3] = work->cells[3 * width + 1] = 'C';
}

static void make_field(Work *work)
{
    const int32_t area = work->rows * work->columns;
    for (int32_t i = 0; i < area; i++) {
        work->cells[i] = draw(work, 100) < work->numbers[2] && !is(work->bug, "no-walls") ? '#' : '.';
    }
    int32_t map = 1;
    for (int32_t at = 0; at < area - 1 && !is(work->bug, "no-guarantee");) {
        map = at < area / 2 ? at : map;
        const bool down = at % work->columns == work->columns - 1 || draw(work, 2) == 0;
        at += down && at + work->columns < area ? work->columns : 1;
        work->cells[at] = '.';
    }
    map = is(work->bug, "map-anywhere") ? 1 + draw(work, area - 2) : map;
    work->cells[map] = is(work->bug, "no-map") ? '.' : 'M';
    work->cells[0] = '@';
    work->cells[area - 1] = 'E';
}

static void say_board(Work *work)
{
    for (int32_t i = 0; i < work->rows * work->columns; i++) {
        say(work, i > 0 && i % work->columns == 0 ? "/" : "");
        say(work, (char[]){work->cells[i], '\0'});
    }
}

static void read_case(Work *work, const char *input)
{
    const int32_t *numbers = work->numbers;
    for (int32_t i = 0; *input != '\n'; i++) {
        char *end = NULL;
        work->numbers[i] = (int32_t)strtol(input, &end, 10);
        input = end;
    }
    const bool descends = is(work->task, "descent");
    work->rows = numbers[0];
    work->columns = numbers[!descends];
    work->start = descends ? (Point){numbers[1], numbers[2]} : (Point){numbers[2], numbers[3]};
    work->goal = descends ? (Point){numbers[3], numbers[4]} : (Point){MOST_CELLS, 0};
    for (int32_t i = 0; *input != '\0' && work->columns > 0; input++) {
        const Point at = {i / work->columns, i % work->columns};
        work->start = *input == 'S' ? at : work->start;
        work->goal = *input == 'E' ? at : work->goal;
        work->cells[i] = *input;
        i += *input != '\n';
    }
    static const Point MOVES[] = {{0, -1}, {-1, 0}, {0, 1}, {1, 0}, {1, -1}, {1, 1}, {-1, -1}, {-1, 1}};
    work->move_count = descends ? 3 : is(work->bug, "corners") ? 8 : 4;
    for (int32_t i = 0; i < work->move_count; i++) {
        const int32_t other = draw(work, i + 1);
        work->moves[i] = work->moves[other];
        work->moves[other] = MOVES[descends ? 3 + i : i];
    }
}

void student_answer(const char *task, const char *bug, uint32_t luck, const char *input,
                    char output[STUDENT_OUTPUT])
{
    Work work = {task, bug, luck, .output = output};
    snprintf(output, STUDENT_OUTPUT, "Thinking...\nAnswer: ");
    read_case(&work, input);
    char number[16];
    if (is(task, "carve") || is(task, "field")) {
        (is(task, "carve") ? carve : make_field)(&work);
        say_board(&work);
    } else if (is(task, "count") || is(task, "flood")) {
        const int32_t found = is(task, "count") ? count_solutions(&work) : search(&work);
        snprintf(number, sizeof number, "%d", is(task, "count") ? found : work.node_count);
        say(&work, number);
    } else if (is(task, "within")) {
        const int32_t end = search(&work);
        say(&work,
            end != NONE && work.nodes[end].length - is(bug, "moves") <= work.numbers[2] ? "True" : "False");
    } else {
        say_path(&work, search(&work));
    }
    say(&work, "\n");
}

#ifdef STUDENT_MAIN
int main(int argc, char **argv)
{
    static char input[STUDENT_OUTPUT];
    static char output[STUDENT_OUTPUT];
    const char *bug = argc > 2 ? argv[2] : "";
    while (is(bug, "hangs") || is(bug, "floods")) {
        fputs(is(bug, "floods") ? "Considering: [(0, 0), (0, 1), (0, 2), (0, 3), (0, 4)]\n" : "", stdout);
    }
    if (fread(input, 1, sizeof input - 1, stdin) == 0 || is(bug, "crashes")) {
        fprintf(stderr, "%s\n", argv[argc - 1]);
        abort();
    }
    student_answer(argv[1], bug, 1, input, output);
    return fputs(output, stdout) == EOF;
}
#endif
