/* Writes a file so that a crash or a full disk leaves the old one whole: write beside it, sync, rename. */
#ifndef MAZEBOUND_FORMATS_SAFE_FILE_H
#define MAZEBOUND_FORMATS_SAFE_FILE_H

#include "base/failure.h"
#include "system/system.h"

typedef struct {
    FILE *stream; /* write to this */
    char path[PATH_CAPACITY];
    char draft[PATH_CAPACITY]; /* empty where the path is a device, a pipe or a link, and is written in place
                                */
} SafeFile;

bool safe_file_open(SafeFile *file, const char *path, Failure *failure);

/* Puts the new file in place, if every write to the stream succeeded. Either way the stream is closed. */
bool safe_file_commit(SafeFile *file, Failure *failure);

/* Closes the stream and leaves the old file as it was. */
void safe_file_abandon(SafeFile *file);

/* Makes a folder and any above it that are missing. */
bool folder_make(const char *path, Failure *failure);

#endif
