#include "engine/game.h"

#include "base/array.h"
#include "tool/tool.h"

static ExitStatus play(Game *game, Output output, Failure *failure)
{
    if (!autoplay_game(game, failure) || !campaign_write_replay(game, output, failure)) {
        return EXIT_ERROR;
    }
    if (!output_is_printed(output)) {
        campaign_print_tries(game);
    }
    return game_is_won(game) ? EXIT_YES : EXIT_NO;
}

static ExitStatus run(char *const *words, int32_t count, Failure *failure)
{
    GameSetup setup;
    bool has_seed = false;
    Output output;
    if (!campaign_read_flags(words, count, &setup, &has_seed, &output, failure)) {
        return EXIT_ERROR;
    }
    if (!has_seed) {
        failure_set(failure, "autoplay needs --seed");
        return EXIT_ERROR;
    }
    if (!campaign_check_replay(output, NULL, failure)) {
        return EXIT_ERROR;
    }
    setup.first_stage = max_int(setup.first_stage, 0);
    Game game;
    game_init(&game, &setup);
    const ExitStatus status = play(&game, output, failure);
    game_free(&game);
    return status;
}

const ToolCommand AUTOPLAY_COMMAND = {
    .name = "autoplay",
    .summary = "play a seed's levels at the human pace, and record the game",
    .help = "usage: mazetool autoplay --seed N [--level 1-4] [--night 1-7] [--wall-probability P]\n"
            "                         [--zombies N] [-o REPLAY [--force]]\n"
            "\n"
            "  --night N              1 unless given; later ones are won at par\n"
            "  --level L              begin there and play to the end\n"
            "  --wall-probability P   level 3's share of walls: .45 unless given\n"
            "  --zombies N            level 3's zombies, 4 to 200: what level 2 earns unless given\n"
            "  -o REPLAY              write the replay; - prints it instead of the results\n"
            "  --force                let it replace a file that is no replay\n"
            "\n"
            "example: mazetool autoplay --seed 7 -o seven.replay\n",
    .run = run,
};
