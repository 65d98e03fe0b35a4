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
#include "engine/levels/puzzle/sources.h"

#include <stdio.h>
#include <string.h>

#include "base/array.h"
#include "engine/levels/puzzle/sketch.h"
#include "engine/levels/puzzle/solver.h"

static const PuzzleTier TIERS[PUZZLE_TIERS] = {
    {5, 7, 1, 0, 0, 0, 8, 14, 4},
    {6, 8, 1, 0, 1, 0, 14, 22, 6},
    {6, 8, 0, 1, 0, 0, 16, 26, 8},
    {7, 9, 1, 0, 1, 1, 20, 30, 10},
    {7, 9, 1, 1, 1, 1, 26, 38, 14},
    {8, 11, 1, 1, 2, 2, 34, 48, 18},
    {9, 13, 2, 1, 2, 2, 44, LONGEST_GENERATED_PAR, 24},
};

enum {
    FIRST_BOARDS = 20,        /* a climb starts from the best of so many */
    PATIENCE = 200,           /* changes without a gain, after which it is given up */
    DRIFT_PERMILLE = 30,      /* of the changes that leave the solution standing are tried all the same */
    POSITIONS_PER_CELL = 100, /* a board that needs a larger search is dropped, which keeps hints quick */
};

/* Further than any board that can be won. */
enum { HOPELESS = 1 << 20 };

const PuzzleTier *puzzle_tier(int32_t tier)
{
    return &TIERS[tier - 1];
}

static bool prepare(PuzzleMaker *maker, const Puzzle *puzzle)
{
    Failure failure;
    return sketch_is_whole(puzzle) && hunt_prepare(&maker->hunt, puzzle, &failure);
}

static bool old_solution_wins(const PuzzleMaker *maker)
{
    HuntPosition position = maker->hunt.start;
    HuntOutcome outcome = HUNT_GOES_ON;
    for (int32_t i = 0; i < maker->best.par && outcome == HUNT_GOES_ON; i++) {
        outcome = hunt_turn(&maker->hunt, &position, (Move)maker->best.moves[i], NULL);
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
static bool survey(PuzzleMaker *maker, int32_t slack, int32_t *pars, int32_t *pars_alone)
{
    const PuzzleTier *tier = maker->tier;
    SolveLimits limits = {tier->most_par, most_positions(tier)};
    if (!solver_survey(&maker->solver, &maker->hunt, &maker->hunt.start, limits, pars)) {
        return false;
    }
    int32_t longest = 0;
    for (int32_t spot = 0; spot < SPOT_COUNT; spot++) {
        longest = max_int(longest, pars[spot]);
    }
    slack -= max_int(0, tier->least_par - longest);
    limits.turns = min_int(longest, longest - tier->least_detour + slack);
    const HuntPosition alone = analysis_start_alone(&maker->hunt);
    return slack >= 0 && solver_survey(&maker->solver_alone, &maker->hunt, &alone, limits, pars_alone);
}

/* Moves the exit to where the prepared board falls least short, and says by how much. Of equal places it
 * takes the one with the greatest detour. */
static int32_t place_exit(PuzzleMaker *maker, Puzzle *puzzle, int32_t slack)
{
    int32_t pars[SPOT_COUNT];
    int32_t pars_alone[SPOT_COUNT];
    if (!survey(maker, slack, pars, pars_alone)) {
        return HOPELESS;
    }
    const Grid grid = puzzle_grid(puzzle);
    const int32_t first = random_below(&maker->random, grid_area(&grid));
    int32_t least = HOPELESS;
    int32_t greatest_detour = 0;
    for (int32_t i = 0; i < grid_area(&grid); i++) {
        const Cell cell = grid_cell(&grid, (first + i) % grid_area(&grid));
        const Spot spot = spot_of(cell);
        if (pars[spot] == 0 || pars_alone[spot] == 0) {
            continue;
        }
        const int32_t lacking = shortfall(maker->tier, pars[spot], pars_alone[spot]);
        const int32_t detour = pars[spot] - pars_alone[spot];
        const bool better = lacking < least || (lacking == least && detour > greatest_detour);
        if (better && strchr(".E", puzzle_letter(puzzle, cell)) != NULL) {
            least = lacking;
            greatest_detour = detour;
            puzzle->exit = cell;
        }
    }
    maker->hunt.exit = spot_of(puzzle->exit);
    return least;
}

/* 0 if there is no win within so many turns. */
static int32_t par_from(PuzzleMaker *maker, HuntPosition from, int32_t most_turns, Solution *solution)
{
    const SolveLimits limits = {most_turns, most_positions(maker->tier)};
    solver_search(&maker->solver, &maker->hunt, &from, limits, solution);
    return solution->status == SOLVE_FOUND ? solution->turns : 0;
}

/* Of the prepared board, once it is solved. */
static int32_t idle_pieces(PuzzleMaker *maker, int32_t enough)
{
    const SolveLimits limits = {maker->solution.turns, most_positions(maker->tier)};
    return analysis_count_idle(&maker->solver, &maker->hunt, limits, enough);
}

static void keep(PuzzleMaker *maker, const Puzzle *puzzle, int32_t distance)
{
    const Solution *solution = &maker->solution;
    maker->best = (PuzzleCandidate){.puzzle = *puzzle, .distance = distance, .par = solution->turns};
    memcpy(maker->best.moves, solution->moves, (size_t)solution->turns);
}

/* Keeps the prepared board unless it is further from the tier. One that falls short is further than any that
 * only has idle pieces, so those are not weighed until it is long enough. */
static void try_board(PuzzleMaker *maker, Puzzle *puzzle)
{
    const int32_t slack = max_int(0, maker->best.distance - MOST_PIECES);
    const int32_t lacking = place_exit(maker, puzzle, slack);
    if (lacking > slack) {
        return;
    }
    solver_recall(&maker->solver, &maker->hunt, &maker->solution);
    const int32_t distance = lacking > 0 ? MOST_PIECES + lacking
                                         : idle_pieces(maker, min_int(maker->best.distance + 1, MOST_PIECES));
    if (distance <= maker->best.distance) {
        keep(maker, puzzle, distance);
    }
}

static void try_fresh_board(PuzzleMaker *maker)
{
    Puzzle puzzle;
    sketch_begin(&puzzle, maker->tier, &maker->random);
    if (prepare(maker, &puzzle)) {
        try_board(maker, &puzzle);
        maker->fresh_boards++;
    }
}

static void try_change(PuzzleMaker *maker)
{
    const int32_t before = maker->best.distance;
    Puzzle puzzle = maker->best.puzzle;
    if (sketch_change(&puzzle, &maker->random) && prepare(maker, &puzzle) &&
        (!old_solution_wins(maker) || random_chance(&maker->random, DRIFT_PERMILLE))) {
        try_board(maker, &puzzle);
    }
    maker->idle_changes = maker->best.distance < before ? 1 : maker->idle_changes + 1;
}

static void try_next(PuzzleMaker *maker)
{
    if (maker->fresh_boards < FIRST_BOARDS) {
        try_fresh_board(maker);
    } else if (maker->idle_changes < PATIENCE && maker->best.distance < HOPELESS) {
        try_change(maker);
    } else {
        maker->fresh_boards = maker->idle_changes = 0;
        maker->best.distance = HOPELESS;
    }
    maker->tries++;
}

/* Whether the prepared board has the par of the best, and meets the tier. */
static bool is_as_good(PuzzleMaker *maker)
{
    const int32_t par = maker->best.par;
    Solution alone;
    return par_from(maker, maker->hunt.start, par, &maker->solution) == par &&
           par_from(maker, analysis_start_alone(&maker->hunt), par - maker->tier->least_detour, &alone) > 0 &&
           idle_pieces(maker, 1) == 0;
}

static void clear_lone_walls(PuzzleMaker *maker)
{
    const Grid grid = puzzle_grid(&maker->best.puzzle);
    for (int32_t i = 0; i < grid_area(&grid); i++) {
        Puzzle puzzle = maker->best.puzzle;
        if (!sketch_is_lone_wall(&puzzle, grid_cell(&grid, i))) {
            continue;
        }
        puzzle.tiles[i] = TILE_FLOOR;
        if (prepare(maker, &puzzle) && old_solution_wins(maker) && is_as_good(maker)) {
            keep(maker, &puzzle, 0);
        }
    }
}

/* False if every pool is needed. */
static bool dry_a_pool(PuzzleMaker *maker)
{
    prepare(maker, &maker->best.puzzle);
    const Hunt wet = maker->hunt;
    for (int32_t pool = 0; pool < wet.pool_count; pool++) {
        Puzzle puzzle = maker->best.puzzle;
        const Grid grid = puzzle_grid(&puzzle);
        for (int32_t i = 0; i < grid_area(&grid); i++) {
            if (wet.ground[spot_of(grid_cell(&grid, i))] == 1U << pool) {
                puzzle.tiles[i] = TILE_FLOOR;
            }
        }
        if (prepare(maker, &puzzle) && is_as_good(maker)) {
            keep(maker, &puzzle, 0);
            return true;
        }
    }
    return false;
}

static void clear_litter(PuzzleMaker *maker)
{
    clear_lone_walls(maker);
    while (dry_a_pool(maker)) {
    }
}

static bool has_memory(const PuzzleMaker *maker)
{
    return !maker->solver.out_of_memory && !maker->solver_alone.out_of_memory;
}

void puzzle_maker_begin(PuzzleMaker *maker, int32_t tier, uint64_t seed)
{
    *maker = (PuzzleMaker){
        .tier = puzzle_tier(tier), .random = {random_mix(seed, (uint64_t)tier)}, .best.distance = HOPELESS};
}

void puzzle_maker_begin_day(PuzzleMaker *maker, Day day)
{
    puzzle_maker_begin(maker, puzzle_tier_of_day(day), day_number(day));
    maker->day = day;
    maker->is_daily = true;
}

bool puzzle_maker_step(PuzzleMaker *maker, int32_t budget)
{
    for (; maker->best.distance > 0 && has_memory(maker); budget--) {
        if (budget == 0) {
            return false;
        }
        try_next(maker);
    }
    if (has_memory(maker)) {
        clear_litter(maker);
    }
    if (maker->is_daily) {
        snprintf(maker->best.puzzle.title, sizeof maker->best.puzzle.title, "%s", day_label(maker->day).text);
    }
    maker->made = has_memory(maker);
    puzzle_maker_free(maker);
    return true;
}

void puzzle_maker_free(PuzzleMaker *maker)
{
    solver_free(&maker->solver);
    solver_free(&maker->solver_alone);
}

static bool make_whole(PuzzleMaker *maker, Puzzle *puzzle)
{
    puzzle_maker_step(maker, INT32_MAX);
    *puzzle = maker->best.puzzle;
    return maker->made;
}

bool puzzle_generate(Puzzle *puzzle, int32_t tier, uint64_t seed)
{
    PuzzleMaker maker;
    puzzle_maker_begin(&maker, tier, seed);
    return make_whole(&maker, puzzle);
}

bool puzzle_of_day(Puzzle *puzzle, Day day)
{
    PuzzleMaker maker;
    puzzle_maker_begin_day(&maker, day);
    return make_whole(&maker, puzzle);
}
