/* Flood's and Descent's boards, read from their pixels while the real game is played. */
#include <math.h>
#include <stdio.h>
#include <unistd.h>

#include "app/support/layout.h"
#include "engine/levels/flood/flood.h"

enum { LEAST_CONTRAST = 3 };

static const Theme *const THEMES[] = {&STANDARD_THEME, &CONTRAST_THEME};
static const char *const WINDOWS[] = {"800x450", "1280x720", "1920x1080"};
enum { LOOKS = COUNT_OF(THEMES) * COUNT_OF(WINDOWS) };

static Player *open_in_look(int32_t look, const char *flags, const char *keys)
{
    char all[1024];
    snprintf(all, sizeof all, "%s --window %s", flags, WINDOWS[look / COUNT_OF(THEMES)]);
    Player *player = player_open(all);
    player->app.shell.look =
        (Look){THEMES[look % COUNT_OF(THEMES)], player->app.shell.look.text_percent, true};
    player_type(player, keys);
    player_frame(player, 1);
    return player;
}

/* As WCAG 2 defines them. */
static double luminance(Colour colour)
{
    static const double WEIGHTS[] = {0.0722, 0.7152, 0.2126};
    double sum = 0;
    for (int32_t i = 0; i < COUNT_OF(WEIGHTS); i++) {
        const double value = (colour >> (8 * i) & 0xFF) / 255.0;
        sum += WEIGHTS[i] * (value <= 0.04045 ? value / 12.92 : pow((value + 0.055) / 1.055, 2.4));
    }
    return sum;
}

static bool stands_out(Colour light, Colour dark)
{
    return luminance(light) + 0.05 >= LEAST_CONTRAST * (luminance(dark) + 0.05);
}

/* `across` and `down` are in cells, from the cell's top left corner. */
static Colour pixel_in(const Player *player, Cell cell, float across, float down)
{
    const Bitmap *bitmap = &player->app.shell.canvas.bitmap;
    const Rect rect = layout_rect(&player->app.play.layout, cell);
    const int32_t y = rect.y + (int32_t)floorf(down * (float)rect.height);
    return bitmap->pixels[y * bitmap->width + rect.x + (int32_t)floorf(across * (float)rect.width)];
}

static int32_t pixels_of(const Player *player, Cell cell, Colour colour)
{
    const Bitmap *bitmap = &player->app.shell.canvas.bitmap;
    const Rect rect = rect_inset(layout_rect(&player->app.play.layout, cell), -1, -1);
    int32_t count = 0;
    for (int32_t i = 0; i < rect.width * rect.height; i++) {
        count +=
            bitmap->pixels[(rect.y + i / rect.width) * bitmap->width + rect.x + i % rect.width] == colour;
    }
    return count;
}

/* Whether a textured pixel passes for the colour. */
static bool is_shade_of(Colour pixel, Colour colour)
{
    int32_t apart = 0;
    for (int32_t shift = 0; shift < 24; shift += 8) {
        apart += abs((int32_t)(pixel >> shift & 0xFF) - (int32_t)(colour >> shift & 0xFF));
    }
    return apart < 72;
}

static bool is_near_an_end(const Board *board, Cell cell)
{
    return (abs(cell.row - board->start.row) <= 2 && abs(cell.column - board->start.column) <= 2) ||
           (abs(cell.row - board->exit.row) <= 2 && abs(cell.column - board->exit.column) <= 2);
}

TEST(flood_cells_are_joined_just_where_they_share_a_colour_and_an_edge)
{
    for (int32_t look = 0; look < LOOKS; look++) {
        Player *player = open_in_look(look, "--seed 7 --level 2", "");
        const Theme *theme = player->app.shell.look.theme;
        const Board *board = player_board(player);
        const Grid *grid = &board->grid;
        assert_true(stands_out(theme->green, theme->blue) && stands_out(theme->green, theme->background));
        for (int32_t i = 0; i < grid_area(grid); i++) {
            const Cell cell = grid_cell(grid, i);
            if (cell.row == 0 || cell.column == 0 || is_near_an_end(board, cell)) {
                continue;
            }
            const Tile tile = grid_tile(grid, cell);
            const Colour own = tile == TILE_BLUE ? theme->blue : theme->green;
            const bool left = grid_tile(grid, cell_step(cell, DIRECTION_LEFT)) == tile;
            const bool up = grid_tile(grid, cell_step(cell, DIRECTION_UP)) == tile;
            assert_true(!left || is_shade_of(pixel_in(player, cell, 0, 0.55F), own));
            assert_true(!up || is_shade_of(pixel_in(player, cell, 0.5F, 0), own));
            assert_true(left || up || !is_shade_of(pixel_in(player, cell, 0, 0), own));
            assert_int_equal(stands_out(pixel_in(player, cell, 0.5F, 0.7F), own), tile == TILE_BLUE);
        }
        player_close(player);
    }
}

TEST(floods_ends_show_the_ground_under_them)
{
    for (int32_t look = 0; look < LOOKS; look++) {
        Player *player = open_in_look(look, "--seed 7 --level 2", "");
        const Theme *theme = player->app.shell.look.theme;
        const Board *board = player_board(player);
        assert_true(pixels_of(player, board->start, theme->green) > 0);
        assert_true(pixels_of(player, board->exit, theme->blue) > 0);
        assert_true(stands_out(theme->exit, theme->blue));
        player_type(player, "ib\ndnn\n");
        player_wait(player, 100);
        assert_true(pixels_of(player, board->start, theme->paint) > 0);
        assert_true(pixels_of(player, board->exit, theme->paint) > 0);
        assert_int_equal(pixels_of(player, board->start, theme->green), 0);
        assert_laid_out(player, "click to fill");
        player_close(player);
    }
}

TEST(a_ghosts_fills_show_on_floods_board)
{
    assert_int_equal(chdir(SOURCE_DIR "/tests/release/a589b87/replays"), 0); /* the path may hold spaces */
    Player *player = open_in_look(0, "--ghost level-2.replay", "");
    const Board *board = player_board(player);
    assert_int_equal(board->level, LEVEL_FLOOD);
    player_type(player, "aa\n");
    player_wait(player, 5000);
    int32_t hatched = 0;
    for (int32_t i = 0; i < grid_area(&board->grid); i++) {
        const Cell cell = grid_cell(&board->grid, i);
        hatched += !is_near_an_end(board, cell) && !flood_is_painted(board, player_state(player), cell) &&
                   stands_out(pixel_in(player, cell, 0.5F, 0.5F), STANDARD_THEME.blue) &&
                   pixel_in(player, cell, 0.5F, 0.5F) != STANDARD_THEME.green;
    }
    assert_true(hatched > 0);
    player_close(player);
}

TEST(descents_cells_stand_out_from_the_rock_and_differ_in_shape)
{
    for (int32_t look = 0; look < LOOKS; look++) {
        Player *player = open_in_look(look, "--seed 2026", "d1\n");
        const Board *board = player_board(player);
        for (int32_t i = 0; i < grid_area(&board->grid); i++) {
            const Cell cell = grid_cell(&board->grid, i);
            if (is_near_an_end(board, cell)) {
                continue;
            }
            const Tile tile = grid_tile(&board->grid, cell);
            const Colour rock = pixel_in(player, cell, 0.02F, 0.97F);
            assert_int_equal(stands_out(pixel_in(player, cell, 0.13F, 0.36F), rock), tile == TILE_FLOOR);
            assert_int_equal(stands_out(pixel_in(player, cell, 0.2F, 0.77F), rock), tile == TILE_WALL);
            assert_true(tile != TILE_VOID || stands_out(pixel_in(player, cell, 0.5F, 0.78F), rock));
        }
        /* The exit is red, as blockers are, but its doorway is lit. */
        const Colour red = player->app.shell.look.theme->exit;
        assert_true(pixels_of(player, board->exit, red) > 0);
        assert_true(colour_contrast(pixel_in(player, board->exit, 0.5F, 0.27F), 0xFF000000) >
                    colour_contrast(red, 0xFF000000));
        player_close(player);
    }
}

TEST(descents_arrows_point_at_just_the_open_moves)
{
    Player *player = open_in_look(2, "--seed 2026", "d1\n");
    const Board *board = player_board(player);
    while (player_state(player)->player.row < board->exit.row - 1) {
        const Cell here = player_state(player)->player;
        for (int32_t across = -1; across <= 1; across++) {
            const Cell next = {here.row + 1, here.column + across};
            const Colour head = pixel_in(player, here, 0.5F + 0.78F * (float)across, 1.28F);
            assert_int_equal(head == STANDARD_THEME.text, grid_is_floor(&board->grid, next));
        }
        player_turn(player, hint_find(board, player_state(player)).first);
    }
    player_tap(player, SDL_SCANCODE_F1);
    assert_laid_out(player, "Yellow: a gap");
    player_close(player);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(flood_cells_are_joined_just_where_they_share_a_colour_and_an_edge),
        cmocka_unit_test(floods_ends_show_the_ground_under_them),
        cmocka_unit_test(a_ghosts_fills_show_on_floods_board),
        cmocka_unit_test(descents_cells_stand_out_from_the_rock_and_differ_in_shape),
        cmocka_unit_test(descents_arrows_point_at_just_the_open_moves),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
