/* Every sound of the game, written as a few notes, and what the music is told. */
#ifndef MAZEBOUND_GAME_SOUNDS_H
#define MAZEBOUND_GAME_SOUNDS_H

#include <stdint.h>

#include "render/ground.h"

typedef enum {
    SOUND_STEP,
    SOUND_BUMP,
    SOUND_WAIT,
    SOUND_COIN,
    SOUND_EXIT,
    SOUND_PAINT,
    SOUND_MAP,
    SOUND_NEAR_MISS,
    SOUND_DOOMED,
    SOUND_CAUGHT,
    SOUND_LOST,
    SOUND_WON,
    SOUND_WON_AT_PAR,
    SOUND_UNDO,
    SOUND_RESTART,
    SOUND_ZOMBIE_STEP,
    SOUND_RUNNER_STEP,
    SOUND_HUNTER_GONE,
    SOUND_WAKE,
    SOUND_BEAT,
    SOUND_GUTTER,
    SOUND_HINT,
    SOUND_MOVE,
    SOUND_CHOOSE,
    SOUND_REFUSED,
    SOUND_VOLUME,
    SOUND_COUNT,
} Sound;

/* A tone that swells for its attack, and dies away over the rest of its length. */
typedef struct {
    int32_t start_ms;
    int32_t length_ms; /* 0 for no note */
    int32_t attack_ms;
    int32_t hertz;
    int32_t end_hertz;  /* it glides from one pitch to the other */
    int32_t level;      /* percent of full scale */
    int32_t brightness; /* percent of it that is the octave above */
} Note;

enum { MAX_NOTES = 5 };

typedef struct {
    Note notes[MAX_NOTES];
} Tune;

const Tune *sound_tune(Sound sound);

/* The sounds that are due. Bit i stands for sound i. */
typedef uint32_t Cues;

static inline Cues cue(Sound sound)
{
    return 1U << sound;
}

typedef struct Ambience {
    bool has_music;
    Place place;
    float danger; /* from 0 to 1 */
} Ambience;

/* The danger of something so many steps off: 1 at a single step, and 0 from `safe` steps on. */
static inline float danger_at(int32_t steps, int32_t safe)
{
    return clamp_unit((float)(safe - steps) / (float)(safe - 1));
}

#endif
