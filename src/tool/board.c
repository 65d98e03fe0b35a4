#include <stdio.h>

#include "engine/game.h"
#include "engine/level.h"
#include "tool/tool.h"

static bool read_setup(char *const *words, int32_t count, GameSetup *setup, Failure *failure)
{
    bool has_seed = false;
    return campaign_read_flags(words, count, setup, &has_seed, NULL, failure) &&
           ((setup->first_stage != NOT_SET && has_seed) || FAIL(failure, "board needs --level and --seed"));
}

static bool print_board(const Game *game, Failure *failure)
{
    char *text = board_text(game_board(game), &game->state);
    if (text == NULL) {
        return FAIL_NO_MEMORY(failure);
    }
    fputs(text, stdout);
    free(text);
    return true;
}

static ExitStatus run(char *const *words, int32_t count, Failure *failure)
{
    GameSetup setup;
    if (!read_setup(words, count, &setup, failure)) {
        return EXIT_ERROR;
    }
    Game game;
    game_init(&game, &setup);
    const Recipe recipe = game_recipe(&game, setup.first_stage, false);
    const bool printed =
        game_play_recipe(&game, setup.first_stage, &recipe, failure) && print_board(&game, failure);
    game_free(&game);
    return printed ? EXIT_YES : EXIT_ERROR;
}

const ToolCommand BOARD_COMMAND = {
    .name = "board",
    .summary = "print a level's board, as the game shows it for that seed",
    .help = "usage: mazetool board --level 1-4 --seed N [--night 1-7] [--wall-probability P] [--zombies N]\n"
            "\n"
            "  --night N              1 unless given; later ones have hunters, Z and R\n"
            "  --wall-probability P   level 3's share of walls: .45 (the default), 0,45 or 45%\n"
            "  --zombies N            level 3's zombies, 4 (the default) to 200\n"
            "\n"
            "example: mazetool board --level 3 --seed 7 --wall-probability .3 --zombies 20\n",
    .run = run,
};
