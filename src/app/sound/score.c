/* The five pieces, and how they are varied.
 *
 * A piece is two strains of eight bars. Each time round, chance picks a strain and a way to treat it, and
 * whether a rest follows, so the tunes come back but never quite as they were. Every piece keeps to the white
 * keys, each from another home note: that gives it a mode of its own, and no clash with the sounds, which are
 * in C major. A pitch is therefore a count of white keys from middle C. */
#include "app/sound/sound.h"

#include <math.h>
#include <string.h>

#include "base/array.h"

enum { OCTAVE = 7, THIRD = 2, FIFTH = 4, STRAIN_BARS = 8, STRAINS = 2, FIGURES = 3 };

/* Chords are folded into the octave above these, so that each part moves as little as it can. */
enum { LOWEST_BASS = -11, LOWEST_FIGURE = -7, LOWEST_CHORD = -3 };

/* Attack, fade and release; overtone, brightness, vibrato; level; octave. */
static const Instrument MUSIC_BOX = {8, 700, 1300, 3, 0.6F, 0, 0.115F, 0};
static const Instrument HARP = {10, 600, 1000, 1, 1.2F, 0, 0.075F, 0};
static const Instrument MARIMBA = {8, 260, 500, 3, 0.9F, 0, 0.100F, 0};
static const Instrument BELL = {8, 1400, 2200, 2, 1.0F, 0, 0.085F, 0};
static const Instrument DRIP = {8, 170, 400, 1, 0.3F, 0, 0.050F, 2};
static const Instrument LUTE = {10, 800, 1000, 1, 1.9F, 0, 0.110F, -1};
static const Instrument FLUTE = {110, 3500, 260, 1, 0.5F, 0.004F, 0.065F, 0};
static const Instrument REED = {140, 3500, 300, 2, 0.9F, 0.002F, 0.055F, 0};
static const Instrument HORN = {160, 4000, 400, 1, 1.4F, 0.002F, 0.070F, -1};
static const Instrument STRINGS = {900, 7000, 1100, 1, 0.9F, 0.002F, 0.022F, 0};
static const Instrument ORGAN = {600, 12000, 900, 2, 0.7F, 0, 0.024F, 0};
static const Instrument WIND = {1400, 9000, 1400, 1, 0.2F, 0.003F, 0.016F, 1};
static const Instrument DRONE = {1300, 12000, 1500, 1, 0.5F, 0, 0.026F, 0};
static const Instrument BASS = {60, 2200, 500, 1, 0.9F, 0, 0.055F, 0};
static const Instrument PULSE = {20, 220, 110, 1, 2.0F, 0, 0.190F, 0};

typedef struct {
    const char *chords; /* the root of each bar's triad */
    const char *tune;   /* a sign a step: C to B from middle C, c to b above them, and - to hold */
} Strain;

typedef struct {
    int32_t step_ms;
    char home;
    const Instrument *leads[2];
    const Instrument *chord;
    const Instrument *figure;
    const char *figures[FIGURES]; /* a bar of accompaniment, as intervals over the root; T is a tenth */
    Strain strains[STRAINS];
} Score;

/* clang-format off */
static const Score SCORES[PLACE_COUNT] = {
    /* A lullaby in C major, in three. */
    [PLACE_HEDGES] = {380, 'C', {&MUSIC_BOX, &FLUTE}, &STRINGS, &HARP, {"1.5.8.", "158.T.", "1.5T8."},
        {{"CAFGCDGC", "e---dc|c-A---|A-c-f-|d-----|e---dc|f-a-f-|d---cB|c-----|"},
         {"AEFCDAFG", "a---ge|g-e-B-|c-f-a-|g-----|f---ed|e-c-A-|A-c-fe|d-----|"}}},
    /* D Dorian, in three, three and two. */
    [PLACE_MARSH] = {330, 'D', {&FLUTE, &MARIMBA}, &DRONE, &MARIMBA, {"1..5..8.", "1.58.5T.", "1..8.58."},
        {{"DGDGFCGD", "A--d--e-|d--B----|A--d--f-|e--d----|c--A--c-|e--G----|B--A--G-|A-------|"},
         {"FCGDFCAD", "f--e--c-|e--g----|d--B--G-|A-------|A--c--f-|g--e----|e--c--B-|d-------|"}}},
    /* A slow hymn in A minor. */
    [PLACE_GRAVEYARD] = {500, 'A', {&BELL, &REED}, &ORGAN, &HARP, {"1...5...", "1.....5.", "..5...8."},
        {{"AFDEAFEA", "e---c-B-|A-------|d---f-e-|B-------|e---a-g-|f---c---|B---G-B-|A-------|"},
         {"CGDAFDEA", "g---e-c-|d-------|f---d-A-|c---B-A-|A---c-f-|f---e-d-|e---B---|A-------|"}}},
    /* E Phrygian, in five, low down, with water dripping. */
    [PLACE_CATACOMBS] = {620, 'E', {&LUTE, &REED}, &DRONE, &DRIP, {"..5..", ".1..5", "...3."},
        {{"EFEDEFDE", "B--G-|A----|G-FE-|F----|E-GB-|c--A-|A-GF-|E----|"},
         {"AEFECDFE", "e--c-|B----|c-BA-|B----|G-ce-|d--A-|c-AF-|E----|"}}},
    /* F Lydian, in nine, over a rolling harp. */
    [PLACE_CLIFF] = {270, 'F', {&HORN, &FLUTE}, &WIND, &HARP, {"158T85...", "15.8.5T..", "1.58T.8.5"},
        {{"FGFGAEGF", "c-----f--|d-----B--|A--c--e--|d--------|e-----a--|g-----e--|d--B--G--|A--------|"},
         {"CGAEDGFF", "g-----e--|d--g--b--|a-----e--|g--------|f--e--d--|B-----d--|c--B--c--|A--------|"}}},
};
/* clang-format on */

typedef enum { TUNE_PLAIN, TUNE_ADORNED, TUNE_SECOND_PART, TUNE_OUTLINE, TUNE_NONE } TuneWay;

typedef struct {
    TuneWay tune;
    int32_t lead;
    bool has_chords;
    int32_t figure_permille; /* the share of the accompaniment's notes that are played */
} Treatment;

/* A piece opens with the first. */
static const Treatment TREATMENTS[] = {
    {TUNE_PLAIN, 0, true, 900},       {TUNE_ADORNED, 1, true, 750},      {TUNE_ADORNED, 0, false, 950},
    {TUNE_SECOND_PART, 0, true, 600}, {TUNE_SECOND_PART, 1, false, 900}, {TUNE_OUTLINE, 0, true, 300},
    {TUNE_OUTLINE, 1, false, 800},    {TUNE_NONE, 0, true, 900},         {TUNE_NONE, 0, true, 450},
};

static int32_t pitch_of(char letter)
{
    static const char LETTERS[] = "CDEFGABcdefgab";
    return (int32_t)(strchr(LETTERS, letter) - LETTERS);
}

static int32_t fold(int32_t pitch, int32_t lowest)
{
    return lowest + (pitch - lowest + 4 * OCTAVE) % OCTAVE;
}

/* No two notes are quite as loud, or quite in time. */
static Tone *add(Composer *composer, Step *step, const Instrument *instrument, int32_t pitch, int32_t steps)
{
    static const int32_t SEMITONES_FROM_A[OCTAVE] = {-9, -7, -5, -4, -2, 0, 2};
    const int32_t key = fold(pitch, 0);
    const int32_t octave = (pitch - key) / OCTAVE + instrument->octave;
    Tone *tone = &step->tones[step->count++];
    *tone = (Tone){.instrument = instrument,
                   .hertz = 440 * exp2f((float)(12 * octave + SEMITONES_FROM_A[key]) / 12),
                   .length_ms = steps * step->ms};
    tone->level = instrument->level * (float)random_between(&composer->random, 75, 100) / 100;
    tone->delay_ms = random_below(&composer->random, 16);
    return tone;
}

/* The next note of the chord below a note of the chord, and a third below any other. */
static int32_t second_part(int32_t pitch, int32_t root)
{
    return fold(pitch - root, 0) == 0 ? pitch - THIRD - 1 : pitch - THIRD;
}

static void add_tune(Composer *composer, Step *step, const Score *score, const char *sign, int32_t root)
{
    const Treatment *treatment = &TREATMENTS[composer->treatment];
    if (*sign == '-' || treatment->tune == TUNE_NONE ||
        (treatment->tune == TUNE_OUTLINE && composer->step > 0)) {
        return;
    }
    const Instrument *lead = score->leads[treatment->lead];
    const int32_t pitch = pitch_of(*sign);
    const int32_t steps = 1 + (int32_t)strspn(sign + 1, "-");
    const char next = sign[strspn(sign + 1, "-|") + 1];
    if (treatment->tune == TUNE_ADORNED && steps > 1 && next != '\0' &&
        random_chance(&composer->random, 450)) {
        /* The note gives up its last step to a neighbour of the next note, which leads there. */
        const int32_t goal = pitch_of(next);
        add(composer, step, lead, pitch, steps - 1);
        Tone *passing = add(composer, step, lead, goal > pitch + 1 ? goal - 1 : goal + 1, 1);
        passing->delay_ms += (steps - 1) * step->ms;
        passing->level *= 0.7F;
    } else {
        add(composer, step, lead, treatment->tune == TUNE_SECOND_PART ? second_part(pitch, root) : pitch,
            steps);
    }
}

static void add_accompaniment(Composer *composer, Step *step, const Score *score, int32_t root)
{
    static const char INTERVALS[] = "123456789T";
    const Treatment *treatment = &TREATMENTS[composer->treatment];
    if (composer->step == 0) {
        const int32_t bar = (int32_t)strlen(score->figures[0]);
        composer->figure = random_below(&composer->random, FIGURES);
        add(composer, step, &BASS, fold(root, LOWEST_BASS), bar);
        for (int32_t interval = 0; treatment->has_chords && interval <= FIFTH; interval += THIRD) {
            add(composer, step, score->chord, fold(root + interval, LOWEST_CHORD), bar);
        }
    }
    const char sign = score->figures[composer->figure][composer->step];
    if (sign != '.' && random_chance(&composer->random, treatment->figure_permille)) {
        const int32_t interval = (int32_t)(strchr(INTERVALS, sign) - INTERVALS);
        add(composer, step, score->figure, fold(root, LOWEST_FIGURE) + interval, 1);
    }
}

/* Danger repeats the root on every step, even through a rest. Nearer, the note above it comes in between. */
static void add_pulse(Composer *composer, Step *step, int32_t root, float tension)
{
    const int32_t pitch = fold(root, LOWEST_FIGURE);
    for (int32_t half = 0; half < 2; half++) {
        const float strength = half == 0 ? tension : 2 * tension - 1;
        if (strength > 0.05F) {
            Tone *tone = add(composer, step, &PULSE, pitch + half * (OCTAVE + composer->step % 2), 0);
            tone->delay_ms = half * step->ms / 2;
            tone->length_ms = step->ms / 3;
            tone->level *= strength / (float)(1 + half);
        }
    }
}

static void begin_strain(Composer *composer)
{
    Random *random = &composer->random;
    composer->bar = 0;
    composer->strain = random_chance(random, 700) ? 1 - composer->strain : composer->strain;
    composer->treatment += random_between(random, 1, COUNT_OF(TREATMENTS) - 1);
    composer->treatment %= COUNT_OF(TREATMENTS);
    composer->rest_bars = random_chance(random, 500) ? random_between(random, 2, 3) : 0;
}

Step composer_step(Composer *composer, Place place, float tension)
{
    const Score *score = &SCORES[place];
    const Strain *strain = &score->strains[composer->strain];
    const int32_t bar_steps = (int32_t)strlen(score->figures[0]);
    const bool rests = composer->bar >= STRAIN_BARS;
    const int32_t root = rests ? pitch_of(score->home) : pitch_of(strain->chords[composer->bar]);
    /* The last bar of a strain slows down, and danger hurries. */
    const float pace = (composer->bar == STRAIN_BARS - 1 ? 0.88F : 1) + 0.2F * tension;
    Step step = {.ms = (int32_t)((float)score->step_ms / pace)};
    if (!rests) {
        add_tune(composer, &step, score, &strain->tune[composer->bar * (bar_steps + 1) + composer->step],
                 root);
        add_accompaniment(composer, &step, score, root);
    }
    add_pulse(composer, &step, root, tension);
    composer->step = (composer->step + 1) % bar_steps;
    if (composer->step == 0 && ++composer->bar == STRAIN_BARS + composer->rest_bars) {
        begin_strain(composer);
    }
    return step;
}
