/* What `mazetool grade` itself costs a case: making it, running a program that does nothing, and judging a
 * right answer. Processor time includes that of the programs. */
#include <sys/resource.h>

#include "bench/timing.h"
#include "support/student.h"
#include "toolkit/grading.h"

enum { SEEDS = 50, LIMIT_MS = 5000, TASK_COUNT = 8 };

static double processor_ms(void)
{
    struct rusage ended = {0};
    getrusage(RUSAGE_CHILDREN, &ended);
    return timing_since(0) + (double)(ended.ru_utime.tv_sec + ended.ru_stime.tv_sec) * 1e3 +
           (double)(ended.ru_utime.tv_usec + ended.ru_stime.tv_usec) / 1e3;
}

/* Adds to `*answering` the time that is the student's own. */
static bool grade(const Exam *exam, const char *task, int32_t number, double *answering)
{
    static char output[STUDENT_OUTPUT];
    Run run;
    process_run(&run, (char *[]){"true", NULL}, exam->cases[number].input, LIMIT_MS);
    const clock_t began = clock();
    student_answer(task, "", 1, exam->cases[number].input, output);
    *answering += timing_since(began);
    run.output = output;
    const Result result = exam_judge(exam, number, &run, LIMIT_MS);
    free(result.answer);
    return result.reason.text[0] == '\0';
}

int main(void)
{
    static const char *const TASKS[TASK_COUNT] = {"shortest", "cheapest", "within", "count",
                                                  "descent",  "flood",    "carve",  "field"};
    static Exam exam;
    for (int32_t i = 0; i < TASK_COUNT; i++) {
        const Task *task = NULL;
        Failure failure;
        double making[SEEDS];
        double answering = 0;
        bool good = flag_read_task(TASKS[i], (void *)&task, &failure);
        const double began = processor_ms();
        for (int32_t seed = 0; good && seed < SEEDS; seed++) {
            const clock_t made = clock();
            good = exam_make(&exam, task, (uint64_t)seed);
            making[seed] = timing_since(made);
            for (int32_t k = 0; good && k < CASE_COUNT; k++) {
                good = grade(&exam, TASKS[i], k, &answering);
            }
            exam_free(&exam);
        }
        if (!good) {
            return 1;
        }
        printf("%-8s %.2f ms a case; making all its cases: ", TASKS[i],
               (processor_ms() - began - answering) / (SEEDS * CASE_COUNT));
        timing_print(making, SEEDS);
    }
    return 0;
}
