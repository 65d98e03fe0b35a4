#include "game/puzzles/play/play.h"

#include "engine/levels/puzzle/level.h"
#include "game/flow.h"
#include "game/view/view.h"
#include "store/link.h"
#include "store/puzzle_text.h"
#include "system/browser.h"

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
    shell_copy_result(screen->shell, in_browser() ? "" : puzzle_code_write(&puzzle).text,
                      link_to_puzzle(&puzzle).text);
}

void puzzle_pause_add_items(Screen *pause)
{
    const Play *play = &pause->app->play;
    Menu *menu = &pause->menu;
    const Mode *mode = game_mode(&play->game);
    const bool won = play_is_over(play); /* a catch can be undone, and the Deep has an end of its own */
    if (won) {
        menu_add(menu, 'R', "Try again", choose_try_again);
        menu_add(menu, 'B', "Watch a best solution", choose_best_solution);
    } else {
        menu_add(menu, 'R', "Restart", choose_restart);
    }
    /* Where turns cost light, a copy would be free practice. A win offers it only for a puzzle that has no
     * number or date to share. */
    if (mode->supply == NULL && (!won || mode->seed_names == SEED_NAMES_NOTHING)) {
        menu_add(menu, 'K', in_browser() ? "Copy a link to it" : "Copy the puzzle's code", choose_copy_code);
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
