/* Scenery lies under everything, never hurts the text over it, and is painted once. */
#include "app/support/player.h"
#include "base/random.h"

enum { WIDTH = 800, HEIGHT = 450 };

static const Rect BAR = {0, 0, WIDTH, 60};
static const Rect COLUMN = {160, 0, 480, HEIGHT};
static const Rect LOW_BOARD = {20, 180, 760, 230};

static Canvas canvas;

static int open_canvas(void **state)
{
    (void)state;
    Failure failure;
    return canvas_open(&canvas, &failure) && canvas_resize(&canvas, WIDTH, HEIGHT) ? 0 : -1;
}

static int close_canvas(void **state)
{
    (void)state;
    canvas_close(&canvas);
    return 0;
}

static Ui begin(const Theme *theme)
{
    return ui_begin(&canvas, &(Look){theme, 100, false}, 0, NULL);
}

static bool paint(Ui ui, Place place, Rect text, Rect board)
{
    const Scenery scenery = scenery_around(&ui, place, FULL_MOON, text, board);
    draw_scenery(&ui, &scenery);
    return canvas_end(&canvas);
}

static Colour pixel(int32_t x, int32_t y)
{
    return canvas.bitmap.pixels[y * WIDTH + x];
}

static uint64_t picture(void)
{
    return hash_bytes(0, canvas.bitmap.pixels, sizeof(Colour) * WIDTH * HEIGHT);
}

static void assert_dim_text_is_readable(Place place, Rect text)
{
    for (int32_t y = text.y; y < rect_bottom(text); y++) {
        for (int32_t x = text.x; x < rect_right(text); x += 2) {
            if (colour_contrast(STANDARD_THEME.dim, pixel(x, y)) < 4.5F) {
                fail_msg("place %d has %08X at %d,%d", place, pixel(x, y), x, y);
            }
        }
    }
}

TEST(dim_text_keeps_its_contrast_wherever_the_board_lies)
{
    const Rect boards[] = {LOW_BOARD, {20, 100, 760, 310}, {20, 66, 760, 344}, {230, 66, 340, 340}};
    for (Place place = 0; place < PLACE_COUNT; place++) {
        for (int32_t i = 0; i < COUNT_OF(boards); i++) {
            paint(begin(&STANDARD_THEME), place, BAR, boards[i]);
            assert_dim_text_is_readable(place, BAR);
        }
        Ui ui = begin(&STANDARD_THEME);
        draw_page_scenery(&ui, place, COLUMN);
        canvas_end(&canvas);
        assert_dim_text_is_readable(place, COLUMN);
    }
}

TEST(a_place_is_painted_once_and_looks_the_same_on_coming_back)
{
    paint(begin(&STANDARD_THEME), PLACE_MARSH, BAR, LOW_BOARD);
    const uint64_t marsh = picture();
    assert_false(paint(begin(&STANDARD_THEME), PLACE_MARSH, BAR, LOW_BOARD));
    assert_int_equal(canvas.mark_count, 1);
    paint(begin(&STANDARD_THEME), PLACE_CLIFF, BAR, LOW_BOARD);
    assert_true(picture() != marsh);
    paint(begin(&STANDARD_THEME), PLACE_MARSH, BAR, LOW_BOARD);
    assert_true(picture() == marsh);
}

TEST(scenery_goes_under_what_was_drawn_before_it)
{
    const Ui ui = begin(&STANDARD_THEME);
    draw_fill(&canvas, LOW_BOARD, STANDARD_THEME.gold);
    paint(ui, PLACE_HEDGES, BAR, LOW_BOARD);
    assert_int_equal(pixel(LOW_BOARD.x, LOW_BOARD.y), STANDARD_THEME.gold);
}

TEST(high_contrast_has_none)
{
    begin(&CONTRAST_THEME);
    canvas_end(&canvas);
    assert_false(paint(begin(&CONTRAST_THEME), PLACE_HEDGES, BAR, LOW_BOARD));
}

TEST(the_moon_grows_each_night_from_a_crescent_to_a_disc)
{
    enum { RADIUS = 50, DISC = RADIUS * RADIUS * 314 / 100 };
    int32_t before = 0;
    for (int32_t night = THIN_MOON; night <= FULL_MOON; night++) {
        begin(&CONTRAST_THEME);
        draw_moon(&canvas, (Point){RADIUS, RADIUS}, RADIUS, night, 0xFFFFFFFF, 0xFF000000);
        canvas_end(&canvas);
        int32_t lit = 0;
        for (int32_t i = 0; i < 4 * RADIUS * RADIUS; i++) {
            lit += (pixel(i % (2 * RADIUS), i / (2 * RADIUS)) & 0xFF) > 0x80;
        }
        assert_int_in_range(lit - before, DISC / 12, DISC / 4);
        before = lit;
    }
    assert_int_in_range(before, DISC * 98 / 100, DISC * 102 / 100);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(dim_text_keeps_its_contrast_wherever_the_board_lies),
        cmocka_unit_test(a_place_is_painted_once_and_looks_the_same_on_coming_back),
        cmocka_unit_test(scenery_goes_under_what_was_drawn_before_it),
        cmocka_unit_test(high_contrast_has_none),
        cmocka_unit_test(the_moon_grows_each_night_from_a_crescent_to_a_disc),
    };
    return cmocka_run_group_tests(tests, open_canvas, close_canvas);
}
