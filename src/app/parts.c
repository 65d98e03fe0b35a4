/* The one table that names every level and mode. */
#include "app/program.h"
#include "game/mazes.h"

#include "app/screens/screens.h"
#include "game/campaign.h"
#include "game/descent.h"
#include "game/flow.h"
#include "game/puzzles.h"
#include "game/screens.h"
#include "lab/lab.h"

static void offer_set_of_ten(Screen *pause)
{
    if (pause->app->play.game.state.outcome != OUTCOME_PLAYING) {
        menu_add(&pause->menu, '2', "A set of ten", choose_descent_set);
    }
}

static void offer_lab(Screen *pause)
{
    if (pause->app->lab != NULL) {
        menu_add(&pause->menu, 'L', "Back to the Lab", choose_lab);
    }
}

static void offer_editor_or_title(Screen *pause)
{
    if (lab_holds_puzzle_in_play(pause->app)) {
        menu_add(&pause->menu, 'L', "Back to the editor", choose_editor_again);
    } else if (game_is_won(&pause->app->play.game)) {
        menu_add(&pause->menu, 'T', "Title screen", choose_home);
    }
}

static void offer_map(Screen *pause)
{
    menu_add(&pause->menu, 'M', "Back to the map", choose_map);
}

static void offer_night_and_puzzles(Screen *end)
{
    nights_offer_next(end);
    map_offer(end);
}

/* A game of one board ends over that board, which then shows its answer. */
static void stay_on_board(Screen *play)
{
    screen_push(play->shell, &PAUSE_SCREEN);
}

const Parts PARTS = {
    .levels[LEVEL_COINS] = {&COINS_VIEW, &WALK_CONTROLS, NULL, &NIGHT_CONTROLS},
    .levels[LEVEL_FLOOD] = {&FLOOD_VIEW, &FLOOD_CONTROLS, NULL, NULL},
    .levels[LEVEL_ZOMBIES] = {&ZOMBIES_VIEW, &WALK_CONTROLS, &WALLS_SCREEN, &NIGHT_CONTROLS},
    .levels[LEVEL_LIGHT] = {&LIGHT_VIEW, &WALK_CONTROLS, NULL, &NIGHT_CONTROLS},
    .levels[LEVEL_DESCENT] = {&DESCENT_VIEW, &DESCENT_CONTROLS, NULL, NULL},
    .levels[LEVEL_MAZE] = {&MAZE_VIEW, &WALK_CONTROLS, NULL, NULL},
    .levels[LEVEL_PUZZLE] = {&PUZZLE_VIEW, &PUZZLE_CONTROLS, NULL, NULL},

    .modes[MODE_CAMPAIGN] = {.finish = campaign_finish,
                             .again = &START_SCREEN,
                             .lead_on = offer_night_and_puzzles},
    .modes[MODE_DESCENT] = {.add_to_pause = offer_set_of_ten,
                            .finish = stay_on_board,
                            .board_moves_aside = true,
                            .begins_set_of_ten = true},
    .modes[MODE_DESCENT_SET] = {.finish = descent_end_set,
                                .again = &DESCENT_SCREEN,
                                .board_moves_aside = true},
    .modes[MODE_MAZE] = {.add_to_pause = offer_lab, .finish = stay_on_board, .board_moves_aside = true},
    .modes[MODE_PUZZLE] = {.add_to_pause = offer_editor_or_title, .finish = stay_on_board},
    .modes[MODE_BOOK] = {.add_first_to_pause = book_offer_next,
                         .add_to_pause = offer_map,
                         .panel_points = BOOK_PANEL_POINTS,
                         .draw_panel = book_draw_panel,
                         .panel_input = book_panel_input,
                         .finish = stay_on_board},
    .modes[MODE_DAILY_PUZZLE] = {.add_first_to_pause = daily_offer_line,
                                 .add_to_pause = daily_offer_calendar,
                                 .finish = stay_on_board},
    .modes[MODE_DEEP] = {.add_to_pause = deep_add_to_pause,
                         .finish = deep_show_end,
                         .describe = deep_describe,
                         .panel_points = DEEP_PANEL_POINTS,
                         .draw_panel = deep_draw_panel,
                         .next_stage = deep_show_stairs,
                         .lost = deep_show_end,
                         .refuses_hints = true,
                         .help = &DEEP_HELP},

    .play_screen = &PLAY_SCREEN,
    .follow_link = options_follow_link,
    .open_settings = choose_settings,
    .open_puzzle_editor = choose_puzzle_editor,
};
