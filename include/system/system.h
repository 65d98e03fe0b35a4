/* All that differs between Linux, macOS and Windows. */
#ifndef MAZEBOUND_SYSTEM_SYSTEM_H
#define MAZEBOUND_SYSTEM_SYSTEM_H

#include <stdbool.h>
#include <stdint.h>
#include <stdio.h>

#include "base/date.h"

/* folder.c: Looking through folders, and the calendar: more of what differs between Linux, macOS and Windows.
 */

/* Calls `visit` with each name in the folder, in no order. False if it cannot be read. */
bool system_list_folder(const char *path, void (*visit)(const char *name, void *context), void *context);

/* Milliseconds since 1970, UTC. */
int64_t system_time_ms(void);

/* A time of system_time_ms in the zone that the computer is set to now. Only for the main thread. */
Moment system_moment(int64_t ms);

/* From now on, a file that passes the system's limit on size fails to be written, as on a full disk, where it
 * would have ended the program. */
void system_survive_size_limit(void);

/* start.c: Starting a program: gives Windows the command line and the standard streams that Linux and macOS
 * have. */

/* Call it first in main. Afterwards the arguments are UTF-8, redirected streams carry their bytes unchanged,
 * and a terminal takes UTF-8 and colours. False when memory runs out. */
bool system_start(int *argc, char ***argv);

/* Writes the text to stdout or stderr. A Windows program with a window has neither unless they are
 * redirected, so the text goes to the prompt that started it or, after a double click, into a message box. */
void system_tell(FILE *stream, const char *text);

/* system.c: All that differs between Linux, macOS and Windows. Paths are UTF-8 everywhere. A function that
 * fails leaves the cause in errno. */

enum { PATH_CAPACITY = 4096 };

/* As fopen. */
FILE *system_open(const char *path, const char *mode);

/* Whether the character ends a folder's name in a path. A backslash does so only on Windows. */
bool system_is_separator(char character);

/* The user's home folder. False if the environment names none. */
bool system_home(char home[PATH_CAPACITY]);

bool system_exists(const char *path);

/* The same for every name and every open stream of one file. */
typedef struct {
    bool is_file; /* false for a device, a pipe, or what is not there */
    uint64_t volume;
    uint64_t number;
} FileId;

FileId system_file_id(const char *path);
FileId system_stream_id(FILE *stream);

typedef enum {
    TARGET_FILE,       /* which may be replaced, or is not there yet */
    TARGET_STREAM,     /* a device, a pipe, or an open stream such as /dev/stdout */
    TARGET_PROTECTED,  /* a file whose mode lets nobody write */
    TARGET_UNREACHABLE /* errno says why */
} WriteTarget;

/* What a write to the path would reach, and its name once symbolic links are followed. */
WriteTarget system_write_target(const char *path, char target[PATH_CAPACITY]);

/* Gives an open file the permissions and owner of another, if that exists and as far as the system allows. */
void system_copy_mode(const char *path, FILE *stream);

/* Flushes the stream all the way to the disk. */
bool system_sync(FILE *stream);

/* Renames in one step, replacing whatever has the new name, and waits until the disk has that. */
bool system_rename(const char *from, const char *to);
bool system_remove(const char *path);

/* Makes one folder. It is no failure if it is there already. */
bool system_make_folder(const char *path);

/* Takes what the stream has ready, up to `capacity` bytes, and waits no longer than `milliseconds` for it.
 * Gives the count, which is 0 at the end. Nothing else may read the stream. */
enum { SYSTEM_READ_FAILED = -1, SYSTEM_READ_WAITING = -2 };
int32_t system_read_ready(FILE *stream, void *bytes, int32_t capacity, int32_t milliseconds);

bool system_is_terminal(FILE *stream);
int64_t system_process_id(void);

#endif
