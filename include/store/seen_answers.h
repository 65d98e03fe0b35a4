/* The boards whose answer the player has been shown: an empty file for each, named after its checksum. */
#ifndef MAZEBOUND_STORE_SEEN_ANSWERS_H
#define MAZEBOUND_STORE_SEEN_ANSWERS_H

#include "engine/board.h"
#include "store/data_folder.h"

typedef struct {
    const DataFolder *folder;
    uint64_t latest; /* known even where the folder cannot be written; 0 before any */
} SeenAnswers;

void seen_answers_add(SeenAnswers *seen, const Board *board);
bool seen_answers_have(const SeenAnswers *seen, const Board *board);

#endif
