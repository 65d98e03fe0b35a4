#include "game/flow.h"

void preferences_apply(App *app)
{
    const int32_t *values = app->settings.values;
    app->shell.look = (Look){values[SETTING_HIGH_CONTRAST] != 0 ? &CONTRAST_THEME : &STANDARD_THEME,
                             values[SETTING_TEXT_SIZE], values[SETTING_REDUCED_MOTION] != 0};
}

void preferences_load(App *app)
{
    Failure failure;
    const int32_t bad_lines = settings_file_load(&app->settings_file, &failure);
    if (bad_lines < 0) {
        shell_notify(&app->shell, "The settings are the defaults: %s.", failure.message);
    } else if (bad_lines > 0) {
        shell_notify(&app->shell, SETTINGS_FILE_NAME ", %s. %d bad line%s skipped; the rest holds.",
                     failure.message, bad_lines, bad_lines == 1 ? " was" : "s were");
    }
    app->settings = app->settings_file.stored;
    preferences_apply(app);
}

void preferences_changed(App *app)
{
    Failure failure;
    if (!settings_file_save(&app->settings_file, &app->settings, &failure)) {
        shell_notify(&app->shell, "The setting holds only until you quit: %s.", failure.message);
    }
    preferences_apply(app);
}
