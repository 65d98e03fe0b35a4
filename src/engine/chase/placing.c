/* Hunters join one at a time, each beside the longest quiet stretch of the best way past those before it. One
 * is kept if it catches a player who walks that way, if it lengthens the par by a little, if the new best way
 * still wakes one, and if that player could still have won a few turns before the catch: so its trap is
 * sprung where it is seen, not fifty turns earlier. */
#include "engine/chase/placing.h"

#include "base/array.h"
#include "engine/chase/hunters.h"

enum {
    REACH = 3, /* from the route, in rows and in columns */
    LEAST_DETOUR = 2,
    MOST_DETOUR = 14, /* of the way out; the par's is in the night's table */
    LONG_STRETCH = 60,
    WARNING_TURNS = 8,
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

typedef struct {
    int32_t from; /* a turn of the route */
    int32_t turns;
} Stretch;

/* The longest that is near no hunter's bed. */
static Stretch quiet_stretch(const Board *board, const Plan *route)
{
    Stretch longest = {0};
    Cell cell = board->start;
    for (int32_t turn = 0, quiet = 0; turn < route->count; turn++) {
        cell = cell_after(cell, route->actions[turn]);
        quiet++;
        for (int32_t i = 0; i < board->hunter_count; i++) {
            quiet = within_waking_range(cell, board->hunters[i].cell) ? 0 : quiet;
        }
        longest = quiet > longest.turns ? (Stretch){turn + 1 - quiet, quiet} : longest;
    }
    return longest;
}

/* Beside the quiet stretch, away from its ends. If it is short or will take no further hunter, anywhere. */
static Cell draw_cell(const Placing *placing, const Board *board, Random *random)
{
    const Stretch quiet = quiet_stretch(board, &placing->route);
    const int32_t turns =
        quiet.turns > LONG_STRETCH && (board->hunter_count == 0 || placing->draws < DRAWS_A_HUNTER / 2)
            ? quiet.from + quiet.turns / 8 + random_below(random, quiet.turns * 5 / 8)
            : random_below(random, placing->route.count);
    Cell cell = board->start;
    for (int32_t turn = 0; turn < turns; turn++) {
        cell = cell_after(cell, placing->route.actions[turn]);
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
    const Night *night = night_of(board->night);
    State warned;
    walk_route(placing, board, end.tick - WARNING_TURNS, &warned);
    placing->warned_at = warned.tick;
    warned.tick += night->spare_light;
    placing->phase = PLACING_WAY_OUT;
    search_from(placing, board, &warned, placing->route.count + MOST_DETOUR - placing->warned_at);
}

/* Acts on the answer of the search that has just ended. The way out is sought first, as it is the shorter. */
static void judge_hunter(Placing *placing, Board *board)
{
    const Plan *plan = &placing->search.plan;
    const int32_t least = placing->route.count + LEAST_DETOUR;
    const int32_t most = placing->route.count + night_of(board->night)->most_detour;
    const bool found = plan->result == PLAN_FOUND;
    if (placing->phase == PLACING_WAY_OUT && found && placing->warned_at + plan->count >= least) {
        placing->phase = PLACING_PAR;
        search_from_start(placing, board, min_int(placing->warned_at + plan->count, most));
        return;
    }
    if (placing->phase == PLACING_FIRST_ROUTE ||
        (placing->phase == PLACING_PAR && found && plan->count >= least &&
         quiet_stretch(board, plan).turns < plan->count)) {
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
