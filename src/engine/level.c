#include "engine/level.h"

#include "engine/chase/hunters.h"
#include "engine/chase/search.h"

enum { THREE_STAR_PERCENT = 115, TWO_STAR_PERCENT = 150 };

void level_begin(const Board *board, State *state)
{
    const Rules *rules = board->rules;
    *state = (State){
        .player = board->start, .came_from = board->start, .first_coin = -1, .own = rules->first_state};
    for (int32_t i = 0; i < board->zombie_count; i++) {
        state->zombies[i] = zombie_wake(&board->grid, rules->gait, &board->zombies[i]);
    }
    for (int32_t i = 0; i < board->hunter_count; i++) {
        state->hunters[i] = board->hunters[i].cell;
    }
    if (rules->begin != NULL) {
        rules->begin(board, state);
    }
    if (cell_equal(board->start, board->exit)) {
        state->outcome = rules->judge(board, state);
    }
}

Verdict level_check(const Board *board, const State *state, Action action)
{
    if (action.kind == ACTION_HINT && outcome_is_loss(state->outcome) && board_offers_undo(board)) {
        return VERDICT_ALLOWED; /* it tells how far to undo */
    }
    const bool too_soon = action.kind == ACTION_STEP && state->rest > 0;
    if (state->outcome != OUTCOME_PLAYING || action.kind == ACTION_NONE || too_soon) {
        return VERDICT_IGNORED;
    }
    return action.kind == ACTION_HINT ? VERDICT_ALLOWED : board->rules->check(board, state, action);
}

int32_t level_zombie_at(const Board *board, const State *state, Cell cell)
{
    for (int32_t i = 0; i < board->zombie_count; i++) {
        if (cell_equal(state->zombies[i].cell, cell)) {
            return i;
        }
    }
    return -1;
}

static bool touched(const Board *board, const State *state)
{
    return level_zombie_at(board, state, state->player) >= 0 ||
           level_hunter_at(board, state, state->player) >= 0;
}

/* Lets the zombies step if it is their beat, and returns whether one stepped onto the player. */
static bool beat(const Board *board, State *state, Events *events)
{
    if (state->tick % board_beat_ticks(board) != 0) {
        return false;
    }
    const Gait gait = board->rules->gait;
    for (int32_t i = 0; i < board->zombie_count; i++) {
        zombie_step(&board->grid, gait, &board->zombies[i], state->tick / board_beat_ticks(board),
                    &state->zombies[i]);
    }
    if (touched(board, state)) {
        return true;
    }
    if (level_zombie_at(board, state, state->came_from) >= 0) {
        events_add(events, EVENT_NEAR_MISS, state->came_from);
    }
    return false;
}

/* As in a puzzle, a player who has won is gone before anything else moves. */
static Outcome finish_hunted_turn(const Board *board, State *state, Cell stood, Events *events)
{
    state->just_woke = false;
    const Outcome outcome = touched(board, state) ? OUTCOME_CAUGHT : board->rules->judge(board, state);
    if (outcome != OUTCOME_PLAYING) {
        return outcome;
    }
    hunters_answer(board, state, stood, events);
    return beat(board, state, events) || touched(board, state) ? OUTCOME_CAUGHT : OUTCOME_PLAYING;
}

static void announce_outcome(const State *state, Events *events)
{
    if (state->outcome == OUTCOME_WON) {
        events_add(events, EVENT_WON, state->player);
    } else if (state->outcome != OUTCOME_PLAYING) {
        events_add(events, state->outcome == OUTCOME_CAUGHT ? EVENT_CAUGHT : EVENT_LOST, state->player);
    }
}

void level_refuse(const State *state, Action action, Verdict verdict, Events *events)
{
    events->count = 0;
    if (verdict == VERDICT_BLOCKED) {
        events_add_move(events, EVENT_BUMPED, state->player, cell_step(state->player, action.direction));
    }
}

bool level_tick(const Board *board, State *state, Action action, Events *events)
{
    const Rules *rules = board->rules;
    const Verdict verdict = level_check(board, state, action);
    const bool acts = verdict == VERDICT_ALLOWED;
    level_refuse(state, action, verdict, events);
    if (acts && action.kind == ACTION_HINT) {
        state->hints++;
        return true;
    }
    if (state->outcome != OUTCOME_PLAYING || (!acts && state->tick == 0)) {
        return false;
    }
    const Cell stood = state->player;
    if (acts) {
        rules->act(board, state, action, events);
    }
    state->rest -= state->rest > 0;
    if (!acts && board_is_clockless(board)) {
        return false;
    }
    state->tick++;
    /* Contact is checked on both sides of the beat, so swapping cells with a zombie is contact too. */
    if (board_is_hunted(board)) {
        state->outcome = finish_hunted_turn(board, state, stood, events);
    } else if ((acts && touched(board, state)) || beat(board, state, events)) {
        state->outcome = OUTCOME_CAUGHT;
    } else if (acts) {
        state->outcome = rules->judge(board, state);
    }
    announce_outcome(state, events);
    return acts;
}

bool level_beat_fell(const Board *board, const State *before, const State *after)
{
    return board->zombie_count > 0 &&
           after->tick / board_beat_ticks(board) > before->tick / board_beat_ticks(board);
}

bool level_is_doomed(const Board *board, const State *state)
{
    return board->rules->is_doomed != NULL && board->rules->is_doomed(board, state);
}

int32_t level_stars(const Board *board, const State *state)
{
    if (state->outcome != OUTCOME_WON) {
        return 0;
    }
    const Rules *rules = board->rules;
    if (rules->stars != NULL) {
        return rules->stars(board, state);
    }
    const int64_t best =
        rules->best_moves != NULL && !board_is_hunted(board) ? rules->best_moves(board, state) : board->par;
    const int64_t percent = (int64_t)state->moves * 100;
    if (percent <= best * THREE_STAR_PERCENT) {
        return 3;
    }
    return percent <= best * TWO_STAR_PERCENT ? 2 : 1;
}

void level_plan(const Board *board, const State *state, Plan *plan)
{
    plan->result = PLAN_FOUND;
    plan->count = 0;
    (board_is_hunted(board) ? chase_plan : board->rules->plan)(board, state, plan);
}
