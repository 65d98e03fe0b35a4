/* Replays: a whole game as text, with its boards, its actions and checksums. A save is an unfinished one. */
#ifndef MAZEBOUND_STORE_REPLAY_H
#define MAZEBOUND_STORE_REPLAY_H

#include <stddef.h>
#include <stdio.h>

#include "engine/game.h"
#include "store/record.h"
#include "system/files.h"

typedef enum {
    REPLAY_INTACT,
    REPLAY_DRIFTED, /* it reads, but does not play as it was recorded */
    REPLAY_DAMAGED, /* it cannot be read, or passes a limit */
    REPLAY_TOO_NEW, /* a later version of the game wrote it */
    REPLAY_UNREAD,  /* memory or the disk failed, which says nothing about the file */
} ReplayStatus;

/* Every replay begins with these words, and no maze does. */
#define REPLAY_SIGNATURE "mazebound replay"

/* The game must have a try. Errors are left in the stream's error flag. */
void replay_write(FILE *stream, const Game *game);

/* The same, with this record as the header. A note needs no game. */
void replay_write_save(FILE *stream, const Game *game, const Record *record);

typedef struct {
    FILE *stream;
    uint32_t sum;
    int32_t try; /* the next to be written, and the next of its rows and entries */
    int32_t row;
    int32_t entry;
} ReplayWriter;

/* The same to a file, a short step at a time. It starts as zeroes, and beginning it is the first step. */
typedef struct {
    SafeFile file;
    ReplayWriter writer; /* it has a stream from the first step until the last */
} ReplayDraft;

static inline bool replay_draft_is_begun(const ReplayDraft *draft)
{
    return draft->writer.stream != NULL;
}

Work replay_draft_begin(ReplayDraft *draft, const char *path, const Record *record, Failure *failure);
Work replay_draft_step(ReplayDraft *draft, const Game *game, Failure *failure);

/* Leaves any older file as it was. It does nothing before the first step or after the last. */
void replay_draft_abandon(ReplayDraft *draft);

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

/* Says, before the first step, that the replay is this save. One of an earlier release then has the record's
 * stars, and may be torn: an open replay that goes on from the last addition before any damage. */
void replay_reading_expect(ReplayReader *reader, const Record *save);

/* False when there is no more to do. `permille` is of the board or the try that is being worked on. */
bool replay_reading_step(ReplayReader *reader, int32_t *permille);

/* Frees the reader. The status means nothing if steps were left. */
ReplayStatus replay_reading_end(ReplayReader *reader);

/* All four at once. */
ReplayStatus replay_read_save(Game *game, const Record *save, FILE *stream, bool *is_torn, Failure *failure);

/* Reads no further than the header. The record exists only if the replay is a save of format 3 or later. */
ReplayStatus replay_read_record(Record *record, FILE *stream);

/* Whether the first bytes of a file are those of a replay, of any version. */
bool replay_is_one(const char *bytes, size_t size);

#endif
