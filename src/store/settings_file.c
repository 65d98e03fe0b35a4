#include "store/settings_file.h"

#include <errno.h>
#include <string.h>

#include "formats/encoding.h"
#include "formats/safe_file.h"

#define FILE_NAME "settings.txt"

typedef struct {
    size_t size;
    char bytes[MAX_SETTINGS_BYTES + 1];
} FileText;

/* False if it is UTF-16 that is damaged or grows too long. */
static bool convert_utf16(FileText *text)
{
    const Encoding encoding = encoding_by_mark(text->bytes, text->size);
    if (encoding == ENCODING_UTF8) {
        return true;
    }
    const FileText wide = *text;
    return utf16_to_utf8(encoding, wide.bytes, &text->size, text->bytes, MAX_SETTINGS_BYTES);
}

/* A file that is there but cannot be read whole must not be written over either. */
static bool read_text(const char *path, FileText *text, Failure *failure)
{
    text->size = 0;
    FILE *stream = system_open(path, "rb");
    if (stream == NULL) {
        return !system_exists(path) || FAIL(failure, "cannot read %.300s: %s", path, strerror(errno));
    }
    text->size = fread(text->bytes, 1, sizeof text->bytes, stream);
    const bool read = !ferror(stream) || FAIL(failure, "cannot read %.300s: %s", path, strerror(errno));
    fclose(stream);
    if (read && text->size > MAX_SETTINGS_BYTES) {
        return FAIL(failure, "%.300s is longer than %d KiB", path, MAX_SETTINGS_BYTES / 1024);
    }
    return read && ((convert_utf16(text) && memchr(text->bytes, '\0', text->size) == NULL) ||
                    FAIL(failure, "%.300s is not UTF-8 or UTF-16 text", path));
}

static void apply(App *app)
{
    const int32_t *values = app->settings.values;
    app->look = (Look){values[SETTING_HIGH_CONTRAST] != 0 ? &CONTRAST_THEME : &STANDARD_THEME,
                       values[SETTING_TEXT_SIZE], values[SETTING_REDUCED_MOTION] != 0};
}

void settings_load(App *app)
{
    FileText text;
    Failure failure;
    if (!read_text(data_folder_path(&app->data, FILE_NAME).text, &text, &failure)) {
        app_notify(app, "The settings are the defaults: %s.", failure.message);
        return;
    }
    const int32_t bad_lines = settings_parse(&app->settings, text.bytes, text.size, &KEYBOARD, &failure);
    app->stored_settings = app->settings;
    if (bad_lines > 0) {
        app_notify(app, FILE_NAME ", %s. %d bad line%s skipped; the rest holds.", failure.message, bad_lines,
                   bad_lines == 1 ? " was" : "s were");
    }
    apply(app);
}

/* The file may have changed since it was read, by hand or in a second copy of the game. */
static void take_outside_changes(App *app, const FileText *text)
{
    Settings in_file;
    Failure ignored;
    if (text->size > 0) {
        settings_parse(&in_file, text->bytes, text->size, &KEYBOARD, &ignored);
        settings_merge(&app->settings, &app->stored_settings, &in_file);
        app->stored_settings = in_file;
    }
}

static bool save(App *app, Failure *failure)
{
    Path path;
    FileText earlier;
    SafeFile file;
    if (!data_folder_prepare(&app->data, FILE_NAME, &path, failure) ||
        !read_text(path.text, &earlier, failure) || !safe_file_open(&file, path.text, failure)) {
        return false;
    }
    take_outside_changes(app, &earlier);
    settings_write(file.stream, &app->settings, earlier.bytes, earlier.size, &KEYBOARD);
    if (!safe_file_commit(&file, failure)) {
        return false;
    }
    app->stored_settings = app->settings;
    return true;
}

void settings_changed(App *app)
{
    Failure failure;
    if (!save(app, &failure)) {
        app_notify(app, "The setting holds only until you quit: %s.", failure.message);
    }
    apply(app);
}
