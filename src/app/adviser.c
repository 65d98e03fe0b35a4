#include "app/adviser.h"

#include "base/array.h"

typedef struct {
    Hunt hunt;
    HuntPosition *line; /* freed by the search */
    int32_t count;
    PuzzleHint hint;
} Task;

static void search(void *context)
{
    Task *task = context;
    task->hint = puzzle_hint(&task->hunt, task->line, task->count);
    free(task->line);
}

/* NULL if memory or threads run out. */
static Worker *start_search(const Game *game)
{
    const Board *board = game_board(game);
    const int32_t depth = game->history.depth;
    const Task task = {.hunt = board->own.puzzle.hunt,
                       .line = array_new(depth + 1, sizeof(HuntPosition)),
                       .count = depth + 1};
    if (task.line == NULL) {
        return NULL;
    }
    State earlier;
    for (int32_t i = 0; i < depth; i++) {
        history_recall(&game->history, board, i, &earlier);
        task.line[i] = earlier.own.puzzle.position;
    }
    task.line[depth] = game->state.own.puzzle.position;
    Worker *worker = worker_start(search, NULL, &task, sizeof task);
    if (worker == NULL) {
        free(task.line);
    }
    return worker;
}

void adviser_ask(Adviser *adviser)
{
    adviser->asked = true;
}

void adviser_withdraw(Adviser *adviser)
{
    adviser->asked = adviser->is_on_question = false;
}

void adviser_close(Adviser *adviser)
{
    worker_abandon(adviser->worker);
    *adviser = (Adviser){0};
}

bool adviser_take(Adviser *adviser, const Game *game, PuzzleHint *hint)
{
    Task task;
    if (worker_take(&adviser->worker, &task) && adviser->is_on_question) {
        *hint = task.hint;
        adviser_withdraw(adviser);
        return true;
    }
    if (!adviser->asked || adviser->worker != NULL) {
        return false;
    }
    adviser->worker = start_search(game);
    adviser->asked = adviser->is_on_question = adviser->worker != NULL;
    *hint = (PuzzleHint){.status = SOLVE_TOO_LARGE};
    return adviser->worker == NULL;
}
