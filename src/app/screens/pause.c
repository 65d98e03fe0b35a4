/* The menu over a level that is paused or lost. */
#include <stdio.h>

#include "app/flow.h"
#include "app/screens.h"

/* False when it was level 3's question that was paused, before any board. */
static bool has_board(const App *app)
{
    const Game *game = &app->play.game;
    return game->try_count > 0 && game_try(game)->stage == app->stage;
}

static bool is_lost(const App *app)
{
    return has_board(app) && outcome_is_loss(app->play.game.state.outcome);
}

static void choose_resume(App *app, int32_t unused)
{
    (void)unused;
    app_show(app, has_board(app) ? &PLAY_SCREEN : &WALLS_SCREEN);
}

static void choose_new_board(App *app, int32_t stage)
{
    flow_enter_stage(app, stage, true);
}

static void enter(App *app)
{
    const Game *game = &app->play.game;
    Menu *menu = &app->menu;
    if (!is_lost(app)) {
        menu_add(menu, 'C', "Continue", choose_resume, 0);
    }
    if (has_board(app)) {
        menu_set_detail(menu_add(menu, 'R', "Try again", flow_retry, app->stage), "same board");
        menu_add(menu, 'N', "New board", choose_new_board, app->stage);
    }
    if (game_stage_level(game, app->stage) == LEVEL_ZOMBIES && game->setup.zombie_count == NOT_SET) {
        menu_set_detail(menu_add(menu, 'B', "Back to level 2", flow_retry, app->stage - 1),
                        "for fewer zombies");
    }
    menu_add(menu, 'T', "Title screen", choose_title, 0);
    menu_add(menu, 'Q', "Quit", choose_quit, 0);
}

static void input(App *app, const Input *input)
{
    /* Steps still being tapped at the moment of a loss were not meant for this menu. */
    enum { STARTLE_MS = 350 };
    if (is_lost(app) && command_is_direction(input->command) && app->now < app->shown_at + STARTLE_MS) {
        return;
    }
    if (!menu_input(&app->menu, app, input) && input_is(input, COMMAND_BACK) && !is_lost(app)) {
        choose_resume(app, 0);
    }
}

static const char *heading(const App *app)
{
    static const char *const LOSSES[] = {
        [OUTCOME_CAUGHT] = "Caught by a zombie",
        [OUTCOME_OUT_OF_STEPS] = "The light went out",
    };
    return is_lost(app) ? LOSSES[app->play.game.state.outcome] : "Paused";
}

/* A loss stays in sight: the panel takes the half of the screen that the player is not in. */
static Rect place_panel(const App *app, Ui *ui)
{
    Rect room = ui_page(ui);
    rect_cut_bottom(&room, ui_px(ui, 44));
    const int32_t width = min_int(ui_px(ui, 420), is_lost(app) ? room.width / 2 - ui_px(ui, 16) : room.width);
    if (is_lost(app)) {
        const bool player_left =
            layout_centre(&app->play.layout, app->play.game.state.player).x < rect_centre(room).x;
        room = player_left ? rect_cut_right(&room, room.width / 2) : rect_cut_left(&room, room.width / 2);
    }
    return rect_centred_in(room, width,
                           min_int(ui_px(ui, 108) + menu_height(&app->menu, ui), room.height - ui_px(ui, 8)));
}

static void draw(App *app, Ui *ui)
{
    const Game *game = &app->play.game;
    if (has_board(app)) {
        draw_level(app, ui, &(KeyLine){0});
    }
    draw_veil(ui, is_lost(app) ? 0.3F : 0.7F);
    Rect page = ui_page(ui);
    const KeyLine keys = menu_keys(app, game->setup.seed, is_lost(app) ? NULL : "continue");
    draw_key_line(ui, &page, &keys);

    char name[96];
    char subtitle[128];
    play_stage_name(&app->play, app->stage, name, sizeof name);
    snprintf(subtitle, sizeof subtitle, "%s, try %d", name, max_int(game_tries_at(game, app->stage), 1));
    Rect panel = place_panel(app, ui);
    draw_panel(ui, panel);
    panel = rect_inset(panel, ui_px(ui, 14), ui_px(ui, 14));
    draw_heading(ui, &panel, heading(app), subtitle);
    menu_draw(&app->menu, ui, panel);
}

const Screen PAUSE_SCREEN = {.enter = enter, .input = input, .draw = draw, .in_level = true};
