#include "formats/encoding.h"

#include <string.h>

#include "base/utf8.h"

enum { HIGH_SURROGATES = 0xD800, LOW_SURROGATES = 0xDC00, SURROGATE_SPAN = 0x400, FIRST_PAIRED = 0x10000 };

Encoding encoding_by_mark(const void *bytes, size_t size)
{
    if (size >= 2 && utf16_unit(ENCODING_UTF16_LITTLE, bytes) == BYTE_ORDER_MARK) {
        return ENCODING_UTF16_LITTLE;
    }
    return size >= 2 && utf16_unit(ENCODING_UTF16_BIG, bytes) == BYTE_ORDER_MARK ? ENCODING_UTF16_BIG
                                                                                 : ENCODING_UTF8;
}

uint32_t utf16_unit(Encoding encoding, const uint8_t bytes[2])
{
    const int32_t high = encoding == ENCODING_UTF16_LITTLE;
    return (uint32_t)bytes[high] << 8 | bytes[!high];
}

uint32_t utf16_next(Encoding encoding, const uint8_t **bytes, const uint8_t *end)
{
    const uint32_t unit = utf16_unit(encoding, *bytes);
    const uint32_t high = unit - HIGH_SURROGATES;
    *bytes += 2;
    if (high >= 2 * SURROGATE_SPAN) {
        return unit;
    }
    const uint32_t low = end - *bytes >= 2 ? utf16_unit(encoding, *bytes) - LOW_SURROGATES : SURROGATE_SPAN;
    if (high >= SURROGATE_SPAN || low >= SURROGATE_SPAN) {
        return UTF8_INVALID;
    }
    *bytes += 2;
    return FIRST_PAIRED + high * SURROGATE_SPAN + low;
}

bool utf16_to_utf8(Encoding encoding, const void *bytes, size_t *size, char *out, size_t capacity)
{
    const uint8_t *next = bytes;
    const uint8_t *end = next + *size;
    *size = 0;
    while (end - next >= 2) {
        char encoded[UTF8_MAX_BYTES];
        const uint32_t character = utf16_next(encoding, &next, end);
        const size_t count = utf8_encode(character, encoded);
        if (character == UTF8_INVALID || count > capacity - *size) {
            return false;
        }
        memcpy(out + *size, encoded, count);
        *size += count;
    }
    return next == end;
}
