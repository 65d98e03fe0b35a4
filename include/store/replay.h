/* Replays: a whole game as text, with its boards, its actions and checksums. A save is an unfinished one. */
#ifndef MAZEBOUND_STORE_REPLAY_H
#define MAZEBOUND_STORE_REPLAY_H

#include <stddef.h>
#include <stdio.h>

#include "engine/game.h"

typedef enum {
    REPLAY_INTACT,
    REPLAY_DRIFTED, /* it reads, but does not play as it was recorded */
    REPLAY_DAMAGED, /* it cannot be read, or passes a limit */
    REPLAY_TOO_NEW, /* a later version of the game wrote it */
} ReplayStatus;

/* Every replay begins with these words, and no maze does. */
#define REPLAY_SIGNATURE "mazebound replay"

/* The game must have a try. Errors are left in the stream's error flag. */
void replay_write(FILE *stream, const Game *game);

/* How much of its game an open replay holds. All zeroes is no replay. */
typedef struct {
    int32_t tries;
    int32_t entries;
    bool answer_noted; /* in the last try */
    uint32_t sum;      /* of the text */
} ReplayMark;

/* Writes a replay and leaves it open, so that later play can be added at its end. An addition that is cut
 * short at any byte is read as if it had never been begun. */
ReplayMark replay_write_open(FILE *stream, const Game *game);

/* Adds what has been played since the mark, and moves the mark. */
void replay_add(FILE *stream, const Game *game, ReplayMark *mark);

/* Reads a replay and plays it through, so that an intact one leaves `game` with every score, and with the
 * state in which it was left, ready to be played on. Otherwise the failure names the line or the tick, and
 * `game` holds only the tries that checked out. Either way the caller frees the game. */
ReplayStatus replay_read(Game *game, FILE *stream, const char *name, Failure *failure);
ReplayStatus replay_parse(Game *game, const char *bytes, size_t size, const char *name, Failure *failure);

/* The same, when the stream's first bytes, enough for replay_is_one, have been taken already. */
ReplayStatus replay_read_on(Game *game, const char *head, size_t size, FILE *stream, const char *name,
                            Failure *failure);

/* replay_read_on, in short steps. All that it is given must stay where it is until the end. NULL when memory
 * runs out, and the game is then untouched. */
typedef struct ReplayReader ReplayReader;
ReplayReader *replay_reading_begin(Game *game, const char *head, size_t size, FILE *stream, const char *name,
                                   Failure *failure);

/* False when there is no more to do. `permille` is of the board or the try that is being worked on. */
bool replay_reading_step(ReplayReader *reader, int32_t *permille);

/* Frees the reader. The status means nothing if steps were left. */
ReplayStatus replay_reading_end(ReplayReader *reader);

/* Reads no further than the header. False if that is damaged or too new. */
bool replay_read_setup(GameSetup *setup, FILE *stream);

/* Whether a new board was asked for in it. It only skims the text, and checks nothing. */
bool replay_has_new_board(FILE *stream);

/* Whether the first bytes of a file are those of a replay, of any version. */
bool replay_is_one(const char *bytes, size_t size);

#endif
