#include "toolkit/coursework/tokens.h"

#include <ctype.h>
#include <string.h>

#include "base/text.h"
#include "toolkit/coursework.h"

enum { DECIMAL = 10, NO_BREAK_SPACE = 0xA0, RIGHT_ARROW = 0x2192 };

static bool is_digit(char character)
{
    return character >= '0' && character <= '9';
}

/* In bytes, or 0 if the text does not begin with a separator. */
static int32_t separator_size(const char *text)
{
    const char *rest = text;
    const uint32_t character = utf8_next(&rest);
    const bool separates = character == NO_BREAK_SPACE || character == RIGHT_ARROW ||
                           character == BYTE_ORDER_MARK || (*text == '-' && !is_digit(text[1])) ||
                           (*text != '\0' && strchr(", \t\r;:=\"'`>{}|!", *text) != NULL);
    return separates ? (int32_t)(rest - text) : 0;
}

static bool ends_word(const char *text)
{
    return strchr("()[]\n", *text) != NULL || separator_size(text) > 0;
}

/* Takes 3, -3, and 3.0 or 3. as an array of floats prints them. */
static bool take_whole_number(const char **text, int32_t *number)
{
    const bool negative = **text == '-';
    const char *at = *text + negative;
    if (!is_digit(*at)) {
        return false;
    }
    int64_t size = 0;
    for (; is_digit(*at); at++) {
        size = size * DECIMAL + (*at - '0');
        size = size < PLACE_FAR_OFF ? size : PLACE_FAR_OFF;
    }
    at += *at == '.' ? 1 + strspn(at + 1, "0") : 0;
    if (!ends_word(at)) {
        return false;
    }
    *number = (int32_t)(negative ? -size : size);
    *text = at;
    return true;
}

static TokenKind take(const char **text, int32_t *number)
{
    if (take_whole_number(text, number)) {
        return TOKEN_NUMBER;
    }
    const char *first = *text;
    while (!ends_word(*text)) {
        ++*text;
    }
    if (*text != first && (**text != '(' || !isalpha((unsigned char)*first))) {
        return TOKEN_WORD;
    }
    if (**text == '\0') {
        return TOKEN_END;
    }
    const char mark = *(*text)++;
    if (mark == '\n') {
        return TOKEN_LINE_END;
    }
    return mark == '(' || mark == '[' ? TOKEN_OPEN : TOKEN_CLOSE;
}

Token token_next(const char **text)
{
    for (int32_t size = separator_size(*text); size > 0; size = separator_size(*text)) {
        *text += size;
    }
    Token token = {.text = *text};
    token.kind = take(text, &token.number);
    token.size = (int32_t)(*text - token.text);
    return token;
}

bool token_is_one_of(Token token, const char *words)
{
    const int32_t size = token.size - (token.size > 1 && token.text[token.size - 1] == '.');
    for (const char *word = words; *word != '\0'; word = strchr(word, ' ') + 1) {
        int32_t same = 0;
        while (same < size && tolower((unsigned char)token.text[same]) == word[same]) {
            same++;
        }
        if (same == size && word[same] == ' ') {
            return true;
        }
    }
    return false;
}
