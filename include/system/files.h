/* Reading and writing people's files. */
#ifndef MAZEBOUND_SYSTEM_FILES_H
#define MAZEBOUND_SYSTEM_FILES_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>
#include <stdio.h>

#include "base/failure.h"
#include "system/system.h"

/* text_file.c: The one place where a file's bytes become text: UTF-8 with a zero byte at its end and only
 * there, no byte-order mark at its start, and a line feed alone for every kind of line end.
 *
 * A byte-order mark names UTF-16, as Notepad's "Unicode" and PowerShell's > write it. All else is UTF-8, in
 * which a stray byte becomes the unknown character, UTF8_INVALID.
 *
 * A failure's message leaves the naming of the file to the caller. */

enum { TEXT_FILE_MAX_MIB = 64 };

/* Bytes in memory, followed by the rest of a stream. Either may be missing. */
typedef struct {
    const char *bytes;
    size_t size;
    FILE *stream;
    size_t limit;  /* in bytes, below 1 GiB; UTF-16 may have twice as many. 0 stands for TEXT_FILE_MAX_MIB */
    bool verbatim; /* for a file that is written back: its mark, line ends and stray bytes stay */
} TextBytes;

/* Leaves all the source's bytes as they are in `*all`, which starts as NULL, and their number in its `size`.
 * A terminator follows them. The caller frees `*all` in any case. */
bool file_gather(TextBytes *source, char **all, Failure *failure);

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

/* input_file.c: A file that a user named for reading, where "-" is standard input. */

/* What stands for the file in messages. */
const char *input_file_name(const char *path);

/* NULL if it cannot be opened. */
FILE *input_file_open(const char *path, Failure *failure);

/* An open file whose first bytes have been taken, since they tell which reader to use. */
typedef struct {
    FILE *stream;
    const char *name;
    char head[TEXT_HEAD_BYTES];
    size_t size;
} InputFile;

/* On success the caller closes the stream. */
bool input_file_peek(InputFile *input, const char *path, Failure *failure);

/* Leaves standard input open. */
void input_file_close(FILE *stream);

/* safe_file.c: Writes a file so that a crash or a full disk leaves the old one whole: write beside it, sync,
 * rename.
 *
 * A symbolic link stays, and the file that it leads to is replaced. The new file has the old one's mode;
 * other hard links keep the old contents. A write-protected file is refused, and so is one in a folder that
 * cannot be written, since it could only be overwritten at the risk of losing it. */

#define STANDARD_OUTPUT "/dev/stdout" /* as a path, on every system */

typedef struct {
    FILE *stream;               /* write to this */
    char path[PATH_CAPACITY];   /* as it was given */
    char target[PATH_CAPACITY]; /* where its links lead */
    char draft[PATH_CAPACITY];  /* empty for a device or a pipe, which is added to in place */
} SafeFile;

bool safe_file_open(SafeFile *file, const char *path, Failure *failure);

/* Puts the new file in place, if every write to the stream succeeded. Either way the stream is closed. */
bool safe_file_commit(SafeFile *file, Failure *failure);

/* The two halves of that, for files that belong together: finish them all before the first is placed. Only
 * finishing needs room on the disk. A file that fails in either is abandoned. */
bool safe_file_finish(SafeFile *file, Failure *failure);
bool safe_file_place(SafeFile *file, Failure *failure);

/* Closes the stream, unless that is done, and leaves the old file as it was. */
void safe_file_abandon(SafeFile *file);

/* Makes a folder and any above it that are missing. */
bool folder_make(const char *path, Failure *failure);

/* output_file.c: The one rule for a file that a command writes: it replaces only an empty file or one of its
 * own kind, and never one that the command reads, under whatever name. --force lifts the rule. Devices and
 * pipes lose nothing by a write, and always pass. */

typedef struct {
    const char *path; /* NULL if none was asked for; "-" is standard output */
    bool force;
} Output;

/* Rows for a command's table of flags. */
// clang-format off
#define OUTPUT_FLAGS(name, output) {name, flag_read_text, &(output)->path}, {"--force", NULL, &(output)->force}
// clang-format on

typedef struct {
    const char *name;                              /* "a replay" */
    bool (*is_one)(const char *head, size_t size); /* by a file's first bytes; NULL if no file is */
} FileKind;

/* Call it before any work. It also fails where the file cannot be written. Among the inputs, NULL is passed
 * over and "-" is standard input. */
bool output_check(Output output, FileKind kind, const char *const *inputs, int32_t input_count,
                  Failure *failure);

/* Words a refusal under the rule, and is false. `why` goes on from the path: "holds other mazes". */
bool output_refuse(const char *path, const char *why, Failure *failure);

bool output_is_printed(Output output);
bool output_open(SafeFile *file, Output output, Failure *failure);

/* convert.c: The system's converter between encodings. */

/* Writes `*size` bytes of UTF-16 as UTF-8, with no terminator, and sets `*size` to the size written, even on
 * failure. `out` must have room for half as many bytes again. False if they are damaged, and errno is then
 * EILSEQ or EINVAL. */
bool system_utf16_to_utf8(bool big_endian, const char *bytes, size_t *size, char *out);

#endif
