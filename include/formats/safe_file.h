/* Writes a file so that a crash or a full disk leaves the old one whole: write beside it, sync, rename.
 *
 * A symbolic link stays, and the file that it leads to is replaced. The new file has the old one's mode;
 * other hard links keep the old contents. A write-protected file is refused, and so is one in a folder that
 * cannot be written, since it could only be overwritten at the risk of losing it. */
#ifndef MAZEBOUND_FORMATS_SAFE_FILE_H
#define MAZEBOUND_FORMATS_SAFE_FILE_H

#include "base/failure.h"
#include "system/system.h"

typedef struct {
    FILE *stream;               /* write to this */
    char path[PATH_CAPACITY];   /* as it was given */
    char target[PATH_CAPACITY]; /* where its links lead */
    char draft[PATH_CAPACITY];  /* empty for a device or a pipe, which is written in place */
} SafeFile;

bool safe_file_open(SafeFile *file, const char *path, Failure *failure);

/* Puts the new file in place, if every write to the stream succeeded. Either way the stream is closed. */
bool safe_file_commit(SafeFile *file, Failure *failure);

/* Closes the stream and leaves the old file as it was. */
void safe_file_abandon(SafeFile *file);

/* Makes a folder and any above it that are missing. */
bool folder_make(const char *path, Failure *failure);

#endif
