#include "formats/safe_file.h"

#include <errno.h>
#include <string.h>

static bool cannot_write(const char *path, Failure *failure)
{
    return FAIL(failure, "cannot write %.300s: %s", path, strerror(errno != 0 ? errno : EIO));
}

bool safe_file_open(SafeFile *file, const char *path, Failure *failure)
{
    /* The process's number keeps two programs that write one file from sharing a draft. */
    if (snprintf(file->draft, sizeof file->draft, "%s.%lu.tmp", path, (unsigned long)system_process_id()) >=
        PATH_CAPACITY) {
        errno = ENAMETOOLONG;
        return cannot_write(path, failure);
    }
    snprintf(file->path, sizeof file->path, "%s", path);
    if (system_is_special(path)) {
        file->draft[0] = '\0';
    }
    file->stream = system_open(file->draft[0] != '\0' ? file->draft : path, "wb");
    return file->stream != NULL || cannot_write(path, failure);
}

static void remove_draft(const SafeFile *file)
{
    if (file->draft[0] != '\0') {
        system_remove(file->draft);
    }
}

void safe_file_abandon(SafeFile *file)
{
    fclose(file->stream);
    remove_draft(file);
}

bool safe_file_commit(SafeFile *file, Failure *failure)
{
    const bool drafted = file->draft[0] != '\0';
    if (!(drafted ? system_sync(file->stream) : fflush(file->stream) == 0) || ferror(file->stream)) {
        cannot_write(file->path, failure);
        safe_file_abandon(file);
        return false;
    }
    if (fclose(file->stream) != 0 || (drafted && !system_rename(file->draft, file->path))) {
        cannot_write(file->path, failure);
        remove_draft(file);
        return false;
    }
    return true;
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
