/* From cues and ambiences to the sound card. */
#ifndef MAZEBOUND_APP_SOUND_SOUND_H
#define MAZEBOUND_APP_SOUND_SOUND_H

#include <SDL.h>
#include <math.h>
#include <stdbool.h>

#include "base/random.h"
#include "game/sounds.h"
#include "store/settings.h"
#include "ui/screen.h"

enum { SAMPLES_PER_MS = 48, SAMPLE_RATE = 1000 * SAMPLES_PER_MS };

#define FULL_TURN 6.2831853F

/* From 0 to 1, and level at both ends. */
static inline float smooth(float part)
{
    return part >= 1 ? 1 : part * part * (3 - 2 * part);
}

/* The ear hears ratios, so a curve makes a setting's steps more even than a straight line would. */
static inline float gain_of_volume(int32_t volume)
{
    return powf((float)volume / 100, 1.5F);
}

/* score.c: A piece of music for each place, composed a step at a time and without end. */

typedef struct {
    int32_t attack_ms;
    int32_t fade_ms;    /* in which it falls to about a third */
    int32_t release_ms; /* how long it rings on after its length */
    uint32_t overtone;  /* which multiple of its pitch colours it, */
    float brightness;   /* and how strongly, from 0 to 3 */
    float vibrato;      /* as a share of its pitch */
    float level;
    int32_t octave; /* above what is written */
} Instrument;

typedef struct {
    const Instrument *instrument;
    float hertz;
    float level;
    int32_t delay_ms; /* from the start of its step */
    int32_t length_ms;
} Tone;

enum { MAX_STEP_TONES = 9 }; /* two of the tune, the bass, a triad, the accompaniment and two of the pulse */

typedef struct {
    int32_t ms;
    int32_t count;
    Tone tones[MAX_STEP_TONES];
} Step;

/* All zeroes, but for the seed, is the start of a piece. */
typedef struct {
    Random random;
    int32_t strain;
    int32_t treatment;
    int32_t rest_bars; /* after this strain */
    int32_t bar;
    int32_t figure; /* this bar's accompaniment */
    int32_t step;
} Composer;

/* A composer keeps to one place. Tension is from 0 to 1. */
Step composer_step(Composer *composer, Place place, float tension);

/* music.c: Turns the pieces into samples. Each place has its own band, which fades in while that place is
 * wanted, and waits where it stopped while it is not. Music has no high notes, so it is made at a third of
 * the device's rate. */

enum {
    MUSIC_STRIDE = 3,
    MUSIC_RATE = SAMPLE_RATE / MUSIC_STRIDE,
    BLOCK_MS = 4,
    BLOCK_SAMPLES = BLOCK_MS * MUSIC_RATE / 1000,
    MAX_SOUNDING = 24,
    SINE_BITS = 12,
    SINE_SIZE = 1 << SINE_BITS,
    ECHOES = 4,
    ECHO_SAMPLES = 2048,
};

/* A tone being played. All zeroes is none. */
typedef struct {
    Tone tone;
    int32_t age_ms; /* below 0 until it begins */
    uint32_t phase; /* a whole turn overflows it */
    float level;
    float push;
} Sounding;

typedef struct {
    Composer composer;
    Sounding sounding[MAX_SOUNDING];
    int32_t wait_ms; /* until its next step */
    float presence;  /* from 0 to 1 */
} Band;

typedef struct {
    Ambience ambience; /* these two may be set at any time, and are followed smoothly */
    int32_t volume;

    Band bands[PLACE_COUNT];
    float gain;
    float danger;      /* as last seen, */
    int32_t danger_ms; /* and for how long */
    float tension;
    float sine[SINE_SIZE];
    float echoes[ECHO_SAMPLES][ECHOES]; /* a ring */
    uint32_t echo_at;

    float block[BLOCK_SAMPLES];
    int32_t played; /* the device's samples of this block so far */
    float from;     /* they lie on a line between two of the block's */
    float to;
} Music;

/* Silent until it is given an ambience and a volume. */
void music_begin(Music *music, uint64_t seed);

/* Makes the next `block`, at MUSIC_RATE. */
void music_play_block(Music *music);

/* The next sample at SAMPLE_RATE, making blocks as it needs them. */
float music_sample(Music *music);

/* synth.c: Turns sounds into samples, and mixes them. It knows no device and no clock.
 *
 * A click is a jump between two samples, so nothing here starts, stops or changes its level at once. */

enum { FADE_SAMPLES = 10 * SAMPLES_PER_MS, MAX_VOICES = 16 };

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
    Music *music;  /* borrowed, and mixed in; may be NULL */
    float gain;    /* glides towards the volume */
    int32_t step;  /* which of the footsteps' pitches is next */
    int32_t quiet; /* samples since anything could be heard, up to a minute's worth */
} Synth;

/* When voices run short the oldest fades out early. If none is free even so, the sound is dropped. */
void synth_play(Synth *synth, Sound sound);

/* The next samples, mono, at a volume from 0 to 100. However many sounds overlap, they never clip. */
void synth_render(Synth *synth, int32_t volume, int16_t *samples, int32_t count);

/* speaker.c: The sound device. An open one costs time even in silence, so it is opened when a sound or
 * music is due, and closed after a silence. Without a device, sounds are dropped. All of this is for the main
 * thread: on Windows, SDL before 2.28 can open a device on no other. */

/* All zeroes has played nothing yet. It must not move once it has. */
typedef struct {
    SDL_AudioDeviceID device; /* 0 while closed */
    uint64_t retry_at;        /* in SDL's ticks; 0 unless the last try found no device */

    SDL_atomic_t cues; /* not yet begun */
    SDL_atomic_t volume;
    SDL_atomic_t has_music; /* these three are the ambience, with danger in thousandths */
    SDL_atomic_t place;
    SDL_atomic_t danger;
    SDL_atomic_t music_volume;
    SDL_atomic_t fading;   /* the device is about to close */
    SDL_atomic_t quiet_ms; /* how long it has been silent */

    Synth synth; /* SDL's callback has these two while the device is open */
    Music music;
} Speaker;

/* Sets the volume, from 0 to 100, and begins the sounds. It never waits. */
void speaker_play(Speaker *speaker, Cues cues, int32_t volume);

/* Sets what music is wanted, and its volume from 0 to 100, which is a share of the other. */
void speaker_set_music(Speaker *speaker, Ambience ambience, int32_t volume);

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
    bool has_focus; /* the window's; without it the music rests */
} Audio;

/* Plays the frame's cues and the shell's feedback, and answers a new volume. The first frame has no
 * cues. The music is that of the topmost screen that has an ambience, or else of the hedges. */
void audio_update(Audio *audio, Shell *shell, Cues due, const Settings *settings);

#endif
