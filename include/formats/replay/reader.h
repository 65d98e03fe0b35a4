/* A replay's text as lines of words. It holds one line at a time, however long the file is.
 *
 * The reader always stands on a line. A line's words are taken in order, and reader_end_line moves on to the
 * next. Whatever is false has worded the failure, and the reader then stays on the line at fault. */
#ifndef MAZEBOUND_FORMATS_REPLAY_READER_H
#define MAZEBOUND_FORMATS_REPLAY_READER_H
#include <stdio.h>

#include "formats/replay/words.h"
#include "formats/text_file.h"

typedef struct {
    TextLines text;
    char line[TEXT_MOST_GROWTH * REPLAY_MAX_LINE + 1];
    size_t length;
    const char *rest; /* of the line */
    int64_t line_number;
    int32_t version; /* of the format, as the first line gave it */
    bool at_end;     /* of the file; the line is then empty */
    bool drifted;    /* the failure is that of a checksum of the game, not of the text */
    uint32_t sum;    /* of the lines before this one */
    Failure *failure;
} ReplayReader;

/* Moves to the next line that is not blank, or to the end of the file. */
bool reader_advance(ReplayReader *reader);

/* The same, if no word of this line is left. */
bool reader_end_line(ReplayReader *reader);

/* Takes the next word if it is this one. False is no failure here. */
bool reader_accept(ReplayReader *reader, const char *word);

bool reader_expect(ReplayReader *reader, const char *word);
bool reader_choice(ReplayReader *reader, const Vocabulary *vocabulary, int32_t *value);
bool reader_int(ReplayReader *reader, const char *what, int32_t low, int32_t high, int32_t *value);
bool reader_u64(ReplayReader *reader, const char *what, uint64_t *value);
bool reader_hex32(ReplayReader *reader, uint32_t *value);
bool reader_hex64(ReplayReader *reader, uint64_t *value);
bool reader_cell(ReplayReader *reader, const Grid *grid, Cell *cell);

/* Takes the rest of the line, which must stand between two bars. `text` is good until the line ends. */
bool reader_bars(ReplayReader *reader, const char **text, size_t *length);

/* Whole lines of a key and one value. */
bool reader_int_line(ReplayReader *reader, const char *key, int32_t low, int32_t high, int32_t *value);
bool reader_yes_line(ReplayReader *reader, const char *key, bool *value);

#endif
