/* The Lab's pictures, read from their pixels in every theme. */
#include "render/diagram.h"
#include "support/testing.h"

enum { WIDTH = 800, HEIGHT = 450, SIDE = 48, LEAST_CONTRAST = 3 };

static const Theme *const THEMES[] = {&STANDARD_THEME, &CONTRAST_THEME, &LIGHT_THEME};
static const Rect CELL = {8, 8, SIDE, SIDE};
static Canvas canvas;

static int open_canvas(void **state)
{
    (void)state;
    Failure failure;
    return canvas_open(&canvas, &failure) && canvas_resize(&canvas, WIDTH, HEIGHT) ? 0 : 1;
}

static int close_canvas(void **state)
{
    (void)state;
    canvas_close(&canvas);
    return 0;
}

static Ui begin(const Theme *theme, int32_t text_percent)
{
    return ui_begin(&canvas, &(Look){theme, text_percent, true}, 0, NULL);
}

static Colour pixel_of(Rect rect, int32_t i)
{
    return canvas.bitmap.pixels[(rect.y + i / rect.width) * WIDTH + rect.x + i % rect.width];
}

static int32_t pixels_standing_out(Rect rect, Colour ground, float contrast)
{
    int32_t count = 0;
    for (int32_t i = 0; i < rect.width * rect.height; i++) {
        count += colour_contrast(pixel_of(rect, i), ground) >= contrast;
    }
    return count;
}

TEST(contrast_matches_the_published_ratios)
{
    assert_float_equal(colour_contrast(0xFF000000, 0xFFFFFFFF), 21, 0.01);
    assert_float_equal(colour_contrast(0xFFFFFFFF, 0xFF767676), 4.54, 0.01);
    assert_float_equal(colour_contrast(0xFF0000FF, 0xFFFFFFFF), 8.59, 0.01);
}

TEST(every_ink_stands_out_from_the_floor_and_can_be_written_on)
{
    for (int32_t i = 0; i < COUNT_OF(THEMES); i++) {
        const Palette palette = palette_of(THEMES[i]);
        for (Ink ink = INK_FLOOR + 1; ink < INK_COUNT; ink++) {
            Ui ui = begin(THEMES[i], 100);
            draw_ink(&ui, CELL, ink);
            canvas_end(&canvas);
            const bool is_marked_floor =
                ink == INK_UNREAD || ink >= INK_CUT_OFF || (ink_is_of_descent(ink) && ink != INK_REACHED);
            const int32_t share =
                100 * pixels_standing_out(CELL, THEMES[i]->floor, LEAST_CONTRAST) / (SIDE * SIDE);
            if (share < (is_marked_floor ? 3 : 55) ||
                colour_contrast(palette.pens[ink], palette.fills[ink]) < 4.5F) {
                fail_msg("ink %d in theme %d: %d%% of the cell stands out", (int)ink, i, share);
            }
        }
    }
}

/* Which pixels are a mark on the fill: all that is left of an ink once its colour is taken away. */
static uint64_t shape_of(const Theme *theme, Ink ink, bool numbered)
{
    Ui ui = begin(theme, 100);
    const Palette palette = palette_of(theme);
    draw_ink_cell(&ui, &palette, CELL, ink, numbered);
    canvas_end(&canvas);
    uint64_t shape = 0;
    for (int32_t i = 0; i < SIDE * SIDE; i++) {
        shape = shape * 31 + (colour_contrast(pixel_of(CELL, i), palette.fills[ink]) >= LEAST_CONTRAST);
    }
    return shape;
}

TEST(states_that_meet_differ_in_shape)
{
    static const Ink MEETINGS[][4] = {{INK_VISITED, INK_WAITING, INK_STACKED, INK_GIVEN_UP},
                                      {INK_GREEN, INK_BLUE, INK_PAINT, INK_WAITING},
                                      {INK_SET, INK_HOME, INK_UNREAD, INK_CUT_OFF}};
    for (int32_t theme = 0; theme < COUNT_OF(THEMES); theme++) {
        for (int32_t i = 0; i < COUNT_OF(MEETINGS); i++) {
            for (int32_t a = 0; a < 4; a++) {
                for (int32_t b = 0; b < a; b++) {
                    for (int32_t numbered = 0; numbered <= (i == 0); numbered++) {
                        assert_int_not_equal(shape_of(THEMES[theme], MEETINGS[i][a], numbered),
                                             shape_of(THEMES[theme], MEETINGS[i][b], numbered));
                    }
                }
            }
        }
    }
}

enum { ROWS = 17, COLUMNS = 25 };

static uint64_t look_of(const Picture *picture, int32_t text_percent, Cell cell)
{
    Ui ui = begin(&LIGHT_THEME, text_percent);
    Mosaic mosaic = {0};
    const BoardLayout layout = draw_picture(&ui, picture, &mosaic, (Rect){0, 0, 420, 340});
    canvas_end(&canvas);
    uint64_t look = 0;
    for (int32_t i = 0; i < layout.side * layout.side; i++) {
        look = look * 31 + pixel_of(layout_rect(&layout, cell), i);
    }
    return look;
}

static Picture picture_in(Ink ink)
{
    static uint8_t tiles[ROWS * COLUMNS];
    for (int32_t i = 0; i < ROWS * COLUMNS; i++) {
        tiles[i] = (uint8_t)ink;
    }
    return (Picture){.inks = {.rows = ROWS, .columns = COLUMNS, .tiles = tiles}, .focus = NO_CELL};
}

TEST(a_distance_shows_at_every_text_size_on_the_frontier_and_on_the_path)
{
    Cell path[] = {{0, 0}, {0, 1}, {0, 2}};
    int32_t numbers[ROWS * COLUMNS] = {0};
    for (int32_t percent = 100; percent <= 200; percent += 10) {
        for (int32_t on_path = 0; on_path <= 1; on_path++) {
            Picture picture = picture_in(on_path ? INK_VISITED : INK_WAITING);
            picture.numbers = numbers;
            picture.line = (CellList){.cells = path, .count = on_path * COUNT_OF(path)};
            numbers[1] = 38; /* these two differ only in the middle, where a path would lie */
            const uint64_t before = look_of(&picture, percent, path[1]);
            numbers[1] = 30;
            assert_int_not_equal(look_of(&picture, percent, path[1]), before);
        }
    }
}

TEST(a_set_is_outlined_and_an_arrow_points_at_the_parent)
{
    const Cell cell = {3, 3};
    Picture picture = picture_in(INK_SET);
    const uint64_t plain = look_of(&picture, 100, cell);
    picture_ink(&picture, (Cell){3, 4}, INK_SET + 1);
    assert_int_not_equal(look_of(&picture, 100, cell), plain);

    int32_t parents[ROWS * COLUMNS];
    for (int32_t i = 0; i < COUNT_OF(parents); i++) {
        parents[i] = -1;
    }
    picture = picture_in(INK_SET);
    picture.parents = parents;
    parents[grid_index(&picture.inks, (Cell){3, 2})] = grid_index(&picture.inks, (Cell){3, 0});
    assert_int_equal(look_of(&picture, 100, cell), plain);
    parents[grid_index(&picture.inks, (Cell){3, 2})] = grid_index(&picture.inks, (Cell){3, 4});
    assert_int_not_equal(look_of(&picture, 100, cell), plain);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(contrast_matches_the_published_ratios),
        cmocka_unit_test(every_ink_stands_out_from_the_floor_and_can_be_written_on),
        cmocka_unit_test(states_that_meet_differ_in_shape),
        cmocka_unit_test(a_distance_shows_at_every_text_size_on_the_frontier_and_on_the_path),
        cmocka_unit_test(a_set_is_outlined_and_an_arrow_points_at_the_parent),
    };
    return cmocka_run_group_tests(tests, open_canvas, close_canvas);
}
