/* A search cannot be stopped, so a puzzle is judged in rounds, each with a higher limit than the last. A
 * change wastes at most the round under way. The first round settles most boards, and has a lane of its own,
 * so that it never waits behind a long search of a board that is gone. */
#include "app/lab/puzzle/judge.h"

#include "lab/puzzle_draft.h"

enum { FIRST_LIMIT = 1 << 16, GROWTH = 4, LAST_LIMIT = 1 << 24 };

typedef struct {
    Puzzle puzzle;
    int32_t limit;
    PuzzleVerdict verdict;
} Round;

static void work(void *task)
{
    Round *round = task;
    Failure failure;
    /* A draft keeps to every limit, so only memory can run out. */
    if (!puzzle_analyse(&round->puzzle, round->limit, &round->verdict, &failure)) {
        round->verdict = (PuzzleVerdict){.best.status = SOLVE_TOO_LARGE};
    }
}

static void hear(Judge *judge, const Round *round)
{
    const bool is_final = round->verdict.complete || round->limit == LAST_LIMIT;
    judge->limit = is_final ? 0 : round->limit * GROWTH;
    if (is_final || round->verdict.best.status == SOLVE_FOUND) {
        judge->puzzle = round->puzzle;
        judge->verdict = round->verdict;
    }
}

void judge_follow(Judge *judge, const Puzzle *puzzle)
{
    if (!puzzle_plays_alike(&judge->puzzle, puzzle)) {
        judge->puzzle = *puzzle;
        judge->verdict = (PuzzleVerdict){.best.status = SOLVE_WORKING};
        judge->limit = FIRST_LIMIT;
    }
    Round round;
    for (JudgeLane lane = 0; lane < LANE_COUNT; lane++) {
        if (worker_take(&judge->workers[lane], &round) && judge_is_busy(judge) &&
            round.limit >= judge->limit && puzzle_plays_alike(&round.puzzle, puzzle)) {
            hear(judge, &round);
        }
    }
    Worker **worker = &judge->workers[judge->limit == FIRST_LIMIT ? LANE_QUICK : LANE_LONG];
    if (judge_is_busy(judge) && *worker == NULL) {
        round = (Round){.puzzle = *puzzle, .limit = judge->limit};
        *worker = worker_start(work, NULL, &round, sizeof round);
    }
}

void judge_close(Judge *judge)
{
    for (JudgeLane lane = 0; lane < LANE_COUNT; lane++) {
        worker_abandon(judge->workers[lane]);
    }
}
