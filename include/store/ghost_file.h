/* The ghost of the latest race, kept so that the race can be continued. It is an ordinary replay, dated as
 * the race is, which is how that race knows it again. */
#ifndef MAZEBOUND_STORE_GHOST_FILE_H
#define MAZEBOUND_STORE_GHOST_FILE_H

#include "engine/ghost.h"
#include "store/data_folder.h"

bool ghost_file_write(const DataFolder *folder, const Ghost *ghost, const Game *race, Failure *failure);

/* All zeroes unless the file is whole and was written for this game. */
void ghost_file_read(const DataFolder *folder, Ghost *ghost, const Game *race);

#endif
