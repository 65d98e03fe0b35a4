/* Decides what is heard. Whoever wants a sound adds its cue, and the loop plays the cues once a frame, so
 * code that runs without the loop, as a screenshot does, is silent. */
#ifndef MAZEBOUND_APP_SOUND_AUDIO_H
#define MAZEBOUND_APP_SOUND_AUDIO_H
#include "app/sound/speaker.h"
#include "ui/shell.h"

/* All zeroes is ready for the first frame. */
typedef struct {
    Speaker speaker;
    Cues heard;     /* in the last frame, at whatever volume */
    int32_t volume; /* as last seen */
} Audio;

/* Plays the frame's cues and the shell's feedback, and answers a new volume. The first frame is always
 * silent. */
void audio_update(Audio *audio, Shell *shell, Cues due, int32_t volume);

#endif
