/* `bench_sweep` lets autoplay play 10,000 campaigns, then level 3 at every twentieth of wall probability with
 * 4 to 200 zombies. It names each game that is not won, and then fails. */
#include <stdio.h>
#include <time.h>

#include "base/array.h"
#include "engine/game.h"

enum { CAMPAIGNS = 10000, ZOMBIES_SEEDS = 100, PERMILLE_STEP = 50 };

static const int32_t ZOMBIE_COUNTS[] = {4, 20, 60, 200};

typedef struct {
    int32_t played;
    int32_t won;
    clock_t slowest_board;
} Tally;

static bool win_stage(Game *game, int32_t stage, Tally *tally)
{
    Failure failure;
    const Recipe recipe = game_recipe(game, stage, false);
    const clock_t began = clock();
    const bool made = game_play_recipe(game, stage, &recipe, &failure);
    const clock_t spent = clock() - began;
    tally->slowest_board = spent > tally->slowest_board ? spent : tally->slowest_board;
    return made && autoplay_try(game);
}

static void play(const GameSetup *setup, int32_t last_stage, Tally *tally)
{
    Game game;
    game_init(&game, setup);
    int32_t stage = setup->first_stage;
    while (stage <= last_stage && win_stage(&game, stage, tally)) {
        stage++;
    }
    game_free(&game);
    tally->played++;
    if (stage > last_stage) {
        tally->won++;
    } else {
        printf("not won: level %d, seed %d, walls %d, zombies %d\n", stage + 1, (int32_t)setup->seed,
               setup->wall_permille, setup->zombie_count);
    }
}

static bool report(const Tally *tally)
{
    printf("won %d of %d, slowest board %.0f ms\n", tally->won, tally->played,
           (double)tally->slowest_board * 1e3 / CLOCKS_PER_SEC);
    fflush(stdout);
    return tally->won == tally->played;
}

static bool sweep_campaigns(void)
{
    Tally tally = {0};
    GameSetup setup = {.wall_permille = NOT_SET, .zombie_count = NOT_SET};
    for (; setup.seed < CAMPAIGNS; setup.seed++) {
        play(&setup, STAGE_LIGHT, &tally);
    }
    printf("campaigns: ");
    return report(&tally);
}

static bool sweep_zombies(int32_t zombies)
{
    Tally tally = {0};
    GameSetup setup = {.first_stage = STAGE_ZOMBIES, .zombie_count = zombies};
    for (; setup.wall_permille <= PERMILLE; setup.wall_permille += PERMILLE_STEP) {
        for (setup.seed = 0; setup.seed < ZOMBIES_SEEDS; setup.seed++) {
            play(&setup, STAGE_ZOMBIES, &tally);
        }
    }
    printf("level 3 with %d zombies: ", zombies);
    return report(&tally);
}

int main(void)
{
    bool all_won = sweep_campaigns();
    for (int32_t i = 0; i < COUNT_OF(ZOMBIE_COUNTS); i++) {
        all_won = sweep_zombies(ZOMBIE_COUNTS[i]) && all_won;
    }
    return all_won ? EXIT_SUCCESS : EXIT_FAILURE;
}
