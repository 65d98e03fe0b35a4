/* The ways to play: a row for each. Outside this table and the window's, nothing asks which mode it has. */
#ifndef MAZEBOUND_ENGINE_MODE_H
#define MAZEBOUND_ENGINE_MODE_H

#include "engine/board.h"

/* The names of saved games hold these numbers: add new modes at the end. */
typedef enum { MODE_CAMPAIGN, MODE_DESCENT, MODE_DESCENT_SET, MODE_MAZE, MODE_COUNT } ModeId;

/* Which games are ranked against each other. Each has a tab in the records. */
typedef enum { RANKING_CAMPAIGN, RANKING_DAILY, RANKING_DESCENT, RANKING_MAZES, RANKING_COUNT } Ranking;

typedef struct {
    const char *word;       /* in replays, so it must never change */
    const char *stage_word; /* in mazetool's results, as in "level 2: won"; nor must this */
    const char *name;       /* of a whole game that has no title; NULL where its stages name it */
    const char *stage_noun; /* with a number, it says where a game stands; NULL if there is one stage */
    const LevelId *stages;
    int32_t stage_count;
    bool has_seed; /* false where the board was given, and no seed made it */
    Ranking ranking;
} Mode;

const Mode *mode_of(ModeId id);

#endif
