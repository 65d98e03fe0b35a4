#include <stdlib.h>

#include "base/random.h"
#include "engine/levels/puzzle/hunt.h"
#include "store/puzzle_text.h"
#include "support/testing.h"

#define COLD_FEET "P2M39656SDKZ84"

/* As many of the pieces as there is room for, in a puzzle that keeps to every limit. */
static Puzzle random_puzzle(Random *random, int32_t rows, int32_t columns)
{
    Puzzle puzzle;
    Failure failure;
    Hunt hunt;
    do {
        puzzle_begin(&puzzle, rows, columns);
        puzzle.pots = random_below(random, PUZZLE_MAX_POTS + 1);
        const Grid grid = puzzle_grid(&puzzle);
        for (int32_t i = 0; i < rows * columns; i++) {
            puzzle.tiles[i] = random_below(random, 3) == 0 ? TILE_WALL : TILE_FLOOR;
        }
        for (const char *letter = "@EZC_RC_CZRCCC__"; *letter != '\0'; letter++) {
            const Cell cell = grid_random_cell(&grid, random);
            if (puzzle_letter(&puzzle, cell) == '.') {
                assert_true(puzzle_put(&puzzle, cell, *letter, &failure));
            }
        }
    } while (!hunt_prepare(&hunt, &puzzle, &failure));
    return puzzle;
}

static void assert_comes_back(const Puzzle *puzzle)
{
    const PuzzleCode code = puzzle_code_write(puzzle);
    assert_int_equal(strspn(code.text, "23456789ABCDEFGHJKMNPQRSTUVWXYZ"), strlen(code.text));
    assert_int_equal(code.text[0], 'P');
    Puzzle copy;
    Failure failure;
    assert_true(puzzle_code_read(&copy, code.text, &failure));
    assert_int_equal(copy.rows, puzzle->rows);
    assert_int_equal(copy.columns, puzzle->columns);
    assert_int_equal(copy.pots, puzzle->pots);
    for (int32_t i = 0; i < copy.rows * copy.columns; i++) {
        const Cell cell = {i / copy.columns, i % copy.columns};
        assert_int_equal(puzzle_letter(&copy, cell), puzzle_letter(puzzle, cell));
    }
}

TEST(a_puzzle_of_any_size_comes_back_from_its_code)
{
    Random random = {1};
    for (int32_t rows = 1; rows <= PUZZLE_MAX_ROWS; rows++) {
        for (int32_t columns = rows == 1 ? 2 : 1; columns <= PUZZLE_MAX_COLUMNS; columns++) {
            const Puzzle puzzle = random_puzzle(&random, rows, columns);
            assert_comes_back(&puzzle);
        }
    }
}

TEST(the_fullest_puzzle_fits)
{
    Puzzle puzzle;
    Failure failure;
    puzzle_begin(&puzzle, PUZZLE_MAX_ROWS, PUZZLE_MAX_COLUMNS);
    static const char PIECES[] = "@ECCCCCCRRRR";
    memset(puzzle.tiles, TILE_WATER, sizeof puzzle.tiles - strlen(PIECES));
    for (int32_t i = 0; PIECES[i] != '\0'; i++) {
        assert_true(puzzle_put(&puzzle, (Cell){PUZZLE_MAX_ROWS - 1, PUZZLE_MAX_COLUMNS / 2 + i}, PIECES[i],
                               &failure));
    }
    assert_comes_back(&puzzle);
}

TEST(case_spaces_and_dashes_change_nothing)
{
    Puzzle puzzle;
    Failure failure;
    assert_true(puzzle_code_read(&puzzle, " p2m3-9656 \u2013 sdKZ\u00A084\r\n", &failure));
    assert_string_equal(puzzle_code_write(&puzzle).text, COLD_FEET);
}

typedef struct {
    int32_t made;
    int32_t placed;
} Slips;

/* Replaces so many characters at a place. The result must be refused, and any place that is named be near. */
static void slip(Slips *slips, const char *code, int32_t at, int32_t out, const char *in)
{
    char typed[sizeof(PuzzleCode)];
    snprintf(typed, sizeof typed, "%.*s%s%s", at, code, in, code + at + out);
    if (strcmp(typed, code) == 0) {
        return;
    }
    Puzzle puzzle;
    Failure failure;
    assert_false(puzzle_code_read(&puzzle, typed, &failure));
    slips->made++;
    const char *place = strstr(failure.message, ": character ");
    if (place != NULL) {
        slips->placed++;
        assert_int_in_range(strtol(place + strlen(": character "), NULL, 10) + 2, at + 1, at + 6);
    }
}

TEST(every_single_slip_is_caught_and_nearly_all_are_placed)
{
    Random random = {2};
    Slips slips = {0};
    for (int32_t size = 2; size <= 6; size += 2) {
        const Puzzle puzzle = random_puzzle(&random, size, size + 2);
        const PuzzleCode code = puzzle_code_write(&puzzle);
        const int32_t length = (int32_t)strlen(code.text);
        for (int32_t at = 0; at <= length; at++) {
            for (const char *key = "0123456789ABCDEFGHIJKLMNOPQRSTUVWXYZ"; *key != '\0'; key++) {
                slip(&slips, code.text, at, 0, (char[]){*key, '\0'});
                slip(&slips, code.text, at, at < length, (char[]){*key, '\0'});
            }
            slip(&slips, code.text, at, at < length, "");
            if (at + 1 < length) {
                slip(&slips, code.text, at, 2, (char[]){code.text[at + 1], code.text[at], '\0'});
            }
        }
    }
    assert_true(slips.placed * 10 > slips.made * 9);
}

TEST(a_refusal_says_what_seems_wrong)
{
    static const char *const FAULTS[][2] = {
        {" - ", "empty"},
        {"P2M39656SDKZ8O", "character 14 is 'O'"},
        {"P2M39657SDKZ84", "character 8 seems wrong"},
        {"P2M39656DSKZ84", "character 9 seems swapped"},
        {"P2M3656SDKZ84", "character 5 seems to be missing"},
        {"P2M39656SXDKZ84", "character 10 seems to be one too many"},
        {"P2M39656", "cut short"},
        {"WHAT", "codes begin with P"},
    };
    for (int32_t i = 0; i < COUNT_OF(FAULTS); i++) {
        Puzzle puzzle;
        Failure failure;
        assert_false(puzzle_code_read(&puzzle, FAULTS[i][0], &failure));
        assert_mentions(failure.message, FAULTS[i][1]);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_puzzle_of_any_size_comes_back_from_its_code),
        cmocka_unit_test(the_fullest_puzzle_fits),
        cmocka_unit_test(case_spaces_and_dashes_change_nothing),
        cmocka_unit_test(every_single_slip_is_caught_and_nearly_all_are_placed),
        cmocka_unit_test(a_refusal_says_what_seems_wrong),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
