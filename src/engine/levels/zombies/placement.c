/* Zombies join one at a time, while a winning route is kept. Most never meet that route and cost no search.
 * One that does is kept only if another route exists, and is otherwise drawn again. So the board can be won
 * after every addition, and hence after the last. When draws keep failing, the zombie goes into a pocket of
 * the rock from which it can never reach the player. */
#include "engine/levels/zombies/zombies.h"

enum {
    SAFE_CORNER = 5,
    CLEAR_OF_EXIT = 4, /* rows and columns, among hunters */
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
    bool keeps_route;
    Plan new_route;
    ZombiesPlanner planner;
} Placement;

typedef bool (*Eligible)(const Placement *placement, Cell cell);

static void add_with_neighbours(CellSet *set, const Grid *grid, Cell cell)
{
    for (int32_t i = 0; i < 9; i++) {
        const Cell near = {cell.row + i / 3 - 1, cell.column + i % 3 - 1};
        if (grid_contains(grid, near)) {
            cell_set_add(set, near);
        }
    }
}

static void mark_cells(Placement *placement, const Regions *walked, const Regions *roamed)
{
    const Board *board = placement->board;
    for (int32_t i = 0; i < grid_area(&board->grid); i++) {
        const Cell cell = grid_cell(&board->grid, i);
        if (regions_at(walked, cell) == regions_at(walked, board->start)) {
            cell_set_add(&placement->home, cell);
        }
        if (regions_at(roamed, cell) == regions_at(roamed, board->start)) {
            add_with_neighbours(&placement->near_home, &board->grid, cell);
        }
        if ((cell.row < SAFE_CORNER && cell.column < SAFE_CORNER) || board_has_piece_at(board, cell) ||
            cell_equal(cell, board->own.zombies.map)) {
            cell_set_add(&placement->taken, cell);
        }
    }
    const int32_t home_size = walked->sizes[regions_at(walked, board->start)];
    placement->home_quota =
        board->wall_permille > CORRIDOR_PERMILLE ? home_size / CORRIDOR_CELLS_PER_ZOMBIE : MAX_ZOMBIES;
}

static bool find_home(Placement *placement)
{
    Regions walked = {0};
    Regions roamed = {0};
    const bool found = regions_find(&walked, &placement->board->grid, REGIONS_OF_FLOOR) &&
                       regions_find(&roamed, &placement->board->grid, REGIONS_OF_FLOOR_BY_CORNERS);
    if (found) {
        mark_cells(placement, &walked, &roamed);
    }
    regions_free(&walked);
    regions_free(&roamed);
    return found;
}

static bool is_open_to_next_zombie(const Placement *placement, Cell cell)
{
    if (cell_set_has(&placement->home, cell)) {
        return placement->at_home < placement->home_quota;
    }
    return placement->at_home >= MIN_AT_HOME && grid_is_floor(&placement->board->grid, cell);
}

/* Nothing that starts here ever reaches the player, and digging here changes no walk that could. */
static bool can_be_pocket(const Placement *placement, Cell cell)
{
    return !cell_set_has(&placement->near_home, cell);
}

static bool is_pocket(const Placement *placement, Cell cell)
{
    return can_be_pocket(placement, cell) && grid_is_floor(&placement->board->grid, cell);
}

/* A random free cell among the eligible ones, or NO_CELL. */
static Cell draw_cell(Placement *placement, Eligible eligible)
{
    const Grid *grid = &placement->board->grid;
    Cell choices[ARENA_ROWS * ARENA_COLUMNS];
    int32_t count = 0;
    for (Cell cell = {0, 0}; cell.row < grid->rows; cell.row++) {
        for (cell.column = 0; cell.column < grid->columns; cell.column++) {
            if (!cell_set_has(&placement->taken, cell) && eligible(placement, cell)) {
                choices[count++] = cell;
            }
        }
    }
    return count == 0 ? NO_CELL : choices[random_below(placement->random, count)];
}

static bool find_route(Placement *placement)
{
    zombies_planner_search(&placement->planner, placement->board, placement->board->start,
                           &placement->new_route);
    if (placement->new_route.result == PLAN_FOUND) {
        placement->route = placement->new_route;
    }
    return placement->new_route.result == PLAN_FOUND;
}

/* The last steps leave no room to dodge, so a zombie there is a matter of luck. A beat is two turns, so this
 * looks as far as twice the route. */
static bool crowds_exit(const Placement *placement, const ZombieStart *start)
{
    const Board *board = placement->board;
    Zombie zombie = zombie_wake(&board->grid, GAIT_ROAM, start);
    for (int32_t beat = 1; beat <= placement->route.count; beat++) {
        zombie_step(&board->grid, GAIT_ROAM, start, beat, &zombie);
        if (cell_range(zombie.cell, board->exit) <= CLEAR_OF_EXIT) {
            return true;
        }
    }
    return false;
}

static bool leaves_a_route(Placement *placement, const ZombieStart *start)
{
    const Board *board = placement->board;
    if (placement->keeps_route && crowds_exit(placement, start)) {
        return false;
    }
    placement->planner.forecast = placement->settled;
    forecast_add(&placement->planner.forecast, board, start, zombie_wake(&board->grid, GAIT_ROAM, start));
    if (!forecast_spares(&placement->planner.forecast, board, board->start, &placement->route) &&
        (placement->keeps_route || !find_route(placement))) {
        return false;
    }
    placement->settled = placement->planner.forecast;
    return true;
}

static bool try_zombie(Placement *placement, Cell cell)
{
    const ZombieStart start = {cell, random_next(placement->random)};
    if (!can_be_pocket(placement, cell) && !leaves_a_route(placement, &start)) {
        return false;
    }
    grid_set(&placement->board->grid, cell, TILE_FLOOR);
    placement->board->zombies[placement->board->zombie_count++] = start;
    placement->at_home += cell_set_has(&placement->home, cell);
    cell_set_add(&placement->taken, cell);
    return true;
}

static bool seal_zombie(Placement *placement)
{
    Cell cell = draw_cell(placement, is_pocket);
    if (!cell_exists(cell)) {
        cell = draw_cell(placement, can_be_pocket);
    }
    return cell_exists(cell) && try_zombie(placement, cell);
}

static bool add_zombie(Placement *placement)
{
    for (int32_t draws = 1; draws <= MAX_DRAWS; draws++) {
        const Cell cell = draw_cell(placement, is_open_to_next_zombie);
        if (cell_exists(cell) && try_zombie(placement, cell)) {
            return true;
        }
        const bool out_of_luck = !cell_exists(cell) || draws == DRAWS_BEFORE_SEALING;
        if (out_of_luck && placement->at_home >= MIN_AT_HOME && seal_zombie(placement)) {
            return true;
        }
    }
    return false;
}

PlacingResult zombies_place(Board *board, int32_t count, const Plan *route, Random *random)
{
    board->zombie_count = 0;
    Placement *placement = calloc(1, sizeof *placement); /* its forecasts start empty, at tick 0 */
    if (placement == NULL) {
        return PLACING_NO_MEMORY;
    }
    placement->board = board;
    placement->random = random;
    if (route != NULL) {
        placement->route = *route;
        placement->keeps_route = true;
    }
    PlacingResult result = PLACING_NO_MEMORY;
    if (find_home(placement)) {
        bool winnable = placement->keeps_route || find_route(placement);
        while (winnable && board->zombie_count < count) {
            winnable = add_zombie(placement);
        }
        result = winnable ? PLACING_DONE : PLACING_DOES_NOT_FIT;
    }
    free(placement);
    return result;
}
