/* Tells the families apart, and takes a file through the steps that reader.h lists. */
#include "formats/maze_file.h"

#include "base/array.h"
#include "formats/maze/foreign.h"
#include "formats/maze/list.h"
#include "formats/maze/reader.h"
#include "formats/text_file.h"

enum { HEAD_BYTES = 3 * TEXT_MAX_LINE_LENGTH };

const char *maze_family_name(MazeFamily family)
{
    static const char *const NAMES[] = {
        [FAMILY_GRID] = "character grid", [FAMILY_MATRIX] = "matrix", [FAMILY_LINE_ART] = "line art",
        [FAMILY_MOVING_AI] = "Moving AI", [FAMILY_LIST] = "list",     [FAMILY_HEX_WALLS] = "hex walls",
    };
    return NAMES[family];
}

/* Empties the lines before those that --lines picks, and a Markdown fence's, so that all keep their numbers.
 */
static bool pick_lines(Reader *reader, char *string)
{
    const MazeReading *said = &reader->said;
    char *out = string;
    int32_t count = 0;
    for (const char *line = string; *line != '\0' && (said->last_line == 0 || count < said->last_line);) {
        const size_t length = strcspn(line, "\n");
        const size_t cut =
            ++count < said->first_line || strncmp(line, "```", strlen("```")) == 0 ? length : 0;
        const size_t size = length + (line[length] == '\n');
        memmove(out, line + cut, size - cut);
        out += size - cut;
        line += size;
    }
    *out = '\0';
    reader->file->first_line = max_int(1, said->first_line);
    reader->file->last_line = count;
    return count >= said->last_line ||
           FAIL(reader->failure, "%.200s has only %d lines, so --lines cannot end at %d", reader->text.name,
                count, said->last_line);
}

/* JSON's ends take the place of marks, unless a flag names those. */
static bool place_list_ends(Reader *reader, const ListMaze *list)
{
    Maze *maze = &reader->file->maze;
    const bool has_goals = list->goals.count > 0 && reader->goal == 0;
    bool on_floor = true;
    if (cell_exists(list->start) && reader->start == 0) {
        maze->start = maze_square_of(maze, list->start);
        reader->start_count = 1;
        reader->said.start_is_placed = true;
        on_floor = grid_is_floor(&maze->grid, maze->start);
    }
    maze->goals.count = has_goals ? 0 : maze->goals.count;
    reader->goals_differ &= !has_goals;
    reader->said.goal_is_placed |= has_goals;
    for (int32_t i = 0; has_goals && i < list->goals.count; i++) {
        const Cell goal = maze_square_of(maze, list->goals.cells[i]);
        on_floor &= grid_is_floor(&maze->grid, goal);
        if (!cell_list_push(&maze->goals, goal)) {
            return FAIL_NO_MEMORY(reader->failure);
        }
    }
    return on_floor || FAIL(reader->failure, "%.200s puts its start or a goal on a wall%s", reader->text.name,
                            reader->counts['1'] > 0 && reader->said.walls == NULL
                                ? "; give --wall 0 if 1 or true is floor"
                                : "");
}

static bool read_list(Reader *reader, const char *string)
{
    MazeText *text = &reader->text;
    ListMaze list;
    bool read = list_read(&list, string, text->name, reader->failure) &&
                text_split(text, list.text, list.line, reader->failure);
    read = read && (!list.from_cells && line_art_matches(reader)
                        ? line_art_read(reader)
                        : (list.from_cells || separators_remove(reader)) && squares_read_exact(reader));
    reader->file->family = FAMILY_LIST;
    const bool has_placed_ends = reader->said.start_is_placed && reader->said.goal_is_placed;
    read = read && place_list_ends(reader, &list) && ends_settle(reader) &&
           doubts_check(reader, has_placed_ends ? "" : list.doubt.text);
    list_free(&list);
    return read;
}

static bool read_family(Reader *reader, char *string)
{
    MazeText *text = &reader->text;
    MazeFile *file = reader->file;
    const char *foreign = foreign_text(string, reader->said.walls);
    if (foreign != NULL) {
        file->may_be_settled = false;
        return FAIL(reader->failure, "%.200s %s", text->name, foreign);
    }
    if (list_matches(string, reader->said.walls)) {
        return read_list(reader, string);
    }
    file->may_be_settled =
        text_split(text, string + (file->first_line - 1), file->first_line, reader->failure);
    if (!file->may_be_settled) {
        return false;
    }
    if (hex_walls_matches(reader)) {
        return hex_walls_read(reader) && ends_settle(reader);
    }
    const bool read = moving_ai_matches(text)
                          ? moving_ai_read(reader)
                          : body_isolate(reader) &&
                                (line_art_matches(reader) ? line_art_read(reader) : squares_read(reader)) &&
                                body_check_size(reader);
    return read && ends_settle(reader) && doubts_check(reader, "");
}

/* The first bytes are enough to refuse a picture, or an endless line: only a list may be written on one. */
static char *read_text(TextBytes source, const char *name, Failure *failure)
{
    char *head = NULL;
    if (source.stream != NULL && source.size < HEAD_BYTES && (head = malloc(HEAD_BYTES)) != NULL) {
        source.bytes = memcpy(head, source.bytes, source.size);
        source.size += fread(head + source.size, 1, HEAD_BYTES - source.size, source.stream);
    }
    const char *foreign = foreign_bytes(source.bytes, source.size);
    bool is_endless = source.size >= HEAD_BYTES;
    for (size_t i = 0; is_endless && i < HEAD_BYTES; i++) {
        is_endless = strchr("\r\n[({", source.bytes[i]) == NULL;
    }
    char *string = NULL;
    if (foreign != NULL || is_endless) {
        failure_set(failure, "%.200s %s", name,
                    foreign != NULL ? foreign
                                    : message_of("begins with a line of over %d characters; " SIZE_LIMIT,
                                                 TEXT_MAX_LINE_LENGTH)
                                          .text);
    } else if ((string = text_file_read(source, failure)) == NULL) {
        failure_set(failure, "%.200s: %s", name, failure->message);
    }
    free(head);
    return string;
}

bool maze_file_read_on(MazeFile *file, const char *head, size_t size, FILE *stream, const char *name,
                       MazeReading reading, Failure *failure)
{
    *file = (MazeFile){.maze.start = NO_CELL};
    Reader reader = {.said = reading, .text.name = name, .file = file, .failure = failure};
    char *string =
        read_text((TextBytes){.bytes = size > 0 ? head : "", .size = size, .stream = stream}, name, failure);
    file->may_be_settled = string != NULL;
    const bool read = string != NULL && legend_begin(&reader) && pick_lines(&reader, string) &&
                      read_family(&reader, string);
    free(reader.text.lines);
    free(string);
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
