/* Times the exact count. Each maze gets a process of its own, so that the peak memory is that maze's. */
#define _XOPEN_SOURCE 700

#include <stdio.h>
#include <string.h>
#include <sys/resource.h>
#include <sys/wait.h>
#include <time.h>
#include <unistd.h>

#include "base/array.h"
#include "maze/carve.h"
#include "maze/count.h"

enum { OPEN = -1, SEED = 1, MILLISECONDS = 1000 };

#ifdef __APPLE__
enum { RSS_PER_MEBIBYTE = 1024 * 1024 };
#else
enum { RSS_PER_MEBIBYTE = 1024 };
#endif

typedef struct {
    const char *name;
    int32_t rows;
    int32_t columns;
    int32_t loop_permille; /* or OPEN */
} Case;

static const Case CASES[] = {
    {"open 12x12", 12, 12, OPEN},         {"open 6x1000", 6, 1000, OPEN},
    {"21x49, 15% loops", 21, 49, 150},    {"33x33, 30% loops", 33, 33, 300},
    {"201x201, 1% loops", 201, 201, 10},  {"511x511, 0.1% loops", 511, 511, 1},
    {"perfect 4095x4095", 4095, 4095, 0}, {"open 40x40", 40, 40, OPEN},
    {"open 4095x4095", 4095, 4095, OPEN},
};

static double cpu_seconds(void)
{
    return (double)clock() / CLOCKS_PER_SEC;
}

/* From corner to corner. */
static bool make_maze(Maze *maze, const Case *test)
{
    const bool open = test->loop_permille == OPEN;
    const int32_t border = open ? 0 : 1;
    const CarveSpec spec = {test->rows, test->columns, true, CARVE_BACKTRACKER, test->loop_permille, SEED};
    *maze = (Maze){.start = {border, border}};
    return (open ? grid_create(&maze->grid, test->rows, test->columns, TILE_FLOOR)
                 : carve_maze(&maze->grid, &spec)) &&
           cell_list_push(&maze->goals, (Cell){test->rows - 1 - border, test->columns - 1 - border});
}

static void time_count(Counter *counter, const char *name)
{
    Failure failure;
    CountStatus status = COUNT_WORKING;
    const double begun = cpu_seconds();
    double now = begun;
    double longest = 0;
    while (status == COUNT_WORKING) {
        const double before = now;
        status = count_step(counter, &failure);
        now = cpu_seconds();
        longest = now - before > longest ? now - before : longest;
    }
    struct rusage usage = {0};
    getrusage(RUSAGE_SELF, &usage);
    printf("%-22s %8.3f %16.1f %9ld  ", name, now - begun, longest * MILLISECONDS,
           usage.ru_maxrss / RSS_PER_MEBIBYTE);
    if (status == COUNT_DONE) {
        printf("%zu\n", strlen(count_result(counter)));
    } else {
        puts("refused");
    }
}

static bool measure(const Case *test)
{
    Maze maze;
    Counter *counter = make_maze(&maze, test) ? count_begin(&maze, COUNT_DEFAULT_MEMORY_LIMIT) : NULL;
    const bool begun = counter != NULL;
    if (begun) {
        time_count(counter, test->name);
    }
    count_free(counter);
    maze_free(&maze);
    return begun;
}

/* An argument picks the mazes whose names hold it. */
int main(int argc, char **argv)
{
    printf("%-22s %8s %16s %9s  %s\n", "maze", "CPU s", "longest step ms", "peak MiB", "digits");
    for (int32_t i = 0; i < COUNT_OF(CASES); i++) {
        if (argc > 1 && strstr(CASES[i].name, argv[1]) == NULL) {
            continue;
        }
        fflush(stdout);
        const pid_t child = fork();
        if (child == 0) {
            return measure(&CASES[i]) ? EXIT_SUCCESS : EXIT_FAILURE;
        }
        int status = 0;
        if (child < 0 || waitpid(child, &status, 0) < 0 || status != 0) {
            fprintf(stderr, "bench_count: could not measure %s\n", CASES[i].name);
            return EXIT_FAILURE;
        }
    }
    return EXIT_SUCCESS;
}
