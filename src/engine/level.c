#include "engine/level.h"

#include "engine/coins.h"
#include "engine/descent_level.h"
#include "engine/field.h"
#include "engine/flood.h"
#include "engine/light.h"
#include "engine/maze_level.h"

enum { THREE_STAR_PERCENT = 115, TWO_STAR_PERCENT = 150 };

static const Rules *const LEVELS[LEVEL_COUNT] = {
    [LEVEL_COINS] = &COINS_RULES, [LEVEL_FLOOD] = &FLOOD_RULES,     [LEVEL_ZOMBIES] = &FIELD_RULES,
    [LEVEL_LIGHT] = &LIGHT_RULES, [LEVEL_DESCENT] = &DESCENT_RULES, [LEVEL_MAZE] = &MAZE_RULES,
};

const Rules *level_rules(LevelId level)
{
    return LEVELS[level];
}

void level_begin(const Board *board, State *state)
{
    const Rules *rules = LEVELS[board->level];
    *state = (State){.player = board->start,
                     .came_from = board->start,
                     .first_coin = -1,
                     .steps_left = rules->step_budget};
    for (int32_t i = 0; i < board->zombie_count; i++) {
        state->zombies[i] = zombie_wake(&board->grid, rules->gait, &board->zombies[i]);
    }
    if (cell_equal(board->start, board->exit)) {
        state->outcome = rules->judge(board, state);
    }
}

Verdict level_check(const Board *board, const State *state, Action action)
{
    const bool too_soon = action.kind == ACTION_STEP && state->rest > 0;
    if (state->outcome != OUTCOME_PLAYING || action.kind == ACTION_NONE || too_soon) {
        return VERDICT_IGNORED;
    }
    return action.kind == ACTION_HINT ? VERDICT_ALLOWED : LEVELS[board->level]->check(board, state, action);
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
    return level_zombie_at(board, state, state->player) >= 0;
}

/* Returns whether a zombie stepped onto the player. */
static bool beat(const Board *board, State *state, Events *events)
{
    const Gait gait = LEVELS[board->level]->gait;
    for (int32_t i = 0; i < board->zombie_count; i++) {
        zombie_step(&board->grid, gait, &board->zombies[i], state->tick / BEAT_TICKS, &state->zombies[i]);
    }
    if (touched(board, state)) {
        return true;
    }
    if (level_zombie_at(board, state, state->came_from) >= 0) {
        events_add(events, EVENT_NEAR_MISS, state->came_from);
    }
    return false;
}

static void announce_outcome(const State *state, Events *events)
{
    if (state->outcome == OUTCOME_WON) {
        events_add(events, EVENT_WON, state->player);
    } else if (state->outcome != OUTCOME_PLAYING) {
        events_add(events, state->outcome == OUTCOME_CAUGHT ? EVENT_CAUGHT : EVENT_LOST, state->player);
    }
}

bool level_tick(const Board *board, State *state, Action action, Events *events)
{
    const Rules *rules = LEVELS[board->level];
    const Verdict verdict = level_check(board, state, action);
    const bool acts = verdict == VERDICT_ALLOWED;
    events->count = 0;
    if (verdict == VERDICT_BLOCKED) {
        events_add_move(events, EVENT_BUMPED, state->player, cell_step(state->player, action.direction));
    }
    if (acts && action.kind == ACTION_HINT) {
        state->hints++;
        return true;
    }
    if (state->outcome != OUTCOME_PLAYING || (state->tick == 0 && !acts)) {
        return false;
    }
    if (acts) {
        rules->act(board, state, action, events);
    }
    state->tick++;
    state->rest -= state->rest > 0;
    /* Contact is checked on both sides of the beat, so swapping cells with a zombie is contact too. */
    if ((acts && touched(board, state)) || (state->tick % BEAT_TICKS == 0 && beat(board, state, events))) {
        state->outcome = OUTCOME_CAUGHT;
    } else if (acts) {
        state->outcome = rules->judge(board, state);
    }
    announce_outcome(state, events);
    return acts;
}

int32_t level_stars(const Board *board, const State *state)
{
    if (state->outcome != OUTCOME_WON) {
        return 0;
    }
    const Rules *rules = LEVELS[board->level];
    const int64_t best = rules->best_moves != NULL ? rules->best_moves(board, state) : board->par;
    const int64_t percent = (int64_t)state->moves * 100;
    if (percent <= best * THREE_STAR_PERCENT && state->hints == 0) {
        return 3;
    }
    return percent <= best * TWO_STAR_PERCENT ? 2 : 1;
}

void level_plan(const Board *board, const State *state, Plan *plan)
{
    plan->result = PLAN_FOUND;
    plan->count = 0;
    LEVELS[board->level]->plan(board, state, plan);
}
