/* To weigh a piece, search from a start at which that hunter is gone, that coin taken or that pot spent. The
 * search may stop at the par, since anything longer is already another par.
 *
 * A hint searches from the end of the line, and then from each earlier position until one wins. A search that
 * fails shows all that it met to be hopeless, and the next passes over those. So the whole walk back meets
 * no position twice, and costs no more than one full search. */
#include "engine/levels/puzzle/analysis.h"

#include <string.h>

static bool weigh(Solver *solver, const Hunt *hunt, HuntPosition without, int32_t most_positions,
                  PuzzleVerdict *verdict)
{
    Solution solution;
    solver_search(solver, hunt, &without, (SolveLimits){verdict->best.turns, most_positions}, &solution);
    const bool idle = solution.status == SOLVE_FOUND && solution.turns == verdict->best.turns;
    verdict->idle_count += idle;
    verdict->complete &= solution.status != SOLVE_TOO_LARGE;
    return !idle;
}

void analysis_weigh_pieces(Solver *solver, const Hunt *hunt, int32_t most_positions, PuzzleVerdict *verdict)
{
    verdict->idle_count = 0;
    for (int32_t i = 0; i < hunt->hunter_count; i++) {
        HuntPosition without = hunt->start;
        without.hunters[i] = GONE;
        verdict->hunter_matters[i] = weigh(solver, hunt, without, most_positions, verdict);
    }
    for (int32_t i = 0; hunt->all_coins >> i != 0; i++) {
        HuntPosition without = hunt->start;
        without.coins = (uint8_t)(1U << i);
        verdict->coin_matters[i] = weigh(solver, hunt, without, most_positions, verdict);
    }
    if (hunt->start.pots > 0) {
        HuntPosition without = hunt->start;
        without.pots--;
        verdict->last_pot_matters = weigh(solver, hunt, without, most_positions, verdict);
    }
}

HuntPosition analysis_start_alone(const Hunt *hunt)
{
    HuntPosition alone = hunt->start;
    memset(alone.hunters, GONE, sizeof alone.hunters);
    return alone;
}

bool puzzle_analyse(const Puzzle *puzzle, int32_t most_positions, PuzzleVerdict *verdict, Failure *failure)
{
    Hunt hunt;
    if (!hunt_prepare(&hunt, puzzle, failure)) {
        return false;
    }
    Solver *solver = solver_new();
    if (solver == NULL) {
        return FAIL_NO_MEMORY(failure);
    }
    const SolveLimits limits = {INT32_MAX, most_positions};
    const HuntPosition alone = analysis_start_alone(&hunt);
    *verdict = (PuzzleVerdict){0};
    Solution *best = &verdict->best;
    solver_search(solver, &hunt, &alone, limits, best);
    verdict->par_without_hunters = best->status == SOLVE_FOUND ? best->turns : 0;
    /* Hunters never help: what cannot be won without them needs no larger search. */
    if (best->status != SOLVE_NONE) {
        const bool told = best->status == SOLVE_FOUND;
        solver_search(solver, &hunt, &hunt.start, limits, best);
        verdict->complete = told && best->status != SOLVE_TOO_LARGE;
    } else {
        verdict->complete = true;
    }
    if (best->status == SOLVE_FOUND) {
        analysis_weigh_pieces(solver, &hunt, most_positions, verdict);
    }
    const bool analysed = !solver_ran_out_of_memory(solver) || FAIL_NO_MEMORY(failure);
    solver_free(solver);
    return analysed;
}

PuzzleHint puzzle_hint(const Hunt *hunt, const HuntPosition *line, int32_t count)
{
    Solver *solver = solver_new();
    if (solver == NULL) {
        return (PuzzleHint){.status = SOLVE_TOO_LARGE};
    }
    int32_t at = count - 1 - hunt_is_caught(&line[count - 1]);
    Solution solution;
    solver_search(solver, hunt, &line[at], NO_SOLVE_LIMITS, &solution);
    while (solution.status == SOLVE_NONE && at > 0) {
        solver_search_on(solver, &line[--at], &solution);
    }
    solver_free(solver);
    if (solution.status != SOLVE_FOUND) {
        return (PuzzleHint){.status = solution.status};
    }
    return (PuzzleHint){SOLVE_FOUND, count - 1 - at, (Move)solution.moves[0], solution.turns};
}
