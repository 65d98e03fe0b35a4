/* Decides what is heard. Whoever wants a sound adds its cue, and the loop plays the cues once a frame, so
 * code that runs without the loop, as a screenshot does, is silent. */
#ifndef MAZEBOUND_APP_SOUND_AUDIO_H
#define MAZEBOUND_APP_SOUND_AUDIO_H
#include "app/sound/speaker.h"
#include "engine/action.h"
#include "engine/state.h"
#include "render/ui.h"

typedef struct App App;

/* All zeroes is ready for the first frame. */
typedef struct {
    Speaker speaker;
    Cues cues;       /* for this frame */
    Cues heard;      /* in the last one, at whatever volume */
    int32_t volume;  /* as last seen */
    Time refused_at; /* the prompt's, as last seen */
} Audio;

/* The sounds of play that led from one state to the other, with these events. */
Cues cues_of_play(const Board *board, const State *before, const State *after, const Events *events);

/* Plays the frame's cues and the game's, and answers a refused prompt or a new volume. The first frame is
 * always silent. */
void audio_update(App *app);

#endif
