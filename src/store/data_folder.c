#include "store/data_folder.h"

#include <string.h>

#include "system/files.h"

static Path joined(const char *first, const char *second)
{
    Path path;
    if (snprintf(path.text, sizeof path.text, "%s%s", first, second) >= PATH_CAPACITY) {
        path.text[0] = '\0'; /* a shortened path would name some other file */
    }
    return path;
}

void data_folder_locate(DataFolder *folder, const char *path)
{
    folder->path = joined(path, *path != '\0' && system_is_separator(path[strlen(path) - 1]) ? "" : "/");
}

Path data_folder_path(const DataFolder *folder, const char *name)
{
    return joined(folder->path.text, data_folder_is_known(folder) ? name : "");
}

bool data_folder_prepare(const DataFolder *folder, const char *name, Path *path, Failure *failure)
{
    *path = data_folder_path(folder, name);
    if (path->text[0] == '\0') {
        return FAIL(failure, "there is no folder for the game's data; --data-dir names one");
    }
    Path parent = *path;
    const char *slash = strrchr(name, '/');
    parent.text[strlen(folder->path.text) + (slash != NULL ? (size_t)(slash - name) : 0)] = '\0';
    return folder_make(parent.text, failure);
}

const char *path_base_name(const char *path)
{
    const char *name = path;
    for (; *path != '\0'; path++) {
        name = system_is_separator(*path) ? path + 1 : name;
    }
    return name;
}
