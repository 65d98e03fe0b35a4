/* Short texts, held by value, and UTF-8. */
#ifndef MAZEBOUND_BASE_TEXT_H
#define MAZEBOUND_BASE_TEXT_H

#include <stdarg.h>
#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>
#include <string.h>

static inline bool text_begins(const char *text, const char *start)
{
    return strncmp(text, start, strlen(start)) == 0;
}

/* message.c: A sentence or two for a person to read. */

#if defined(__MINGW32__)
#define PRINTF_LIKE(format_at, first_at) __attribute__((format(gnu_printf, format_at, first_at)))
#elif defined(__GNUC__)
#define PRINTF_LIKE(format_at, first_at) __attribute__((format(printf, format_at, first_at)))
#else
#define PRINTF_LIKE(format_at, first_at)
#endif

enum { MESSAGE_CAPACITY = 512 };

/* Always one line of valid UTF-8 without control characters, so it may quote a user's text. */
typedef struct {
    char text[MESSAGE_CAPACITY];
} Message;

Message message_of(const char *format, ...) PRINTF_LIKE(1, 2);
Message message_of_list(const char *format, va_list arguments) PRINTF_LIKE(1, 0);

/* label.c: A word, a name or a number that is short enough for a column or a key. */

typedef struct {
    char text[24];
} Label;

/* As many whole, printable characters as fit. */
Label label_of(const char *format, ...) PRINTF_LIKE(1, 2);

/* A name of any length, cut to at most so many characters with an ellipsis as the last. */
Label label_abridged(const char *text, int32_t characters);

Label label_number(int64_t number);

/* utf8.c: UTF-8, the one encoding of all text inside the programs. */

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
