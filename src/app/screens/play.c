/* A level being played. */
#include "app/controls.h"
#include "app/flow.h"
#include "app/screens.h"
#include "render/hint_view.h"

/* How long a win is shown before the next level. A key cuts it short, and counts there. */
enum { CELEBRATION_MS = 450 };

static const Controls *controls_of(const App *app)
{
    return level_controls(game_board(&app->play.game)->level);
}

static void enter(App *app)
{
    app->play.game.turn_based = app_is_turn_based(app);
    app->play.game.speed_percent = app->settings.values[SETTING_SPEED];
    play_resume(&app->play, app->now);
    app->typing = controls_of(app)->types;
}

static void resume(App *app)
{
    play_resume(&app->play, app->now);
    app->play.held = true;
}

/* An arrow pressed in that moment was meant for the level just won, and is dropped. */
static void cut_celebration_short(App *app, const Input *input)
{
    const bool walks =
        !controls_of(app)->types && (command_is_direction(input->command) || input->command == COMMAND_RUN);
    const bool presses = input->kind == INPUT_PRESS && !input->repeat;
    if (input->kind == INPUT_FOCUS_LOST || (presses && !walks)) {
        const bool goes_on = !game_is_won(&app->play.game);
        flow_go_on(app);
        if (goes_on) {
            app->screen->input(app, input);
        }
    }
}

static void input(App *app, const Input *input)
{
    const Outcome outcome = app->play.game.state.outcome;
    if (outcome == OUTCOME_WON) {
        cut_celebration_short(app, input);
        return;
    }
    const bool is_first_key = input->kind == INPUT_PRESS || input->kind == INPUT_CLICK;
    if (is_first_key) {
        app->play.result_try = NOT_SET;
    }
    if (controls_of(app)->input(app, input)) {
        /* Shift alone is not yet a move. */
        app->play.held = app->play.held && (!is_first_key || input->command == COMMAND_RUN);
    } else if (input_is(input, COMMAND_HINT)) {
        play_hint(&app->play, app->now);
        if (controls_of(app)->take_hint != NULL) {
            controls_of(app)->take_hint(app);
        }
    } else if (input_is(input, COMMAND_BACK) || input->kind == INPUT_FOCUS_LOST) {
        app_show(app, &PAUSE_SCREEN);
    }
}

static Time update(App *app)
{
    Play *play = &app->play;
    play_advance(play, app->now);
    const Outcome outcome = play->game.state.outcome;
    if (outcome_is_loss(outcome)) {
        app_show(app, &PAUSE_SCREEN);
        return 0;
    }
    if (outcome == OUTCOME_WON && (app->look.calm || app->now >= play->ended_at + CELEBRATION_MS)) {
        flow_go_on(app);
        return 0;
    }
    return play_sleep(play);
}

void draw_level(App *app, Ui *ui, const KeyLine *keys, bool to_the_left)
{
    Play *play = &app->play;
    const LevelView *view = level_view(play->scene.board->level);
    Status status = play_status(play, game_try(&play->game)->stage);
    view->describe(&play->scene, ui->theme, &status);
    if (play->held && play->game.state.tick > 0 && play->game.state.outcome == OUTCOME_PLAYING) {
        status_set_goal(&status, ui->theme->gold, "Time stands still until your next move.");
    }
    hint_describe(&play->scene, ui->theme, play->game.turn_based, &status);
    Rect page = ui_page(ui);
    draw_status_bar(ui, &page, &status);
    draw_key_line(ui, &page, keys);
    if (controls_of(app)->draw_prompt != NULL) {
        controls_of(app)->draw_prompt(app, ui, &page);
    }
    rect_cut_right(&page, to_the_left ? page.width / 2 : 0);
    play->layout = view->draw(ui, &play->scene, rect_inset(page, 0, board_frame_width(ui)));
}

static void draw(App *app, Ui *ui)
{
    KeyLine keys = app_key_line(app->play.game.setup.seed);
    hide_unused_seed(&keys, &app->play.game);
    controls_of(app)->add_keys(app, &keys);
    app_add_key(app, &keys, COMMAND_HELP, "help");
    app_add_key(app, &keys, COMMAND_HINT, "hint");
    app_add_key(app, &keys, COMMAND_BACK, "pause");
    draw_level(app, ui, &keys, false);
    if (game_is_full(&app->play.game)) {
        draw_toast(
            ui, "This game is as long as a replay can be, and has stopped. Start a new one from the title.",
            ui->theme->exit, 0);
    } else if (controls_of(app)->draw_over != NULL) {
        controls_of(app)->draw_over(app, ui);
    }
    fade_in(ui, app->play.scene.began);
}

const Screen PLAY_SCREEN = {
    .enter = enter, .resume = resume, .input = input, .update = update, .draw = draw, .in_level = true};
