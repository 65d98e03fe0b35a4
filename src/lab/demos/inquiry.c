#include "lab/demos/inquiry.h"

enum { WORK_PER_SLICE = 1024 };

void inquiry_free(Inquiry *inquiry)
{
    if (inquiry->counter != NULL) {
        count_free(inquiry->counter);
    }
    backtrack_free(&inquiry->lister);
    cell_list_free(&inquiry->solution);
    *inquiry = (Inquiry){.status = TALLY_CANCELLED};
}

bool inquiry_begin(Inquiry *inquiry, const Maze *maze, int32_t limit)
{
    inquiry_free(inquiry);
    *inquiry = (Inquiry){.maze = maze, .limit = limit, .wanted = 1};
    inquiry->counter = count_begin(maze, limit, COUNT_DEFAULT_LIMITS);
    const bool begun =
        inquiry->counter != NULL && backtrack_begin(&inquiry->lister, maze, BACKTRACK_PRUNED, limit);
    if (!begun) {
        inquiry_free(inquiry);
    }
    return begun;
}

static bool is_listing(const Inquiry *inquiry)
{
    return inquiry->wanted != inquiry->shown;
}

bool inquiry_is_working(const Inquiry *inquiry)
{
    return inquiry->status == TALLY_WORKING || is_listing(inquiry);
}

static void keep_solution(Inquiry *inquiry)
{
    inquiry->solution.count = 0;
    cell_list_append(&inquiry->solution, &inquiry->lister.path);
    inquiry->shown = inquiry->listed;
}

static void list_on(Inquiry *inquiry)
{
    const int64_t end = inquiry->lister.work + WORK_PER_SLICE;
    while (inquiry->lister.work < end && is_listing(inquiry)) {
        const BacktrackStep step = backtrack_step(&inquiry->lister);
        if (step == BACKTRACK_FOUND && ++inquiry->listed == inquiry->wanted) {
            keep_solution(inquiry);
        } else if (backtrack_has_ended(step)) {
            inquiry_want(inquiry, inquiry->listed);
            return;
        }
    }
}

void inquiry_work(Inquiry *inquiry)
{
    list_on(inquiry);
    if (inquiry->status == TALLY_WORKING) {
        const CountStatus status = count_step(inquiry->counter, &inquiry->failure);
        inquiry->status =
            status == COUNT_WORKING ? TALLY_WORKING : (status == COUNT_DONE ? TALLY_DONE : TALLY_FAILED);
    }
}

void inquiry_cancel(Inquiry *inquiry)
{
    inquiry->status = inquiry->status == TALLY_WORKING ? TALLY_CANCELLED : inquiry->status;
    inquiry->wanted = inquiry->shown;
}

/* Backtracking only goes forwards, so an earlier solution is found by starting again. */
void inquiry_want(Inquiry *inquiry, int64_t number)
{
    inquiry->wanted = number < 1 ? inquiry->shown : number;
    if (!is_listing(inquiry) || inquiry->wanted > inquiry->listed) {
        return;
    }
    Backtrack again;
    if (backtrack_begin(&again, inquiry->maze, BACKTRACK_PRUNED, inquiry->limit)) {
        backtrack_free(&inquiry->lister);
        inquiry->lister = again;
        inquiry->listed = 0;
    } else {
        inquiry->wanted = inquiry->shown;
    }
}

const char *inquiry_count(const Inquiry *inquiry)
{
    return count_result(inquiry->counter);
}
