#include "engine/level.h"
#include "engine/levels/flood/flood.h"
#include "support/match.h"
#include "support/oracle.h"
#include "support/testing.h"

TEST(a_fill_paints_one_region_joined_by_edges_and_only_once)
{
    Match match;
    match_draw(&match, LEVEL_FLOOD, "@__ _ E|_ _ _ _|");
    assert_true(match_tick(&match, action_fill((Cell){0, 1})));
    assert_false(match_tick(&match, action_fill((Cell){1, 2})));
    assert_false(match_tick(&match, action_fill((Cell){2, 0})));
    assert_false(match_tick(&match, action_step(DIRECTION_RIGHT)));
    assert_int_equal(match.state.moves, 1);
    char *text = board_text(&match.board, &match.state);
    assert_string_equal(text, "@.. _ E\n_ . _ _\n");
    free(text);
    match_free(&match);
}

TEST(one_pool_must_touch_both_pieces)
{
    Match match;
    match_draw(&match, LEVEL_FLOOD, "@_ _ E|");
    const int32_t columns[] = {1, 4, 3, 2};
    for (int32_t i = 0; i < COUNT_OF(columns); i++) {
        assert_int_equal(match.state.outcome, OUTCOME_PLAYING);
        match_tick(&match, action_fill((Cell){0, columns[i]}));
    }
    assert_int_equal(match.state.outcome, OUTCOME_WON);
    match_free(&match);
}

static bool holds_neighbour(const Grid *grid, const bool *pool, Cell cell)
{
    bool holds = pool[grid_index(grid, cell)];
    for (Direction direction = 0; direction < DIRECTION_COUNT; direction++) {
        const Cell next = cell_step(cell, direction);
        holds = holds || (grid_contains(grid, next) && pool[grid_index(grid, next)]);
    }
    return holds;
}

static void add_region(const Grid *grid, bool *pool, Cell cell)
{
    const Walks region = oracle_walks(grid, cell, NO_CELL);
    for (int32_t i = 0; i < grid_area(grid); i++) {
        pool[i] = pool[i] || region.at[i] < FAR;
    }
}

/* Each round paints every region that the next fill could add to the pool. */
static int32_t rounds_to_win(const Board *board)
{
    const Grid *grid = &board->grid;
    bool pool[ORACLE_CELLS] = {false};
    int32_t rounds = 0;
    for (; !holds_neighbour(grid, pool, board->exit); rounds++) {
        bool before[ORACLE_CELLS];
        memcpy(before, pool, sizeof pool);
        for (int32_t i = 0; i < grid_area(grid); i++) {
            const Cell cell = grid_cell(grid, i);
            if (!pool[i] && (cell_distance(cell, board->start) <= 1 || holds_neighbour(grid, before, cell))) {
                add_region(grid, pool, cell);
            }
        }
    }
    return rounds;
}

TEST(boards_have_a_true_par_of_three_or_more)
{
    for (uint64_t seed = 0; seed < 100; seed++) {
        Match match;
        match_generate(&match, (Recipe){LEVEL_FLOOD, .seed = seed});
        const Board *board = &match.board;
        assert_same_cell((Cell){board->grid.rows, board->grid.columns}, (Cell){19, 50});
        assert_int_equal(grid_tile(&board->grid, board->start), TILE_GREEN);
        assert_int_equal(grid_tile(&board->grid, board->exit), TILE_BLUE);
        assert_int_equal(board->par, rounds_to_win(board));
        assert_true(board->par >= 3);
        assert_int_equal(match_follow_plan(&match), PLAN_FOUND);
        assert_int_equal(match.state.moves, board->par);
        match_free(&match);
    }
}

TEST(green_and_blue_have_even_odds)
{
    int32_t green = 0;
    int32_t cells = 0;
    for (uint64_t seed = 0; seed < 40; seed++) {
        Match match;
        match_generate(&match, (Recipe){LEVEL_FLOOD, .seed = seed});
        for (int32_t i = 0; i < grid_area(&match.board.grid); i++, cells++) {
            green += match.board.grid.tiles[i] == TILE_GREEN;
        }
        match_free(&match);
    }
    assert_int_in_range(green * PERMILLE / cells, 490, 510);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_fill_paints_one_region_joined_by_edges_and_only_once),
        cmocka_unit_test(one_pool_must_touch_both_pieces),
        cmocka_unit_test(boards_have_a_true_par_of_three_or_more),
        cmocka_unit_test(green_and_blue_have_even_odds),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
