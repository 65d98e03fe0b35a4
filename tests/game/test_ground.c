/* The ground, read from its pixels. */
#include <math.h>

#include "app/support/player.h"
#include "engine/levels/coins/coins.h"

/* The luminance of linear red, green and blue to normal sight, then to protanopes, deuteranopes and
 * tritanopes: WCAG's weights times the matrices of Machado, Oliveira and Fernandes (2009). */
static const double SIGHTS[][3] = {
    {0.2126, 0.7152, 0.0722}, {0.1140, 0.7827, 0.1033}, {0.2776, 0.6670, 0.0553}, {0.2112, 0.6993, 0.0895}};

static double mean_luminance(const Bitmap *bitmap, Rect rect, const double weights[3])
{
    double sum = 0;
    for (int32_t i = 0; i < rect.width * rect.height; i++) {
        const Colour pixel =
            bitmap->pixels[(rect.y + i / rect.width) * bitmap->width + rect.x + i % rect.width];
        for (int32_t channel = 0; channel < 3; channel++) {
            const double value = (pixel >> (16 - 8 * channel) & 0xFF) / 255.0;
            sum += weights[channel] * (value <= 0.04045 ? value / 12.92 : pow((value + 0.055) / 1.055, 2.4));
        }
    }
    return sum / (rect.width * rect.height);
}

/* Two blocks of three cells by three, lit alike: the left one of `light`, or of paint, and the right one of
 * `dark`. */
typedef struct {
    Place place;
    Terrain terrain;
    Tile light;
    Tile dark;
    float paint;
    Colour shine;
    double least_contrast;
} Pair;

static void assert_contrast(Canvas *canvas, const Theme *theme, int32_t side, Pair pair)
{
    uint8_t tiles[18];
    float paint[18];
    for (int32_t i = 0; i < COUNT_OF(tiles); i++) {
        tiles[i] = (uint8_t)(i % 6 < 3 ? pair.light : pair.dark);
        paint[i] = i % 6 < 3 ? pair.paint : 0;
    }
    const Grid grid = {3, 6, tiles};
    const BoardLayout layout = layout_scrolled(&grid, canvas_area(canvas), side, (Point){0, 0});
    Ui ui = ui_begin(canvas, &(Look){theme, 100, true}, 0, NULL);
    draw_ground(&ui, &layout, &(Ground){pair.place, &grid, pair.terrain, .paint = paint});
    draw_light(canvas, layout.rect, (Colour[]){pair.shine, pair.shine, pair.shine, pair.shine});
    canvas_end(canvas);
    const Rect left = rect_inset(layout_rect(&layout, (Cell){1, 1}), -side / 2, -side / 2);
    const Rect right = rect_inset(layout_rect(&layout, (Cell){1, 4}), -side / 2, -side / 2);
    for (int32_t i = 0; i < COUNT_OF(SIGHTS); i++) {
        const double contrast = (mean_luminance(&canvas->bitmap, left, SIGHTS[i]) + 0.05) /
                                (mean_luminance(&canvas->bitmap, right, SIGHTS[i]) + 0.05);
        if (contrast < pair.least_contrast) {
            fail_msg("%.2f in place %d, terrain %d, light %x, side %d", contrast, (int)pair.place,
                     (int)pair.terrain, (unsigned)pair.shine, (int)side);
        }
    }
}

TEST(what_must_be_told_apart_keeps_its_contrast_to_every_eye)
{
    static const int32_t SIDES[] = {4, 9, 44};
    static Canvas canvas;
    Failure failure;
    assert_true(canvas_open(&canvas, &failure) && canvas_resize(&canvas, 280, 160));
    for (int32_t look = 0; look < 2 * COUNT_OF(SIDES); look++) {
        const Theme *theme = look % 2 == 0 ? &STANDARD_THEME : &CONTRAST_THEME;
        const Shades *lantern = &theme->lantern;
        const Pair pairs[] = {{PLACE_MARSH, TERRAIN_FLOOD, TILE_FLOOR, TILE_WALL, 0, FULL_LIGHT, 2.7},
                              {PLACE_MARSH, TERRAIN_FLOOD, TILE_FLOOR, TILE_FLOOR, 1, FULL_LIGHT, 2.6},
                              {PLACE_CATACOMBS, TERRAIN_WALLS, TILE_WALL, TILE_FLOOR, 0, lantern->dark, 1.6},
                              {PLACE_CATACOMBS, TERRAIN_WALLS, TILE_WALL, TILE_FLOOR, 0, lantern->far, 3},
                              {PLACE_CATACOMBS, TERRAIN_WALLS, TILE_WALL, TILE_FLOOR, 0, lantern->near, 3}};
        for (int32_t i = 0; i < COUNT_OF(pairs); i++) {
            assert_contrast(&canvas, theme, SIDES[look / 2], pairs[i]);
        }
        for (Place place = 0; place < PLACE_COUNT; place++) {
            assert_contrast(&canvas, theme, SIDES[look / 2],
                            (Pair){place, TERRAIN_WALLS, TILE_WALL, TILE_FLOOR, 0, FULL_LIGHT, 3});
        }
    }
    canvas_close(&canvas);
}

/* Of the cells away from the player whose middles are hedge, how many are floor on the board. */
static int32_t still_to_carve(const Player *player)
{
    const BoardLayout *layout = &player->app.play.layout;
    const Bitmap *bitmap = &player->app.shell.canvas.bitmap;
    int32_t count = 0;
    FOR_CELLS_IN_VIEW (cell, layout) {
        const Point centre = layout_centre(layout, cell);
        const Colour pixel = bitmap->pixels[(int32_t)centre.y * bitmap->width + (int32_t)centre.x];
        count += grid_is_floor(&player_board(player)->grid, cell) &&
                 (pixel >> 8 & 0xFF) > (pixel >> 16 & 0xFF) + 40 &&
                 cell_distance(cell, player_state(player)->player) > 6;
    }
    return count;
}

TEST(level_1_is_carved_on_the_screen_until_a_key_which_still_counts)
{
    Player *player = player_open("--seed 7 --level 1 --window 800x450");
    const Board *board = player_board(player);
    Grid carved;
    const CarveSpec spec = coins_carving(board);
    assert_true(carve_maze(&carved, &spec));
    assert_memory_equal(carved.tiles, board->grid.tiles, (size_t)grid_area(&carved));
    grid_free(&carved);
    player_frame(player, 100);
    player->app.shell.look.calm = true;
    player_frame(player, 1);
    assert_int_equal(still_to_carve(player), 0);
    player->app.shell.look.calm = false;
    player_frame(player, 300);
    assert_true(still_to_carve(player) > 50);
    player_tap(player, action_key(hint_find(board, player_state(player)).first));
    player_frame(player, 20);
    assert_int_equal(still_to_carve(player), 0);
    assert_int_equal(player_state(player)->moves, 1);
    player_close(player);
}

static void count_making(const Bitmap *blank, const void *recipe)
{
    blank->pixels[0] = ++**(Colour *const *)recipe;
}

TEST(an_image_is_made_once_and_kept_while_it_is_in_use)
{
    static Images images;
    Colour made = 0;
    Colour *counter = &made;
    for (uint64_t frame = 1; frame <= 9; frame++) {
        images_trim(&images, 0);
        const Image *steady =
            images_get(&images, (Image){NULL, 50, 50, true, 0}, count_making, (const void *)&counter);
        const Image passing = {NULL, 50, 50, true, frame * IMAGE_CHAINS};
        assert_int_equal(images_get(&images, passing, count_making, (const void *)&counter)->pixels[0],
                         frame + 1);
        assert_int_equal(steady->pixels[0], 1);
        assert_true(images.bytes < 4 * sizeof(Colour[50][50]));
    }
    images_free(&images);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(what_must_be_told_apart_keeps_its_contrast_to_every_eye),
        cmocka_unit_test(level_1_is_carved_on_the_screen_until_a_key_which_still_counts),
        cmocka_unit_test(an_image_is_made_once_and_kept_while_it_is_in_use),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
