#include "toolkit/read/reader.h"

#include <stdlib.h>

#include "base/array.h"

#define CUT_SHORT "a bracket or a quotation mark is never closed; is the list cut short?"

enum { ESCAPE_DIGITS = 4, HEXADECIMAL = 16, QUOTED_BYTES = 20 };

typedef enum { TOKEN_OPENER, TOKEN_CLOSER, TOKEN_STRING, TOKEN_WORD, TOKEN_BARE_COMMA } Token;

void brackets_count_row(List *list, int32_t columns)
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
    brackets_count_row(list, (int32_t)(list->out - list->row));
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
    static const char *const TRUTHS[] = {"false", "true", "False", "True", "FALSE", "TRUE"};
    const char *word = list->at;
    const size_t size = strcspn(word, OPENERS CLOSERS BETWEEN);
    if (size > 1 && symbol_is_in(word[size], OPENERS) && list->out == list->row && *list->open != '{') {
        list->at += size; /* what makes a row, such as vec! or array */
        return TOKEN_CLOSER;
    }
    size_t kept = symbols_square_size(word) == size ? 1 : size;
    for (int32_t i = 0; kept > 1 && i < COUNT_OF(TRUTHS); i++) {
        if (size == strlen(TRUTHS[i]) && strncmp(word, TRUTHS[i], size) == 0) {
            word = &"01"[i % 2];
            kept = 1;
        }
    }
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

List brackets_read(MazeText *text, char *open, char *out, bool has_commas)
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
