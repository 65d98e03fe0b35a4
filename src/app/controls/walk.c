#include "app/controls.h"
#include "app/flow.h"
#include "engine/light.h"

static bool is_doomed(const App *app)
{
    const Board *board = game_board(&app->play.game);
    return level_rules(board->level)->step_budget > 0 && light_is_doomed(board, &app->play.game.state);
}

static bool input(App *app, const Input *input)
{
    Steering *steering = &app->play.steering;
    const bool pressed = input->kind == INPUT_PRESS;
    if (input->repeat || (!pressed && input->kind != INPUT_RELEASE)) {
        return false;
    }
    if (command_is_direction(input->command) && pressed) {
        steering_press(steering, (Direction)input->command, app->now);
    } else if (command_is_direction(input->command)) {
        steering_release(steering, (Direction)input->command);
    } else if (input->command == COMMAND_RUN) {
        steering->run_key_down = pressed;
    } else if (input_is(input, COMMAND_WAIT)) {
        steering_queue(steering, action_wait());
    } else if ((input_is(input, COMMAND_RETRY) || input_is(input, COMMAND_CONFIRM)) && is_doomed(app)) {
        flow_retry(app, app->stage);
    } else {
        return false;
    }
    return true;
}

static void add_keys(const App *app, KeyLine *keys)
{
    if (is_doomed(app)) {
        app_add_key(app, keys, COMMAND_RETRY, "try again");
    }
    app_add_directions(app, keys, "LUDR", "move");
    app_add_key(app, keys, COMMAND_RUN, "run");
    if (game_board(&app->play.game)->zombie_count > 0) {
        app_add_key(app, keys, COMMAND_WAIT, "wait");
    }
}

/* A lost cause is worth more than a line in the status bar. */
static void draw_doom(App *app, Ui *ui)
{
    if (is_doomed(app)) {
        Failure words;
        failure_set(&words, "The light cannot last to the exit any more. %s tries again.",
                    app_command_label(app, COMMAND_RETRY).text);
        /* Play goes on, so it keeps clear of the player. */
        const bool is_low = app->play.game.state.player.row * 2 > game_board(&app->play.game)->grid.rows;
        draw_toast(ui, words.message, ui->theme->exit, is_low ? app->play.layout.view.height * 3 / 4 : 0);
    }
}

const Controls WALK_CONTROLS = {.input = input, .add_keys = add_keys, .draw_over = draw_doom};
