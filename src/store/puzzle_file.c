#include <errno.h>
#include <stdlib.h>
#include <string.h>

#include "base/array.h"
#include "base/flags.h"
#include "base/text.h"
#include "engine/levels/puzzle/hunt.h"
#include "store/puzzle_text.h"
#include "system/files.h"

#define FIRST_WORDS "mazebound puzzle"

enum {
    VERSION = 1,
    MAX_BYTES = PUZZLE_FILE_MAX_KIB * 1024,
    DOS_END_OF_FILE = 0x1A,
    NO_BREAK_SPACE = 0xA0,
};

typedef struct {
    Puzzle *puzzle;
    Failure *failure;
    int32_t line;   /* being read, from 1 */
    int32_t column; /* of the character at fault, from 1; 0 if the whole line is */
    bool begun;
    bool has_title;
    bool has_pots;
} Parser;

static char lower(char letter)
{
    return (char)(letter >= 'A' && letter <= 'Z' ? letter - 'A' + 'a' : letter);
}

/* What follows the words, or NULL if the line does not begin with them. */
static const char *after_words(const char *line, const char *words)
{
    for (; *words != '\0'; words++) {
        if (lower(*line) != *words) {
            return NULL;
        }
        line += *words == ' ' ? strspn(line, " ") : 1;
    }
    line += *line == ':';
    return *line == ' ' || *line == '\0' ? line + strspn(line, " ") : NULL;
}

static bool read_first_line(Parser *parser, const char *line)
{
    const char *number = after_words(line, FIRST_WORDS);
    if (number == NULL) {
        return FAIL(parser->failure, after_words(line, "mazebound replay") != NULL
                                         ? "this is a replay, not a puzzle; check it with mazetool verify"
                                         : "a puzzle file begins with the line \"" FIRST_WORDS
                                           " 1\"; without it, a board is a "
                                           "maze, which mazetool solve reads");
    }
    int32_t version = 0;
    parser->begun = true;
    return number_read_int(number, "the format's number", 1, INT32_MAX, &version, parser->failure) &&
           (version == VERSION ||
            FAIL(parser->failure,
                 "this puzzle has format %d and needs a newer Mazebound; this one reads format %d", version,
                 VERSION));
}

static bool claim(Parser *parser, bool *seen, const char *key)
{
    const bool first = !*seen;
    *seen = true;
    return first || FAIL(parser->failure, "a second \"%s\" line", key);
}

static bool read_title(Parser *parser, const char *title)
{
    if (strlen(title) >= PUZZLE_TITLE_CAPACITY) {
        return FAIL(parser->failure, "a title has at most %d bytes", PUZZLE_TITLE_CAPACITY - 1);
    }
    utf8_copy_printable(parser->puzzle->title, PUZZLE_TITLE_CAPACITY, title);
    return true;
}

static bool read_cells(Parser *parser, const char *row, int32_t indent)
{
    static const char LETTERS[] = "#._@ECZR#._@eczr";
    Puzzle *puzzle = parser->puzzle;
    for (int32_t column = 0; *row != '\0'; column++) {
        const char *start = row;
        const char *letter = strchr(LETTERS, *row);
        utf8_next(&row);
        parser->column = indent + column + 1;
        if (letter == NULL) {
            return FAIL(parser->failure, "unknown character '%.*s'; a puzzle's cells are # . _ @ E C Z and R",
                        (int)(row - start), start);
        }
        if (column < puzzle->columns &&
            !puzzle_put(puzzle, (Cell){puzzle->rows - 1, column},
                        LETTERS[(size_t)(letter - LETTERS) % (sizeof LETTERS / 2)], parser->failure)) {
            return false;
        }
    }
    parser->column = 0;
    return true;
}

static bool read_row(Parser *parser, const char *row, int32_t indent)
{
    Puzzle *puzzle = parser->puzzle;
    const int32_t length = utf8_length(row);
    if (puzzle->rows == PUZZLE_MAX_ROWS) {
        return FAIL(parser->failure, "a puzzle has at most %d rows", PUZZLE_MAX_ROWS);
    }
    if (puzzle->rows++ == 0) {
        puzzle->columns = min_int(length, PUZZLE_MAX_COLUMNS);
    }
    if (!read_cells(parser, row, indent)) {
        return false;
    }
    if (length > PUZZLE_MAX_COLUMNS) {
        return FAIL(parser->failure, "the row has %d cells; a puzzle has at most %d columns", length,
                    PUZZLE_MAX_COLUMNS);
    }
    return length == puzzle->columns ||
           FAIL(parser->failure, "ragged rows: this one has a length of %d, the first of %d", length,
                puzzle->columns);
}

static bool read_line(Parser *parser, char *line)
{
    for (size_t length = strlen(line); length > 0 && line[length - 1] == ' ';) {
        line[--length] = '\0';
    }
    const size_t indent = strspn(line, " ");
    line += indent;
    if (*line == '\0') {
        return true;
    }
    if (!parser->begun) {
        return read_first_line(parser, line);
    }
    const char *title = after_words(line, "title");
    const char *pots = after_words(line, "pots");
    if (title != NULL) {
        return claim(parser, &parser->has_title, "title") && read_title(parser, title);
    }
    if (pots != NULL) {
        return claim(parser, &parser->has_pots, "pots") &&
               number_read_int(pots, "the number of pots", 0, PUZZLE_MAX_POTS, &parser->puzzle->pots,
                               parser->failure);
    }
    return after_words(line, FIRST_WORDS) == NULL
               ? read_row(parser, line, (int32_t)indent)
               : FAIL(parser->failure, "a second puzzle; a file holds one");
}

static bool read_lines(Parser parser, char *text, const char *name)
{
    Puzzle *puzzle = parser.puzzle;
    Failure *failure = parser.failure;
    puzzle_begin(puzzle, 0, 0);
    while (*text != '\0') {
        char *line = text;
        char *end = line + strcspn(line, "\n");
        text = end + (*end == '\n');
        *end = '\0';
        parser.line++;
        if (!read_line(&parser, line)) {
            return FAIL(failure, "%.200s, line %d%s: %s", name, parser.line,
                        parser.column > 0 ? label_of(", column %d", parser.column).text : "",
                        failure->message);
        }
    }
    if (puzzle->rows == 0) {
        return FAIL(failure, "%.200s %s", name, parser.begun ? "has no board" : "is empty");
    }
    Hunt hunt;
    return hunt_prepare(&hunt, puzzle, failure) || FAIL(failure, "%.200s: %s", name, failure->message);
}

/* The text, in which every kind of blank is a space. NULL if the bytes are none. */
static char *decode(const char *bytes, size_t size, Failure *failure)
{
    char *text = text_file_decode(bytes, size, failure);
    char *out = text;
    for (const char *next = text; next != NULL;) {
        const uint32_t character = utf8_next(&next);
        if (character != BYTE_ORDER_MARK && character != DOS_END_OF_FILE) {
            out += utf8_encode(character == '\t' || character == NO_BREAK_SPACE ? ' ' : character, out);
        }
        next = character != 0 ? next : NULL;
    }
    return text;
}

bool puzzle_file_is_one(const char *bytes, size_t size)
{
    const TextHead head = text_file_head(bytes, size);
    const char *wanted = "mazeboundpuzzle";
    for (const char *next = head.text; *next != '\0'; next++) {
        /* Blanks of every kind lie outside the visible characters of ASCII. */
        const uint8_t byte = (uint8_t)lower(*next);
        if (byte <= ' ' || byte > '~') {
            continue;
        }
        if (*wanted == '\0') {
            return byte >= '0' && byte <= '9';
        }
        if (byte != (uint8_t)*wanted++) {
            return false;
        }
    }
    return false;
}

bool puzzle_file_parse(Puzzle *puzzle, const char *bytes, size_t size, const char *name, Failure *failure)
{
    if (size > MAX_BYTES) {
        return FAIL(failure, "%.200s is larger than %d KiB, which no puzzle file is%s", name,
                    PUZZLE_FILE_MAX_KIB,
                    puzzle_file_is_one(bytes, size) ? "" : "; if it is a maze, mazetool solve reads it");
    }
    char *text = decode(bytes, size, failure);
    const bool read = text != NULL ? read_lines((Parser){.puzzle = puzzle, .failure = failure}, text, name)
                                   : FAIL(failure, "%.200s is binary data, not the text of a puzzle", name);
    free(text);
    return read;
}

bool puzzle_file_lacks_first_line(const char *bytes, size_t size)
{
    Puzzle puzzle;
    Failure failure;
    char *text = size <= MAX_BYTES ? decode(bytes, size, &failure) : NULL;
    const bool read =
        text != NULL && read_lines((Parser){.puzzle = &puzzle, .failure = &failure, .begun = true}, text, "");
    free(text);
    return read && (puzzle.hunter_count > 0 || puzzle.pots > 0);
}

bool puzzle_file_read_on(Puzzle *puzzle, const InputFile *input, Failure *failure)
{
    char bytes[MAX_BYTES + 1];
    memcpy(bytes, input->head, input->size);
    const size_t size =
        input->size + fread(bytes + input->size, 1, sizeof bytes - input->size, input->stream);
    return ferror(input->stream) ? FAIL(failure, "cannot read %.200s: %s", input->name, strerror(errno))
                                 : puzzle_file_parse(puzzle, bytes, size, input->name, failure);
}

bool puzzle_file_load(Puzzle *puzzle, const char *path, Failure *failure)
{
    InputFile input;
    if (!input_file_peek(&input, path, failure)) {
        return false;
    }
    const bool read = puzzle_file_read_on(puzzle, &input, failure);
    input_file_close(input.stream);
    return read;
}

void puzzle_file_write(FILE *stream, const Puzzle *puzzle)
{
    fprintf(stream, FIRST_WORDS " %d\n", VERSION);
    if (puzzle->title[0] != '\0') {
        fprintf(stream, "title %s\n", puzzle->title);
    }
    if (puzzle->pots > 0) {
        fprintf(stream, "pots %d\n", puzzle->pots);
    }
    for (int32_t row = 0; row < puzzle->rows; row++) {
        for (int32_t column = 0; column < puzzle->columns; column++) {
            fputc(puzzle_letter(puzzle, (Cell){row, column}), stream);
        }
        fputc('\n', stream);
    }
}
