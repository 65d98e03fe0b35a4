#include "store/settings.h"

#include <errno.h>
#include <stdlib.h>
#include <string.h>

#include "system/files.h"

typedef struct {
    size_t size;
    char bytes[MAX_SETTINGS_BYTES + 1];
} FileText;

/* A file that is there but cannot be read whole must not be written over either. */
static bool read_text(const char *path, FileText *text, Failure *failure)
{
    text->size = 0;
    FILE *stream = system_open(path, "rb");
    if (stream == NULL) {
        return !system_exists(path) || FAIL(failure, "cannot read %.300s: %s", path, strerror(errno));
    }
    char *read =
        text_file_read((TextBytes){.stream = stream, .limit = MAX_SETTINGS_BYTES, .verbatim = true}, failure);
    fclose(stream);
    if (read == NULL) {
        return FAIL(failure, "%.300s: %.150s", path, failure->message);
    }
    text->size = (size_t)snprintf(text->bytes, sizeof text->bytes, "%s", read);
    free(read);
    return text->size <= MAX_SETTINGS_BYTES ||
           FAIL(failure, "%.300s is longer than %d KiB", path, MAX_SETTINGS_BYTES / 1024);
}

int32_t settings_file_load(SettingsFile *file, Failure *failure)
{
    FileText text;
    if (!read_text(data_folder_path(file->folder, SETTINGS_FILE_NAME).text, &text, failure)) {
        return -1;
    }
    return settings_parse(&file->stored, text.bytes, text.size, file->catalogue, failure);
}

/* The file may have changed since it was read, by hand or in a second copy of the game. */
static void take_outside_changes(SettingsFile *file, Settings *settings, const FileText *text)
{
    Settings in_file;
    Failure ignored;
    if (text->size > 0) {
        settings_parse(&in_file, text->bytes, text->size, file->catalogue, &ignored);
        settings_merge(settings, &file->stored, &in_file);
        file->stored = in_file;
    }
}

bool settings_file_save(SettingsFile *file, Settings *settings, Failure *failure)
{
    Path path;
    FileText earlier;
    SafeFile out;
    if (!data_folder_prepare(file->folder, SETTINGS_FILE_NAME, &path, failure) ||
        !read_text(path.text, &earlier, failure) || !safe_file_open(&out, path.text, failure)) {
        return false;
    }
    take_outside_changes(file, settings, &earlier);
    settings_write(out.stream, settings, earlier.bytes, earlier.size, file->catalogue);
    if (!safe_file_commit(&out, failure)) {
        return false;
    }
    file->stored = *settings;
    return true;
}
