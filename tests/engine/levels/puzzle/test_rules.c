#include "support/puzzle_oracle.h"
#include "support/puzzles.h"
#include "support/testing.h"

static const char ANSWERS[] = {
    [HUNT_BLOCKED] = 'b', [HUNT_GOES_ON] = '.', [HUNT_CAUGHT] = 'c', [HUNT_WON] = 'w'};

static Cell figure_cell(Figure figure)
{
    return figure.kind != '\0' ? (Cell){figure.row, figure.column} : NO_CELL;
}

/* Plays a turn by the rules and by the oracle, which must agree on everything. */
static char play_both(const Hunt *hunt, HuntPosition *position, Tableau *tableau, Move move)
{
    const HuntPosition before = *position;
    HuntSteps steps;
    const char answer = ANSWERS[hunt_turn(hunt, position, move, &steps)];
    assert_int_equal(answer, tableau_play(tableau, MOVE_LETTERS[move]));
    assert_same_cell(spot_cell(position->player), figure_cell(tableau->figures[0]));
    assert_int_equal(position->pots, tableau->pots);
    for (int32_t i = 0; i < hunt->hunter_count; i++) {
        assert_same_cell(spot_cell(position->hunters[i]), figure_cell(tableau->figures[1 + i]));
        const Spot shown = steps.counts[i] > 0 ? steps.spots[i][steps.counts[i] - 1] : before.hunters[i];
        assert_true(position->hunters[i] == GONE || position->hunters[i] == shown);
    }
    for (int32_t i = 0; tableau->map[i] != '\0'; i++) {
        const Spot spot = spot_of((Cell){i / tableau->columns, i % tableau->columns});
        assert_int_equal(hunt_is_painted(hunt, position, spot), tableau->map[i] == '*');
        assert_int_equal((hunt->coin[spot] & ~position->coins) != 0, tableau->map[i] == 'C');
    }
    return answer;
}

TEST(each_corner_of_the_rules_ends_as_written)
{
    static const struct {
        const char *rule;
        const char *rows;
        int32_t pots;
        const char *moves;
        const char *answers;
    } CASES[] = {
        {"the edge, a wall and water without a pot block, and nobody moves", "@#E/_Z.", 0, "LURDW", "bbbbc"},
        {"the last pot is spent", "@_._E", 1, "RRR", "..b"},
        {"one pot paints a whole pool, for good", "@__E", 1, "RRLRR", "....w"},
        {"water that meets at a corner is two pools", "@_#/#._/##E", 1, "RDR", "..b"},
        {"a hunter on the cell painted is gone", "@_Z.E", 1, "WRRRR", "....w"},
        {"so is one further along the pool", "@___RE", 1, "WRRRRR", ".....w"},
        {"paint is wall to hunters", "@_.ZE", 1, "RWWR", "...c"},
        {"hunters wade", "@__ZE", 0, "WWW", "..c"},
        {"hunters cross coins and the exit", "@CEZ", 0, "WWW", "..c"},
        {"stepping on a hunter is a catch", "@ZE", 0, "R", "c"},
        {"even on the exit", "@EZ", 0, "WR", ".c"},
        {"the win comes before the hunters move", "@ER", 0, "R", "w"},
        {"the exit is floor until every coin is taken", "@EC", 0, "RRL", "..w"},
        {"a zombie slips between two walls", "@#E/#Z.", 0, "W", "c"},
        {"a runner does not", "@#E/#R.", 0, "WW", ".."},
        {"a runner takes two steps, and may turn", "@#E/.R.", 0, "W", "c"},
        {"a runner goes across first, even into a trap", "@.E/#../..R", 0, "WWW", "..."},
        {"a runner stops on the player", "E@R", 0, "W", "c"},
        {"no step leads away", "@#Z/..E", 0, "WWW", "..."},
        {"a zombie that cannot slant goes across before down", "..Z/.#./@#E", 0, "WWW", "..c"},
        {"hunters share a cell", "@#.ZR/E####", 0, "WWD", "..w"},
    };
    for (int32_t i = 0; i < COUNT_OF(CASES); i++) {
        const Puzzle puzzle = puzzle_drawn(CASES[i].rows, CASES[i].pots);
        const Hunt hunt = hunt_of(&puzzle);
        HuntPosition position = hunt.start;
        Tableau tableau = tableau_of(&puzzle);
        for (int32_t turn = 0; CASES[i].moves[turn] != '\0'; turn++) {
            const Move move = (Move)(strchr(MOVE_LETTERS, CASES[i].moves[turn]) - MOVE_LETTERS);
            if (play_both(&hunt, &position, &tableau, move) != CASES[i].answers[turn]) {
                fail_msg("%s: turn %d", CASES[i].rule, turn + 1);
            }
        }
    }
}

TEST(random_play_agrees_with_the_oracle)
{
    Random random = {1};
    int32_t wins = 0;
    for (int32_t board = 0; board < 4000; board++) {
        const Puzzle puzzle = puzzle_at_random(&random);
        const Hunt hunt = hunt_of(&puzzle);
        HuntPosition position = hunt.start;
        Tableau tableau = tableau_of(&puzzle);
        char answer = '.';
        for (int32_t turn = 0; turn < 40 && strchr("b.", answer) != NULL; turn++) {
            answer = play_both(&hunt, &position, &tableau, (Move)random_below(&random, MOVE_COUNT));
        }
        wins += answer == 'w';
    }
    assert_true(wins > 50);
}

TEST(a_board_needs_its_ends_and_at_most_sixteen_pools)
{
    static const char *const CASES[][2] = {{"@.", "no exit"},
                                           {"E.", "no player"},
                                           {"_._._._._._._._._./._._._._._._._._@E", "at most 16 pools"}};
    for (int32_t i = 0; i < COUNT_OF(CASES); i++) {
        const Puzzle puzzle = puzzle_drawn(CASES[i][0], 0);
        Hunt hunt;
        Failure failure;
        assert_false(hunt_prepare(&hunt, &puzzle, &failure));
        assert_mentions(failure.message, CASES[i][1]);
    }
    const Puzzle most = puzzle_drawn("_._._._._._._._.../._._._._._._._._@E", 0);
    assert_int_equal(hunt_of(&most).pool_count, PUZZLE_MAX_POOLS);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(each_corner_of_the_rules_ends_as_written),
        cmocka_unit_test(random_play_agrees_with_the_oracle),
        cmocka_unit_test(a_board_needs_its_ends_and_at_most_sixteen_pools),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
