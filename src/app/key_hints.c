/* Names the keys, or the pad's buttons, that give commands now. */
#include <inttypes.h>
#include <stdio.h>
#include <string.h>

#include "app/app.h"
#include "maze/utf8.h"

Figure app_command_label(const App *app, Command command)
{
    if (app->pad.in_use) {
        Figure label;
        utf8_copy_printable(label.text, sizeof label.text, pad_label(command));
        return label;
    }
    /* In a prompt the letters type, so there the arrows are always the directions. */
    const Bindings *bindings =
        app->typing && command_is_direction(command) ? KEYBOARD.defaults : &app->settings.bindings;
    return key_label(bindings->keys[command][0]);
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
        SDL_strlcat(keys, keys[0] != '\0' ? " " : "", sizeof keys);
        SDL_strlcat(keys, app_command_label(app, COMMANDS[strchr(LETTERS, *which) - LETTERS]).text,
                    sizeof keys);
    }
    key_line_add(line, keys, label);
}

KeyLine app_key_line(uint64_t seed)
{
    KeyLine line = {0};
    snprintf(line.note, sizeof line.note, "seed %" PRIu64, seed);
    return line;
}
