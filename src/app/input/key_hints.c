/* Names the keys, or the pad's buttons, that give commands now. */
#include <inttypes.h>
#include <stdio.h>
#include <string.h>

#include "app/app.h"
#include "base/utf8.h"

Label app_command_label(const App *app, Command command)
{
    if (app->pad.in_use) {
        Label label;
        utf8_copy_printable(label.text, sizeof label.text, pad_label(command));
        return label;
    }
    const int32_t *keys = app->settings.bindings.keys[command];
    if (!app->typing || app->help != NULL) {
        return key_label(keys[0]);
    }
    /* In a prompt the arrows are always the directions, and a key that types gives no command. */
    if (command_is_direction(command)) {
        return key_label(KEYBOARD.defaults->keys[command][0]);
    }
    const int32_t key = keys[KEYBOARD.types(keys[0])];
    return key != NO_KEY && !KEYBOARD.types(key) ? key_label(key) : (Label){""};
}

void app_add_key(const App *app, KeyLine *line, Command command, const char *label)
{
    key_line_add(line, app_command_label(app, command).text, label);
}

void app_add_directions(const App *app, KeyLine *line, const char *which, const char *label)
{
    static const char LETTERS[] = "LURDPN";
    static const Command COMMANDS[] = {COMMAND_LEFT, COMMAND_UP,       COMMAND_RIGHT,
                                       COMMAND_DOWN, COMMAND_PREVIOUS, COMMAND_NEXT};
    char keys[sizeof line->hints[0].keys] = "";
    for (; *which != '\0'; which++) {
        const Label key = app_command_label(app, COMMANDS[strchr(LETTERS, *which) - LETTERS]);
        SDL_strlcat(keys, keys[0] != '\0' && key.text[0] != '\0' ? " " : "", sizeof keys);
        SDL_strlcat(keys, key.text, sizeof keys);
    }
    key_line_add(line, keys, label);
}

KeyLine app_key_line(uint64_t seed)
{
    KeyLine line = {0};
    snprintf(line.note, sizeof line.note, "seed %" PRIu64, seed);
    return line;
}
