#include "engine/field.h"

#include "base/array.h"
#include "engine/field_horde.h"
#include "engine/field_planner.h"
#include "engine/walk.h"
#include "maze/breach.h"

enum { ROWS = 25, COLUMNS = 50, MIN_MAP_DISTANCE = 10 };

int32_t field_zombies_earned(int32_t flood_moves)
{
    return clamp_int(flood_moves, MIN_ZOMBIES / ZOMBIES_PER_FILL, MAX_ZOMBIES / ZOMBIES_PER_FILL) *
           ZOMBIES_PER_FILL;
}

/* Stepping on the exit ends the level, so the way to the map must go round it. */
static bool measure_way_by_map(Board *board)
{
    Distances to_map;
    grid_set(&board->grid, board->exit, TILE_WALL);
    const bool measured = distances_measure(&to_map, &board->grid, &board->map, 1);
    grid_set(&board->grid, board->exit, TILE_FLOOR);
    board->par_with_map = distances_at(&to_map, board->start) + distances_at(&board->to_exit, board->map);
    distances_free(&to_map);
    return measured;
}

static bool prepare(Board *board, Failure *failure)
{
    if (!board_check_pieces(board, failure)) {
        return false;
    }
    const bool has_map = cell_exists(board->map);
    if (!regions_find(&board->regions, &board->grid, REGIONS_OF_FLOOR) || !board_measure(board) ||
        (has_map && !measure_way_by_map(board))) {
        return FAIL_NO_MEMORY(failure);
    }
    const int32_t home = regions_at(&board->regions, board->start);
    if (regions_at(&board->regions, board->exit) != home) {
        return FAIL(failure, "no path leads to the exit");
    }
    if (has_map && (regions_at(&board->regions, board->map) != home || board->par_with_map >= UNREACHED)) {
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
        board->map = grid_random_cell(&board->grid, random);
    } while (cell_distance(board->map, board->start) < MIN_MAP_DISTANCE ||
             cell_equal(board->map, board->exit));
    breach_walls(&board->grid, board->start, board->exit, board->map, random);
}

static bool generate(Board *board, const Recipe *recipe, Random *random)
{
    if (!grid_create(&board->grid, ROWS, COLUMNS, TILE_FLOOR)) {
        return false;
    }
    board->wall_permille = recipe->wall_permille;
    HordeResult result = HORDE_DOES_NOT_FIT;
    while (result == HORDE_DOES_NOT_FIT) {
        draw_terrain(board, random);
        result = field_horde_place(board, recipe->zombie_count, random);
    }
    Failure failure;
    return result == HORDE_PLACED && board_prepare(board, &failure);
}

static Outcome judge(const Board *board, const State *state)
{
    return cell_equal(state->player, board->exit) ? OUTCOME_WON : OUTCOME_PLAYING;
}

static int32_t best_moves(const Board *board, const State *state)
{
    return state->has_map ? board->par_with_map : board->par;
}

static void plan_crossing(const Board *board, const State *state, Plan *plan)
{
    FieldPlanner *planner = malloc(sizeof *planner);
    if (planner == NULL) {
        plan->result = PLAN_NOT_FOUND;
        return;
    }
    forecast_make(&planner->forecast, board, state);
    field_planner_search(planner, board, state->player, plan);
    free(planner);
}

const Rules FIELD_RULES = {
    .name = "Zombies",
    .max_rows = ARENA_ROWS,
    .max_columns = ARENA_COLUMNS,
    .has_map = true,
    .gait = GAIT_ROAM,
    .generate = generate,
    .prepare = prepare,
    .check = walk_check,
    .act = walk_act,
    .judge = judge,
    .best_moves = best_moves,
    .plan = plan_crossing,
};
