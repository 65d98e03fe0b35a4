/* A try as it is seen: the board and state, and when each thing last happened, which is all that the
 * animations need. It listens to the engine's events and changes nothing in the game. */
#ifndef MAZEBOUND_RENDER_SCENE_H
#define MAZEBOUND_RENDER_SCENE_H

#include "engine/hint.h"
#include "engine/history.h"
#include "engine/route.h"
#include "render/ui.h"

enum { TRAIL_LENGTH = 48 };

typedef struct {
    Time at;
    Cell cell;
    Cell from;
} Moment;

typedef struct LevelView LevelView;

typedef struct {
    const LevelView *view;
    const Board *board; /* both borrowed */
    const State *state;
    const Route *ghost; /* borrowed too; NULL unless this is a race */
    Time began;
    Moment last[EVENT_KIND_COUNT];
    int32_t beat;
    Time beat_at;
    bool in_turns; /* whether play is turn-based */
    Time step_ms;  /* how long a glide takes */

    uint8_t *visited;         /* by grid index; NULL if memory ran out */
    Cell trail[TRAIL_LENGTH]; /* a ring: step n of the player's left trail[n % TRAIL_LENGTH] */
    int32_t steps;

    bool has_hint;
    Hint hint;
    int32_t hint_turn; /* how far the player has followed it */
    Time hint_at;
    int32_t undo_advice; /* of a hint where no win is left: how many turns to undo; else 0 */

    Action preview;          /* a step or a wait whose outcome is shown, or none */
    int32_t wants_mode_room; /* the height, in points, that the mode asks for at the foot of the side panel */
    Rect side_panel;         /* as last drawn; empty if there is none */
    Rect mode_room;          /* where the last drawing left it that room; empty if there was none to spare */

    Cell aim;  /* where the player points, or as much of a coordinate as has been typed */
    void *own; /* the level's view makes, reads and frees it; NULL if memory ran out */
} Scene;

/* Starts afresh on a state, which may be in the middle of its try. The scene must be zeroed or in use. */
void scene_begin(Scene *scene, const LevelView *view, const Board *board, const State *state, Time now);
void scene_free(Scene *scene);

/* Call after each tick, with the time at which that tick began. */
void scene_observe(Scene *scene, const Events *events, Time when);

/* For a scene that is never drawn: as scene_begin and scene_observe, but only `last` and the trail are kept.
 */
void scene_begin_unseen(Scene *scene, const Board *board, const State *state, Time now);
void scene_note(Scene *scene, const Event *event, Time when);

/* For a scene that began in the middle of its try: a cell that the player has left, and the states that undo
 * goes back to. */
void scene_visit(Scene *scene, Cell cell);
void scene_recall(Scene *scene, const History *history);

/* Finds a hint for the state as it is now, and shows it. */
void scene_show_hint(Scene *scene, Time now);

static inline Time scene_time_of(const Scene *scene, EventKind kind)
{
    return scene->last[kind].at;
}

#endif
