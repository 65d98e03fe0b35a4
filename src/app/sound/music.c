/* Plays what score.c composes.
 *
 * A tone is a sine wave whose phase is pushed to and fro by a second one, a whole number of times as fast
 * (frequency modulation). The harder the push, the more overtones, so one push that fades with the tone gives
 * anything from a flute to a bell for two looks at a table. All that changes slowly is worked out once a
 * block. */
#include "app/sound/sound.h"

#include <math.h>
#include <string.h>

#include "base/array.h"

enum {
    CROSSFADE_MS = 1500,
    VOLUME_MS = 100,
    TIGHTEN_MS = 400,
    RELAX_MS = 3000,
    ALARM_MS = 12000, /* danger that stays the same for longer is being thought about, and is played down */
    VIBRATO_MS = 200,
};

static const float PHASE_TURN = 4294967296.0F;

void music_begin(Music *music, uint64_t seed)
{
    memset(music, 0, sizeof *music);
    for (int32_t i = 0; i < SINE_SIZE; i++) {
        music->sine[i] = sinf(FULL_TURN * (float)i / SINE_SIZE);
    }
    for (Place place = 0; place < PLACE_COUNT; place++) {
        music->bands[place].composer.random.state = random_mix(seed, place);
    }
}

static float sine_at(const Music *music, uint32_t phase)
{
    return music->sine[phase >> (32 - SINE_BITS)];
}

/* One block's move towards a goal, at the pace that takes `ms` from 0 to 1. */
static float approach(float value, float goal, int32_t ms)
{
    const float most = (float)BLOCK_MS / (float)ms;
    return fminf(fmaxf(goal, value - most), value + most);
}

static void play_tone(Music *music, Sounding *sounding, float gain)
{
    const Tone *tone = &sounding->tone;
    const Instrument *instrument = tone->instrument;
    sounding->age_ms += BLOCK_MS;
    if (sounding->age_ms <= 0) {
        return;
    }
    const float age = (float)sounding->age_ms;
    const int32_t left = max_int(tone->length_ms + instrument->release_ms - sounding->age_ms, 0);
    const float envelope = smooth(age / (float)instrument->attack_ms) *
                           expf(-age / (float)instrument->fade_ms) *
                           smooth((float)left / (float)instrument->release_ms);
    const float waver = 1 + instrument->vibrato * sinf(FULL_TURN * age / VIBRATO_MS);
    const uint32_t advance = (uint32_t)(tone->hertz * waver / MUSIC_RATE * PHASE_TURN);
    const float level = gain * tone->level * envelope;
    const float push = instrument->brightness * envelope / FULL_TURN * PHASE_TURN;
    Sounding now = *sounding;
    const float level_step = (level - now.level) / BLOCK_SAMPLES;
    const float push_step = (push - now.push) / BLOCK_SAMPLES;
    for (int32_t i = 0; i < BLOCK_SAMPLES; i++) {
        const int32_t shift = (int32_t)(now.push * sine_at(music, now.phase * instrument->overtone));
        music->block[i] += now.level * sine_at(music, now.phase + (uint32_t)shift);
        now.phase += advance;
        now.level += level_step;
        now.push += push_step;
    }
    *sounding = left > 0 ? now : (Sounding){0};
}

/* A tone that finds no room is left out, which is heard less than cutting another short. */
static void play_band(Music *music, Place place)
{
    Band *band = &music->bands[place];
    Step step = {0};
    if (band->wait_ms <= 0) {
        step = composer_step(&band->composer, place, music->tension);
        band->wait_ms += step.ms;
    }
    band->wait_ms -= BLOCK_MS;
    const float gain = sinf(band->presence * FULL_TURN / 4); /* two that cross keep their joint power */
    int32_t begun = 0;
    for (int32_t i = 0; i < MAX_SOUNDING; i++) {
        Sounding *sounding = &band->sounding[i];
        if (sounding->tone.instrument == NULL && begun < step.count) {
            *sounding = (Sounding){.tone = step.tones[begun], .age_ms = -step.tones[begun].delay_ms};
            begun++;
        }
        if (sounding->tone.instrument != NULL) {
            play_tone(music, sounding, gain * music->gain);
        }
    }
}

/* Four echoes, whose lengths share no factor, feed each other and so blur into the sound of a room. */
static void add_room(Music *music)
{
    static const uint32_t LENGTHS[ECHOES] = {887, 1171, 1489, 1913};
    static const float KEPT = 0.76F;
    static const float HEARD = 0.16F;
    static const float FLOOR = 1e-12F; /* numbers that fade to nearly nothing are slow to work with */
    for (int32_t i = 0; i < BLOCK_SAMPLES; i++) {
        const uint32_t now = music->echo_at++;
        float back[ECHOES];
        float sum = 0;
        for (int32_t e = 0; e < ECHOES; e++) {
            back[e] = music->echoes[(now - LENGTHS[e]) % ECHO_SAMPLES][e];
            sum += back[e];
        }
        for (int32_t e = 0; e < ECHOES; e++) {
            music->echoes[now % ECHO_SAMPLES][e] =
                music->block[i] + FLOOR + KEPT * (back[(e + 1) % ECHOES] - sum / 2);
        }
        music->block[i] += HEARD * sum;
    }
}

static void follow_danger(Music *music, float danger)
{
    music->danger_ms = danger == music->danger ? min_int(music->danger_ms + BLOCK_MS, ALARM_MS) : 0;
    music->danger = danger;
    const float goal = music->danger_ms < ALARM_MS ? danger : danger / 4;
    music->tension = approach(music->tension, goal, goal > music->tension ? TIGHTEN_MS : RELAX_MS);
}

void music_play_block(Music *music)
{
    const Ambience *ambience = &music->ambience;
    memset(music->block, 0, sizeof music->block);
    follow_danger(music, ambience->danger);
    music->gain = approach(music->gain, gain_of_volume(music->volume), VOLUME_MS);
    for (Place place = 0; place < PLACE_COUNT; place++) {
        Band *band = &music->bands[place];
        const bool was_heard = band->presence > 0;
        band->presence =
            approach(band->presence, ambience->has_music && ambience->place == place ? 1 : 0, CROSSFADE_MS);
        if (was_heard || band->presence > 0) {
            play_band(music, place);
        }
    }
    add_room(music);
}

float music_sample(Music *music)
{
    const int32_t between = music->played % MUSIC_STRIDE;
    if (music->played == 0) {
        music_play_block(music);
    }
    if (between == 0) {
        music->from = music->to;
        music->to = music->block[music->played / MUSIC_STRIDE];
    }
    music->played = (music->played + 1) % (BLOCK_SAMPLES * MUSIC_STRIDE);
    return music->from + (music->to - music->from) * (float)between / MUSIC_STRIDE;
}
