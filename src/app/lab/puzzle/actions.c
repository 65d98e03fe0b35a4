#include "app/lab/puzzle/actions.h"

#include "app/lab/bench.h"
#include "formats/puzzle_text.h"

void puzzle_choose_play(Screen *screen)
{
    screen->app->lab->puzzle.wants_play = true;
    lab_go_back(screen);
}

void puzzle_choose_solution(Screen *screen)
{
    PuzzleBench *bench = &screen->app->lab->puzzle;
    bench->shows_solution = !bench->shows_solution;
}

void puzzle_choose_copy(Screen *screen)
{
    const PuzzleCode code = puzzle_code_write(puzzle_draft_now(&screen->app->lab->puzzle.draft));
    if (SDL_SetClipboardText(code.text) == 0) {
        shell_notify(screen->shell, "The code is copied. Whoever pastes it into Mazebound gets this puzzle.");
    } else {
        shell_notify(screen->shell, "The code was not copied: %s.", SDL_GetError());
    }
}

void puzzle_choose_undo(Screen *screen)
{
    if (!puzzle_draft_undo(&screen->app->lab->puzzle.draft)) {
        shell_notify(screen->shell, "There is nothing to undo.");
    }
}

void puzzle_choose_redo(Screen *screen)
{
    if (!puzzle_draft_redo(&screen->app->lab->puzzle.draft)) {
        shell_notify(screen->shell, "There is nothing to redo.");
    }
}

void puzzle_choose_pots(Screen *screen)
{
    PuzzleDraft *draft = &screen->app->lab->puzzle.draft;
    Failure failure;
    puzzle_draft_set_pots(draft, (puzzle_draft_now(draft)->pots + 1) % (PUZZLE_MAX_POTS + 1), &failure);
}
