/* A board is made in three steps. Walls are scattered at random; the fewest of them are opened that join the
 * start, the map and the exit; and zombies are added for as long as a winning route remains (placement.c). If
 * they do not all fit, the terrain is drawn again. */
#include "engine/levels/zombies/zombies.h"

#include "base/array.h"
#include "engine/format1.h"
#include "engine/level.h"
#include "maze/carve.h"

enum { ROWS = 25, COLUMNS = 50, MIN_MAP_DISTANCE = 10, OPENED_PERMILLE = 300 };

/* Stepping on the exit ends the level, so the way to the map must go round it. */
static bool measure_way_by_map(Board *board)
{
    Grid without_exit;
    if (!grid_copy(&without_exit, &board->grid)) {
        return false;
    }
    grid_set(&without_exit, board->exit, TILE_WALL);
    Distances to_map;
    const bool measured = distances_measure(&to_map, &without_exit, &board->own.zombies.map, 1);
    grid_free(&without_exit);
    board->own.zombies.par_with_map =
        distances_at(&to_map, board->start) + distances_at(&board->to_exit, board->own.zombies.map);
    distances_free(&to_map);
    return measured;
}

static bool prepare(Board *board, Failure *failure)
{
    const bool has_map = cell_exists(board->own.zombies.map);
    if (!board_check_pieces(board, failure) ||
        (has_map && !board_check_pickup(board, "the map", board->own.zombies.map, failure))) {
        return false;
    }
    if (!regions_find(&board->own.zombies.regions, &board->grid, REGIONS_OF_FLOOR) || !board_measure(board) ||
        (has_map && !measure_way_by_map(board))) {
        return FAIL_NO_MEMORY(failure);
    }
    const int32_t home = regions_at(&board->own.zombies.regions, board->start);
    if (regions_at(&board->own.zombies.regions, board->exit) != home) {
        return FAIL(failure, "no path leads to the exit");
    }
    if (has_map && (regions_at(&board->own.zombies.regions, board->own.zombies.map) != home ||
                    board->own.zombies.par_with_map >= UNREACHED)) {
        return FAIL(failure, "no path leads to the map");
    }
    board->par = distances_at(&board->to_exit, board->start);
    return true;
}

static void draw_terrain(Board *board, Random *random)
{
    board->start = (Cell){0, 0};
    board->exit = (Cell){ROWS - 1, COLUMNS - 1};
    grid_scatter_walls(&board->grid, board->wall_permille, random);
    do {
        board->own.zombies.map = grid_random_cell(&board->grid, random);
    } while (cell_distance(board->own.zombies.map, board->start) < MIN_MAP_DISTANCE ||
             cell_equal(board->own.zombies.map, board->exit));
    breach_walls(&board->grid, board->start, board->exit, board->own.zombies.map, random);
}

static bool generate(Board *board, Generation *generation)
{
    const Recipe *recipe = &generation->recipe;
    Random *random = &generation->random;
    if (!grid_create(&board->grid, ROWS, COLUMNS, TILE_FLOOR)) {
        return false;
    }
    board->wall_permille = recipe->wall_permille;
    PlacingResult result = PLACING_DOES_NOT_FIT;
    while (result == PLACING_DOES_NOT_FIT) {
        draw_terrain(board, random);
        result = zombies_place(board, recipe->zombie_count, NULL, random);
    }
    Failure failure;
    return result == PLACING_DONE && board_prepare(board, &failure);
}

static bool lies_between_floor(const Grid *grid, Cell cell, Direction direction)
{
    return grid_is_floor(grid, cell_step(cell, direction)) &&
           grid_is_floor(grid, cell_step(cell, direction_opposite(direction)));
}

/* The fewest openings leave a single way through, on which no runner could be passed. */
static Work draw_night(Board *board, Generation *generation)
{
    Grid *grid = &board->grid;
    Grid drawn;
    if (grid->tiles == NULL && !grid_create(grid, ROWS, COLUMNS, TILE_FLOOR)) {
        return WORK_FAILED;
    }
    board->wall_permille = DEFAULT_WALL_PERMILLE;
    draw_terrain(board, &generation->random);
    if (!grid_copy(&drawn, grid)) {
        return WORK_FAILED;
    }
    for (int32_t i = 0; i < grid_area(grid); i++) {
        const Cell cell = grid_cell(grid, i);
        const bool is_thin = lies_between_floor(&drawn, cell, DIRECTION_LEFT) ||
                             lies_between_floor(&drawn, cell, DIRECTION_UP);
        if (is_thin && random_below(&generation->random, PERMILLE) < OPENED_PERMILLE) {
            grid_set(grid, cell, TILE_FLOOR);
        }
    }
    grid_free(&drawn);
    Failure failure;
    return board_prepare_ground(board, &failure) ? WORK_DONE : WORK_FAILED;
}

static PlacingResult add_wanderers(Board *board, Generation *generation, const Plan *route)
{
    return zombies_place(board, generation->recipe.zombie_count, route, &generation->random);
}

static int32_t turns_to_win(const Board *board, Cell player, CoinSet coins, int32_t turn)
{
    (void)coins;
    (void)turn;
    return distances_at(&board->to_exit, player);
}

static void act(const Board *board, State *state, Action action, Events *events)
{
    walk_act(board, state, action, events);
    if (!state->own.zombies.has_map && cell_equal(state->player, board->own.zombies.map)) {
        state->own.zombies.has_map = true;
        state->just_picked_up = true;
        events_add(events, EVENT_MAP_TAKEN, state->player);
    }
}

static Outcome judge(const Board *board, const State *state)
{
    return cell_equal(state->player, board->exit) ? OUTCOME_WON : OUTCOME_PLAYING;
}

static int32_t best_moves(const Board *board, const State *state)
{
    return state->own.zombies.has_map ? board->own.zombies.par_with_map : board->par;
}

static void plan_crossing(const Board *board, const State *state, Plan *plan)
{
    ZombiesPlanner *planner = malloc(sizeof *planner);
    if (planner == NULL) {
        plan->result = PLAN_NOT_FOUND;
        return;
    }
    forecast_make(&planner->forecast, board, state);
    zombies_planner_search(planner, board, state->player, plan);
    free(planner);
}

static void unprepare(Board *board)
{
    regions_free(&board->own.zombies.regions);
}

static char letter_at(const Board *board, const State *state, Cell cell)
{
    return cell_equal(cell, board->own.zombies.map) && !state->own.zombies.has_map ? 'M' : '\0';
}

static const BoardLine LINES[] = {
    {"map", LINE_PLACE, offsetof(Board, own.zombies.map), .letter = 'M', .noun = "map"},
};

static uint64_t hash_board(const Board *board)
{
    return format1_hash_board(board, board->own.zombies.map, &(CellList){0});
}

static uint64_t hash_state(const Board *board, const State *state)
{
    return format1_hash_state(board, state, (Format1State){.has_map = state->own.zombies.has_map});
}

const Rules ZOMBIES_RULES = {
    .id = LEVEL_ZOMBIES,
    .name = "Zombies",
    .max_rows = ARENA_ROWS,
    .max_columns = ARENA_COLUMNS,
    .takes_walls = true,
    .gait = GAIT_ROAM,
    .generate = generate,
    .draw_night = draw_night,
    .turns_to_win = turns_to_win,
    .add_wanderers = add_wanderers,
    .word = "zombies",
    .tile_letters = ".#",
    .hash_board = hash_board,
    .hash_state = hash_state,
    .unprepare = unprepare,
    .letter_at = letter_at,
    .lines = LINES,
    .line_count = COUNT_OF(LINES),
    .prepare = prepare,
    .check = walk_check,
    .act = act,
    .judge = judge,
    .best_moves = best_moves,
    .plan = plan_crossing,
};
