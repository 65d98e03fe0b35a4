#include "lab/editors/editors.h"

#include "lab/editors/draft.h"

/* Once a search is this large, the par is shown without waiting for the pieces to be weighed. */
enum { SLOW_POSITIONS = 1 << 16 };

typedef struct {
    Analysis analysis;
    bool par_is_shown;
    bool is_final;
} Task;

static int32_t step(void *context)
{
    Task *task = context;
    const Analysis *analysis = &task->analysis;
    task->is_final = analysis_step(&task->analysis, SOLVER_SHORT_STEP);
    const bool shows_par = !task->par_is_shown && analysis->verdict.best.status == SOLVE_FOUND &&
                           analysis->solver.count > SLOW_POSITIONS;
    return task->is_final || shows_par ? JOB_DONE : analysis->solver.count;
}

static void discard(void *task)
{
    analysis_free(&((Task *)task)->analysis);
}

static const JobKind JUDGING = {sizeof(Task), step, discard};

void judge_follow(PuzzleJudge *judge, const Puzzle *puzzle)
{
    Task task;
    if (!puzzle_plays_alike(&judge->puzzle, puzzle)) {
        job_cancel(&judge->job);
        task.par_is_shown = false;
        /* A draft keeps to every limit, so only memory can run out. */
        judge->job =
            analysis_begin(&task.analysis, puzzle, &(Failure){""}) ? job_start(&JUDGING, &task) : NULL;
        judge->puzzle = *puzzle;
        judge->verdict = (PuzzleVerdict){.best.status = judge->job != NULL ? SOLVE_WORKING : SOLVE_TOO_LARGE};
    } else if (job_take(&judge->job, &task)) {
        judge->verdict = task.analysis.verdict;
        task.par_is_shown = true;
        judge->job = task.is_final ? NULL : job_start(&JUDGING, &task);
    }
}

const char *judge_caveat(PuzzleJudge *judge, const Puzzle *puzzle)
{
    static const char *const CAVEATS[] = {[SOLVE_WORKING] = ", but the solver has not found a win yet",
                                          [SOLVE_FOUND] = "",
                                          [SOLVE_NONE] = ", but the puzzle cannot be won",
                                          [SOLVE_TOO_LARGE] = ", but the puzzle is too large to solve"};
    judge_follow(judge, puzzle);
    return CAVEATS[judge->verdict.best.status];
}
