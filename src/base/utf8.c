#include "base/text.h"

#include <string.h>

static const uint32_t SMALLEST_OF_SIZE[] = {0, 0, 0x80, 0x800, 0x10000};

static size_t size_from_lead(uint8_t lead)
{
    if (lead < 0xC0 || lead >= 0xF8) {
        return 0;
    }
    return (size_t)2 + (lead >= 0xE0) + (lead >= 0xF0);
}

uint32_t utf8_next(const char **text)
{
    const uint8_t *bytes = (const uint8_t *)*text;
    ++*text;
    if (bytes[0] < 0x80) {
        return bytes[0];
    }
    const size_t size = size_from_lead(bytes[0]);
    uint32_t character = bytes[0] & (0x7FU >> size);
    for (size_t i = 1; i < size; i++) {
        if ((bytes[i] & 0xC0) != 0x80) {
            return UTF8_INVALID;
        }
        character = character << 6 | (bytes[i] & 0x3FU);
    }
    const bool surrogate = character >= 0xD800 && character <= 0xDFFF;
    if (size == 0 || character < SMALLEST_OF_SIZE[size] || character > 0x10FFFF || surrogate) {
        return UTF8_INVALID;
    }
    *text += size - 1;
    return character;
}

size_t utf8_encode(uint32_t character, char out[UTF8_MAX_BYTES])
{
    static const uint8_t LEAD_OF_SIZE[] = {0, 0, 0xC0, 0xE0, 0xF0};
    size_t size = 1;
    while (size < UTF8_MAX_BYTES && character >= SMALLEST_OF_SIZE[size + 1]) {
        size++;
    }
    for (size_t i = size - 1; i > 0; i--) {
        out[i] = (char)(0x80 | (character & 0x3F));
        character >>= 6;
    }
    out[0] = (char)(LEAD_OF_SIZE[size] | character);
    return size;
}

size_t utf8_mark_size(const char *bytes, size_t size)
{
    static const char MARK[] = "\xEF\xBB\xBF";
    return size >= strlen(MARK) && memcmp(bytes, MARK, strlen(MARK)) == 0 ? strlen(MARK) : 0;
}

int32_t utf8_length(const char *text)
{
    int32_t length = 0;
    while (utf8_next(&text) != 0) {
        length++;
    }
    return length;
}

const char *utf8_skip(const char *text, int32_t count)
{
    for (int32_t i = 0; i < count && *text != '\0'; i++) {
        utf8_next(&text);
    }
    return text;
}

bool utf8_is_printable(uint32_t character)
{
    const bool control = character < 0x20 || (character >= 0x7F && character < 0xA0);
    const bool reorders =
        (character >= 0x2028 && character <= 0x202E) || (character >= 0x2066 && character <= 0x2069);
    const bool no_character = character >= UTF8_INVALID && character <= 0xFFFF;
    return !control && !reorders && !no_character;
}

void utf8_copy_printable(char *out, size_t capacity, const char *text)
{
    size_t used = 0;
    while (*text != '\0') {
        const uint32_t character = utf8_next(&text);
        char bytes[UTF8_MAX_BYTES];
        const size_t size = utf8_encode(utf8_is_printable(character) ? character : '?', bytes);
        if (used + size >= capacity) {
            break;
        }
        memcpy(out + used, bytes, size);
        used += size;
    }
    out[used] = '\0';
}
