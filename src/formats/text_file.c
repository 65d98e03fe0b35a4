#include "formats/text_file.h"

#include <errno.h>
#include <stdlib.h>
#include <string.h>

#include "base/array.h"
#include "base/utf8.h"
#include "formats/encoding.h"
#include "formats/input_file.h"

enum { CHUNK_BYTES = 1 << 14, MAX_BYTES = TEXT_FILE_MAX_MIB << 20 };

static bool decode(const char *bytes, size_t size, char *text, size_t capacity, Failure *failure)
{
    const Encoding encoding = encoding_by_mark(bytes, size);
    if (encoding == ENCODING_UTF8) {
        memcpy(text, bytes, size);
    } else if (!utf16_to_utf8(encoding, bytes, &size, text, capacity)) {
        return FAIL(failure, "the file is damaged UTF-16 text");
    }
    if (memchr(text, '\0', size) != NULL) {
        return FAIL(failure, "the file is not plain text; save it as UTF-8");
    }
    const size_t mark = utf8_mark_size(text, size);
    memmove(text, text + mark, size - mark);
    text[size - mark] = '\0';
    for (char *end = strchr(text, '\r'); end != NULL; end = strchr(end + 1, '\r')) {
        *end = end[1] == '\n' ? '\r' : '\n';
    }
    return true;
}

char *text_file_decode(const char *bytes, size_t size, Failure *failure)
{
    const size_t capacity = size + size / 2; /* two bytes of UTF-16 make at most three of UTF-8 */
    char *text = malloc(capacity + 1);
    if (text != NULL ? decode(bytes, size, text, capacity, failure) : FAIL_NO_MEMORY(failure)) {
        return text;
    }
    free(text);
    return NULL;
}

static bool read_all(FILE *stream, char **bytes, int32_t *size, Failure *failure)
{
    int32_t capacity = 0;
    do {
        char *grown = array_reserve(*bytes, &capacity, *size + CHUNK_BYTES, sizeof(char));
        if (grown == NULL) {
            return FAIL_NO_MEMORY(failure);
        }
        *bytes = grown;
        *size += (int32_t)fread(grown + *size, 1, CHUNK_BYTES, stream);
        if (ferror(stream)) {
            return FAIL(failure, "cannot read the file: %s", strerror(errno));
        }
    } while (!feof(stream) && *size <= MAX_BYTES);
    return *size <= MAX_BYTES || FAIL(failure, "the file is larger than %d MiB", TEXT_FILE_MAX_MIB);
}

char *text_file_load(const char *path, Failure *failure)
{
    FILE *stream = input_file_open(path, failure);
    if (stream == NULL) {
        failure_set(failure, "cannot open the file: %s", strerror(errno));
        return NULL;
    }
    char *bytes = NULL;
    int32_t size = 0;
    char *text =
        read_all(stream, &bytes, &size, failure) ? text_file_decode(bytes, (size_t)size, failure) : NULL;
    free(bytes);
    input_file_close(stream);
    return text;
}
