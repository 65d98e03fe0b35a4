#include <math.h>

#include "game/descent.h"
#include "game/flow.h"
#include "game/view/view.h"

static bool input(Screen *screen, const Input *input)
{
    if (input_is(input, COMMAND_CLAIM)) {
        steering_queue(&screen->app->play.steering, (Action){.kind = ACTION_CLAIM});
        return true;
    }
    /* A finger that goes down at a slant means a diagonal, as the keys for left and right do. */
    Input meant = *input;
    if (input->command == COMMAND_DOWN && 2 * fabsf(input->sweep.x) > input->sweep.y) {
        meant.command = input->sweep.x < 0 ? COMMAND_LEFT : COMMAND_RIGHT;
    }
    return command_is_direction(input->command) && input->kind != INPUT_HOLD &&
           WALK_CONTROLS.input(screen, &meant);
}

static void add_keys(const Screen *screen, KeyLine *keys)
{
    screen_add_directions(screen, keys, "LDR", "go down");
    screen_add_key(screen, keys, COMMAND_UP, "undo");
    screen_add_key(screen, keys, COMMAND_CLAIM, "no path");
}

static Message explain_stars(const Game *game)
{
    const Score *score = &game_try(game)->score;
    if (score->stars > 1) {
        return star_reason(score);
    }
    return message_of("For more stars, walk deepest, then claim.");
}

const Controls DESCENT_CONTROLS = {
    .always_in_turns = true, .explain_stars = explain_stars, .input = input, .add_keys = add_keys};
