/* The mouse, aimed at what was drawn. */
#include "app/screens/screens.h"
#include "app/support/lab.h"
#include "app/support/mouse.h"
#include "game/viewer.h"

TEST(menus_follow_the_pointer_the_wheel_and_both_buttons)
{
    Player *player = player_open("--seed 3");
    move_to(player, point_of(player, "Daily", 0.5F), 0);
    wheel_down(player);
    assert_string_equal(player_screen(player)->menu.items[player_screen(player)->menu.selected].row.label,
                        "Descent");
    click(player, "New game", 0.5F);
    click(player, "Flood", 0.5F);
    click_at(player, (Point){0, 0}, SDL_BUTTON_RIGHT);
    click(player, "Title screen", 0.5F);
    assert_ptr_equal(player_screen(player)->kind, &TITLE_SCREEN);
    player_close(player);
}

TEST(on_the_title_left_and_right_lead_to_the_moons_or_along_the_last_line)
{
    static const struct {
        SDL_Scancode key;
        const char *then;
    } STEPS[] = {{SDL_SCANCODE_LEFT, "New game"}, {SDL_SCANCODE_RIGHT, "New game"},
                 {SDL_SCANCODE_UP, "Continue"},   {SDL_SCANCODE_UP, "Quit"},
                 {SDL_SCANCODE_RIGHT, "Quit"},    {SDL_SCANCODE_LEFT, "Settings"},
                 {SDL_SCANCODE_LEFT, "Records"},  {SDL_SCANCODE_LEFT, "Records"}};
    Player *player = player_open("--seed 3 --level 4");
    player_turn(player, action_wait());
    player_close(player);
    player = player_reopen("");
    const Menu *menu = &player_screen(player)->menu;
    for (int32_t i = 0; i < COUNT_OF(STEPS); i++) {
        player_tap(player, STEPS[i].key);
        assert_string_equal(menu->items[menu->selected].row.label, STEPS[i].then);
    }
    click(player, "Continue", 0.5F);
    assert_sees(player, "Last Light");
    player_close(player);
}

TEST(clicks_lead_through_the_map_the_chapters_tiles_and_the_calendar)
{
    Player *player = player_open("");
    click(player, "Puzzles", 0.5F);
    move_to(player, rect_centre(player_screen(player)->menu.items[11].rect), 0);
    assert_sees(player, book_puzzle(12).title);
    click_at(player, rect_centre(player_screen(player)->menu.items[11].rect), SDL_BUTTON_LEFT);
    assert_int_equal(player->app.play.game.setup.seed, 12);
    const Rect tiles = player->app.chapter_tiles;
    click_at(player, (Point){(float)rect_right(tiles) - 5, (float)rect_bottom(tiles) - 5}, SDL_BUTTON_LEFT);
    assert_int_equal(player->app.play.game.setup.seed, 20);
    click_at(player, (Point){0, 0}, SDL_BUTTON_RIGHT);
    click(player, "Back to the map", 0.5F);
    assert_sees(player, book_puzzle(20).title);
    click(player, "Daily", 0.5F);
    click(player, "Campaign", 0.5F);
    assert_true(player->app.play.game.setup.daily);
    player_close(player);
}

TEST(a_settings_arrows_go_their_own_ways_and_stop_at_the_ends)
{
    Player *player = player_open("");
    click(player, "Settings", 0.5F);
    click(player, "60%", 0.05F);
    assert_int_equal(player->app.settings.values[SETTING_VOLUME], 50);
    for (int32_t i = 0; i < 6; i++) {
        click(player, "% ›", 0.95F);
    }
    assert_int_equal(player->app.settings.values[SETTING_VOLUME], 100);
    player_close(player);
}

TEST(a_click_rebinds_the_key_that_it_is_on)
{
    Player *player = player_open("--window 1280x720");
    click(player, "Settings", 0.5F);
    click(player, "Keys…", 0.5F);
    click(player, "[←]", 0.95F);
    player_tap(player, SDL_SCANCODE_J);
    assert_int_equal(player->app.settings.bindings.keys[COMMAND_LEFT][0], SDL_SCANCODE_LEFT);
    assert_int_equal(player->app.settings.bindings.keys[COMMAND_LEFT][1], SDL_SCANCODE_J);
    player_close(player);
}

TEST(clicks_win_level_two_and_reach_its_replay_through_the_records)
{
    Player *player = player_open("--seed 38 --level 2");
    Plan plan;
    level_plan(player_board(player), player_state(player), &plan);
    for (int32_t i = 0; i < plan.count; i++) {
        const Point point = layout_centre(&player->app.play.layout, plan.actions[i].cell);
        move_to(player, point, 0);
        assert_same_cell(player->app.play.scene.aim, plan.actions[i].cell);
        click_at(player, point, SDL_BUTTON_LEFT);
        player_frame(player, 100);
    }
    assert_int_equal(player_state(player)->outcome, OUTCOME_WON);
    player_frame(player, 750);
    click_at(player, (Point){0, 0}, SDL_BUTTON_RIGHT);
    click(player, "Title screen", 0.5F);
    click(player, "Records", 0.5F);
    click(player, "Daily", 0.5F);
    wheel_down(player);
    assert_sees(player, "Win a daily puzzle");
    click(player, "Campaign", 0.5F);
    player_tap(player, SDL_SCANCODE_SPACE);

    const Viewer *viewer = player_screen(player)->state;
    const int64_t half = playback_length(&viewer->game) / 2;
    click_at(player, rect_centre(viewer->track), SDL_BUTTON_LEFT);
    assert_int_in_range(playback_position(&viewer->playback), half - 1, half + 1);
    move_to(player, (Point){(float)viewer->track.x, rect_centre(viewer->track).y}, SDL_BUTTON_LMASK);
    assert_int_equal(playback_position(&viewer->playback), 0);

    click_at(player, (Point){0, 0}, SDL_BUTTON_RIGHT);
    click(player, "Level 3", 0.5F);
    assert_true(player_screen(player)->kind->title != NULL);
    player_close(player);
}

TEST(clicks_pick_the_ends_of_a_pasted_maze)
{
    Player *player = player_open("--seed 3");
    player_type(player, "d1GGGGGGGGG\n");
    click_at(player, (Point){400, 250}, SDL_BUTTON_LEFT);
    assert_sees(player, "destination");
    click_at(player, (Point){400, 250}, SDL_BUTTON_RIGHT);
    player_type(player, "\n\n");
    assert_same_cell(player_state(player)->player, (Cell){1, 1});
    player_close(player);
}

/* Feels for a cell of the Lab's editor, by the cursor that follows the pointer. */
static Point find_cell(Player *player, const char *name)
{
    enum { STRIDE = 40, ACROSS = 12, DOWN = 10 };
    for (int32_t i = 0; i < ACROSS * DOWN; i++) {
        const Cell spot = {i / ACROSS * STRIDE, i % ACROSS * STRIDE};
        const Point point = {(float)spot.column, (float)spot.row};
        const bool was_there = player_sees(player, name);
        move_to(player, point, 0);
        if (!was_there && player_sees(player, name)) {
            return point;
        }
    }
    fail_msg("the pointer never reaches %s", name);
    return (Point){0};
}

TEST(the_labs_editor_draws_strokes_and_drags_ends)
{
    Player *player = lab_visit(player_open("--seed 7"), "S...\n....\n...E\n");
    click(player, "Edit", 0.5F);
    click(player, "F2", 0.5F);
    const Point left = find_cell(player, "(1, 0)");
    const Point right = find_cell(player, "(1, 3)");
    const Point goal = find_cell(player, "(2, 3)");
    click_at(player, left, SDL_BUTTON_LEFT);
    move_to(player, right, SDL_BUTTON_LMASK);
    move_to(player, goal, 0);
    assert_memory_equal(lab_maze(player)->grid.tiles, "\0\0\0\0\1\1\1\1\0\0\0\0", 12);
    assert_gauge(player, "Regions", "2");
    player_chord(player, KEY(LCTRL), KEY(Z));
    click_at(player, goal, SDL_BUTTON_LEFT);
    move_to(player, left, SDL_BUTTON_LMASK);
    assert_gauge(player, "Shortest solution", "2");
    click(player, "Move the start", 0.5F);
    click_at(player, right, SDL_BUTTON_LEFT);
    assert_same_cell(lab_maze(player)->start, (Cell){1, 3});
    player_close(player);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(menus_follow_the_pointer_the_wheel_and_both_buttons),
        cmocka_unit_test(on_the_title_left_and_right_lead_to_the_moons_or_along_the_last_line),
        cmocka_unit_test(clicks_lead_through_the_map_the_chapters_tiles_and_the_calendar),
        cmocka_unit_test(a_settings_arrows_go_their_own_ways_and_stop_at_the_ends),
        cmocka_unit_test(a_click_rebinds_the_key_that_it_is_on),
        cmocka_unit_test(clicks_win_level_two_and_reach_its_replay_through_the_records),
        cmocka_unit_test(clicks_pick_the_ends_of_a_pasted_maze),
        cmocka_unit_test(the_labs_editor_draws_strokes_and_drags_ends),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
