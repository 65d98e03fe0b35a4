/* Which steps a zombie takes, and how often. */
#include "engine/board.h"
#include "support/testing.h"

enum { SIDE = 3, AREA = SIDE * SIDE, DRAWS = 2400, TOLERANCE = 80 };

/* A zombie comes from the left to the middle of an open square. `shares` holds a 1 for each cell to which it
 * may go on, and these must be equally likely. */
static void assert_goes_on_to(Gait gait, const int32_t shares[AREA], int32_t choices)
{
    uint8_t floor[AREA] = {TILE_FLOOR};
    const Grid grid = {SIDE, SIDE, floor};
    const ZombieStart start = {{1, 0}, 7};
    int32_t counts[AREA] = {0};
    for (int32_t beat = 1; beat <= DRAWS; beat++) {
        Zombie zombie = {.cell = start.cell, .next = {1, 1}};
        zombie_step(&grid, gait, &start, beat, &zombie);
        counts[grid_index(&grid, zombie.next)]++;
    }
    for (int32_t i = 0; i < AREA; i++) {
        assert_int_in_range(counts[i], shares[i] * (DRAWS / choices - TOLERANCE),
                            shares[i] * (DRAWS / choices + TOLERANCE));
    }
}

TEST(a_roaming_zombie_steps_to_any_of_its_eight_neighbours)
{
    assert_goes_on_to(GAIT_ROAM, (int32_t[]){1, 1, 1, 1, 0, 1, 1, 1, 1}, 8);
}

TEST(a_patrol_chooses_at_random_among_the_three_ways_on)
{
    assert_goes_on_to(GAIT_PATROL, (int32_t[]){0, 1, 0, 0, 0, 1, 0, 1, 0}, 3);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_roaming_zombie_steps_to_any_of_its_eight_neighbours),
        cmocka_unit_test(a_patrol_chooses_at_random_among_the_three_ways_on),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
