#include "store/settings.h"

#include <string.h>

static const SettingInfo SETTINGS[SETTING_COUNT] = {
    [SETTING_VOLUME] = {"volume", "Volume", 0, 100, 10, 60},
    [SETTING_MUSIC] = {"music", "Music", 0, 100, 10, 60},
    [SETTING_FULL_SCREEN] = {"full-screen", "Full screen", 0, 1, 1, 0},
    [SETTING_TEXT_SIZE] = {"text-size", "Text size", 100, 130, 15, 100},
    [SETTING_HIGH_CONTRAST] = {"high-contrast", "High contrast", 0, 1, 1, 0},
    [SETTING_REDUCED_MOTION] = {"reduced-motion", "Reduced motion", 0, 1, 1, 0},
    [SETTING_SPEED] = {"speed", "Game speed", 50, 150, 25, 100},
    [SETTING_TURN_BASED] = {"turn-based", "Turn-based play", 0, 1, 1, 0},
    [SETTING_LAB_LIGHT] = {"lab-light", "Light theme", 0, 1, 1, 0},
    [SETTING_LAB_TEXT_SIZE] = {"lab-text-size", "Text size", 100, 200, 25, SETTING_AUTO},
};

static const CommandInfo COMMANDS[COMMAND_COUNT] = {
    [COMMAND_LEFT] = {"key-left", "Left", false},
    [COMMAND_UP] = {"key-up", "Up", false},
    [COMMAND_RIGHT] = {"key-right", "Right", false},
    [COMMAND_DOWN] = {"key-down", "Down", false},
    [COMMAND_RUN] = {"key-run", "Run, preview", false},
    [COMMAND_WAIT] = {"key-wait", "Wait", false},
    [COMMAND_CONFIRM] = {"key-confirm", "Confirm", true},
    [COMMAND_BACK] = {"key-back", "Pause or back", true},
    [COMMAND_RETRY] = {"key-retry", "Try again, restart", false},
    [COMMAND_CLAIM] = {"key-no-path", "Claim no path", false},
    [COMMAND_HINT] = {"key-hint", "Hint", true},
    [COMMAND_HELP] = {"key-help", "Help", true},
    [COMMAND_FULL_SCREEN] = {"key-full-screen", "Full screen", true},
    [COMMAND_PREVIOUS] = {"key-previous", "Previous", false},
    [COMMAND_NEXT] = {"key-next", "Next", false},
    [COMMAND_FIRST] = {"key-first", "To the start", false},
    [COMMAND_LAST] = {"key-last", "To the end", false},
    [COMMAND_UNDO] = {"key-undo", "Undo", false},
    [COMMAND_CLOSE_UP] = {"key-close-up", "Close-up", false},
};

const SettingInfo *setting_info(Setting setting)
{
    return &SETTINGS[setting];
}

const CommandInfo *command_info(Command command)
{
    return &COMMANDS[command];
}

Settings settings_defaults(const KeyCatalogue *catalogue)
{
    Settings settings = {.bindings = *catalogue->defaults};
    for (Setting setting = 0; setting < SETTING_COUNT; setting++) {
        settings.values[setting] = SETTINGS[setting].usual;
    }
    return settings;
}

Command bindings_command(const Bindings *bindings, int32_t key)
{
    for (Command command = 0; command < COMMAND_COUNT && key != NO_KEY; command++) {
        for (int32_t slot = 0; slot < KEYS_PER_COMMAND; slot++) {
            if (bindings->keys[command][slot] == key) {
                return command;
            }
        }
    }
    return COMMAND_NONE;
}

Command bindings_rival(const Bindings *bindings, Command command)
{
    Bindings others = *bindings;
    others.keys[command][0] = others.keys[command][1] = NO_KEY;
    const Command rival = bindings_command(&others, bindings->keys[command][0]);
    return rival != COMMAND_NONE ? rival : bindings_command(&others, bindings->keys[command][1]);
}

static void merge_bindings(Bindings *ours, const Bindings *base, const Bindings *theirs)
{
    Bindings merged = *ours;
    for (Command command = 0; command < COMMAND_COUNT; command++) {
        if (memcmp(ours->keys[command], base->keys[command], sizeof ours->keys[command]) == 0) {
            memcpy(merged.keys[command], theirs->keys[command], sizeof merged.keys[command]);
        }
    }
    for (Command command = 0; command < COMMAND_COUNT; command++) {
        if (bindings_rival(&merged, command) != COMMAND_NONE) {
            return;
        }
    }
    *ours = merged;
}

void settings_merge(Settings *ours, const Settings *base, const Settings *theirs)
{
    for (Setting setting = 0; setting < SETTING_COUNT; setting++) {
        if (ours->values[setting] == base->values[setting]) {
            ours->values[setting] = theirs->values[setting];
        }
    }
    merge_bindings(&ours->bindings, &base->bindings, &theirs->bindings);
}

bool bindings_assign(Bindings *bindings, Command command, int32_t slot, int32_t key,
                     const KeyCatalogue *catalogue, Failure *failure)
{
    const Command owner = bindings_command(bindings, key);
    if (owner != COMMAND_NONE && owner != command) {
        return FAIL(failure, "that key is already used for '%s'", COMMANDS[owner].label);
    }
    if (COMMANDS[command].works_in_prompts && catalogue->types(key)) {
        return FAIL(failure, "prompts need that key for typing, and '%s' must work in them",
                    COMMANDS[command].label);
    }
    int32_t *keys = bindings->keys[command];
    if (keys[1 - slot] == key) {
        keys[1 - slot] = keys[slot]; /* the two change places */
    }
    keys[slot] = key;
    if (keys[0] == NO_KEY) {
        keys[0] = keys[1];
        keys[1] = NO_KEY;
    }
    return true;
}
