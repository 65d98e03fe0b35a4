/* The parts of a replay. Each function begins on its part's first line and leaves the reader after its last.
 */
#ifndef MAZEBOUND_FORMATS_REPLAY_PARTS_H
#define MAZEBOUND_FORMATS_REPLAY_PARTS_H
#include "formats/replay/reader.h"

/* The lines between the version and the header's checksum. It gives the game its setup and its manner. */
bool replay_read_header(Reader *reader, Game *game);

/* Fills in and prepares a board of the level that board_init gave it. Either way the caller frees it. */
bool replay_read_board(Reader *reader, Board *board);

/* Whether the game can have this as the stage's new board. */
bool replay_board_fits(const Reader *reader, const Game *game, int32_t stage, const Board *board);

/* Reads a try and plays it. The game keeps it only if it checks out. */
bool replay_read_try(Reader *reader, Game *game);

#endif
