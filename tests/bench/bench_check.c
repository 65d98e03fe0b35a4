/* Does `mazetool check` mark a thousand answers in under a second, files and the maze included? Each answer
 * is what `solve` prints, so it is read and judged to its end. */
#define _XOPEN_SOURCE 700
#define _DARWIN_C_SOURCE /* for mkdtemp */

#include <unistd.h>

#include "base/array.h"
#include "bench/timing.h"
#include "tool/tool.h"

enum { ANSWERS = 1000, MAX_MS = 1000, WORD_CAPACITY = 32 };

typedef struct {
    int32_t side;
    const char *goal; /* a flag that moves it */
} Case;

static bool run_into(const char *path, const ToolCommand *command, char *const *words, int32_t count)
{
    Failure failure = {""};
    const bool good = freopen(path, "w", stdout) != NULL &&
                      command->run(words, count, &failure) == EXIT_YES && fflush(stdout) == 0;
    if (!good) {
        fprintf(stderr, "%s failed: %s\n", command->name, failure.message);
    }
    return good;
}

static bool measure(Case test, FILE *report)
{
    char size[WORD_CAPACITY];
    char goal[WORD_CAPACITY];
    snprintf(size, sizeof size, "--size=%dx%d", test.side, test.side);
    snprintf(goal, sizeof goal, "--to=%s", test.goal);
    char *const generate[] = {size, "--algorithm=kruskal", "--loops=.1", "--seed=1"};
    char *words[2 + ANSWERS] = {"maze", goal};
    for (int32_t i = 2; i < COUNT_OF(words); i++) {
        words[i] = "answer";
    }
    if (!run_into("maze", &GENERATE_COMMAND, generate, COUNT_OF(generate)) ||
        !run_into("answer", &SOLVE_COMMAND, words, 2)) {
        return false;
    }
    const long bytes = ftell(stdout);
    const clock_t began = clock();
    const bool good = run_into("marks", &CHECK_COMMAND, words, COUNT_OF(words));
    const double ms = timing_since(began);
    fprintf(report, "%4dx%-4d to %-9s %6ld bytes an answer %5.0f ms%s\n", test.side, test.side, test.goal,
            bytes, ms, ms < MAX_MS ? "" : "  MISSED");
    return good && ms < MAX_MS;
}

int main(void)
{
    static const Case CASES[] = {{41, "39,39"}, {1023, "1021,1021"}, {4095, "101,101"}};
    char folder[] = "bench_check-XXXXXX";
    FILE *report = fdopen(dup(STDOUT_FILENO), "w");
    if (report == NULL || mkdtemp(folder) == NULL || chdir(folder) != 0) {
        perror("cannot make a temporary folder");
        return EXIT_ERROR;
    }
    int32_t misses = 0;
    for (int32_t i = 0; i < COUNT_OF(CASES); i++) {
        misses += !measure(CASES[i], report);
    }
    const bool tidy = remove("maze") == 0 && remove("answer") == 0 && remove("marks") == 0 &&
                      chdir("..") == 0 && rmdir(folder) == 0;
    return fclose(report) == 0 && tidy && misses == 0 ? EXIT_YES : EXIT_NO;
}
