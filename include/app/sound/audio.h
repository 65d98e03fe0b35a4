/* Decides what is heard. Whoever wants a sound adds its cue, and the loop plays the cues once a frame, so
 * code that runs without the loop, as a screenshot does, is silent. */
#ifndef MAZEBOUND_APP_SOUND_AUDIO_H
#define MAZEBOUND_APP_SOUND_AUDIO_H
#include "app/sound/speaker.h"
#include "engine/action.h"
#include "engine/state.h"
#include "ui/shell.h"

/* All zeroes is ready for the first frame. */
typedef struct {
    Speaker speaker;
    Cues cues;      /* for this frame */
    Cues heard;     /* in the last one, at whatever volume */
    int32_t volume; /* as last seen */
} Audio;

/* The sounds of play that led from one state to the other, with these events. */
Cues cues_of_play(const Board *board, const State *before, const State *after, const Events *events);

/* Plays the frame's cues and the shell's feedback, and answers a new volume. The first frame is always
 * silent. */
void audio_update(Audio *audio, Shell *shell, int32_t volume);

#endif
