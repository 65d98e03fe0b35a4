#include "ui/page.h"

#include <math.h>

/* A click on the line of keys is a tap of that key. One finger cannot hold Run and swipe, so that one stays.
 */
static int32_t tap_key_button(Shell *shell, Input inputs[MAX_INPUTS])
{
    const KeyButtons *buttons = &shell->key_buttons;
    for (int32_t i = 0; i < buttons->count; i++) {
        if (rect_holds(buttons->rects[i], inputs[0].point)) {
            inputs[0] = (Input){.kind = INPUT_PRESS, .command = (Command)buttons->commands[i]};
            inputs[1] = (Input){.kind = INPUT_RELEASE, .command = inputs[0].command};
            if (shell->touch.in_use && inputs[0].command == COMMAND_RUN) {
                shell->touch.runs = !shell->touch.runs;
                inputs[0] = inputs[!shell->touch.runs];
                return 1;
            }
            return 2;
        }
    }
    return 1;
}

/* Whatever the bindings, a prompt keeps the keys that type, and the arrows. One that wants no digits has the
 * keypad's arrows too. */
static Command command_in_prompt(const Prompt *prompt, SDL_Scancode key)
{
    if (key >= SDL_SCANCODE_RIGHT && key <= SDL_SCANCODE_UP) {
        return bindings_command(KEYBOARD.defaults, (int32_t)key);
    }
    return prompt->kind == PROMPT_LETTERS ? keypad_command(key) : COMMAND_NONE;
}

static int32_t read_finger(Shell *shell, const SDL_TouchFingerEvent *event, Input inputs[MAX_INPUTS])
{
    /* A Mac tells of fingers on its trackpad too. */
    if (event->touchId == SDL_MOUSE_TOUCHID ||
        SDL_GetTouchDeviceType(event->touchId) > SDL_TOUCH_DEVICE_DIRECT) {
        return 0;
    }
    const Rect area = canvas_area(&shell->canvas);
    const Finger finger = {event->type,
                           event->fingerId,
                           {event->x * (float)area.width, event->y * (float)area.height},
                           shell->pixels_per_point};
    int32_t count = touch_inputs(&shell->touch, &finger, shell->top->kind->draws, shell->now, inputs);
    if (count > 0) {
        shell->pad.in_use = false;
    }
    count = count == 1 && inputs[0].kind == INPUT_CLICK ? tap_key_button(shell, inputs) : count;
    for (int32_t i = 0; i < count; i++) {
        inputs[i].shift = shell->touch.runs;
    }
    return count;
}

int32_t frame_read_event(Shell *shell, const SDL_Event *event, Input inputs[MAX_INPUTS])
{
    if (event->type >= SDL_FINGERDOWN && event->type <= SDL_FINGERMOTION) {
        return read_finger(shell, &event->tfinger, inputs);
    }
    Input *input = &inputs[0];
    /* Taken first, so that a key that is ignored types nothing either. */
    SDL_Event typed;
    const bool types = event->type == SDL_KEYDOWN && inbox_take_text(&shell->inbox, &typed);
    if (!input_from_event(&shell->keyboard, shell->bindings, event, input)) {
        const int32_t count = pad_inputs(&shell->pad, event, shell->now, inputs);
        shell->touch.in_use = shell->touch.in_use && count == 0;
        return count;
    }
    if (types) {
        SDL_strlcpy(input->text, typed.text.text, sizeof input->text);
    }
    if (input->kind == INPUT_PRESS || input->kind == INPUT_CLICK) {
        shell->pad.in_use = shell->touch.in_use = false;
    }
    const bool is_chord = input->control && chord_command(input->key) == input->command;
    if (shell->top->typing && KEYBOARD.types((int32_t)input->key) && !is_chord) {
        input->command = command_in_prompt(&shell->top->prompt, input->key);
    }
    input->point =
        (Point){input->point.x * shell->pixels_per_point, input->point.y * shell->pixels_per_point};
    if (input->kind == INPUT_POINT) {
        shell->pointer = input->point;
    }
    return input->kind == INPUT_CLICK ? tap_key_button(shell, inputs) : 1;
}

void frame_input(Shell *shell, const Input *input)
{
    Screen *screen = shell->top;
    if (unseen_ignores(screen, input)) {
        return;
    }
    Screen *current = screens_current(shell);
    if (!screen->kind->mutes_below && current->kind->shortcut != NULL &&
        current->kind->shortcut(current, input)) {
        return;
    }
    screen_show_free_letters(screen);
    Input meant = *input;
    for (int32_t i = 0; i < screen->kind->borrowing_count; i++) {
        if (screen->kind->borrowings[i].lender == input->command) {
            meant.command = screen->kind->borrowings[i].command;
        }
    }
    screen->kind->input(screen, &meant);
    shell->feedback.refused = prompt_take_refusal(&screen->prompt) || shell->feedback.refused;
    screens_settle(shell);
}

Time frame_update(Shell *shell)
{
    screens_free_popped(shell);
    Screen *screen = shell->top;
    const Time sleep = fmin(screen->kind->update != NULL ? screen->kind->update(screen) : HUGE_VAL,
                            touch_hold_due(&shell->touch) - shell->now);
    screens_settle_unbidden(shell);
    return shell->pad.repeater.repeats ? fmin(sleep, shell->pad.repeater.due - shell->now) : sleep;
}

bool frame_compose(Shell *shell)
{
    Screen *current = screens_current(shell);
    const Look look = current->kind->look != NULL ? current->kind->look(current) : shell->look;
    Ui ui = ui_begin(&shell->canvas, &look, shell->now, shell->log);
    if (shell->touch.in_use) {
        ui_fit_fingers(&ui, shell->pixels_per_point);
    }
    ui.pointer = shell->pointer;
    ui.held_button = shell->touch.runs ? COMMAND_RUN : COMMAND_NONE;
    screen_show_free_letters(current);
    if (!shell->top->kind->is_opaque) {
        current->kind->draw(current, &ui);
    }
    if (shell->top != current) {
        shell->top->kind->draw(shell->top, &ui);
    }
    if (shell->now < shell->notice.until) {
        draw_toast(&ui, shell->notice.message.text, ui.theme->gold,
                   current->typing ? prompt_height(&ui, ui_page(&ui).width) : 0);
    }
    shell->key_buttons = ui.key_buttons;
    return ui.moving;
}

bool frame_draw(Shell *shell)
{
    const bool moving = frame_compose(shell);
    canvas_end(&shell->canvas);
    return moving;
}
