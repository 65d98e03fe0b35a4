#include "game/mazes/preview.h"

#include <ctype.h>
#include <string.h>

/* A flag begins a word. Other dashes are quoted from the file. */
static const char *first_flag(const char *text)
{
    const char *at = text;
    while (*at != '\0' &&
           !((at == text || at[-1] == ' ') && strncmp(at, "--", 2) == 0 && islower((unsigned char)at[2]))) {
        at++;
    }
    return at;
}

/* Where the clause before the one that holds `at` ends, or the text's start. */
static const char *clause_before(const char *text, const char *at)
{
    while (at > text && strncmp(at, "; ", 2) != 0) {
        at--;
    }
    return at;
}

static Message sentence_of(const char *doubt)
{
    const char *flag = first_flag(doubt);
    const char *end = *flag == '\0' ? flag : clause_before(doubt, flag);
    Message words = end == doubt ? message_of("These choices do not fit the file.")
                                 : message_of("%.*s.", (int)(end - doubt), doubt);
    words.text[0] = (char)toupper((unsigned char)words.text[0]);
    return words;
}

Message wording_without_flags(const char *message)
{
    static const char JOINT[] = ". Also, ";
    const size_t name = strlen(WORDING_FILE_NAME);
    if (strncmp(message, WORDING_FILE_NAME, name) == 0 && message[name] != ' ') {
        message += name + strspn(message + name, ":, ");
    }
    Message words = {""};
    while (*message != '\0') {
        const char *joint = strstr(message, JOINT);
        const size_t size = joint != NULL ? (size_t)(joint - message) : strlen(message);
        words = message_of("%s%s%s", words.text, words.text[0] != '\0' ? " " : "",
                           sentence_of(message_of("%.*s", (int)size, message).text).text);
        message += size + (joint != NULL ? strlen(JOINT) : 0);
    }
    return words;
}
