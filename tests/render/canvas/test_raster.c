/* A box is painted by runs, which must match measuring every pixel's distance from its outline. */
#include <math.h>
#include <stdlib.h>

#include "base/random.h"
#include "render/canvas.h"
#include "support/testing.h"

enum { SIDE = 64, BOXES = 1500, ROUNDING = 2 };

static float some_length(Random *random, float most)
{
    return (float)random_below(random, (int32_t)(most * 8) + 1) / 8;
}

static double share_inside(double distance)
{
    return fmin(fmax(0.5 - distance, 0), 1);
}

static double coverage_of(const float *shape, double x, double y)
{
    const double across = fabs(x - shape[0]) - (shape[2] - shape[4]);
    const double down = fabs(y - shape[1]) - (shape[3] - shape[4]);
    const double distance = hypot(fmax(across, 0), fmax(down, 0)) + fmin(fmax(across, down), 0) - shape[4];
    return share_inside(distance) - (shape[5] > 0 ? share_inside(distance + shape[5]) : 0);
}

static Mark some_box(Random *random)
{
    Mark mark = {.kind = MARK_BOX, .colour = 0xFFFFFFFF, .bounds = {0, 0, SIDE, SIDE}};
    for (int32_t axis = 0; axis < 2; axis++) {
        mark.shape[axis] = some_length(random, SIDE);
        mark.shape[2 + axis] = 0.25F + some_length(random, 30);
    }
    mark.shape[4] = fminf(some_length(random, 20), fminf(mark.shape[2], mark.shape[3]));
    mark.shape[5] = random_chance(random, 500) ? some_length(random, 8) : 0;
    return mark;
}

TEST(each_pixel_of_a_box_or_ring_is_covered_by_its_distance_from_the_outline)
{
    Random random = {1};
    for (int32_t box = 0; box < BOXES; box++) {
        uint32_t pixels[SIDE * SIDE] = {0};
        const Mark mark = some_box(&random);
        raster_paint(&(Bitmap){pixels, SIDE, SIDE}, &mark, mark.bounds);
        for (int32_t y = 0; y < SIDE; y++) {
            for (int32_t x = 0; x < SIDE; x++) {
                const double expected = 255 * coverage_of(mark.shape, x + 0.5, y + 0.5);
                assert_true(fabs((pixels[y * SIDE + x] & 0xFF) - expected) <= ROUNDING);
            }
        }
    }
}

TEST(light_on_middle_grey_lies_between_its_corners_by_its_place)
{
    Random random = {2};
    for (int32_t trial = 0; trial < BOXES / 10; trial++) {
        uint32_t pixels[SIDE * SIDE];
        memset(pixels, 0x80, sizeof pixels);
        const int32_t side = 1 + random_below(&random, SIDE);
        Mark mark = {MARK_LIGHT, .bounds = {0, 0, side, side}, .shape = {0, 0, (float)side, (float)side}};
        for (int32_t i = 0; i < GRADIENT_CORNERS; i++) {
            mark.corners[i] = 0xFF000000 | (uint32_t)random_below(&random, 1 << 24);
        }
        Rect right = mark.bounds;
        raster_paint(&(Bitmap){pixels, SIDE, SIDE}, &mark, rect_cut_left(&right, side / 3));
        raster_paint(&(Bitmap){pixels, SIDE, SIDE}, &mark, right);
        for (int32_t i = 0; i < side * side * 3; i++) {
            const int32_t x = i / 3 % side;
            const int32_t y = i / 3 / side;
            const int32_t shift = i % 3 * 8;
            const double across = (double)x / side;
            const double down = (y + 0.5) / side;
            double expected = 0;
            for (int32_t corner = 0; corner < GRADIENT_CORNERS; corner++) {
                expected += (mark.corners[corner] >> shift & 0xFF) * (corner % 2 == 1 ? across : 1 - across) *
                            (corner / 2 == 1 ? down : 1 - down);
            }
            assert_true(fabs((pixels[y * SIDE + x] >> shift & 0xFF) - expected) <= 3 * ROUNDING);
        }
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(each_pixel_of_a_box_or_ring_is_covered_by_its_distance_from_the_outline),
        cmocka_unit_test(light_on_middle_grey_lies_between_its_corners_by_its_place),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
