#include "engine/levels/puzzle/sources.h"
#include "support/puzzle_oracle.h"
#include "support/puzzles.h"
#include "support/testing.h"

TEST(puzzles_meet_their_tier_and_defeat_the_bot)
{
    static const int32_t SEEDS[PUZZLE_TIERS] = {40, 40, 40, 40, 30, 10, 4};
    for (int32_t tier = 1; tier <= PUZZLE_TIERS; tier++) {
        int32_t bot_wins = 0;
        for (int32_t seed = 0; seed < SEEDS[tier - 1]; seed++) {
            Puzzle puzzle;
            assert_true(puzzle_generate(&puzzle, tier, (uint64_t)seed));
            const Tableau tableau = tableau_of(&puzzle);
            const char *fault = tableau_tier_fault(&tableau, tier);
            if (fault != NULL) {
                fail_msg("tier %d, seed %d: %s", tier, seed, fault);
            }
            bot_wins += tableau_bot_wins(tableau, (uint64_t)seed);
        }
        assert_true(tier == 1 || 10 * bot_wins <= SEEDS[tier - 1]);
    }
}

TEST(no_pool_can_be_dried_without_harm)
{
    enum { TIER = 4 };
    for (uint64_t seed = 0; seed < 40; seed++) {
        Puzzle puzzle;
        assert_true(puzzle_generate(&puzzle, TIER, seed));
        const Hunt hunt = hunt_of(&puzzle);
        const Tableau wet = tableau_of(&puzzle);
        for (int32_t pool = 0; pool < hunt.pool_count; pool++) {
            Tableau dry = wet;
            for (int32_t i = 0; dry.map[i] != '\0'; i++) {
                if (hunt.ground[spot_of((Cell){i / dry.columns, i % dry.columns})] == 1U << pool) {
                    dry.map[i] = '.';
                }
            }
            assert_true(tableau_par(&dry) != tableau_par(&wet) || tableau_tier_fault(&dry, TIER) != NULL);
        }
    }
}

TEST(the_judge_can_refuse_and_the_bot_can_win)
{
    const Puzzle easy = puzzle_drawn("@....../......./......./##...../Z#....E", 0);
    const Puzzle chase = puzzle_drawn("Z.@..../######./......./.######/E......", 0);
    const Puzzle errand = puzzle_drawn("Z..@._.C/#######./#######E", 1);
    Tableau tableau = tableau_of(&easy);
    assert_mentions(tableau_tier_fault(&tableau, 1), "sealed");
    tableau = tableau_of(&chase);
    assert_mentions(tableau_tier_fault(&tableau, 1), "par");
    assert_mentions(tableau_tier_fault(&tableau, 2), "pieces");
    assert_true(tableau_bot_wins(tableau_of(&errand), 0));
}

TEST(a_day_has_the_puzzle_of_its_weekday_and_its_date)
{
    const Day tuesday = date_day((Date){2026, 12, 22});
    Puzzle daily;
    Puzzle seeded;
    assert_true(puzzle_of_day(&daily, tuesday));
    assert_true(puzzle_generate(&seeded, 2, 20261222));
    assert_string_equal(daily.title, "2026-12-22");
    const Tableau first = tableau_of(&daily);
    const Tableau second = tableau_of(&seeded);
    assert_memory_equal(&first, &second, sizeof first);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(puzzles_meet_their_tier_and_defeat_the_bot),
        cmocka_unit_test(no_pool_can_be_dried_without_harm),
        cmocka_unit_test(the_judge_can_refuse_and_the_bot_can_win),
        cmocka_unit_test(a_day_has_the_puzzle_of_its_weekday_and_its_date),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
