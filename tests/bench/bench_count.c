/* Times the exact count, and the wait between listed solutions. Each maze gets a process of its own, so that
 * the peak memory is that maze's. */
#define _XOPEN_SOURCE 700

#include <stdio.h>
#include <string.h>
#include <sys/resource.h>
#include <sys/wait.h>
#include <time.h>
#include <unistd.h>

#include "base/array.h"
#include "maze/bfs.h"
#include "maze/carve.h"
#include "toolkit/count.h"

enum { OPEN = -1, NO_LIMIT = -1, SEED = 1, MILLISECONDS = 1000 };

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
    int32_t spare;         /* how much longer than the shortest a solution may be, or NO_LIMIT */
} Case;

static const Case CASES[] = {
    {"open 12x12", 12, 12, OPEN, NO_LIMIT},         {"open 6x1000", 6, 1000, OPEN, NO_LIMIT},
    {"21x49, 15% loops", 21, 49, 150, NO_LIMIT},    {"33x33, 30% loops", 33, 33, 300, NO_LIMIT},
    {"201x201, 1% loops", 201, 201, 10, NO_LIMIT},  {"511x511, 0.1% loops", 511, 511, 1, NO_LIMIT},
    {"perfect 4095x4095", 4095, 4095, 0, NO_LIMIT}, {"open 40x40", 40, 40, OPEN, NO_LIMIT},
    {"open 4095x4095", 4095, 4095, OPEN, NO_LIMIT}, {"open 13x1000", 13, 1000, OPEN, NO_LIMIT},
    {"open 7x7 within 48", 7, 7, OPEN, 35},         {"open 20x20 within 39", 20, 20, OPEN, 0},
    {"open 20x20 within 43", 20, 20, OPEN, 4},      {"open 100x100 within 199", 100, 100, OPEN, 0},
    {"open 100x100 within 203", 100, 100, OPEN, 4}, {"21x1001, 15% loops, +40", 21, 1001, 150, 40},
    {"201x201, 1% loops, +400", 201, 201, 10, 400}, {"511x511, 10% loops, +20", 511, 511, 100, 20},
    {"open 20x20 within 200", 20, 20, OPEN, 161},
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
    const CarveSpec spec = {test->rows,        test->columns,       true,
                            CARVE_BACKTRACKER, test->loop_permille, .seed = SEED};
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
    printf("%-24s %8.3f %16.1f %9ld  ", name, now - begun, longest * MILLISECONDS,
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
    CellList shortest = {0};
    const bool limited = test->spare != NO_LIMIT;
    const bool made = make_maze(&maze, test) && (!limited || shortest_solution(&shortest, &maze));
    const int32_t max_length = limited ? shortest.count + test->spare : ANY_LENGTH;
    cell_list_free(&shortest);
    Counter *counter = made ? count_begin(&maze, max_length, COUNT_DEFAULT_LIMITS) : NULL;
    const bool begun = counter != NULL;
    if (begun) {
        time_count(counter, test->name);
    }
    count_free(counter);
    maze_free(&maze);
    return begun;
}

/* The longest wait for one of the first solutions, between random ends on a grid with scattered walls. */
static bool time_listing(int32_t wall_permille, int32_t max_length)
{
    enum { SIDE = 200, MAZES = 10, SOLUTIONS = 200 };
    Random random = {SEED};
    double longest = 0;
    bool good = true;
    for (int32_t i = 0; good && i < MAZES; i++) {
        Maze maze;
        Backtrack search = {0};
        good = make_maze(&maze, &(Case){.rows = SIDE, .columns = SIDE, .loop_permille = OPEN});
        if (good) {
            grid_scatter_walls(&maze.grid, wall_permille, &random);
            maze.start = grid_random_cell_of(&maze.grid, TILE_FLOOR, &random);
            maze.goals.cells[0] = grid_random_cell_of(&maze.grid, TILE_FLOOR, &random);
            good = backtrack_begin(&search, &maze, BACKTRACK_PRUNED, max_length);
        }
        for (int32_t found = 0; good && found < SOLUTIONS; found++) {
            const double before = cpu_seconds();
            while (backtrack_step(&search) != BACKTRACK_FOUND && !backtrack_has_ended(search.last)) {
            }
            const double wait = cpu_seconds() - before;
            longest = wait > longest ? wait : longest;
        }
        backtrack_free(&search);
        maze_free(&maze);
    }
    printf("listing %dx%d, %d%% walls, within %d: longest wait %.1f ms\n", SIDE, SIDE, wall_permille / 10,
           max_length, longest * MILLISECONDS);
    return good;
}

/* An argument picks the mazes whose names hold it. */
int main(int argc, char **argv)
{
    printf("%-24s %8s %16s %9s  %s\n", "maze", "CPU s", "longest step ms", "peak MiB", "digits");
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
    const bool lists = argc == 1 || strstr("listing", argv[1]) != NULL;
    return !lists || (time_listing(0, 10000) && time_listing(0, 1000) && time_listing(200, 10000) &&
                      time_listing(200, 1000))
               ? EXIT_SUCCESS
               : EXIT_FAILURE;
}
