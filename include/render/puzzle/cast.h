/* The pieces of a puzzle in play, as they act out the last turn. */
#ifndef MAZEBOUND_RENDER_PUZZLE_CAST_H
#define MAZEBOUND_RENDER_PUZZLE_CAST_H

#include "render/puzzle/chase.h"
#include "render/puzzle/figures.h"

/* One frame of a puzzle in play. */
typedef struct {
    const Scene *scene;
    BoardLayout layout;
    Turn last;
    Schedule schedule;
    bool previewing;
    Turn next; /* the one previewed, or else a wait */
} Shot;

static inline Point shot_centre(const Shot *shot, Spot spot)
{
    return layout_centre(&shot->layout, spot_cell(spot));
}

/* The hunters are numbered as in the hunt, and the player comes after them. */
enum { THE_PLAYER = PUZZLE_MAX_HUNTERS };

/* Those who share a cell shrink and stand apart, so that each can be seen. */
Pose cast_pose(const Shot *shot, const HuntPosition *position, int32_t actor);

/* The trail, the coins and the exit. */
void draw_props(Ui *ui, const Shot *shot);

/* The player and the hunters. */
void draw_cast(Ui *ui, const Shot *shot);

#endif
