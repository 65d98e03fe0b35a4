/* A puzzle is small, so undo keeps whole copies. A change is made to the puzzle's letters, from which a new
 * puzzle is built as if from a file: the limits are then checked by the code that checks them everywhere. */
#include "lab/editors/draft.h"

#include <string.h>

#include "base/text.h"
#include "engine/levels/puzzle/hunt.h"

enum { BLANK_ROWS = 7, BLANK_COLUMNS = 9 };

typedef struct {
    int32_t rows;
    int32_t columns;
    char at[PUZZLE_MAX_ROWS][PUZZLE_MAX_COLUMNS]; /* floor beyond the edge */
} Letters;

static Letters letters_of(const Puzzle *puzzle)
{
    Letters letters = {.rows = puzzle->rows, .columns = puzzle->columns};
    memset(letters.at, '.', sizeof letters.at);
    for (int32_t row = 0; row < puzzle->rows; row++) {
        for (int32_t column = 0; column < puzzle->columns; column++) {
            letters.at[row][column] = puzzle_letter(puzzle, (Cell){row, column});
        }
    }
    return letters;
}

static bool build(Puzzle *puzzle, const Letters *letters, Failure *failure)
{
    puzzle_begin(puzzle, letters->rows, letters->columns);
    for (int32_t row = 0; row < letters->rows; row++) {
        for (int32_t column = 0; column < letters->columns; column++) {
            if (!puzzle_put(puzzle, (Cell){row, column}, letters->at[row][column], failure)) {
                return false;
            }
        }
    }
    Hunt hunt;
    return hunt_prepare(&hunt, puzzle, failure);
}

static bool check_size(int32_t rows, int32_t columns, Failure *failure)
{
    return (rows <= PUZZLE_MAX_ROWS && columns <= PUZZLE_MAX_COLUMNS) ||
           FAIL(failure, "a puzzle has at most %d rows and %d columns, not %dx%d", PUZZLE_MAX_ROWS,
                PUZZLE_MAX_COLUMNS, rows, columns);
}

Puzzle puzzle_blank(void)
{
    Puzzle puzzle;
    puzzle_begin(&puzzle, BLANK_ROWS, BLANK_COLUMNS);
    puzzle.player = (Cell){BLANK_ROWS / 2, 1};
    puzzle.exit = (Cell){BLANK_ROWS / 2, BLANK_COLUMNS - 2};
    return puzzle;
}

bool puzzle_from_maze(Puzzle *puzzle, const Maze *maze, Failure *failure)
{
    Letters letters = {.rows = maze->grid.rows, .columns = maze->grid.columns};
    if (!check_size(letters.rows, letters.columns, failure)) {
        return false;
    }
    for (int32_t row = 0; row < letters.rows; row++) {
        for (int32_t column = 0; column < letters.columns; column++) {
            letters.at[row][column] = grid_is_floor(&maze->grid, (Cell){row, column}) ? '.' : '#';
        }
    }
    letters.at[maze->goals.cells[0].row][maze->goals.cells[0].column] = 'E';
    letters.at[maze->start.row][maze->start.column] = '@';
    return build(puzzle, &letters, failure);
}

bool puzzle_plays_alike(const Puzzle *a, const Puzzle *b)
{
    const Letters first = letters_of(a);
    const Letters second = letters_of(b);
    return a->rows == b->rows && a->columns == b->columns && a->pots == b->pots &&
           memcmp(first.at, second.at, sizeof first.at) == 0;
}

static bool is_same(const Puzzle *a, const Puzzle *b)
{
    return puzzle_plays_alike(a, b) && strcmp(a->title, b->title) == 0;
}

bool letter_is_piece(char letter)
{
    return strchr(PUZZLE_TILE_LETTERS, letter) == NULL;
}

void puzzle_draft_replace(PuzzleDraft *draft, const Puzzle *puzzle)
{
    draft->versions[0] = draft->saved = *puzzle;
    draft->shown = 0;
    draft->count = 1;
    draft->stroke_is_new = true;
}

bool puzzle_draft_is_unsaved(const PuzzleDraft *draft)
{
    return !is_same(puzzle_draft_now(draft), &draft->saved);
}

static void record(PuzzleDraft *draft, const Puzzle *puzzle)
{
    if (is_same(puzzle, puzzle_draft_now(draft))) {
        return;
    }
    if (draft->stroke_is_new && draft->shown == PUZZLE_DRAFT_VERSIONS - 1) {
        memmove(draft->versions, draft->versions + 1, sizeof draft->versions - sizeof *draft->versions);
    } else if (draft->stroke_is_new) {
        draft->shown++;
    }
    draft->versions[draft->shown] = *puzzle;
    draft->count = draft->shown + 1;
    draft->stroke_is_new = false;
}

static bool record_letters(PuzzleDraft *draft, const Letters *letters, Failure *failure)
{
    Puzzle puzzle;
    if (!build(&puzzle, letters, failure)) {
        return false;
    }
    puzzle.pots = puzzle_draft_now(draft)->pots;
    memcpy(puzzle.title, puzzle_draft_now(draft)->title, sizeof puzzle.title);
    record(draft, &puzzle);
    return true;
}

/* `vacated` becomes floor, unless it is the cell itself. */
static bool place(PuzzleDraft *draft, Cell cell, char letter, Cell vacated, Failure *failure)
{
    Letters letters = letters_of(puzzle_draft_now(draft));
    const char covered = letters.at[cell.row][cell.column];
    if (covered != letter && (covered == '@' || covered == 'E')) {
        return FAIL(failure, "the %s stands there", covered == '@' ? "player" : "exit");
    }
    letters.at[vacated.row][vacated.column] = '.';
    letters.at[cell.row][cell.column] = letter;
    return record_letters(draft, &letters, failure);
}

bool puzzle_draft_put(PuzzleDraft *draft, Cell cell, char letter, Failure *failure)
{
    const Puzzle *now = puzzle_draft_now(draft);
    return place(draft, cell, letter, letter == '@' ? now->player : (letter == 'E' ? now->exit : cell),
                 failure);
}

bool puzzle_draft_move(PuzzleDraft *draft, Cell from, Cell to, Failure *failure)
{
    return place(draft, to, puzzle_letter(puzzle_draft_now(draft), from), from, failure);
}

bool puzzle_draft_resize(PuzzleDraft *draft, int32_t rows, int32_t columns, Failure *failure)
{
    Letters letters = letters_of(puzzle_draft_now(draft));
    for (int32_t row = 0; row < letters.rows; row++) {
        for (int32_t column = 0; column < letters.columns; column++) {
            if ((row >= rows || column >= columns) && letter_is_piece(letters.at[row][column])) {
                return FAIL(failure, "the %c in the last %s would be cut off; move it first",
                            letters.at[row][column], row >= rows ? "row" : "column");
            }
        }
    }
    letters.rows = rows;
    letters.columns = columns;
    puzzle_draft_begin_stroke(draft);
    return check_size(rows, columns, failure) && record_letters(draft, &letters, failure);
}

bool puzzle_draft_set_pots(PuzzleDraft *draft, int32_t pots, Failure *failure)
{
    if (pots < 0 || pots > PUZZLE_MAX_POTS) {
        return FAIL(failure, "a puzzle has 0 to %d pots", PUZZLE_MAX_POTS);
    }
    Puzzle puzzle = *puzzle_draft_now(draft);
    puzzle.pots = pots;
    puzzle_draft_begin_stroke(draft);
    record(draft, &puzzle);
    return true;
}

bool puzzle_draft_set_title(PuzzleDraft *draft, const char *title, Failure *failure)
{
    /* A file keeps no spaces around a title. */
    title += strspn(title, " ");
    size_t size = strlen(title);
    while (size > 0 && title[size - 1] == ' ') {
        size--;
    }
    if (size >= PUZZLE_TITLE_CAPACITY) {
        return FAIL(failure, "a title has at most %d letters, and fewer beyond A to Z",
                    PUZZLE_TITLE_CAPACITY - 1);
    }
    Puzzle puzzle = *puzzle_draft_now(draft);
    utf8_copy_printable(puzzle.title, size + 1, title);
    puzzle_draft_begin_stroke(draft);
    record(draft, &puzzle);
    return true;
}

static bool show(PuzzleDraft *draft, int32_t version)
{
    const bool exists = version >= 0 && version < draft->count;
    draft->shown = exists ? version : draft->shown;
    draft->stroke_is_new = true;
    return exists;
}

bool puzzle_draft_undo(PuzzleDraft *draft)
{
    return show(draft, draft->shown - 1);
}

bool puzzle_draft_redo(PuzzleDraft *draft)
{
    return show(draft, draft->shown + 1);
}
