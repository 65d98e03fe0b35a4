#include "maze/failure.h"

#include <stdarg.h>
#include <stdio.h>

#include "maze/utf8.h"

void failure_set(Failure *failure, const char *format, ...)
{
    char raw[FAILURE_CAPACITY];
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(raw, sizeof raw, format, arguments);
    va_end(arguments);
    utf8_copy_printable(failure->message, sizeof failure->message, raw);
}
