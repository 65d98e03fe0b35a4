#include "game/puzzles/play/play.h"

#include "engine/levels/puzzle/level.h"
#include "game/flow.h"
#include "game/view/view.h"
#include "store/puzzle_text.h"

static void choose_restart(Screen *screen)
{
    play_turn(&screen->app->play, (Action){.kind = ACTION_RESTART}, screen->shell->now);
    screen_pop(screen);
}

static void choose_try_again(Screen *screen)
{
    flow_retry(screen->app, screen->app->play.stage);
}

static void choose_copy_code(Screen *screen)
{
    const Puzzle puzzle = puzzle_of_board(game_board(&screen->app->play.game));
    const PuzzleCode code = puzzle_code_write(&puzzle);
    if (SDL_SetClipboardText(code.text) == 0) {
        shell_notify(screen->shell, "Copied: %s", code.text);
    } else {
        shell_notify(screen->shell, "The code could not be copied: %s", SDL_GetError());
    }
}

void puzzle_pause_add_items(Screen *pause)
{
    const Play *play = &pause->app->play;
    Menu *menu = &pause->menu;
    if (!play_is_over(play)) {
        menu_add(menu, 'R', "Restart", choose_restart);
    } else if (game_mode(&play->game)->supply == NULL) {
        menu_add(menu, 'R', "Try again", choose_try_again);
    }
    if (play->game.state.outcome == OUTCOME_WON) {
        menu_add(menu, 'B', "Watch a best solution", choose_best_solution);
        menu_add(menu, 'V', "Watch the replay", choose_replay);
    }
    /* Where turns cost light, a copy would be free practice. */
    if (game_mode(&play->game)->supply == NULL) {
        menu_add(menu, 'K', "Copy the puzzle's code", choose_copy_code);
    }
}

Message puzzle_pause_subtitle(const Play *play)
{
    const int32_t turns = play->game.state.moves;
    return message_of("%d turn%s%s, par %d", turns, turns == 1 ? "" : "s",
                      play_is_over(play) ? "" : " so far", game_board(&play->game)->par);
}

Message puzzle_stars_reason(const Game *game)
{

    const Score *score = &game_try(game)->score;
    const int32_t par = game_board(game)->par;
    if (score->stars == ALL_STARS) {
        return message_of("No way is shorter.");
    }
    if (score->moves == par) {
        return star_reason(score);
    }
    if (score->stars == 1) {
        return message_of("Two stars take %d turns or fewer.", puzzle_two_star_turns(par));
    }
    return score->forfeit == FORFEIT_ANSWER
               ? star_reason(score)
               : message_of("Three stars take par%s.",
                            score->forfeit == FORFEIT_HINT ? ", and no hint" : " exactly");
}
