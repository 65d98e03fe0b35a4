/* `bench_boards` prints the processor time that each level's generator takes, over many seeds: on the first
 * night, and level 2's on the others. */
#include <stdio.h>
#include <time.h>

#include "bench/timing.h"
#include "engine/game.h"

enum { SEEDS = 500 };

static bool time_board(int32_t night, int32_t stage, uint64_t seed, double *spent, Failure *failure)
{
    Game game;
    game_init(&game, &(GameSetup){.mode = MODE_CAMPAIGN,
                                  .seed = seed,
                                  .night = night,
                                  .first_stage = stage,
                                  .wall_permille = NOT_SET,
                                  .zombie_count = NOT_SET});
    const Recipe recipe = game_recipe(&game, stage, false);
    const clock_t began = clock();
    const bool made = game_play_recipe(&game, stage, &recipe, failure);
    *spent = timing_since(began);
    game_free(&game);
    return made;
}

int main(void)
{
    for (int32_t row = 0; row < CAMPAIGN_STAGES + NIGHT_COUNT - 1; row++) {
        const int32_t night = row < CAMPAIGN_STAGES ? FIRST_NIGHT : row - CAMPAIGN_STAGES + 2;
        const int32_t stage = row < CAMPAIGN_STAGES ? row : STAGE_FLOOD;
        double times[SEEDS];
        for (int32_t seed = 0; seed < SEEDS; seed++) {
            Failure failure;
            if (!time_board(night, stage, (uint64_t)seed, &times[seed], &failure)) {
                fprintf(stderr, "bench_boards: %s\n", failure.message);
                return EXIT_FAILURE;
            }
        }
        printf("night %d, level %d: ", night, stage + 1);
        timing_print(times, SEEDS);
    }
    return EXIT_SUCCESS;
}
