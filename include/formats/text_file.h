/* The one place where a file's bytes become text: UTF-8 with a zero byte at its end and only there, no
 * byte-order mark at its start, and a line feed alone for every kind of line end.
 *
 * A byte-order mark names UTF-16, as Notepad's "Unicode" and PowerShell's > write it. All else is UTF-8, in
 * which a stray byte becomes the unknown character, UTF8_INVALID.
 *
 * A failure's message leaves the naming of the file to the caller. */
#ifndef MAZEBOUND_FORMATS_TEXT_FILE_H
#define MAZEBOUND_FORMATS_TEXT_FILE_H

#include <stdint.h>
#include <stdio.h>

#include "base/failure.h"

enum { TEXT_FILE_MAX_MIB = 64 };

/* Bytes in memory, followed by the rest of a stream. Either may be missing. */
typedef struct {
    const char *bytes;
    size_t size;
    FILE *stream;
    size_t limit;  /* in bytes, below 1 GiB; UTF-16 may have twice as many. 0 stands for TEXT_FILE_MAX_MIB */
    bool verbatim; /* for a file that is written back: its mark, line ends and stray bytes stay */
} TextBytes;

/* The caller frees the text, which is NULL on failure. A stream is read no further than the limit. */
char *text_file_read(TextBytes source, Failure *failure);

/* The same, with the usual limit. "-" is standard input. */
char *text_file_load(const char *path, Failure *failure);
char *text_file_decode(const char *bytes, size_t size, Failure *failure);

enum {
    TEXT_MOST_GROWTH = 3, /* in bytes of UTF-8, of a stray byte */
    TEXT_HEAD_BYTES = 1024,
};

typedef struct {
    char text[TEXT_MOST_GROWTH * TEXT_HEAD_BYTES + 1];
} TextHead;

/* The text of a file's first bytes, which tells what kind of file it is. What is no text ends it early. */
TextHead text_file_head(const char *bytes, size_t size);

/* Text taken a line at a time, as it arrives: bytes in memory, followed by the rest of a stream. Either may
 * be missing. UTF-8 may be of any length; UTF-16 is first read whole, within the usual limit. The members
 * after `stream` start as zeroes. */
typedef struct {
    const char *bytes; /* those not taken yet */
    size_t size;
    FILE *stream;
    bool unended; /* the text ended before the last line did */
    bool begun;
    bool after_return; /* the last line ended in CR, so an LF that follows is part of it */
    char *converted;   /* what `bytes` points into, for UTF-16 */
} TextLines;

enum { TEXT_LONGEST_LINE = 5000 };

/* The next line, without its end; past the last, it is empty and unended. `longest` counts bytes, up to
 * TEXT_LONGEST_LINE, and `line` has room for TEXT_MOST_GROWTH times as many, and a terminator. On failure it
 * holds as much of the line as was read. */
bool text_file_read_line(TextLines *lines, size_t longest, char *line, Failure *failure);

/* Leaves the stream open. */
void text_file_free_lines(TextLines *lines);

#endif
