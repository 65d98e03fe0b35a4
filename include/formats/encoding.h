/* The encodings that files come in. Notepad's "Unicode" and PowerShell's > write UTF-16. */
#ifndef MAZEBOUND_FORMATS_ENCODING_H
#define MAZEBOUND_FORMATS_ENCODING_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

#include "base/utf8.h"

typedef enum { ENCODING_UTF8, ENCODING_UTF16_LITTLE, ENCODING_UTF16_BIG } Encoding;

/* UTF-8 unless the bytes begin with UTF-16's byte-order mark. */
Encoding encoding_by_mark(const void *bytes, size_t size);

/* The two bytes as one number. */
uint32_t utf16_unit(Encoding encoding, const uint8_t bytes[2]);

/* Reads the character at `*bytes` and moves past it. At least two bytes must lie before `end`. Half a
 * surrogate pair gives UTF8_INVALID. */
uint32_t utf16_next(Encoding encoding, const uint8_t **bytes, const uint8_t *end);

/* Writes `*size` bytes of UTF-16 as UTF-8, with no terminator, and sets `*size` to the new size. False if
 * they are damaged or do not fit. */
bool utf16_to_utf8(Encoding encoding, const void *bytes, size_t *size, char *out, size_t capacity);

#endif
