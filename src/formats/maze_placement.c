#include "formats/maze_placement.h"

#include <ctype.h>
#include <string.h>

#include "base/array.h"
#include "base/utf8.h"
#include "formats/maze/marks.h"

enum { MOST_LINES_ABOVE = 200, MOST_INDENT = 8, MOST_STRIDE = 4, WAYS = (MOST_INDENT + 1) * MOST_STRIDE };
enum { ASCII_COUNT = 128 };

static bool ends_line(const char *at)
{
    return *at == '\0' || *at == '\r' || *at == '\n';
}

const char *placement_next_line(const char *at)
{
    at += strcspn(at, "\r\n");
    at += *at == '\r';
    return at + (*at == '\n');
}

uint32_t placement_take_character(const char **at)
{
    return ends_line(*at) ? ' ' : utf8_next(at);
}

int32_t placement_column(const Placement *placement, int32_t place)
{
    const int32_t offset = place - placement->indent;
    return offset >= 0 && offset % placement->stride == 0 ? offset / placement->stride : -1;
}

int32_t placement_row_length(const Placement *placement, const Maze *maze)
{
    return placement->indent + (maze->grid.columns - 1) * placement->stride + 1;
}

bool placement_is_mark(uint32_t character)
{
    return character < ASCII_COUNT && (isalpha((int)character) || character == '@');
}

Role placement_end_marked(const Placement *placement, uint32_t character)
{
    if (placement->start_is_named && character == placement->start) {
        return ROLE_START;
    }
    if (placement->goal_is_named && character == placement->goal) {
        return ROLE_GOAL;
    }
    if (placement_is_mark(character) && !placement->start_is_named &&
        strchr(START_MARKS, (int)character) != NULL) {
        return ROLE_START;
    }
    return placement_is_mark(character) && !placement->goal_is_named &&
                   strchr(GOAL_MARKS, (int)character) != NULL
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
static bool note_role(Placement *placement, const Maze *maze, Cell square, uint32_t character)
{
    const Role before = maze_spelling_role(&placement->spelling, character);
    const bool is_floor = grid_is_floor(&maze->grid, square);
    const bool is_end = cell_equal(square, maze->start) ||
                        (maze->goals.count > 0 && cell_equal(square, maze->goals.cells[0]));
    if (before == ROLE_UNKNOWN || is_end) {
        placement->spelling.occurs[slot_of(character)] = true;
        placement->spelling.roles[slot_of(character)] = !is_floor ? ROLE_WALL
                                                        : is_end  ? placement_end_marked(placement, character)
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
    } else if (placement_end_marked(placement, character) != ROLE_FLOOR) {
        *(placement_end_marked(placement, character) == ROLE_START ? &placement->start : &placement->goal) =
            character;
    } else if (!placement_is_mark(character) ||
               strchr("CMZ", (int)character) == NULL) { /* not the game's pieces */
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
    for (int32_t row = 0; row < maze->grid.rows; row++, at = placement_next_line(at)) {
        for (int32_t place = 0; place < placement_row_length(placement, maze); place++) {
            const uint32_t character = placement_take_character(&at);
            const Cell square = {row, placement_column(placement, place)};
            if (square.column < 0 && !maze->in_rooms && placement_is_mark(character)) {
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

static uint32_t named_or(const char *name, uint32_t usual)
{
    return name[0] != '\0' ? utf8_next(&name) : usual;
}

PlacementSearch placement_search_begin(const char *text, const Maze *maze, const MazeChoices *choices)
{
    const int32_t first_line = max_int(choices->first_line, 1);
    PlacementSearch search = {.maze = maze, .line = text, .lines_left = MOST_LINES_ABOVE + 1};
    search.plain = (Placement){.walls = {maze->in_rooms ? '-' : named_or(choices->walls.text, '#'), '|'},
                               .floor = maze->in_rooms ? ' ' : '.',
                               .start = named_or(choices->start.text, 'S'),
                               .goal = named_or(choices->goal.text, 'E'),
                               .start_is_named = choices->start.text[0] != '\0',
                               .goal_is_named = choices->goal.text[0] != '\0'};
    for (int32_t line = 1; line < first_line && *search.line != '\0'; line++) {
        search.line = placement_next_line(search.line);
    }
    return search;
}

bool placement_search_next(PlacementSearch *search, Placement *placement)
{
    while (search->lines_left > 0 && *search->line != '\0') {
        *placement = search->plain;
        placement->first_row = search->line;
        placement->indent = search->way / MOST_STRIDE;
        placement->stride = 1 + search->way % MOST_STRIDE;
        search->way = (search->way + 1) % WAYS;
        if (search->way == 0) {
            search->line = placement_next_line(search->line);
            search->lines_left--;
        }
        if (fits(placement, search->maze)) {
            return true;
        }
    }
    return false;
}

MazeSpelling maze_spelling_find(const char *text, const Maze *maze, const MazeChoices *choices)
{
    PlacementSearch search = placement_search_begin(text, maze, choices);
    Placement placement;
    return placement_search_next(&search, &placement) ? placement.spelling : (MazeSpelling){0};
}
