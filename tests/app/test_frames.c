/* When the loop draws: at once for a key, and never while nothing changes. */
#include "app/support/player.h"
#include "base/random.h"

enum { SETTLE_MS = 3000, WATCH_SECONDS = 3, PHASES = 12 };

static const int32_t FRAME_RATES[] = {60, 144};

static int64_t pictures_while_waiting(Player *player)
{
    player_wait(player, SETTLE_MS);
    const int64_t before = player->loop.frames_shown;
    for (int32_t frame = 0; frame < WATCH_SECONDS * TICKS_PER_SECOND; frame++) {
        player_frame(player, player->frame_ms);
        assert_true(player->loop.sleep > 0);
    }
    return player->loop.frames_shown - before;
}

TEST(nothing_is_drawn_while_nothing_changes)
{
    static const char *const SCREENS[] = {"--seed 7",
                                          "--seed 7 --level 1",
                                          "--seed 7 --level 2",
                                          "--seed 7 --level 3",
                                          "--seed 7 --level 3 --wall-probability .45",
                                          "--seed 7 --level 4"};
    for (int32_t i = 0; i < COUNT_OF(SCREENS); i++) {
        Player *player = player_open(SCREENS[i]);
        assert_int_equal(pictures_while_waiting(player), 0);
        player_close(player);
    }
}

TEST(a_running_clock_is_drawn_once_a_second_and_a_paused_one_never)
{
    Player *player = player_open("--seed 7 --level 1");
    player_tap(player, SDL_SCANCODE_SPACE);
    assert_int_equal(pictures_while_waiting(player), WATCH_SECONDS);
    player_tap(player, SDL_SCANCODE_ESCAPE);
    assert_int_equal(pictures_while_waiting(player), 0);
    player_close(player);
}

static void assert_window_shows_canvas(const Player *player)
{
    const SDL_Surface *surface = SDL_GetWindowSurface(player->window.window);
    const Bitmap *bitmap = &player->app.shell.canvas.bitmap;
    assert_int_equal(surface->w, bitmap->width);
    assert_int_equal(surface->h, bitmap->height);
    assert_memory_equal(surface->pixels, bitmap->pixels, (size_t)(surface->pitch * surface->h));
}

TEST(the_window_keeps_up_through_changes_exposure_and_resizing)
{
    Player *player = player_open("--seed 7");
    player_wait(player, SETTLE_MS);
    player_tap(player, SDL_SCANCODE_DOWN);
    assert_window_shows_canvas(player);
    SDL_FillRect(SDL_GetWindowSurface(player->window.window), NULL, 0);
    player_window_event(player, SDL_WINDOWEVENT_EXPOSED);
    player_frame(player, 0);
    assert_window_shows_canvas(player);
    SDL_SetWindowSize(player->window.window, 901, 503);
    player_frame(player, 0);
    assert_window_shows_canvas(player);
    player_close(player);
}

static Direction open_direction(const Player *player)
{
    Direction direction = 0;
    while (!grid_is_floor(&player_board(player)->grid, cell_step(player_state(player)->player, direction))) {
        direction++;
    }
    return direction;
}

/* The pixels across the middle of a cell. */
static uint64_t look_at(const Player *player, Cell cell)
{
    const Rect rect = layout_rect(&player->app.play.layout, cell);
    const Bitmap *bitmap = &player->app.shell.canvas.bitmap;
    const int32_t start = (rect.y + rect.height / 2) * bitmap->width + rect.x;
    return hash_bytes(0, bitmap->pixels + start, (size_t)rect.width * sizeof *bitmap->pixels);
}

static void assert_step_shows_in_next_frame(Player *player, Time elapsed)
{
    const Cell from = player_state(player)->player;
    const Direction direction = open_direction(player);
    const uint64_t before = look_at(player, from);
    const int64_t shown = player->loop.frames_shown;
    player_press(player, arrow_key(direction));
    player_frame(player, elapsed);
    assert_true(cell_equal(player_state(player)->player, cell_step(from, direction)));
    assert_int_equal(player->loop.frames_shown, shown + 1);
    assert_true(look_at(player, from) != before);
    player_release(player, arrow_key(direction));
}

TEST(a_key_shows_in_the_next_frame_from_idle)
{
    for (int32_t i = 0; i < COUNT_OF(FRAME_RATES); i++) {
        Player *player = player_open("--seed 7 --level 1");
        player->frame_ms = 1000.0 / FRAME_RATES[i];
        player_wait(player, SETTLE_MS);
        assert_step_shows_in_next_frame(player, player->frame_ms);
        player_close(player);
    }
}

/* Each key falls at another point between two ticks. */
TEST(a_key_shows_in_the_next_frame_while_the_clock_runs)
{
    enum { REST_MS = 400 };
    for (int32_t i = 0; i < COUNT_OF(FRAME_RATES); i++) {
        Player *player = player_open("--seed 7 --level 1");
        player->frame_ms = 1000.0 / FRAME_RATES[i];
        player_tap(player, SDL_SCANCODE_SPACE);
        player_wait(player, SETTLE_MS);
        for (int32_t phase = 0; phase < PHASES; phase++) {
            assert_step_shows_in_next_frame(player, player->frame_ms);
            player_wait(player, REST_MS + phase);
        }
        player_close(player);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(nothing_is_drawn_while_nothing_changes),
        cmocka_unit_test(a_running_clock_is_drawn_once_a_second_and_a_paused_one_never),
        cmocka_unit_test(the_window_keeps_up_through_changes_exposure_and_resizing),
        cmocka_unit_test(a_key_shows_in_the_next_frame_from_idle),
        cmocka_unit_test(a_key_shows_in_the_next_frame_while_the_clock_runs),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
