#include "system/files.h"

#include <errno.h>
#include <string.h>

#include "system/system.h"

static bool cannot_write(const char *path, Failure *failure)
{
    return FAIL(failure, "cannot write %.300s: %s", strcmp(path, STANDARD_OUTPUT) == 0 ? "the output" : path,
                errno == EBUSY ? "another program is using it" : strerror(errno != 0 ? errno : EIO));
}

/* How much of the path a draft's name repeats. A name has at most 255 bytes, and the draft's needs room for
 * its ending. */
static int draft_stem_size(const char *path)
{
    enum { LONGEST_STEM = 230 };
    int size = 0;
    int name = 0;
    for (int i = 0; path[i] != '\0'; i++) {
        name = system_is_separator(path[i]) ? 0 : name + 1;
        const bool ends_character = (path[i + 1] & 0xC0) != 0x80;
        size = name <= LONGEST_STEM && ends_character ? i + 1 : size;
    }
    return size;
}

static bool open_draft(SafeFile *file, Failure *failure)
{
    /* The process's number keeps two programs that write one file from sharing a draft. */
    if (snprintf(file->draft, sizeof file->draft, "%.*s.%lu.tmp", draft_stem_size(file->target), file->target,
                 (unsigned long)system_process_id()) >= PATH_CAPACITY) {
        errno = ENAMETOOLONG;
        return cannot_write(file->path, failure);
    }
    file->stream = system_open(file->draft, "wb");
    if (file->stream == NULL) {
        return errno == EACCES
                   ? FAIL(failure, "cannot write %.300s: %s in its folder", file->path, strerror(errno))
                   : cannot_write(file->path, failure);
    }
    system_copy_mode(file->target, file->stream);
    return true;
}

bool safe_file_open(SafeFile *file, const char *path, Failure *failure)
{
    system_survive_size_limit();
    file->draft[0] = '\0';
    if (snprintf(file->path, sizeof file->path, "%s", path) >= PATH_CAPACITY) {
        errno = ENAMETOOLONG;
        return cannot_write(path, failure);
    }
    if (strcmp(path, STANDARD_OUTPUT) == 0) {
        file->stream = stdout; /* a second stream would write over what this one prints */
        return true;
    }
    switch (system_write_target(path, file->target)) {
    case TARGET_FILE:
        return open_draft(file, failure);
    case TARGET_STREAM:
        file->stream = system_open(path, "ab");
        return file->stream != NULL || cannot_write(path, failure);
    case TARGET_PROTECTED:
        return FAIL(failure, "cannot write %.300s: the file is write-protected", path);
    default:
        return cannot_write(path, failure);
    }
}

static bool close_stream(SafeFile *file)
{
    FILE *stream = file->stream;
    file->stream = NULL;
    return stream == NULL || stream == stdout || fclose(stream) == 0;
}

void safe_file_abandon(SafeFile *file)
{
    close_stream(file);
    if (file->draft[0] != '\0') {
        system_remove(file->draft);
    }
}

static bool give_up(SafeFile *file, Failure *failure)
{
    cannot_write(file->path, failure);
    safe_file_abandon(file);
    return false;
}

bool safe_file_finish(SafeFile *file, Failure *failure)
{
    const bool flushed = file->draft[0] != '\0' ? system_sync(file->stream) : fflush(file->stream) == 0;
    return (flushed && !ferror(file->stream) && close_stream(file)) || give_up(file, failure);
}

bool safe_file_place(SafeFile *file, Failure *failure)
{
    return file->draft[0] == '\0' || system_rename(file->draft, file->target) || give_up(file, failure);
}

bool safe_file_commit(SafeFile *file, Failure *failure)
{
    return safe_file_finish(file, failure) && safe_file_place(file, failure);
}

bool folder_make(const char *path, Failure *failure)
{
    char part[PATH_CAPACITY];
    for (size_t end = 1; path[end - 1] != '\0' && end < sizeof part; end++) {
        if (system_is_separator(path[end])) {
            snprintf(part, sizeof part, "%.*s", (int)end, path);
            system_make_folder(part); /* if this matters, the last one below fails too, and says why */
        }
    }
    return system_make_folder(path) ||
           FAIL(failure, "cannot make the folder %.300s: %s", path, strerror(errno));
}
