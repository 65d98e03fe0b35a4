/* The music as notes and as samples: in key, varied, quiet, and free of clicks. */
#include <stdlib.h>

#include "app/sound/sound.h"
#include "support/testing.h"

enum { TEN_MINUTES_MS = 600000, FULL_SCALE = 32768, USUAL_VOLUME = 60 };

static Music music;

typedef struct {
    float peak; /* these three of FULL_SCALE */
    float rms;
    float largest_jump;
    uint64_t hash;
} Levels;

static Levels listen_for(int32_t ms)
{
    Levels levels = {0};
    double squares = 0;
    for (int32_t block = 0; block < ms / BLOCK_MS; block++) {
        float last = music.block[BLOCK_SAMPLES - 1] * FULL_SCALE;
        music_play_block(&music);
        for (int32_t i = 0; i < BLOCK_SAMPLES; i++) {
            const float sample = music.block[i] * FULL_SCALE;
            levels.peak = fmaxf(levels.peak, fabsf(sample));
            levels.largest_jump = fmaxf(levels.largest_jump, fabsf(sample - last));
            squares += (double)(sample * sample);
            last = sample;
        }
        levels.hash = hash_add(levels.hash, (uint64_t)lrintf(last));
    }
    levels.rms = (float)sqrt(squares * 1000 / MUSIC_RATE / ms);
    return levels;
}

static void begin(Place place, float danger)
{
    music_begin(&music, 7);
    music.ambience = (Ambience){true, place, danger};
    music.volume = USUAL_VOLUME;
}

static void assert_new(const uint64_t *hashes, int32_t last)
{
    for (int32_t i = 0; i < last; i++) {
        assert_int_not_equal(hashes[i], hashes[last]);
    }
}

static int32_t semitones_over_c(float hertz)
{
    const float semitones = 12 * log2f(hertz / 16.3516F);
    assert_true(fabsf(semitones - roundf(semitones)) < 0.01F);
    return (int32_t)lrintf(semitones);
}

/* Loudness and timing are left out of the comparison, since chance alone would make those differ. */
TEST(ten_minutes_keep_to_c_major_have_rests_and_never_play_a_strain_with_the_same_notes)
{
    for (Place place = 0; place < PLACE_COUNT; place++) {
        Composer composer = {.random = {place}};
        uint64_t strains[64] = {0};
        int32_t count = 0;
        int32_t rest_ms = 0;
        for (int32_t ms = 0; ms < TEN_MINUTES_MS;) {
            const Step step = composer_step(&composer, place, 0);
            ms += step.ms;
            rest_ms += composer.bar >= 8 && step.count == 0 ? step.ms : 0;
            for (int32_t i = 0; i < step.count; i++) {
                const int32_t pitch = semitones_over_c(step.tones[i].hertz);
                assert_int_equal("w.w.ww.w.w.w"[pitch % 12], 'w');
                strains[count] = hash_add(strains[count], (uint64_t)pitch);
            }
            if (composer.bar == 0 && composer.step == 0) {
                assert_new(strains, count++);
            }
        }
        assert_int_in_range(count, 12, 40);
        assert_int_in_range(rest_ms, TEN_MINUTES_MS / 25, TEN_MINUTES_MS / 4);
    }
}

/* A coin's sound peaks at about 5,500 on this scale. */
TEST(ten_minutes_of_samples_lie_under_the_sounds_with_no_click_and_no_repeat)
{
    enum { STRETCH_MS = 20000, STRETCHES = TEN_MINUTES_MS / STRETCH_MS };
    for (Place place = 0; place < PLACE_COUNT; place++) {
        uint64_t hashes[STRETCHES];
        begin(place, 0);
        for (int32_t i = 0; i < STRETCHES; i++) {
            const Levels levels = listen_for(STRETCH_MS);
            assert_int_in_range(lrintf(levels.peak), 700, 5500);
            assert_int_in_range(lrintf(levels.rms), 200, 1200);
            assert_int_in_range(lrintf(levels.largest_jump), 1, 2500);
            hashes[i] = levels.hash;
            assert_new(hashes, i);
        }
    }
}

TEST(danger_is_louder_until_it_has_stood_still_for_a_while)
{
    for (Place place = 0; place < PLACE_COUNT; place++) {
        begin(place, 0);
        const Levels calm = listen_for(10000);
        begin(place, 1);
        const Levels tense = listen_for(10000);
        assert_true(tense.rms > 1.1F * calm.rms);
        assert_true(tense.peak < 6500);
        listen_for(6000);
        assert_true(music.tension < 0.3F);
    }
}

static float corner(float before, float sample, float after)
{
    return fabsf(before - 2 * sample + after) * FULL_SCALE;
}

/* Changes take effect between blocks, so a click would make the wave's sharpest corner lie there. */
static void assert_no_seams(int32_t ms)
{
    const float *block = music.block;
    float between = 0;
    float within = 0;
    for (int32_t n = 0; n < ms / BLOCK_MS; n++) {
        const float before = block[BLOCK_SAMPLES - 2];
        const float last = block[BLOCK_SAMPLES - 1];
        music_play_block(&music);
        between = fmaxf(between, corner(before, last, block[0]));
        for (int32_t i = 2; i < BLOCK_SAMPLES - 2; i++) {
            within = fmaxf(within, corner(block[i - 1], block[i], block[i + 1]));
        }
    }
    assert_true(between <= 1.5F * within + 2);
}

TEST(places_cross_without_a_gap_and_the_music_ends_in_silence)
{
    begin(PLACE_CATACOMBS, 0);
    listen_for(4000);
    music.ambience.place = PLACE_GRAVEYARD;
    for (int32_t i = 0; i < 10; i++) {
        assert_true(listen_for(200).rms > 100);
    }
    assert_true(music.bands[PLACE_CATACOMBS].presence == 0);
    music.ambience.has_music = false;
    listen_for(6000);
    assert_true(listen_for(1000).peak < 0.5F);
}

TEST(no_change_of_ambience_or_volume_makes_a_click)
{
    Random random = {1};
    begin(PLACE_CATACOMBS, 0);
    for (int32_t i = 0; i < 60; i++) {
        music.ambience.has_music = random_chance(&random, 800);
        music.ambience.place = random_chance(&random, 500) ? PLACE_CATACOMBS : PLACE_MARSH;
        music.volume = random_chance(&random, 800) ? USUAL_VOLUME : 0;
        assert_no_seams(random_between(&random, 20, 2000));
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(ten_minutes_keep_to_c_major_have_rests_and_never_play_a_strain_with_the_same_notes),
        cmocka_unit_test(ten_minutes_of_samples_lie_under_the_sounds_with_no_click_and_no_repeat),
        cmocka_unit_test(danger_is_louder_until_it_has_stood_still_for_a_while),
        cmocka_unit_test(places_cross_without_a_gap_and_the_music_ends_in_silence),
        cmocka_unit_test(no_change_of_ambience_or_volume_makes_a_click),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
