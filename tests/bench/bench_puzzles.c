/* `bench_puzzles [SEEDS [TIER]]` times the generator and hints over 1,000 seeds a tier, has the oracle judge
 * every puzzle, and lets the bot try it. `bench_puzzles largest` times a search that must be refused. */
#include <string.h>
#include <sys/resource.h>

#include "base/array.h"
#include "bench/timing.h"
#include "engine/levels/puzzle/solver.h"
#include "engine/levels/puzzle/sources.h"
#include "support/puzzle_oracle.h"

enum { MOST_SEEDS = 1000, RARE = 99, FRAME_MS = 16, LONGEST_STRAY = 30, LONGEST_LINE = 128, BOT_ODDS = 10 };
static const double BUDGETS_MS[PUZZLE_TIERS] = {FRAME_MS, FRAME_MS, FRAME_MS, FRAME_MS, FRAME_MS, 100, 500};

/* Follows a best solution for a while, strays, and times a hint. */
static PuzzleHint time_hint(const Puzzle *puzzle, Random *random, double *spent)
{
    Hunt hunt;
    Failure failure;
    Solution best;
    hunt_prepare(&hunt, puzzle, &failure);
    solver_solve(&hunt, &hunt.start, &best);
    HuntPosition line[LONGEST_LINE] = {hunt.start};
    int32_t count = 1;
    const int32_t followed = random_below(random, best.turns);
    const int32_t tries = followed + random_below(random, LONGEST_STRAY);
    for (int32_t i = 0; i < tries; i++) {
        line[count] = line[count - 1];
        const Move move = (Move)(i < followed ? best.moves[i] : random_below(random, MOVE_COUNT));
        count += hunt_turn(&hunt, &line[count], move, NULL) == HUNT_GOES_ON;
    }
    const clock_t began = clock();
    HintSearch search;
    if (hint_search_begin(&search, &hunt, line, count)) {
        while (!hint_search_step(&search, SOLVER_SHORT_STEP)) {
        }
    }
    *spent = timing_since(began);
    return search.hint;
}

static bool measure_tier(int32_t tier, int32_t seeds)
{
    double making[MOST_SEEDS];
    double hinting[MOST_SEEDS];
    int32_t met = 0;
    int32_t bot_wins = 0;
    int32_t hopeless = 0;
    Random random = {1};
    for (int32_t seed = 0; seed < seeds; seed++) {
        Puzzle puzzle;
        const clock_t began = clock();
        if (!puzzle_generate(&puzzle, tier, (uint64_t)seed)) {
            return false;
        }
        making[seed] = timing_since(began);
        const Tableau tableau = tableau_of(&puzzle);
        const char *fault = tableau_tier_fault(&tableau, tier);
        if (fault != NULL) {
            printf("tier %d, seed %d: %s\n", tier, seed, fault);
        }
        met += fault == NULL;
        bot_wins += tableau_bot_wins(tableau, (uint64_t)seed);
        hopeless += time_hint(&puzzle, &random, &hinting[seed]).undo > 0;
    }
    printf("tier %d: %d of %d meet it, the bot wins %d\n  making: ", tier, met, seeds, bot_wins);
    timing_print(making, seeds);
    printf("  hints, %d of them hopeless: ", hopeless);
    timing_print(hinting, seeds);
    return met == seeds && (tier == 1 || bot_wins * BOT_ODDS <= seeds) &&
           timing_percentile(making, seeds, RARE) < BUDGETS_MS[tier - 1] &&
           timing_percentile(hinting, seeds, RARE) < FRAME_MS;
}

/* Pools and coins multiply the positions, and the exit is walled in, so a search must meet them all. */
static bool measure_largest(void)
{
    static const char *const ROWS[PUZZLE_MAX_ROWS] = {
        "@......................C", ".._...._...._...._......", "........................",
        "....C.........C.........", ".._...._...._...._......", "........................",
        "....C.........C.........", ".._...._...._...._......", "........................",
        ".._...._...._...._.....C", "........................", "########################",
        "Z.......................", "########################", "R.....................#.",
        "......................#E"};
    Puzzle puzzle;
    Failure failure;
    Hunt hunt;
    puzzle_begin(&puzzle, PUZZLE_MAX_ROWS, PUZZLE_MAX_COLUMNS);
    puzzle.pots = PUZZLE_MAX_POTS;
    for (int32_t i = 0; i < COUNT_OF(puzzle.tiles); i++) {
        const Cell cell = {i / PUZZLE_MAX_COLUMNS, i % PUZZLE_MAX_COLUMNS};
        puzzle_put(&puzzle, cell, ROWS[cell.row][cell.column], &failure);
    }
    hunt_prepare(&hunt, &puzzle, &failure);
    Solution solution;
    const clock_t began = clock();
    solver_solve(&hunt, &hunt.start, &solution);
    struct rusage usage;
    getrusage(RUSAGE_SELF, &usage);
    const long peak_mib = usage.ru_maxrss / 1024;
    printf("largest search: %d positions, %.0f ms, peak %ld MiB\n", solution.positions, timing_since(began),
           peak_mib);
    return solution.status == SOLVE_TOO_LARGE && peak_mib < SOLVER_MAX_MIB;
}

int main(int count, char **words)
{
    if (count > 1 && strcmp(words[1], "largest") == 0) {
        return measure_largest() ? EXIT_SUCCESS : EXIT_FAILURE;
    }
    const int32_t seeds =
        count > 1 ? clamp_int((int32_t)strtol(words[1], NULL, 10), 1, MOST_SEEDS) : MOST_SEEDS;
    const int32_t only = count > 2 ? clamp_int((int32_t)strtol(words[2], NULL, 10), 1, PUZZLE_TIERS) : 0;
    bool passed = true;
    for (int32_t tier = 1; tier <= PUZZLE_TIERS; tier++) {
        passed &= (only != 0 && tier != only) || measure_tier(tier, seeds);
    }
    return passed ? EXIT_SUCCESS : EXIT_FAILURE;
}
