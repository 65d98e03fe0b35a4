/* Changing the board of a field demo, with the cursor. */
#include "app/support/lab.h"
#include "lab/screens/screens.h"

static Player *watch(DemoKind kind, const char *maze)
{
    Player *player = lab_visit(player_open("--seed 7"), maze);
    assert_non_null(lab_watch(player_screen(player), kind));
    player_wait(player, 1000);
    player_tap(player, KEY(TAB));
    return player;
}

TEST(opening_a_cell_unites_its_neighbours_and_shutting_it_parts_them)
{
    Player *player = watch(DEMO_UNION_FIND, "S#.\n.#.\n.#E\n");
    player_tap(player, KEY(RIGHT));
    player_tap(player, KEY(RETURN));
    assert_sees(player, "merges two sets");
    assert_gauge(player, "Sets", "1");
    assert_gauge(player, "Path across", "3");
    player_tap(player, KEY(RETURN));
    assert_gauge(player, "Sets", "2");
    assert_int_equal(grid_tile(&lab_maze(player)->grid, (Cell){0, 1}), TILE_WALL);
    player_close(player);
}

TEST(a_fill_begins_at_the_cursor)
{
    Player *player = watch(DEMO_FLOOD, "S#..\n.#..\n.#.E\n");
    player_tap(player, KEY(RIGHT));
    player_tap(player, KEY(RIGHT));
    player_tap(player, KEY(RETURN));
    player_wait(player, 5000);
    assert_gauge(player, "Cells visited", "6");
    player_close(player);
}

TEST(descents_cells_go_round_three_colours_but_its_ends_stay)
{
    Player *player = watch(DEMO_DESCENT, "S##\n#.#\n##E\n");
    player_tap(player, KEY(END));
    player_tap(player, KEY(SPACE));
    assert_sees(player, "stay green");
    player_tap(player, KEY(RIGHT));
    player_tap(player, KEY(DOWN));
    for (int32_t i = 1; i <= 3; i++) {
        player_tap(player, KEY(SPACE));
        assert_gauge(player, "Path length", i == 3 ? "3" : "none");
    }
    player_close(player);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(opening_a_cell_unites_its_neighbours_and_shutting_it_parts_them),
        cmocka_unit_test(a_fill_begins_at_the_cursor),
        cmocka_unit_test(descents_cells_go_round_three_colours_but_its_ends_stay),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
