#include "base/failure.h"

#include <string.h>

void failure_set(Failure *failure, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    memcpy(failure->message, message_of_list(format, arguments).text, sizeof failure->message);
    va_end(arguments);
}
