/* A first pass finds the outermost lists, and tells by their shape and name which is the maze: one list of
 * rows, or a list for each row. Words, declarations, calls and JSON's objects around them are passed over.
 * A second pass writes out the maze's cells. */
#include "formats/maze/list.h"

#include <ctype.h>
#include <stdlib.h>
#include <string.h>

#include "base/array.h"
#include "formats/maze/list_tokens.h"

enum { KEY_CAPACITY = 16, DECIMAL = 10, WORD_LETTERS = 3, QUOTED_BYTES = 20, SIZE_DIGITS = 3 };

/* In UTF-8. Blocks and other shapes all begin with the same byte. */
enum { FIRST_LEAD_BYTE = 0xC3, DRAWING_LEAD_BYTE = 0xE2 };

typedef enum { ROLE_NONE, ROLE_MAZE, ROLE_ROW, ROLE_START, ROLE_GOALS, ROLE_COUNT } Role;

/* An outermost list, and the place from which the search for the next goes on. */
typedef struct {
    ListToken open;
    ListToken close;
    Role role;
    int32_t depth;
    bool has_commas;
    int32_t stray_lines; /* so far, that stand outside all lists and could be a maze's rows */
    ListToken stray;     /* the last of them */
} Outer;

typedef struct {
    Outer first[ROLE_COUNT];
    int32_t count[ROLE_COUNT];
    Outer last;
} Survey;

typedef struct {
    ListMaze *list;
    char *out;
    int32_t columns; /* of the row so far */
    int32_t cells;
    int32_t line; /* to blame */
    Failure *failure;
} Writer;

/* A line that could be a row has no bracket, sets no name, and holds no word of any alphabet. */
static bool is_stray(const char *line)
{
    const size_t size = strcspn(line, "\n");
    bool stray = strspn(line, " \t\r,;`=-") < size && strcspn(line, "[](){}:=\n") == size;
    for (size_t i = 0; stray && i + WORD_LETTERS <= size; i++) {
        const unsigned char *at = (const unsigned char *)line + i;
        stray = !(isalpha(at[0]) && isalpha(at[1]) && isalpha(at[2]) && at[0] != at[1] && at[1] != at[2] &&
                  at[0] != at[2]) &&
                (at[0] < FIRST_LEAD_BYTE || at[0] == DRAWING_LEAD_BYTE);
    }
    return stray;
}

/* Such as 25. A longer run of digits is more likely a matrix's row. */
static bool is_lone_size(const char *line)
{
    const size_t digits = strspn(line, "0123456789");
    return digits == strcspn(line, "\r\n") && line[0] != '0' && digits <= SIZE_DIGITS;
}

/* The brackets of array(...), of maze[5][5] and of JSON's objects open no list. */
static bool opens_list(const char *at, const char *text)
{
    const unsigned char before = at == text ? ' ' : (unsigned char)at[-1];
    if (*at != '{') {
        return (*at == '[' || *at == '(') && !isalnum(before) && before != ']';
    }
    ListToken key = {.rest = at + 1};
    list_token_next(&key);
    return key.kind != TOKEN_STRING || key.rest[strspn(key.rest, " ")] != ':';
}

/* Only JSON's quoted names give ends; those of a program's variables just show that a list is no maze. */
static bool role_by_name(const char *at, const char *text, Role *role)
{
    static const char *const NAMES[] = {"start", "goal", "goals", "end", "exit", "path", "solution", "size"};
    enum { LAST_GOAL_NAME = 4 };
    const char *end = at;
    while (end > text && strchr(" :=\"'", end[-1]) != NULL) {
        end--;
    }
    char key[KEY_CAPACITY] = "";
    char *first = key + KEY_CAPACITY - 1;
    for (const char *letter = end; letter > text && first > key && isalpha((unsigned char)letter[-1]);) {
        *--first = (char)tolower((unsigned char)*--letter);
    }
    for (int32_t i = 0; i < COUNT_OF(NAMES); i++) {
        if (strcmp(first, NAMES[i]) == 0) {
            const bool is_end = (*end == '"' || *end == '\'') && i <= LAST_GOAL_NAME;
            *role = !is_end ? ROLE_NONE : i == 0 ? ROLE_START : ROLE_GOALS;
            return true;
        }
    }
    return false;
}

/* Whether a string holds more than one character. */
static bool is_long(const ListToken *string)
{
    char written[QUOTED_BYTES];
    char *out = written;
    return string->size >= QUOTED_BYTES || list_token_write(string, &out) > 1;
}

/* Parentheses in the middle of a line belong to its words. */
static bool is_aside(const char *open, const char *text)
{
    const char *at = open;
    while (at > text && (at[-1] == ' ' || at[-1] == '\t')) {
        at--;
    }
    return *open == '(' && at > text && at[-1] != '\n';
}

static void measure(Outer *outer, const char *text)
{
    ListToken token = outer->open;
    int32_t items = 0;
    bool long_strings = false;
    bool words = false;
    outer->depth = 1;
    outer->has_commas = false;
    while (token.depth > 0 && token.kind != TOKEN_END) {
        list_token_next(&token);
        outer->depth = max_int(outer->depth, token.depth);
        outer->has_commas |= token.after_comma;
        items += token.kind == TOKEN_STRING || token.kind == TOKEN_WORD;
        long_strings |= token.kind == TOKEN_STRING && is_long(&token);
        words |= token.kind == TOKEN_WORD && token.size > 1 && isalpha((unsigned char)token.text[1]) &&
                 list_token_digit(&token) == '\0';
    }
    outer->close = token;
    if (!role_by_name(outer->open.text, text, &outer->role)) {
        const bool is_maze = items > 1 && (outer->depth > 1 || long_strings);
        const bool is_row = items > 0 && !words && !is_aside(outer->open.text, text);
        outer->role = is_maze ? ROLE_MAZE : is_row ? ROLE_ROW : ROLE_NONE;
    }
}

static bool next_outer(Outer *outer, const char *text)
{
    int32_t line = outer->close.line;
    for (const char *at = outer->close.rest; *at != '\0'; line += *at++ == '\n') {
        if ((at == text || at[-1] == '\n') && is_stray(at)) {
            outer->stray = (ListToken){.text = at, .line = line};
            outer->stray_lines += !is_lone_size(at);
        }
        if (opens_list(at, text)) {
            outer->open = (ListToken){TOKEN_OPEN, at, 1, at + 1, line, 1, false};
            measure(outer, text);
            return true;
        }
    }
    return false;
}

static Survey survey_text(const char *text)
{
    Survey survey = {.last.close = {.rest = text, .line = 1}};
    while (next_outer(&survey.last, text)) {
        if (survey.count[survey.last.role]++ == 0) {
            survey.first[survey.last.role] = survey.last;
        }
    }
    return survey;
}

bool list_matches(const char *text, const char *walls)
{
    if (strpbrk(text, "[({") == NULL || (walls != NULL && strpbrk(walls, "[](){}") != NULL)) {
        return false;
    }
    /* Beside the rows of another maze, a list is a note. */
    const Survey survey = survey_text(text);
    return survey.last.stray_lines <= 1 && (survey.count[ROLE_MAZE] > 0 || survey.count[ROLE_ROW] > 1);
}

static bool end_row(Writer *writer)
{
    ListMaze *list = writer->list;
    if (writer->columns == 0 || (list->rows > 0 && writer->columns != list->columns)) {
        return FAIL(writer->failure, "row %d of the list has %d squares, but the rows before it have %d",
                    list->rows + 1, writer->columns, list->columns);
    }
    list->columns = writer->columns;
    list->rows++;
    *writer->out++ = '\n';
    writer->columns = writer->cells = 0;
    return true;
}

/* A row is one string, one run of digits, or cells of one character each. */
static bool write_item(Writer *writer, const ListToken *token, const ListToken *next, bool is_cell)
{
    if (token->kind == TOKEN_WORD && token->size == 3 && strncmp(token->text, "...", 3) == 0) {
        return FAIL(writer->failure, "'...' stands for squares that NumPy left out; print array.tolist()");
    }
    const int32_t count = list_token_write(token, &writer->out);
    const bool alone = writer->cells++ == 0 && next->kind == TOKEN_CLOSE;
    writer->columns += count;
    writer->list->from_cells &= count == 1 && is_cell;
    if (!is_cell) {
        return token->kind == TOKEN_STRING ||
               FAIL(writer->failure, "'%.*s' stands where a row should, in brackets or quotes",
                    min_int(token->size, QUOTED_BYTES), token->text);
    }
    return count == 1 || alone ||
           FAIL(writer->failure, "the cell '%.*s' is not one character; each cell of a list is one square",
                min_int(token->size, QUOTED_BYTES), token->text);
}

static bool write_rows(Writer *writer, const Outer *outer)
{
    const int32_t cell_depth = outer->role == ROLE_MAZE ? 2 : 1;
    ListToken next = outer->open;
    while (next.depth > 0 && next.kind != TOKEN_END) {
        const ListToken token = next;
        list_token_next(&next);
        writer->line = token.line;
        if (token.depth > cell_depth) {
            return FAIL(writer->failure, "the brackets nest three deep; a maze is one list of rows of cells");
        }
        const bool is_item = token.kind == TOKEN_STRING || token.kind == TOKEN_WORD;
        const bool is_cell = token.depth == cell_depth;
        /* pprint cuts a long string into pieces, and puts no comma between them. */
        const bool goes_on = outer->has_commas && next.kind == TOKEN_STRING && !next.after_comma;
        const bool ends_row = is_cell ? next.kind == TOKEN_CLOSE : is_item && !goes_on;
        if ((is_item && !write_item(writer, &token, &next, is_cell)) || (ends_row && !end_row(writer))) {
            return false;
        }
    }
    writer->line = next.line;
    if (next.kind == TOKEN_END && (next.depth == cell_depth || next.size > 0 || *next.rest != '\0')) {
        return FAIL(writer->failure, "a bracket or a quotation mark is never closed; is the list cut short?");
    }
    if (next.kind == TOKEN_END) {
        writer->list->doubt = message_of("the list's last bracket is missing, so rows may be missing too");
    }
    return true;
}

static bool write_maze(Writer *writer, const Survey *survey, const char *text)
{
    const Role role = survey->count[ROLE_MAZE] > 0 ? ROLE_MAZE : ROLE_ROW;
    writer->list->line = survey->first[role].open.line;
    Outer outer = {.close = {.rest = text, .line = 1}};
    for (int32_t last_line = 0; next_outer(&outer, text);) {
        /* A row that follows the maze at once belongs to a list that was closed too soon. */
        const char *gap = survey->first[role].close.rest;
        const bool adjoins = outer.role == ROLE_ROW && last_line > 0 && role == ROLE_MAZE &&
                             gap + strspn(gap, ", \t\r\n") == outer.open.text;
        if (outer.role != role && !adjoins) {
            continue;
        }
        writer->line = outer.open.line;
        if (last_line > 0 && (role == ROLE_MAZE || outer.open.line == last_line)) {
            return FAIL(writer->failure, "a second list begins here; keep one maze, or pick it with --lines");
        }
        if (!write_rows(writer, &outer)) {
            return false;
        }
        last_line = outer.close.line;
    }
    return writer->list->rows > 0 || FAIL(writer->failure, "the list has no rows");
}

/* Only the list's size, on one line or two, or a short title such as Q1 may stand above it without words. */
static bool check_stray(Writer *writer, const ListToken *stray)
{
    const ListMaze *list = writer->list;
    const char *at = stray->text + strspn(stray->text, " \t");
    bool fits = isalpha((unsigned char)*at) && isdigit((unsigned char)at[1]);
    for (bool is_size = true; is_size && isdigit((unsigned char)*at);) {
        char *rest;
        const long side = strtol(at, &rest, DECIMAL);
        fits = is_size = side == list->rows || side == list->columns ||
                         (side > 1 && side == list->rows / 2) || (side > 1 && side == list->columns / 2);
        at = rest + strspn(rest, " \t,;xX\u00D7");
    }
    writer->line = stray->line;
    return (stray->line < list->line && fits) ||
           FAIL(writer->failure,
                "this line is neither in the list nor its size; remove it, or pick the list with --lines");
}

static bool read_ends(Writer *writer, const Outer *outer, CellList *ends)
{
    ListMaze *list = writer->list;
    long numbers[2] = {0, 0};
    int32_t count = 0;
    bool good = true;
    writer->line = outer->open.line;
    for (ListToken token = outer->open; good && token.text != outer->close.text; list_token_next(&token)) {
        if (token.kind == TOKEN_WORD || token.kind == TOKEN_STRING) {
            char *end;
            const long number = numbers[count % 2] = strtol(token.text, &end, DECIMAL);
            good = end == token.rest && number >= 0 && number < (count % 2 == 0 ? list->rows : list->columns);
            if (good && count++ % 2 == 1 &&
                !cell_list_push(ends, (Cell){(int32_t)numbers[0], (int32_t)numbers[1]})) {
                return FAIL_NO_MEMORY(writer->failure);
            }
        }
    }
    return (good && count % 2 == 0 && (outer->role == ROLE_GOALS || count == 2)) ||
           FAIL(writer->failure, "an end must be [row, column], counted from 0, within %d by %d", list->rows,
                list->columns);
}

/* Other programs may put the column first. An S or an E at that place shows that this one did not. */
static void doubt_order(ListMaze *list, const CellList *ends, char mark)
{
    const bool is_ascii = strlen(list->text) == (size_t)list->rows * (size_t)(list->columns + 1);
    for (int32_t i = 0; i < ends->count && list->doubt.text[0] == '\0'; i++) {
        const Cell end = ends->cells[i];
        if (end.row != end.column &&
            !(is_ascii && list->text[end.row * (list->columns + 1) + end.column] == mark)) {
            list->doubt = message_of("[%d, %d] is read as row and column; if it is x and y, give the ends "
                                     "with --xy, --from and --to",
                                     end.row, end.column);
        }
    }
}

bool list_read(ListMaze *list, const char *text, const char *name, Failure *failure)
{
    *list = (ListMaze){.text = calloc(strlen(text) + 2, 1), .from_cells = true, .start = NO_CELL};
    if (list->text == NULL) {
        return FAIL_NO_MEMORY(failure);
    }
    const Survey survey = survey_text(text);
    Writer writer = {.list = list, .out = list->text, .line = 1, .failure = failure};
    CellList starts = {0};
    const bool read =
        write_maze(&writer, &survey, text) &&
        (survey.last.stray.text == NULL || check_stray(&writer, &survey.last.stray)) &&
        (survey.count[ROLE_START] == 0 || read_ends(&writer, &survey.first[ROLE_START], &starts)) &&
        (survey.count[ROLE_GOALS] == 0 || read_ends(&writer, &survey.first[ROLE_GOALS], &list->goals));
    if (read) {
        list->start = starts.count > 0 ? starts.cells[0] : NO_CELL;
        doubt_order(list, &starts, 'S');
        doubt_order(list, &list->goals, 'E');
    }
    cell_list_free(&starts);
    return read || FAIL(failure, "%.200s, line %d: %s", name, writer.line, failure->message);
}

void list_free(ListMaze *list)
{
    free(list->text);
    cell_list_free(&list->goals);
}
