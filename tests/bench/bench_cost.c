/* What the game costs in time and memory. It needs Linux, xdotool and an X display of its own.
 *
 * usage: xvfb-run -a -s '-noreset -screen 0 1920x1080x24' bench_cost [start|waiting|frames|hour] */
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "base/array.h"
#include "bench/cost/cost.h"

double memory_mib(pid_t process, const char *field)
{
    char line[256];
    snprintf(line, sizeof line, "/proc/%d/status", process);
    FILE *status = fopen(line, "r");
    while (status != NULL && fgets(line, sizeof line, status) != NULL) {
        if (strncmp(line, field, strlen(field)) == 0) {
            fclose(status);
            return strtod(line + strlen(field), NULL) / 1024;
        }
    }
    fprintf(stderr, "bench_cost: cannot read the memory of process %d\n", process);
    exit(EXIT_FAILURE);
}

bool verdict(bool met)
{
    puts(met ? "" : "  MISSED");
    fflush(stdout);
    return met;
}

int main(int argc, char **argv)
{
    /* The hour comes first, while this process's peak memory is its own. */
    static const struct {
        const char *name;
        bool (*measure)(void);
    } PARTS[] = {{"hour", measure_hour},
                 {"frames", measure_frames},
                 {"start", measure_start},
                 {"waiting", measure_waiting}};
    setenv("SDL_AUDIODRIVER", "dummy", true);
    setenv("CMOCKA_TEST_ABORT", "1", true); /* or a failed check says nothing */
    int32_t run = 0;
    int32_t met = 0;
    for (int32_t i = 0; i < COUNT_OF(PARTS); i++) {
        if (argc == 1 || strcmp(argv[1], PARTS[i].name) == 0) {
            run++;
            met += PARTS[i].measure();
            unsetenv("SDL_VIDEODRIVER"); /* a Player asks for the dummy */
        }
    }
    if (run == 0) {
        fputs("usage: bench_cost [start|waiting|frames|hour]\n", stderr);
    }
    return run > 0 && met == run ? EXIT_SUCCESS : EXIT_FAILURE;
}
