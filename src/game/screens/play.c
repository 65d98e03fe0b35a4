#include "game/screens.h"

#include "game/flow.h"
#include "game/view/view.h"
#include "ui/page.h"

/* A win is shown while the player walks through the door. A key cuts that short, and counts in the next
 * level. An arrow within OVERSHOOT_MS is one step too many in the level just won. */
enum { CELEBRATION_MS = LEAVING_MS, OVERSHOOT_MS = 250 };

static const Command CAMERA_BUTTON = COMMAND_NEXT;

static const Controls *controls_of(const Screen *screen)
{
    return app_controls(screen->app);
}

static void show_loss(Screen *screen)
{
    if (app_mode(screen->app)->lost != NULL) {
        app_mode(screen->app)->lost(screen);
    } else {
        screen_push(screen->shell, &PAUSE_SCREEN);
    }
}

static void go_on(Screen *screen)
{
    const ModeScreens *mode = app_mode(screen->app);
    if (game_is_won(&screen->app->play.game)) {
        mode->finish(screen);
    } else if (mode->next_stage != NULL) {
        mode->next_stage(screen);
    } else {
        flow_next_stage(screen->app);
    }
}

static void enter(Screen *screen)
{
    App *app = screen->app;
    Play *play = &app->play;
    if (play->asks_walls) {
        screen_push(screen->shell, app_level(app)->question);
    } else if (play->game.state.outcome == OUTCOME_WON) {
        go_on(screen);
    } else if (play_is_over(play)) {
        show_loss(screen);
    } else {
        const bool has_clock = !board_is_clockless(game_board(&play->game));
        play->game.turn_based = has_clock && app_is_turn_based(app);
        play->game.speed_percent = has_clock ? app->settings.values[SETTING_SPEED] : 100;
        play_resume(play, screen->shell->now);
        screen->typing = controls_of(screen)->types;
    }
}

static void resume(Screen *screen)
{
    play_resume(&screen->app->play, screen->shell->now);
    screen->app->play.held = true;
}

/* Whether a win leads straight to another board, and not to a page of results. */
static bool leads_to_a_level(const Screen *screen)
{
    return !game_is_won(&screen->app->play.game) && app_mode(screen->app)->next_stage == NULL;
}

static void cut_celebration_short(Screen *screen, const Input *input)
{
    const bool overshoots = !controls_of(screen)->types &&
                            (command_is_direction(input->command) || input->command == COMMAND_RUN) &&
                            screen->shell->now < screen->app->play.ended_at + OVERSHOOT_MS;
    const bool presses = input->kind == INPUT_PRESS && !input->repeat;
    if (input->kind == INPUT_FOCUS_LOST || (presses && !overshoots)) {
        const bool goes_on = leads_to_a_level(screen);
        go_on(screen);
        screens_settle_unbidden(screen->shell);
        if (goes_on) {
            frame_input(screen->shell, input);
        }
    }
}

/* A tap on the board is a step towards it, and one on the player a wait. */
static bool steer(Screen *screen, const Input *input)
{
    const Controls *controls = controls_of(screen);
    const Play *play = &screen->app->play;
    if (input->kind != INPUT_CLICK || !screen->shell->touch.in_use || controls->types) {
        return controls->input(screen, input);
    }
    const Point player = layout_centre(&play->layout, play->game.state.player);
    Input key = {.kind = INPUT_PRESS,
                 .shift = input->shift,
                 .sweep = {input->point.x - player.x, input->point.y - player.y}};
    const bool is_on_player = rect_holds(layout_rect(&play->layout, play->game.state.player), input->point);
    key.command = is_on_player ? COMMAND_WAIT : touch_direction(key.sweep);
    const bool taken = rect_holds(play->layout.view, input->point) && controls->input(screen, &key);
    key.kind = INPUT_RELEASE;
    if (taken) {
        controls->input(screen, &key);
    }
    return taken;
}

static void input(Screen *screen, const Input *input)
{
    screen->app->play.scene.is_fresh &= input->kind != INPUT_PRESS && input->kind != INPUT_CLICK;
    const Outcome outcome = screen->app->play.game.state.outcome;
    if (outcome == OUTCOME_WON) {
        cut_celebration_short(screen, input);
        return;
    }
    if (app_mode(screen->app)->panel_input != NULL && app_mode(screen->app)->panel_input(screen, input)) {
        return;
    }
    if (camera_input(&screen->app->play.scene, input, CAMERA_BUTTON)) {
        return;
    }
    const bool is_first_key = input->kind == INPUT_PRESS || input->kind == INPUT_CLICK;
    if (is_first_key) {
        screen->app->play.result_try = NOT_SET;
    }
    if (steer(screen, input)) {
        /* Shift alone is not yet a move. */
        screen->app->play.held = screen->app->play.held && (!is_first_key || input->command == COMMAND_RUN);
    } else if (input_is(input, COMMAND_HINT)) {
        play_hint(&screen->app->play, screen->shell->now);
        seen_answers_add_try(&screen->app->seen_answers, game_try(&screen->app->play.game));
        if (controls_of(screen)->take_hint != NULL) {
            controls_of(screen)->take_hint(screen);
        }
    } else if (input_is(input, COMMAND_BACK) || input->kind == INPUT_FOCUS_LOST) {
        screen_push(screen->shell, &PAUSE_SCREEN);
    }
}

static Time update(Screen *screen)
{
    Play *play = &screen->app->play;
    play_advance(play, screen->shell->now);
    if (controls_of(screen)->update != NULL) {
        controls_of(screen)->update(screen);
    }
    if (night_is_later(play->game.setup.night) && play->stage + 1 < game_stage_count(&play->game)) {
        const Recipe next = game_recipe(&play->game, play->stage + 1, false);
        order_keep(&play->order, &next);
    }
    seen_answers_add_try(&screen->app->seen_answers, game_try(&play->game));
    const Outcome outcome = play->game.state.outcome;
    if (outcome_is_loss(outcome) && play_is_over(play)) {
        show_loss(screen);
        return 0;
    }
    if (outcome == OUTCOME_WON &&
        (screen->shell->look.calm || screen->shell->now >= play->ended_at + CELEBRATION_MS)) {
        go_on(screen);
        return 0;
    }
    return play_sleep(play);
}

/* A level opens round the player, and closes on its door. */
static void draw_passage(const Screen *screen, Ui *ui)
{
    const Play *play = &screen->app->play;
    const Scene *scene = &play->scene;
    open_iris(ui, layout_centre(&play->layout, scene->state->player), scene->began);
    if (scene->state->outcome == OUTCOME_WON && leads_to_a_level(screen)) {
        close_iris(ui, layout_centre(&play->layout, scene->board->exit),
                   play->ended_at + CELEBRATION_MS - IRIS_CLOSING_MS);
    }
}

static void draw(Screen *screen, Ui *ui)
{
    KeyLine keys = game_key_line(&screen->app->play.game);
    controls_of(screen)->add_keys(screen, &keys);
    camera_add_key(screen, &screen->app->play.scene, &keys, CAMERA_BUTTON);
    screen_add_key(screen, &keys, COMMAND_HELP, "help");
    if (!app_mode(screen->app)->refuses_hints) {
        screen_add_key(screen, &keys, COMMAND_HINT, "hint");
    }
    screen_add_key(screen, &keys, COMMAND_BACK, "pause");
    draw_level(screen, ui, &keys, false);
    if (game_is_full(&screen->app->play.game)) {
        draw_toast(
            ui, "This game is as long as a replay can be, and has stopped. Start a new one from the title.",
            ui->theme->exit, 0);
    } else if (controls_of(screen)->draw_over != NULL) {
        controls_of(screen)->draw_over(screen, ui);
    }
    draw_passage(screen, ui);
}

/* Where the game has one supply of light, its running low is a danger too. */
static Ambience ambience(const Screen *screen)
{
    enum { AMPLE_LIGHT = 15 };
    const Play *play = &screen->app->play;
    const Game *game = &play->game;
    if (play->asks_walls) {
        return (Ambience){true, place_of(&game->setup, game_stage_level(game, play->stage)), 0};
    }
    if (screen != screen->shell->top || game->state.outcome != OUTCOME_PLAYING) {
        return (Ambience){true, play->scene.place, 0};
    }
    const float darkness = game_try(game)->light > 0 ? danger_at(game_light(game), AMPLE_LIGHT) : 0;
    return (Ambience){true, play->scene.place, fmaxf(darkness, danger_of_play(&play->scene))};
}

const ScreenKind PLAY_SCREEN = {.prompt = PROMPT_LETTERS,
                                .spares_typing = true,
                                .harmless = ~(COMMAND_BIT(COMMAND_CONFIRM) | COMMAND_BIT(COMMAND_CLAIM)),
                                .enter = enter,
                                .resume = resume,
                                .input = input,
                                .update = update,
                                .draw = draw,
                                .ambience = ambience,
                                LEVEL_SCREEN_TRAITS};
