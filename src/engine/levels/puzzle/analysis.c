/* To weigh a piece, search from a start at which that hunter is gone, that coin taken or that pot spent. The
 * search may stop at the par, since anything longer is already another par.
 *
 * A hint searches from the end of the line, and then from each earlier position until one wins. A search that
 * fails shows all that it met to be hopeless, and the next passes over those. So the whole walk back meets
 * no position twice, and costs no more than one full search. */
#include "engine/levels/puzzle/solver.h"

#include <string.h>

#include "base/array.h"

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

static bool is_idle(const Solution *without, int32_t par)
{
    return without->status == SOLVE_FOUND && without->turns == par;
}

int32_t analysis_count_idle(Solver *solver, const Hunt *hunt, SolveLimits par_and_positions, int32_t enough)
{
    HuntPosition starts[MOST_PIECES];
    const int32_t count = list_starts(hunt, starts);
    int32_t idle = 0;
    for (int32_t i = 0; i < count && idle < enough; i++) {
        Solution without;
        solver_search(solver, hunt, &starts[i], par_and_positions, &without);
        idle = without.status == SOLVE_TOO_LARGE ? enough : idle + is_idle(&without, par_and_positions.turns);
    }
    return idle;
}

HuntPosition analysis_start_alone(const Hunt *hunt)
{
    HuntPosition alone = hunt->start;
    memset(alone.hunters, GONE, sizeof alone.hunters);
    return alone;
}

/* The searches of an analysis: these two, and then one for each piece, numbered as list_starts has them. */
enum { SEARCH_ALONE = -2, SEARCH_PAR = -1 };

bool analysis_begin(Analysis *analysis, const Puzzle *puzzle, Failure *failure)
{
    *analysis = (Analysis){.verdict.best.status = SOLVE_WORKING, .search = SEARCH_ALONE};
    if (!hunt_prepare(&analysis->hunt, puzzle, failure)) {
        return false;
    }
    const HuntPosition alone = analysis_start_alone(&analysis->hunt);
    solver_begin(&analysis->solver, &alone, NO_SOLVE_LIMITS);
    return true;
}

static bool *piece_matters(Analysis *analysis, int32_t piece, int32_t piece_count)
{
    PuzzleVerdict *verdict = &analysis->verdict;
    const int32_t first_coin = analysis->hunt.start.pots > 0;
    const int32_t first_hunter = piece_count - analysis->hunt.hunter_count;
    if (piece < first_coin) {
        return &verdict->last_pot_matters;
    }
    return piece < first_hunter ? &verdict->coin_matters[piece - first_coin]
                                : &verdict->hunter_matters[piece - first_hunter];
}

/* Notes what a search found, and begins the next. False if none is needed. */
static bool begin_next_search(Analysis *analysis, const Solution *found)
{
    PuzzleVerdict *verdict = &analysis->verdict;
    HuntPosition starts[MOST_PIECES];
    const int32_t count = list_starts(&analysis->hunt, starts);
    const int32_t ended = analysis->search++;
    if (ended == SEARCH_ALONE && found->status != SOLVE_NONE) {
        verdict->par_without_hunters = found->status == SOLVE_FOUND ? found->turns : 0;
        solver_begin(&analysis->solver, &analysis->hunt.start, NO_SOLVE_LIMITS);
        return true;
    }
    if (ended <= SEARCH_PAR) {
        /* Hunters never help: what cannot be won without them needs no larger search. */
        verdict->best = *found;
        for (int32_t piece = 0; piece < count; piece++) {
            *piece_matters(analysis, piece, count) = found->status == SOLVE_FOUND;
        }
    } else if (is_idle(found, verdict->best.turns)) {
        *piece_matters(analysis, ended, count) = false;
        verdict->idle_count++;
    }
    if (verdict->best.status != SOLVE_FOUND || analysis->search == count) {
        return false;
    }
    solver_begin(&analysis->solver, &starts[analysis->search], (SolveLimits){verdict->best.turns, INT32_MAX});
    return true;
}

bool analysis_step(Analysis *analysis, int32_t budget)
{
    Solution found = {0};
    solver_step(&analysis->solver, &analysis->hunt, budget, &found);
    analysis->fell_short |= found.status == SOLVE_TOO_LARGE;
    if (found.status == SOLVE_WORKING || begin_next_search(analysis, &found)) {
        return false;
    }
    analysis->verdict.complete = !analysis->fell_short;
    analysis_free(analysis);
    return true;
}

void analysis_free(Analysis *analysis)
{
    solver_free(&analysis->solver);
}

bool hint_search_begin(HintSearch *search, const Hunt *hunt, const HuntPosition *line, int32_t count)
{
    *search = (HintSearch){.hunt = *hunt, .line = array_new(count, sizeof *line), .count = count};
    if (search->line == NULL) {
        return false;
    }
    memcpy(search->line, line, (size_t)count * sizeof *line);
    search->at = count - 1 - hunt_is_caught(&line[count - 1]);
    solver_begin(&search->solver, &line[search->at], NO_SOLVE_LIMITS);
    return true;
}

bool hint_search_step(HintSearch *search, int32_t budget)
{
    Solution found;
    solver_step(&search->solver, &search->hunt, budget, &found);
    if (found.status == SOLVE_NONE && search->at > 0) {
        solver_begin_again(&search->solver, &search->line[--search->at]);
        return false;
    }
    if (found.status == SOLVE_WORKING) {
        return false;
    }
    search->hint = found.status == SOLVE_FOUND ? (PuzzleHint){SOLVE_FOUND, search->count - 1 - search->at,
                                                              (Move)found.moves[0], found.turns}
                                               : (PuzzleHint){.status = found.status};
    hint_search_free(search);
    return true;
}

void hint_search_free(HintSearch *search)
{
    solver_free(&search->solver);
    free(search->line);
    search->line = NULL;
}
