/* The one place where a file's bytes become text: UTF-8 with a zero byte at its end and only there, no
 * byte-order mark at its start, and a line feed alone for every kind of line end.
 *
 * The bytes may be UTF-8, or UTF-16 as Notepad's "Unicode" and PowerShell's > write it. Two things are
 * guessed: that text in which every other byte is zero is UTF-16 without its mark, and that among bytes that
 * are not UTF-8, which stand for their Latin-1 characters, 0xDB is the full block of DOS.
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
    TEXT_MOST_GROWTH = 3, /* in bytes of UTF-8, of a stray byte or a unit of UTF-16 */
    TEXT_HEAD_BYTES = 1024,
};

typedef struct {
    char text[TEXT_MOST_GROWTH * TEXT_HEAD_BYTES + 1];
} TextHead;

/* The text of a file's first bytes, which tells what kind of file it is. What is no text ends it early. */
TextHead text_file_head(const char *bytes, size_t size);

typedef enum { TEXT_UTF8, TEXT_UTF16_LITTLE, TEXT_UTF16_BIG } TextEncoding;

enum { TEXT_LONGEST_LINE = 5000, TEXT_WINDOW_BYTES = 2 * (TEXT_LONGEST_LINE + 1) };

/* Text of any length, taken a line at a time: bytes in memory, followed by the rest of a stream. Either may
 * be missing. The members after `reads_ahead` start as zeroes, and it must not be copied once it is in use.
 */
typedef struct {
    const char *bytes; /* those not taken yet */
    size_t size;
    FILE *stream;
    bool reads_ahead; /* which is faster, but does not hand over each line of a pipe as it arrives */
    bool unended;     /* the text ended before the last line did */
    TextEncoding encoding;
    bool begun;
    bool after_return; /* the last line ended in CR, so an LF that follows is part of it */
    char window[TEXT_WINDOW_BYTES];
} TextLines;

/* Takes bytes in hand from the stream, if there are none. False at its end, which is no failure. */
bool text_file_has_more(TextLines *lines);

/* Only for TEXT_LINE_FAILED has the failure been worded. */
typedef enum { TEXT_LINE_READ, TEXT_LINE_TOO_LONG, TEXT_LINE_HAS_ZERO, TEXT_LINE_FAILED } TextLineStatus;

/* The next line, without its end; past the last, it is empty and unended. `longest` counts bytes, or units of
 * UTF-16, up to TEXT_LONGEST_LINE. `line` has room for TEXT_MOST_GROWTH times as many, and a terminator. */
TextLineStatus text_file_take_line(TextLines *lines, size_t longest, char *line, Failure *failure);

enum { TEXT_MAX_LINE = 255, TEXT_LINE_CAPACITY = TEXT_MOST_GROWTH * TEXT_MAX_LINE + 1 };

/* The same for a short line, with every failure worded. Without `reads_ahead`, feof tells the stream's end.
 */
bool text_file_read_line(TextLines *lines, char line[TEXT_LINE_CAPACITY], Failure *failure);

#endif
