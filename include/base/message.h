/* A sentence or two for a person to read. */
#ifndef MAZEBOUND_BASE_MESSAGE_H
#define MAZEBOUND_BASE_MESSAGE_H

#include <stdarg.h>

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

#endif
