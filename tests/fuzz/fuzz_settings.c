/* Settings files. Whatever the text, the settings are usable, and others written into it read back. */
#include <stdlib.h>
#include <string.h>

#include "fuzz/support/fuzzing.h"
#include "system/files.h"
#include "ui/input.h"

static void check_usable(const Settings *settings)
{
    for (Setting setting = 0; setting < SETTING_COUNT; setting++) {
        REQUIRE(settings->values[setting] >= setting_info(setting)->low ||
                settings->values[setting] == setting_info(setting)->usual);
        REQUIRE(settings->values[setting] <= setting_info(setting)->high);
    }
    for (Command command = 0; command < COMMAND_COUNT; command++) {
        const int32_t *keys = settings->bindings.keys[command];
        REQUIRE(bindings_command(&settings->bindings, keys[0]) == command);
        REQUIRE(keys[1] == NO_KEY || bindings_command(&settings->bindings, keys[1]) == command);
    }
}

static void check_reads_back(const Settings *settings, const char *earlier, size_t size)
{
    Page page;
    settings_write(page_open(&page), settings, earlier, size, &KEYBOARD);
    page_close(&page);
    Settings copy;
    Failure failure;
    settings_parse(&copy, page.bytes, page.size, &KEYBOARD, &failure);
    REQUIRE(memcmp(&copy, settings, sizeof copy) == 0);
    free(page.bytes);
}

/* The text's second half makes a second set of settings, as if the player had changed some in the game. */
static void check_text(const char *text, size_t size)
{
    Settings settings;
    Failure failure;
    if (settings_parse(&settings, text, size, &KEYBOARD, &failure) > 0) {
        require_message(&failure);
    }
    check_usable(&settings);
    check_reads_back(&settings, text, size);
    Settings changed;
    settings_parse(&changed, text + size / 2, size - size / 2, &KEYBOARD, &failure);
    check_reads_back(&changed, text, size / 2);
    const Settings defaults = settings_defaults(&KEYBOARD);
    settings_parse(&settings, text, size / 2, &KEYBOARD, &failure);
    settings_merge(&changed, &defaults, &settings);
    check_usable(&changed);
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    Failure failure;
    char *text =
        text_file_read((TextBytes){.bytes = (const char *)data, .size = size, .verbatim = true}, &failure);
    if (text != NULL) {
        check_text(text, strlen(text));
    }
    free(text);
    return 0;
}
