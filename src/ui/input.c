#include "ui/input.h"

void keyboard_forget(Keyboard *keyboard)
{
    *keyboard = (Keyboard){0};
}

/* Commands go by a key's place, but Ctrl with a letter goes by the letter, as in other programs, unless the
 * player has given Ctrl a command. Z undoes wherever the layout puts it, if that place is free. */
static Command command_of(const Bindings *bindings, const Input *input)
{
    const Command bound = bindings_command(bindings, (int32_t)input->key);
    const char letter = input_letter(input);
    if (input->control && chord_command(input->key) != COMMAND_NONE && bound == COMMAND_NONE) {
        return chord_command(input->key);
    }
    if (input->control && letter >= 'A' && bindings_command(bindings, SDL_SCANCODE_LCTRL) == COMMAND_NONE &&
        bindings_command(bindings, SDL_SCANCODE_RCTRL) == COMMAND_NONE) {
        return letter == 'Z' && !input->shift ? COMMAND_UNDO : COMMAND_NONE;
    }
    const bool undoes = letter == 'Z' && bindings_command(bindings, SDL_SCANCODE_Z) == COMMAND_UNDO;
    return bound == COMMAND_NONE && undoes ? COMMAND_UNDO : bound;
}

static bool from_key(Keyboard *keyboard, const Bindings *bindings, const SDL_KeyboardEvent *event,
                     Input *input)
{
    const SDL_Scancode key = event->keysym.scancode;
    const bool alt = (event->keysym.mod & KMOD_ALT) != 0;
    *input = (Input){
        .kind = event->type == SDL_KEYDOWN ? INPUT_PRESS : INPUT_RELEASE,
        .key = key,
        .symbol = event->keysym.sym,
        .repeat = event->repeat != 0,
        .control = (event->keysym.mod & (KMOD_CTRL | KMOD_GUI)) != 0 && !alt, /* with Alt it is AltGr */
        .shift = (event->keysym.mod & KMOD_SHIFT) != 0,
        .alt = alt,
    };
    input->command = command_of(bindings, input);
    if (input->command == COMMAND_NONE && keypad_command(key) != COMMAND_NONE) {
        input->command = keypad_command(key);
        input->keypad = (event->keysym.mod & KMOD_NUM) != 0 ? KEYPAD_NUM_LOCK : KEYPAD_PLAIN;
    }
    if (input->kind == INPUT_RELEASE) {
        /* Ctrl may have come or gone since the press. */
        input->command = keyboard->pressed_here[key] ? keyboard->commands[key] : input->command;
        return true;
    }
    if (!input->repeat) {
        keyboard->pressed_here[key] = true;
        keyboard->commands[key] = input->command;
    }
    return keyboard->pressed_here[key];
}

static bool from_mouse(Keyboard *keyboard, const SDL_Event *event, Input *input)
{
    /* SDL tells of each finger a second time, as a mouse. */
    if ((event->type == SDL_MOUSEMOTION ? event->motion.which : event->button.which) == SDL_TOUCH_MOUSEID) {
        return false;
    }
    if (event->type == SDL_MOUSEWHEEL) {
        input->kind = INPUT_WHEEL;
        input->command = event->wheel.y > 0 ? COMMAND_UP : COMMAND_DOWN;
        return event->wheel.y != 0;
    }
    if (event->type == SDL_MOUSEMOTION) {
        input->kind = (event->motion.state & SDL_BUTTON_LMASK) != 0 ? INPUT_DRAG : INPUT_POINT;
        input->point = (Point){(float)event->motion.x, (float)event->motion.y};
        /* A window that opens under a resting mouse is told of it, but the player has not pointed. */
        return event->motion.xrel != 0 || event->motion.yrel != 0;
    }
    input->kind = event->button.button == SDL_BUTTON_LEFT ? INPUT_CLICK : INPUT_PRESS;
    input->command = event->button.button == SDL_BUTTON_LEFT ? COMMAND_NONE : COMMAND_BACK;
    input->point = (Point){(float)event->button.x, (float)event->button.y};
    if (input->kind != INPUT_CLICK) {
        return event->button.button == SDL_BUTTON_RIGHT;
    }
    keyboard->clicked_here = keyboard->clicked_here || event->button.clicks <= 1;
    return keyboard->clicked_here;
}

bool input_from_event(Keyboard *keyboard, const Bindings *bindings, const SDL_Event *event, Input *input)
{
    *input = (Input){.kind = INPUT_PRESS, .command = COMMAND_NONE};
    switch (event->type) {
    case SDL_KEYDOWN:
    case SDL_KEYUP:
        return from_key(keyboard, bindings, &event->key, input);
    case SDL_TEXTINPUT:
        SDL_strlcpy(input->text, event->text.text, sizeof input->text);
        return true;
    case SDL_MOUSEMOTION:
    case SDL_MOUSEBUTTONDOWN:
    case SDL_MOUSEWHEEL:
        return from_mouse(keyboard, event, input);
    case SDL_WINDOWEVENT:
        input->kind = INPUT_FOCUS_LOST;
        return event->window.event == SDL_WINDOWEVENT_FOCUS_LOST ||
               event->window.event == SDL_WINDOWEVENT_MINIMIZED;
    default:
        return false;
    }
}

static char digit_at(SDL_Scancode key, SDL_Scancode one)
{
    /* On both rows of digits, 0 comes after 9. */
    const int32_t place = (int32_t)key - (int32_t)one;
    return (char)(place >= 0 && place < 10 ? '0' + (place + 1) % 10 : 0);
}

char input_letter(const Input *input)
{
    if (input->symbol >= 'a' && input->symbol <= 'z') {
        return (char)(input->symbol - 'a' + 'A');
    }
    const bool is_ascii = input->symbol > 0 && input->symbol < 0x80;
    if (input->key >= SDL_SCANCODE_A && input->key <= SDL_SCANCODE_Z && !is_ascii) {
        return (char)('A' + (int32_t)input->key - SDL_SCANCODE_A);
    }
    return (char)(digit_at(input->key, SDL_SCANCODE_1) | digit_at(input->key, SDL_SCANCODE_KP_1));
}
