#include "engine/level.h"
#include "game/flow.h"

static bool is_doomed(const Screen *screen)
{
    const Board *board = game_board(&screen->app->play.game);
    return level_is_doomed(board, &screen->app->play.game.state);
}

static bool input(Screen *screen, const Input *input)
{
    Steering *steering = &screen->app->play.steering;
    const bool pressed = input->kind == INPUT_PRESS;
    if (input->kind == INPUT_HOLD) {
        steering_hold(steering, (Direction)input->command);
        return true;
    }
    if (input->repeat || (!pressed && input->kind != INPUT_RELEASE)) {
        return false;
    }
    if (command_is_direction(input->command) && pressed) {
        const Game *game = &screen->app->play.game;
        steering->in_turns = game->turn_based || app_level(screen->app)->controls->always_in_turns;
        steering_press(steering, (Direction)input->command, screen->shell->now);
    } else if (command_is_direction(input->command)) {
        steering_release(steering, (Direction)input->command);
    } else if (input->command == COMMAND_RUN) {
        steering->run_key_down = pressed;
    } else if (input_is(input, COMMAND_WAIT)) {
        steering_queue(steering, action_wait());
    } else if ((input_is(input, COMMAND_RETRY) || input_is(input, COMMAND_CONFIRM)) && is_doomed(screen)) {
        flow_retry(screen->app, screen->app->play.stage);
    } else {
        return false;
    }
    return true;
}

static Command retry_command(const Screen *screen)
{
    return screen->shell->touch.in_use ? COMMAND_CONFIRM : COMMAND_RETRY;
}

static void add_keys(const Screen *screen, KeyLine *keys)
{
    if (is_doomed(screen)) {
        screen_add_key(screen, keys, retry_command(screen), "try again");
    }
    screen_add_directions(screen, keys, "LUDR", "move");
    screen_add_key(screen, keys, COMMAND_RUN, "run");
    if (game_board(&screen->app->play.game)->zombie_count > 0) {
        screen_add_key(screen, keys, COMMAND_WAIT, "wait");
    }
}

void draw_bad_news(const Screen *screen, Ui *ui, const char *words)
{
    const Play *play = &screen->app->play;
    const Rect view = play->layout.view;
    const bool is_low =
        layout_centre(&play->layout, play->game.state.player).y > (float)view.y + 0.6F * (float)view.height;
    draw_toast(ui, words, ui->theme->exit, is_low ? view.height * 4 / 5 : 0);
}

/* A lost cause is worth more than a line in the status bar. */
static void draw_doom(Screen *screen, Ui *ui)
{
    if (is_doomed(screen)) {
        const Message words = message_of("The light cannot last to the exit any more. %s tries again.",
                                         screen_key_label(screen, retry_command(screen)).text);
        draw_bad_news(screen, ui, words.text);
    }
}

const Controls WALK_CONTROLS = {.input = input, .add_keys = add_keys, .draw_over = draw_doom};
