#include "app/bindings.h"

#include "maze/utf8.h"

const Bindings DEFAULT_BINDINGS = {{
    [COMMAND_LEFT] = {SDL_SCANCODE_LEFT, SDL_SCANCODE_A},
    [COMMAND_UP] = {SDL_SCANCODE_UP, SDL_SCANCODE_W},
    [COMMAND_RIGHT] = {SDL_SCANCODE_RIGHT, SDL_SCANCODE_D},
    [COMMAND_DOWN] = {SDL_SCANCODE_DOWN, SDL_SCANCODE_S},
    [COMMAND_RUN] = {SDL_SCANCODE_LSHIFT, SDL_SCANCODE_RSHIFT},
    [COMMAND_WAIT] = {SDL_SCANCODE_SPACE},
    [COMMAND_CONFIRM] = {SDL_SCANCODE_RETURN, SDL_SCANCODE_KP_ENTER},
    [COMMAND_BACK] = {SDL_SCANCODE_ESCAPE},
    [COMMAND_RETRY] = {SDL_SCANCODE_R},
    [COMMAND_CLAIM] = {SDL_SCANCODE_N},
    [COMMAND_HINT] = {SDL_SCANCODE_F2},
}};

Command bindings_command(const Bindings *bindings, SDL_Scancode key)
{
    for (Command command = 0; command < COMMAND_COUNT && key != SDL_SCANCODE_UNKNOWN; command++) {
        for (int32_t slot = 0; slot < KEYS_PER_COMMAND; slot++) {
            if (bindings->keys[command][slot] == key) {
                return command;
            }
        }
    }
    return COMMAND_NONE;
}

static const char *key_name(SDL_Scancode key)
{
    static const struct {
        SDL_Scancode key;
        const char *name;
    } SHORT_NAMES[] = {
        {SDL_SCANCODE_LEFT, "←"},       {SDL_SCANCODE_UP, "↑"},         {SDL_SCANCODE_RIGHT, "→"},
        {SDL_SCANCODE_DOWN, "↓"},       {SDL_SCANCODE_RETURN, "Enter"}, {SDL_SCANCODE_ESCAPE, "Esc"},
        {SDL_SCANCODE_LSHIFT, "Shift"},
    };
    for (int32_t i = 0; i < COUNT_OF(SHORT_NAMES); i++) {
        if (SHORT_NAMES[i].key == key) {
            return SHORT_NAMES[i].name;
        }
    }
    const char *on_layout = SDL_GetKeyName(SDL_GetKeyFromScancode(key));
    return *on_layout != '\0' ? on_layout : SDL_GetScancodeName(key);
}

Figure key_label(SDL_Scancode key)
{
    Figure label;
    utf8_copy_printable(label.text, sizeof label.text, key_name(key));
    return label;
}
