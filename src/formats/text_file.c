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
    if (memchr(bytes, '\0', sample) == NULL) {
        return TEXT_UTF8;
    }
    size_t zeroes[2] = {0, 0};
    size_t blocks[2] = {0, 0};
    for (size_t i = 0; i < sample; i++) {
        zeroes[i % 2] += bytes[i] == '\0';
        blocks[i % 2] += bytes[i] == FULL_BLOCK >> 8;
    }
    const bool high = zeroes[1] > zeroes[0];
    if (zeroes[!high] * 8 > zeroes[high] || zeroes[high] + blocks[high] < sample / 4) {
        return TEXT_UTF8;
    }
    return high ? TEXT_UTF16_LITTLE : TEXT_UTF16_BIG;
}

static size_t unit_size(TextEncoding encoding)
{
    return encoding == TEXT_UTF8 ? 1 : 2;
}

/* `out` has room for half as many bytes again, and a terminator. For UTF-8 it may be `bytes` itself. */
static bool convert(TextEncoding encoding, const char *bytes, size_t *size, char *out, Failure *failure)
{
    bool whole = true;
    if (encoding != TEXT_UTF8) {
        whole = system_utf16_to_utf8(encoding == TEXT_UTF16_BIG, bytes, size, out);
    } else if (out != bytes) {
        memcpy(out, bytes, *size);
    }
    out[*size] = '\0';
    return whole || FAIL(failure, "the file is not plain text, or is damaged UTF-16; save it as UTF-8");
}

/* ASCII with no zero and no return, as most files are, needs no tidying. With no early exit, the loop is one
 * that compilers run on many bytes at once. */
static bool is_plain(const char *text, size_t size)
{
    uint8_t unusual = 0;
    for (size_t i = 0; i < size; i++) {
        unusual |= (uint8_t)(((int8_t)text[i] <= 0) | (text[i] == '\r'));
    }
    return unusual == 0;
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

/* Leaves all the source's bytes in `*all`, with room for a terminator. The caller frees it in any case. */
static bool gather(TextBytes *source, char **all, Failure *failure)
{
    int32_t capacity = 0;
    for (bool first = true, more = true; more; first = false) {
        /* Only the pages that are filled cost memory, so a roomy start spares most files a copy. */
        const int32_t needed = max_int((int32_t)source->size + CHUNK_BYTES + 1, MEBIBYTE);
        char *grown = array_reserve(*all, &capacity, needed, sizeof(char));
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

/* Takes over `gathered`, which may be NULL. If that holds UTF-8, it becomes the text without being copied. */
static char *converted(TextBytes *source, char *gathered, Failure *failure)
{
    const TextEncoding encoding = encoding_of(source->bytes, source->size);
    char *text =
        gathered != NULL && encoding == TEXT_UTF8 ? gathered : malloc(source->size + source->size / 2 + 1);
    const bool good = text != NULL ? convert(encoding, source->bytes, &source->size, text, failure)
                                   : FAIL_NO_MEMORY(failure);
    if (text != gathered) {
        free(gathered);
    }
    if (!good) {
        free(text);
        return NULL;
    }
    return text;
}

/* Takes over `raw`. */
static char *tidied(char *raw, const TextBytes *source, Failure *failure)
{
    if (is_plain(raw, source->size)) {
        return raw;
    }
    char *text = NULL;
    if (strlen(raw) != source->size) {
        failure_set(failure, NOT_TEXT);
    } else if (source->verbatim) {
        return raw;
    } else {
        text = malloc(TEXT_MOST_GROWTH * source->size + 1); /* only the pages that are filled cost memory */
        if (text != NULL || FAIL_NO_MEMORY(failure)) {
            tidy(raw, text);
        }
    }
    free(raw);
    return text;
}

char *text_file_read(TextBytes source, Failure *failure)
{
    source.bytes = source.size > 0 ? source.bytes : "";
    source.limit = source.limit > 0 ? source.limit : (size_t)TEXT_FILE_MAX_MIB * MEBIBYTE;
    char *gathered = NULL;
    if ((source.stream != NULL && !gather(&source, &gathered, failure)) ||
        !is_within_limit(source.bytes, source.size, source.limit, failure)) {
        free(gathered);
        return NULL;
    }
    char *raw = converted(&source, gathered, failure);
    return raw != NULL ? tidied(raw, &source, failure) : NULL;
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

TextHead text_file_head(const char *bytes, size_t size)
{
    char raw[2 * TEXT_HEAD_BYTES];
    Failure cut_short;
    size = size < TEXT_HEAD_BYTES ? size : TEXT_HEAD_BYTES;
    convert(encoding_of(bytes, size), size > 0 ? bytes : "", &size, raw, &cut_short);
    TextHead head;
    tidy(raw, head.text);
    return head;
}

/* Stops at each byte that might complete a line's end, so that it never waits for the line after. */
static size_t read_arrived(FILE *stream, char *out, size_t room)
{
    size_t count = 0;
    for (int byte = ' '; byte > '\r' && count < room && (byte = getc(stream)) != EOF;) {
        out[count++] = (char)byte;
    }
    return count;
}

/* Moves the bytes in hand to the window's start, and adds to them. False if the stream has no more. */
static bool take_more(TextLines *lines)
{
    if (lines->stream == NULL) {
        return false;
    }
    if (lines->size > 0) {
        memmove(lines->window, lines->bytes, lines->size);
    }
    lines->bytes = lines->window;
    char *end = lines->window + lines->size;
    const size_t room = sizeof lines->window - lines->size;
    const size_t count = lines->reads_ahead ? fread(end, 1, room, lines->stream)
                                            : read_arrived(lines->stream, end, lines->begun ? room : 1);
    lines->size += count;
    return count > 0;
}

static bool has_bytes(TextLines *lines, size_t count)
{
    while (lines->size < count) {
        if (!take_more(lines)) {
            return false;
        }
    }
    return true;
}

bool text_file_has_more(TextLines *lines)
{
    return has_bytes(lines, 1);
}

static void pass_bytes(TextLines *lines, size_t count)
{
    lines->bytes += count;
    lines->size -= count;
}

static bool unit_is(TextEncoding encoding, const char *unit, char ascii)
{
    const bool big = encoding == TEXT_UTF16_BIG;
    return unit[big] == ascii && (encoding == TEXT_UTF8 || unit[!big] == '\0');
}

/* A line cannot wait for the rest of the file, so the first two bytes alone tell the encoding. */
static void begin_line(TextLines *lines)
{
    if (!lines->begun) {
        lines->encoding = has_bytes(lines, 2) ? encoding_of(lines->bytes, 2) : TEXT_UTF8;
        lines->begun = true;
    }
    const size_t unit = unit_size(lines->encoding);
    if (lines->after_return && has_bytes(lines, unit) && unit_is(lines->encoding, lines->bytes, '\n')) {
        pass_bytes(lines, unit);
    }
    lines->bytes = lines->size > 0 ? lines->bytes : lines->window;
}

/* Where the line ends among the bytes in hand, or else where their last whole unit does. */
static size_t find_line_end(const TextLines *lines, size_t from)
{
    const char *at = lines->bytes + from;
    const char *end = lines->bytes + lines->size;
    if (lines->encoding == TEXT_UTF8) {
        const char *feed = memchr(at, '\n', (size_t)(end - at));
        end = feed != NULL ? feed : end;
        const char *first_return = memchr(at, '\r', (size_t)(end - at));
        return (size_t)((first_return != NULL ? first_return : end) - lines->bytes);
    }
    while (end - at >= 2 && !unit_is(lines->encoding, at, '\n') && !unit_is(lines->encoding, at, '\r')) {
        at += 2;
    }
    return (size_t)(at - lines->bytes);
}

/* The size of the line in bytes, or some size above `most`. */
static size_t measure_line(TextLines *lines, size_t most)
{
    const size_t unit = unit_size(lines->encoding);
    size_t size = 0;
    while (size <= most && has_bytes(lines, size + unit)) {
        size = find_line_end(lines, size);
        if (size + unit <= lines->size) {
            return size;
        }
    }
    return size <= most ? lines->size : size;
}

static void pass_line(TextLines *lines, size_t size)
{
    pass_bytes(lines, size);
    lines->unended = lines->size == 0;
    lines->after_return = !lines->unended && unit_is(lines->encoding, lines->bytes, '\r');
    pass_bytes(lines, lines->unended ? 0 : unit_size(lines->encoding));
}

static TextLineStatus tidy_line(char *line, size_t size)
{
    if (strlen(line) != size) {
        return TEXT_LINE_HAS_ZERO;
    }
    char raw[TEXT_MOST_GROWTH * TEXT_LONGEST_LINE + 1];
    tidy(memcpy(raw, line, size + 1), line);
    return TEXT_LINE_READ;
}

TextLineStatus text_file_take_line(TextLines *lines, size_t longest, char *line, Failure *failure)
{
    begin_line(lines);
    const size_t most = longest * unit_size(lines->encoding);
    size_t size = measure_line(lines, most);
    const char *bytes = lines->bytes;
    if (size > most) {
        return TEXT_LINE_TOO_LONG;
    }
    if (size == lines->size && lines->stream != NULL && ferror(lines->stream)) {
        failure_set(failure, "cannot read it: %s", strerror(errno));
        return TEXT_LINE_FAILED;
    }
    pass_line(lines, size);
    if (!convert(lines->encoding, bytes, &size, line, failure)) {
        return TEXT_LINE_FAILED;
    }
    return is_plain(line, size) ? TEXT_LINE_READ : tidy_line(line, size);
}

bool text_file_read_line(TextLines *lines, char line[TEXT_LINE_CAPACITY], Failure *failure)
{
    const TextLineStatus status = text_file_take_line(lines, TEXT_MAX_LINE, line, failure);
    if (status == TEXT_LINE_TOO_LONG &&
        !unit_is(lines->encoding, lines->bytes + TEXT_MAX_LINE * unit_size(lines->encoding), '\0')) {
        return FAIL(failure, "a line has at most %d characters", TEXT_MAX_LINE);
    }
    return status == TEXT_LINE_READ || (status != TEXT_LINE_FAILED && FAIL(failure, NOT_TEXT));
}
