#include "game/play.h"

#include "base/array.h"

static int32_t step(void *task)
{
    HintSearch *search = task;
    return hint_search_step(search, SOLVER_SHORT_STEP) ? JOB_DONE : search->solver.count;
}

static void discard(void *task)
{
    hint_search_free(task);
}

Job *adviser_start(const Game *game)
{
    static const JobKind KIND = {sizeof(HintSearch), step, discard};
    const Board *board = game_board(game);
    const int32_t depth = game->history.depth;
    HuntPosition *line = array_new(depth + 1, sizeof *line);
    if (line == NULL) {
        return NULL;
    }
    State earlier;
    for (int32_t i = 0; i < depth; i++) {
        history_recall(&game->history, board, i, &earlier);
        line[i] = earlier.own.puzzle.position;
    }
    line[depth] = game->state.own.puzzle.position;
    HintSearch search;
    const bool has_begun = hint_search_begin(&search, &board->own.puzzle.hunt, line, depth + 1);
    free(line);
    return has_begun ? job_start(&KIND, &search) : NULL;
}

static int32_t step_outlook(void *task)
{
    Outlook *outlook = task;
    return outlook_step(outlook) ? JOB_DONE : (int32_t)outlook->verdict;
}

static void discard_outlook(void *task)
{
    outlook_free(task);
}

Job *adviser_look_out(Outlook *outlook)
{
    static const JobKind KIND = {sizeof(Outlook), step_outlook, discard_outlook};
    return job_start(&KIND, outlook);
}
