#include "engine/hint.h"
#include "support/match.h"
#include "support/testing.h"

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

TEST(plans_made_in_the_middle_of_a_level_win)
{
    for (LevelId level = 0; level <= LEVEL_LIGHT; level++) {
        int32_t wins = 0;
        for (uint64_t seed = 0; seed < 40; seed++) {
            Match match;
            Random random = {seed};
            Plan plan;
            match_generate(&match, (Recipe){level, seed, .wall_permille = 400, .zombie_count = 40});
            level_plan(&match.board, &match.state, &plan);
            for (int32_t i = 0; i < plan.count * (int32_t)(seed % 4) / 4; i++) {
                match_turn(&match, plan.actions[i]);
            }
            wander(&match, &random);
            wins += match.state.outcome == OUTCOME_PLAYING && match_follow_plan(&match) == PLAN_FOUND;
            match_free(&match);
        }
        assert_true(wins >= 20);
    }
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
        cmocka_unit_test(plans_made_in_the_middle_of_a_level_win),
        cmocka_unit_test(a_player_who_is_caught_before_having_rested_gets_no_hint),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
