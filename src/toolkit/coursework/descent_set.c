#include "toolkit/coursework.h"

#include <ctype.h>
#include <string.h>

#include "base/array.h"
#include "toolkit/coursework/tokens.h"
#include "toolkit/write.h"

enum { DECIMAL = 10 };

typedef struct {
    PrintedMazes *printed;
    const char *rows; /* where the rows of the next maze begin, or NULL */
    Failure *failure;
} SetReader;

static bool read_end(const char *line, const Grid *grid, const char *what, Cell *cell, Failure *failure)
{
    int32_t count = 0;
    for (Token token = token_first(line, 1); token.kind > TOKEN_LINE_END; token = token_after(token)) {
        if (token.kind == TOKEN_NUMBER) {
            *cell = (Cell){cell->column, token.number};
            count++;
        }
    }
    return count == 2 ? descent_check_end(grid, what, *cell, failure)
                      : FAIL(failure, "%s needs two numbers, X and Y", what);
}

static Maze *maze_without_destination(const PrintedMazes *printed)
{
    Maze *last = printed->count > 0 ? &printed->mazes[printed->count - 1] : NULL;
    return last != NULL && last->goals.count == 0 ? last : NULL;
}

static bool read_source(SetReader *reader, const char *line)
{
    PrintedMazes *printed = reader->printed;
    const char *rows = reader->rows;
    reader->rows = NULL;
    if (rows == NULL) {
        return FAIL(reader->failure, "no rows of G, R and Y stand before the source");
    }
    if (printed->count == MAX_PRINTED_MAZES) {
        return FAIL(reader->failure, "there are more than %d mazes", MAX_PRINTED_MAZES);
    }
    Maze *maze = &printed->mazes[printed->count++];
    return descent_read_grid(&maze->grid, rows, (size_t)(line - rows), GRID_MAX_SIDE, reader->failure) &&
           read_end(line, &maze->grid, "the source", &maze->start, reader->failure);
}

static bool read_line(SetReader *reader, const char *line)
{
    const Token first = token_first(line, 1);
    Maze *unfinished = maze_without_destination(reader->printed);
    if (first.kind == TOKEN_LINE_END || first.kind == TOKEN_END) {
        return true;
    }
    if (token_is_one_of(first, "destination ") != (unfinished != NULL)) {
        return FAIL(reader->failure, "a maze's rows are followed by its source, then its destination");
    }
    if (unfinished != NULL) {
        Cell goal = NO_CELL;
        return read_end(line, &unfinished->grid, "the destination", &goal, reader->failure) &&
               (cell_list_push(&unfinished->goals, goal) || FAIL_NO_MEMORY(reader->failure));
    }
    if (token_is_one_of(first, "source ")) {
        return read_source(reader, line);
    }
    if (reader->rows == NULL && strspn(line, DESCENT_LETTERS "gry \t\r") == strcspn(line, "\n")) {
        reader->rows = line;
    }
    return true;
}

static bool read_lines(SetReader *reader, const char *text)
{
    for (int32_t number = 1; *text != '\0'; number++) {
        if (!read_line(reader, text)) {
            return FAIL(reader->failure, "line %d: %s", number, reader->failure->message);
        }
        text += strcspn(text, "\n");
        text += *text == '\n';
    }
    if (reader->rows != NULL || maze_without_destination(reader->printed) != NULL) {
        return FAIL(reader->failure, "the last maze lacks its source or its destination");
    }
    return reader->printed->count > 0 ||
           FAIL(reader->failure, "it holds no Descent maze; give what mazetool descent printed");
}

bool printed_mazes_parse(PrintedMazes *printed, const char *text, Failure *failure)
{
    *printed = (PrintedMazes){.mazes = array_new(MAX_PRINTED_MAZES, sizeof(Maze))};
    SetReader reader = {.printed = printed, .failure = failure};
    if (printed->mazes != NULL ? !read_lines(&reader, text) : !FAIL_NO_MEMORY(failure)) {
        printed_mazes_free(printed);
        return false;
    }
    /* A set opens with one maze more if that one has no path. */
    if (strstr(text, "Successfully created") != NULL && printed->count == DESCENT_SET_SIZE + 1) {
        maze_free(&printed->mazes[0]);
        memmove(printed->mazes, printed->mazes + 1, DESCENT_SET_SIZE * sizeof(Maze));
        printed->count--;
    }
    return true;
}

void printed_mazes_free(PrintedMazes *printed)
{
    for (int32_t i = 0; i < printed->count; i++) {
        maze_free(&printed->mazes[i]);
    }
    free(printed->mazes);
    *printed = (PrintedMazes){0};
}

/* If the text begins with a label such as Maze3: or 'maze 3':, gives its number and what follows it. */
static char *after_label(char *text, long *number)
{
    const Token name = {TOKEN_WORD, text, .size = (int32_t)strlen("maze")};
    if (!token_is_one_of(name, "maze ")) {
        return NULL;
    }
    char *digits = text + name.size + (text[name.size] == ' ');
    char *rest = NULL;
    if (!isdigit((unsigned char)*digits)) {
        return NULL;
    }
    *number = strtol(digits, &rest, DECIMAL);
    rest += strspn(rest, "'\" ");
    return *rest == ':' ? rest + 1 : NULL;
}

bool descent_split_set(char *text, SetPart *parts, int32_t count, Failure *failure)
{
    memset(parts, 0, (size_t)count * sizeof parts[0]);
    strip_colours(text);
    bool labelled = false;
    int32_t line = 1;
    for (char *at = text; *at != '\0'; at++) {
        long number = 0;
        const char *answer = after_label(at, &number);
        line += *at == '\n';
        if (answer == NULL) {
            continue;
        }
        if (number < 1 || number > count) {
            return FAIL(failure, "line %d answers a maze that was not set: the last is Maze%d", line, count);
        }
        if (parts[number - 1].text != NULL) {
            return FAIL(failure, "line %d answers Maze%ld a second time", line, number);
        }
        parts[number - 1] = (SetPart){answer, line};
        *at = '\0';
        labelled = true;
    }
    parts[0] = labelled ? parts[0] : (SetPart){text, 1};
    return labelled || count == 1 ||
           FAIL(failure, "there are %d mazes, so each path needs a label such as Maze1:", count);
}
