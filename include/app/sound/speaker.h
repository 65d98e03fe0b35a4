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
    bool connected;    /* SDL's audio is started */
    bool was_tried;    /* to start it */
    uint64_t retry_at; /* in SDL's ticks */

    SDL_atomic_t cues; /* not yet begun */
    SDL_atomic_t volume;
    SDL_atomic_t stopping;
    SDL_atomic_t unheard;  /* a sound has found no device since the last try */
    SDL_atomic_t sounded;  /* one has found a device */
    SDL_atomic_t fading;   /* the device is about to close */
    SDL_atomic_t quiet_ms; /* how long it has been silent */

    Synth synth; /* SDL's audio thread has it while the device is open */
} Speaker;

/* Starts SDL's audio, and starts it afresh once a sound has found no device, as when the sound server has
 * restarted. SDL wants that on the main thread, so call this after a frame is shown. Where there was no
 * device the last time either, it tries seldom, and only while the picture is at rest. */
void speaker_connect(Speaker *speaker, bool at_rest);

/* Has speaker_connect start afresh. SDL3 goes on playing into a device that has gone, and says so only in an
 * event. */
void speaker_lose_device(Speaker *speaker);

/* Sets the volume, from 0 to 100, and begins the sounds. It never waits. */
void speaker_play(Speaker *speaker, Cues cues, int32_t volume);

/* Fades out whatever is sounding, and closes the device. */
void speaker_stop(Speaker *speaker);

#endif
