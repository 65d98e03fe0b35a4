/* The system's converter between encodings. */
#ifndef MAZEBOUND_SYSTEM_CONVERT_H
#define MAZEBOUND_SYSTEM_CONVERT_H

#include <stdbool.h>
#include <stddef.h>

/* Writes `*size` bytes of UTF-16 as UTF-8, with no terminator, and sets `*size` to the size written, even on
 * failure. `out` must have room for half as many bytes again. False if they are damaged, and errno is then
 * EILSEQ or EINVAL. */
bool system_utf16_to_utf8(bool big_endian, const char *bytes, size_t *size, char *out);

#endif
