#include "ui/input.h"

#include <string.h>

static char letter_on(SDL_Scancode key)
{
    /* A digit of the keypad may be bound, and the one above the letters is still free. */
    const bool on_keypad = key >= SDL_SCANCODE_KP_1 && key <= SDL_SCANCODE_KP_0;
    return (char)(on_keypad ? 0 : input_letter(&(Input){.key = key, .symbol = SDL_GetKeyFromScancode(key)}));
}

bool shortcut_is_taken(const Bindings *bindings, CommandSet commands, char letter)
{
    for (Command command = 0; command < COMMAND_COUNT && letter != 0; command++) {
        for (int32_t slot = 0; slot < KEYS_PER_COMMAND && commands_include(commands, command); slot++) {
            if (letter_on((SDL_Scancode)bindings->keys[command][slot]) == letter) {
                return true;
            }
        }
    }
    return false;
}

char shortcut_at(const Bindings *bindings, const char *wanted, int32_t place)
{
    if (!shortcut_is_taken(bindings, EVERY_COMMAND, wanted[place])) {
        return wanted[place];
    }
    int32_t ahead = 0;
    for (int32_t i = 0; i < place; i++) {
        ahead += shortcut_is_taken(bindings, EVERY_COMMAND, wanted[i]);
    }
    /* Z is no spare, since people press it to undo. */
    for (const char *spare = "XBGFTUIOJKLEQRNWASDYCVMHP0987654321"; *spare != '\0'; spare++) {
        if (strchr(wanted, *spare) == NULL && !shortcut_is_taken(bindings, EVERY_COMMAND, *spare) &&
            ahead-- == 0) {
            return *spare;
        }
    }
    return 0;
}

int32_t shortcut_pressed(const Bindings *bindings, const char *wanted, const Input *input)
{
    const char letter = (char)(input_is(input, COMMAND_NONE) && !input->control ? input_letter(input) : 0);
    for (int32_t place = 0; letter != 0 && wanted[place] != '\0'; place++) {
        if (shortcut_at(bindings, wanted, place) == letter) {
            return place;
        }
    }
    return -1;
}
