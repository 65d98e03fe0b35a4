#include "app/preview/wording.h"

#include <ctype.h>
#include <string.h>

#include "base/array.h"

/* Dashes alone prove nothing, since a message may quote a line of the file. */
static const char *first_flag(const char *text)
{
    static const char *const FLAGS[] = {"--wall", "--start", "--goal", "--lines", "--from", "--to "};
    const char *first = text + strlen(text);
    for (int32_t i = 0; i < COUNT_OF(FLAGS); i++) {
        const char *flag = strstr(text, FLAGS[i]);
        first = flag != NULL && flag < first ? flag : first;
    }
    return first;
}

/* Where the clause before the one that holds `at` ends, or the text's start. */
static const char *clause_before(const char *text, const char *at)
{
    while (at > text && strncmp(at, "; ", 2) != 0) {
        at--;
    }
    return at;
}

Message wording_without_flags(const char *message)
{
    const size_t name = strlen(WORDING_FILE_NAME);
    if (strncmp(message, WORDING_FILE_NAME, name) == 0 && message[name] != ' ') {
        message += name + strspn(message + name, ":, ");
    }
    if (message[0] == '\0') {
        return (Message){""};
    }
    const char *flag = first_flag(message);
    const char *end = *flag == '\0' ? flag : clause_before(message, flag);
    Message words = end == message ? message_of("These choices do not fit the file.")
                                   : message_of("%.*s.", (int)(end - message), message);
    words.text[0] = (char)toupper((unsigned char)words.text[0]);
    return words;
}
