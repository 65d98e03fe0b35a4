/* A whole file of text in memory, as UTF-8 with no byte-order mark and a zero byte at its end, and only
 * there. It may have been saved as UTF-8 or as UTF-16. A carriage return alone becomes a line feed. The
 * caller frees it. */
#ifndef MAZEBOUND_FORMATS_TEXT_FILE_H
#define MAZEBOUND_FORMATS_TEXT_FILE_H

#include <stddef.h>

#include "base/failure.h"

enum { TEXT_FILE_MAX_MIB = 64 };

/* Both give NULL on failure, whose message leaves the naming of the file to the caller. "-" is standard
 * input. */
char *text_file_load(const char *path, Failure *failure);
char *text_file_decode(const char *bytes, size_t size, Failure *failure);

#endif
