/* A puzzle as a file, and as a code of one line. */
#ifndef MAZEBOUND_STORE_PUZZLE_TEXT_H
#define MAZEBOUND_STORE_PUZZLE_TEXT_H

#include <stddef.h>
#include <stdio.h>

#include "engine/levels/puzzle/hunt.h"
#include "system/files.h"

enum { PUZZLE_FILE_MAX_KIB = 32 };

/* Whether the first bytes of a file are those of a puzzle file. */
bool puzzle_file_is_one(const char *bytes, size_t size);

/* Whether the bytes would be a puzzle, and more than a maze, if only they had the first line. */
bool puzzle_file_lacks_first_line(const char *bytes, size_t size);
#define PUZZLE_FIRST_LINE_ADVICE "To be a puzzle, the file needs the first line \"mazebound puzzle 1\""

/* The failure names the file, the line and the cause. A puzzle that is read keeps to every limit. */
bool puzzle_file_parse(Puzzle *puzzle, const char *bytes, size_t size, const char *name, Failure *failure);
bool puzzle_file_load(Puzzle *puzzle, const char *path, Failure *failure);
bool puzzle_file_read_on(Puzzle *puzzle, const InputFile *input, Failure *failure);

/* Errors are left in the stream's error flag. */
void puzzle_file_write(FILE *stream, const Puzzle *puzzle);

typedef struct {
    char text[400];
} PuzzleCode;

/* Letters and digits that hold all but the title, and a check against typing errors. */
PuzzleCode puzzle_code_write(const Puzzle *puzzle);
bool puzzle_code_read(Puzzle *puzzle, const char *text, Failure *failure);

#endif
