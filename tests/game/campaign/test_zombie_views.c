/* The views of levels 3 and 4, read from their pixels while the real game is played. */
#include <math.h>

#include "app/support/player.h"
#include "game/campaign/drawing.h"
#include "support/games.h"
#include "support/oracle.h"

enum { SETTLED_MS = 1200, LIGHT_STAGE = 3 };

static const Theme *const THEMES[] = {&STANDARD_THEME, &CONTRAST_THEME};

/* Luminance and contrast are as WCAG 2 defines them. */
static double luminance(Colour colour)
{
    static const double WEIGHTS[] = {0.0722, 0.7152, 0.2126};
    double sum = 0;
    for (int32_t i = 0; i < COUNT_OF(WEIGHTS); i++) {
        const double value = (colour >> 8 * i & 0xFF) / 255.0;
        sum += WEIGHTS[i] * (value <= 0.04045 ? value / 12.92 : pow((value + 0.055) / 1.055, 2.4));
    }
    return sum;
}

static double contrast(Colour lighter, Colour darker)
{
    return (luminance(lighter) + 0.05) / (luminance(darker) + 0.05);
}

static Colour pixel_in(const Player *player, Cell cell, float across, float down)
{
    const Bitmap *bitmap = &player->app.shell.canvas.bitmap;
    const Rect rect = layout_rect(&player->app.play.layout, cell);
    return bitmap->pixels[(rect.y + (int32_t)(down * (float)rect.height)) * bitmap->width + rect.x +
                          (int32_t)(across * (float)rect.width)];
}

/* Whether no piece, arrow or halo is near. */
static bool is_bare(const Player *player, Cell cell)
{
    const Board *board = player_board(player);
    const State *state = player_state(player);
    bool bare = cell_distance(cell, state->player) > 3 && cell_distance(cell, board->exit) > 4;
    for (int32_t i = 0; i < board->coin_count; i++) {
        bare = bare && cell_distance(cell, board->coins[i]) > 2;
    }
    for (int32_t i = 0; i < board->zombie_count; i++) {
        bare = bare && cell_distance(cell, state->zombies[i].next) > (board->coin_count > 0 ? 2 : 5);
    }
    return bare;
}

static void assert_light_reaches(const Player *player, int32_t steps)
{
    const Grid *grid = &player_board(player)->grid;
    const Walks walks = oracle_walks(grid, player_state(player)->player, NO_CELL);
    FOR_CELLS_IN_VIEW (cell, &player->app.play.layout) {
        if (grid_is_floor(grid, cell) && is_bare(player, cell)) {
            const Colour spark = pixel_in(player, cell, 0.5F, 0.5F);
            const double against_black = contrast(spark, 0);
            assert_true(walks.at[grid_index(grid, cell)] <= steps ? against_black > 3 : against_black < 1.3);
        }
    }
}

TEST(a_cell_is_lit_exactly_when_it_is_within_the_steps_left)
{
    for (int32_t calm = 0; calm < COUNT_OF(THEMES); calm++) {
        Player *player = player_open("--seed 7 --level 4 --turn-based");
        player->app.shell.look = (Look){THEMES[calm], 100, calm == 1};
        player->frame_ms = 50;
        Plan plan;
        level_plan(player_board(player), player_state(player), &plan);
        for (int32_t turn = 0; turn < plan.count - 1; turn++) {
            player_turn(player, plan.actions[turn]);
            player_wait(player, calm == 1 ? 0 : SETTLED_MS);
            assert_light_reaches(player, player_state(player)->own.light.steps_left);
        }
        player_close(player);
    }
}

TEST(the_light_goes_out_on_either_kind_of_loss_and_then_nothing_moves)
{
    static const Outcome LOSSES[] = {OUTCOME_CAUGHT, OUTCOME_OUT_OF_STEPS};
    for (int32_t i = 0; i < COUNT_OF(LOSSES); i++) {
        Player *player = player_open("--seed 7 --level 4");
        State *state = &player->app.play.game.state;
        state->outcome = LOSSES[i];
        state->zombies[0].cell = state->player;
        player_wait(player, 2 * SETTLED_MS);
        FOR_CELLS_IN_VIEW (cell, &player->app.play.layout) {
            const Colour colour = pixel_in(player, cell, 0.5F, 0.5F);
            if (cell.column < 10 && cell_distance(cell, state->player) > 5 && is_bare(player, cell)) {
                assert_true((colour >> 16 & 0xFF) <= (colour & 0xFF));
            }
        }
        assert_true(player->loop.sleep > 0);
        player_close(player);
    }
}

static void assert_walls_lighter_than_floor(const Player *player)
{
    double darkest_wall = 1;
    double lightest_floor = 0;
    FOR_CELLS_IN_VIEW (cell, &player->app.play.layout) {
        const double shade = luminance(pixel_in(player, cell, 0.15F, 0.15F));
        if (!is_bare(player, cell) || cell_distance(cell, player_board(player)->own.zombies.map) <= 1) {
            continue;
        }
        if (grid_is_floor(&player_board(player)->grid, cell)) {
            lightest_floor = fmax(lightest_floor, shade);
        } else {
            darkest_wall = fmin(darkest_wall, shade);
        }
    }
    assert_true(darkest_wall < 1 && darkest_wall > 1.5 * lightest_floor);
}

TEST(walls_stay_lighter_than_all_floor_while_the_map_sweeps_out)
{
    for (int32_t i = 0; i < COUNT_OF(THEMES); i++) {
        Player *player = player_open("--seed 7 --level 3 --wall-probability .45 --window 1280x720");
        player->app.shell.look.theme = THEMES[i];
        player_wait(player, SETTLED_MS);
        player->app.play.game.state.own.zombies.has_map = true;
        player->app.play.scene.last[EVENT_MAP_TAKEN] = (Sight){player->now, (Cell){-9, -9}, NO_CELL};
        for (int32_t frame = 0; frame < 12; frame++) {
            player_frame(player, 100);
            assert_walls_lighter_than_floor(player);
        }
        player_close(player);
    }
}

TEST(a_track_is_where_the_zombie_then_walks)
{
    Player *player = player_open("--seed 3 --level 3 --wall-probability .3 --zombies 40");
    const Board *board = player_board(player);
    State state = *player_state(player);
    Plan plan;
    level_plan(board, &state, &plan);
    Events events;
    for (int32_t tick = 0; tick < 4 * BEAT_TICKS; tick++) {
        for (int32_t zombie = 0; zombie < board->zombie_count; zombie++) {
            const ZombieTrack track = zombie_track(board, &state, zombie);
            Zombie walker = zombie_wake(&board->grid, GAIT_ROAM, &board->zombies[zombie]);
            for (int32_t beat = 1; beat <= tick / BEAT_TICKS + FORESEEN_STEPS; beat++) {
                zombie_step(&board->grid, GAIT_ROAM, &board->zombies[zombie], beat, &walker);
                if (beat > tick / BEAT_TICKS) {
                    assert_same_cell(track.cells[beat - tick / BEAT_TICKS - 1], walker.cell);
                }
            }
        }
        assert_int_equal(state.tick, tick);
        level_tick(board, &state, tick % TURN_TICKS == 0 ? plan.actions[tick / TURN_TICKS] : NO_ACTION,
                   &events);
    }
    player_close(player);
}

TEST(in_turns_a_zombie_is_solid_exactly_when_it_is_about_to_step)
{
    static const char *const LEVELS[] = {
        "--seed 7 --level 3 --wall-probability .45 --turn-based --window 1280x720",
        "--seed 7 --level 4 --turn-based --window 1280x720"};
    for (int32_t i = 0; i < COUNT_OF(LEVELS); i++) {
        Player *player = player_open(LEVELS[i]);
        for (int32_t turn = 0; turn < 4; turn++) {
            player_wait(player, SETTLED_MS);
            const State before = *player_state(player);
            const double body = luminance(pixel_in(player, before.zombies[0].cell, 0.2F, 0.5F));
            player_turn(player, (Action){.kind = ACTION_WAIT});
            assert_true(level_beat_fell(player_board(player), &before, player_state(player)) ? body > 0.3
                                                                                             : body < 0.05);
        }
        player_close(player);
    }
}

TEST(the_sample_shows_what_is_dug_at_every_probability)
{
    Player *player = player_open("--seed 7 --level 3");
    player_type(player, "0");
    assert_sees(player, "0% walls, 0 dug out");
    player_tap(player, SDL_SCANCODE_BACKSPACE);
    player_type(player, "1");
    assert_sees(player, "100% walls, 74 dug out"); /* 25 + 50 - 1 cells, by way of the map */
    player_close(player);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_cell_is_lit_exactly_when_it_is_within_the_steps_left),
        cmocka_unit_test(the_light_goes_out_on_either_kind_of_loss_and_then_nothing_moves),
        cmocka_unit_test(walls_stay_lighter_than_all_floor_while_the_map_sweeps_out),
        cmocka_unit_test(a_track_is_where_the_zombie_then_walks),
        cmocka_unit_test(in_turns_a_zombie_is_solid_exactly_when_it_is_about_to_step),
        cmocka_unit_test(the_sample_shows_what_is_dug_at_every_probability),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
