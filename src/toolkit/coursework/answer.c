/* Brackets are matched with a stack, and what a pair held decides what it is: two numbers are a position,
 * positions are a list, and one number after a name, as in np.int64(3), is that number. Positions outside any
 * list are loose. The answer is the one list, whatever remarks such as "Start: (1, 1)" stand around it; or,
 * with no list, the loose positions, if no words part them. A claim of none may name the two ends. */
#include "toolkit/coursework.h"

#include "base/array.h"
#include "toolkit/coursework/tokens.h"

enum { MAX_DEPTH = 8, QUOTED_BYTES = 30 };

/* What an open bracket holds so far. */
typedef struct {
    Token opening;
    int32_t line;
    int32_t numbers;
    Cell pair; /* the last two numbers */
    bool has_positions;
    bool has_list;
    Token word; /* the first, or of size 0 */
} Group;

/* Each `_line` is where that was first met, or 0. */
typedef struct {
    Group groups[MAX_DEPTH + 1]; /* the first stands for the line, outside all brackets */
    int32_t depth;
    int32_t line;
    Token previous;
    CellList listed;
    CellList loose;
    int32_t stated_length;
    int32_t list_line;
    int32_t claim_line;
    int32_t bare_line;   /* loose positions with no word before them */
    int32_t parted_line; /* loose positions after words that follow others */
    int32_t broken_line; /* begins like a position with a word for a number: "0,NaN" */
    int32_t tokens_on_line;
    bool words_follow_loose;
    Failure *failure;
} AnswerReader;

static void note_line(const AnswerReader *reader, int32_t *line)
{
    *line = *line != 0 ? *line : reader->line;
}

static bool add_position(AnswerReader *reader, Cell place)
{
    Group *group = &reader->groups[reader->depth];
    group->has_positions = true;
    if (reader->depth == 0 && group->word.size == 0) {
        note_line(reader, &reader->bare_line);
    }
    if (reader->depth == 0 && reader->words_follow_loose) {
        note_line(reader, &reader->parted_line);
    }
    return cell_list_push(reader->depth == 0 ? &reader->loose : &reader->listed, place) ||
           FAIL_NO_MEMORY(reader->failure);
}

static bool add_number(AnswerReader *reader, int32_t number)
{
    Group *group = &reader->groups[reader->depth];
    group->pair = (Cell){group->pair.column, number};
    group->numbers++;
    return reader->depth > 0 || group->numbers % 2 == 1 || add_position(reader, group->pair);
}

static bool read_number(AnswerReader *reader, Token token)
{
    if (reader->depth == 0 && token_is_one_of(reader->previous, "length ")) {
        reader->stated_length = max_int(token.number, NO_STATED_LENGTH);
        return true;
    }
    return add_number(reader, token.number);
}

/* One number among words is a remark, such as "within 12: yes". */
static bool end_numbers(AnswerReader *reader)
{
    Group *line = &reader->groups[0];
    const int32_t count = line->numbers;
    line->numbers = 0;
    return count % 2 == 0 || (count == 1 && line->word.size > 0) ||
           FAIL(reader->failure, "line %d has an odd count of numbers, %d, but a position has two",
                reader->line, count);
}

static bool claims_none(Token previous, Token word)
{
    return token_is_one_of(word, "none null unsolvable ") ||
           (token_is_one_of(previous, "not ") && token_is_one_of(word, "exist ")) ||
           (token_is_one_of(previous, "no ") && token_is_one_of(word, "path solution valid "));
}

static bool read_word(AnswerReader *reader, Token token)
{
    Group *group = &reader->groups[reader->depth];
    const char *field_names = group->numbers == 0 ? "row r x i " : "column col c y j ";
    if (reader->depth > 0 && token.text[token.size] == '=' && token_is_one_of(token, field_names)) {
        return true;
    }
    group->word = group->word.size > 0 ? group->word : token;
    if (reader->depth > 0) {
        return true;
    }
    if (claims_none(reader->previous, token)) {
        note_line(reader, &reader->claim_line);
    }
    reader->words_follow_loose = reader->loose.count > 0;
    return end_numbers(reader);
}

static bool open_group(AnswerReader *reader, Token token)
{
    if (reader->depth == MAX_DEPTH) {
        return FAIL(reader->failure, "line %d: brackets are nested more than %d deep", reader->line,
                    MAX_DEPTH);
    }
    reader->groups[++reader->depth] = (Group){.opening = token, .line = reader->line};
    return true;
}

static bool add_list(AnswerReader *reader, const Group *group)
{
    if (group->numbers > 0 || (group->has_positions && group->has_list)) {
        return FAIL(reader->failure, "line %d: the list holds something besides positions of two numbers",
                    group->line);
    }
    reader->groups[reader->depth].has_list = true;
    if (group->has_list) {
        return true;
    }
    if (!group->has_positions) {
        note_line(reader, &reader->claim_line);
        return true;
    }
    if (reader->list_line != 0) {
        return FAIL(reader->failure, "it holds more than one path: a second begins on line %d", group->line);
    }
    reader->list_line = group->line;
    return true;
}

static bool close_group(AnswerReader *reader, Token token)
{
    const Group *group = &reader->groups[reader->depth];
    const char opening = token.text[0] == ')' ? '(' : '[';
    if (reader->depth == 0 || group->opening.text[group->opening.size - 1] != opening) {
        return FAIL(reader->failure, "line %d: '%c' closes no '%c'", reader->line, token.text[0], opening);
    }
    reader->depth--;
    const bool has_groups = group->has_positions || group->has_list;
    if (group->word.size > 0) {
        const bool is_remark = reader->depth == 0 && !has_groups;
        return is_remark ? read_word(reader, group->word)
                         : FAIL(reader->failure, "line %d: '%.*s' is no whole number or position",
                                group->line, min_int(group->word.size, QUOTED_BYTES), group->word.text);
    }
    if (has_groups || (group->numbers == 0 && opening == '[')) {
        return add_list(reader, group);
    }
    if (group->numbers == 1 && group->opening.size > 1) {
        return add_number(reader, group->pair.column);
    }
    return group->numbers == 2 ? add_position(reader, group->pair)
                               : FAIL(reader->failure, "line %d: a position has two numbers, not %d",
                                      group->line, group->numbers);
}

static bool end_line(AnswerReader *reader)
{
    if (reader->depth == 0) {
        if (!end_numbers(reader)) {
            return false;
        }
        reader->groups[0] = (Group){0};
    }
    reader->line++;
    return true;
}

static void note_broken_position(AnswerReader *reader, Token token)
{
    const Token first = reader->previous;
    const bool mixed = (first.kind == TOKEN_NUMBER && token.kind == TOKEN_WORD) ||
                       (first.kind == TOKEN_WORD && token.kind == TOKEN_NUMBER);
    if (reader->tokens_on_line == 1 && mixed && first.text[first.size] == ',') {
        note_line(reader, &reader->broken_line);
    }
    reader->tokens_on_line = token.kind == TOKEN_LINE_END ? 0 : reader->tokens_on_line + 1;
}

static bool read_token(AnswerReader *reader, Token token)
{
    note_broken_position(reader, token);
    switch (token.kind) {
    case TOKEN_NUMBER:
        return read_number(reader, token);
    case TOKEN_WORD:
        return read_word(reader, token);
    case TOKEN_OPEN:
        return open_group(reader, token);
    case TOKEN_CLOSE:
        return close_group(reader, token);
    default:
        return end_line(reader);
    }
}

static bool check_one_answer(const AnswerReader *reader)
{
    Failure *failure = reader->failure;
    const bool names_ends = reader->claim_line != 0 && reader->bare_line == 0 && reader->loose.count <= 2;
    const bool has_path = reader->list_line != 0 || (reader->loose.count > 0 && !names_ends);
    if (reader->depth > 0) {
        return FAIL(failure, "the bracket on line %d is never closed", reader->groups[1].line);
    }
    if (has_path && reader->claim_line != 0) {
        return FAIL(failure, "it holds positions, but line %d says that there is no path",
                    reader->claim_line);
    }
    if (reader->list_line != 0) {
        return reader->bare_line == 0 ||
               FAIL(failure, "it holds more than one path: a list on line %d, and positions on line %d",
                    reader->list_line, reader->bare_line);
    }
    if (has_path && reader->broken_line != 0) {
        return FAIL(failure, "line %d: a position needs two whole numbers", reader->broken_line);
    }
    if (has_path && reader->parted_line != 0) {
        return FAIL(failure, "words part the positions on line %d from those before, so the path is unclear",
                    reader->parted_line);
    }
    return has_path || reader->claim_line != 0 ||
           FAIL(failure, "it holds neither a path, such as [(0, 0), (0, 1)], nor None");
}

bool answer_parse(Answer *answer, const char *text, int32_t first_line, Failure *failure)
{
    AnswerReader reader = {.line = first_line, .stated_length = NO_STATED_LENGTH, .failure = failure};
    bool good = true;
    bool empty = true;
    do {
        const Token token = token_next(&text);
        empty = empty && (token.kind == TOKEN_END || token.kind == TOKEN_LINE_END);
        good = read_token(&reader, token);
        reader.previous = token;
    } while (good && reader.previous.kind != TOKEN_END);
    good = good && (empty ? FAIL(failure, "the answer is empty") : check_one_answer(&reader));
    const bool is_loose = reader.list_line == 0 && reader.claim_line == 0;
    *answer = (Answer){is_loose ? reader.loose : reader.listed, reader.stated_length};
    cell_list_free(is_loose ? &reader.listed : &reader.loose);
    if (!good) {
        cell_list_free(&answer->places);
    }
    return good;
}

int32_t answer_line_of(const char *text, int32_t index)
{
    Failure failure;
    AnswerReader reader = {.line = 1, .failure = &failure};
    int32_t loose_line = 1;
    bool good = true;
    do {
        const Token token = token_next(&text);
        loose_line = reader.loose.count <= index ? reader.line : loose_line;
        good = read_token(&reader, token);
        reader.previous = token;
    } while (good && reader.previous.kind != TOKEN_END && reader.listed.count <= index);
    const bool listed = reader.listed.count > 0;
    cell_list_free(&reader.listed);
    cell_list_free(&reader.loose);
    return listed ? reader.line : loose_line;
}
