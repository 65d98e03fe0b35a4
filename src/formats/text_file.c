#include "formats/text_file.h"

#include <errno.h>
#include <stdlib.h>
#include <string.h>

#include "base/array.h"
#include "base/utf8.h"
#include "formats/input_file.h"
#include "system/convert.h"

enum {
    CHUNK_BYTES = 1 << 15,
    KIBIBYTE = 1 << 10,
    MEBIBYTE = 1 << 20,
    FULL_BLOCK = 0x2588,
    DOS_FULL_BLOCK = 0xDB, /* in code pages 437 and 850 */
    MOST_GROWTH = 3,       /* in bytes of UTF-8, of one stray byte */
};

#define NOT_TEXT "the file is binary data, not plain text; save it as UTF-8"

/* Without a mark, UTF-16 shows in the zero half of an ASCII character: the first one, or most of them. */
static TextEncoding encoding_of(const char *bytes, size_t size)
{
    if (size < 2) {
        return TEXT_UTF8;
    }
    if (memcmp(bytes, "\xFF\xFE", 2) == 0 || (bytes[0] != '\0' && bytes[1] == '\0')) {
        return TEXT_UTF16_LITTLE;
    }
    if (memcmp(bytes, "\xFE\xFF", 2) == 0 || (bytes[0] == '\0' && bytes[1] != '\0')) {
        return TEXT_UTF16_BIG;
    }
    const size_t sample = size < CHUNK_BYTES ? size : CHUNK_BYTES;
    size_t zeroes[2] = {0, 0};
    size_t blocks[2] = {0, 0};
    for (size_t i = 0; i < sample; i++) {
        zeroes[i % 2] += bytes[i] == '\0';
        blocks[i % 2] += bytes[i] == FULL_BLOCK >> 8;
    }
    const bool high = zeroes[1] > zeroes[0];
    if (zeroes[high] == 0 || zeroes[!high] * 8 > zeroes[high] || zeroes[high] + blocks[high] < sample / 4) {
        return TEXT_UTF8;
    }
    return high ? TEXT_UTF16_LITTLE : TEXT_UTF16_BIG;
}

static size_t unit_size(TextEncoding encoding)
{
    return encoding == TEXT_UTF8 ? 1 : 2;
}

/* `out` has room for half as many bytes again, and a terminator. */
static bool convert(TextEncoding encoding, const char *bytes, size_t size, char *out, Failure *failure)
{
    if (encoding == TEXT_UTF8) {
        memcpy(out, bytes, size);
    } else if (!system_utf16_to_utf8(encoding == TEXT_UTF16_BIG, bytes, &size, out)) {
        return FAIL(failure, "the file is not plain text, or is damaged UTF-16; save it as UTF-8");
    }
    out[size] = '\0';
    return strlen(out) == size || FAIL(failure, NOT_TEXT);
}

/* Returns before a line feed are part of it (a file converted twice has two); others each end a line. */
static void tidy(const char *text, char *out)
{
    text += utf8_mark_size(text, strlen(text));
    while (*text != '\0') {
        const uint8_t byte = (uint8_t)*text;
        if (byte == '\r') {
            const size_t returns = strspn(text, "\r");
            text += returns;
            const size_t ends = *text == '\n' ? 0 : returns;
            memset(out, '\n', ends);
            out += ends;
        } else if (byte <= INT8_MAX) {
            *out++ = *text++;
        } else {
            const char *first = text;
            const uint32_t character = utf8_next(&text);
            const uint32_t stray = byte == DOS_FULL_BLOCK ? FULL_BLOCK : byte;
            out += utf8_encode(text == first + 1 ? stray : character, out);
        }
    }
    *out = '\0';
}

static bool is_within_limit(const char *bytes, size_t size, size_t limit, Failure *failure)
{
    const bool large = limit >= MEBIBYTE;
    return size <= limit || size <= limit * unit_size(encoding_of(bytes, size)) ||
           FAIL(failure, "the file is longer than %d %s", (int)(limit / (large ? MEBIBYTE : KIBIBYTE)),
                large ? "MiB" : "KiB");
}

/* Leaves all the source's bytes in `*all`, which the caller frees in any case. */
static bool gather(TextBytes *source, char **all, Failure *failure)
{
    int32_t capacity = 0;
    for (bool first = true, more = true; more; first = false) {
        char *grown = array_reserve(*all, &capacity, (int32_t)source->size + CHUNK_BYTES, sizeof(char));
        if (grown == NULL) {
            return FAIL_NO_MEMORY(failure);
        }
        if (first && source->size > 0) {
            memcpy(grown, source->bytes, source->size);
        }
        source->bytes = *all = grown;
        source->size += fread(grown + source->size, 1, CHUNK_BYTES, source->stream);
        if (ferror(source->stream)) {
            return FAIL(failure, "cannot read the file: %s", strerror(errno));
        }
        if (first && encoding_of(grown, source->size) == TEXT_UTF8 &&
            memchr(grown, '\0', source->size) != NULL) {
            return FAIL(failure, NOT_TEXT);
        }
        more = !feof(source->stream) && is_within_limit(grown, source->size, source->limit, failure);
    }
    return true;
}

static char *converted(const TextBytes *source, Failure *failure)
{
    const char *bytes = source->size > 0 ? source->bytes : "";
    if (!is_within_limit(bytes, source->size, source->limit, failure)) {
        return NULL;
    }
    char *text = malloc(source->size + source->size / 2 + 1);
    if (text != NULL ? convert(encoding_of(bytes, source->size), bytes, source->size, text, failure)
                     : FAIL_NO_MEMORY(failure)) {
        return text;
    }
    free(text);
    return NULL;
}

char *text_file_read(TextBytes source, Failure *failure)
{
    source.limit = source.limit > 0 ? source.limit : (size_t)TEXT_FILE_MAX_MIB * MEBIBYTE;
    char *all = NULL;
    char *raw = source.stream == NULL || gather(&source, &all, failure) ? converted(&source, failure) : NULL;
    free(all);
    if (raw == NULL || source.verbatim) {
        return raw;
    }
    char *text = malloc(MOST_GROWTH * strlen(raw) + 1); /* only the pages that are filled cost memory */
    if (text != NULL || FAIL_NO_MEMORY(failure)) {
        tidy(raw, text);
    }
    free(raw);
    return text;
}

char *text_file_decode(const char *bytes, size_t size, Failure *failure)
{
    return text_file_read((TextBytes){.bytes = bytes, .size = size}, failure);
}

char *text_file_load(const char *path, Failure *failure)
{
    FILE *stream = input_file_open(path, failure);
    if (stream == NULL) {
        failure_set(failure, "cannot open the file: %s", strerror(errno));
        return NULL;
    }
    char *text = text_file_read((TextBytes){.stream = stream}, failure);
    input_file_close(stream);
    return text;
}

/* The first two bytes tell the encoding, so the second is looked at and put back. */
static size_t read_unit(TextLines *lines, char unit[2])
{
    if (fread(unit, 1, 1, lines->stream) == 0) {
        return 0;
    }
    if (!lines->begun) {
        const int second = ungetc(getc(lines->stream), lines->stream);
        unit[1] = (char)second;
        lines->encoding = encoding_of(unit, second == EOF ? 1 : 2);
        lines->begun = true;
    }
    return 1 + fread(unit + 1, 1, unit_size(lines->encoding) - 1, lines->stream);
}

static bool unit_is(TextEncoding encoding, const char unit[2], char ascii)
{
    const bool big = encoding == TEXT_UTF16_BIG;
    return unit[big] == ascii && (encoding == TEXT_UTF8 || unit[!big] == '\0');
}

bool text_file_read_line(TextLines *lines, char line[TEXT_LINE_CAPACITY], Failure *failure)
{
    char bytes[2 * TEXT_MAX_LINE];
    size_t size = 0;
    char unit[2] = {0, 0};
    for (size_t taken = read_unit(lines, unit); taken > 0; taken = read_unit(lines, unit)) {
        const bool after_return = lines->after_return;
        const bool feed = unit_is(lines->encoding, unit, '\n');
        lines->after_return = unit_is(lines->encoding, unit, '\r');
        if (feed && after_return) {
            continue;
        }
        if (feed || lines->after_return) {
            break;
        }
        if (size == TEXT_MAX_LINE * unit_size(lines->encoding)) {
            return unit_is(lines->encoding, unit, '\0')
                       ? FAIL(failure, NOT_TEXT)
                       : FAIL(failure, "a line has at most %d characters", TEXT_MAX_LINE);
        }
        memcpy(bytes + size, unit, taken);
        size += taken;
    }
    char raw[TEXT_LINE_CAPACITY];
    if (ferror(lines->stream)) {
        return FAIL(failure, "cannot read it: %s", strerror(errno));
    }
    if (!convert(lines->encoding, bytes, size, raw, failure)) {
        return false;
    }
    tidy(raw, line);
    return true;
}
