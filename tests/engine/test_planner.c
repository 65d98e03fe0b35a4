#include "engine/level.h"
#include "support/match.h"
#include "support/testing.h"

enum { SEEDS = 40, CHOICES = DIRECTION_COUNT + 1 };

TEST(a_zombie_that_fills_the_only_corridor_leaves_no_plan)
{
    Match match;
    match_draw(&match, LEVEL_LIGHT, "@..Z..E|");
    match.state.zombies[0] = (Zombie){{0, 4}, {0, 3}, {0, 2}};
    assert_int_equal(match_follow_plan(&match), PLAN_CORNERED);
    match_free(&match);
}

/* Random keys at any tick leave the player off the plan, off the beat and often not yet rested. */
static void wander(Match *match, Random *random)
{
    for (int32_t ticks = random_between(random, 1, 70); ticks > 0; ticks--) {
        const Direction direction = (Direction)random_below(random, DIRECTION_COUNT);
        const Cell cell = grid_random_cell(&match->board.grid, random);
        match_tick(match, ticks % 20 == 0 ? action_fill(cell) : action_step(direction));
    }
}

static void begin_and_wander(Match *match, LevelId level, uint64_t seed, int32_t zombie_count)
{
    Random random = {seed};
    Plan plan;
    match_generate(match, (Recipe){level, seed, .wall_permille = 400, .zombie_count = zombie_count});
    level_plan(&match->board, &match->state, &plan);
    assert_int_equal(plan.result, PLAN_FOUND);
    for (int32_t i = 0; i < plan.count * (int32_t)(seed % 4) / 4; i++) {
        assert_true(match_turn(match, plan.actions[i]));
    }
    wander(match, &random);
}

TEST(a_level_that_cannot_be_lost_is_won_from_anywhere)
{
    static const LevelId LEVELS[] = {LEVEL_COINS, LEVEL_FLOOD, LEVEL_ZOMBIES, LEVEL_DESCENT};
    for (int32_t i = 0; i < COUNT_OF(LEVELS); i++) {
        for (uint64_t seed = 0; seed < SEEDS; seed++) {
            Match match;
            begin_and_wander(&match, LEVELS[i], seed, 0);
            if (match.state.outcome != OUTCOME_WON) {
                assert_int_equal(match_follow_plan(&match), PLAN_FOUND);
            }
            match_free(&match);
        }
    }
}

/* The oracle knows no forecast: it tries every action of every turn through the rules themselves, and keeps
 * for each cell and set of coins the state with the most steps. */
typedef struct {
    State *states;
    int32_t count;
    int32_t capacity;
} Layer;

static int32_t steps_of(const Board *board, const State *state)
{
    return board->level == LEVEL_LIGHT ? state->own.light.steps_left : 0;
}

static void keep_best(Layer *layer, const Board *board, const State *state)
{
    for (int32_t i = 0; i < layer->count; i++) {
        State *known = &layer->states[i];
        if (cell_equal(known->player, state->player) && known->coins == state->coins) {
            *known = steps_of(board, state) > steps_of(board, known) ? *state : *known;
            return;
        }
    }
    layer->states = array_reserve(layer->states, &layer->capacity, layer->count + 1, sizeof(State));
    assert_non_null(layer->states);
    layer->states[layer->count++] = *state;
}

static bool some_route_wins(const Match *from)
{
    Match match = *from;
    Layer layer = {0};
    bool won = false;
    match_idle(&match, match.state.rest);
    keep_best(&layer, &match.board, &match.state);
    for (int32_t turn = 0; turn < PLAN_TURNS && !won; turn++) {
        Layer next = {0};
        for (int32_t i = 0; i < layer.count * CHOICES; i++) {
            match.state = layer.states[i / CHOICES];
            const int32_t choice = i % CHOICES;
            const bool acted =
                match_turn(&match, choice < DIRECTION_COUNT ? action_step((Direction)choice) : action_wait());
            won = won || match.state.outcome == OUTCOME_WON;
            if (acted && match.state.outcome == OUTCOME_PLAYING &&
                !level_is_doomed(&match.board, &match.state)) {
                keep_best(&next, &match.board, &match.state);
            }
        }
        free(layer.states);
        layer = next;
    }
    free(layer.states);
    return won;
}

TEST(among_zombies_a_plan_wins_and_is_refused_only_where_no_route_does)
{
    for (LevelId level = LEVEL_ZOMBIES; level <= LEVEL_LIGHT; level++) {
        for (uint64_t seed = 0; seed < SEEDS; seed++) {
            Match match;
            begin_and_wander(&match, level, seed, 40);
            if (match.state.outcome == OUTCOME_PLAYING && match_follow_plan(&match) != PLAN_FOUND) {
                assert_false(some_route_wins(&match));
            }
            match_free(&match);
        }
    }
    Match open;
    match_draw(&open, LEVEL_LIGHT, "@..E#Z|");
    assert_true(some_route_wins(&open));
    match_free(&open);
}

TEST(a_player_who_is_caught_before_having_rested_gets_no_hint)
{
    for (LevelId level = LEVEL_ZOMBIES; level <= LEVEL_LIGHT; level++) {
        Match match;
        match_draw(&match, level, "E@.Z|");
        match_tick(&match, action_wait());
        match_idle(&match, BEAT_TICKS - 3);
        match_tick(&match, action_step(DIRECTION_RIGHT));
        const Hint hint = hint_find(&match.board, &match.state);
        assert_int_equal(hint.result, PLAN_IMPOSSIBLE);
        assert_int_equal(hint.count, 0);
        match_idle(&match, 1);
        assert_int_equal(match.state.outcome, OUTCOME_CAUGHT);
        match_free(&match);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_zombie_that_fills_the_only_corridor_leaves_no_plan),
        cmocka_unit_test(a_level_that_cannot_be_lost_is_won_from_anywhere),
        cmocka_unit_test(among_zombies_a_plan_wins_and_is_refused_only_where_no_route_does),
        cmocka_unit_test(a_player_who_is_caught_before_having_rested_gets_no_hint),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
