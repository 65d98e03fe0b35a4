/* `bench_queries [FOLDER]` runs mazetool and its rivals, as whole processes, on each NAME.queries and
 * NAME.map in the folder, or on maps of its own. It prints processor times, and fails if the answers differ.
 */
#define _POSIX_C_SOURCE 200809L

#include <glob.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/resource.h>
#include <sys/stat.h>
#include <sys/wait.h>
#include <unistd.h>

#include "base/array.h"
#include "bench/queries/maps.h"

enum { RUNS = 5, MOST_ARGUMENTS = 6, NAME_WIDTH = 22 };

typedef struct {
    const char *name;
    char *command[MOST_ARGUMENTS];
} Side;

/* Of the children that have ended, in user and system mode together. */
static double children_milliseconds(void)
{
    struct rusage usage;
    getrusage(RUSAGE_CHILDREN, &usage);
    return (double)(usage.ru_utime.tv_sec + usage.ru_stime.tv_sec) * 1e3 +
           (double)(usage.ru_utime.tv_usec + usage.ru_stime.tv_usec) / 1e3;
}

/* Lowers `best` to this run's time. Returns what the side printed, or NULL if it failed. */
static FILE *run_side(const Side *side, double *best)
{
    FILE *output = tmpfile();
    if (output == NULL) {
        return NULL;
    }
    const double before = children_milliseconds();
    const pid_t child = fork();
    if (child == 0) {
        dup2(fileno(output), STDOUT_FILENO);
        execv(side->command[0], side->command);
        _exit(EXIT_FAILURE);
    }
    int status = 0;
    if (child < 0 || waitpid(child, &status, 0) != child || status != 0) {
        fclose(output);
        return NULL;
    }
    const double spent = children_milliseconds() - before;
    *best = *best == 0 || spent < *best ? spent : *best;
    return output;
}

/* Two empty files do not count. */
static bool same_answers(FILE *a, FILE *b)
{
    rewind(a);
    rewind(b);
    for (int byte; (byte = fgetc(a)) != EOF;) {
        if (byte != fgetc(b)) {
            return false;
        }
    }
    return fgetc(b) == EOF && ftell(a) > 0;
}

/* Runs each side once. Returns the first that fails or departs from the first side's answers, or NULL. */
static const Side *run_sides(const Side *sides, int32_t count, double *best)
{
    FILE *expected = run_side(&sides[0], &best[0]);
    if (expected == NULL) {
        return &sides[0];
    }
    const Side *faulty = NULL;
    for (int32_t i = 1; i < count && faulty == NULL; i++) {
        FILE *output = run_side(&sides[i], &best[i]);
        faulty = output != NULL && same_answers(expected, output) ? NULL : &sides[i];
        if (output != NULL) {
            fclose(output);
        }
    }
    fclose(expected);
    return faulty;
}

/* The sides take turns, so that a busy moment on the machine does not fall on one alone. */
static bool compare_on(char *queries)
{
    const char *name = strrchr(queries, '/') + 1;
    const char *extension = strrchr(queries, '.');
    char map[FILENAME_MAX];
    snprintf(map, sizeof map, "%.*s.map", (int)(extension - queries), queries);
    const Side sides[] = {
        {"mazetool", {MAZETOOL, "solve", map, "--queries", queries}},
        {"plain search", {RIVAL_BFS, map, queries}},
#ifdef RIVAL_LIBTCOD
        {"libtcod", {RIVAL_LIBTCOD, map, queries}},
#endif
    };
    double best[COUNT_OF(sides)] = {0};
    for (int32_t run = 0; run < RUNS; run++) {
        const Side *faulty = run_sides(sides, COUNT_OF(sides), best);
        if (faulty != NULL) {
            printf("%s: %s failed, or gave other answers\n", name, faulty->name);
            return false;
        }
    }
    printf("%-*.*s %s %.1f ms", NAME_WIDTH, (int)(extension - name), name, sides[0].name, best[0]);
    for (int32_t i = 1; i < COUNT_OF(sides); i++) {
        printf(", %s %.1f ms (%.1f times)", sides[i].name, best[i], best[i] / best[0]);
    }
    puts("; the answers agree");
    fflush(stdout);
    return true;
}

int main(int argc, char **argv)
{
    const char *folder = argc > 1 ? argv[1] : OWN_MAPS;
    if (argc == 1) {
        mkdir(folder, S_IRWXU); /* it may be there already, and any other fault shows in the writing */
        if (!maps_write(folder)) {
            fprintf(stderr, "bench_queries: cannot write maps into %s\n", folder);
            return EXIT_FAILURE;
        }
    }
    char pattern[FILENAME_MAX];
    snprintf(pattern, sizeof pattern, "%s/*.queries", folder);
    glob_t found;
    if (argc > 2 || glob(pattern, 0, NULL, &found) != 0) {
        fputs("usage: bench_queries [FOLDER], where FOLDER holds NAME.map and NAME.queries\n", stderr);
        return EXIT_FAILURE;
    }
    bool agreed = true;
    for (size_t i = 0; i < found.gl_pathc; i++) {
        agreed = compare_on(found.gl_pathv[i]) && agreed;
    }
    globfree(&found);
    return agreed ? EXIT_SUCCESS : EXIT_FAILURE;
}
