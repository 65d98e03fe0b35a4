/* Hunters join one at a time, each beside the best way past those before it. One is kept if it catches a
 * player who walks that way, if it lengthens the par by a little, and if that player could still have won a
 * few turns before the catch: so its trap is sprung where it is seen, not fifty turns earlier. */
#include "engine/chase/placing.h"

#include "base/array.h"
#include "engine/chase/hunters.h"

enum {
    REACH = 3, /* from the route, in rows and in columns */
    LEAST_DETOUR = 2,
    MOST_DETOUR = 14,
    WARNING_TURNS = 8,
    WASTED_TURNS = 4, /* with which that player comes, where turns run out */
    MOST_POSITIONS = PAR_POSITIONS / 10,
    DRAWS_A_HUNTER = 100,
};

static void search_from(Placing *placing, const Board *board, const State *state, int32_t most_turns)
{
    /* Wandering zombies will multiply the positions of every hint. */
    const int32_t positions = board->rules->add_wanderers != NULL ? MOST_POSITIONS / 4 : MOST_POSITIONS;
    const ChaseLimits limits = {min_int(most_turns, PLAN_TURNS), positions};
    chase_search_begin(&placing->search, board, state, limits);
}

static void search_from_start(Placing *placing, const Board *board, int32_t most_turns)
{
    State start;
    level_begin(board, &start);
    search_from(placing, board, &start, most_turns);
}

void placing_begin(Placing *placing, const Board *board)
{
    placing->phase = PLACING_FIRST_ROUTE;
    search_from_start(placing, board, PLAN_TURNS);
}

/* Plays up to that many turns of the route, for as long as the player lives. */
static void walk_route(const Placing *placing, const Board *board, int32_t turns, State *state)
{
    Events events;
    level_begin(board, state);
    for (int32_t turn = 0; turn < turns && state->outcome == OUTCOME_PLAYING; turn++) {
        state->rest = 0;
        level_tick(board, state, placing->route.actions[turn], &events);
    }
}

static Cell draw_cell(const Placing *placing, const Board *board, Random *random)
{
    Cell cell = board->start;
    for (int32_t turn = 0, turns = random_below(random, placing->route.count); turn < turns; turn++) {
        const Action action = placing->route.actions[turn];
        cell = action.kind == ACTION_STEP ? cell_step(cell, action.direction) : cell;
    }
    cell.row += random_below(random, 2 * REACH + 1) - REACH;
    cell.column += random_below(random, 2 * REACH + 1) - REACH;
    return cell;
}

static bool is_a_bed(const Board *board, Cell cell)
{
    bool apart = !within_waking_range(cell, board->start);
    for (int32_t i = 0; i < board->hunter_count; i++) {
        apart = apart && !within_waking_range(cell, board->hunters[i].cell);
    }
    return apart && distances_at(&board->to_exit, cell) < UNREACHED && !board_has_piece_at(board, cell) &&
           (board->rules->letter_at == NULL || board->rules->letter_at(board, &(State){0}, cell) == '\0');
}

/* Runners come first, since they are the harder to fit. */
static void draw_hunter(Placing *placing, Board *board, int32_t runners, Random *random)
{
    const Cell cell = draw_cell(placing, board, random);
    if (!is_a_bed(board, cell)) {
        return;
    }
    const HunterKind kind = board->hunter_count < runners ? HUNTER_RUNNER : HUNTER_ZOMBIE;
    board->hunters[board->hunter_count++] = (Hunter){kind, cell};
    State end;
    walk_route(placing, board, placing->route.count, &end);
    if (end.outcome != OUTCOME_CAUGHT) {
        board->hunter_count--;
        return;
    }
    State warned;
    walk_route(placing, board, end.tick - WARNING_TURNS, &warned);
    placing->warned_at = warned.tick;
    warned.tick += WASTED_TURNS;
    placing->phase = PLACING_WAY_OUT;
    search_from(placing, board, &warned, placing->route.count + MOST_DETOUR - placing->warned_at);
}

/* Acts on the answer of the search that has just ended. The way out is sought first, as it is the shorter. */
static void judge_hunter(Placing *placing, Board *board)
{
    const Plan *plan = &placing->search.plan;
    const int32_t least = placing->route.count + LEAST_DETOUR;
    const bool found = plan->result == PLAN_FOUND;
    if (placing->phase == PLACING_WAY_OUT && found && placing->warned_at + plan->count >= least) {
        placing->phase = PLACING_PAR;
        search_from_start(placing, board, placing->warned_at + plan->count);
        return;
    }
    if (placing->phase == PLACING_FIRST_ROUTE ||
        (placing->phase == PLACING_PAR && found && plan->count >= least)) {
        placing->route = *plan;
        placing->draws = found ? 0 : DRAWS_A_HUNTER;
    } else {
        board->hunter_count--;
    }
    placing->phase = PLACING_DRAW;
}

PlacingResult placing_step(Placing *placing, Board *board, Random *random)
{
    const int32_t *wanted = night_of(board->night)->hunters[board->level];
    while (placing->phase == PLACING_DRAW) {
        if (board->hunter_count == wanted[HUNTER_ZOMBIE] + wanted[HUNTER_RUNNER]) {
            return PLACING_DONE;
        }
        if (placing->draws++ >= DRAWS_A_HUNTER) {
            return PLACING_DOES_NOT_FIT;
        }
        draw_hunter(placing, board, wanted[HUNTER_RUNNER], random);
    }
    if (chase_search_step(&placing->search, board)) {
        if (placing->search.out_of_memory) {
            return PLACING_NO_MEMORY;
        }
        judge_hunter(placing, board);
    }
    return PLACING_GOES_ON;
}
