/* Looking through folders, and the calendar: more of what differs between Linux, macOS and Windows. */
#ifndef MAZEBOUND_SYSTEM_FOLDER_H
#define MAZEBOUND_SYSTEM_FOLDER_H
#include <stdbool.h>
#include <stdint.h>

/* Calls `visit` with each name in the folder, in no order. False if it cannot be read. */
bool system_list_folder(const char *path, void (*visit)(const char *name, void *context), void *context);

/* Milliseconds since 1970, UTC. */
int64_t system_time_ms(void);

/* From now on, a file that passes the system's limit on size fails to be written, as on a full disk, where it
 * would have ended the program. */
void system_survive_size_limit(void);

#endif
