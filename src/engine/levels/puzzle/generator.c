/* A random board is nearly always trivial or hopeless, so the generator climbs. It takes a board that can be
 * won, makes one small change, solves it, and keeps the change unless the board is now further from its
 * tier. A climb that gets nowhere is given up for a fresh board.
 *
 * Solving is nearly all the cost, and two things save most of it. The exit is only floor until it is won, so
 * one search gives the par for an exit on every cell, and the best of them is taken. And a change after which
 * the known solution still wins cannot have made that solution longer, so it is seldom worth a search.
 *
 * A climb leaves litter. At the end each pool and each lone wall is taken away, and stays away if the par and
 * the tier hold without it. Every limit is counted in changes or positions, never in time. */
#include "engine/levels/puzzle/generator.h"

#include <stdio.h>
#include <string.h>

#include "base/array.h"
#include "engine/levels/puzzle/analysis.h"
#include "engine/levels/puzzle/sketch.h"

enum { LONGEST_PAR = 60 };

static const PuzzleTier TIERS[PUZZLE_TIERS] = {
    {5, 7, 1, 0, 0, 0, 8, 14, 4},
    {6, 8, 1, 0, 1, 0, 14, 22, 6},
    {6, 8, 0, 1, 0, 0, 16, 26, 8},
    {7, 9, 1, 0, 1, 1, 20, 30, 10},
    {7, 9, 1, 1, 1, 1, 26, 38, 14},
    {8, 11, 1, 1, 2, 2, 34, 48, 18},
    {9, 13, 2, 1, 2, 2, 44, LONGEST_PAR, 24},
};

enum {
    FIRST_BOARDS = 20,        /* a climb starts from the best of so many */
    PATIENCE = 200,           /* changes without a gain, after which it is given up */
    DRIFT_PERMILLE = 30,      /* of the changes that leave the solution standing are tried all the same */
    POSITIONS_PER_CELL = 100, /* a board that needs a larger search is dropped, which keeps hints quick */
};

/* Further than any board that can be won. */
enum { HOPELESS = 1 << 20 };

typedef struct {
    Puzzle puzzle;
    int32_t distance; /* from the tier; 0 when it is met */
    int32_t par;
    uint8_t moves[LONGEST_PAR];
} Candidate;

typedef struct {
    const PuzzleTier *tier;
    Random random;
    Solver *solver;
    Solver *solver_alone; /* for the board without hunters, so that the other keeps its survey */
    Candidate best;
    Hunt hunt; /* of the board being tried */
    Solution solution;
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

/* How many turns a par and a detour fall short of the tier's. */
static int32_t shortfall(const PuzzleTier *tier, int32_t par, int32_t par_alone)
{
    return max_int(0, tier->least_par - par) + max_int(0, tier->least_detour - (par - par_alone));
}

/* Surveys the prepared board with and without hunters, as deep as an exit that falls short by `slack` needs.
 */
static bool survey(Climb *climb, int32_t slack, int32_t *pars, int32_t *pars_alone)
{
    const PuzzleTier *tier = climb->tier;
    SolveLimits limits = {tier->most_par, most_positions(tier)};
    if (!solver_survey(climb->solver, &climb->hunt, &climb->hunt.start, limits, pars)) {
        return false;
    }
    int32_t longest = 0;
    for (int32_t spot = 0; spot < SPOT_COUNT; spot++) {
        longest = max_int(longest, pars[spot]);
    }
    slack -= max_int(0, tier->least_par - longest);
    limits.turns = min_int(longest, longest - tier->least_detour + slack);
    const HuntPosition alone = analysis_start_alone(&climb->hunt);
    return slack >= 0 && solver_survey(climb->solver_alone, &climb->hunt, &alone, limits, pars_alone);
}

/* Moves the exit to where the prepared board falls least short, and says by how much. Of equal places it
 * takes the one with the greatest detour. */
static int32_t place_exit(Climb *climb, Puzzle *puzzle, int32_t slack)
{
    int32_t pars[SPOT_COUNT];
    int32_t pars_alone[SPOT_COUNT];
    if (!survey(climb, slack, pars, pars_alone)) {
        return HOPELESS;
    }
    const Grid grid = puzzle_grid(puzzle);
    const int32_t first = random_below(&climb->random, grid_area(&grid));
    int32_t least = HOPELESS;
    int32_t greatest_detour = 0;
    for (int32_t i = 0; i < grid_area(&grid); i++) {
        const Cell cell = grid_cell(&grid, (first + i) % grid_area(&grid));
        const Spot spot = spot_of(cell);
        if (pars[spot] == 0 || pars_alone[spot] == 0) {
            continue;
        }
        const int32_t lacking = shortfall(climb->tier, pars[spot], pars_alone[spot]);
        const int32_t detour = pars[spot] - pars_alone[spot];
        const bool better = lacking < least || (lacking == least && detour > greatest_detour);
        if (better && strchr(".E", puzzle_letter(puzzle, cell)) != NULL) {
            least = lacking;
            greatest_detour = detour;
            puzzle->exit = cell;
        }
    }
    climb->hunt.exit = spot_of(puzzle->exit);
    return least;
}

/* 0 if there is no win within so many turns. */
static int32_t par_from(Climb *climb, HuntPosition from, int32_t most_turns, Solution *solution)
{
    const SolveLimits limits = {most_turns, most_positions(climb->tier)};
    solver_search(climb->solver, &climb->hunt, &from, limits, solution);
    return solution->status == SOLVE_FOUND ? solution->turns : 0;
}

/* Of the prepared board, once it is solved. */
static int32_t idle_pieces(Climb *climb, int32_t enough)
{
    const SolveLimits limits = {climb->solution.turns, most_positions(climb->tier)};
    return analysis_count_idle(climb->solver, &climb->hunt, limits, enough);
}

static void keep(Climb *climb, const Puzzle *puzzle, int32_t distance)
{
    const Solution *solution = &climb->solution;
    climb->best = (Candidate){.puzzle = *puzzle, .distance = distance, .par = solution->turns};
    memcpy(climb->best.moves, solution->moves, (size_t)solution->turns);
}

/* Keeps the prepared board unless it is further from the tier. One that falls short is further than any that
 * only has idle pieces, so those are not weighed until it is long enough. */
static void try_board(Climb *climb, Puzzle *puzzle)
{
    const int32_t slack = max_int(0, climb->best.distance - MOST_PIECES);
    const int32_t lacking = place_exit(climb, puzzle, slack);
    if (lacking > slack) {
        return;
    }
    solver_recall(climb->solver, &climb->hunt, &climb->solution);
    const int32_t distance = lacking > 0 ? MOST_PIECES + lacking
                                         : idle_pieces(climb, min_int(climb->best.distance + 1, MOST_PIECES));
    if (distance <= climb->best.distance) {
        keep(climb, puzzle, distance);
    }
}

static void climb_once(Climb *climb)
{
    Puzzle puzzle;
    climb->best.distance = HOPELESS;
    for (int32_t i = 0; i < FIRST_BOARDS && climb->best.distance > 0;) {
        sketch_begin(&puzzle, climb->tier, &climb->random);
        if (prepare(climb, &puzzle)) {
            try_board(climb, &puzzle);
            i++;
        }
    }
    for (int32_t idle = 0; idle < PATIENCE && climb->best.distance > 0 && climb->best.distance < HOPELESS;
         idle++) {
        const int32_t before = climb->best.distance;
        puzzle = climb->best.puzzle;
        if (sketch_change(&puzzle, &climb->random) && prepare(climb, &puzzle) &&
            (!old_solution_wins(climb) || random_chance(&climb->random, DRIFT_PERMILLE))) {
            try_board(climb, &puzzle);
        }
        idle = climb->best.distance < before ? 0 : idle;
    }
}

/* Whether the prepared board has the par of the best, and meets the tier. */
static bool is_as_good(Climb *climb)
{
    const int32_t par = climb->best.par;
    Solution alone;
    return par_from(climb, climb->hunt.start, par, &climb->solution) == par &&
           par_from(climb, analysis_start_alone(&climb->hunt), par - climb->tier->least_detour, &alone) > 0 &&
           idle_pieces(climb, 1) == 0;
}

static void clear_lone_walls(Climb *climb)
{
    const Grid grid = puzzle_grid(&climb->best.puzzle);
    for (int32_t i = 0; i < grid_area(&grid); i++) {
        Puzzle puzzle = climb->best.puzzle;
        if (!sketch_is_lone_wall(&puzzle, grid_cell(&grid, i))) {
            continue;
        }
        puzzle.tiles[i] = TILE_FLOOR;
        if (prepare(climb, &puzzle) && old_solution_wins(climb) && is_as_good(climb)) {
            keep(climb, &puzzle, 0);
        }
    }
}

/* False if every pool is needed. */
static bool dry_a_pool(Climb *climb)
{
    prepare(climb, &climb->best.puzzle);
    const Hunt wet = climb->hunt;
    for (int32_t pool = 0; pool < wet.pool_count; pool++) {
        Puzzle puzzle = climb->best.puzzle;
        const Grid grid = puzzle_grid(&puzzle);
        for (int32_t i = 0; i < grid_area(&grid); i++) {
            if (wet.ground[spot_of(grid_cell(&grid, i))] == 1U << pool) {
                puzzle.tiles[i] = TILE_FLOOR;
            }
        }
        if (prepare(climb, &puzzle) && is_as_good(climb)) {
            keep(climb, &puzzle, 0);
            return true;
        }
    }
    return false;
}

static void clear_litter(Climb *climb)
{
    clear_lone_walls(climb);
    while (dry_a_pool(climb)) {
    }
}

static bool has_memory(const Climb *climb)
{
    return climb->solver != NULL && climb->solver_alone != NULL && !solver_ran_out_of_memory(climb->solver) &&
           !solver_ran_out_of_memory(climb->solver_alone);
}

bool puzzle_generate(Puzzle *puzzle, int32_t tier, uint64_t seed)
{
    Climb climb = {
        .tier = puzzle_tier(tier), .random = {random_mix(seed, (uint64_t)tier)}, .best.distance = HOPELESS};
    climb.solver = solver_new();
    climb.solver_alone = solver_new();
    while (climb.best.distance > 0 && has_memory(&climb)) {
        climb_once(&climb);
    }
    if (has_memory(&climb)) {
        clear_litter(&climb);
    }
    *puzzle = climb.best.puzzle;
    const bool made = has_memory(&climb);
    solver_free(climb.solver);
    solver_free(climb.solver_alone);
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
