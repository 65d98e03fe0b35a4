/* To weigh a piece, search from a start at which that hunter is gone, that coin taken or that pot spent. The
 * search may stop at the par, since anything longer is already another par.
 *
 * A hint searches from the end of the line, and then from each earlier position until one wins. A search that
 * fails shows all that it met to be hopeless, and the next passes over those. So the whole walk back meets
 * no position twice, and costs no more than one full search. */
#include "engine/levels/puzzle/analysis.h"

#include <string.h>

/* The start without each piece: the last pot, the coins, the hunters. That is the cheapest search first. */
static int32_t list_starts(const Hunt *hunt, HuntPosition starts[MOST_PIECES])
{
    int32_t count = 0;
    if (hunt->start.pots > 0) {
        starts[count] = hunt->start;
        starts[count++].pots--;
    }
    for (int32_t i = 0; hunt->all_coins >> i != 0; i++) {
        starts[count] = hunt->start;
        starts[count++].coins = (uint8_t)(1U << i);
    }
    for (int32_t i = 0; i < hunt->hunter_count; i++) {
        starts[count] = hunt->start;
        starts[count++].hunters[i] = GONE;
    }
    return count;
}

typedef enum { PIECE_MATTERS, PIECE_IDLE, PIECE_UNKNOWN } Weight;

static Weight weigh(Solver *solver, const Hunt *hunt, const HuntPosition *without, SolveLimits limits)
{
    Solution solution;
    solver_search(solver, hunt, without, limits, &solution);
    if (solution.status == SOLVE_TOO_LARGE) {
        return PIECE_UNKNOWN;
    }
    return solution.status == SOLVE_FOUND && solution.turns == limits.turns ? PIECE_IDLE : PIECE_MATTERS;
}

int32_t analysis_count_idle(Solver *solver, const Hunt *hunt, SolveLimits par_and_positions, int32_t enough)
{
    HuntPosition starts[MOST_PIECES];
    const int32_t count = list_starts(hunt, starts);
    int32_t idle = 0;
    for (int32_t i = 0; i < count && idle < enough; i++) {
        const Weight weight = weigh(solver, hunt, &starts[i], par_and_positions);
        idle = weight == PIECE_UNKNOWN ? enough : idle + (weight == PIECE_IDLE);
    }
    return idle;
}

static void weigh_pieces(Solver *solver, const Hunt *hunt, int32_t most_positions, PuzzleVerdict *verdict)
{
    HuntPosition starts[MOST_PIECES];
    const int32_t count = list_starts(hunt, starts);
    const int32_t first_coin = hunt->start.pots > 0;
    const int32_t first_hunter = count - hunt->hunter_count;
    for (int32_t i = 0; i < count; i++) {
        const Weight weight =
            weigh(solver, hunt, &starts[i], (SolveLimits){verdict->best.turns, most_positions});
        verdict->idle_count += weight == PIECE_IDLE;
        verdict->complete &= weight != PIECE_UNKNOWN;
        if (i < first_coin) {
            verdict->last_pot_matters = weight != PIECE_IDLE;
        } else if (i < first_hunter) {
            verdict->coin_matters[i - first_coin] = weight != PIECE_IDLE;
        } else {
            verdict->hunter_matters[i - first_hunter] = weight != PIECE_IDLE;
        }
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
        weigh_pieces(solver, &hunt, most_positions, verdict);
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
