/* Repainting only what changed must give the same picture as painting everything. */
#include "app/support/player.h"
#include "base/random.h"

enum { WIDTH = 333, HEIGHT = 207, SHAPES = 24, FRAMES = 150 };

static void assert_same_as_from_scratch(Canvas *canvas)
{
    const size_t size =
        (size_t)canvas->bitmap.width * (size_t)canvas->bitmap.height * sizeof *canvas->bitmap.pixels;
    void *patched = malloc(size);
    assert_non_null(patched);
    memcpy(patched, canvas->bitmap.pixels, size);
    memset(canvas->bitmap.pixels, 0x55, size);
    canvas_invalidate(canvas);
    canvas_end(canvas);
    assert_true(memcmp(patched, canvas->bitmap.pixels, size) == 0);
    free(patched);
}

/* The seed decides the shape, which may be translucent and may hang over the edge. */
static void draw_some_shape(Canvas *canvas, uint64_t seed)
{
    Random random = {seed};
    const int32_t x = random_between(&random, -20, WIDTH);
    const int32_t y = random_between(&random, -20, HEIGHT);
    const float size = (float)random_between(&random, 10, 400) / 10;
    const Colour colour =
        colour_fade(random_chance(&random, 500) ? STANDARD_THEME.gold : STANDARD_THEME.zombie, size / 40);
    const Point centre = {(float)x + size / 7, (float)y};
    switch (random_below(&random, 6)) {
    case 0:
        draw_box(canvas, (Rect){x, y, 70, 30}, size / 4, colour);
        break;
    case 1:
        draw_ring(canvas, centre, size, 1, colour);
        break;
    case 2:
        draw_glow(canvas, centre, size, colour);
        break;
    case 3:
        draw_line(canvas, centre, (Point){size, size}, 3, colour);
        break;
    case 4:
        draw_star(canvas, centre, size, colour);
        break;
    default:
        draw_fill(canvas, (Rect){x, y, 50, 50}, colour);
    }
}

TEST(shapes_that_come_go_and_change_places_leave_no_trace)
{
    Canvas canvas;
    Failure failure;
    assert_true(canvas_open(&canvas, &failure) && canvas_resize(&canvas, WIDTH, HEIGHT));
    Random random = {1};
    uint64_t seeds[SHAPES] = {0};
    for (int32_t frame = 0; frame < FRAMES; frame++) {
        const int32_t moved = random_below(&random, SHAPES);
        const int32_t other = random_below(&random, SHAPES);
        const uint64_t seed = frame % 3 == 0 ? seeds[moved] : random_next(&random);
        seeds[moved] = seeds[other];
        seeds[other] = seed;
        canvas_begin(&canvas, STANDARD_THEME.background);
        for (int32_t i = 0; i < SHAPES; i++) {
            draw_some_shape(&canvas, seeds[i]);
        }
        canvas_end(&canvas);
        assert_same_as_from_scratch(&canvas);
    }
    canvas_close(&canvas);
}

TEST(every_level_in_motion_looks_as_if_painted_from_scratch)
{
    enum { ACTIONS = 3, FRAMES_PER_TURN = 5 };
    static const char *const GAMES[] = {"--seed 7 --level 1", "--seed 7 --level 2",
                                        "--seed 7 --level 3 --wall-probability .3 --zombies 40",
                                        "--seed 7 --level 4"};
    for (int32_t game = 0; game < COUNT_OF(GAMES); game++) {
        Player *player = player_open(GAMES[game]);
        Plan plan;
        level_plan(player_board(player), player_state(player), &plan);
        for (int32_t i = 0; i < ACTIONS; i++) {
            play_now(&player->app.play, plan.actions[i], player->now);
            for (int32_t frame = 0; frame < FRAMES_PER_TURN; frame++) {
                player_frame(player, 50);
                assert_same_as_from_scratch(&player->app.shell.canvas);
            }
        }
        player_close(player);
    }
}

TEST(an_unchanged_frame_repaints_nothing_and_a_step_repaints_little)
{
    Player *player = player_open("--seed 7 --level 1");
    player_frame(player, 10000);
    const int64_t shown = player->loop.frames_shown;
    player_frame(player, 0);
    assert_int_equal(player->app.shell.canvas.repainted_count, 0);
    assert_int_equal(player->loop.frames_shown, shown);

    player_tap(player, SDL_SCANCODE_DOWN);
    const Canvas *canvas = &player->app.shell.canvas;
    int32_t pixels = 0;
    for (int32_t i = 0; i < canvas->repainted_count; i++) {
        pixels += canvas->repainted[i].width * canvas->repainted[i].height;
    }
    assert_int_in_range(pixels, 1, canvas->bitmap.width * canvas->bitmap.height / 10);
    player_close(player);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(shapes_that_come_go_and_change_places_leave_no_trace),
        cmocka_unit_test(every_level_in_motion_looks_as_if_painted_from_scratch),
        cmocka_unit_test(an_unchanged_frame_repaints_nothing_and_a_step_repaints_little),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
