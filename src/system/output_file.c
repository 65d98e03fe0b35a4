#include "system/files.h"

#include <string.h>

static bool same_file(FileId one, FileId other)
{
    return one.is_file && other.is_file && one.volume == other.volume && one.number == other.number;
}

static bool is_read(const char *path, const char *const *inputs, int32_t count)
{
    const FileId output = system_file_id(path);
    for (int32_t i = 0; i < count; i++) {
        if (inputs[i] != NULL && same_file(output, strcmp(inputs[i], "-") == 0 ? system_stream_id(stdin)
                                                                               : system_file_id(inputs[i]))) {
            return true;
        }
    }
    return false;
}

/* A file that cannot be read is of no kind. */
static bool is_replaceable(const char *path, FileKind kind)
{
    InputFile old;
    Failure unread;
    if (!input_file_peek(&old, path, &unread)) {
        return !system_exists(path);
    }
    input_file_close(old.stream);
    return old.size == 0 || (kind.is_one != NULL && kind.is_one(old.head, old.size));
}

bool output_refuse(const char *path, const char *why, Failure *failure)
{
    return FAIL(failure, "%.300s %s: write elsewhere, or give --force to replace it", path, why);
}

static bool can_write(const char *path, Failure *failure)
{
    SafeFile trial;
    if (!safe_file_open(&trial, path, failure)) {
        return false;
    }
    safe_file_abandon(&trial);
    return true;
}

bool output_is_printed(Output output)
{
    return output.path != NULL && strcmp(output.path, "-") == 0;
}

bool output_check(Output output, FileKind kind, const char *const *inputs, int32_t input_count,
                  Failure *failure)
{
    char target[PATH_CAPACITY];
    const char *path = output.path;
    if (path == NULL || output_is_printed(output)) {
        return true;
    }
    if (!output.force && is_read(path, inputs, input_count)) {
        return output_refuse(path, "is read by this command", failure);
    }
    if (system_write_target(path, target) == TARGET_STREAM) {
        return true;
    }
    if (!can_write(path, failure)) {
        return false;
    }
    if (!output.force && same_file(system_file_id(path), system_stream_id(stdout))) {
        return output_refuse(path, "takes standard output too", failure);
    }
    return output.force || is_replaceable(path, kind) ||
           output_refuse(path, message_of("is there already, and is not %s", kind.name).text, failure);
}

bool output_open(SafeFile *file, Output output, Failure *failure)
{
    return safe_file_open(file, output_is_printed(output) ? STANDARD_OUTPUT : output.path, failure);
}
