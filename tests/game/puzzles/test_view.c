/* A puzzle's view, read from its pixels and its text while the real game is played. */
#include <stdio.h>

#include "app/support/layout.h"
#include "base/random.h"
#include "game/puzzles/play/play.h"
#include "render/pieces.h"
#include "support/scratch.h"

#define COLD_FEET "pots 1\n@____Z.E\n"
#define CORRIDOR "E.@..Z\n"
#define CRYPT                                                                                                \
    "title The Crypt\npots 2\n#.#......Z#\n.#.C.#....C\n#..#R___._.\n.#.#___.#_.\n"                          \
    ".#..__._._E\n.....#._.__\n.......@..#\n.#....##.##\n"

enum { SETTLED_MS = 2000 };

static Player *open_puzzle(const char *board)
{
    char text[1024];
    snprintf(text, sizeof text, "mazebound puzzle 1\n%s", board);
    Player *player = player_open("");
    player_drop(player, scratch_write("puzzle.txt", text));
    player_wait(player, SETTLED_MS);
    assert_int_equal(player_board(player)->level, LEVEL_PUZZLE);
    return player;
}

static uint64_t hash_of_board(const Player *player)
{
    const Bitmap *bitmap = &player->app.shell.canvas.bitmap;
    const Rect rect = player->app.play.layout.rect;
    uint64_t hash = 0;
    for (int32_t y = rect.y; y < rect_bottom(rect); y++) {
        hash = hash_bytes(hash, &bitmap->pixels[y * bitmap->width + rect.x],
                          (size_t)rect.width * sizeof(uint32_t));
    }
    return hash;
}

static bool cell_shows(const Player *player, Cell cell, Colour colour)
{
    const Bitmap *bitmap = &player->app.shell.canvas.bitmap;
    const Rect rect = layout_rect(&player->app.play.layout, cell);
    bool shows = false;
    for (int32_t i = 0; i < rect.width * rect.height; i++) {
        shows |=
            bitmap->pixels[(rect.y + i / rect.width) * bitmap->width + rect.x + i % rect.width] == colour;
    }
    return shows;
}

static void take_turn(Player *player, SDL_Scancode key)
{
    player_tap(player, key);
    player_wait(player, SETTLED_MS);
}

TEST(the_forecast_and_the_crosses_follow_the_zombie)
{
    Player *player = open_puzzle(CORRIDOR);
    assert_true(cell_shows(player, (Cell){0, 4}, STANDARD_THEME.zombie));
    assert_false(cell_shows(player, (Cell){0, 3}, STANDARD_THEME.zombie));
    assert_false(cell_shows(player, (Cell){0, 3}, STANDARD_THEME.exit));
    take_turn(player, SDL_SCANCODE_SPACE);
    assert_true(cell_shows(player, (Cell){0, 3}, STANDARD_THEME.exit));
    assert_false(cell_shows(player, (Cell){0, 2}, STANDARD_THEME.exit));
    take_turn(player, SDL_SCANCODE_SPACE);
    assert_true(cell_shows(player, (Cell){0, 2}, STANDARD_THEME.exit));
    player_close(player);
}

TEST(a_catch_shows_both_and_undo_is_instant)
{
    Player *player = open_puzzle(CORRIDOR);
    take_turn(player, SDL_SCANCODE_SPACE);
    const uint64_t before = hash_of_board(player);
    take_turn(player, SDL_SCANCODE_RIGHT);
    assert_true(cell_shows(player, (Cell){0, 3}, STANDARD_THEME.zombie));
    assert_true(cell_shows(player, (Cell){0, 3}, STANDARD_THEME.player));
    assert_int_not_equal(hash_of_board(player), before);
    player_tap(player, SDL_SCANCODE_Z);
    assert_int_equal(hash_of_board(player), before);
    player_close(player);
}

TEST(paint_spreads_from_the_step_and_takes_the_zombie)
{
    Player *player = open_puzzle(COLD_FEET);
    take_turn(player, SDL_SCANCODE_SPACE);
    player_tap(player, SDL_SCANCODE_RIGHT);
    player_wait(player, 130);
    assert_true(cell_shows(player, (Cell){0, 2}, STANDARD_THEME.paint));
    assert_false(cell_shows(player, (Cell){0, 4}, STANDARD_THEME.paint));
    assert_true(cell_shows(player, (Cell){0, 4}, STANDARD_THEME.zombie));
    player_wait(player, SETTLED_MS);
    assert_true(cell_shows(player, (Cell){0, 4}, STANDARD_THEME.paint));
    assert_false(cell_shows(player, (Cell){0, 4}, STANDARD_THEME.zombie));
    player_close(player);
}

TEST(a_runner_is_seen_on_the_cell_between_its_steps)
{
    Player *player = open_puzzle("E@.....R\n");
    player_tap(player, SDL_SCANCODE_SPACE);
    player_wait(player, 215);
    assert_true(cell_shows(player, (Cell){0, 6}, STANDARD_THEME.runner));
    assert_false(cell_shows(player, (Cell){0, 5}, STANDARD_THEME.runner));
    player_wait(player, SETTLED_MS);
    assert_false(cell_shows(player, (Cell){0, 6}, STANDARD_THEME.runner));
    assert_true(cell_shows(player, (Cell){0, 5}, STANDARD_THEME.runner));
    player_close(player);
}

TEST(the_trail_is_the_line_that_stands_after_any_undo_or_restart)
{
    static const SDL_Scancode KEYS[] = {SDL_SCANCODE_LEFT, SDL_SCANCODE_UP,    SDL_SCANCODE_RIGHT,
                                        SDL_SCANCODE_DOWN, SDL_SCANCODE_SPACE, SDL_SCANCODE_Z,
                                        SDL_SCANCODE_Z,    SDL_SCANCODE_R};
    Player *player = open_puzzle(CRYPT);
    const Play *play = &player->app.play;
    Random random = {11};
    for (int32_t i = 0; i < 200; i++) {
        player_tap(player, KEYS[random_below(&random, COUNT_OF(KEYS))]);
        const History *history = &play->game.history;
        const int32_t moves = player_state(player)->moves;
        for (int32_t ago = 1; ago <= moves; ago++) {
            State then;
            const size_t size = offsetof(State, zombies);
            memcpy(&then, history->states + (size_t)(history->depth - ago) * size, size);
            assert_same_cell(chase_footprint(&play->scene, ago), then.player);
        }
        assert_false(cell_exists(chase_footprint(&play->scene, moves + 1)));
        const Turn last = chase_last_turn(&play->scene);
        assert_memory_equal(&last.after, &player_state(player)->own.puzzle.position, sizeof last.after);
    }
    player_close(player);
}

TEST(every_state_of_a_puzzle_is_laid_out)
{
    Player *player = open_puzzle(CRYPT);
    assert_laid_out(player, "Two steps");
    player->app.play.scene.preview = action_step(DIRECTION_UP);
    player_frame(player, 0);
    assert_laid_out(player, "a pot paints");
    for (int32_t i = 0; i < 8; i++) {
        player_tap(player, SDL_SCANCODE_SPACE);
    }
    assert_int_equal(player_state(player)->outcome, OUTCOME_CAUGHT);
    assert_laid_out(player, "TURNS");
    player_tap(player, SDL_SCANCODE_F1);
    assert_laid_out(player, "Paint: a wall");
    player_close(player);
    player = open_puzzle(COLD_FEET);
    assert_laid_out(player, "POTS");
    assert_does_not_see(player, "Two steps");
    player_close(player);
}

TEST(a_still_picture_keeps_to_its_room_at_any_size)
{
    Player *player = player_open("");
    Canvas *canvas = &player->app.shell.canvas;
    Random random = {5};
    for (int32_t i = 0; i < 100; i++) {
        Puzzle puzzle;
        puzzle_begin(&puzzle, random_between(&random, 1, PUZZLE_MAX_ROWS),
                     random_between(&random, 1, PUZZLE_MAX_COLUMNS));
        const Grid grid = puzzle_grid(&puzzle);
        for (int32_t at = 0; at < grid_area(&grid); at++) {
            puzzle_put(
                &puzzle, grid_cell(&grid, at), "....###___@ECZR" [random_below(&random, 15)],
                &(Failure) { "" });
        }
        const Rect room = {40, 40, random_between(&random, 60, 700), random_between(&random, 40, 380)};
        Ui ui = ui_begin(canvas, &player->app.shell.look, 0, NULL);
        draw_puzzle(&ui, &puzzle, PLACE_HEDGES, room);
        assert_true(canvas->mark_count > 1);
        for (int32_t mark = 1; mark < canvas->mark_count; mark++) {
            const Rect within = rect_intersect(canvas->marks[mark].bounds, rect_inset(room, -1, -1));
            assert_memory_equal(&within, &canvas->marks[mark].bounds, sizeof within);
        }
        canvas_end(canvas);
    }
    player_close(player);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_forecast_and_the_crosses_follow_the_zombie),
        cmocka_unit_test(a_catch_shows_both_and_undo_is_instant),
        cmocka_unit_test(paint_spreads_from_the_step_and_takes_the_zombie),
        cmocka_unit_test(a_runner_is_seen_on_the_cell_between_its_steps),
        cmocka_unit_test(the_trail_is_the_line_that_stands_after_any_undo_or_restart),
        cmocka_unit_test(every_state_of_a_puzzle_is_laid_out),
        cmocka_unit_test(a_still_picture_keeps_to_its_room_at_any_size),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
