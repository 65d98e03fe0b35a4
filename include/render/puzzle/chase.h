/* What a puzzle's view remembers, as its scene's own data: the line played so far, and the timing of its
 * last turn. The state is always ahead of the picture, so a new turn simply cuts the last one short. */
#ifndef MAZEBOUND_RENDER_PUZZLE_CHASE_H
#define MAZEBOUND_RENDER_PUZZLE_CHASE_H

#include "engine/levels/puzzle/hunt.h"
#include "render/puzzle/ground.h"
#include "render/scene.h"

/* A turn that was played, or that might be. */
typedef struct {
    HuntPosition before;
    HuntPosition after;
    HuntSteps steps;
    HuntOutcome outcome;
} Turn;

/* What a move would bring from where the scene stands. */
Turn chase_foresee(const Scene *scene, Move move);

/* For the LevelView. */
void chase_begin(Scene *scene);
void chase_observe(Scene *scene, const Event *event);
void chase_recall(Scene *scene, const History *history);
void chase_free(void *own);

/* The turn that led here. At the start, or if it was not seen, one in which nothing moved. */
Turn chase_last_turn(const Scene *scene);

/* Where the player stood so many turns ago on this line; NO_CELL before its start. */
Cell chase_footprint(const Scene *scene, int32_t turns_ago);

enum { PLAYER_STEP_MS = 100 };

/* When each part of the last turn begins. All are long ago after an undo. */
typedef struct {
    Time player;
    Time hunters[PUZZLE_MAX_HUNTERS]; /* its first step, or the paint's reaching it */
    Time end;
    Time hunter_step_ms; /* shorter while turns come fast, as in a replay, so that each step is still seen */
} Schedule;

Schedule chase_schedule(const Scene *scene, const Turn *last);

/* The paint as far as it has spread by now. */
Paintwork chase_paintwork(Ui *ui, const Scene *scene, const Turn *last);

static inline const Hunt *scene_hunt(const Scene *scene)
{
    return &scene->board->own.puzzle.hunt;
}

static inline bool turn_removes(const Turn *turn, int32_t hunter)
{
    return turn->before.hunters[hunter] != GONE && turn->after.hunters[hunter] == GONE;
}

#endif
