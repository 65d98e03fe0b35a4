/* The levels, and what each adds to a board and to a state. A level touches only its own member. */
#ifndef MAZEBOUND_ENGINE_LEVELS_PARTS_H
#define MAZEBOUND_ENGINE_LEVELS_PARTS_H

#include "engine/levels/descent/parts.h"
#include "engine/levels/flood/parts.h"
#include "engine/levels/light/parts.h"
#include "engine/levels/maze/parts.h"
#include "engine/levels/puzzle/parts.h"
#include "engine/levels/zombies/parts.h"

/* Seeds and recorded checksums depend on these numbers: add new levels at the end. */
typedef enum {
    LEVEL_COINS,
    LEVEL_FLOOD,
    LEVEL_ZOMBIES,
    LEVEL_LIGHT,
    LEVEL_DESCENT,
    LEVEL_MAZE,
    LEVEL_PUZZLE,
    LEVEL_COUNT
} LevelId;

typedef union {
    uint64_t carving_seed; /* level 1's; 0 on a board that was read from a file */
    FloodBoard flood;
    ZombiesBoard zombies;
    LightBoard light;
    MazeBoard maze;
    PuzzleBoard puzzle;
} OwnBoard;

/* No member may hold a pointer. */
typedef union {
    FloodState flood;
    ZombiesState zombies;
    LightState light;
    DescentState descent;
    PuzzleState puzzle;
} OwnState;

#endif
