#include "app/sound/sound.h"

#include <math.h>
#include <stddef.h>

#include "base/array.h"
#include "maze/grid.h"

enum { SPARE_VOICES = 4, LONGEST_QUIET = 60 * SAMPLE_RATE, CEILING = INT16_MAX * 4 / 5 };

/* No two footsteps in a row are alike. */
static const float STEP_PITCHES[] = {1.0F, 0.94F, 1.04F, 0.97F, 1.02F, 0.92F, 1.06F};

static float note_sample(const Note *note, int32_t voice_age, float pitch)
{
    const int32_t age = voice_age - note->start_ms * SAMPLES_PER_MS;
    const int32_t length = note->length_ms * SAMPLES_PER_MS;
    if (age < 0 || age >= length) {
        return 0;
    }
    const float part = (float)age / (float)length;
    const float envelope =
        smooth((float)age / (float)(note->attack_ms * SAMPLES_PER_MS)) * (1 - part) * (1 - part);
    /* The angle turned so far comes from the mean pitch so far, which is half way along the glide. */
    const float mean_hertz = (float)note->hertz + (float)(note->end_hertz - note->hertz) * part / 2;
    const float angle = FULL_TURN * pitch * mean_hertz * (float)age / SAMPLE_RATE;
    const float octave = (float)note->brightness / 100;
    return envelope * (float)note->level / 100 * ((1 - octave) * sinf(angle) + octave * sinf(2 * angle));
}

static int32_t samples_left(const Voice *voice)
{
    return voice->end - voice->age;
}

static float next_sample(Voice *voice)
{
    float sum = 0;
    for (int32_t i = 0; i < MAX_NOTES; i++) {
        sum += note_sample(&voice->tune->notes[i], voice->age, voice->pitch);
    }
    voice->age++;
    return sum * smooth((float)samples_left(voice) / FADE_SAMPLES);
}

static int32_t tune_length(const Tune *tune)
{
    int32_t ms = 0;
    for (int32_t i = 0; i < MAX_NOTES; i++) {
        ms = max_int(ms, tune->notes[i].start_ms + tune->notes[i].length_ms);
    }
    return ms * SAMPLES_PER_MS;
}

/* A few voices are kept spare, so that a new sound need not wait while an old one fades. */
static Voice *find_voice(Synth *synth)
{
    Voice *silent = NULL;
    Voice *oldest = NULL;
    int32_t lasting = 0;
    for (int32_t i = 0; i < MAX_VOICES; i++) {
        Voice *voice = &synth->voices[i];
        if (samples_left(voice) == 0) {
            silent = voice;
        } else if (samples_left(voice) > FADE_SAMPLES) {
            lasting++;
            oldest = oldest == NULL || voice->age > oldest->age ? voice : oldest;
        }
    }
    if (silent != NULL && oldest != NULL && lasting >= MAX_VOICES - SPARE_VOICES) {
        oldest->end = oldest->age + FADE_SAMPLES;
    }
    return silent;
}

void synth_play(Synth *synth, Sound sound)
{
    Voice *voice = find_voice(synth);
    if (voice == NULL) {
        return;
    }
    *voice = (Voice){.tune = sound_tune(sound), .pitch = 1, .end = tune_length(sound_tune(sound))};
    if (sound == SOUND_STEP) {
        voice->pitch = STEP_PITCHES[synth->step];
        synth->step = (synth->step + 1) % COUNT_OF(STEP_PITCHES);
    }
}

void synth_render(Synth *synth, int32_t volume, int16_t *samples, int32_t count)
{
    const float wanted = gain_of_volume(volume);
    const float glide = 1.0F / FADE_SAMPLES;
    for (int32_t i = 0; i < count; i++) {
        float sum = synth->music != NULL ? music_sample(synth->music) : 0;
        for (int32_t v = 0; v < MAX_VOICES; v++) {
            sum += samples_left(&synth->voices[v]) > 0 ? next_sample(&synth->voices[v]) : 0;
        }
        synth->gain = fminf(fmaxf(wanted, synth->gain - glide), synth->gain + glide);
        /* tanh leaves a soft sound as it is, and bends a loud sum so that it stays under 1. */
        samples[i] = (int16_t)lrintf(tanhf(sum) * synth->gain * CEILING);
        synth->quiet = samples[i] != 0 ? 0 : min_int(synth->quiet + 1, LONGEST_QUIET);
    }
}
