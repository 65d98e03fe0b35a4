#include "formats/queries.h"

#include <errno.h>
#include <inttypes.h>
#include <string.h>

#include "formats/number.h"
#include "maze/utf8.h"

enum { MAX_LINE = 255 };

static bool read_line(FILE *stream, char line[MAX_LINE + 1], Failure *failure)
{
    int32_t length = 0;
    for (int byte = getc(stream); byte != EOF && byte != '\n'; byte = getc(stream)) {
        if (byte == '\0') {
            return FAIL(failure, "this is not plain text; save the queries as UTF-8");
        }
        if (length == MAX_LINE) {
            return FAIL(failure, "a query has at most %d characters", MAX_LINE);
        }
        line[length++] = (char)byte;
    }
    line[length > 0 && line[length - 1] == '\r' ? length - 1 : length] = '\0';
    return !ferror(stream) || FAIL(failure, "cannot read it: %s", strerror(errno));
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
        if (!read_line(reader->stream, line, failure)) {
            return blame_line(reader, failure);
        }
        const char *text = line + utf8_mark_size(line, strlen(line));
        if (!text_is_blank(text)) {
            return positions_read(text, reader->maze, reader->notation, ends, 2, failure)
                       ? QUERY_READ
                       : blame_line(reader, failure);
        }
    }
    return QUERY_END;
}
