#include "base/random.h"
#include "engine/levels/puzzle/hunt.h"
#include "lab/editors/draft.h"
#include "support/testing.h"

static PuzzleDraft *begin(void)
{
    static PuzzleDraft draft;
    const Puzzle blank = puzzle_blank();
    puzzle_draft_replace(&draft, &blank);
    return &draft;
}

static bool change_at_random(PuzzleDraft *draft, Random *random)
{
    const Puzzle *now = puzzle_draft_now(draft);
    const Cell cell = {random_below(random, now->rows), random_below(random, now->columns)};
    const char letter = "#..__@ECZR"[random_below(random, 10)];
    Failure failure;
    puzzle_draft_begin_stroke(draft);
    if (random_below(random, 10) == 0) {
        const int32_t rows = random_below(random, PUZZLE_MAX_ROWS + 3);
        return puzzle_draft_resize(draft, rows, random_below(random, PUZZLE_MAX_COLUMNS + 3), &failure);
    }
    const bool put = puzzle_draft_put(draft, cell, letter, &failure);
    assert_true(!put || puzzle_letter(puzzle_draft_now(draft), cell) == letter);
    return put;
}

TEST(every_change_keeps_the_limits_and_is_undone_or_else_changes_nothing)
{
    PuzzleDraft *draft = begin();
    Random random = {1};
    int32_t refused = 0;
    for (int32_t i = 0; i < 4 * PUZZLE_DRAFT_VERSIONS; i++) {
        const Puzzle before = *puzzle_draft_now(draft);
        const bool done = change_at_random(draft, &random);
        const Puzzle after = *puzzle_draft_now(draft);
        Hunt hunt;
        Failure failure;
        assert_true(hunt_prepare(&hunt, &after, &failure));
        refused += !done;
        if (!puzzle_plays_alike(&before, &after)) {
            assert_true(done && puzzle_draft_undo(draft));
            assert_true(puzzle_plays_alike(puzzle_draft_now(draft), &before));
            assert_true(puzzle_draft_redo(draft));
            assert_true(puzzle_plays_alike(puzzle_draft_now(draft), &after));
        }
    }
    assert_true(refused > 0);
    assert_int_equal(draft->count, PUZZLE_DRAFT_VERSIONS);
}

TEST(a_refusal_names_its_cause)
{
    PuzzleDraft *draft = begin();
    Failure failure;
    assert_false(puzzle_draft_put(draft, puzzle_draft_now(draft)->exit, '#', &failure));
    assert_mentions(failure.message, "the exit stands there");
    assert_false(puzzle_draft_resize(draft, 7, 7, &failure));
    assert_mentions(failure.message, "E in the last column");
    assert_false(puzzle_draft_resize(draft, 17, 9, &failure));
    assert_mentions(failure.message, "at most 16 rows");
    assert_false(puzzle_draft_set_pots(draft, 4, &failure));
    assert_mentions(failure.message, "0 to 3 pots");
    assert_false(puzzle_draft_is_unsaved(draft) || puzzle_draft_undo(draft));
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_change_keeps_the_limits_and_is_undone_or_else_changes_nothing),
        cmocka_unit_test(a_refusal_names_its_cause),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
