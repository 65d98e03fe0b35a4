/* The whole board and the close-up, as a player meets them. */
#include "app/support/layout.h"
#include "app/support/mouse.h"
#include "game/flow.h"
#include "game/screens.h"
#include "game/viewer.h"
#include "support/games.h"
#include "support/scratch.h"

enum { SETTLED_MS = 2000 };

static const char *const WINDOWS[] = {"800x450", "1280x720", "800x900"};

static Player *open_level(int32_t level, const char *window)
{
    Player *player = player_open(message_of("--seed 7 --level %d --window %s", level, window).text);
    if (level == 3) {
        player_tap(player, SDL_SCANCODE_RETURN);
    }
    player_frame(player, SETTLED_MS);
    return player;
}

static bool covers(Rect outer, Rect inner)
{
    const Rect both = rect_intersect(outer, inner);
    return both.width == inner.width && both.height == inner.height;
}

static bool shows_whole(Player *player)
{
    player_frame(player, 0);
    player_frame(player, SETTLED_MS);
    return covers(player->app.play.layout.view, player->app.play.layout.rect);
}

static void assert_sees_what_is_near(const Player *player)
{
    const Play *play = &player->app.play;
    const int32_t reach = CLOSE_REACH * play->layout.side;
    const Rect near = rect_inset(layout_rect(&play->layout, player_state(player)->player), -reach, -reach);
    const Rect overview = play->scene.camera.overview_rect;
    assert_true(covers(play->layout.view, rect_intersect(near, play->layout.rect)));
    assert_false(rect_is_empty(overview));
    assert_true(covers(canvas_area(&player->app.shell.canvas), overview));
    assert_true(rect_is_empty(rect_intersect(near, overview)));
}

TEST(each_level_begins_whole_with_its_rim_and_tab_goes_there_and_back)
{
    static const int32_t LEVELS[] = {1, 3, 4};
    for (int32_t i = 0; i < COUNT_OF(WINDOWS) * COUNT_OF(LEVELS); i++) {
        Player *player = open_level(LEVELS[i % COUNT_OF(LEVELS)], WINDOWS[i / COUNT_OF(LEVELS)]);
        assert_true(shows_whole(player));
        const BoardLayout whole = player->app.play.layout;
        assert_in_range(whole.rim, 3, whole.side);
        assert_true(
            covers(canvas_area(&player->app.shell.canvas), rect_inset(whole.rect, -whole.rim, -whole.rim)));
        player_tap(player, SDL_SCANCODE_TAB);
        assert_false(shows_whole(player));
        assert_sees_what_is_near(player);
        assert_laid_out(player, "whole board");
        player_tap(player, SDL_SCANCODE_TAB);
        assert_true(shows_whole(player));
        assert_memory_equal(&player->app.play.layout, &whole, sizeof whole);
        assert_int_equal(player_state(player)->tick, 0);
        player_close(player);
    }
}

TEST(at_full_pace_all_that_is_near_stays_in_view_and_clear_of_the_overview)
{
    enum { STEPS = 120 };
    for (int32_t i = 0; i < COUNT_OF(WINDOWS); i++) {
        Player *player = open_level(1, WINDOWS[i]);
        player_tap(player, SDL_SCANCODE_TAB);
        assert_false(shows_whole(player));
        Plan plan;
        level_plan(player_board(player), player_state(player), &plan);
        for (int32_t turn = 0; turn < STEPS; turn++) {
            player_tap(player, action_key(plan.actions[turn]));
            player_frame(player, player->app.play.scene.step_ms + player->frame_ms);
            assert_sees_what_is_near(player);
        }
        assert_int_equal(player_state(player)->moves, STEPS);
        player_close(player);
    }
}

TEST(the_change_passes_through_few_sizes_takes_keys_and_comes_to_rest)
{
    Player *player = open_level(1, "1280x720");
    player_tap(player, SDL_SCANCODE_TAB);
    player_tap(player, action_key(hint_find(player_board(player), player_state(player)).first));
    assert_int_equal(player_state(player)->moves, 1);
    int32_t sizes = 0;
    for (int32_t frame = 0; frame < 100; frame++) {
        const int32_t side = player->app.play.layout.side;
        player_frame(player, 2);
        sizes += player->app.play.layout.side != side;
    }
    assert_in_range(sizes, 2, 5);
    assert_int_equal(player->app.play.layout.side, 44);
    player_frame(player, SETTLED_MS);
    assert_true(player->loop.sleep > 0);

    player->app.shell.look.calm = true;
    player_tap(player, SDL_SCANCODE_TAB);
    assert_true(covers(player->app.play.layout.view, player->app.play.layout.rect));
    player_close(player);
}

TEST(the_mouse_changes_the_view_and_alt_with_tab_does_not)
{
    Player *player = open_level(4, "1280x720");
    player_chord(player, SDL_SCANCODE_LALT, SDL_SCANCODE_TAB);
    assert_true(shows_whole(player));
    click(player, "close up", 0.5F);
    assert_false(shows_whole(player));
    click_at(player, rect_centre(player->app.play.scene.camera.overview_rect), SDL_BUTTON_LEFT);
    assert_true(shows_whole(player));
    send_event(player, (SDL_Event){.wheel = {.type = SDL_MOUSEWHEEL, .y = 1}});
    assert_false(shows_whole(player));
    wheel_down(player);
    wheel_down(player);
    assert_true(shows_whole(player));
    player_close(player);
}

static Wish wish_close(const Scene *scene)
{
    (void)scene;
    return WISH_CLOSE;
}

TEST(a_levels_wish_holds_until_the_player_chooses_and_a_choice_outlasts_the_try)
{
    Player *player = open_level(1, "800x450");
    LevelView view = *player->app.play.scene.view;
    view.wish = wish_close;
    player->app.play.scene.view = &view;
    assert_false(shows_whole(player));
    player_tap(player, SDL_SCANCODE_TAB);
    assert_true(shows_whole(player));
    player_tap(player, SDL_SCANCODE_TAB);
    player_tap(player, SDL_SCANCODE_ESCAPE);
    click(player, "Try again", 0.5F);
    assert_false(shows_whole(player));
    player_close(player);
}

TEST(a_huge_maze_begins_close_and_its_whole_is_a_map_that_a_hint_leaves)
{
    enum { SIDE = 601 };
    static char text[SIDE * (SIDE + 1) + 1];
    for (int32_t i = 0; i < SIDE * (SIDE + 1); i++) {
        const Cell cell = {i / (SIDE + 1), i % (SIDE + 1)};
        const bool wall = cell.row % (SIDE - 1) == 0 || cell.column % (SIDE - 1) == 0;
        text[i] = *(cell.column == SIDE ? "\n" : wall ? "#" : ".");
    }
    text[SIDE + 2] = 'E';
    text[(SIDE - 1) * (SIDE + 1) - 3] = 'S';
    Player *player = player_open("");
    scratch_write("yard.txt", text);
    player_drop(player, scratch_path("yard.txt"));
    assert_false(shows_whole(player));
    assert_sees_what_is_near(player);
    player_tap(player, SDL_SCANCODE_TAB);
    assert_true(player->app.play.scene.camera.overview_rect.height >
                player->app.shell.canvas.bitmap.height / 2);
    player_tap(player, SDL_SCANCODE_F2);
    assert_sees_what_is_near(player);
    player_close(player);
}

TEST(a_large_descent_has_a_close_up_and_shows_its_answer_whole)
{
    Player *player = player_open("--seed 2026 --window 1280x720");
    flow_new_game(&player->app, &(GameSetup){.mode = MODE_DESCENT, .seed = 3, .size = 40});
    screens_settle(&player->app.shell);
    assert_true(shows_whole(player));
    player_tap(player, SDL_SCANCODE_TAB);
    assert_false(shows_whole(player));
    assert_sees_what_is_near(player);
    player_tap(player, SDL_SCANCODE_N);
    player_wait(player, SETTLED_MS);
    assert_true(shows_whole(player));
    player_close(player);
}

TEST(a_replay_keeps_its_close_up_through_a_seek)
{
    Player *player = player_open("");
    Game game;
    games_begin(&game, CAMPAIGN_FROM(0, 7));
    assert_true(autoplay_try(&game));
    replay_screen_open(&player->app.shell, &game);
    player_wait(player, 600);
    player_tap(player, SDL_SCANCODE_TAB);
    player_tap(player, SDL_SCANCODE_RIGHT);
    const Viewer *viewer = player_screen(player)->state;
    assert_false(rect_is_empty(viewer->scene.camera.overview_rect));
    assert_laid_out(player, "whole board");
    player_close(player);
}

TEST(settings_that_gave_tab_away_keep_it_and_the_close_up_has_another_key)
{
    static const struct {
        const char *text;
        SDL_Scancode key;
    } CASES[] = {{"key-hint = Tab\n", SDL_SCANCODE_U}, {"key-close-up = C\n", SDL_SCANCODE_C}};
    for (int32_t i = 0; i < COUNT_OF(CASES); i++) {
        scratch_clear();
        scratch_write("settings.txt", CASES[i].text);
        Player *player = player_reopen("--seed 7 --level 1");
        assert_does_not_see(player, "bad line");
        player_tap(player, SDL_SCANCODE_TAB);
        assert_true(shows_whole(player));
        player_tap(player, CASES[i].key);
        assert_false(shows_whole(player));
        player_close(player);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(each_level_begins_whole_with_its_rim_and_tab_goes_there_and_back),
        cmocka_unit_test(at_full_pace_all_that_is_near_stays_in_view_and_clear_of_the_overview),
        cmocka_unit_test(the_change_passes_through_few_sizes_takes_keys_and_comes_to_rest),
        cmocka_unit_test(the_mouse_changes_the_view_and_alt_with_tab_does_not),
        cmocka_unit_test(a_levels_wish_holds_until_the_player_chooses_and_a_choice_outlasts_the_try),
        cmocka_unit_test(a_huge_maze_begins_close_and_its_whole_is_a_map_that_a_hint_leaves),
        cmocka_unit_test(a_large_descent_has_a_close_up_and_shows_its_answer_whole),
        cmocka_unit_test(a_replay_keeps_its_close_up_through_a_seek),
        cmocka_unit_test(settings_that_gave_tab_away_keep_it_and_the_close_up_has_another_key),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
