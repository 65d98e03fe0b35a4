/* Walking among hunters. As in a puzzle, a key is played as it comes; holds and runs keep a walk's pace. */
#include "game/campaign.h"

#include "game/view/hunt.h"

static const RepeatPace UNDO_PACE = {.delay = TURN_REPEAT_DELAY_MS, .interval = TURN_REPEAT_MS};
static const Action UNDO = {.kind = ACTION_UNDO};

static void halt(Play *play)
{
    play->steering = (Steering){.run_key_down = play->steering.run_key_down};
}

static void walk(Play *play, Time now)
{
    Steering *steering = &play->steering;
    const State *state = &play->game.state;
    const bool is_due = now >= play->next_step_at;
    if (!is_due && (steering->tap_count == 0 || steering->run_length > 0)) {
        return;
    }
    const Action action = steering_next(steering, game_board(&play->game), state, now);
    const bool played = action.kind != ACTION_NONE && play_turn(play, action, now);
    if (played) {
        const bool keeps_time = is_due && now < play->next_step_at + play->scene.step_ms;
        play->next_step_at = (keeps_time ? play->next_step_at : now) + play->scene.step_ms;
    }
    /* Whatever was held or queued was meant for a board on which that hunter slept. */
    if ((played && state->just_woke) || state->outcome != OUTCOME_PLAYING) {
        halt(play);
    }
}

/* Nobody runs from a hunter that is awake, so there the key previews, as in a puzzle. */
static bool previews(const Play *play)
{
    return play->steering.run_key_down && watch_is_alert(&play->scene);
}

static bool press(Screen *screen, Command command)
{
    Play *play = &screen->app->play;
    const Time now = screen->shell->now;
    const bool is_turn = command_is_direction(command) || command == COMMAND_WAIT;
    const Action turn = command_is_direction(command) ? action_step((Direction)command) : action_wait();
    repeater_stop(&play->turn_keys.repeater);
    if (is_turn && previews(play)) {
        play->scene.preview = turn;
    } else if (command == COMMAND_WAIT) {
        steering_queue(&play->steering, turn);
    } else if (is_turn) {
        play->steering.in_turns = true;
        steering_press(&play->steering, (Direction)command, now);
    } else if (command == COMMAND_UNDO || command == COMMAND_PREVIOUS) {
        halt(play);
        play_turn(play, UNDO, now);
        repeater_press(&play->turn_keys.repeater, command, UNDO_PACE, now);
    } else if (command == COMMAND_CONFIRM) {
        halt(play);
        play->lookout.wish = LOOKOUT_GO_BACK;
    } else if (command == COMMAND_HINT) {
        halt(play);
        play->lookout.wish = LOOKOUT_HINT;
    } else {
        return false;
    }
    walk(play, now);
    play_look_out(play, now);
    return true;
}

static bool input(Screen *screen, const Input *input)
{
    Play *play = &screen->app->play;
    const bool is_key = !input->repeat && (input->kind == INPUT_PRESS || input->kind == INPUT_RELEASE);
    if (is_key && input->command == COMMAND_RUN) {
        play->steering.run_key_down = input->kind == INPUT_PRESS;
        play->scene.preview = NO_ACTION;
    } else if (is_key && input->kind == INPUT_PRESS) {
        return press(screen, input->command);
    } else if (is_key && command_is_direction(input->command)) {
        steering_release(&play->steering, (Direction)input->command);
    } else if (is_key) {
        repeater_release(&play->turn_keys.repeater, input->command);
    } else if (input->kind == INPUT_HOLD && !watch_is_alert(&play->scene)) {
        steering_hold(&play->steering, (Direction)input->command);
    } else if (input->kind == INPUT_FOCUS_LOST) { /* there is no time to stop, so the board stays in sight */
        play_resume(play, screen->shell->now);
    } else {
        return play_point(play, input, screen->shell->now);
    }
    return true;
}

static void update(Screen *screen)
{
    Play *play = &screen->app->play;
    const Time now = screen->shell->now;
    if (repeater_take(&play->turn_keys.repeater, now)) {
        play->turn_keys.repeater.repeats = play_turn(play, UNDO, now);
    }
    walk(play, now);
    play_look_out(play, now);
}

static void add_keys(const Screen *screen, KeyLine *keys)
{
    const Play *play = &screen->app->play;
    if (play_turns_astray(play) > 0) {
        screen_add_key(screen, keys, COMMAND_CONFIRM, "go back");
    } else if (play->game.state.outcome == OUTCOME_PLAYING) {
        screen_add_directions(screen, keys, "LUDR", "move");
        screen_add_key(screen, keys, COMMAND_RUN, watch_is_alert(&play->scene) ? "preview" : "run");
        screen_add_key(screen, keys, COMMAND_WAIT, "wait");
    }
    screen_add_key(screen, keys, undo_command(screen), "undo");
}

static void draw_stuck(Screen *screen, Ui *ui)
{
    const Play *play = &screen->app->play;
    const int32_t turns = play_turns_astray(play);
    const char *trouble = play->game.state.outcome == OUTCOME_PLAYING ? "No win is left from here. " : "";
    const Label key = screen_key_label(screen, COMMAND_CONFIRM);
    if (history_is_full(&play->game.history, game_board(&play->game))) {
        draw_bad_news(screen, ui, "Undo can hold no more turns. Undo some, or try the board again.");
    } else if (turns > 0) {
        draw_bad_news(screen, ui,
                      message_of("%s%s goes back %d turn%s, to where you could still win.", trouble, key.text,
                                 turns, turns == 1 ? "" : "s")
                          .text);
    } else if (play->lookout.job != NULL && job_progress(play->lookout.job) == WIN_NONE) {
        draw_bad_news(screen, ui, message_of("%sLooking for the way back...", trouble).text);
    }
}

const Controls NIGHT_CONTROLS = {
    .input = input, .update = update, .add_keys = add_keys, .draw_over = draw_stuck};
