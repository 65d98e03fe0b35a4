#include "toolkit/coursework/tokens.h"

#include <ctype.h>
#include <string.h>

#include "base/text.h"
#include "toolkit/coursework.h"

enum { DECIMAL = 10, NO_BREAK_SPACE = 0xA0, RIGHT_ARROW = 0x2192 };

/* In bytes, or 0 if the text does not begin with a separator. */
static int32_t separator_size(const char *text)
{
    const char *rest = text;
    const uint32_t character = utf8_next(&rest);
    const bool separates = character == NO_BREAK_SPACE || character == RIGHT_ARROW ||
                           character == BYTE_ORDER_MARK || (*text == '-' && !isdigit((uint8_t)text[1])) ||
                           (*text == '=' && text[1] == '>') || (*text == '.' && (uint8_t)text[1] <= ' ') ||
                           (*text != '\0' && strchr(", \t\r;\"'`>|!_", *text) != NULL);
    return separates ? (int32_t)(rest - text) : 0;
}

static bool ends_word(const char *text)
{
    return !isalnum((uint8_t)*text) && (strchr("()[]{}:=\n", *text) != NULL || separator_size(text) > 0);
}

/* Takes 3 and -3, and 3.0, 3. and np.int64(3) as NumPy prints them. */
static bool take_whole_number(Token *token)
{
    const char *at = token->text;
    const char *bracket = text_begins(at, "np.") ? at + strspn(at, "np.uintfloa123468") : "";
    const bool wrapped = *bracket == '(';
    at = wrapped ? bracket + 1 : at;
    const bool negative = *at == '-';
    at += negative;
    if (!isdigit((uint8_t)*at)) {
        return false;
    }
    int64_t size = 0;
    for (; isdigit((uint8_t)*at); at++) {
        size = size * DECIMAL + (*at - '0');
        size = size < PLACE_FAR_OFF ? size : PLACE_FAR_OFF;
    }
    at += *at == '.' ? 1 + strspn(at + 1, "0") : 0;
    token->number = (int32_t)(negative ? -size : size);
    token->size = (int32_t)(at + wrapped - token->text);
    return wrapped ? *at == ')' : ends_word(at);
}

Token token_first(const char *text, int32_t line)
{
    for (int32_t size = separator_size(text); size > 0; size = separator_size(text)) {
        text += size;
    }
    Token token = {TOKEN_NUMBER, text, .line = line};
    if (take_whole_number(&token)) {
        return token;
    }
    token.size = 0;
    while (!ends_word(text + token.size)) {
        token.size++;
    }
    token.kind = token.size > 0                 ? TOKEN_WORD
                 : *text == '\0'                ? TOKEN_END
                 : *text == '\n'                ? TOKEN_LINE_END
                 : strchr("([{", *text) != NULL ? TOKEN_OPEN
                 : strchr(")]}", *text) != NULL ? TOKEN_CLOSE
                                                : TOKEN_COLON;
    token.size += token.kind != TOKEN_WORD && token.kind != TOKEN_END;
    return token;
}

Token token_after(Token token)
{
    return token_first(token.text + token.size, token.line + (token.kind == TOKEN_LINE_END));
}

bool token_is_one_of(Token token, const char *words)
{
    for (const char *word = words; token.kind == TOKEN_WORD && *word != '\0'; word = strchr(word, ' ') + 1) {
        int32_t same = 0;
        while (same < token.size && word[same] != ' ' && tolower((uint8_t)token.text[same]) == word[same]) {
            same++;
        }
        if (same == token.size && word[same] == ' ') {
            return true;
        }
    }
    return false;
}

void strip_colours(char *text)
{
    text += strcspn(text, "\033");
    char *out = text;
    while (*text != '\0') {
        if (*text == '\033') {
            text += 1 + strspn(text + 1, "[(0123456789;:?");
            text += isalpha((uint8_t)*text) != 0;
        } else {
            *out++ = *text++;
        }
    }
    *out = '\0';
}
