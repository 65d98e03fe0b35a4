/* A file that a user named for reading, where "-" is standard input. */
#ifndef MAZEBOUND_FORMATS_INPUT_FILE_H
#define MAZEBOUND_FORMATS_INPUT_FILE_H

#include <stdio.h>

#include "base/failure.h"
#include "formats/text_file.h"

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

#endif
