/* Tells the families apart, and takes a file through the steps that reader.h lists. */
#include "toolkit/read.h"

#include "store/puzzle_text.h"
#include "system/files.h"
#include "toolkit/read/reader.h"

enum { HEAD_BYTES = 3 * TEXT_MAX_LINE_LENGTH };

const char *maze_family_name(MazeFamily family)
{
    static const char *const NAMES[] = {
        [FAMILY_GRID] = "character grid", [FAMILY_MATRIX] = "matrix", [FAMILY_LINE_ART] = "line art",
        [FAMILY_MOVING_AI] = "Moving AI", [FAMILY_LIST] = "list",     [FAMILY_HEX_WALLS] = "hex walls",
        [FAMILY_PICTURE] = "picture",
    };
    return NAMES[family];
}

static bool read_family(MazeReader *reader, char *symbols, char *room)
{
    if (list_find(reader, symbols, room)) {
        return list_read(reader, symbols);
    }
    if (!text_split(&reader->text, symbols, reader->file->first_line, false)) {
        reader->may_be_settled = false;
        return false;
    }
    reader->file->last_line = reader->text.bottom->number;
    if (moving_ai_find(&reader->text)) {
        return moving_ai_read(reader);
    }
    if (hex_walls_find(reader)) {
        return hex_walls_read(reader);
    }
    return body_isolate(reader) && (line_art_matches(reader) ? line_art_read(reader) : squares_read(reader));
}

/* Checks a maze that was read, and tells whether it is given back. */
static bool conclude(MazeReader *reader, bool is_read)
{
    MazeDoubt *doubt = &reader->file->doubt;
    if (is_read) {
        body_check_size(reader);
        doubts_check(reader);
        reader->file->spelling = legend_spell(reader);
    } else if (reader->may_be_settled && doubt->kind == DOUBT_NONE) {
        doubt->kind = DOUBT_FAULT;
        doubt->sentence = doubt->sentence.text[0] != '\0' ? doubt->sentence
                                                          : message_of("these choices do not fit the file");
    }
    doubts_advise(reader);
    return is_read && (doubt->kind == DOUBT_NONE || reader->said.is_preview);
}

/* Only a list may be written on one line of any length. */
static bool is_one_line(const TextBytes *source)
{
    size_t size = 0;
    while (size < source->size && strchr("\r\n" OPENERS, source->bytes[size]) == NULL) {
        size++;
    }
    return size == source->size || size >= HEAD_BYTES;
}

/* The first bytes are enough to refuse a picture, or an endless line. */
static char *read_text(const MazeText *text, TextBytes source)
{
    char *head = NULL;
    if (source.stream != NULL && source.size < HEAD_BYTES && is_one_line(&source) &&
        (head = malloc(HEAD_BYTES)) != NULL) {
        source.bytes = memcpy(head, source.bytes, source.size);
        source.size += fread(head + source.size, 1, HEAD_BYTES - source.size, source.stream);
    }
    const bool is_endless = source.size >= HEAD_BYTES && is_one_line(&source);
    char *string = NULL;
    if (foreign_check_head(text, source.bytes, source.size) &&
        (!is_endless ||
         REFUSE(text, 0, "begins with a line of over %d characters; " SIZE_LIMIT, TEXT_MAX_LINE_LENGTH)) &&
        (string = text_file_read(source, text->failure)) == NULL) {
        failure_set(text->failure, "%.200s: %s", text->name, text->failure->message);
    }
    free(head);
    return string;
}

bool maze_file_read_on(MazeFile *file, const char *head, size_t size, FILE *stream, const char *name,
                       MazeReading reading, Failure *failure)
{
    if (picture_is_one(head, size)) {
        return picture_read(file, (TextBytes){.bytes = head, .size = size, .stream = stream}, name, reading,
                            failure);
    }
    *file = (MazeFile){.maze.start = NO_CELL, .first_line = max_int(1, reading.first_line)};
    MazeReader reader = {
        .said = reading, .text = {.name = name, .failure = failure, .doubt = &file->doubt}, .file = file};
    char *string =
        read_text(&reader.text, (TextBytes){.bytes = size > 0 ? head : "", .size = size, .stream = stream});
    reader.may_be_settled =
        string != NULL && text_encode(&reader.text, string, reading.first_line, reading.last_line) &&
        foreign_check_head(&reader.text, string, strlen(string)) && foreign_check_drawing(&reader, string);
    char *room = reader.may_be_settled ? malloc(strlen(string) + 2) : NULL;
    const bool read = reader.may_be_settled && (room != NULL || FAIL_NO_MEMORY(failure)) &&
                      conclude(&reader, legend_begin(&reader) && read_family(&reader, string, room) &&
                                            ends_settle(&reader));
    if (!read) {
        maze_free(&file->maze);
    }
    free(reader.text.lines);
    free(room);
    free(string);
    return read;
}

bool maze_file_parse(MazeFile *file, const char *bytes, size_t size, const char *name, MazeReading reading,
                     Failure *failure)
{
    return maze_file_read_on(file, bytes, size, NULL, name, reading, failure);
}

bool maze_file_load(MazeFile *file, const char *path, MazeReading reading, Failure *failure)
{
    *file = (MazeFile){0};
    if (path == NULL) {
        return FAIL(failure, "no maze file given; name one, or - for standard input");
    }
    InputFile input;
    if (!input_file_peek(&input, path, failure)) {
        return false;
    }
    const bool read =
        puzzle_file_is_one(input.head, input.size)
            ? FAIL(failure, "%.200s is a puzzle, not a maze; mazetool puzzle solves it", input.name)
            : maze_file_read_on(file, input.head, input.size, input.stream, input.name, reading, failure);
    input_file_close(input.stream);
    return read;
}
