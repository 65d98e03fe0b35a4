/* The edited squares are written where a placement has them, and the result is read again. Only if that gives
 * the edited maze is it used, so a wrong guess never reaches the disk. */
#include "formats/maze_original.h"

#include <string.h>

#include "base/array.h"
#include "base/utf8.h"
#include "formats/maze_placement.h"

enum { MOST_BYTES = 80 << 20 }; /* enough for the largest maze, with separators and in UTF-16 */
enum { MOST_TRIES = 8, LINE_ART_STRIDE = 2 };

/* The maze in the file, and what is to become of it. */
typedef struct {
    const MazeOriginal *original;
    const Maze *before;
    const Maze *after;
    MazeReading reading;
    MazeOriginal text;
    int32_t covered; /* marks that the edits write over */
    char first_covered;
} Amendment;

void maze_original_free(MazeOriginal *original)
{
    free(original->bytes);
    *original = (MazeOriginal){0};
}

/* When memory runs out, the text is marked as cut. */
static void append(MazeOriginal *text, const char *bytes, size_t size)
{
    char *grown = array_reserve(text->bytes, &text->capacity, text->size + (int32_t)size + 1, 1);
    if (grown == NULL) {
        text->is_cut = true;
        return;
    }
    memcpy(grown + text->size, bytes, size);
    text->bytes = grown;
    text->size += (int32_t)size;
    grown[text->size] = '\0';
}

bool maze_original_read(MazeOriginal *original, MazeFile *file, const InputFile *input, MazeReading reading,
                        Failure *failure)
{
    *original = (MazeOriginal){.choices = maze_choices_of(reading)};
    append(original, input->head, input->size);
    while (original->size < MOST_BYTES && !original->is_cut && !feof(input->stream) &&
           !ferror(input->stream)) {
        char chunk[BUFSIZ];
        append(original, chunk, fread(chunk, 1, sizeof chunk, input->stream));
    }
    const bool read = original->is_cut ? FAIL_NO_MEMORY(failure)
                                       : maze_file_read_on(file, original->bytes, (size_t)original->size,
                                                           input->stream, input->name, reading, failure);
    original->is_cut = original->is_cut || original->size >= MOST_BYTES;
    return read;
}

static bool is_goal(const Maze *maze, Cell square)
{
    return cells_find(maze->goals.cells, maze->goals.count, square) >= 0;
}

/* What is to stand on a square where the file has `character`. `goals` is as map_goals makes it. */
static uint32_t spell(const Amendment *amendment, const Placement *placement, const Grid *goals, Cell square,
                      uint32_t character)
{
    const Maze *after = amendment->after;
    const bool was_floor = grid_is_floor(&amendment->before->grid, square);
    if (cell_equal(square, after->start)) {
        return placement->start;
    }
    if (grid_is_floor(goals, square)) {
        return placement->goal;
    }
    if (!grid_is_floor(&after->grid, square)) {
        return was_floor ? placement->walls[after->in_rooms ? square.row % 2 : 0] : character;
    }
    return !was_floor || placement_end_marked(placement, character) != ROLE_FLOOR ? placement->floor
                                                                                  : character;
}

/* A level wall of line art is three characters wide. */
static Cell square_shown(const Placement *placement, const Maze *maze, int32_t row, int32_t place)
{
    const int32_t offset = place - placement->indent;
    const bool in_level_wall = maze->in_rooms && placement->stride == LINE_ART_STRIDE && row % 2 == 0 &&
                               offset > 0 && offset % 2 == 1;
    return (Cell){row, in_level_wall ? (offset / 2) | 1 : placement_column(placement, place)};
}

static void note_covered(Amendment *amendment, Cell square, uint32_t character)
{
    const Maze *before = amendment->before;
    if (placement_is_mark(character) && grid_is_floor(&before->grid, square) &&
        !cell_equal(square, before->start) && !is_goal(before, square) && amendment->covered++ == 0) {
        amendment->first_covered = (char)character;
    }
}

/* Writes the row that begins at `at`, with the rest of its line, and returns where the next begins. */
static const char *amend_row(Amendment *amendment, const Placement *placement, const Grid *goals, int32_t row,
                             const char *at)
{
    int32_t trimmed = 0; /* spaces past the line's end, which are written only if something follows them */
    for (int32_t place = 0; place < placement_row_length(placement, amendment->after); place++) {
        const char *from = at;
        const uint32_t was = placement_take_character(&at);
        const Cell square = square_shown(placement, amendment->after, row, place);
        const uint32_t now = square.column < 0 ? was : spell(amendment, placement, goals, square, was);
        if (now == was) {
            append(&amendment->text, from, (size_t)(at - from));
            trimmed += at == from;
            continue;
        }
        for (; trimmed > 0; trimmed--) {
            append(&amendment->text, " ", 1);
        }
        char bytes[UTF8_MAX_BYTES];
        append(&amendment->text, bytes, utf8_encode(now, bytes));
        if (was != placement->floor) {
            note_covered(amendment, square, was);
        }
    }
    append(&amendment->text, at, (size_t)(placement_next_line(at) - at));
    return placement_next_line(at);
}

static bool reads_as_edited(const Amendment *amendment, const Grid *goals)
{
    const MazeOriginal *text = &amendment->text;
    const Maze *after = amendment->after;
    MazeFile file;
    Failure failure;
    if (text->is_cut ||
        !maze_file_parse(&file, text->bytes, (size_t)text->size, "", amendment->reading, &failure)) {
        return false;
    }
    const Maze *read = &file.maze;
    bool same = read->in_rooms == after->in_rooms && read->grid.rows == after->grid.rows &&
                read->grid.columns == after->grid.columns && cell_equal(read->start, after->start) &&
                read->goals.count == after->goals.count &&
                memcmp(read->grid.tiles, after->grid.tiles, (size_t)grid_area(&after->grid)) == 0;
    for (int32_t i = 0; same && i < read->goals.count; i++) {
        same = grid_is_floor(goals, read->goals.cells[i]);
    }
    maze_free(&file.maze);
    return same;
}

static void amend_at(Amendment *amendment, const Placement *placement, const Grid *goals)
{
    const MazeOriginal *original = amendment->original;
    const char *at = placement->first_row;
    maze_original_free(&amendment->text);
    amendment->covered = 0;
    append(&amendment->text, original->bytes, (size_t)(at - original->bytes));
    for (int32_t row = 0; row < amendment->after->grid.rows; row++) {
        at = amend_row(amendment, placement, goals, row, at);
    }
    append(&amendment->text, at, (size_t)(original->bytes + original->size - at));
}

static bool amend(Amendment *amendment, const Grid *goals)
{
    const MazeOriginal *original = amendment->original;
    append(&amendment->text, original->bytes, (size_t)original->size);
    if (reads_as_edited(amendment, goals)) {
        return true;
    }
    PlacementSearch search =
        placement_search_begin(original->bytes + utf8_mark_size(original->bytes, (size_t)original->size),
                               amendment->before, &original->choices);
    Placement placement;
    for (int32_t tries = 0; tries < MOST_TRIES && placement_search_next(&search, &placement); tries++) {
        amend_at(amendment, &placement, goals);
        if (reads_as_edited(amendment, goals)) {
            return true;
        }
    }
    return false;
}

/* A grid with floor only where the maze has a goal, of which there may be thousands. */
static bool map_goals(Grid *goals, const Maze *maze)
{
    if (!grid_create(goals, maze->grid.rows, maze->grid.columns, TILE_WALL)) {
        return false;
    }
    for (int32_t i = 0; i < maze->goals.count; i++) {
        grid_set(goals, maze->goals.cells[i], TILE_FLOOR);
    }
    return true;
}

MazeOriginal maze_original_amend(const MazeOriginal *original, const Maze *edited, MazeReading reading,
                                 Message *loss)
{
    *loss = (Message){""};
    if (original->bytes == NULL) {
        return (MazeOriginal){0};
    }
    MazeFile file = {0};
    Grid goals = {0};
    Failure failure;
    Amendment amendment = {.original = original, .before = &file.maze, .after = edited, .reading = reading};
    if (original->is_cut ||
        !maze_file_parse(&file, original->bytes, (size_t)original->size, "",
                         maze_choices_reading(&original->choices), &failure) ||
        !map_goals(&goals, edited) || !amend(&amendment, &goals)) {
        maze_original_free(&amendment.text);
        *loss = message_of(
            "the file's own symbols, and any title, notes or marks besides the start and the goals");
    } else if (amendment.covered == 1) {
        *loss = message_of("the file's mark %c, which is written over", amendment.first_covered);
    } else if (amendment.covered > 1) {
        *loss = message_of("%d of the file's marks, such as %c, which are written over", amendment.covered,
                           amendment.first_covered);
    }
    maze_free(&file.maze);
    grid_free(&goals);
    amendment.text.choices = maze_choices_of(reading);
    return amendment.text;
}
