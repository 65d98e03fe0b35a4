#include "formats/queries.h"

#include <errno.h>
#include <inttypes.h>
#include <string.h>

#include "base/utf8.h"

enum { MAX_LINE = 255 };

/* A query is all ASCII, so a wider character need only be told apart from that. */
static int next_byte(const QueryReader *reader)
{
    if (reader->encoding == ENCODING_UTF8) {
        return getc(reader->stream);
    }
    uint8_t bytes[2] = {0xFF, 0xFF};
    if (fread(bytes, 1, sizeof bytes, reader->stream) == 0) {
        return EOF;
    }
    const uint32_t unit = utf16_unit(reader->encoding, bytes);
    return unit < 0x80 ? (int)unit : '?';
}

static bool read_line(QueryReader *reader, char line[MAX_LINE + 1], Failure *failure)
{
    int32_t length = 0;
    int byte = next_byte(reader);
    byte = byte == '\n' && reader->after_return ? next_byte(reader) : byte;
    for (; byte != EOF && byte != '\n' && byte != '\r'; byte = next_byte(reader)) {
        if (byte == '\0') {
            return FAIL(failure, "this is not plain text; save the queries as UTF-8");
        }
        if (length == MAX_LINE) {
            return FAIL(failure, "a query has at most %d characters", MAX_LINE);
        }
        line[length++] = (char)byte;
        if (reader->line == 1 && length == 2 && reader->encoding == ENCODING_UTF8) {
            reader->encoding = encoding_by_mark(line, 2);
            length = reader->encoding == ENCODING_UTF8 ? length : 0;
        }
    }
    line[length] = '\0';
    reader->after_return = byte == '\r';
    return !ferror(reader->stream) || FAIL(failure, "cannot read it: %s", strerror(errno));
}

static QueryStatus blame_line(const QueryReader *reader, Failure *failure)
{
    failure_set(failure, "%.200s, line %" PRIu64 ": %s", reader->name, reader->line, failure->message);
    return QUERY_FAILED;
}

QueryStatus query_read(QueryReader *reader, Cell ends[2], Failure *failure)
{
    while (!feof(reader->stream)) {
        char line[MAX_LINE + 1];
        reader->line++;
        if (!read_line(reader, line, failure)) {
            return blame_line(reader, failure);
        }
        const char *text = line + utf8_mark_size(line, strlen(line));
        if (text[strspn(text, " \t,;")] != '\0') {
            return positions_read(text, reader->maze, reader->notation, ends, 2, failure)
                       ? QUERY_READ
                       : blame_line(reader, failure);
        }
    }
    return QUERY_END;
}
