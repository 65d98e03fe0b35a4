/* From cues to the sound card. */
#ifndef MAZEBOUND_APP_SOUND_SOUND_H
#define MAZEBOUND_APP_SOUND_SOUND_H

#include <SDL.h>
#include <stdbool.h>

#include "game/sounds.h"
#include "ui/screen.h"

/* synth.c: Turns sounds into samples, and mixes them. It knows no device and no clock.
 *
 * A click is a jump between two samples, so nothing here starts, stops or changes its level at once. */

enum {
    SAMPLES_PER_MS = 48,
    SAMPLE_RATE = 1000 * SAMPLES_PER_MS,
    FADE_SAMPLES = 10 * SAMPLES_PER_MS,
    MAX_VOICES = 16
};

/* A sound being played. */
typedef struct {
    const Tune *tune;
    float pitch; /* 1 for the tune as written */
    int32_t age; /* in samples */
    int32_t end; /* the age at which it has faded out; the voice is free from then on */
} Voice;

/* All zeroes is silence, at volume 0. */
typedef struct {
    Voice voices[MAX_VOICES];
    float gain;    /* glides towards the volume */
    int32_t step;  /* which of the footsteps' pitches is next */
    int32_t quiet; /* samples since anything could be heard, up to a minute's worth */
} Synth;

/* When voices run short the oldest fades out early. If none is free even so, the sound is dropped. */
void synth_play(Synth *synth, Sound sound);

/* The next samples, mono, at a volume from 0 to 100. However many sounds overlap, they never clip. */
void synth_render(Synth *synth, int32_t volume, int16_t *samples, int32_t count);

/* speaker.c: The sound device. An open one costs time even in silence, so it is opened when a sound is due
 * and closed after a silence. Without a device, sounds are dropped. All of this is for the main thread: on
 * Windows, SDL before 2.28 can open a device on no other. */

/* All zeroes has played nothing yet. It must not move once it has. */
typedef struct {
    SDL_AudioDeviceID device; /* 0 while closed */
    uint64_t retry_at;        /* in SDL's ticks; 0 unless the last try found no device */

    SDL_atomic_t cues; /* not yet begun */
    SDL_atomic_t volume;
    SDL_atomic_t fading;   /* the device is about to close */
    SDL_atomic_t quiet_ms; /* how long it has been silent */

    Synth synth; /* SDL's audio thread has it while the device is open */
} Speaker;

/* Sets the volume, from 0 to 100, and begins the sounds. It never waits. */
void speaker_play(Speaker *speaker, Cues cues, int32_t volume);

/* Opens or closes the device. That takes a moment, so call it after the frame is shown. Closing, and looking
 * again for a device that was missing, wait until the picture is at rest. */
void speaker_update(Speaker *speaker, bool at_rest);

/* Closes the device at once, as when it has been unplugged. The next sound opens another. */
void speaker_close(Speaker *speaker);

/* Fades out whatever is sounding, and closes the device. */
void speaker_stop(Speaker *speaker);

/* audio.c: Decides what is heard. Whoever wants a sound adds its cue, and the loop plays the cues once a
 * frame, so code that runs without the loop, as a screenshot does, is silent. */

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
