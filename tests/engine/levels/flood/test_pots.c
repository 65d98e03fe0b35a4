/* Level 2 from the second night on, against an oracle that knows only the board's colours. */
#include "engine/levels/flood/flood.h"
#include "store/replay.h"
#include "support/games.h"
#include "support/oracle.h"
#include "support/testing.h"

typedef struct {
    bool has[ORACLE_CELLS];
} Pool;

static bool touches(const Grid *grid, const Pool *pool, Cell cell)
{
    bool found = pool->has[grid_index(grid, cell)];
    for (Direction direction = 0; direction < DIRECTION_COUNT; direction++) {
        const Cell next = cell_step(cell, direction);
        found = found || (grid_contains(grid, next) && pool->has[grid_index(grid, next)]);
    }
    return found;
}

static void pour(const Grid *grid, Pool *pool, Cell cell)
{
    const Walks region = oracle_walks(grid, cell, NO_CELL);
    for (int32_t i = 0; i < grid_area(grid); i++) {
        pool->has[i] = pool->has[i] || region.at[i] < FAR;
    }
}

/* The pool with every region that one more fill could add. */
static Pool widen(const Board *board, const Pool *pool)
{
    Pool wider = *pool;
    for (int32_t i = 0; i < grid_area(&board->grid); i++) {
        const Cell cell = grid_cell(&board->grid, i);
        if (!wider.has[i] && (cell_distance(cell, board->start) <= 1 || touches(&board->grid, pool, cell))) {
            pour(&board->grid, &wider, cell);
        }
    }
    return wider;
}

static int32_t fewest_fills(const Board *board, Pool pool)
{
    int32_t fills = 0;
    for (; !touches(&board->grid, &pool, board->exit); fills++) {
        pool = widen(board, &pool);
    }
    return fills;
}

/* Ties fall by chance. */
static Cell nearest_fill(const Board *board, const Pool *pool, Random *random)
{
    const Pool wider = widen(board, pool);
    Cell best = NO_CELL;
    int32_t least = INT32_MAX;
    for (int32_t i = 0; i < grid_area(&board->grid); i++) {
        const Cell cell = grid_cell(&board->grid, i);
        const int32_t rank = cell_distance(cell, board->exit) * PERMILLE + random_below(random, PERMILLE);
        if (wider.has[i] && !pool->has[i] && rank < least) {
            least = rank;
            best = cell;
        }
    }
    return best;
}

static int32_t gap_to_exit(const Board *board, const Pool *pool)
{
    int32_t gap = FAR;
    for (int32_t i = 0; i < grid_area(&board->grid); i++) {
        const int32_t distance = cell_distance(grid_cell(&board->grid, i), board->exit);
        gap = pool->has[i] && distance < gap ? distance : gap;
    }
    return gap;
}

/* The most by which a fill of the solver's chain stays farther from the exit than the one before. */
static int32_t worst_setback(const Board *board, const State *state)
{
    Plan plan;
    level_plan(board, state, &plan);
    int32_t worst = -1;
    for (int32_t i = 0, before = FAR; i < plan.count; i++) {
        Pool region = {{false}};
        pour(&board->grid, &region, plan.actions[i].cell);
        const int32_t gap = gap_to_exit(board, &region);
        worst = gap - before > worst ? gap - before : worst;
        before = gap;
    }
    return worst;
}

static const Board *begin(Game *game, int32_t night, uint64_t seed)
{
    GameSetup setup = CAMPAIGN_FROM(STAGE_FLOOD, seed);
    setup.night = night;
    games_begin(game, setup);
    return game_board(game);
}

TEST(boards_keep_to_the_table_and_the_nearest_region_misses_their_par)
{
    static const int32_t LEAST_PAR[] = {[2] = 5, 5, 6, 6, 7, 8};
    static const int32_t SPARE[] = {[2] = 3, 2, 2, 1, 1, 0};
    Random random = {1};
    for (uint64_t seed = 0; seed < 90; seed++) {
        const int32_t night = 2 + (int32_t)(seed % 6);
        Game game;
        const Board *board = begin(&game, night, seed);
        const int32_t pots = board->par + SPARE[night];
        Pool pool = {{false}};
        assert_int_equal(board->par, fewest_fills(board, pool));
        assert_true(board->par >= LEAST_PAR[night]);
        assert_true(worst_setback(board, &game.state) >= (night < 4 ? 0 : 2));
        for (int32_t fills = 1; game.state.outcome == OUTCOME_PLAYING; fills++) {
            const Cell cell = nearest_fill(board, &pool, &random);
            pour(&board->grid, &pool, cell);
            assert_true(games_act(&game, action_fill(cell)));
            const int32_t needed = fewest_fills(board, pool);
            assert_int_equal(game.state.outcome, needed == 0     ? OUTCOME_WON
                                                 : fills == pots ? OUTCOME_OUT_OF_STEPS
                                                                 : OUTCOME_PLAYING);
            assert_int_equal(level_is_doomed(board, &game.state), fills < pots && fills + needed > pots);
            assert_true(needed > 0 || fills > board->par);
        }
        game_free(&game);
        board = begin(&game, night, seed);
        assert_true(autoplay_try(&game));
        assert_int_equal(game.state.moves, board->par);
        game_free(&game);
    }
}

TEST(trying_again_keeps_the_moves_but_refills_the_pots_and_only_the_winning_fills_earn_zombies)
{
    Game game;
    Failure failure;
    const Board *board = begin(&game, 7, 3);
    for (int32_t i = 0; game.state.outcome == OUTCOME_PLAYING; i++) {
        games_act(&game, action_fill(grid_cell(&board->grid, i)));
    }
    assert_int_equal(game.state.outcome, OUTCOME_OUT_OF_STEPS);
    assert_false(games_act(&game, (Action){.kind = ACTION_UNDO}));
    assert_true(game_retry(&game, STAGE_FLOOD, &failure));
    assert_true(autoplay_try(&game));
    assert_int_equal(game.state.moves, 2 * board->par);
    assert_int_equal(game_try(&game)->score.stars, 1);
    assert_int_equal(game_recipe(&game, STAGE_ZOMBIES, false).zombie_count, 4 * board->par);

    Board copy; /* as a race makes one */
    assert_true(board_copy(&copy, board, &failure));
    assert_int_equal(board_checksum(&copy), board->checksum);
    board_free(&copy);

    char *text = games_text(&game);
    assert_mentions(text, "\nnight 7\n");
    assert_mentions(text, label_of("pots %d", board->par).text);
    Game read;
    assert_int_equal(replay_parse(&read, text, strlen(text), "night", &failure), REPLAY_INTACT);
    assert_int_equal(read.state.moves, game.state.moves);
    game_free(&read);
    strstr(text, "\npots ")[6] = '7';
    assert_int_equal(replay_parse(&read, text, strlen(text), "night", &failure), REPLAY_DRIFTED);
    free(text);
    game_free(&read);
    game_free(&game);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(boards_keep_to_the_table_and_the_nearest_region_misses_their_par),
        cmocka_unit_test(
            trying_again_keeps_the_moves_but_refills_the_pots_and_only_the_winning_fills_earn_zombies),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
