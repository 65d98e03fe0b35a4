/* Reading a replay. */
#ifndef MAZEBOUND_STORE_REPLAY_READER_H
#define MAZEBOUND_STORE_REPLAY_READER_H

#include <stdio.h>

#include "engine/playback.h"
#include "store/replay.h"
#include "store/replay/words.h"
#include "system/files.h"

/* reader.c: A replay's text as lines of words. It holds one line at a time, however long the file is.
 *
 * The reader always stands on a line. A line's words are taken in order, and reader_end_line moves on to the
 * next. Whatever is false has worded the failure, and the reader then stays on the line at fault. */

/* A short piece of the reading. Unless it fails, the reader's `next` follows it, which it may have set. */
typedef bool ReplayPart(ReplayReader *reader, Game *game);

/* The effort that makes a step, where a short line costs 1. */
enum { REPLAY_STEP_EFFORT = 2048 };

/* Where a try was left. */
typedef struct {
    int32_t ticks;
    int32_t outcome;
    uint32_t checksum;
} Stop;

/* How the game stood after an addition. */
typedef struct {
    int32_t try_count;
    Try last_try;
    Pace pace;
    Stop stop;
} Checkpoint;

/* A board that is being read. */
typedef struct {
    int32_t stage;
    Board board; /* without rules if there is none */
    int32_t rows_read;
    bool is_read;
    Preparation preparation;
} BoardReading;

struct ReplayReader {
    TextLines text;
    char line[TEXT_MOST_GROWTH * REPLAY_MAX_LINE + 1];
    size_t length;
    const char *rest; /* of the line */
    int64_t line_number;
    int32_t version; /* of the format, as the first line gave it */
    bool at_end;     /* of the file; the line is then empty */
    bool drifted;    /* the failure is that of a checksum of the game, not of the text */
    bool is_unread;  /* it came from a lack of memory or from the disk */
    bool is_save;    /* so a bad tail is no failure */
    Record header;
    uint32_t sum; /* of the lines before this one */
    Failure *failure;

    /* Where the reading stands between two steps. */
    Game *game;
    const char *name;
    ReplayStatus status;
    ReplayPart *next; /* NULL at the end */
    int32_t effort;   /* spent on this step */
    int32_t permille;
    int32_t good_tries; /* that have checked out */
    BoardReading incoming;
    Playback playback; /* of the current try, up to `stop`; then comes `after_play` */
    Stop stop;
    ReplayPart *after_play;
    bool in_additions;
    Checkpoint checkpoint;
    bool tail_is_bad;
};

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

/* The lines after the version. The reader stays on the last, which holds their checksum. */
bool replay_read_header(ReplayReader *reader, Record *record);

/* Goes on with filling in and preparing the incoming board, of the level that board_init gave it. */
Work replay_read_board(ReplayReader *reader);

/* Whether the game can have this as the stage's new board. */
bool replay_board_fits(const ReplayReader *reader, const Game *game, int32_t stage, const Board *board);

/* The first part of reading a try and playing it. */
bool replay_read_try(ReplayReader *reader, Game *game);

/* A try from its first line of play, where an addition takes it up. A part. */
bool replay_read_actions(ReplayReader *reader, Game *game);

/* The figures of a `stop` line. */
bool replay_read_stop(ReplayReader *reader, const Game *game, Stop *stop);

/* Has the next parts play the current try up to a stop, and go on with `then`. */
void replay_play_to(ReplayReader *reader, Game *game, const Stop *stop, ReplayPart *then);

/* What follows the word `end`. A part. */
bool replay_read_end(ReplayReader *reader, Game *game);

/* A line that holds the checksum of the text above it. The reader stays on it. */
bool replay_check_text(ReplayReader *reader);

/* What follows the word that leaves a replay open, and the word `saved` in an addition. Two parts. */
bool replay_read_additions(ReplayReader *reader, Game *game);
bool replay_read_saved(ReplayReader *reader, Game *game);

/* Goes back to the last addition that counts, at the end of the file or at a fault. */
void replay_leave_additions(ReplayReader *reader, Game *game, bool read);

#endif
