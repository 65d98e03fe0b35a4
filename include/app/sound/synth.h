/* Turns sounds into samples, and mixes them. It knows no device and no clock.
 *
 * A click is a jump between two samples, so nothing here starts, stops or changes its level at once. */
#ifndef MAZEBOUND_APP_SOUND_SYNTH_H
#define MAZEBOUND_APP_SOUND_SYNTH_H
#include "app/sound/sounds.h"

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

#endif
