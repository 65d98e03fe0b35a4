#include "engine/levels/puzzle/solver.h"
#include "support/puzzle_oracle.h"
#include "support/puzzles.h"
#include "support/testing.h"

/* Enough positions to make the table grow, and none wins. */
static const char WIDE[] = "@.........C/._.._.._.._/...C...C.../._.._.._.._/C...C....##/.........#E";

static int32_t par_of(const Solution *solution)
{
    assert_true(solution->status == SOLVE_FOUND || solution->status == SOLVE_NONE);
    return solution->status == SOLVE_FOUND ? solution->turns : 0;
}

static void assert_wins(Tableau tableau, const Solution *solution)
{
    for (int32_t i = 0; i < par_of(solution); i++) {
        assert_int_equal(tableau_play(&tableau, MOVE_LETTERS[solution->moves[i]]),
                         i + 1 < solution->turns ? '.' : 'w');
    }
}

static void assert_weights(const Puzzle *puzzle, const PuzzleVerdict *verdict)
{
    const Tableau tableau = tableau_of(puzzle);
    const int32_t par = verdict->best.turns;
    int32_t idle = puzzle->pots > 0 && !verdict->last_pot_matters;
    assert_int_equal(verdict->last_pot_matters, puzzle->pots > 0 && tableau_par_without_pot(tableau) != par);
    for (int32_t i = 0; i < puzzle->hunter_count; i++) {
        assert_int_equal(verdict->hunter_matters[i], tableau_par_without_hunter(tableau, i) != par);
        idle += !verdict->hunter_matters[i];
    }
    for (int32_t i = 0; i < puzzle->coin_count; i++) {
        assert_int_equal(verdict->coin_matters[i], tableau_par_without_coin(tableau, i) != par);
        idle += !verdict->coin_matters[i];
    }
    assert_int_equal(verdict->idle_count, idle);
}

TEST(pars_solutions_and_verdicts_agree_with_the_oracle)
{
    Random random = {2};
    int32_t won = 0;
    for (int32_t board = 0; board < 1000; board++) {
        const Puzzle puzzle = puzzle_at_random(&random);
        const Tableau tableau = tableau_of(&puzzle);
        const Hunt hunt = hunt_of(&puzzle);
        Solution solution;
        solver_solve(&hunt, &hunt.start, &solution);
        assert_int_equal(par_of(&solution), tableau_par(&tableau));
        assert_wins(tableau, &solution);

        Analysis analysis;
        Failure failure;
        assert_true(analysis_begin(&analysis, &puzzle, &failure));
        while (!analysis_step(&analysis, 7)) {
        }
        const PuzzleVerdict verdict = analysis.verdict;
        assert_true(verdict.complete);
        assert_int_equal(par_of(&verdict.best), par_of(&solution));
        assert_int_equal(verdict.par_without_hunters, tableau_par_alone(tableau));
        if (solution.status == SOLVE_FOUND) {
            assert_weights(&puzzle, &verdict);
            won++;
        }
    }
    assert_int_in_range(won, 200, 800);
}

TEST(a_survey_gives_the_par_and_a_solution_for_every_exit)
{
    Random random = {3};
    Solver solver = {0};
    for (int32_t board = 0; board < 150; board++) {
        Puzzle puzzle = puzzle_at_random(&random);
        Hunt hunt = hunt_of(&puzzle);
        const int32_t most_turns = random_between(&random, 1, 20);
        int32_t pars[SPOT_COUNT];
        assert_true(solver_survey(&solver, &hunt, &hunt.start, (SolveLimits){most_turns, INT32_MAX}, pars));
        for (int32_t i = 0; i < puzzle.rows * puzzle.columns; i++) {
            const Cell cell = {i / puzzle.columns, i % puzzle.columns};
            if (strchr(".E", puzzle_letter(&puzzle, cell)) == NULL) {
                continue;
            }
            puzzle.exit = cell;
            hunt.exit = spot_of(cell);
            const Tableau tableau = tableau_of(&puzzle);
            const int32_t par = tableau_par(&tableau);
            assert_int_equal(pars[hunt.exit], par <= most_turns ? par : 0);
            Solution solution;
            solver_recall(&solver, &hunt, &solution);
            assert_int_equal(par_of(&solution), pars[hunt.exit]);
            assert_wins(tableau, &solution);
        }
    }
    solver_free(&solver);
}

TEST(a_search_in_used_memory_meets_the_same_positions)
{
    const Puzzle puzzle = puzzle_drawn(WIDE, 3);
    const Hunt hunt = hunt_of(&puzzle);
    Solution whole;
    Solution again;
    solver_solve(&hunt, &hunt.start, &whole);
    assert_int_equal(whole.status, SOLVE_NONE);
    assert_true(whole.positions > 10000);
    Solver solver = {0};
    for (int32_t search = 0; search < 2; search++) {
        solver_search(&solver, &hunt, &hunt.start, NO_SOLVE_LIMITS, &again);
        assert_int_equal(again.positions, whole.positions);
    }
    solver_free(&solver);
}

TEST(a_step_keeps_to_its_budget_and_a_search_to_its_limit)
{
    const Puzzle puzzle = puzzle_drawn(WIDE, 3);
    const Hunt hunt = hunt_of(&puzzle);
    Solver solver = {0};
    Solution solution;
    solver_begin(&solver, &hunt.start, (SolveLimits){INT32_MAX, 1000});
    solver_step(&solver, &hunt, 10, &solution);
    assert_int_equal(solution.status, SOLVE_WORKING);
    assert_int_in_range(solution.positions, 10, 1 + 10 * MOVE_COUNT);
    solver_step(&solver, &hunt, INT32_MAX, &solution);
    assert_int_equal(solution.status, SOLVE_TOO_LARGE);
    assert_int_in_range(solution.positions, 1000, 1000 + MOVE_COUNT);
    solver_free(&solver);
}

/* The hint that the oracle would give, by searching each position of the line afresh. */
static void assert_hint(PuzzleHint hint, const Tableau *line, int32_t count, bool caught)
{
    int32_t at = count - 1 - caught;
    while (at >= 0 && tableau_par(&line[at]) == 0) {
        at--;
    }
    assert_int_equal(hint.status, at >= 0 ? SOLVE_FOUND : SOLVE_NONE);
    if (at >= 0) {
        Tableau next = line[at];
        assert_int_equal(hint.undo, count - 1 - at);
        assert_int_equal(hint.turns, tableau_par(&next));
        assert_int_equal(tableau_play(&next, MOVE_LETTERS[hint.move]), hint.turns == 1 ? 'w' : '.');
        assert_true(hint.turns == 1 || tableau_par(&next) == hint.turns - 1);
    }
}

TEST(a_hint_is_a_best_turn_from_the_latest_position_that_can_win)
{
    enum { LONGEST = 12 };
    Random random = {4};
    int32_t far_back = 0;
    for (int32_t board = 0; board < 1000; board++) {
        const Puzzle puzzle = puzzle_at_random(&random);
        const Hunt hunt = hunt_of(&puzzle);
        HuntPosition line[LONGEST] = {hunt.start};
        Tableau tableaux[LONGEST] = {tableau_of(&puzzle)};
        int32_t count = 1;
        HuntOutcome outcome = HUNT_GOES_ON;
        for (int32_t tries = 1; tries < LONGEST && outcome != HUNT_CAUGHT; tries++) {
            const Move move = (Move)random_below(&random, MOVE_COUNT);
            line[count] = line[count - 1];
            tableaux[count] = tableaux[count - 1];
            outcome = hunt_turn(&hunt, &line[count], move, NULL);
            tableau_play(&tableaux[count], MOVE_LETTERS[move]);
            count += outcome == HUNT_GOES_ON || outcome == HUNT_CAUGHT;
        }
        HintSearch search;
        assert_true(hint_search_begin(&search, &hunt, line, count));
        while (!hint_search_step(&search, 7)) {
        }
        const PuzzleHint hint = search.hint;
        assert_hint(hint, tableaux, count, outcome == HUNT_CAUGHT);
        far_back += hint.undo > 1;
    }
    assert_true(far_back > 30);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(pars_solutions_and_verdicts_agree_with_the_oracle),
        cmocka_unit_test(a_survey_gives_the_par_and_a_solution_for_every_exit),
        cmocka_unit_test(a_search_in_used_memory_meets_the_same_positions),
        cmocka_unit_test(a_step_keeps_to_its_budget_and_a_search_to_its_limit),
        cmocka_unit_test(a_hint_is_a_best_turn_from_the_latest_position_that_can_win),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
