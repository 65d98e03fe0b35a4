/* The two puzzles of the Deep's next floor, made on a thread while the floor above is played. */
#ifndef MAZEBOUND_APP_STAIRWELL_H
#define MAZEBOUND_APP_STAIRWELL_H

#include "app/worker.h"
#include "engine/deep.h"

typedef enum { STAIRS_NONE, STAIRS_COMING, STAIRS_READY, STAIRS_FAILED } StairsStatus;

typedef struct {
    uint64_t seed;
    int32_t floor;
    StairsStatus status;
    Landing landings[STAIR_COUNT]; /* once ready */
} Stairs;

/* All zeroes is one that has been asked for nothing. */
typedef struct {
    Stairs stairs;
    Worker *worker;
} Stairwell;

/* Begins to make a floor's stairs, unless they are made or coming. */
void stairwell_order(Stairwell *stairwell, uint64_t seed, int32_t floor);

/* Takes the thread's work if it is done, and says how the last order stands. */
StairsStatus stairwell_poll(Stairwell *stairwell);

void stairwell_close(Stairwell *stairwell);

#endif
