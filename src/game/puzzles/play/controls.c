/* A puzzle has no clock, so nothing is queued: each key is played as it comes. */
#include "engine/levels/puzzle/level.h"
#include "game/flow.h"
#include "game/puzzles.h"
#include "game/puzzles/play/play.h"

static const Action UNDO = {.kind = ACTION_UNDO};
static const Action RESTART = {.kind = ACTION_RESTART};
static const RepeatPace TURN_PACE = {.delay = TURN_REPEAT_DELAY_MS, .interval = TURN_REPEAT_MS};

static bool is_caught(const Play *play)
{
    return play->game.state.outcome == OUTCOME_CAUGHT;
}

/* A pad has no button left for it, so next, on its shoulder, does it too. */
static Command restart_command(const Screen *screen)
{
    return screen->shell->pad.in_use ? COMMAND_NEXT : COMMAND_RETRY;
}

static Action action_of(const Screen *screen, Command command)
{
    if (command_is_direction(command)) {
        return action_step((Direction)command);
    }
    if (command == COMMAND_UNDO || command == COMMAND_PREVIOUS ||
        (command == COMMAND_CONFIRM && is_caught(&screen->app->play))) {
        return UNDO;
    }
    if (command == COMMAND_RETRY || command == COMMAND_NEXT) {
        return RESTART;
    }
    return command == COMMAND_WAIT ? action_wait() : NO_ACTION;
}

static bool is_turn(Action action)
{
    return action.kind == ACTION_STEP || action.kind == ACTION_WAIT;
}

/* Shift may have gone down before this screen came up, and still counts. */
static bool previews(const Screen *screen, const Input *input)
{
    return screen->app->play.turn_keys.previews ||
           (input->shift && bindings_command(screen->shell->bindings, SDL_SCANCODE_LSHIFT) == COMMAND_RUN);
}

static void press(Screen *screen, const Input *input, Action action)
{
    Play *play = &screen->app->play;
    repeater_stop(&play->turn_keys.repeater);
    if (is_turn(action) && previews(screen, input)) {
        play->scene.preview = is_caught(play) ? NO_ACTION : action;
        return;
    }
    const bool may_repeat = action.kind != ACTION_RESTART && input->command != COMMAND_CONFIRM;
    if (play_turn(play, action, screen->shell->now) && may_repeat) {
        repeater_press(&play->turn_keys.repeater, input->command, TURN_PACE, screen->shell->now);
    }
}

static bool follow_key(Screen *screen, const Input *input)
{
    Play *play = &screen->app->play;
    const Action action = action_of(screen, input->command);
    if (input->command == COMMAND_RUN) {
        play->turn_keys = (TurnKeys){.previews = input->kind == INPUT_PRESS};
        play->scene.preview = NO_ACTION;
    } else if (input->kind == INPUT_RELEASE) {
        repeater_release(&play->turn_keys.repeater, input->command);
    } else if (action.kind != ACTION_NONE) {
        press(screen, input, action);
    } else if (input->command == COMMAND_HINT) {
        play_ask_advice(play);
    } else {
        return false;
    }
    return true;
}

static bool input(Screen *screen, const Input *input)
{
    Play *play = &screen->app->play;
    switch (input->kind) {
    case INPUT_PRESS:
    case INPUT_RELEASE:
        return !input->repeat && follow_key(screen, input);
    case INPUT_FOCUS_LOST: /* there is no time to stop, so the board stays in sight */
        play->turn_keys = (TurnKeys){0};
        play->scene.preview = NO_ACTION;
        return true;
    default:
        return play_point(play, input, screen->shell->now);
    }
}

static bool is_safe(const Game *game, Action action)
{
    HuntPosition position = game->state.own.puzzle.position;
    const HuntOutcome outcome =
        hunt_turn(&game_board(game)->own.puzzle.hunt, &position, action_move(action), NULL);
    return outcome != HUNT_BLOCKED && outcome != HUNT_CAUGHT;
}

static void update(Screen *screen)
{
    Play *play = &screen->app->play;
    Repeater *repeater = &play->turn_keys.repeater;
    if (repeater_take(repeater, screen->shell->now)) {
        const Action action = action_of(screen, repeater->held);
        /* A held undo stops at the start of the line, short of taking back a restart. */
        const bool goes_on = is_turn(action) ? is_safe(&play->game, action) : play->game.state.moves > 0;
        repeater->repeats = goes_on && play_turn(play, action, screen->shell->now);
    }
    play_take_advice(play, screen->shell->now);
}

static void add_keys(const Screen *screen, KeyLine *keys)
{
    if (!is_caught(&screen->app->play)) {
        screen_add_directions(screen, keys, "LUDR", "move");
        screen_add_key(screen, keys, COMMAND_WAIT, "wait");
        screen_add_key(screen, keys, COMMAND_RUN,
                       screen->shell->touch.in_use ? "preview" : "+ move: preview");
    }
    screen_add_key(screen, keys, undo_command(screen), "undo");
    screen_add_key(screen, keys, restart_command(screen), "restart");
}

const Controls PUZZLE_CONTROLS = {.input = input,
                                  .update = update,
                                  .add_keys = add_keys,
                                  .add_to_pause = puzzle_pause_add_items,
                                  .pause_subtitle = puzzle_pause_subtitle,
                                  .explain_stars = puzzle_stars_reason};
