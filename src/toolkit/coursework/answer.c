/* A statement is a path or a claim of none, with its line to itself or after a label that names a path. All
 * else is passed over. Positions outside a list go on from line to line. The statements must all agree, so
 * their places are kept end to end in one list, and each is compared with the first. */
#include "toolkit/coursework.h"

#include <ctype.h>
#include <string.h>

#include "base/array.h"
#include "toolkit/coursework/tokens.h"

enum { MAX_DEPTH = 8, MAX_CLAIM_TOKENS = 24, QUOTED_BYTES = 30 };

#define PATH_NAMES "path route solution "
#define NOT_THE_ANSWER "no not current partial far visited queue stack frontier trying exploring "
#define CLAIM_FILLERS "a the there is was does has maze valid possible found exist exists from to start goal "
#define ROW_NAMES "row r i y "
#define COLUMN_NAMES "column col c j "

typedef struct {
    const AnswerSource *source;
    Answer answer;
    int32_t statements;
    int32_t first_count; /* of the first statement's places */
    int32_t first_line;
    int32_t latest; /* the index of the latest statement's first place */
    int32_t latest_line;
    bool goes_on; /* more positions may follow the latest statement */
    bool refused;
    Failure fault; /* why it is refused; until then, why the last thing like a path was none */
} Reader;

/* A closing brace may end the JSON object or dictionary that the value is in. */
static bool ends_line(Token token)
{
    return (*token.text == '}' ? token_after(token) : token).kind <= TOKEN_LINE_END;
}

/* None, [], or a sentence that says no more than "there is no path", perhaps with its two ends. */
static bool is_claim(Token token)
{
    const Token second = token_after(token);
    if (token_is_one_of(token, "none null unsolvable optional.empty ")) {
        return ends_line(second);
    }
    if (*token.text == '[' && *second.text == ']') {
        return ends_line(token_after(second));
    }
    bool denies = false;
    bool names_path = false;
    int32_t numbers = 0;
    for (int32_t i = 0; i < MAX_CLAIM_TOKENS && !ends_line(token); i++, token = token_after(token)) {
        if (token.kind == TOKEN_WORD && !token_is_one_of(token, "no not " PATH_NAMES CLAIM_FILLERS)) {
            return false;
        }
        denies = denies || token_is_one_of(token, "no not ");
        names_path = names_path || token_is_one_of(token, PATH_NAMES);
        numbers += token.kind == TOKEN_NUMBER;
    }
    return ends_line(token) && denies && names_path && (numbers == 0 || numbers == 4);
}

static bool add_place(Reader *reader, Cell place, int32_t line)
{
    CellList *places = &reader->answer.places;
    reader->answer.line = places->count == reader->source->watched ? line : reader->answer.line;
    reader->refused = places->count == GRID_MAX_SIDE * GRID_MAX_SIDE || !cell_list_push(places, place);
    return !reader->refused || FAIL(&reader->fault, "line %d: the path is too long to hold", line);
}

/* Passes over the name in "row=3". */
static Token past_part_name(Token token)
{
    const bool named = token_is_one_of(token, ROW_NAMES COLUMN_NAMES "x first second ") &&
                       token_after(token).kind == TOKEN_COLON;
    return named ? token_after(token_after(token)) : token;
}

/* Leaves `*at` on the second number. A third may begin the next position, as in "0,0 0,1", but numbers that
 * are evenly spaced are a row of some table. */
static bool read_position(Reader *reader, Token *at, bool in_brackets)
{
    const bool column_first =
        token_is_one_of(*at, COLUMN_NAMES) || (reader->source->rules.xy && !token_is_one_of(*at, ROW_NAMES));
    const Token first = past_part_name(*at);
    Token second = token_after(first);
    second = past_part_name(in_brackets && second.kind == TOKEN_LINE_END ? token_after(second) : second);
    const Token third = token_after(second);
    const char *gap = first.text + first.size;
    const bool evenly = strncmp(gap, second.text + second.size, (size_t)(second.text - gap)) == 0 &&
                        second.text - gap == third.text - second.text - second.size;
    if (second.kind != TOKEN_NUMBER || (third.kind == TOKEN_NUMBER && (in_brackets || evenly))) {
        return FAIL(&reader->fault, "line %d: a position is two whole numbers", first.line);
    }
    *at = second;
    return add_place(reader, cell_swapped_if((Cell){first.number, second.number}, column_first), first.line);
}

static bool read_letters(Reader *reader, Token word, bool is_first)
{
    static const char LETTERS[] = "LURD"; /* in the order of Direction */
    const CellList *places = &reader->answer.places;
    bool good = !is_first || add_place(reader, reader->source->start, word.line);
    for (int32_t i = 0; good && i < word.size; i++) {
        const Direction direction = (Direction)(strchr(LETTERS, toupper(word.text[i])) - LETTERS);
        good = add_place(reader, cell_step(places->cells[places->count - 1], direction), word.line);
    }
    return good;
}

/* As in Point2(1, 2), java.awt.Point[x=1,y=2] and Cell [row=1, col=2], but not in a log of calls: dfs(1, 2).
 */
static bool names_type(Token word, bool in_brackets)
{
    const Token open = token_after(word);
    if (word.kind != TOKEN_WORD || open.kind != TOKEN_OPEN) {
        return false;
    }
    if (open.text != word.text + word.size) {
        return *open.text == '[' && past_part_name(token_after(open)).text != token_after(open).text;
    }
    return in_brackets || isupper((uint8_t)*word.text) ||
           token_is_one_of(word, "deque array java.awt.point ");
}

/* Moves `*at` past a list, or as far as positions or letters go. Only loose positions are not `*whole`. */
static bool read_path(Reader *reader, Token *at, bool *whole)
{
    const int32_t before = reader->answer.places.count;
    TokenKind previous = TOKEN_END;
    for (int32_t depth = 0;; *at = token_after(*at)) {
        bool good = true;
        if (past_part_name(*at).kind == TOKEN_NUMBER) {
            good = read_position(reader, at, depth > 0);
        } else if (at->kind == TOKEN_OPEN && depth < MAX_DEPTH) {
            depth++;
        } else if (at->kind == TOKEN_CLOSE && depth > 0 && previous != TOKEN_OPEN) {
            if (--depth == 0 && previous != TOKEN_NUMBER) {
                *at = token_after(*at);
                return *whole = true;
            }
        } else if (names_type(*at, depth > 0) || (at->kind == TOKEN_LINE_END && depth > 0)) {
            continue;
        } else if (at->kind == TOKEN_WORD && strspn(at->text, "LURDlurd") == (size_t)at->size &&
                   !reader->source->rules.descends) {
            good = *whole = read_letters(reader, *at, reader->answer.places.count == before);
        } else {
            return depth == 0 || (at->kind == TOKEN_END
                                      ? FAIL(&reader->fault, "a bracket is never closed")
                                      : FAIL(&reader->fault, "line %d: '%.*s' is no whole number or position",
                                             at->line, min_int(at->size, QUOTED_BYTES), at->text));
        }
        if (!good) {
            return false;
        }
        previous = at->kind;
    }
}

/* The latest statement's places stop before that index. */
static void end_statement(Reader *reader, int32_t end)
{
    const Cell *cells = reader->answer.places.cells;
    const int32_t count = end - reader->latest;
    if (reader->statements <= 1) {
        reader->first_count = count;
        reader->first_line = reader->latest_line;
    } else if (count != reader->first_count ||
               (count > 0 && memcmp(cells, cells + reader->latest, (size_t)count * sizeof *cells) != 0)) {
        reader->refused = true;
        failure_set(&reader->fault,
                    "lines %d and %d give different answers; begin the one that counts with \"Answer:\"",
                    reader->first_line, reader->latest_line);
    }
}

/* If a statement begins at `*at`, keeps it and moves past its path. With a label, a remark may follow. */
static void read_statement(Reader *reader, Token *at, bool labelled)
{
    CellList *places = &reader->answer.places;
    const int32_t before = places->count;
    Token end = *at;
    bool whole = is_claim(end);
    if (!whole) {
        const bool good = read_path(reader, &end, &whole);
        const int32_t count = places->count - before;
        reader->refused = reader->refused || (!good && labelled && count > 0);
        if (!good || count == 0 || !(ends_line(end) || (labelled && (whole || count > 1)))) {
            places->count = before;
            return;
        }
    }
    if (labelled || whole || !reader->goes_on) {
        end_statement(reader, before);
        reader->statements++;
        reader->latest = before;
        reader->latest_line = at->line;
    }
    reader->goes_on = !whole;
    *at = end;
}

/* Whether the line begins with "length:" or "path length:". `solve` prints "length: none" as its claim. */
static bool read_length(Reader *reader, Token token)
{
    token = *token.text == '{' || token_is_one_of(token, "path ") ? token_after(token) : token;
    const Token next = token_after(token);
    const Token value = next.kind == TOKEN_COLON || token_is_one_of(next, "is ") ? token_after(next) : next;
    if (token_is_one_of(token, "length ") && value.kind == TOKEN_NUMBER) {
        reader->answer.stated_length = max_int(value.number, NO_STATED_LENGTH);
    }
    return token_is_one_of(token, "length ") && next.kind == TOKEN_COLON;
}

/* Gives the line's end. A label is the words before a colon or a list. A list that is passed over takes the
 * indented lines that it wraps onto with it. */
static Token read_line(Reader *reader, Token token, bool labelled)
{
    bool names_path = read_length(reader, token);
    bool names_other = false;
    int32_t depth = 0;
    read_statement(reader, &token, labelled);
    token = *token.text == '{' ? token_after(token) : token; /* a JSON object's keys are labels */
    while (!reader->refused && token.kind != TOKEN_END &&
           (token.kind != TOKEN_LINE_END || (depth > 0 && token.text[1] == ' '))) {
        Token next = token_after(token);
        depth = max_int(0, depth + (token.kind == TOKEN_OPEN) - (token.kind == TOKEN_CLOSE));
        names_path = names_path || token_is_one_of(token, PATH_NAMES "shortestpath ");
        names_other = names_other || token_is_one_of(token, NOT_THE_ANSWER);
        const bool ends_label = token.kind == TOKEN_COLON || (token.kind == TOKEN_WORD && *next.text == '[');
        if (depth == 0 && ends_label && names_path && !names_other) {
            read_statement(reader, &next, true);
        }
        if (depth == 0 && token.kind == TOKEN_COLON) {
            names_path = names_other = false;
        }
        token = next;
    }
    return token;
}

static void read_text(Reader *reader, const char *text)
{
    const Token first = token_first(text, reader->source->first_line);
    Token only = reader->source->after_label ? first : (Token){0};
    for (Token token = first; token.kind != TOKEN_END;) {
        if (token_is_one_of(token, "answer ") && token.text[token.size] == ':') {
            only = token_after(token_after(token));
        }
        const char *end = token.text + strcspn(token.text, "\n");
        token = token_first(end + (*end == '\n'), token.line + 1);
    }
    if (only.text != NULL) {
        read_line(reader, only, true);
    }
    for (Token token = first; only.text == NULL && token.kind != TOKEN_END && !reader->refused;) {
        token = token_after(read_line(reader, token, false));
    }
    if (!reader->refused && reader->statements == 0) {
        reader->refused = true;
        failure_set(&reader->fault, "neither a path, such as [(0, 0), (0, 1)], nor None stands %s%s%s",
                    only.text != NULL ? "after the label" : "alone on a line or after \"Path:\"",
                    reader->fault.message[0] != '\0' ? "; " : "", reader->fault.message);
    }
}

bool answer_parse(Answer *answer, const char *text, const AnswerSource *source, Failure *failure)
{
    const size_t size = strlen(text) + 1;
    char *plain = malloc(size);
    if (plain == NULL) {
        return FAIL_NO_MEMORY(failure);
    }
    strip_colours(memcpy(plain, text, size));
    Reader reader = {source, .answer.stated_length = NO_STATED_LENGTH};
    read_text(&reader, plain);
    free(plain);
    if (!reader.refused) {
        end_statement(&reader, reader.answer.places.count);
    }
    if (reader.refused) {
        cell_list_free(&reader.answer.places);
        return FAIL(failure, "%s",
                    text[strspn(text, " \t\n")] == '\0' ? "the answer is empty" : reader.fault.message);
    }
    *answer = reader.answer;
    answer->places.count = reader.first_count;
    return true;
}
