/* The two puzzles of the Deep's next floor, made by a job while the floor above is played. */
#ifndef MAZEBOUND_APP_STAIRWELL_H
#define MAZEBOUND_APP_STAIRWELL_H

#include "engine/deep.h"
#include "system/job.h"

typedef enum { STAIRS_NONE, STAIRS_COMING, STAIRS_READY, STAIRS_FAILED } StairsStatus;

typedef struct {
    uint64_t seed;
    int32_t floor;
    StairsStatus status;
    Landing landings[STAIR_COUNT]; /* once ready */
} Stairs;

/* All zeroes is one that has been asked for nothing. Cancel its job afterwards. */
typedef struct {
    Stairs stairs;
    Job *job;
} StairMaker;

/* Begins to make a floor's stairs, unless they are made or coming. */
void stair_maker_order(StairMaker *stair_maker, uint64_t seed, int32_t floor);

/* Takes the job's work if it is done, and says how the last order stands. */
StairsStatus stair_maker_poll(StairMaker *stair_maker);

#endif
