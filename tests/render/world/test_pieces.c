/* The pieces, read from their pixels. */
#include "base/random.h"
#include "render/pieces.h"
#include "support/testing.h"

enum { SIDE = 160, SMALLEST = 9, LARGEST = 110 };

static const Point MIDDLE = {SIDE / 2.0F, SIDE / 2.0F};
static const Colour GROUND = 0xFF808080;
static Canvas canvas;

static int open_canvas(void **state)
{
    (void)state;
    Failure failure;
    return canvas_open(&canvas, &failure) && canvas_resize(&canvas, SIDE, SIDE) ? 0 : 1;
}

static int close_canvas(void **state)
{
    (void)state;
    canvas_close(&canvas);
    return 0;
}

static Ui begin(const Theme *theme, Time now, bool calm)
{
    Ui ui = ui_begin(&canvas, &(Look){theme, 100, calm}, now, NULL);
    draw_fill(&canvas, canvas_area(&canvas), GROUND);
    return ui;
}

static uint64_t picture(void)
{
    canvas_end(&canvas);
    return hash_bytes(0, canvas.bitmap.pixels, sizeof *canvas.bitmap.pixels * SIDE * SIDE);
}

static bool has_letter(char letter)
{
    bool found = false;
    for (int32_t i = 0; i < canvas.mark_count; i++) {
        for (int32_t slot = 0; canvas.marks[i].kind == MARK_GLYPH && slot < GLYPH_SLOTS; slot++) {
            const Glyph *glyph = &canvas.glyphs.slots[slot];
            found |= glyph->coverage == canvas.marks[i].data && (char)glyph->key == letter;
        }
    }
    return found;
}

static void check_pieces_at(const Theme *theme, int32_t side)
{
    static const char LETTERS[] = "@CMEZR";
    static bool outlines[PIECE_RUNNER + 1][SIDE * SIDE];
    for (Piece piece = 0; piece <= PIECE_RUNNER; piece++) {
        Ui ui = begin(theme, 0, true);
        draw_posed(&ui, piece, (Pose){MIDDLE, (float)side, 0});
        assert_true(has_letter(LETTERS[piece]));
        canvas_end(&canvas);
        for (int32_t i = 0; i < SIDE * SIDE; i++) {
            outlines[piece][i] = canvas.bitmap.pixels[i] != GROUND;
        }
        for (Piece other = 0; other < piece; other++) {
            assert_memory_not_equal(outlines[piece], outlines[other], sizeof outlines[other]);
        }
    }
}

TEST(each_piece_has_its_letter_and_its_own_outline_at_every_size)
{
    for (int32_t side = SMALLEST; side <= LARGEST; side++) {
        check_pieces_at(&STANDARD_THEME, side);
        check_pieces_at(&CONTRAST_THEME, side);
    }
}

static uint64_t hunter(HunterKind kind, Mood mood, float side, Point prey)
{
    Ui ui = begin(&STANDARD_THEME, 0, true);
    draw_hunter(&ui, (Pose){MIDDLE, side, 0}, kind, mood, prey);
    return picture();
}

TEST(only_a_hunter_that_is_awake_looks_at_the_player_and_sleep_shows_at_any_size)
{
    const Point left = {0, MIDDLE.y};
    const Point right = {SIDE, MIDDLE.y};
    for (HunterKind kind = 0; kind < HUNTER_KIND_COUNT; kind++) {
        assert_true(hunter(kind, MOOD_HUNTING, 17, left) != hunter(kind, MOOD_HUNTING, 17, right));
        assert_true(hunter(kind, MOOD_WANDERING, 44, left) == hunter(kind, MOOD_WANDERING, 44, right));
        assert_true(hunter(kind, MOOD_ASLEEP, 44, left) == hunter(kind, MOOD_ASLEEP, 44, right));
        assert_true(hunter(kind, MOOD_ASLEEP, SMALLEST, left) != hunter(kind, MOOD_HUNTING, SMALLEST, left));
    }
}

TEST(the_image_of_a_wanderer_looks_as_its_drawing_does)
{
    static Colour drawn[SIDE * SIDE];
    for (int32_t side = SMALLEST + 1; side <= LARGEST; side += 10) {
        Ui ui = begin(&CONTRAST_THEME, 0, true);
        draw_piece(&ui, PIECE_ZOMBIE, MIDDLE, (float)side);
        canvas_end(&canvas);
        memcpy(drawn, canvas.bitmap.pixels, sizeof drawn);
        ui = begin(&CONTRAST_THEME, 0, true);
        const Image image = wanderer_image(&ui, side, 0);
        draw_image(&canvas, &image, (SIDE - image.width) / 2, (SIDE - image.height) / 2);
        canvas_end(&canvas);
        for (int32_t i = 0; i < SIDE * SIDE; i++) {
            assert_true(colour_contrast(canvas.bitmap.pixels[i], drawn[i]) < 1.1F);
        }
    }
}

TEST(leaving_leaves_nothing_behind_and_reduced_motion_has_none_of_it)
{
    begin(&STANDARD_THEME, 0, true);
    const uint64_t empty = picture();
    for (int32_t now = 0; now <= LEAVING_MS; now += LEAVING_MS / 10) {
        for (int32_t calm = 0; calm <= 1; calm++) {
            Ui ui = begin(&STANDARD_THEME, now, calm != 0);
            draw_leaving(&ui, MIDDLE, MIDDLE, 20, 0);
            assert_int_equal(ui.moving, !calm && now < LEAVING_MS);
            assert_int_equal(picture() != empty, ui.moving);
        }
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(each_piece_has_its_letter_and_its_own_outline_at_every_size),
        cmocka_unit_test(only_a_hunter_that_is_awake_looks_at_the_player_and_sleep_shows_at_any_size),
        cmocka_unit_test(the_image_of_a_wanderer_looks_as_its_drawing_does),
        cmocka_unit_test(leaving_leaves_nothing_behind_and_reduced_motion_has_none_of_it),
    };
    return cmocka_run_group_tests(tests, open_canvas, close_canvas);
}
