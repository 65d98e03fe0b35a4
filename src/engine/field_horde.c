/* Zombies join one at a time, while a winning route is kept. Most never meet that route and cost no search.
 * One that does is kept only if another route exists, and is otherwise drawn again. */
#include "engine/field_horde.h"

#include "engine/field_planner.h"

enum {
    SAFE_CORNER = 5,
    MIN_AT_HOME = 2,
    CORRIDOR_PERMILLE = 600, /* above this, the player's region is little more than a corridor */
    CORRIDOR_CELLS_PER_ZOMBIE = 20,
    DRAWS_BEFORE_SEALING = 6,
    MAX_DRAWS = 200,
};

typedef struct {
    Board *board;
    Random *random;
    CellSet home;      /* the player's region */
    CellSet near_home; /* the floor from which a zombie can get there, and the walls that touch it */
    CellSet taken;     /* cells on which no further zombie may start */
    int32_t at_home;
    int32_t home_quota;
    Forecast settled; /* of the zombies placed so far */
    Plan route;
    Plan new_route;
    FieldPlanner planner;
} Horde;

typedef bool (*Eligible)(const Horde *horde, Cell cell);

static void add_with_neighbours(CellSet *set, const Grid *grid, Cell cell)
{
    for (int32_t i = 0; i < 9; i++) {
        const Cell near = {cell.row + i / 3 - 1, cell.column + i % 3 - 1};
        if (grid_contains(grid, near)) {
            cell_set_add(set, near);
        }
    }
}

static void mark_cells(Horde *horde, const Regions *walked, const Regions *roamed)
{
    const Board *board = horde->board;
    for (int32_t i = 0; i < grid_area(&board->grid); i++) {
        const Cell cell = grid_cell(&board->grid, i);
        if (regions_at(walked, cell) == regions_at(walked, board->start)) {
            cell_set_add(&horde->home, cell);
        }
        if (regions_at(roamed, cell) == regions_at(roamed, board->start)) {
            add_with_neighbours(&horde->near_home, &board->grid, cell);
        }
        if ((cell.row < SAFE_CORNER && cell.column < SAFE_CORNER) || board_has_piece_at(board, cell)) {
            cell_set_add(&horde->taken, cell);
        }
    }
    const int32_t home_size = walked->sizes[regions_at(walked, board->start)];
    horde->home_quota =
        board->wall_permille > CORRIDOR_PERMILLE ? home_size / CORRIDOR_CELLS_PER_ZOMBIE : MAX_ZOMBIES;
}

static bool survey(Horde *horde)
{
    Regions walked = {0};
    Regions roamed = {0};
    const bool found = regions_find(&walked, &horde->board->grid, REGIONS_OF_FLOOR) &&
                       regions_find(&roamed, &horde->board->grid, REGIONS_OF_FLOOR_BY_CORNERS);
    if (found) {
        mark_cells(horde, &walked, &roamed);
    }
    regions_free(&walked);
    regions_free(&roamed);
    return found;
}

static bool is_open_to_next_zombie(const Horde *horde, Cell cell)
{
    if (cell_set_has(&horde->home, cell)) {
        return horde->at_home < horde->home_quota;
    }
    return horde->at_home >= MIN_AT_HOME && grid_is_floor(&horde->board->grid, cell);
}

/* Nothing that starts here ever reaches the player, and digging here changes no walk that could. */
static bool can_be_pocket(const Horde *horde, Cell cell)
{
    return !cell_set_has(&horde->near_home, cell);
}

static bool is_pocket(const Horde *horde, Cell cell)
{
    return can_be_pocket(horde, cell) && grid_is_floor(&horde->board->grid, cell);
}

/* A random free cell among the eligible ones, or NO_CELL. */
static Cell draw_cell(Horde *horde, Eligible eligible)
{
    const Grid *grid = &horde->board->grid;
    Cell choices[ARENA_ROWS * ARENA_COLUMNS];
    int32_t count = 0;
    for (Cell cell = {0, 0}; cell.row < grid->rows; cell.row++) {
        for (cell.column = 0; cell.column < grid->columns; cell.column++) {
            if (!cell_set_has(&horde->taken, cell) && eligible(horde, cell)) {
                choices[count++] = cell;
            }
        }
    }
    return count == 0 ? NO_CELL : choices[random_below(horde->random, count)];
}

static bool route_survives(const Horde *horde)
{
    Cell cell = horde->board->start;
    for (int32_t turn = 0; turn < horde->route.count; turn++) {
        const Action action = horde->route.actions[turn];
        cell = action.kind == ACTION_STEP ? cell_step(cell, action.direction) : cell;
        if (!forecast_is_safe(&horde->planner.forecast, horde->board, turn, cell)) {
            return false;
        }
    }
    return true;
}

static bool find_route(Horde *horde)
{
    field_planner_search(&horde->planner, horde->board, horde->board->start, &horde->new_route);
    if (horde->new_route.result == PLAN_FOUND) {
        horde->route = horde->new_route;
    }
    return horde->new_route.result == PLAN_FOUND;
}

static bool leaves_a_route(Horde *horde, const ZombieStart *start)
{
    const Board *board = horde->board;
    horde->planner.forecast = horde->settled;
    forecast_add(&horde->planner.forecast, board, start, zombie_wake(&board->grid, GAIT_ROAM, start));
    if (!route_survives(horde) && !find_route(horde)) {
        return false;
    }
    horde->settled = horde->planner.forecast;
    return true;
}

static bool try_zombie(Horde *horde, Cell cell)
{
    const ZombieStart start = {cell, random_next(horde->random)};
    if (!can_be_pocket(horde, cell) && !leaves_a_route(horde, &start)) {
        return false;
    }
    grid_set(&horde->board->grid, cell, TILE_FLOOR);
    horde->board->zombies[horde->board->zombie_count++] = start;
    horde->at_home += cell_set_has(&horde->home, cell);
    cell_set_add(&horde->taken, cell);
    return true;
}

static bool seal_zombie(Horde *horde)
{
    Cell cell = draw_cell(horde, is_pocket);
    if (!cell_exists(cell)) {
        cell = draw_cell(horde, can_be_pocket);
    }
    return cell_exists(cell) && try_zombie(horde, cell);
}

static bool add_zombie(Horde *horde)
{
    for (int32_t draws = 1; draws <= MAX_DRAWS; draws++) {
        const Cell cell = draw_cell(horde, is_open_to_next_zombie);
        if (cell_exists(cell) && try_zombie(horde, cell)) {
            return true;
        }
        const bool out_of_luck = !cell_exists(cell) || draws == DRAWS_BEFORE_SEALING;
        if (out_of_luck && horde->at_home >= MIN_AT_HOME && seal_zombie(horde)) {
            return true;
        }
    }
    return false;
}

HordeResult field_horde_place(Board *board, int32_t count, Random *random)
{
    board->zombie_count = 0;
    Horde *horde = calloc(1, sizeof *horde); /* its forecasts start empty, at tick 0 */
    if (horde == NULL) {
        return HORDE_NO_MEMORY;
    }
    horde->board = board;
    horde->random = random;
    HordeResult result = HORDE_NO_MEMORY;
    if (survey(horde)) {
        bool winnable = find_route(horde);
        while (winnable && board->zombie_count < count) {
            winnable = add_zombie(horde);
        }
        result = winnable ? HORDE_PLACED : HORDE_DOES_NOT_FIT;
    }
    free(horde);
    return result;
}
