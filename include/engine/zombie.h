/* How a zombie walks. A walk depends on the zombie's seed, the beat and the walls, and on nothing else, so
 * its whole future is known. Recorded games rely on every detail of it: it must never change. */
#ifndef MAZEBOUND_ENGINE_ZOMBIE_H
#define MAZEBOUND_ENGINE_ZOMBIE_H

#include "engine/board.h"

typedef enum {
    GAIT_NONE,   /* the level has no zombies */
    GAIT_ROAM,   /* to any of the eight neighbours that is floor */
    GAIT_PATROL, /* four ways, turning back only at a dead end */
} Gait;

typedef struct {
    Cell from; /* before the last beat */
    Cell cell;
    Cell next; /* after the coming beat */
} Zombie;

Zombie zombie_wake(const Grid *grid, Gait gait, const ZombieStart *start);

/* Takes the step of beat number `beat`, the first being 1. */
void zombie_step(const Grid *grid, Gait gait, const ZombieStart *start, int32_t beat, Zombie *zombie);

#endif
