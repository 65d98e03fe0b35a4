#include "support/puzzles.h"

#include "support/testing.h"

static Puzzle puzzle_lettered(const char *letters, int32_t rows, int32_t columns, int32_t stride)
{
    Puzzle puzzle;
    Failure failure;
    puzzle_begin(&puzzle, rows, columns);
    for (int32_t i = 0; i < rows * columns; i++) {
        const Cell cell = {i / columns, i % columns};
        assert_true(puzzle_put(&puzzle, cell, letters[cell.row * stride + cell.column], &failure));
    }
    return puzzle;
}

Puzzle puzzle_drawn(const char *rows, int32_t pots)
{
    const int32_t columns = (int32_t)strcspn(rows, "/");
    Puzzle puzzle = puzzle_lettered(rows, ((int32_t)strlen(rows) + 1) / (columns + 1), columns, columns + 1);
    puzzle.pots = pots;
    return puzzle;
}

Puzzle puzzle_at_random(Random *random)
{
    enum { LONGEST_SIDE = 6 };
    static const char GROUND[] = "......##__";
    static const char PIECES[] = "@EZRZRCCCC";
    const int32_t rows = random_between(random, 2, LONGEST_SIDE - 1);
    const int32_t columns = random_between(random, LONGEST_SIDE - 1, LONGEST_SIDE);
    int32_t order[LONGEST_SIDE * LONGEST_SIDE] = {0};
    char letters[LONGEST_SIDE * LONGEST_SIDE] = {0};
    for (int32_t i = 0; i < rows * columns; i++) {
        order[i] = i;
        letters[i] = GROUND[random_below(random, COUNT_OF(GROUND) - 1)];
    }
    random_shuffle(random, order, rows * columns);
    for (int32_t i = 0; PIECES[i] != '\0'; i++) {
        if (i < 2 || random_chance(random, PERMILLE / 3)) {
            letters[order[i]] = PIECES[i];
        }
    }
    Puzzle puzzle = puzzle_lettered(letters, rows, columns, columns);
    puzzle.pots = random_between(random, 0, PUZZLE_MAX_POTS);
    return puzzle;
}

Hunt hunt_of(const Puzzle *puzzle)
{
    Hunt hunt;
    Failure failure;
    assert_true(hunt_prepare(&hunt, puzzle, &failure));
    return hunt;
}
