#include "formats/maze/list_tokens.h"

#include <ctype.h>
#include <stdlib.h>
#include <string.h>

#include "base/array.h"
#include "base/utf8.h"

enum { ESCAPE_DIGITS = 4, HEXADECIMAL = 16 };

/* Java prints its walls bare, as in [#, ., #], so there a # begins no comment. */
static bool begins_comment(const char *at, ListTokenKind previous)
{
    if (*at != '#') {
        return at[0] == '/' && at[1] == '/';
    }
    return previous == TOKEN_OPEN ? at[strcspn(at, ",]}\n")] == '\n' : previous != TOKEN_WORD;
}

/* Java prints a space bare too, as in [ , #,  ]: a comma or a bracket where a cell is due. */
static bool ends_blank_cell(const char *at, const ListToken *token)
{
    const bool due = token->kind == TOKEN_OPEN || (token->kind == TOKEN_WORD && token->after_comma);
    return due && (*at == ',' ||
                   (*at == ']' && token->after_comma && at[-1] == ' ' && at[-2] == ' ' && at[-3] == ','));
}

static const char *skip_between(ListToken *token)
{
    const char *at = token->rest;
    token->after_comma = false;
    while (!ends_blank_cell(at, token)) {
        if (begins_comment(at, token->kind)) {
            at += strcspn(at, "\n");
        }
        if (*at != ',' && *at != ';' && !isspace((unsigned char)*at)) {
            break;
        }
        token->after_comma |= *at == ',';
        token->line += *at++ == '\n';
    }
    return at;
}

static void take_string(ListToken *token, const char *quote)
{
    const char *end = quote + 1;
    while (*end != *quote && *end != '\n' && *end != '\0') {
        end += end[0] == '\\' && end[1] >= ' ' ? 2 : 1;
    }
    token->kind = *end == *quote ? TOKEN_STRING : TOKEN_END;
    token->text = quote + 1;
    token->size = (int32_t)(end - token->text);
    token->rest = end + (*end == *quote);
}

void list_token_next(ListToken *token)
{
    const char *at = skip_between(token);
    const bool blank = ends_blank_cell(at, token);
    at += (*at == 'b' || *at == 'u') && (at[1] == '\'' || at[1] == '"'); /* Python's b'#' */
    if (*at == '\'' || *at == '"') {
        take_string(token, at);
        return;
    }
    token->text = at;
    token->size = (int32_t)strcspn(at, "[](){},; \t\r\n");
    token->kind = *at == '\0' ? TOKEN_END : TOKEN_WORD;
    if (token->size == 0 && *at != '\0' && !blank) {
        token->kind = strchr("[({", *at) != NULL ? TOKEN_OPEN : TOKEN_CLOSE;
        token->depth += token->kind == TOKEN_OPEN ? 1 : -1;
        token->size = 1;
    }
    token->rest = at + token->size;
}

char list_token_digit(const ListToken *token)
{
    static const char *const TRUTHS[] = {"false", "true", "False", "True", "FALSE", "TRUE"};
    const char *at = token->text;
    if (isdigit((unsigned char)*at++)) {
        at += *at == '.' ? 1 + strspn(at + 1, "0") : 0;
        at += tolower((unsigned char)*at) == 'e' && at[1] == '+' ? 2 + strspn(at + 2, "0") : 0;
        return (char)(at == token->text + token->size ? token->text[0] : '\0');
    }
    for (int32_t i = 0; token->size > 1 && i < COUNT_OF(TRUTHS); i++) {
        if (strncmp(token->text, TRUTHS[i], (size_t)token->size) == 0 && TRUTHS[i][token->size] == '\0') {
            return "01"[i % 2];
        }
    }
    return '\0';
}

/* What follows a backslash. The line end that readlines() leaves on a row stands for nothing, which is 0. */
static uint32_t take_escape(const char **at)
{
    const uint32_t letter = utf8_next(at);
    char digits[ESCAPE_DIGITS + 1] = "";
    if (letter != 'u' || strspn(*at, "0123456789abcdefABCDEF") < ESCAPE_DIGITS) {
        return letter == 'n' || letter == 'r' ? 0 : letter == 't' ? '\t' : letter;
    }
    memcpy(digits, *at, ESCAPE_DIGITS);
    *at += ESCAPE_DIGITS;
    const uint32_t character = (uint32_t)strtoul(digits, NULL, HEXADECIMAL);
    return utf8_is_printable(character) ? character : '?';
}

int32_t list_token_write(const ListToken *token, char **out)
{
    const char digit = list_token_digit(token);
    if (token->size == 0 || (digit != '\0' && token->kind == TOKEN_WORD)) {
        *(*out)++ = (char)(token->size == 0 ? ' ' : digit);
        return 1;
    }
    int32_t count = 0;
    for (const char *at = token->text; at < token->text + token->size;) {
        uint32_t character = utf8_next(&at);
        character = character == '\\' && token->kind == TOKEN_STRING ? take_escape(&at) : character;
        if (character != 0) {
            *out += utf8_encode(character == UTF8_INVALID ? '?' : character, *out);
            count++;
        }
    }
    return count;
}
