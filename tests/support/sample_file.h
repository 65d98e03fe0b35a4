/* A known maze in a file as a person might have saved it. */
#ifndef MAZEBOUND_TESTS_SUPPORT_SAMPLE_FILE_H
#define MAZEBOUND_TESTS_SUPPORT_SAMPLE_FILE_H

#include "support/sample_drawing.h"

/* What may happen to a maze on its way into a file. Those up to HABIT_SIZE_LINE are promised to change
 * nothing. */
typedef enum {
    HABIT_CRLF,
    HABIT_BYTE_ORDER_MARK,
    HABIT_UTF16,
    HABIT_NO_LAST_LINE_END,
    HABIT_BLANK_LINES,
    HABIT_TRIMMED,
    HABIT_PADDED,
    HABIT_TITLE,
    HABIT_SIZE_LINE,
    HABIT_CR,
    HABIT_UNDERLINED_TITLE,
    HABIT_ROW_WIDE_TITLE,
    HABIT_MAZE_LIKE_TITLE,
    HABIT_NOTE,
    HABIT_INDENT,
    HABIT_LOST_INDENT,
    HABIT_DOUBLE_SPACING,
    HABIT_FENCE,
    HABIT_SECOND_MAZE,
    HABIT_COUNT
} Habit;

/* Large: keep it off the stack. */
typedef struct {
    SampleMaze maze; /* what a reader should find */
    Style style;
    bool habits[HABIT_COUNT];
    int32_t first_line; /* of the maze, counted from 1 */
    int32_t last_line;
    bool title_is_row_wide;
    int32_t indent; /* in characters */
    Page text;      /* in UTF-8, with line feeds */
    Page bytes;     /* as saved */
} SampleFile;

void sample_file_make(SampleFile *sample, uint64_t seed);

/* Its family, shape and habits. */
Message sample_file_describe(const SampleFile *sample);

#endif
