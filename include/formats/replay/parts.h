/* The parts of a replay. Each function begins on its part's first line and leaves the reader after its last.
 */
#ifndef MAZEBOUND_FORMATS_REPLAY_PARTS_H
#define MAZEBOUND_FORMATS_REPLAY_PARTS_H
#include "formats/replay/reader.h"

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
