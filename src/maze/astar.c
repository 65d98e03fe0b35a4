#include "maze/astar.h"

#include <string.h>

#include "maze/array.h"

/* A wall's mark is above every search's number, so one comparison rules out both walls and reached cells. */
enum { MARK_FRESH = 0, MARK_WALL = UINT8_MAX, MOVES_PER_DETOUR = 2 };

_Static_assert(GRID_MAX_SIDE + 1 <= UINT16_MAX, "a FramedCell must hold any cell of the frame");

typedef struct {
    uint8_t *marks;
    int32_t width;
    uint8_t number;
    FramedCell *visited_begin;
    FramedCell *visited_end;
    FramedCell *waiting_top;
    FramedCell *waiting_end;
} Search;

bool astar_create(AStar *astar, const Grid *grid)
{
    const int32_t columns = grid->columns;
    *astar = (AStar){.width = columns + 2, .area = (grid->rows + 2) * (columns + 2)};
    astar->marks = array_new(astar->area, sizeof *astar->marks);
    if (astar->marks == NULL) {
        return false;
    }
    memset(astar->marks, MARK_WALL, (size_t)astar->area);
    int32_t floor = 0;
    for (int32_t row = 0; row < grid->rows; row++) {
        const uint8_t *tiles = &grid->tiles[row * columns];
        uint8_t *marks = &astar->marks[(row + 1) * astar->width + 1];
        for (int32_t column = 0; column < columns; column++) {
            floor += tiles[column] == TILE_FLOOR;
            marks[column] = tiles[column] == TILE_FLOOR ? MARK_FRESH : MARK_WALL;
        }
    }
    astar->capacity = floor;
    astar->cells = array_new(floor, sizeof *astar->cells);
    if (astar->cells == NULL) {
        astar_free(astar);
        return false;
    }
    return true;
}

void astar_free(AStar *astar)
{
    free(astar->marks);
    free(astar->cells);
    *astar = (AStar){0};
}

static uint8_t next_search_number(AStar *astar)
{
    if (astar->search + 1 == MARK_WALL) {
        uint8_t *marks = astar->marks;
        const int32_t area = astar->area;
        for (int32_t i = 0; i < area; i++) {
            marks[i] = marks[i] == MARK_WALL ? MARK_WALL : MARK_FRESH;
        }
        astar->search = MARK_FRESH;
    }
    return ++astar->search;
}

/* A cell is reached once in a search, and then either waits or has been visited, so the two ends of the
 * array never meet. */
static inline void reach(Search *search, int32_t row, int32_t column)
{
    uint8_t *mark = &search->marks[row * search->width + column];
    if (*mark < search->number) {
        *mark = search->number;
        *--search->waiting_top = (FramedCell){(uint16_t)row, (uint16_t)column};
    }
}

static inline int32_t sign(int32_t value)
{
    return (value > 0) - (value < 0);
}

/* True on meeting the goal. In the goal's row or column one of the two steps is no step, and reaches nothing.
 */
static inline bool advance(Search *search, Cell goal)
{
    while (search->waiting_top != search->waiting_end) {
        const FramedCell cell = *search->waiting_top++;
        const int32_t down = goal.row - cell.row;
        const int32_t across = goal.column - cell.column;
        if (down == 0 && across == 0) {
            return true;
        }
        *search->visited_end++ = cell;
        reach(search, cell.row + sign(down), cell.column);
        reach(search, cell.row, cell.column + sign(across));
    }
    return false;
}

/* The neighbours toward the goal have all been reached, so whatever is new here lies away from it. */
static inline void step_away(Search *search)
{
    while (search->visited_end != search->visited_begin) {
        const FramedCell cell = *--search->visited_end;
        reach(search, cell.row, cell.column - 1);
        reach(search, cell.row - 1, cell.column);
        reach(search, cell.row, cell.column + 1);
        reach(search, cell.row + 1, cell.column);
    }
}

int32_t astar_moves(AStar *astar, Cell from, Cell to)
{
    FramedCell *const end = astar->cells + astar->capacity;
    Search search = {astar->marks, astar->width, next_search_number(astar), astar->cells, astar->cells,
                     end,          end};
    const Cell goal = {to.row + 1, to.column + 1};
    reach(&search, from.row + 1, from.column + 1);
    for (int32_t moves = cell_distance(from, to); search.waiting_top != end; moves += MOVES_PER_DETOUR) {
        if (advance(&search, goal)) {
            return moves;
        }
        step_away(&search);
    }
    return UNREACHED;
}
