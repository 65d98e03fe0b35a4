/* Where the first window goes. */
#include "app/support/player.h"

enum { TITLE_BAR = 40 };

TEST(the_first_window_and_its_title_bar_fit_and_keep_their_shape)
{
    static const SDL_Rect USABLE[] = {{0, 0, 1280, 672}, {0, 0, 1366, 728},  {70, 32, 1296, 736},
                                      {0, 0, 640, 480},  {0, 25, 1024, 400}, {-1080, 0, 1080, 1920}};
    for (int32_t i = 0; i < COUNT_OF(USABLE); i++) {
        const SDL_Rect place = window_first_place(USABLE[i]);
        const SDL_Rect framed = {place.x - 1, place.y - TITLE_BAR, place.w + 2, place.h + TITLE_BAR + 1};
        SDL_Rect both;
        SDL_UnionRect(&framed, &USABLE[i], &both);
        assert_true(SDL_RectEquals(&both, &USABLE[i]));
        assert_int_equal(place.h, place.w * 9 / 16);
        assert_true(place.w > USABLE[i].w * 4 / 5 || place.h > USABLE[i].h * 4 / 5);
    }
}

TEST(a_large_display_gets_the_usual_size)
{
    const SDL_Rect place = window_first_place((SDL_Rect){0, 0, 1920, 1040});
    assert_int_equal(place.w, 1280);
    assert_int_equal(place.h, 720);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_first_window_and_its_title_bar_fit_and_keep_their_shape),
        cmocka_unit_test(a_large_display_gets_the_usual_size),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
