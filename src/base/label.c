#include "base/text.h"

#include <inttypes.h>
#include <string.h>

#include "base/array.h"

Label label_of(const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    Label label;
    utf8_copy_printable(label.text, sizeof label.text, message_of_list(format, arguments).text);
    va_end(arguments);
    return label;
}

Label label_abridged(const char *text, int32_t characters)
{
    static const char MARK[] = "…";
    Label label;
    utf8_copy_printable(label.text, sizeof label.text, text);
    if (utf8_length(text) > min_int(characters, utf8_length(label.text))) {
        utf8_copy_printable(label.text, sizeof label.text - strlen(MARK), text);
        memcpy(label.text + (utf8_skip(label.text, characters - 1) - label.text), MARK, sizeof MARK);
    }
    return label;
}

Label label_number(int64_t number)
{
    return label_of("%" PRId64, number);
}
