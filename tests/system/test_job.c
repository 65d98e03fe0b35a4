#include <stdatomic.h>

#include "support/testing.h"
#include "system/job.h"

/* A task that counts its steps, and is done at its last or once it is told so. */
typedef struct {
    int32_t steps;
    int32_t last;
} Count;

static atomic_bool is_told;
static atomic_int steps_taken;
static atomic_int discards;

static int32_t step(void *task)
{
    Count *count = task;
    steps_taken = ++count->steps;
    return count->steps == count->last || is_told ? JOB_DONE : count->steps;
}

static void discard(void *task)
{
    (void)task;
    discards++;
}

static Job *start(bool has_thread, int32_t last)
{
    static const JobKind KIND = {sizeof(Count), step, discard};
    is_told = false;
    steps_taken = 0;
    discards = 0;
    job_use_threads(has_thread);
    Job *job = job_start(&KIND, &(Count){.last = last});
    assert_non_null(job);
    return job;
}

TEST(a_job_gives_its_task_back_once_with_or_without_a_thread)
{
    for (int32_t way = 0; way < 4; way++) {
        Job *job = start(way % 2 == 0, 1000);
        Count count = {0};
        while (!(way < 2 ? job_take(&job, &count) : job_finish(&job, &count))) {
        }
        assert_int_equal(count.steps, 1000);
        assert_null(job);
        assert_false(job_take(&job, &count) || job_finish(&job, &count));
        job_cancel(&job);
        assert_int_equal(discards, 0);
    }
}

TEST(without_a_thread_work_goes_on_only_for_a_share_of_each_look)
{
    Job *job = start(false, INT32_MAX);
    Count count;
    assert_int_equal(steps_taken, 0);
    assert_false(job_take(&job, &count));
    const int32_t progress = job_progress(job);
    assert_true(progress > 0);
    assert_int_equal(progress, steps_taken);
    is_told = true;
    assert_true(job_take(&job, &count));
    assert_int_equal(count.steps, progress + 1);
}

TEST(cancelling_stops_the_steps_and_discards_the_task_once)
{
    for (int32_t way = 0; way < 4; way++) {
        const bool is_done = way >= 2;
        Job *job = start(way % 2 == 0, is_done ? 1 : INT32_MAX);
        while (way % 2 == 0 && (is_done ? job_progress(job) != JOB_DONE : job_progress(job) == 0)) {
        }
        job_cancel(&job);
        const int32_t steps_then = steps_taken;
        assert_null(job);
        while (discards == 0) {
        }
        assert_int_in_range(steps_taken, steps_then, steps_then + 1);
        assert_int_equal(discards, 1);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_job_gives_its_task_back_once_with_or_without_a_thread),
        cmocka_unit_test(without_a_thread_work_goes_on_only_for_a_share_of_each_look),
        cmocka_unit_test(cancelling_stops_the_steps_and_discards_the_task_once),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
