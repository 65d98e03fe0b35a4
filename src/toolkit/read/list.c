/* A list in brackets, as Python, NumPy, JSON, C and Java write one, however its lines wrap. The maze is one
 * list of rows, or a list for each row. Words, declarations, calls and JSON's objects around it are passed
 * over. Its rows are then read like any others. */
#include "toolkit/read.h"
#include "toolkit/read/reader.h"

/* A place in the search for outermost lists. */
typedef struct {
    char *at;
    const char *line; /* past its indent */
    const char *word; /* the last since a list */
    int32_t number;   /* of the line */
    char *room;
    bool has_commas;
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
static bool take_positions(MazeReader *reader, const char *name, const List *list)
{
    static const char *const NAMES[] = {"START", "GOAL", "END", "EXIT", "PATH", "SOLUTION", "SIZE"};
    enum { LAST_END = 3 };
    for (int32_t i = 0; i < COUNT_OF(NAMES); i++) {
        const char *rest = symbols_after(name, NAMES[i]);
        if (rest != NULL && rest + strspn(rest, "sS :=" QUOTES) == list->open) {
            const bool is_quoted = symbol_is_in(rest[strspn(rest, "sS")], QUOTES);
            reader->seen.names_ends |= i <= LAST_END;
            if (is_quoted && i <= LAST_END) {
                *(i == 0 ? &reader->named_start : &reader->named_goals) = *list;
            }
            return true;
        }
    }
    return false;
}

/* Beside a whole maze, one flat list of numbers is something else, unless a bracket closed too soon. */
static void add_list(MazeReader *reader, const List *list, bool begins_line)
{
    List *maze = &reader->list;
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
    reader->list.is_parted |= lines > 1;
    maze->at = list->open;
    if (list->is_whole || maze->is_whole || lines == 0) {
        LIST_FAULT(maze, "a second list begins here, and a file holds one maze");
    } else if (list->fault_at != NULL) {
        LIST_FAULT(maze, "%s", list->fault.text);
    }
    brackets_count_row(maze, list->columns);
    maze->has_long_items |= list->has_long_items;
    maze->at = list->at;
    maze->out = list->out;
}

/* A line that could be a row has no bracket, sets no name, and is no word, size, or label such as Q1. */
static bool is_stray(MazeReader *reader, char *at, int32_t number)
{
    const TextLine *line = &(TextLine){.symbols = at, .length = (int32_t)strcspn(at, "\n"), .number = number};
    const size_t length = (size_t)line->length;
    if (strcspn(line->symbols, OPENERS CLOSERS ":=\n") < length ||
        strspn(line->symbols, SPACING "-") == length || line_has_word(line)) {
        return false;
    }
    return reader->list.open != NULL || !(line_is_label(line) || title_read_size(&reader->size, line, 0));
}

/* Reads the list at the survey's place, and moves to its last symbol. */
static void take_list(MazeReader *reader, Survey *survey, bool is_call)
{
    char *out = reader->list.open != NULL ? reader->list.out : survey->room;
    const List list = brackets_read(&reader->text, survey->at, out, survey->has_commas);
    if (!take_positions(reader, survey->word, &list)) {
        add_list(reader, &list, (is_call ? survey->word : survey->at) == survey->line);
    }
    survey->number += count_lines(survey->at, list.at - 1);
    survey->at = list.at - 1;
    survey->word = "";
}

/* Beside two rows of another maze, a list is a note. So is one flat list of numbers beside anything. */
static bool holds_list(MazeReader *reader, Survey survey)
{
    const char *first = survey.at;
    for (; *survey.at != '\0'; survey.number += *survey.at++ == '\n') {
        char *at = survey.at;
        const uint8_t before = at > first ? (uint8_t)at[-1] : '\n';
        survey.word = symbol_is_letter((uint8_t)*at) && !symbol_is_letter(before) ? at : survey.word;
        survey.line = before == '\n' ? at + strspn(at, SPACING) : survey.line;
        if (before == '\n' && is_stray(reader, at, survey.number)) {
            if (reader->seen.left_out > 0) {
                return false;
            }
            reader->seen.left_out = survey.number;
        } else if (opens_list(at, before)) {
            take_list(reader, &survey, symbol_is_letter(before));
        }
    }
    const List *maze = &reader->list;
    const bool is_alone =
        maze->open == first && reader->seen.left_out == 0 && count_lines(first, maze->at) == 0;
    return maze->is_nested || maze->has_strings || maze->rows > 1 || is_alone;
}

/* Brackets that are walls open no list. */
bool list_find(MazeReader *reader, char *symbols, char *room)
{
    const char *walls = reader->said.walls != NULL ? reader->said.walls : "";
    if (strpbrk(symbols, OPENERS) == NULL || strpbrk(walls, OPENERS CLOSERS) != NULL) {
        return false;
    }
    const MazeReader before = *reader;
    Survey survey = {.word = "", .number = reader->file->first_line};
    survey.at = symbols;
    survey.room = room;
    survey.has_commas = strstr(symbols, "',") != NULL || strstr(symbols, "\",") != NULL;
    const bool is_list = holds_list(reader, survey);
    *reader = is_list ? *reader : before;
    return is_list;
}

/* Named positions take the place of marks. Other programs may put the column first; a mark at the same place
 * shows that this one did not. */
static bool place_ends(MazeReader *reader, const List *named, CellList *ends, bool *is_known)
{
    const MazeText *text = &reader->text;
    const Cell mark = ends->count > 0 ? ends->cells[0] : NO_CELL;
    int32_t numbers = 0;
    for (char *at = named->open; at < named->at; at++) {
        if (at[1] == '.' && at[2] == '0' && !symbol_is_in(at[3], DIGITS)) {
            at[1] = at[2] = ' '; /* some programs write every number so */
        }
        numbers += symbol_is_in(at[0], DIGITS) && !symbol_is_in(at[1], DIGITS);
        *at = (char)(at + 1 == named->at ? '\0' : symbol_is_in(*at, "\n{}") ? ' ' : *at);
    }
    for (ends->count = 0; ends->count * 2 < numbers;) {
        if (!cell_list_push(ends, NO_CELL)) {
            return FAIL_NO_MEMORY(text->failure);
        }
    }
    if (!positions_read(named->open, &reader->file->maze, (Notation){0}, ends->cells, ends->count,
                        text->failure)) {
        if (DOUBT(reader, DOUBT_PLACES, 0, "names an end that cannot be: %s", text->failure->message) &&
            reader->file->ones_are_walls) {
            doubts_offer(reader, "1 or true is floor", (MazeReading){.walls = "0"});
        }
        return false;
    }
    for (int32_t i = 0; i < ends->count; i++) {
        const Cell swapped = cell_swapped_if(ends->cells[i], true);
        reader->seen.xy_differs |= swapped.row != swapped.column && !cell_equal(ends->cells[0], mark);
        reader->seen.xy_fails |= !grid_is_floor(&reader->file->maze.grid, swapped);
    }
    *is_known |= ends->count > 0;
    return true;
}

/* A flag that gives an end overrules the file's own word. */
static bool read_ends(MazeReader *reader)
{
    Maze *maze = &reader->file->maze;
    CellList starts = {0};
    bool read = true;
    if (reader->named_start.open != NULL && !reader->knows_start) {
        read = (cell_list_push(&starts, maze->start) || FAIL_NO_MEMORY(reader->text.failure)) &&
               place_ends(reader, &reader->named_start, &starts, &reader->knows_start);
        reader->start_count = starts.count;
        maze->start = starts.count > 0 ? starts.cells[0] : NO_CELL;
    }
    cell_list_free(&starts);
    if (read && reader->named_goals.open != NULL && !reader->knows_goal) {
        reader->goals_differ = false;
        read = place_ends(reader, &reader->named_goals, &maze->goals, &reader->knows_goal);
    }
    return read;
}

bool list_read(MazeReader *reader, const char *symbols)
{
    const List *list = &reader->list;
    MazeFile *file = reader->file;
    if (list->fault_at != NULL) {
        return REFUSE_LINES(reader, file->first_line + count_lines(symbols, list->fault_at), "%s",
                            list->fault.text);
    }
    file->last_line = file->first_line + count_lines(symbols, list->at - 1);
    file->first_line += count_lines(symbols, list->open);
    reader->said.pitch = list->has_long_items ? reader->said.pitch : 1;
    *list->out = '\0';
    const bool read =
        text_split(&reader->text, list->text, file->first_line, true) &&
        (list->has_long_items && line_art_matches(reader) ? line_art_read(reader) : squares_read(reader));
    file->family = FAMILY_LIST;
    return read && read_ends(reader);
}
