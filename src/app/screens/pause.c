/* The menu over a level that is paused or lost, or over a game's only board once it is won. */
#include <stdio.h>

#include "app/flow.h"
#include "app/lab.h"
#include "render/confetti.h"

/* False when it was level 3's question that was paused, before any board. */
static bool has_board(const App *app)
{
    const Game *game = &app->play.game;
    return game->try_count > 0 && game_try(game)->stage == app->stage;
}

static Outcome outcome_of(const App *app)
{
    return has_board(app) ? app->play.game.state.outcome : OUTCOME_PLAYING;
}

static bool is_over(const App *app)
{
    return outcome_of(app) != OUTCOME_PLAYING;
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
    const LevelId level = game_stage_level(game, app->stage);
    Menu *menu = &app->menu;
    if (!is_over(app)) {
        menu_add(menu, 'C', "Continue", choose_resume, 0);
    }
    if (has_board(app)) {
        menu_set_detail(menu_add(menu, 'R', "Try again", flow_retry, app->stage), "same board");
    }
    if (has_board(app) && level_rules(level)->generate != NULL) {
        menu_add(menu, 'N', "New board", choose_new_board, app->stage);
    }
    if (level == LEVEL_ZOMBIES && game->setup.zombie_count == NOT_SET) {
        menu_set_detail(menu_add(menu, 'B', "Back to level 2", flow_retry, app->stage - 1),
                        "for fewer zombies");
    }
    if (outcome_of(app) == OUTCOME_WON) {
        menu_add(menu, 'V', "Watch the replay", choose_replay, 0);
    }
    if (is_over(app) && game->setup.mode == MODE_DESCENT) {
        menu_add(menu, '2', "A set of ten", flow_descent_set, 0);
    }
    if (game->setup.mode == MODE_MAZE && app->lab != NULL) {
        menu_add(menu, 'L', "Back to the Lab", choose_lab, 0);
    }
    menu_add(menu, 'O', "Settings", choose_settings, 0);
    menu_add(menu, 'T', "Title screen", choose_title, 0);
    menu_add(menu, 'Q', "Quit", choose_quit, 0);
    /* After a win, a new board is on offer first, where there can be one. */
    menu->selected = outcome_of(app) == OUTCOME_WON && level_rules(level)->generate != NULL ? 1 : 0;
}

static void input(App *app, const Input *input)
{
    /* Steps still being tapped at the moment of the end were not meant for this menu. */
    enum { STARTLE_MS = 700 };
    if (is_over(app) && command_is_direction(input->command) && app->now < app->shown_at + STARTLE_MS) {
        return;
    }
    /* Nor does a step sideways ever choose: on a French keyboard, the key that walks left types Q. */
    if (is_over(app) && (input->command == COMMAND_LEFT || input->command == COMMAND_RIGHT)) {
        return;
    }
    if (!menu_input(&app->menu, app, input) && input_is(input, COMMAND_BACK) && !is_over(app)) {
        choose_resume(app, 0);
    }
}

static const char *heading(const App *app)
{
    static const char *const HEADINGS[] = {
        [OUTCOME_PLAYING] = "Paused",
        [OUTCOME_WON] = "You found the way",
        [OUTCOME_CAUGHT] = "Caught by a zombie",
        [OUTCOME_OUT_OF_STEPS] = "The light went out",
        [OUTCOME_WRONG_CLAIM] = "There was a path",
    };
    return outcome_of(app) == OUTCOME_WON && app->play.game.state.claimed ? "Right: there is no path"
                                                                          : HEADINGS[outcome_of(app)];
}

static void write_subtitle(const App *app, char *text, size_t capacity)
{
    const Game *game = &app->play.game;
    if (outcome_of(app) == OUTCOME_WON && !game->state.claimed) {
        snprintf(text, capacity, "Moves %d, par %d, time %s", game->state.moves, game_board(game)->par,
                 clock_label(game->state.tick).text);
        return;
    }
    enum { NAME_CHARACTERS = 21 };
    char name[96];
    play_stage_name(&app->play, app->stage, name, sizeof name);
    snprintf(text, capacity, "%s, try %d", label_abridged(name, NAME_CHARACTERS).text,
             max_int(game_tries_at(game, app->stage), 1));
}

/* How a level ended stays in sight: the panel takes the half of the screen that the player is not in. */
static Rect place_panel(const App *app, Ui *ui, int32_t height)
{
    Rect room = ui_page(ui);
    rect_cut_bottom(&room, ui_px(ui, 44));
    /* In a small window the menu's rows close up before the panel covers the status bar. */
    const int32_t tightest = height - menu_height(&app->menu, ui) / 4 + ui_px(ui, 8);
    rect_cut_top(&room, clamp_int(room.height - tightest, 0, ui_px(ui, 80)));
    const int32_t width = min_int(ui_px(ui, 420), is_over(app) ? room.width / 2 - ui_px(ui, 16) : room.width);
    if (is_over(app)) {
        const bool player_left =
            layout_centre(&app->play.layout, app->play.game.state.player).x < rect_centre(room).x;
        room = player_left ? rect_cut_right(&room, room.width / 2) : rect_cut_left(&room, room.width / 2);
    }
    return rect_centred_in(room, width, min_int(height, room.height - ui_px(ui, 8)));
}

static void draw(App *app, Ui *ui)
{
    const Game *game = &app->play.game;
    if (has_board(app)) {
        /* Outside the campaign the way that was found spans the board, so it moves aside for the panel. */
        draw_level(app, ui, &(KeyLine){0}, is_over(app) && game->setup.mode != MODE_CAMPAIGN);
    }
    draw_veil(ui, is_over(app) ? 0.25F : 0.7F);
    Rect page = ui_page(ui);
    KeyLine keys = menu_keys(app, game->setup.seed, is_over(app) ? NULL : "continue");
    hide_unused_seed(&keys, game);
    draw_key_line(ui, &page, &keys);

    if (outcome_of(app) == OUTCOME_WON) {
        draw_confetti(ui, app->shown_at);
    }
    const int32_t star = outcome_of(app) == OUTCOME_WON ? ui_px(ui, 36) : 0;
    Rect panel = place_panel(app, ui, ui_px(ui, 108) + star + menu_height(&app->menu, ui));
    panel = slide_in(ui, panel, app->shown_at);
    draw_panel(ui, panel);
    panel = rect_inset(panel, ui_px(ui, 14), ui_px(ui, 14));
    if (star > 0) {
        draw_stars(ui, rect_centred_in(rect_cut_top(&panel, star), stars_width(star), star),
                   game_try(game)->score.stars, app->shown_at);
    }
    char subtitle[128];
    write_subtitle(app, subtitle, sizeof subtitle);
    draw_heading(ui, &panel, heading(app), subtitle);
    menu_draw(&app->menu, ui, panel);
}

const Screen PAUSE_SCREEN = {.enter = enter, .input = input, .draw = draw, .in_level = true};
