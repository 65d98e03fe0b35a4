/* Does `mazetool generate`, and `solve` on what it made, cost at most four times as much per cell at
 * 4095x4095 as at 1023x1023, in under 256 MiB? Each command runs in a process of its own. */
#define _XOPEN_SOURCE 700

#include <stdio.h>
#include <sys/resource.h>
#include <sys/wait.h>
#include <time.h>
#include <unistd.h>

#include "base/array.h"
#include "maze/carve.h"
#include "tool/tool.h"

/* The small size runs more often because it is cheap, and Wilson's time varies much from seed to seed. */
enum { SMALL_SIDE = 1023, SMALL_SEEDS = 8, LARGE_SIDE = 4095, LARGE_SEEDS = 2 };
enum { MAX_RATIO = 4, MAX_MIB = 256, WORD_CAPACITY = 32 };

#ifdef __APPLE__
static const double MAXRSS_PER_MIB = 1024.0 * 1024.0;
#else
static const double MAXRSS_PER_MIB = 1024.0;
#endif
static const double NS_PER_SECOND = 1e9;

typedef struct {
    double ns; /* of CPU time; in a mean, for each cell */
    double peak_mib;
} Cost;

typedef struct {
    Cost generate;
    Cost solve;
} Costs;

typedef struct {
    const ToolCommand *command;
    char *const *words;
    int32_t count;
    FILE *in;
    FILE *out;
} Job;

static bool run_and_report(const Job *job, int report)
{
    Failure failure = {""};
    if (dup2(fileno(job->in), STDIN_FILENO) < 0 || dup2(fileno(job->out), STDOUT_FILENO) < 0 ||
        lseek(STDIN_FILENO, 0, SEEK_SET) < 0 ||
        job->command->run(job->words, job->count, &failure) != EXIT_YES || fflush(stdout) != 0) {
        fprintf(stderr, "%s failed: %s\n", job->command->name, failure.message);
        return false;
    }
    struct rusage usage;
    getrusage(RUSAGE_SELF, &usage);
    const Cost cost = {(double)clock() / CLOCKS_PER_SEC * NS_PER_SECOND,
                       (double)usage.ru_maxrss / MAXRSS_PER_MIB};
    return write(report, &cost, sizeof cost) == sizeof cost;
}

static bool add_cost(const Job *job, double cells, Cost *mean)
{
    int report[2];
    if (fflush(stdout) != 0 || pipe(report) != 0) {
        return false;
    }
    const pid_t child = fork();
    if (child == 0) {
        _exit(run_and_report(job, report[1]) ? EXIT_SUCCESS : EXIT_FAILURE);
    }
    close(report[1]);
    Cost cost = {0};
    const bool good =
        child > 0 && waitpid(child, NULL, 0) == child && read(report[0], &cost, sizeof cost) == sizeof cost;
    close(report[0]);
    mean->ns += cost.ns / cells;
    mean->peak_mib = cost.peak_mib > mean->peak_mib ? cost.peak_mib : mean->peak_mib;
    return good;
}

static bool measure(CarveAlgorithm algorithm, int32_t side, int32_t seeds, Costs *costs)
{
    const double cells = (double)side * side * seeds;
    bool good = true;
    for (int32_t seed = 1; good && seed <= seeds; seed++) {
        char flags[3][WORD_CAPACITY];
        snprintf(flags[0], WORD_CAPACITY, "--size=%dx%d", side, side);
        snprintf(flags[1], WORD_CAPACITY, "--algorithm=%s", carve_algorithm_name(algorithm));
        snprintf(flags[2], WORD_CAPACITY, "--seed=%d", seed);
        char *const generate[] = {flags[0], flags[1], flags[2]};
        char *const solve[] = {"-"};
        FILE *maze = tmpfile();
        FILE *answer = tmpfile();
        if (maze == NULL || answer == NULL) {
            perror("cannot make a temporary file");
            return false;
        }
        good = add_cost(&(Job){&GENERATE_COMMAND, generate, COUNT_OF(generate), answer, maze}, cells,
                        &costs->generate) &&
               add_cost(&(Job){&SOLVE_COMMAND, solve, COUNT_OF(solve), maze, answer}, cells, &costs->solve);
        fclose(maze);
        fclose(answer);
    }
    return good;
}

static bool print_row(const char *command, CarveAlgorithm algorithm, Cost small, Cost large)
{
    const double ratio = large.ns / small.ns;
    const bool holds = ratio <= MAX_RATIO && large.peak_mib < MAX_MIB;
    printf("%-9s %-12s %12.1f %12.1f %6.2f %9.0f%s\n", command, carve_algorithm_name(algorithm), small.ns,
           large.ns, ratio, large.peak_mib, holds ? "" : "  MISSED");
    return holds;
}

int main(void)
{
    printf("%-22s ns/cell %d ns/cell %d  ratio  peak MiB\n", "", SMALL_SIDE, LARGE_SIDE);
    int32_t misses = 0;
    for (CarveAlgorithm algorithm = 0; algorithm < CARVE_ALGORITHM_COUNT; algorithm++) {
        Costs small = {0};
        Costs large = {0};
        if (!measure(algorithm, SMALL_SIDE, SMALL_SEEDS, &small) ||
            !measure(algorithm, LARGE_SIDE, LARGE_SEEDS, &large)) {
            return EXIT_ERROR;
        }
        misses += !print_row("generate", algorithm, small.generate, large.generate);
        misses += !print_row("solve", algorithm, small.solve, large.solve);
    }
    return misses == 0 ? EXIT_YES : EXIT_NO;
}
