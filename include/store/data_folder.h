/* The folder that holds everything that the game stores. */
#ifndef MAZEBOUND_STORE_DATA_FOLDER_H
#define MAZEBOUND_STORE_DATA_FOLDER_H

#include "base/failure.h"
#include "system/system.h"

typedef struct {
    char text[PATH_CAPACITY];
} Path;

/* The part after the last separator. */
const char *path_base_name(const char *path);

/* All zeroes is no folder: nothing is stored. */
typedef struct {
    Path path; /* ends in a separator */
} DataFolder;

/* The folder need not exist yet. */
void data_folder_locate(DataFolder *folder, const char *path);

static inline bool data_folder_is_known(const DataFolder *folder)
{
    return folder->path.text[0] != '\0';
}

/* The path of a file in it; empty if there is no folder. */
Path data_folder_path(const DataFolder *folder, const char *name);

/* The same, after making the folders that lead to the file. */
bool data_folder_prepare(const DataFolder *folder, const char *name, Path *path, Failure *failure);

#endif
