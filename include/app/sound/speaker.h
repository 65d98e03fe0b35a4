/* The sound device. Opening one can be slow, and an open one costs time even in silence, so a thread of its
 * own opens it when a sound is due and closes it after a silence. Without a device, sounds are dropped. */
#ifndef MAZEBOUND_APP_SOUND_SPEAKER_H
#define MAZEBOUND_APP_SOUND_SPEAKER_H
#include <SDL.h>
#include <stdbool.h>

#include "app/sound/synth.h"

/* All zeroes has played nothing yet. It must not move once it has. */
typedef struct {
    SDL_Thread *thread;
    SDL_sem *wake;

    SDL_atomic_t cues; /* not yet begun */
    SDL_atomic_t volume;
    SDL_atomic_t stopping;
    SDL_atomic_t fading;   /* the device is about to close */
    SDL_atomic_t quiet_ms; /* how long it has been silent */

    Synth synth; /* SDL's audio thread has it while the device is open */
} Speaker;

/* Sets the volume, from 0 to 100, and begins the sounds. It never waits. From the first sound until
 * speaker_stop, no other thread may start or stop a subsystem of SDL. */
void speaker_play(Speaker *speaker, Cues cues, int32_t volume);

/* Fades out whatever is sounding, and closes the device. */
void speaker_stop(Speaker *speaker);

#endif
