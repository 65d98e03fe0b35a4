/* UTF-8, the one encoding of all text inside the programs. */
#ifndef MAZEBOUND_BASE_UTF8_H
#define MAZEBOUND_BASE_UTF8_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

enum { UTF8_MAX_BYTES = 4, UTF8_INVALID = 0xFFFD, BYTE_ORDER_MARK = 0xFEFF };

/* Reads the character at `*text` and moves past it; a malformed byte gives UTF8_INVALID. The text must end
 * in a zero byte, which reads as 0 and is moved past like any other. */
uint32_t utf8_next(const char **text);

/* Writes one character, with no terminator, and returns its size in bytes. */
size_t utf8_encode(uint32_t character, char out[UTF8_MAX_BYTES]);

/* The size of the byte-order mark with which some editors begin a file, or 0 if the bytes have none. */
size_t utf8_mark_size(const char *bytes, size_t size);

/* The number of characters. */
int32_t utf8_length(const char *text);

/* The text after its first `count` characters, or its end. */
const char *utf8_skip(const char *text, int32_t count);

/* False for whatever could steer a terminal or reorder a line, and for malformed bytes. */
bool utf8_is_printable(uint32_t character);

/* Copies as many whole characters as fit, with '?' in place of each that is not printable. */
void utf8_copy_printable(char *out, size_t capacity, const char *text);

#endif
