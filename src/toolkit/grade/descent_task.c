/* Each trap is a maze with no path, in which one bug finds one. */
#include "toolkit/grade/task.h"

#include "maze/backtrack.h"
#include "maze/descent.h"

/* A queue of partial paths holds up to 3 to the power of the size. */
enum { LARGEST = 10 };

typedef enum { PATH, ALL_GREEN, CUT_BY_RED, CUT_BY_YELLOW, OTHER_END, OFF_LEFT, OFF_RIGHT } Trap;

static const struct {
    const char *name;
    int32_t size;
    Trap trap;
} RECIPES[CASE_COUNT] = {
    {"smallest", 3, PATH},
    {"small", 5, PATH},
    {"middling", 7, PATH},
    {"large", 9, PATH},
    {"largest", LARGEST, PATH},
    {"all-green", 6, ALL_GREEN},
    {"red-in-the-way", 6, CUT_BY_RED},
    {"yellow-in-the-way", 6, CUT_BY_YELLOW},
    {"other-end-in-reach", 7, OTHER_END},
    {"off-the-left", 6, OFF_LEFT},
    {"off-the-right", 6, OFF_RIGHT},
    {"many-dead-ends", 8, PATH},
};

/* Both edges are green, but for one gap in that of the ends. The far edge is out of reach at the gap. */
static void join_off_edge(Descent *descent, int32_t near, Random *random)
{
    Grid *grid = &descent->grid;
    const int32_t last = grid->rows - 1;
    const int32_t gap = random_between(random, 1, last - 1);
    for (int32_t i = 0; i <= last; i++) {
        grid_set(grid, (Cell){gap, i}, TILE_WALL);
    }
    for (int32_t i = 0; i <= last; i++) {
        grid_set(grid, (Cell){i, near}, i == gap ? TILE_WALL : TILE_FLOOR);
        grid_set(grid, (Cell){i, last - near}, TILE_FLOOR);
    }
    descent->source.column = descent->destination.column = near;
}

/* Begins with a maze that has that path. */
static void lay_trap(Descent *descent, Trap trap, const Cell *path, Random *random)
{
    Grid *grid = &descent->grid;
    if (trap == ALL_GREEN) {
        grid_scatter_walls(grid, 0, random);
    } else if (trap == CUT_BY_RED || trap == CUT_BY_YELLOW) {
        grid_set(grid, path[random_between(random, 1, grid->rows - 2)],
                 trap == CUT_BY_RED ? TILE_WALL : TILE_VOID);
    } else if (trap == OTHER_END) {
        descent->destination.column = random_below(random, grid->columns);
        grid_set(grid, descent->destination, TILE_FLOOR);
    } else if (trap != PATH) {
        join_off_edge(descent, trap == OFF_LEFT ? 0 : grid->columns - 1, random);
    }
}

static bool draw(Case *drawn, int32_t number, Random *random)
{
    const Trap trap = RECIPES[number].trap;
    Descent descent;
    Cell path[LARGEST];
    if (!descent_make_single(&descent, RECIPES[number].size, random_next(random))) {
        return false;
    }
    drawn->maze.grid = descent.grid;
    if (descent_solve(&descent, path) <= 0) {
        return false;
    }
    lay_trap(&descent, trap, path, random);
    drawn->name = RECIPES[number].name;
    drawn->maze.start = descent.source;
    case_print(drawn, "%d %d %d %d %d\n", descent.grid.rows, descent.source.row, descent.source.column,
               descent.destination.row, descent.destination.column);
    case_print_maze(drawn, "GRY", "");
    case_print(drawn, "\n");
    return cell_list_push(&drawn->maze.goals, descent.destination) &&
           (trap == PATH || trap == ALL_GREEN || descent_solve(&descent, path) == 0);
}

static bool is_right(const Case *asked, const char *answer, Message *reason)
{
    return path_is_right(asked, (Assignment){.rules.descends = true, .max_length = ANY_LENGTH}, answer,
                         reason);
}

const Task DESCENT_TASK = {"descent", draw, is_right};
