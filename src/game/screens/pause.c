#include "game/screens.h"

#include "game/flow.h"
#include "game/scene.h"
#include "game/view/view.h"
#include "render/widgets.h"
#include "ui/page.h"

/* False when it was level 3's question that was paused, before any board. */
static bool has_board(const Screen *screen)
{
    const Game *game = &screen->app->play.game;
    return game->try_count > 0 && game_try(game)->stage == screen->app->play.stage;
}

static Outcome outcome_of(const Screen *screen)
{
    return has_board(screen) && play_is_over(&screen->app->play) ? screen->app->play.game.state.outcome
                                                                 : OUTCOME_PLAYING;
}

static const Controls *controls_of(const Screen *screen)
{
    return app_controls(screen->app);
}

static bool is_over(const Screen *screen)
{
    return outcome_of(screen) != OUTCOME_PLAYING;
}

/* Its menu has four items at most, of which the last leads back to where the puzzle came from. */
static bool is_solved_puzzle(const Screen *screen)
{
    return outcome_of(screen) == OUTCOME_WON && game_mode(&screen->app->play.game)->of_puzzles;
}

static void choose_resume(Screen *screen)
{
    screen->app->play.asks_walls = !has_board(screen);
    screen_pop(screen);
}

static void choose_retry(Screen *screen, int32_t stage)
{
    flow_retry(screen->app, stage);
}

static void choose_new_board(Screen *screen, int32_t stage)
{
    flow_enter_stage(screen->app, stage, true);
}

static void add_level_items(Screen *screen)
{
    const Game *game = &screen->app->play.game;
    const bool offers_board = game_offers_new_board(game, screen->app->play.stage);
    Menu *menu = &screen->menu;
    if (has_board(screen)) {
        menu_set_detail(menu_add_value(menu, 'R', "Try again", choose_retry, screen->app->play.stage),
                        "same board");
    }
    if (has_board(screen) && offers_board) {
        menu_add_value(menu, 'N', "New board", choose_new_board, screen->app->play.stage);
    }
    if (game_may_go_back(game, screen->app->play.stage)) {
        menu_set_detail(
            menu_add_value(menu, 'B', "Back to level 2", choose_retry, screen->app->play.stage - 1),
            "for fewer zombies");
    }
    if (outcome_of(screen) == OUTCOME_WON) {
        menu_add(menu, 'V', "Watch the replay", choose_replay);
    }
    /* After a win, a new board is on offer first, where there can be one. */
    menu->selected = outcome_of(screen) == OUTCOME_WON && offers_board ? 1 : 0;
}

static void enter(Screen *screen)
{
    const ModeScreens *mode = app_mode(screen->app);
    Menu *menu = &screen->menu;
    /* After the end a step sideways never chooses: on a French keyboard, the key that walks left types Q. */
    screen->takes = is_over(screen) ? LEFT_AND_RIGHT : 0;
    screen->harmless = outcome_is_loss(outcome_of(screen)) ? COMMAND_BIT(COMMAND_RETRY) : 0;
    if (mode->add_first_to_pause != NULL) {
        mode->add_first_to_pause(screen);
    }
    if (!is_over(screen)) {
        menu_add(menu, 'C', "Continue", choose_resume);
    }
    const Controls *controls = controls_of(screen);
    (controls->add_to_pause != NULL ? controls->add_to_pause : add_level_items)(screen);
    if (mode->add_to_pause != NULL) {
        mode->add_to_pause(screen);
    }
    if (!is_solved_puzzle(screen)) {
        menu_add(menu, 'O', "Settings", screen->app->parts->open_settings);
        menu_add(menu, 'T', "Title screen", choose_home);
        menu_add_quit(menu);
    }
}

static void input(Screen *screen, const Input *input)
{
    if (screen_menu_input(screen, input) || !input_is(input, COMMAND_BACK)) {
        return;
    }
    if (!is_over(screen)) {
        choose_resume(screen);
    } else if (is_solved_puzzle(screen)) {
        screen->menu.selected = screen->menu.count - 1;
        menu_choose(&screen->menu, screen);
    }
}

static const char *heading(const Screen *screen)
{
    static const char *const HEADINGS[] = {
        [OUTCOME_PLAYING] = "Paused",
        [OUTCOME_WON] = "You found the way",
        [OUTCOME_CAUGHT] = "Caught by a zombie",
        [OUTCOME_OUT_OF_STEPS] = "The light went out",
        [OUTCOME_WRONG_CLAIM] = "There was a path",
    };
    const Game *game = &screen->app->play.game;
    const LevelView *view = app_level(screen->app)->view;
    const char *own =
        is_over(screen) && view->heading != NULL ? view->heading(game_board(game), &game->state) : NULL;
    return own != NULL ? own : HEADINGS[outcome_of(screen)];
}

static Message subtitle(const Screen *screen)
{
    const Game *game = &screen->app->play.game;
    if (controls_of(screen)->pause_subtitle != NULL) {
        return controls_of(screen)->pause_subtitle(&screen->app->play);
    }
    const LevelView *view = app_level(screen->app)->view;
    if (outcome_of(screen) == OUTCOME_WON &&
        (view->hides_figures == NULL || !view->hides_figures(&game->state))) {
        const Label time = label_of(", time %s", clock_label(game->history.clock).text);
        return message_of("Moves %d, par %d%s", game->state.moves, game_board(game)->par,
                          night_is_later(game->setup.night) ? "" : time.text);
    }
    enum { NAME_CHARACTERS = 21 };
    const Message name = play_stage_name(&screen->app->play);
    return message_of("%s, try %d", label_abridged(name.text, NAME_CHARACTERS).text,
                      max_int(game_tries_at(game, screen->app->play.stage), 1));
}

static Message explain_stars(const Screen *screen)
{
    const Game *game = &screen->app->play.game;
    const Controls *controls = controls_of(screen);
    return controls->explain_stars != NULL ? controls->explain_stars(game)
                                           : star_reason(&game_try(game)->score);
}

/* How a level ended stays in sight: the panel takes the place of the level's side panel, or else the half of
 * the screen that the player is not in. */
static Rect place_panel(const Screen *screen, Ui *ui, int32_t height)
{
    const Rect side = screen->app->play.scene.side_panel;
    if (is_over(screen) && side.width > 0 && side.height >= height) {
        const int32_t width = max_int(side.width, ui_px(ui, 310));
        return (Rect){rect_right(side) - width, side.y, width, side.height};
    }
    Rect room = ui_page(ui);
    rect_cut_bottom(&room, ui_px(ui, 44));
    /* In a small window the menu's rows close up before the panel covers the status bar. */
    const int32_t tightest = height - menu_height(&screen->menu, ui) / 4 + ui_px(ui, 8);
    rect_cut_top(&room, clamp_int(room.height - tightest, 0, ui_px(ui, 80)));
    const int32_t width =
        min_int(ui_px(ui, 420), is_over(screen) ? room.width / 2 - ui_px(ui, 16) : room.width);
    if (is_over(screen)) {
        const bool player_left =
            layout_centre(&screen->app->play.layout, screen->app->play.game.state.player).x <
            rect_centre(room).x;
        room = player_left || side.width > 0 ? rect_cut_right(&room, room.width / 2)
                                             : rect_cut_left(&room, room.width / 2);
    }
    return rect_centred_in(room, width, min_int(height, room.height - ui_px(ui, 8)));
}

static void draw(Screen *screen, Ui *ui)
{
    const Game *game = &screen->app->play.game;
    if (has_board(screen)) {
        draw_level(screen->below, ui, &(KeyLine){0},
                   is_over(screen) && app_mode(screen->app)->board_moves_aside);
    }
    draw_veil(ui, is_over(screen) ? 0.25F : 0.7F);
    Rect page = ui_page(ui);
    const char *back = is_solved_puzzle(screen) ? "back" : NULL;
    const KeyLine keys = menu_keys(screen, game_key_line(game), is_over(screen) ? back : "continue");
    draw_key_line(ui, &page, &keys);

    if (outcome_of(screen) == OUTCOME_WON) {
        draw_confetti(ui, screen->shown_at);
    }
    const int32_t star = outcome_of(screen) == OUTCOME_WON ? ui_px(ui, 36) : 0;
    const Message why = star > 0 ? explain_stars(screen) : (Message){""};
    const int32_t reason = why.text[0] != '\0' ? ui_px(ui, 22) : 0;
    const int32_t height = ui_px(ui, 108) + star + reason + menu_height(&screen->menu, ui);
    Rect panel = slide_in(ui, place_panel(screen, ui, height), screen->shown_at);
    draw_panel(ui, panel);
    panel = rect_inset(rect_centred_in(panel, panel.width, min_int(height, panel.height)), ui_px(ui, 14),
                       ui_px(ui, 14));
    if (star > 0) {
        draw_stars(ui, rect_centred_in(rect_cut_top(&panel, star), stars_width(star), star),
                   game_try(game)->score.stars, screen->shown_at);
    }
    draw_heading(ui, &panel, heading(screen), subtitle(screen).text);
    if (reason > 0) {
        Rect line = rect_cut_top(&panel, reason);
        line.y -= ui_px(ui, 10);
        draw_text(ui, line, ALIGN_CENTRE, ui_font(ui, 14), ui->theme->gold, why.text);
    }
    menu_draw(&screen->menu, ui, panel);
}

const ScreenKind PAUSE_SCREEN = {.enter = enter, .input = input, .draw = draw, LEVEL_SCREEN_TRAITS};
