/* The samples themselves: short, soft, distinct, and free of clicks. */
#include <stdlib.h>

#include "app/sound/sound.h"
#include "support/testing.h"

/* A sound of the game changes by less than SMOOTH from one sample to the next. */
enum { SECOND = SAMPLE_RATE, SMOOTH = 1000, CHUNK = 97 };

static int32_t peak(const int16_t *samples, int32_t count)
{
    int32_t highest = 0;
    for (int32_t i = 0; i < count; i++) {
        highest = max_int(highest, abs(samples[i]));
    }
    return highest;
}

static int32_t largest_jump(const int16_t *samples, int32_t count)
{
    int32_t largest = abs(samples[0]);
    for (int32_t i = 1; i < count; i++) {
        largest = max_int(largest, abs(samples[i] - samples[i - 1]));
    }
    return largest;
}

static void render_alone(Sound sound, int32_t volume, int16_t samples[SECOND])
{
    Synth synth = {0};
    synth_play(&synth, sound);
    synth_render(&synth, volume, samples, SECOND);
}

TEST(every_sound_is_short_soft_and_smooth_from_silence_to_silence)
{
    static int16_t samples[SECOND];
    for (Sound sound = 0; sound < SOUND_COUNT; sound++) {
        Synth synth = {.gain = 1};
        synth_play(&synth, sound);
        synth_render(&synth, 100, samples, SECOND);
        const int32_t length = SECOND - synth.quiet;
        assert_int_in_range(length, SECOND / 40, SECOND * 9 / 10);
        assert_int_in_range(peak(samples, SECOND), 500, INT16_MAX / 2);
        assert_int_in_range(largest_jump(samples, SECOND), 1, SMOOTH);
        assert_int_in_range(peak(samples, 5), 0, 10);
        assert_int_in_range(peak(samples + length - 5, 5), 0, 10);
    }
}

TEST(no_two_sounds_are_alike_and_nor_are_two_steps)
{
    static int16_t samples[SOUND_COUNT][SECOND];
    for (Sound sound = 0; sound < SOUND_COUNT; sound++) {
        render_alone(sound, 100, samples[sound]);
        for (Sound other = 0; other < sound; other++) {
            assert_int_not_equal(memcmp(samples[sound], samples[other], sizeof samples[0]), 0);
        }
    }
    Synth synth = {.gain = 1};
    for (int32_t i = 0; i < 2; i++) {
        synth_play(&synth, SOUND_STEP);
        synth_render(&synth, 100, samples[i], SECOND);
    }
    assert_int_not_equal(memcmp(samples[0], samples[1], sizeof samples[0]), 0);
}

TEST(each_step_of_the_volume_is_louder_and_0_is_silent)
{
    static int16_t samples[SECOND];
    render_alone(SOUND_VOLUME, 0, samples);
    assert_int_equal(peak(samples, SECOND), 0);
    for (int32_t volume = 10; volume <= 100; volume += 10) {
        const int32_t softer = peak(samples, SECOND);
        render_alone(SOUND_VOLUME, volume, samples);
        assert_true(peak(samples, SECOND) > softer);
    }
}

/* A low sound changes slowly, so any click would stand out from it. */
TEST(a_change_of_volume_makes_no_click)
{
    static int16_t samples[40 * CHUNK];
    Synth synth = {0};
    synth_play(&synth, SOUND_BUMP);
    for (int32_t i = 0; i < 40; i++) {
        synth_render(&synth, i / 5 % 2 == 0 ? 100 : 0, &samples[i * CHUNK], CHUNK);
    }
    assert_int_in_range(largest_jump(samples, COUNT_OF(samples)), 1, SMOOTH / 4);
}

TEST(a_stolen_voice_makes_no_click_and_the_new_sound_is_played)
{
    static int16_t samples[2 * MAX_VOICES * CHUNK];
    Synth synth = {0};
    for (int32_t i = 0; i < 2 * MAX_VOICES; i++) {
        synth_play(&synth, SOUND_BUMP);
        synth_render(&synth, 100, &samples[i * CHUNK], CHUNK);
    }
    assert_int_in_range(largest_jump(samples, COUNT_OF(samples)), 1, SMOOTH / 2);
    static int16_t rest[SECOND];
    synth_render(&synth, 100, rest, FADE_SAMPLES);
    synth_play(&synth, SOUND_WON);
    synth_render(&synth, 100, rest, SECOND);
    assert_true(peak(rest + SECOND / 4, SECOND / 2) > 1000);
}

TEST(a_crowd_of_sounds_does_not_clip)
{
    static int16_t samples[SECOND];
    Synth synth = {0};
    for (int32_t i = 0; i < 3 * MAX_VOICES; i++) {
        synth_play(&synth, SOUND_CAUGHT);
    }
    synth_render(&synth, 100, samples, SECOND);
    assert_int_in_range(peak(samples, SECOND), INT16_MAX / 2, INT16_MAX * 9 / 10);
    assert_int_in_range(largest_jump(samples, SECOND), 1, INT16_MAX / 4);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_sound_is_short_soft_and_smooth_from_silence_to_silence),
        cmocka_unit_test(no_two_sounds_are_alike_and_nor_are_two_steps),
        cmocka_unit_test(each_step_of_the_volume_is_louder_and_0_is_silent),
        cmocka_unit_test(a_change_of_volume_makes_no_click),
        cmocka_unit_test(a_stolen_voice_makes_no_click_and_the_new_sound_is_played),
        cmocka_unit_test(a_crowd_of_sounds_does_not_clip),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
