/* A list in brackets, as Python, NumPy, JSON, C and Java write one, however its lines wrap. The maze is one
 * list of rows, or a list for each row. Words, declarations, calls and JSON's objects around it are passed
 * over. Its rows are then read like any others. */
#include "toolkit/read/reader.h"

#define OPENERS "[({"
#define CLOSERS "])}"
#define QUOTES "'\""
#define BETWEEN ",; \t\n"
#define CUT_SHORT "a bracket or a quotation mark is never closed; is the list cut short?"

/* What stands between an outermost pair of brackets. Its squares are written out a row a line. */
typedef struct {
    char *open;
    char *at;   /* how far it has been read */
    char *text; /* what has been written, which is never longer than what has been read */
    char *row;
    char *out;
    int32_t depth;
    int32_t rows;
    int32_t columns;
    bool is_nested;
    bool has_strings;
    bool has_long_items;
    bool has_words;       /* outside inner brackets */
    bool is_whole;        /* it is no single row */
    const char *fault_at; /* the first fault, which matters only if this list turns out to be the maze */
    Message fault;
} List;

#define LIST_FAULT(list, ...)                                                                                \
    (void)((list)->fault_at || ((list)->fault_at = (list)->at, (list)->fault = message_of(__VA_ARGS__), 0))

enum { ESCAPE_DIGITS = 4, HEXADECIMAL = 16, QUOTED_BYTES = 20 };

typedef enum { TOKEN_OPENER, TOKEN_CLOSER, TOKEN_STRING, TOKEN_WORD, TOKEN_BARE_COMMA } Token;

static void count_row(List *list, int32_t columns)
{
    if (columns == 0 || (list->rows > 0 && columns != list->columns)) {
        LIST_FAULT(list, "row %d of the list has %d squares, but the rows before it have %d", list->rows + 1,
                   columns, list->columns);
    }
    list->columns = columns;
    list->rows++;
}

static void end_row(List *list)
{
    count_row(list, (int32_t)(list->out - list->row));
    *list->out++ = '\n';
    list->row = list->out;
}

/* An item of one character is a cell. A longer one is a whole row: a string, or alone in its brackets. */
static void end_item(List *list, const char *item, bool may_be_row)
{
    if (list->out == item) {
        *list->out++ = ' ';
    } else if (list->out - item > 1 || (may_be_row && list->has_long_items)) {
        if (item > list->row || !(may_be_row || symbol_is_in(list->at[strspn(list->at, BETWEEN)], CLOSERS))) {
            LIST_FAULT(list, "the cell '%.*s' is not one character; each cell of a list is one square",
                       min_int((int32_t)(list->out - item), QUOTED_BYTES), item);
        }
        list->has_long_items = true;
        end_row(list);
    }
}

/* The line end that readlines() leaves on a row stands for nothing. */
static void take_escape(MazeText *text, List *list)
{
    char digits[ESCAPE_DIGITS + 1] = "";
    const char letter = *++list->at;
    if (letter == 'u' && strspn(list->at + 1, DIGITS "abcdefABCDEF") >= ESCAPE_DIGITS) {
        const long character = strtol(memcpy(digits, list->at + 1, ESCAPE_DIGITS), NULL, HEXADECIMAL);
        *list->out++ = (char)text_symbol(text, character < ' ' ? '?' : (uint32_t)character);
        list->at += ESCAPE_DIGITS;
    } else if (letter != 'n' && letter != 'r') {
        *list->out++ = (char)(letter == 't' ? '\t' : letter);
    }
}

static Token take_strings(MazeText *text, List *list, bool has_commas)
{
    const char *item = list->out;
    do {
        list->at += strcspn(list->at, QUOTES);
        const char quote = *list->at++;
        for (; *list->at != quote && *list->at != '\n' && *list->at != '\0'; list->at++) {
            if (list->at[0] == '\\' && (uint8_t)list->at[1] >= ' ') {
                take_escape(text, list);
            } else {
                *list->out++ = *list->at;
            }
        }
        if (*list->at != quote) {
            LIST_FAULT(list, CUT_SHORT);
        }
        list->at += *list->at == quote;
    } while (has_commas && symbol_is_in(list->at[strspn(list->at, " \n")], QUOTES));
    list->has_strings = true;
    end_item(list, item, list->depth == 1);
    return TOKEN_STRING;
}

static Token take_word(List *list)
{
    const char *word = list->at;
    const size_t size = strcspn(word, OPENERS CLOSERS BETWEEN);
    if (size > 1 && symbol_is_in(word[size], OPENERS) && list->out == list->row && *list->open != '{') {
        list->at += size; /* what makes a row, such as vec! or array */
        return TOKEN_CLOSER;
    }
    const bool is_true = size == strlen("TRUE") && symbols_after(word, "TRUE") != NULL;
    const bool is_false = size == strlen("FALSE") && symbols_after(word, "FALSE") != NULL;
    word = is_true ? "1" : is_false ? "0" : word;
    const size_t kept = is_true || is_false || symbols_square_size(word) == size ? 1 : size;
    if (kept == strlen("...") && strncmp(word, "...", kept) == 0) {
        LIST_FAULT(list, "'...' stands for squares that NumPy left out; print array.tolist()");
    }
    list->has_words |= kept > 1 && symbol_is_letter((uint8_t)word[1]) && list->depth == 1;
    list->at += size;
    list->out += kept;
    end_item(list, memcpy(list->out - kept, word, kept), false);
    return TOKEN_WORD;
}

static Token take_bracket(List *list, Token previous)
{
    const bool opens = symbol_is_in(*list->at, OPENERS);
    list->depth += opens ? 1 : -1;
    list->is_nested |= list->depth > 1;
    if (list->depth > 2) {
        LIST_FAULT(list, "the brackets nest three deep; a maze is one list of rows of cells");
    } else if (list->out > list->row && list->is_nested && list->depth == (opens ? 2 : 0)) {
        LIST_FAULT(list, "a cell stands where a row should, in brackets or quotes");
    }
    if (!opens && (list->out > list->row || (previous == TOKEN_OPENER && list->depth == 1))) {
        end_row(list);
    }
    list->at++;
    return opens ? TOKEN_OPENER : TOKEN_CLOSER;
}

/* Java prints its cells bare, as in [#,  , .]. There a # begins no comment, and a space is a cell. */
static bool begins_comment(const char *at, Token previous)
{
    if (*at != '#') {
        return at[0] == '/' && (at[1] == '/' || at[1] == '*');
    }
    return previous == TOKEN_OPENER ? at[strcspn(at, OPENERS CLOSERS ",\n")] == '\n'
                                    : previous == TOKEN_CLOSER || previous == TOKEN_STRING;
}

static size_t comment_size(const char *at)
{
    if (at[0] != '/' || at[1] != '*') {
        return strcspn(at, "\n");
    }
    const char *end = strstr(at + 2, "*/");
    return end != NULL ? (size_t)(end + 2 - at) : strlen(at);
}

static bool ends_blank_cell(const char *at, Token previous)
{
    return previous == TOKEN_BARE_COMMA
               ? *at == ',' || (at[0] == ']' && at[-1] == ' ' && at[-2] == ' ' && at[-3] == ',')
               : previous == TOKEN_OPENER && *at == ',';
}

static Token take_token(MazeText *text, List *list, Token previous, bool has_commas)
{
    const char *at = list->at;
    if (begins_comment(at, previous)) {
        list->at += comment_size(at);
        return previous;
    }
    if (symbol_is_in(*at, BETWEEN)) {
        if (*at == ';' && list->out > list->row && list->depth == 1) {
            end_row(list); /* as in MATLAB */
        }
        list->at++;
        return *at == ',' && (previous == TOKEN_OPENER || previous == TOKEN_WORD) ? TOKEN_BARE_COMMA
                                                                                  : previous;
    }
    if (symbol_is_in(*at, OPENERS CLOSERS)) {
        return take_bracket(list, previous);
    }
    const bool has_prefix = *at == 'b' || *at == 'u'; /* as in Python's b'#' */
    return symbol_is_in(at[has_prefix], QUOTES) ? take_strings(text, list, has_commas) : take_word(list);
}

/* Braces that open with a word hold a function or a class, in which the maze may yet be found. */
static bool is_code(const List *list)
{
    return *list->open == '{' && list->has_words && !list->is_nested && list->rows == 1;
}

/* Reads the list that begins at `open`, and writes at `out`. If the file `has_commas`, strings that no comma
 * parts are one row, which pprint has cut; NumPy prints no commas at all. */
static List read_brackets(MazeText *text, char *open, char *out, bool has_commas)
{
    List list = {0};
    list.open = list.at = open;
    list.text = list.row = list.out = out;
    Token token = TOKEN_CLOSER;
    do {
        if (ends_blank_cell(list.at, token)) {
            end_item(&list, list.out, false);
        }
        token = take_token(text, &list, token, has_commas);
    } while (list.depth > 0 && *list.at != '\0' && !is_code(&list));
    list.is_whole = list.is_nested || list.rows > 1;
    if (list.depth > 0) {
        LIST_FAULT(&list, CUT_SHORT);
    }
    return list;
}

/* The search for outermost lists: its place, and what it has found. */
typedef struct {
    char *at;
    const char *line; /* past its indent */
    const char *word; /* the last since a list */
    int32_t number;   /* of the line */
    char *room;
    bool has_commas;
    List maze;
    List start; /* as JSON names it */
    List goals;
    bool xy_differs; /* as [x, y], those ends would lie elsewhere */
    bool xy_fails;   /* but not all on floor */
} Survey;

static int32_t count_lines(const char *from, const char *to)
{
    int32_t count = 0;
    for (; from < to; from++) {
        count += *from == '\n';
    }
    return count;
}

/* The brackets of array([...]), of maze[5][5] and of JSON's objects open no list; those of arrayOf(0, 1) do.
 */
static bool opens_list(const char *at, uint8_t before)
{
    if (*at == '{') {
        const char *key = at + 1 + strspn(at + 1, BETWEEN);
        return !symbol_is_in(*key, QUOTES) || key[strcspn(key, OPENERS CLOSERS ":,\n")] != ':';
    }
    const bool is_attached = symbol_is_letter(before) || symbol_is_in(before, DIGITS "]");
    return is_attached ? *at == '(' && symbol_is_in(at[1], DIGITS) : symbol_is_in(*at, OPENERS);
}

/* A list that is named as positions is no maze. Only JSON's quoted names give ends, since a program's
 * variables may mean anything. */
static bool take_positions(MazeReader *reader, Survey *survey, const List *list)
{
    static const char *const NAMES[] = {"START", "GOAL", "END", "EXIT", "PATH", "SOLUTION", "SIZE"};
    enum { LAST_END = 3 };
    for (int32_t i = 0; i < COUNT_OF(NAMES); i++) {
        const char *rest = symbols_after(survey->word, NAMES[i]);
        if (rest != NULL && rest + strspn(rest, "sS :=" QUOTES) == list->open) {
            const bool is_quoted = symbol_is_in(rest[strspn(rest, "sS")], QUOTES);
            reader->seen.names_ends |= i <= LAST_END;
            if (is_quoted && i <= LAST_END) {
                *(i == 0 ? &survey->start : &survey->goals) = *list;
            }
            return true;
        }
    }
    return false;
}

/* Beside a whole maze, one flat list of numbers is something else, unless a bracket closed too soon. */
static void add_list(const MazeReader *reader, List *maze, const List *list, bool begins_line)
{
    const bool adjoins = maze->open != NULL && maze->at + strspn(maze->at, BETWEEN) == list->open;
    const bool is_aside = list->rows == 0 || (*list->open == '(' && !begins_line) ||
                          (maze->is_whole && !list->has_strings && !adjoins);
    const bool is_type = list->at[strspn(list->at, " ")] == '='; /* as in Rust's [[u8; 3]; 3] */
    if (is_type || (list->has_words && !list->is_nested) || (is_aside && !list->is_whole)) {
        return;
    }
    if (maze->open == NULL || (list->is_whole && !maze->is_whole && maze->rows == 1 && !maze->has_strings)) {
        *maze = *list;
        return;
    }
    const int32_t lines = count_lines(maze->at, list->open);
    maze->at = list->open;
    if (list->is_whole || maze->is_whole || lines == 0 || (lines > 1 && reader->said.first_line == 0)) {
        LIST_FAULT(maze, "a second list seems to begin here, and a file holds one maze");
    } else if (list->fault_at != NULL) {
        LIST_FAULT(maze, "%s", list->fault.text);
    }
    count_row(maze, list->columns);
    maze->has_long_items |= list->has_long_items;
    maze->at = list->at;
    maze->out = list->out;
}

/* A line that could be a row has no bracket, sets no name, and is no word, size, or label such as Q1. */
static bool is_stray(MazeReader *reader, const Survey *survey)
{
    const TextLine *line = &(TextLine){
        .symbols = survey->at, .length = (int32_t)strcspn(survey->at, "\n"), .number = survey->number};
    const size_t length = (size_t)line->length;
    if (strcspn(line->symbols, OPENERS CLOSERS ":=\n") < length ||
        strspn(line->symbols, SPACING "-") == length || line_has_word(line)) {
        return false;
    }
    return survey->maze.open != NULL || !(line_is_label(line) || line_read_size(&reader->size, line, 0));
}

/* Reads the list at the survey's place, and moves to its last symbol. */
static void take_list(MazeReader *reader, Survey *survey, bool is_call)
{
    char *out = survey->maze.open != NULL ? survey->maze.out : survey->room;
    const List list = read_brackets(&reader->text, survey->at, out, survey->has_commas);
    if (!take_positions(reader, survey, &list)) {
        add_list(reader, &survey->maze, &list, (is_call ? survey->word : survey->at) == survey->line);
    }
    survey->number += count_lines(survey->at, list.at - 1);
    survey->at = list.at - 1;
    survey->word = "";
}

/* Beside two rows of another maze, a list is a note. So is one flat list of numbers beside anything. */
static bool holds_list(MazeReader *reader, Survey *survey)
{
    const char *first = survey->at;
    survey->has_commas = strstr(first, "',") != NULL || strstr(first, "\",") != NULL;
    for (; *survey->at != '\0'; survey->number += *survey->at++ == '\n') {
        char *at = survey->at;
        const uint8_t before = at > first ? (uint8_t)at[-1] : '\n';
        survey->word = symbol_is_letter((uint8_t)*at) && !symbol_is_letter(before) ? at : survey->word;
        survey->line = before == '\n' ? at + strspn(at, SPACING) : survey->line;
        if (before == '\n' && is_stray(reader, survey)) {
            if (reader->seen.left_out > 0) {
                return false;
            }
            reader->seen.left_out = survey->number;
        } else if (opens_list(at, before)) {
            take_list(reader, survey, symbol_is_letter(before));
        }
    }
    const List *maze = &survey->maze;
    const bool is_alone =
        maze->open == first && reader->seen.left_out == 0 && count_lines(first, maze->at) == 0;
    return maze->is_nested || maze->has_strings || maze->rows > 1 || is_alone;
}

/* Named positions take the place of marks, so `ends` holds those at first. Other programs may put the column
 * first; a mark at the same place shows that this one did not. */
static bool place_ends(MazeReader *reader, Survey *survey, const List *named, CellList *ends)
{
    const Maze *maze = &reader->file->maze;
    Failure *failure = reader->text.failure;
    const Cell mark = ends->count > 0 ? ends->cells[0] : NO_CELL;
    ends->count = 0;
    for (char *at = named->open; at < named->at; at++) {
        if (symbol_is_in(*at, OPENERS CLOSERS BETWEEN)) {
            continue;
        }
        const char *typed = at;
        at += strcspn(at, CLOSERS);
        *at = '\0';
        Cell end;
        if (!positions_read(typed, maze, (Notation){0}, &end, 1, failure)) {
            return DOUBT(reader, DOUBT_PLACES, 0, "names an end that cannot be: %s", failure->message);
        }
        if (!cell_list_push(ends, end)) {
            return FAIL_NO_MEMORY(failure);
        }
        survey->xy_differs |= end.row != end.column && !cell_equal(ends->cells[0], mark);
        survey->xy_fails |= !grid_is_floor(&maze->grid, cell_swapped_if(end, true));
    }
    return true;
}

/* A flag that gives an end overrules the file's own word. */
static bool read_ends(MazeReader *reader, Survey *survey)
{
    Maze *maze = &reader->file->maze;
    CellList starts = {0};
    bool read = true;
    if (survey->start.open != NULL && !reader->knows_start) {
        read = (cell_list_push(&starts, maze->start) || FAIL_NO_MEMORY(reader->text.failure)) &&
               place_ends(reader, survey, &survey->start, &starts);
        reader->start_count = starts.count;
        reader->knows_start = starts.count > 0;
        maze->start = starts.count > 0 ? starts.cells[0] : NO_CELL;
    }
    cell_list_free(&starts);
    if (read && survey->goals.open != NULL && !reader->knows_goal) {
        read = place_ends(reader, survey, &survey->goals, &maze->goals);
        reader->goals_differ = false;
        reader->knows_goal = maze->goals.count > 0;
    }
    if (read && survey->xy_differs && !survey->xy_fails) {
        DOUBT(reader, DOUBT_PLACES, 0, "names ends that could be [row, column] or [x, y]");
    }
    return read;
}

/* Brackets that are walls open no list. */
bool list_read(MazeReader *reader, char *symbols, char *room)
{
    MazeFile *file = reader->file;
    const MazeReader before = *reader;
    const char *walls = reader->said.walls != NULL ? reader->said.walls : "";
    Survey survey = {.at = symbols, .word = "", .number = file->first_line};
    survey.room = room;
    if (strpbrk(symbols, OPENERS) == NULL || strpbrk(walls, OPENERS CLOSERS) != NULL ||
        !holds_list(reader, &survey)) {
        *reader = before;
        return false;
    }
    const List *list = &survey.maze;
    reader->is_list = true;
    if (list->fault_at != NULL) {
        return DOUBT(reader, DOUBT_LINES, file->first_line + count_lines(symbols, list->fault_at), "%s",
                     list->fault.text);
    }
    file->last_line = file->first_line + count_lines(symbols, list->at - 1);
    file->first_line += count_lines(symbols, list->open);
    if (reader->seen.left_out > file->first_line && reader->seen.left_out < file->last_line) {
        return DOUBT(reader, DOUBT_FAULT, reader->seen.left_out,
                     "this looks like a row, but has no brackets");
    }
    reader->said.pitch = list->has_long_items ? reader->said.pitch : 1;
    *list->out = '\0';
    const bool read =
        text_split(&reader->text, list->text, file->first_line, true) &&
        (list->has_long_items && line_art_matches(reader) ? line_art_read(reader) : squares_read(reader));
    file->family = FAMILY_LIST;
    return read && read_ends(reader, &survey);
}
