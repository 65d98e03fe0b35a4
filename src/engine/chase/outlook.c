/* If a turn has a win left, so has every turn before it. So the last that had one is found by going back a
 * turn at a time. Each search keeps what those before it proved hopeless, and all of them together cost
 * little more than one. */
#include "engine/chase.h"

#include <stdlib.h>

#include "engine/chase/search.h"

typedef struct OutlookWork {
    Board board;
    History line; /* the turns that stand */
    ChaseSearch search;
} OutlookWork;

void outlook_free(Outlook *outlook)
{
    if (outlook->work != NULL) {
        board_free(&outlook->work->board);
        history_free(&outlook->work->line);
        chase_search_free(&outlook->work->search);
        free(outlook->work);
        outlook->work = NULL;
    }
}

static State go_back(Outlook *outlook)
{
    OutlookWork *work = outlook->work;
    State state = {0};
    history_recall(&work->line, &work->board, --work->line.depth, &state);
    state.tick += work->board.rules->turns_run_out && work->line.depth > 0 ? SPARE_TURNS : 0;
    outlook->verdict = WIN_NONE;
    outlook->turns_back++;
    return state;
}

bool outlook_begin(Outlook *outlook, const Game *game)
{
    OutlookWork *work = calloc(1, sizeof *work);
    Failure failure;
    *outlook = (Outlook){.hint.result = PLAN_NOT_FOUND};
    if (work == NULL || !board_copy(&work->board, game_board(game), &failure)) {
        free(work);
        return false;
    }
    outlook->work = work;
    if (!history_copy_top(&work->line, &game->history, &work->board, game->state.tick)) {
        outlook_free(outlook);
        return false;
    }
    const State state = game->state.outcome == OUTCOME_PLAYING ? game->state : go_back(outlook);
    chase_search_begin(&work->search, &work->board, &state, (ChaseLimits){PLAN_TURNS, PLAY_POSITIONS});
    return true;
}

bool outlook_step(Outlook *outlook)
{
    OutlookWork *work = outlook->work;
    if (work == NULL || !chase_search_step(&work->search, &work->board)) {
        return work == NULL;
    }
    const Plan *plan = &work->search.plan;
    if (plan->result == PLAN_IMPOSSIBLE && work->line.depth > 0) {
        const State earlier = go_back(outlook);
        chase_search_go_back(&work->search, &work->board, &earlier);
        return false;
    }
    if (plan->result == PLAN_FOUND && outlook->turns_back == 0) {
        outlook->verdict = WIN_LEFT;
    }
    outlook->turns_left = plan->count;
    outlook->hint = hint_of_plan(&work->board, &work->search.start, plan);
    outlook_free(outlook);
    return true;
}

void game_undo_turns(Game *game, int32_t turns, Events *events)
{
    const Cell from = game->state.player;
    int32_t undone = 0;
    while (undone < turns && game_tick(game, (Action){.kind = ACTION_UNDO}, events)) {
        undone++;
    }
    events->count = 0;
    if (undone > 0) {
        events_add_move(events, EVENT_UNDONE, from, game->state.player);
    }
}
