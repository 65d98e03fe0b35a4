/* The settings, and their file. */
#ifndef MAZEBOUND_STORE_SETTINGS_H
#define MAZEBOUND_STORE_SETTINGS_H

#include <stddef.h>
#include <stdint.h>
#include <stdio.h>

#include "base/failure.h"
#include "store/data_folder.h"

/* settings.c: The player's settings, and the text file of "name = value" lines that keeps them. */

/* What a key can be bound to. The first four are in the order of Direction. */
typedef enum {
    COMMAND_LEFT,
    COMMAND_UP,
    COMMAND_RIGHT,
    COMMAND_DOWN,
    COMMAND_RUN,
    COMMAND_WAIT,
    COMMAND_CONFIRM,
    COMMAND_BACK,
    COMMAND_RETRY,
    COMMAND_CLAIM,
    COMMAND_HINT,
    COMMAND_HELP,
    COMMAND_FULL_SCREEN,
    COMMAND_PREVIOUS,
    COMMAND_NEXT,
    COMMAND_FIRST,
    COMMAND_LAST,
    COMMAND_UNDO, /* from here on they came after the first settings files */
    COMMAND_CLOSE_UP,
    COMMAND_COUNT,
    COMMAND_NONE = COMMAND_COUNT,

    /* These have no key of their own. The screens that take them borrow one. */
    COMMAND_NEW,
    COMMAND_REDO,
} Command;

typedef enum {
    SETTING_VOLUME,
    SETTING_MUSIC, /* a share of the volume */
    SETTING_FULL_SCREEN,
    SETTING_TEXT_SIZE,
    SETTING_HIGH_CONTRAST,
    SETTING_REDUCED_MOTION,
    SETTING_SPEED,
    SETTING_TURN_BASED,
    SETTING_LAB_LIGHT, /* from here on they are the Lab's, and are changed there */
    SETTING_LAB_TEXT_SIZE,
    SETTING_COUNT,
    GAME_SETTING_COUNT = SETTING_LAB_LIGHT
} Setting;

/* The usual value of a percentage that follows another setting until it is changed: "auto" in the file. */
enum { SETTING_AUTO = -1 };

enum { KEYS_PER_COMMAND = 2, NO_KEY = 0, MAX_SETTINGS_BYTES = 1 << 16 };

/* Keys are numbered by the caller. A command always has its first key. */
typedef struct {
    int32_t keys[COMMAND_COUNT][KEYS_PER_COMMAND];
} Bindings;

typedef struct {
    int32_t values[SETTING_COUNT];
    Bindings bindings;
} Settings;

/* A setting from 0 to 1 is a switch. The others are percentages. */
typedef struct {
    const char *name; /* in the file */
    const char *label;
    int32_t low;
    int32_t high;
    int32_t step;
    int32_t usual;
} SettingInfo;

typedef struct {
    const char *name; /* in the file */
    const char *label;
    bool works_in_prompts; /* so it cannot have a key that types */
} CommandInfo;

const SettingInfo *setting_info(Setting setting);
const CommandInfo *command_info(Command command);

/* All that this layer needs to know of the keyboard. */
typedef struct {
    const Bindings *defaults;
    int32_t (*key_named)(const char *name); /* NO_KEY if there is none */
    const char *(*name_of)(int32_t key);
    bool (*types)(int32_t key); /* whether a prompt needs the key for its text */
} KeyCatalogue;

Settings settings_defaults(const KeyCatalogue *catalogue);

Command bindings_command(const Bindings *bindings, int32_t key);

/* The other command that has one of this command's keys, or COMMAND_NONE. */
Command bindings_rival(const Bindings *bindings, Command command);

/* Gives a command a key, unless another command has it or a prompt needs it. */
bool bindings_assign(Bindings *bindings, Command command, int32_t slot, int32_t key,
                     const KeyCatalogue *catalogue, Failure *failure);

/* Takes from `theirs` whatever `ours` has not changed since both were `base`. Should the keys then clash,
 * ours all stay. */
void settings_merge(Settings *ours, const Settings *base, const Settings *theirs);

/* Reads every good line over the defaults. Returns the number of bad lines, and words the first. A file may
 * be older than undo or the close-up, so without lines of their own these take only keys that the others
 * leave. */
int32_t settings_parse(Settings *settings, const char *text, size_t size, const KeyCatalogue *catalogue,
                       Failure *failure);

/* Writes the settings into a copy of the file's earlier text, so that comments and the settings of later
 * versions stay. A bad line stays too, until its setting is changed in the game; then it becomes a comment.
 */
void settings_write(FILE *out, const Settings *settings, const char *earlier, size_t size,
                    const KeyCatalogue *catalogue);

/* settings_file.c: The settings in the data folder. */

#define SETTINGS_FILE_NAME "settings.txt"

typedef struct {
    const DataFolder *folder;
    const KeyCatalogue *catalogue;
    Settings stored; /* as the file had them when it was last read or written */
} SettingsFile;

/* Reads the file into `stored`, where a missing one means the defaults. Returns the number of bad lines, the
 * first of which the failure words; or -1, changing nothing, if it cannot be read. */
int32_t settings_file_load(SettingsFile *file, Failure *failure);

/* Writes the settings, which first take in whatever has changed in the file meanwhile. */
bool settings_file_save(SettingsFile *file, Settings *settings, Failure *failure);

#endif
