/* A board and a try at it, drawn as text or generated, and played through level_tick. */
#ifndef MAZEBOUND_TESTS_SUPPORT_MATCH_H
#define MAZEBOUND_TESTS_SUPPORT_MATCH_H

#include "engine/level.h"

typedef struct {
    Board board;
    State state;
    Events events; /* of the last tick or turn */
} Match;

/* Rows end in '|', with the letters of `mazetool board`. In level 2, '@' is on green and 'E' on blue. */
void match_draw(Match *match, LevelId level, const char *picture);
void match_generate(Match *match, Recipe recipe);
void match_free(Match *match);

bool match_tick(Match *match, Action action);
void match_idle(Match *match, int32_t ticks);

/* The action, then the rest of a turn at the human pace. */
bool match_turn(Match *match, Action action);

/* A turn for each letter: L, U, R and D step, and '.' waits. */
void match_walk(Match *match, const char *letters);
bool match_saw(const Match *match, EventKind kind);

/* Plans from the present state. If there is a plan, plays it and asserts that it wins. */
PlanResult match_follow_plan(Match *match);

#endif
