#include "base/text.h"

#include <stdio.h>

Message message_of_list(const char *format, va_list arguments)
{
    char raw[MESSAGE_CAPACITY];
    vsnprintf(raw, sizeof raw, format, arguments);
    Message message;
    utf8_copy_printable(message.text, sizeof message.text, raw);
    return message;
}

Message message_of(const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    const Message message = message_of_list(format, arguments);
    va_end(arguments);
    return message;
}
