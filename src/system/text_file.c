#include "system/files.h"

#include <errno.h>
#include <stdlib.h>
#include <string.h>

#include "base/array.h"
#include "base/text.h"

enum { CHUNK_BYTES = 1 << 15, KIBIBYTE = 1 << 10, MEBIBYTE = 1 << 20 };

#define NOT_TEXT "the file is binary data, not plain text; save it as UTF-8"

static bool is_utf16(const char *bytes, size_t size)
{
    return size >= 2 && (memcmp(bytes, "\xFF\xFE", 2) == 0 || memcmp(bytes, "\xFE\xFF", 2) == 0);
}

/* `out` has room for half as many bytes again, and a terminator. */
static bool convert(const char *bytes, size_t *size, char *out)
{
    const bool whole = system_utf16_to_utf8(bytes[0] == '\xFE', bytes, size, out);
    out[*size] = '\0';
    return whole;
}

/* ASCII with no return, as most files are, needs no tidying. With no early exit, the loop is one that
 * compilers run on many bytes at once. */
static bool is_plain(const char *text, size_t size)
{
    uint8_t unusual = 0;
    for (size_t i = 0; i < size; i++) {
        unusual |= (uint8_t)(((int8_t)text[i] < 0) | (text[i] == '\r'));
    }
    return unusual == 0;
}

/* Returns before a line feed are part of it (a file converted twice has two); others each end a line. */
static void tidy(const char *text, char *out)
{
    text += utf8_mark_size(text, strlen(text));
    while (*text != '\0') {
        if (*text == '\r') {
            const size_t returns = strspn(text, "\r");
            text += returns;
            const size_t ends = *text == '\n' ? 0 : returns;
            memset(out, '\n', ends);
            out += ends;
        } else if ((int8_t)*text > 0) {
            *out++ = *text++;
        } else {
            out += utf8_encode(utf8_next(&text), out);
        }
    }
    *out = '\0';
}

bool file_gather(TextBytes *source, char **all, Failure *failure)
{
    const size_t limit = source->limit > 0 ? source->limit : (size_t)TEXT_FILE_MAX_MIB * MEBIBYTE;
    int32_t capacity = 0;
    do {
        char *grown = array_reserve(*all, &capacity, (int32_t)source->size + CHUNK_BYTES + 1, sizeof(char));
        if (grown == NULL) {
            return FAIL_NO_MEMORY(failure);
        }
        if (*all == NULL && source->size > 0) {
            memcpy(grown, source->bytes, source->size);
        }
        *all = grown;
        source->size +=
            source->stream != NULL ? fread(grown + source->size, 1, CHUNK_BYTES, source->stream) : 0;
        grown[source->size] = '\0';
        if (source->stream != NULL && ferror(source->stream)) {
            return FAIL(failure, "cannot read the file: %s", strerror(errno));
        }
        if (source->size > (is_utf16(grown, source->size) ? 2 * limit : limit)) {
            const bool large = limit >= MEBIBYTE;
            return FAIL(failure, "the file is longer than %d %s",
                        (int)(limit / (large ? MEBIBYTE : KIBIBYTE)), large ? "MiB" : "KiB");
        }
    } while (source->stream != NULL && !feof(source->stream));
    return true;
}

/* This and the next step put a new text in the place of `*text`, which they free. */
static bool replace_with_utf8(char **text, size_t *size, Failure *failure)
{
    char *out = malloc(*size + *size / 2 + 1);
    if (out == NULL) {
        return FAIL_NO_MEMORY(failure);
    }
    const bool whole = convert(*text, size, out);
    free(*text);
    *text = out;
    return whole || FAIL(failure, "the file is not plain text, or is damaged UTF-16; save it as UTF-8");
}

static bool replace_with_tidy(char **text, size_t size, Failure *failure)
{
    char *out = malloc(TEXT_MOST_GROWTH * size + 1); /* only the pages that are filled cost memory */
    if (out == NULL) {
        return FAIL_NO_MEMORY(failure);
    }
    tidy(*text, out);
    free(*text);
    *text = out;
    return true;
}

char *text_file_read(TextBytes source, Failure *failure)
{
    char *text = NULL;
    if (file_gather(&source, &text, failure) &&
        (!is_utf16(text, source.size) || replace_with_utf8(&text, &source.size, failure)) &&
        (strlen(text) == source.size || FAIL(failure, NOT_TEXT)) &&
        (source.verbatim || is_plain(text, source.size) || replace_with_tidy(&text, source.size, failure))) {
        return text;
    }
    free(text);
    return NULL;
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
    char raw[2 * TEXT_HEAD_BYTES] = "";
    size = size < TEXT_HEAD_BYTES ? size : TEXT_HEAD_BYTES;
    if (is_utf16(bytes, size)) {
        convert(bytes, &size, raw);
    } else if (size > 0) {
        memcpy(raw, bytes, size);
    }
    TextHead head;
    tidy(raw, head.text);
    return head;
}

static int next_byte(TextLines *lines)
{
    if (lines->size == 0) {
        return lines->stream != NULL ? getc(lines->stream) : EOF;
    }
    lines->size--;
    return (uint8_t)*lines->bytes++;
}

/* Both marks of UTF-16 begin with a byte that UTF-8 never holds, so there is no need to wait for a second. */
static bool begin_lines(TextLines *lines, Failure *failure)
{
    lines->begun = true;
    const int first = lines->size > 0         ? (uint8_t)lines->bytes[0]
                      : lines->stream != NULL ? ungetc(getc(lines->stream), lines->stream)
                                              : EOF;
    if (first < 0xFE) {
        return true;
    }
    lines->bytes = lines->converted = text_file_read(
        (TextBytes){.bytes = lines->bytes, .size = lines->size, .stream = lines->stream}, failure);
    lines->size = lines->converted != NULL ? strlen(lines->converted) : 0;
    return lines->converted != NULL;
}

bool text_file_read_line(TextLines *lines, size_t longest, char *line, Failure *failure)
{
    line[0] = '\0';
    if (!lines->begun && !begin_lines(lines, failure)) {
        return false;
    }
    char raw[TEXT_LONGEST_LINE + 1];
    size_t size = 0;
    int byte = next_byte(lines);
    byte = lines->after_return && byte == '\n' ? next_byte(lines) : byte;
    for (; byte != EOF && byte != '\n' && byte != '\r' && size < longest; byte = next_byte(lines)) {
        raw[size++] = (char)byte;
    }
    raw[size] = '\0';
    tidy(raw, line);
    if (byte == EOF && lines->stream != NULL && ferror(lines->stream)) {
        return FAIL(failure, "cannot read it: %s", strerror(errno));
    }
    lines->unended = byte == EOF;
    lines->after_return = byte == '\r';
    return (strlen(raw) == size || FAIL(failure, NOT_TEXT)) &&
           (byte == EOF || byte == '\n' || byte == '\r' ||
            FAIL(failure, "a line has at most %d bytes", (int)longest));
}

void text_file_free_lines(TextLines *lines)
{
    free(lines->converted);
}
