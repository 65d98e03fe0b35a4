#include "ui/page.h"

#include <inttypes.h>
#include <stdio.h>
#include <string.h>

#include "system/browser.h"

static Command lender_of(const ScreenKind *kind, Command command)
{
    for (int32_t i = 0; i < kind->borrowing_count; i++) {
        if (kind->borrowings[i].command == command) {
            return kind->borrowings[i].lender;
        }
    }
    return command;
}

Label screen_key_label(const Screen *screen, Command command)
{
    const Shell *shell = screen->shell;
    command = lender_of(screen->kind, command);
    if (shell->pad.in_use) {
        return label_of("%s", pad_label(command));
    }
    if (shell->touch.in_use) {
        return label_of("%s", touch_label(command) != NULL ? touch_label(command) : " ");
    }
    const int32_t *keys = shell->bindings->keys[command];
    const SDL_Scancode chord = command == COMMAND_HELP ? SDL_SCANCODE_COMMA : SDL_SCANCODE_PERIOD;
    if (in_browser() && keys[0] >= SDL_SCANCODE_F1 && keys[0] <= SDL_SCANCODE_F12 &&
        chord_command(chord) == command &&
        bindings_command(shell->bindings, (int32_t)chord) == COMMAND_NONE) {
        return label_of("Ctrl+%s", key_label((int32_t)chord).text);
    }
    if (!shell->top->typing) {
        return key_label(keys[0]);
    }
    /* In a prompt the arrows are always the directions, and a key that types gives no command. */
    if (command_is_direction(command)) {
        return key_label(KEYBOARD.defaults->keys[command][0]);
    }
    const int32_t key = keys[KEYBOARD.types(keys[0])];
    return key != NO_KEY && !KEYBOARD.types(key) ? key_label(key) : (Label){""};
}

void screen_add_key(const Screen *screen, KeyLine *line, Command command, const char *label)
{
    key_line_add_button(line, screen_key_label(screen, command).text, label, (int32_t)command);
}

void screen_add_directions(const Screen *screen, KeyLine *line, const char *which, const char *label)
{
    static const char LETTERS[] = "LURDPN";
    static const Command COMMANDS[] = {COMMAND_LEFT, COMMAND_UP,       COMMAND_RIGHT,
                                       COMMAND_DOWN, COMMAND_PREVIOUS, COMMAND_NEXT};
    /* Fingers swipe where all four directions work, and elsewhere have a button for each. */
    if (screen->shell->touch.in_use && strlen(which) == DIRECTION_COUNT) {
        if (!screen->kind->draws) {
            snprintf(line->note, sizeof line->note, "swipe to %s", label);
        }
        return;
    }
    if (screen->shell->touch.in_use) {
        for (const char *at = which; *at != '\0'; at++) {
            screen_add_key(screen, line, COMMANDS[strchr(LETTERS, *at) - LETTERS],
                           at[1] == '\0' ? label : "");
        }
        return;
    }
    char keys[sizeof line->hints[0].keys] = "";
    for (; *which != '\0'; which++) {
        const Label key = screen_key_label(screen, COMMANDS[strchr(LETTERS, *which) - LETTERS]);
        SDL_strlcat(keys, keys[0] != '\0' && key.text[0] != '\0' ? " " : "", sizeof keys);
        SDL_strlcat(keys, key.text, sizeof keys);
    }
    key_line_add(line, keys, label);
}

void screen_add_shifted(const Screen *screen, KeyLine *line, Command first, Command second, const char *label)
{
    if (screen->shell->touch.in_use) {
        screen_add_key(screen, line, COMMAND_RUN, label);
        return;
    }
    const Message chord =
        message_of("%s+%s/%s", screen->shell->pad.in_use ? pad_label(COMMAND_RUN) : "Shift",
                   screen_key_label(screen, first).text, screen_key_label(screen, second).text);
    key_line_add(line, chord.text, label);
}

KeyLine seed_key_line(uint64_t seed)
{
    KeyLine line = {0};
    snprintf(line.note, sizeof line.note, "seed %" PRIu64, seed);
    return line;
}

KeyLine game_key_line(const Game *game)
{
    return game_mode(game)->has_seed ? seed_key_line(game->setup.seed) : (KeyLine){0};
}

KeyLine menu_keys(const Screen *screen, KeyLine line, const char *back)
{
    if (!screen->shell->touch.in_use) { /* a finger taps its choice, and swipes through a long menu */
        screen_add_directions(screen, &line, "UD", "choose");
        screen_add_key(screen, &line, COMMAND_CONFIRM, "select");
    }
    screen_add_key(screen, &line, COMMAND_HELP, "help");
    if (back != NULL) {
        screen_add_key(screen, &line, COMMAND_BACK, back);
    }
    return line;
}
