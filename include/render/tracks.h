/* The steps that the zombies will take after the one that their arrows show. */
#ifndef MAZEBOUND_RENDER_TRACKS_H
#define MAZEBOUND_RENDER_TRACKS_H

#include "render/board_layout.h"
#include "render/scene.h"

enum { FORESEEN_STEPS = 3 };

typedef struct {
    Cell cells[FORESEEN_STEPS]; /* after each of the coming beats */
} ZombieTrack;

ZombieTrack zombie_track(const Board *board, const State *state, int32_t zombie);

/* `shown` goes from 0 to 1. */
void draw_zombie_tracks(Ui *ui, const Scene *scene, const BoardLayout *layout, float shown);

#endif
