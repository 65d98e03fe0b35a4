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

typedef enum { TEXT_UTF8, TEXT_UTF16_LITTLE, TEXT_UTF16_BIG } TextEncoding;

enum { TEXT_MAX_LINE = 255, TEXT_LINE_CAPACITY = 3 * TEXT_MAX_LINE + 1 };

/* A stream of any length, taken a line at a time as it arrives. All but the stream starts as zeroes. */
typedef struct {
    FILE *stream;
    TextEncoding encoding;
    bool begun;
    bool after_return; /* the last line ended in CR, so an LF that follows is part of it */
} TextLines;

/* The next line, without its end. It is empty once the stream has ended, which feof tells. */
bool text_file_read_line(TextLines *lines, char line[TEXT_LINE_CAPACITY], Failure *failure);

#endif
