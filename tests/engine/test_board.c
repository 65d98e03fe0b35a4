/* What board_prepare refuses. A replay may hold any board, so these checks stand between a file and the
 * rules. */
#include "support/match.h"
#include "support/testing.h"

static void assert_refused_as(Match *match, LevelId level, const char *cause)
{
    Failure failure;
    Board *board = &match->board;
    if (board->level != level) {
        if (board->rules->unprepare != NULL) {
            board->rules->unprepare(board);
        }
        memset(&board->own, 0, sizeof board->own);
        board->rules = level_rules(level);
        board->level = level;
    }
    assert_false(board_prepare(&match->board, &failure));
    assert_mentions(failure.message, cause);
    match_free(match);
}

TEST(a_level_takes_only_its_own_pieces_and_size)
{
    static const struct {
        LevelId drawn;
        const char *picture;
        LevelId level;
        const char *cause;
    } CASES[] = {
        {LEVEL_LIGHT, "@CCCE|", LEVEL_COINS, "at most 2 coins"},
        {LEVEL_LIGHT, "@CE|", LEVEL_COINS, "has two coins"},
        {LEVEL_LIGHT, "@CCEZ|", LEVEL_COINS, "has no zombies"},
        {LEVEL_ZOMBIES, "@........................E|", LEVEL_LIGHT, "cannot be won"},
        {LEVEL_ZOMBIES, "@...................................................E|", LEVEL_FLOOD, "52 columns"},
        {LEVEL_ZOMBIES, "@.E|", LEVEL_MAZE, "start, goals or rooms"}};
    for (int32_t i = 0; i < COUNT_OF(CASES); i++) {
        Match match;
        match_draw(&match, CASES[i].drawn, CASES[i].picture);
        assert_refused_as(&match, CASES[i].level, CASES[i].cause);
    }
}

TEST(a_coin_lies_on_floor_of_its_own)
{
    static const char *const CAUSE_BY_COLUMN[] = {"shares its cell", "shares its cell", "shares its cell",
                                                  "not on floor"};
    for (int32_t column = 0; column < COUNT_OF(CAUSE_BY_COLUMN); column++) {
        Match match;
        match_draw(&match, LEVEL_COINS, "@CE#|.C..|");
        match.board.coins[1] = (Cell){0, column};
        assert_refused_as(&match, LEVEL_COINS, CAUSE_BY_COLUMN[column]);
    }
}

TEST(level_three_needs_a_path_to_the_exit_and_one_to_the_map_that_avoids_it)
{
    static const struct {
        Cell exit;
        Cell map;
        const char *cause;
    } CASES[] = {{{0, 5}, {0, 1}, "off the board"},
                 {{0, 4}, {0, 1}, "no path leads to the exit"},
                 {{0, 2}, {0, 4}, "no path leads to the map"},
                 {{0, 1}, {0, 2}, "no path leads to the map"}};
    for (int32_t i = 0; i < COUNT_OF(CASES); i++) {
        Match match;
        match_draw(&match, LEVEL_ZOMBIES, "@ME#.|");
        match.board.exit = CASES[i].exit;
        match.board.own.zombies.map = CASES[i].map;
        assert_refused_as(&match, LEVEL_ZOMBIES, CASES[i].cause);
    }
}

TEST(a_maze_in_rooms_has_no_open_post_and_no_door_to_nowhere)
{
    static const char *const PICTURES[] = {"#####|#@.E#|##.##|", "#####|#@.E.|#####|"};
    for (int32_t i = 0; i < COUNT_OF(PICTURES); i++) {
        Match match;
        match_draw(&match, LEVEL_DESCENT, PICTURES[i]);
        match.board.rules = level_rules(LEVEL_MAZE);
        match.board.level = LEVEL_MAZE;
        match.board.in_rooms = true;
        assert_true(cell_list_push(&match.board.own.maze.goals, match.board.exit));
        assert_refused_as(&match, LEVEL_MAZE, "rooms");
    }
}

TEST(a_maze_from_a_file_cannot_be_generated)
{
    Board board;
    Failure failure;
    assert_false(board_generate(&board, &(Recipe){.level = LEVEL_MAZE}, &failure));
    assert_mentions(failure.message, "no other board");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_level_takes_only_its_own_pieces_and_size),
        cmocka_unit_test(a_coin_lies_on_floor_of_its_own),
        cmocka_unit_test(level_three_needs_a_path_to_the_exit_and_one_to_the_map_that_avoids_it),
        cmocka_unit_test(a_maze_in_rooms_has_no_open_post_and_no_door_to_nowhere),
        cmocka_unit_test(a_maze_from_a_file_cannot_be_generated),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
