#include "ui/input.h"

#include "base/text.h"

static const Bindings DEFAULT_BINDINGS = {{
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
    [COMMAND_HELP] = {SDL_SCANCODE_F1},
    [COMMAND_FULL_SCREEN] = {SDL_SCANCODE_F11},
    [COMMAND_PREVIOUS] = {SDL_SCANCODE_PAGEUP},
    [COMMAND_NEXT] = {SDL_SCANCODE_PAGEDOWN},
    [COMMAND_FIRST] = {SDL_SCANCODE_HOME},
    [COMMAND_LAST] = {SDL_SCANCODE_END},
    [COMMAND_UNDO] = {SDL_SCANCODE_Z, SDL_SCANCODE_BACKSPACE},
    [COMMAND_CLOSE_UP] = {SDL_SCANCODE_TAB},
}};

static int32_t key_named(const char *name)
{
    if (SDL_strcasecmp(name, "Enter") == 0 || SDL_strcasecmp(name, "Esc") == 0) {
        return SDL_strcasecmp(name, "Esc") == 0 ? SDL_SCANCODE_ESCAPE : SDL_SCANCODE_RETURN;
    }
    return (int32_t)SDL_GetScancodeFromName(name);
}

static const char *name_of(int32_t key)
{
    return SDL_GetScancodeName((SDL_Scancode)key);
}

/* Characters, the keys that edit or aim, and the modifiers that typing and pasting need. */
static bool types(int32_t key)
{
    static const SDL_Scancode RANGES[][2] = {
        {SDL_SCANCODE_A, SDL_SCANCODE_0},
        {SDL_SCANCODE_BACKSPACE, SDL_SCANCODE_BACKSPACE},
        {SDL_SCANCODE_SPACE, SDL_SCANCODE_CAPSLOCK},
        {SDL_SCANCODE_INSERT, SDL_SCANCODE_HOME},
        {SDL_SCANCODE_DELETE, SDL_SCANCODE_END},
        {SDL_SCANCODE_RIGHT, SDL_SCANCODE_UP},
        {SDL_SCANCODE_KP_DIVIDE, SDL_SCANCODE_KP_PLUS},
        {SDL_SCANCODE_KP_1, SDL_SCANCODE_NONUSBACKSLASH},
        {SDL_SCANCODE_LCTRL, SDL_SCANCODE_RGUI},
    };
    for (int32_t i = 0; i < COUNT_OF(RANGES); i++) {
        if (key >= (int32_t)RANGES[i][0] && key <= (int32_t)RANGES[i][1]) {
            return true;
        }
    }
    return false;
}

const KeyCatalogue KEYBOARD = {&DEFAULT_BINDINGS, key_named, name_of, types};

Command keypad_command(SDL_Scancode key)
{
    static const Bindings KEYPAD = {{
        [COMMAND_LEFT] = {SDL_SCANCODE_KP_4},
        [COMMAND_UP] = {SDL_SCANCODE_KP_8},
        [COMMAND_RIGHT] = {SDL_SCANCODE_KP_6},
        [COMMAND_DOWN] = {SDL_SCANCODE_KP_2},
        [COMMAND_WAIT] = {SDL_SCANCODE_KP_5},
    }};
    return bindings_command(&KEYPAD, (int32_t)key);
}

Command chord_command(SDL_Scancode key)
{
    return key == SDL_SCANCODE_COMMA    ? COMMAND_HELP
           : key == SDL_SCANCODE_PERIOD ? COMMAND_HINT
                                        : COMMAND_NONE;
}

static const char *name_on_layout(SDL_Scancode key)
{
    static const struct {
        SDL_Scancode key;
        const char *name;
    } SHORT_NAMES[] = {
        {SDL_SCANCODE_LEFT, "←"},       {SDL_SCANCODE_UP, "↑"},         {SDL_SCANCODE_RIGHT, "→"},
        {SDL_SCANCODE_DOWN, "↓"},       {SDL_SCANCODE_RETURN, "Enter"}, {SDL_SCANCODE_ESCAPE, "Esc"},
        {SDL_SCANCODE_LSHIFT, "Shift"}, {SDL_SCANCODE_PAGEUP, "PgUp"},  {SDL_SCANCODE_PAGEDOWN, "PgDn"},
    };
    for (int32_t i = 0; i < COUNT_OF(SHORT_NAMES); i++) {
        if (SHORT_NAMES[i].key == key) {
            return SHORT_NAMES[i].name;
        }
    }
    const char *on_layout = SDL_GetKeyName(SDL_GetKeyFromScancode(key));
    return *on_layout != '\0' ? on_layout : SDL_GetScancodeName(key);
}

Label key_label(int32_t key)
{
    Label label;
    utf8_copy_printable(label.text, sizeof label.text, name_on_layout((SDL_Scancode)key));
    return label;
}
