/* `bench_boards` prints the processor time that each level's generator takes, over many seeds. */
#include <stdio.h>
#include <time.h>

#include "engine/game.h"

enum { SEEDS = 500, PERCENT = 100, MEDIAN = 50, RARE = 99 };

static int compare_times(const void *a, const void *b)
{
    const clock_t first = *(const clock_t *)a;
    const clock_t second = *(const clock_t *)b;
    return (first > second) - (first < second);
}

static double milliseconds_at(const clock_t *sorted, int32_t percentile)
{
    const int32_t place = SEEDS * percentile / PERCENT - 1;
    return (double)sorted[place] * 1e3 / CLOCKS_PER_SEC;
}

static bool time_board(int32_t stage, uint64_t seed, clock_t *spent, Failure *failure)
{
    Game game;
    game_init(&game, &(GameSetup){.mode = MODE_CAMPAIGN,
                                  .seed = seed,
                                  .first_stage = stage,
                                  .wall_permille = NOT_SET,
                                  .zombie_count = NOT_SET});
    const Recipe recipe = game_recipe(&game, stage, false);
    const clock_t began = clock();
    const bool made = game_play_recipe(&game, stage, &recipe, failure);
    *spent = clock() - began;
    game_free(&game);
    return made;
}

int main(void)
{
    for (int32_t stage = 0; stage < CAMPAIGN_STAGES; stage++) {
        clock_t times[SEEDS];
        for (int32_t seed = 0; seed < SEEDS; seed++) {
            Failure failure;
            if (!time_board(stage, (uint64_t)seed, &times[seed], &failure)) {
                fprintf(stderr, "bench_boards: %s\n", failure.message);
                return EXIT_FAILURE;
            }
        }
        qsort(times, SEEDS, sizeof times[0], compare_times);
        printf("level %d: median %.1f ms, 99th percentile %.1f ms, slowest %.1f ms\n", stage + 1,
               milliseconds_at(times, MEDIAN), milliseconds_at(times, RARE), milliseconds_at(times, PERCENT));
    }
    return EXIT_SUCCESS;
}
