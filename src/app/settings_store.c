#include "app/settings_store.h"

#include <errno.h>
#include <string.h>

#include "formats/safe_file.h"

#define FILE_NAME "settings.txt"

typedef struct {
    size_t size;
    char bytes[MAX_SETTINGS_BYTES + 1];
} FileText;

/* Notepad's "Unicode" is UTF-16 behind a byte-order mark. False if such text is damaged or grows too long. */
static bool convert_utf16(FileText *text)
{
    const bool little = text->size >= 2 && memcmp(text->bytes, "\xFF\xFE", 2) == 0;
    if (!little && (text->size < 2 || memcmp(text->bytes, "\xFE\xFF", 2) != 0)) {
        return true;
    }
    SDL_iconv_t converter = SDL_iconv_open("UTF-8", little ? "UTF-16LE" : "UTF-16BE");
    if ((intptr_t)converter == -1) {
        return false;
    }
    FileText wide = *text;
    const char *from = wide.bytes;
    char *to = text->bytes;
    size_t room = MAX_SETTINGS_BYTES;
    SDL_iconv(converter, &from, &wide.size, &to, &room);
    SDL_iconv_close(converter);
    text->size = MAX_SETTINGS_BYTES - room;
    return wide.size == 0;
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
    if (bad_lines > 0) {
        app_notify(app, FILE_NAME ", %s. %d bad line%s skipped; the rest holds.", failure.message, bad_lines,
                   bad_lines == 1 ? " was" : "s were");
    }
    apply(app);
}

static bool save(const App *app, Failure *failure)
{
    Path path;
    FileText earlier;
    SafeFile file;
    if (!data_folder_prepare(&app->data, FILE_NAME, &path, failure) ||
        !read_text(path.text, &earlier, failure) || !safe_file_open(&file, path.text, failure)) {
        return false;
    }
    settings_write(file.stream, &app->settings, earlier.bytes, earlier.size, &KEYBOARD);
    return safe_file_commit(&file, failure);
}

void settings_changed(App *app)
{
    Failure failure;
    apply(app);
    if (!save(app, &failure)) {
        app_notify(app, "The setting holds only until you quit: %s.", failure.message);
    }
}
