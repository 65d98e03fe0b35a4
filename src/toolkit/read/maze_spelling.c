/* The reader does not tell where in a file each square stood, so that is found by trying: a line for the
 * first row, an indentation, and a distance from square to square. A placement fits if no character then
 * stands for both wall and floor. */
#include <ctype.h>
#include <string.h>

#include "base/array.h"
#include "base/text.h"
#include "toolkit/read.h"
#include "toolkit/read/reader.h"

enum { MOST_LINES_ABOVE = 200, MOST_INDENT = 8, MOST_STRIDE = 4, ASCII_COUNT = 128 };

typedef struct {
    const Maze *maze;
    const MazeChoices *choices;
    const char *first_row;
    int32_t indent;
    int32_t stride;
    MazeSpelling spelling;
} Placement;

static const char *next_line(const char *at)
{
    at += strcspn(at, "\r\n");
    at += *at == '\r';
    return at + (*at == '\n');
}

/* Past its end a line reads as spaces, since an editor may have trimmed those. */
static uint32_t take_character(const char **at)
{
    return **at == '\0' || **at == '\r' || **at == '\n' ? ' ' : utf8_next(at);
}

static bool is_mark(uint32_t character)
{
    return character < ASCII_COUNT && (isalpha((int)character) || character == '@');
}

/* ROLE_FLOOR for a character that marks neither end. */
static Role end_marked(const MazeChoices *choices, uint32_t character)
{
    const Role named = maze_choices_role(choices, character);
    if (named == ROLE_START || named == ROLE_GOAL) {
        return named;
    }
    if (is_mark(character) && choices->start.text[0] == '\0' && strchr(START_MARKS, (int)character) != NULL) {
        return ROLE_START;
    }
    return is_mark(character) && choices->goal.text[0] == '\0' && strchr(GOAL_MARKS, (int)character) != NULL
               ? ROLE_GOAL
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
static bool note_role(Placement *placement, Cell square, uint32_t character)
{
    const Maze *maze = placement->maze;
    const Role before = maze_spelling_role(&placement->spelling, character);
    const bool is_floor = grid_is_floor(&maze->grid, square);
    const bool is_end = cell_equal(square, maze->start) ||
                        (maze->goals.count > 0 && cell_equal(square, maze->goals.cells[0]));
    if (before == ROLE_UNKNOWN || is_end) {
        placement->spelling.occurs[slot_of(character)] = true;
        placement->spelling.roles[slot_of(character)] = !is_floor ? ROLE_WALL
                                                        : is_end  ? end_marked(placement->choices, character)
                                                                  : ROLE_FLOOR;
    }
    return before == ROLE_UNKNOWN || (before != ROLE_WALL) == is_floor;
}

/* The reader shuts the gaps in the border of line art, so the border there proves nothing. */
static bool is_evidence(const Maze *maze, Cell square)
{
    return !maze->in_rooms || (square.row > 0 && square.row < maze->grid.rows - 1 && square.column > 0 &&
                               square.column < maze->grid.columns - 1);
}

/* Also learns the file's spelling. */
static bool fits(Placement *placement)
{
    const Maze *maze = placement->maze;
    const char *at = placement->first_row;
    for (int32_t row = 0; row < maze->grid.rows; row++, at = next_line(at)) {
        for (int32_t offset = -placement->indent; offset <= (maze->grid.columns - 1) * placement->stride;
             offset++) {
            const uint32_t character = take_character(&at);
            const Cell square = {row, offset / placement->stride};
            const bool shows_square = offset >= 0 && offset % placement->stride == 0;
            if (shows_square ? is_evidence(maze, square) && !note_role(placement, square, character)
                             : !maze->in_rooms && is_mark(character)) {
                return false;
            }
        }
    }
    return true;
}

MazeSpelling maze_spelling_find(const char *text, const Maze *maze, const MazeChoices *choices)
{
    for (int32_t line = 1; line < choices->first_line && *text != '\0'; line++) {
        text = next_line(text);
    }
    for (int32_t above = 0; above <= MOST_LINES_ABOVE && *text != '\0'; above++, text = next_line(text)) {
        for (int32_t indent = 0; indent <= MOST_INDENT; indent++) {
            for (int32_t stride = 1; stride <= MOST_STRIDE; stride++) {
                Placement placement = {
                    .maze = maze, .choices = choices, .first_row = text, .indent = indent, .stride = stride};
                if (fits(&placement)) {
                    return placement.spelling;
                }
            }
        }
    }
    return (MazeSpelling){0};
}
