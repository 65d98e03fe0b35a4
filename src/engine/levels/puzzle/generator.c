/* A random board is nearly always trivial or hopeless, so the generator climbs. It takes a board that can be
 * won, makes one small change, solves it, and keeps the change unless the board is now further from its
 * tier. A climb that gets nowhere is given up for a fresh board.
 *
 * Solving is nearly all the cost, so cheap tests come first. The best of them replays the solution that is
 * known: if it still wins, the change cannot have made the puzzle longer.
 *
 * A climb leaves litter. At the end each pool and each wall is taken away in turn, and stays away if the par
 * and the tier hold without it. Every limit is counted in changes or positions, never in time. */
#include "engine/levels/puzzle/generator.h"

#include <stdio.h>

#include "base/array.h"
#include "engine/levels/puzzle/analysis.h"
#include "engine/levels/puzzle/sketch.h"

static const PuzzleTier TIERS[PUZZLE_TIERS] = {
    {5, 7, 1, 0, 0, 0, 8, 14, 4},    {6, 8, 1, 0, 1, 0, 14, 22, 6},  {6, 8, 0, 1, 0, 0, 16, 26, 8},
    {7, 9, 1, 0, 1, 1, 20, 30, 10},  {7, 9, 1, 1, 1, 1, 26, 38, 14}, {8, 11, 1, 1, 2, 2, 34, 48, 18},
    {9, 13, 2, 1, 2, 2, 44, 60, 24},
};

enum { PATIENCE = 400, DRIFT_PERMILLE = 150, POSITIONS_PER_CELL = 60, TURN_WEIGHT = 1 };

/* Further than any board that can be won. */
enum { HOPELESS = 1 << 20 };

typedef struct {
    Puzzle puzzle;
    int32_t distance; /* from the tier; 0 when it is met */
    int32_t par;
    uint8_t moves[64];
} Candidate;

typedef struct {
    const PuzzleTier *tier;
    Random random;
    Solver *solver;
    Candidate best;
    Hunt hunt; /* of the board being tried */
    PuzzleVerdict verdict;
} Climb;

const PuzzleTier *puzzle_tier(int32_t tier)
{
    return &TIERS[tier - 1];
}

static bool prepare(Climb *climb, const Puzzle *puzzle)
{
    Failure failure;
    return sketch_is_whole(puzzle) && hunt_prepare(&climb->hunt, puzzle, &failure);
}

static bool old_solution_wins(const Climb *climb)
{
    HuntPosition position = climb->hunt.start;
    HuntOutcome outcome = HUNT_GOES_ON;
    for (int32_t i = 0; i < climb->best.par && outcome == HUNT_GOES_ON; i++) {
        outcome = hunt_turn(&climb->hunt, &position, (Move)climb->best.moves[i], NULL);
    }
    return outcome == HUNT_WON;
}

static int32_t most_positions(const PuzzleTier *tier)
{
    return POSITIONS_PER_CELL * tier->rows * tier->columns;
}

/* 0 if there is no win within so many turns. */
static int32_t par_from(Climb *climb, HuntPosition from, int32_t most_turns, Solution *solution)
{
    const SolveLimits limits = {most_turns, most_positions(climb->tier)};
    solver_search(climb->solver, &climb->hunt, &from, limits, solution);
    return solution->status == SOLVE_FOUND ? solution->turns : 0;
}

/* How far the prepared board is from its tier. A board that lacks turns is further than any that only has
 * idle pieces, so those are not weighed until it is long enough. */
static int32_t distance_from_tier(Climb *climb, int32_t par)
{
    const PuzzleTier *tier = climb->tier;
    const int32_t pieces = tier->zombies + tier->runners + tier->coins + 1;
    const int32_t short_by = max_int(0, tier->least_par - par);
    if (short_by > 0 && pieces + short_by > climb->best.distance) {
        return HOPELESS;
    }
    Solution alone;
    const int32_t detour = par - par_from(climb, analysis_start_alone(&climb->hunt), par, &alone);
    const int32_t lacking = short_by + max_int(0, tier->least_detour - detour);
    if (lacking > 0) {
        return pieces + lacking;
    }
    climb->verdict.complete = alone.status == SOLVE_FOUND;
    analysis_weigh_pieces(climb->solver, &climb->hunt, most_positions(tier), &climb->verdict);
    return climb->verdict.complete ? climb->verdict.idle_count : HOPELESS;
}

/* Makes the prepared board the best, unless its par is out of bounds or it is further from the tier. */
static bool try_board(Climb *climb, const Puzzle *puzzle, int32_t least_par, int32_t most_par)
{
    Solution *solution = &climb->verdict.best;
    const int32_t par = par_from(climb, climb->hunt.start, most_par, solution);
    const int32_t distance = par >= least_par ? distance_from_tier(climb, par) : HOPELESS;
    if (distance == HOPELESS || distance > climb->best.distance) {
        return false;
    }
    climb->best = (Candidate){.puzzle = *puzzle, .distance = distance, .par = par};
    for (int32_t i = 0; i < par; i++) {
        climb->best.moves[i] = solution->moves[i];
    }
    return true;
}

static void climb_once(Climb *climb)
{
    Puzzle puzzle;
    climb->best.distance = HOPELESS;
    sketch_begin(&puzzle, climb->tier, &climb->random);
    if (!prepare(climb, &puzzle) || !try_board(climb, &puzzle, 1, climb->tier->most_par)) {
        return;
    }
    for (int32_t idle = 0; idle < PATIENCE && climb->best.distance > 0; idle++) {
        const int32_t before = climb->best.distance;
        puzzle = climb->best.puzzle;
        if (sketch_change(&puzzle, &climb->random) && prepare(climb, &puzzle) &&
            (!old_solution_wins(climb) || random_chance(&climb->random, DRIFT_PERMILLE))) {
            try_board(climb, &puzzle, 1, climb->tier->most_par);
        }
        idle = climb->best.distance < before ? 0 : idle;
    }
}

/* Turns a wall, or the whole pool at a cell, into floor, if the puzzle is as good without. */
static bool clear_away(Climb *climb, Cell cell)
{
    Puzzle puzzle = climb->best.puzzle;
    Grid grid = puzzle_grid(&puzzle);
    if (grid_tile(&grid, cell) == TILE_WATER && prepare(climb, &puzzle)) {
        const uint32_t pool = climb->hunt.ground[spot_of(cell)];
        for (int32_t i = 0; i < grid_area(&grid); i++) {
            if (climb->hunt.ground[spot_of(grid_cell(&grid, i))] == pool) {
                puzzle.tiles[i] = TILE_FLOOR;
            }
        }
    }
    grid_set(&grid, cell, TILE_FLOOR);
    return prepare(climb, &puzzle) && try_board(climb, &puzzle, climb->best.par, climb->best.par);
}

static void clear_litter(Climb *climb)
{
    const Grid grid = puzzle_grid(&climb->best.puzzle);
    for (int32_t i = 0; i < grid_area(&grid); i++) {
        if (grid.tiles[i] != TILE_FLOOR) {
            clear_away(climb, grid_cell(&grid, i));
        }
    }
}

bool puzzle_generate(Puzzle *puzzle, int32_t tier, uint64_t seed)
{
    Climb climb = {.tier = puzzle_tier(tier),
                   .random = {random_mix(seed, (uint64_t)tier)},
                   .solver = solver_new(),
                   .best.distance = HOPELESS};
    if (climb.solver == NULL) {
        return false;
    }
    while (climb.best.distance > 0 && !solver_ran_out_of_memory(climb.solver)) {
        climb_once(&climb);
    }
    clear_litter(&climb);
    *puzzle = climb.best.puzzle;
    const bool made = !solver_ran_out_of_memory(climb.solver);
    solver_free(climb.solver);
    return made;
}

bool puzzle_of_day(Puzzle *puzzle, Day day)
{
    if (!puzzle_generate(puzzle, puzzle_tier_of_day(day), day_number(day))) {
        return false;
    }
    snprintf(puzzle->title, sizeof puzzle->title, "%s", day_label(day).text);
    return true;
}
