#include "app/controls.h"

static bool input(App *app, const Input *input)
{
    if (input_is(input, COMMAND_CLAIM)) {
        steering_queue(&app->play.steering, (Action){.kind = ACTION_CLAIM});
        return true;
    }
    return command_is_direction(input->command) && WALK_CONTROLS.input(app, input);
}

static void add_keys(const App *app, KeyLine *keys)
{
    app_add_directions(app, keys, "LDR", "go down");
    app_add_key(app, keys, COMMAND_UP, "undo");
    app_add_key(app, keys, COMMAND_CLAIM, "no path");
}

const Controls DESCENT_CONTROLS = {.input = input, .add_keys = add_keys};
