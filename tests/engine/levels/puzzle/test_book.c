#include "base/random.h"
#include "engine/levels/puzzle/book/chapters.h"
#include "engine/levels/puzzle/solver.h"
#include "engine/levels/puzzle/sources.h"
#include "support/puzzles.h"
#include "support/testing.h"

enum { TEACHING_BOARDS = 2, NO_PAR = 0 };

/* Stars are kept by number, so a released book never changes. */
static const int32_t PARS[BOOK_CHAPTERS][CHAPTER_PUZZLES] = {
    {5, 7, 11, 11, 13, 14, 18, 19, 27, 32}, {6, 9, 15, 20, 20, 24, 32, 34, 36, 50},
    {5, 9, 12, 17, 18, 24, 26, 34, 35, 53}, {5, 8, 11, 15, 17, 24, 24, 25, 32, 48},
    {6, 8, 14, 19, 26, 27, 33, 34, 35, 52}, {9, 11, 23, 34, 35, 38, 44, 52, 68, 127},
};
static const uint64_t BOARDS_HASH = 0xA50D76A50B9F641FU;

#define CHECK(number, claim)                                                                                 \
    do {                                                                                                     \
        if (!(claim)) {                                                                                      \
            fail_msg("puzzle %d: not so that %s", number, #claim);                                           \
        }                                                                                                    \
    } while (0)

static int32_t chapter_of(int32_t number)
{
    return (number - 1) / CHAPTER_PUZZLES;
}

static int32_t place_of(int32_t number)
{
    return (number - 1) % CHAPTER_PUZZLES;
}

static int32_t par_of(const Puzzle *puzzle)
{
    const Hunt hunt = hunt_of(puzzle);
    Solution solution;
    solver_solve(&hunt, &hunt.start, &solution);
    assert_int_not_equal(solution.status, SOLVE_TOO_LARGE);
    return solution.status == SOLVE_FOUND ? solution.turns : NO_PAR;
}

enum { FLIP_ROWS = 1, FLIP_COLUMNS = 2, TRANSPOSE = 4, VIEWS = 8 };

static uint64_t hash_of_view(const Puzzle *puzzle, int32_t view)
{
    const int32_t rows = view & TRANSPOSE ? puzzle->columns : puzzle->rows;
    const int32_t columns = view & TRANSPOSE ? puzzle->rows : puzzle->columns;
    uint64_t hash = hash_add(0, (uint64_t)columns);
    for (int32_t i = 0; i < rows * columns; i++) {
        const int32_t down = view & FLIP_ROWS ? rows - 1 - i / columns : i / columns;
        const int32_t along = view & FLIP_COLUMNS ? columns - 1 - i % columns : i % columns;
        const char letter =
            puzzle_letter(puzzle, view & TRANSPOSE ? (Cell){along, down} : (Cell){down, along});
        hash = hash_add(hash, (uint64_t)letter);
    }
    return hash;
}

TEST(every_page_is_a_rectangle_of_letters_that_the_puzzle_keeps)
{
    const BookPage *const chapters[] = {ZOMBIE_PAGES, COIN_PAGES, RUNNER_PAGES,
                                        WATER_PAGES,  PACK_PAGES, FINALE_PAGES};
    for (int32_t number = 1; number <= BOOK_PUZZLES; number++) {
        const BookPage *page = &chapters[chapter_of(number)][place_of(number)];
        const Puzzle puzzle = book_puzzle(number);
        CHECK(number, puzzle.columns <= PUZZLE_MAX_COLUMNS && puzzle.pots <= PUZZLE_MAX_POTS);
        for (int32_t row = 0; page->rows[row] != NULL; row++) {
            char letters[PUZZLE_MAX_COLUMNS + 1] = "";
            for (int32_t column = 0; column < puzzle.columns; column++) {
                letters[column] = puzzle_letter(&puzzle, (Cell){row, column});
            }
            assert_string_equal(letters, page->rows[row]);
        }
    }
}

TEST(the_boards_and_their_pars_are_those_released)
{
    uint64_t hash = 0;
    for (int32_t number = 1; number <= BOOK_PUZZLES; number++) {
        const Puzzle puzzle = book_puzzle(number);
        CHECK(number, par_of(&puzzle) == PARS[chapter_of(number)][place_of(number)]);
        hash = hash_add(hash_add(hash, hash_of_view(&puzzle, 0)), (uint64_t)puzzle.pots);
    }
    assert_int_equal(hash, BOARDS_HASH);
}

TEST(names_fit_and_no_title_or_board_comes_twice_even_turned_or_mirrored)
{
    for (int32_t chapter = 0; chapter < BOOK_CHAPTERS; chapter++) {
        assert_int_in_range(strlen(book_chapter(chapter)->name), 1, 16);
        assert_int_in_range(strlen(book_chapter(chapter)->subject), 1, 32);
    }
    for (int32_t number = 1; number <= BOOK_PUZZLES; number++) {
        const Puzzle puzzle = book_puzzle(number);
        assert_int_in_range(strlen(puzzle.title), 1, 22);
        for (int32_t earlier = 1; earlier < number; earlier++) {
            const Puzzle other = book_puzzle(earlier);
            assert_string_not_equal(puzzle.title, other.title);
            for (int32_t view = 0; view < VIEWS; view++) {
                CHECK(number, hash_of_view(&puzzle, view) != hash_of_view(&other, 0));
            }
        }
    }
}

TEST(every_piece_matters_beyond_the_teaching_boards)
{
    for (int32_t number = 1; number <= BOOK_PUZZLES; number++) {
        if (place_of(number) < TEACHING_BOARDS) {
            continue;
        }
        const Puzzle puzzle = book_puzzle(number);
        const int32_t par = par_of(&puzzle);
        for (int32_t i = 0; i < puzzle.hunter_count; i++) {
            Puzzle fewer_hunters = puzzle;
            fewer_hunters.hunters[i] = puzzle.hunters[--fewer_hunters.hunter_count];
            CHECK(number, par_of(&fewer_hunters) != par);
        }
        for (int32_t i = 0; i < puzzle.coin_count; i++) {
            Puzzle fewer_coins = puzzle;
            fewer_coins.coins[i] = puzzle.coins[--fewer_coins.coin_count];
            CHECK(number, par_of(&fewer_coins) != par);
        }
        if (puzzle.pots > 0) {
            Puzzle fewer_pots = puzzle;
            fewer_pots.pots--;
            CHECK(number, par_of(&fewer_pots) != par);
        }
    }
}

/* In the order of the chapters that bring them in. */
enum { ZOMBIE = 1, COIN = 2, RUNNER = 4, WATER = 8, PACK = 16 };

static int32_t subjects_of(const Puzzle *puzzle)
{
    const Hunt hunt = hunt_of(puzzle);
    int32_t subjects = (puzzle->coin_count > 0 ? COIN : 0) |
                       (hunt.pool_count + puzzle->pots > 0 ? WATER : 0) |
                       (puzzle->hunter_count > 1 ? PACK : 0);
    for (int32_t i = 0; i < puzzle->hunter_count; i++) {
        subjects |= puzzle->hunters[i].kind == HUNTER_ZOMBIE ? ZOMBIE : RUNNER;
    }
    return subjects;
}

TEST(a_chapter_uses_its_subject_and_none_that_comes_later)
{
    const int32_t needed[BOOK_CHAPTERS] = {ZOMBIE, COIN, RUNNER,
                                           WATER,  PACK, ZOMBIE | COIN | RUNNER | WATER | PACK};
    for (int32_t number = 1; number <= BOOK_PUZZLES; number++) {
        const Puzzle puzzle = book_puzzle(number);
        const int32_t subjects = subjects_of(&puzzle);
        const int32_t chapter = chapter_of(number);
        CHECK(number, (subjects & needed[chapter]) == needed[chapter]);
        CHECK(number, subjects < 2 << chapter);
    }
}

TEST(a_chapter_opens_with_tiny_boards_and_its_pars_then_climb)
{
    enum { TINY_CELLS = 25 };
    for (int32_t number = 1; number <= BOOK_PUZZLES; number++) {
        const Puzzle puzzle = book_puzzle(number);
        const int32_t *par = &PARS[chapter_of(number)][place_of(number)];
        CHECK(number, place_of(number) < TEACHING_BOARDS ? puzzle.rows * puzzle.columns <= TINY_CELLS
                                                         : par[0] >= par[-1]);
    }
}

/* With no exit to end it, a search meets every position that play can reach. */
static int32_t count_positions(Hunt hunt)
{
    hunt.exit = GONE;
    Solution solution;
    solver_solve(&hunt, &hunt.start, &solution);
    assert_int_equal(solution.status, SOLVE_NONE);
    return solution.positions;
}

TEST(no_cell_is_sealed_off)
{
    for (int32_t number = 1; number <= BOOK_PUZZLES; number++) {
        Puzzle bare = book_puzzle(number);
        bare.hunter_count = bare.coin_count = 0;
        int32_t open = 0;
        for (int32_t i = 0; i < bare.rows * bare.columns; i++) {
            bare.tiles[i] = bare.tiles[i] == TILE_WALL ? TILE_WALL : TILE_FLOOR;
            open += bare.tiles[i] == TILE_FLOOR;
        }
        CHECK(number, count_positions(hunt_of(&bare)) == open);
    }
}

TEST(a_hint_from_anywhere_is_a_small_search)
{
    enum { MOST_POSITIONS = 10000 };
    int32_t most = 0;
    for (int32_t number = 1; number <= BOOK_PUZZLES; number++) {
        const Puzzle puzzle = book_puzzle(number);
        most = max_int(most, count_positions(hunt_of(&puzzle)));
        CHECK(number, most <= MOST_POSITIONS);
    }
    print_message("the largest puzzle has %d positions\n", most);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_page_is_a_rectangle_of_letters_that_the_puzzle_keeps),
        cmocka_unit_test(the_boards_and_their_pars_are_those_released),
        cmocka_unit_test(names_fit_and_no_title_or_board_comes_twice_even_turned_or_mirrored),
        cmocka_unit_test(every_piece_matters_beyond_the_teaching_boards),
        cmocka_unit_test(a_chapter_uses_its_subject_and_none_that_comes_later),
        cmocka_unit_test(a_chapter_opens_with_tiny_boards_and_its_pars_then_climb),
        cmocka_unit_test(no_cell_is_sealed_off),
        cmocka_unit_test(a_hint_from_anywhere_is_a_small_search),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
