/* The two puzzles of the Deep's next floor, made by a job while the floor above is played. */
#ifndef MAZEBOUND_APP_STAIR_MAKER_H
#define MAZEBOUND_APP_STAIR_MAKER_H

#include "app/app.h"
#include "engine/deep.h"

typedef enum { STAIRS_NONE, STAIRS_COMING, STAIRS_READY, STAIRS_FAILED } StairsStatus;

typedef struct {
    uint64_t seed;
    int32_t floor;
    StairsStatus status;
    Landing landings[STAIR_COUNT]; /* once ready */
} Stairs;

/* Begins to make a floor's stairs, unless they are made or coming. */
void stair_maker_order(App *app, uint64_t seed, int32_t floor);

/* Takes the job's work if it is done, and says how the last order stands. */
const Stairs *stair_maker_poll(App *app);

void stair_maker_close(App *app);

#endif
