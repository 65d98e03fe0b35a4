/* Reading a replay. */
#ifndef MAZEBOUND_STORE_REPLAY_READER_H
#define MAZEBOUND_STORE_REPLAY_READER_H

#include <stdio.h>

#include "store/replay/words.h"
#include "system/files.h"

/* reader.c: A replay's text as lines of words. It holds one line at a time, however long the file is.
 *
 * The reader always stands on a line. A line's words are taken in order, and reader_end_line moves on to the
 * next. Whatever is false has worded the failure, and the reader then stays on the line at fault. */

typedef struct {
    TextLines text;
    char line[TEXT_MOST_GROWTH * REPLAY_MAX_LINE + 1];
    size_t length;
    const char *rest; /* of the line */
    int64_t line_number;
    int32_t version; /* of the format, as the first line gave it */
    bool at_end;     /* of the file; the line is then empty */
    bool hinted;     /* the first board was, in an earlier game */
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

/* The parts of a replay. Each function begins on its part's first line and leaves the reader after its last.
 */

/* The lines between the version and the header's checksum. It gives the game its setup and its manner. */
bool replay_read_header(ReplayReader *reader, Game *game);

bool replay_read_pace(ReplayReader *reader, Pace *pace);

/* Fills in and prepares a board of the level that board_init gave it. Either way the caller frees it. */
bool replay_read_board(ReplayReader *reader, Board *board);

/* Whether the game can have this as the stage's new board. */
bool replay_board_fits(const ReplayReader *reader, const Game *game, int32_t stage, const Board *board);

/* Reads a try and plays it. The game keeps it only if it checks out. */
bool replay_read_try(ReplayReader *reader, Game *game);

/* Where a try was left. */
typedef struct {
    int32_t ticks;
    int32_t outcome;
    uint32_t checksum;
} Stop;

/* The pieces of replay_read_try, for a try that is spread over several additions. */
bool replay_begin_try(ReplayReader *reader, Game *game);
bool replay_read_actions(ReplayReader *reader, Game *game);
bool replay_end_try(ReplayReader *reader, Game *game);

/* These two make up a `stop` line: its figures, and playing the current try up to them. */
bool replay_read_stop(ReplayReader *reader, const Game *game, Stop *stop);
bool replay_play_to(ReplayReader *reader, Game *game, const Stop *stop);

/* A line that holds the checksum of the text above it. The reader stays on it. */
bool replay_check_text(ReplayReader *reader);

/* All that follows the word that leaves a replay open. */
bool replay_read_additions(ReplayReader *reader, Game *game);

#endif
