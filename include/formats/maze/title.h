/* Tells titles, notes and rules from the maze's own rows. A line in doubt counts as a row: that ends in a
 * message about it, where a row taken for a title would end in a wrong answer. */
#ifndef MAZEBOUND_FORMATS_MAZE_TITLE_H
#define MAZEBOUND_FORMATS_MAZE_TITLE_H

#include "formats/maze/legend.h"

/* What this maze's rows look like, judged by the last few. */
typedef struct {
    const TextLine *row;      /* the last */
    bool used[SYMBOL_COUNT];  /* in those rows */
    bool walls[SYMBOL_COUNT]; /* those named, or else all that may be guessed */
    bool walls_are_named;
} RowSample;

/* `walls` is as for maze_file_parse. */
RowSample rows_sample(const MazeText *text, int32_t last, const char *walls);

bool line_has_word(const TextLine *line);
bool line_is_run_of(const TextLine *line, uint8_t symbol);

/* Wall from end to end, but for a gap or two. */
bool line_is_border(const TextLine *line, const RowSample *sample);

/* `inner` is the nearest line toward the maze that is not blank. */
bool line_is_title(const TextLine *line, const TextLine *inner, const RowSample *sample);
bool line_is_rule(const TextLine *line, const TextLine *inner, bool under_title, const RowSample *sample);

/* Whether a line that was not found to be a title still looks more like one than like a row. */
bool line_may_be_title(const TextLine *line, const RowSample *sample);

#endif
