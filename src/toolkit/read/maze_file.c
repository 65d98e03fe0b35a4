/* Tells the families apart, and takes a file through the steps that reader.h lists. */
#include "store/puzzle_text.h"
#include "toolkit/case_file.h"
#include "toolkit/read/reader.h"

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
    const bool read = list_read(reader, symbols, room);
    if (reader->is_list || !text_split(&reader->text, symbols, reader->file->first_line, false)) {
        return read;
    }
    reader->file->last_line = reader->text.bottom->number;
    legend_expect_costs(reader);
    if (moving_ai_find(&reader->text)) {
        return moving_ai_read(reader);
    }
    if (hex_walls_find(reader)) {
        return hex_walls_read(reader);
    }
    return body_isolate(reader) && (line_art_matches(reader) ? line_art_read(reader) : squares_read(reader));
}

/* A graded case has numbers above its rows, which are no part of the maze. */
static bool heed_case(MazeReader *reader, const char *string)
{
    const KeptHead head = maze_reading_flag(reader->said) == NULL ? kept_head(string) : (KeptHead){0};
    if (kept_refusal(head.kind) != NULL) {
        return REFUSE(&reader->text, 0, "%s", kept_refusal(head.kind));
    }
    if (head.kind != KEPT_NONE) {
        for (const char *at = string; at < head.rows; at++) {
            reader->file->first_line += *at == '\n';
        }
        reader->said.first_line = reader->file->first_line;
        reader->file->has_other_lines = true;
    }
    return true;
}

/* A foreign form is looked for twice: in the first bytes, which may be no text, and in the decoded text. */
static bool read_text(MazeReader *reader, TextBytes source)
{
    MazeText *text = &reader->text;
    if (!foreign_check_head(text, source.bytes, source.size)) {
        return false;
    }
    char *string = text_file_read(source, text->failure);
    if (string == NULL) {
        return FAIL(text->failure, "%.200s: %s", text->name, text->failure->message);
    }
    char *room = malloc(strlen(string) + 2);
    const bool read = (room != NULL || FAIL_NO_MEMORY(text->failure)) && heed_case(reader, string) &&
                      text_encode(text, string, reader->said.first_line, reader->said.last_line) &&
                      foreign_check_head(text, string, strlen(string)) &&
                      foreign_check_drawing(reader, string) && legend_begin(reader) &&
                      read_family(reader, string, room) && ends_settle(reader);
    if (read) {
        doubts_check(reader);
        reader->file->spelling = legend_spell(reader);
    }
    free(text->lines);
    free(room);
    free(string);
    return read && (text->doubt->kind == DOUBT_NONE || reader->said.is_preview);
}

bool maze_file_read_on(MazeFile *file, const char *head, size_t size, FILE *stream, const char *name,
                       MazeReading reading, Failure *failure)
{
    *file = (MazeFile){.maze.start = NO_CELL, .first_line = max_int(1, reading.first_line)};
    MazeReader reader = {
        .said = reading, .text = {.name = name, .failure = failure, .doubt = &file->doubt}, .file = file};
    const TextBytes source = {.bytes = size > 0 ? head : "", .size = size, .stream = stream};
    const bool read = picture_is_one(head, size) ? picture_read(&reader, source) : read_text(&reader, source);
    if (!read) {
        maze_free(&file->maze);
    }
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
