/* The board has kept the solution that gave its par, so showing it takes no search. */
#include "game/puzzles/play/play.h"

#include <string.h>

#include "engine/game.h"
#include "game/app.h"
#include "game/screens.h"

void choose_best_solution(Screen *screen)
{
    const Game *played = &screen->app->play.game;
    GameSetup setup = {.mode = MODE_PUZZLE};
    memcpy(setup.title, played->setup.title, sizeof setup.title);
    if (game_stage_count(played) > 1) {
        stage_name(played, game_try(played)->stage, false, setup.title, sizeof setup.title);
    }
    Game game;
    game_init(&game, &setup);
    Board board;
    Failure failure;
    if (board_copy(&board, game_board(played), &failure) && game_play(&game, 0, &board, &failure) &&
        (autoplay_try(&game) || FAIL_NO_MEMORY(&failure))) {
        seen_answers_add(&screen->app->seen_answers, board_identity(game_board(played)));
        replay_screen_open_as(screen->shell, &game, "A best solution");
    } else {
        shell_notify(screen->shell, "The solution cannot be shown: %s.", failure.message);
        game_free(&game);
    }
}
