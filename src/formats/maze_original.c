/* The reader does not tell where in a file each square stood, so that is found by trying: a line for the
 * first row, an indentation, and a distance from square to square. A placement fits if no character then
 * stands for both wall and floor. The edited squares are written at those places, and the result is read
 * again. Only if that gives the edited maze is it used, so a wrong guess never reaches the disk. */
#include "formats/maze_original.h"

#include <ctype.h>
#include <string.h>

#include "base/array.h"
#include "base/utf8.h"
#include "formats/maze/marks.h"

enum { MOST_BYTES = 80 << 20 }; /* enough for the largest maze, with separators and in UTF-16 */
enum { MOST_LINES_ABOVE = 200, MOST_INDENT = 8, MOST_STRIDE = 4, MOST_TRIES = 8 };
enum { ASCII_COUNT = 128, LINE_ART_STRIDE = 2, WAYS = (MOST_INDENT + 1) * MOST_STRIDE };

typedef struct {
    const char *first_row;
    int32_t indent;
    int32_t stride;
    /* How the file spells things. Line art has other walls in its even rows than in its odd ones. */
    uint32_t walls[2];
    uint32_t floor;
    int32_t floor_lead; /* by how many squares that symbol leads the others, as in a majority vote */
    uint32_t start;
    uint32_t goal;
    bool start_is_named; /* so no other character marks it */
    bool goal_is_named;
    MazeSpelling spelling;
} Placement;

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

static bool ends_line(const char *at)
{
    return *at == '\0' || *at == '\r' || *at == '\n';
}

static const char *next_line(const char *at)
{
    at += strcspn(at, "\r\n");
    at += *at == '\r';
    return at + (*at == '\n');
}

/* Past its end a line reads as spaces, since an editor may have trimmed those. */
static uint32_t take_character(const char **at)
{
    return ends_line(*at) ? ' ' : utf8_next(at);
}

/* The column of the square that the line's character number `place` shows, or -1. */
static int32_t column_at(const Placement *placement, int32_t place)
{
    const int32_t offset = place - placement->indent;
    return offset >= 0 && offset % placement->stride == 0 ? offset / placement->stride : -1;
}

static int32_t row_length(const Placement *placement, const Maze *maze)
{
    return placement->indent + (maze->grid.columns - 1) * placement->stride + 1;
}

static bool is_goal(const Maze *maze, Cell square)
{
    return cells_find(maze->goals.cells, maze->goals.count, square) >= 0;
}

static bool is_mark(uint32_t character)
{
    return character < ASCII_COUNT && (isalpha((int)character) || character == '@');
}

/* ROLE_FLOOR for a character that marks neither end. */
static Role end_marked(const Placement *placement, uint32_t character)
{
    if (placement->start_is_named && character == placement->start) {
        return ROLE_START;
    }
    if (placement->goal_is_named && character == placement->goal) {
        return ROLE_GOAL;
    }
    if (is_mark(character) && !placement->start_is_named && mark_is_start((uint8_t)character)) {
        return ROLE_START;
    }
    return is_mark(character) && !placement->goal_is_named && mark_is_goal((uint8_t)character) ? ROLE_GOAL
                                                                                               : ROLE_FLOOR;
}

static uint32_t slot_of(uint32_t character)
{
    return character < ASCII_COUNT ? character : ASCII_COUNT + character % ASCII_COUNT;
}

Role maze_spelling_role(const MazeSpelling *spelling, uint32_t character)
{
    return spelling->occurs[slot_of(character)] ? spelling->roles[slot_of(character)] : ROLE_UNKNOWN;
}

/* False if the character has stood for floor and now stands for a wall, or the other way round. */
static bool note_role(Placement *placement, const Maze *maze, Cell square, uint32_t character)
{
    const Role before = maze_spelling_role(&placement->spelling, character);
    const bool is_floor = grid_is_floor(&maze->grid, square);
    const bool is_end = cell_equal(square, maze->start) ||
                        (maze->goals.count > 0 && cell_equal(square, maze->goals.cells[0]));
    if (before == ROLE_UNKNOWN || is_end) {
        placement->spelling.occurs[slot_of(character)] = true;
        placement->spelling.roles[slot_of(character)] = !is_floor ? ROLE_WALL
                                                        : is_end  ? end_marked(placement, character)
                                                                  : ROLE_FLOOR;
    }
    return before == ROLE_UNKNOWN || (before != ROLE_WALL) == is_floor;
}

static void note_spelling(Placement *placement, const Maze *maze, Cell square, uint32_t character)
{
    if (!grid_is_floor(&maze->grid, square)) {
        const bool is_inner_wall = !maze->in_rooms || (square.row + square.column) % 2 == 1;
        placement->walls[maze->in_rooms ? square.row % 2 : 0] =
            is_inner_wall ? character : placement->walls[square.row % 2];
    } else if (end_marked(placement, character) != ROLE_FLOOR) {
        *(end_marked(placement, character) == ROLE_START ? &placement->start : &placement->goal) = character;
    } else if (!is_mark(character) || strchr("CMZ", (int)character) == NULL) { /* not the game's pieces */
        placement->floor = placement->floor_lead == 0 ? character : placement->floor;
        placement->floor_lead += character == placement->floor ? 1 : -1;
    }
}

/* The reader shuts the gaps in the border of line art, so the border there proves nothing. */
static bool is_evidence(const Maze *maze, Cell square)
{
    return !maze->in_rooms || (square.row > 0 && square.row < maze->grid.rows - 1 && square.column > 0 &&
                               square.column < maze->grid.columns - 1);
}

/* Also learns the file's spelling. */
static bool fits(Placement *placement, const Maze *maze)
{
    const char *at = placement->first_row;
    for (int32_t row = 0; row < maze->grid.rows; row++, at = next_line(at)) {
        for (int32_t place = 0; place < row_length(placement, maze); place++) {
            const uint32_t character = take_character(&at);
            const Cell square = {row, column_at(placement, place)};
            if (square.column < 0 && !maze->in_rooms && is_mark(character)) {
                return false;
            }
            if (square.column < 0 || !is_evidence(maze, square)) {
                continue;
            }
            if (!note_role(placement, maze, square, character)) {
                return false;
            }
            note_spelling(placement, maze, square, character);
        }
    }
    return true;
}

/* A search through the placements. */
typedef struct {
    const Maze *maze;
    Placement plain; /* the spelling of whatever the file has no example of */
    const char *line;
    int32_t last_line;
    int32_t way; /* the next to try on this line */
} Search;

static uint32_t named_or(const char *name, uint32_t usual)
{
    return name[0] != '\0' ? utf8_next(&name) : usual;
}

static Search search_begin(const char *text, const Maze *maze, const MazeChoices *choices)
{
    const int32_t first_line = max_int(choices->first_line, 1);
    Search search = {.maze = maze, .line = text, .last_line = first_line + MOST_LINES_ABOVE};
    search.plain = (Placement){.walls = {maze->in_rooms ? '-' : named_or(choices->walls.text, '#'), '|'},
                               .floor = maze->in_rooms ? ' ' : '.',
                               .start = named_or(choices->start.text, 'S'),
                               .goal = named_or(choices->goal.text, 'E'),
                               .start_is_named = choices->start.text[0] != '\0',
                               .goal_is_named = choices->goal.text[0] != '\0',
                               .spelling.first_line = first_line};
    for (int32_t line = 1; line < first_line && *search.line != '\0'; line++) {
        search.line = next_line(search.line);
    }
    return search;
}

/* Gives the next placement that fits. False when there is none. */
static bool search_next(Search *search, Placement *placement)
{
    while (search->plain.spelling.first_line <= search->last_line && *search->line != '\0') {
        *placement = search->plain;
        placement->first_row = search->line;
        placement->indent = search->way / MOST_STRIDE;
        placement->stride = 1 + search->way % MOST_STRIDE;
        search->way = (search->way + 1) % WAYS;
        if (search->way == 0) {
            search->line = next_line(search->line);
            search->plain.spelling.first_line++;
        }
        if (fits(placement, search->maze)) {
            return true;
        }
    }
    return false;
}

MazeSpelling maze_spelling_find(const char *text, const Maze *maze, const MazeChoices *choices)
{
    Search search = search_begin(text, maze, choices);
    Placement placement;
    return search_next(&search, &placement) ? placement.spelling : (MazeSpelling){0};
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
    return !was_floor || end_marked(placement, character) != ROLE_FLOOR ? placement->floor : character;
}

/* A level wall of line art is three characters wide. */
static Cell square_shown(const Placement *placement, const Maze *maze, int32_t row, int32_t place)
{
    const int32_t offset = place - placement->indent;
    const bool in_level_wall = maze->in_rooms && placement->stride == LINE_ART_STRIDE && row % 2 == 0 &&
                               offset > 0 && offset % 2 == 1;
    return (Cell){row, in_level_wall ? (offset / 2) | 1 : column_at(placement, place)};
}

static void note_covered(Amendment *amendment, Cell square, uint32_t character)
{
    const Maze *before = amendment->before;
    if (is_mark(character) && grid_is_floor(&before->grid, square) && !cell_equal(square, before->start) &&
        !is_goal(before, square) && amendment->covered++ == 0) {
        amendment->first_covered = (char)character;
    }
}

/* Writes the row that begins at `at`, with the rest of its line, and returns where the next begins. */
static const char *amend_row(Amendment *amendment, const Placement *placement, const Grid *goals, int32_t row,
                             const char *at)
{
    int32_t trimmed = 0; /* spaces past the line's end, which are written only if something follows them */
    for (int32_t place = 0; place < row_length(placement, amendment->after); place++) {
        const char *from = at;
        const uint32_t was = take_character(&at);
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
    append(&amendment->text, at, (size_t)(next_line(at) - at));
    return next_line(at);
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
    Search search = search_begin(original->bytes + utf8_mark_size(original->bytes, (size_t)original->size),
                                 amendment->before, &original->choices);
    Placement placement;
    for (int32_t tries = 0; tries < MOST_TRIES && search_next(&search, &placement); tries++) {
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
