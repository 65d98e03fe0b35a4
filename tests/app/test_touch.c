/* Playing with a finger alone: no key is pressed here. */
#include "app/support/mouse.h"
#include "engine/levels/descent/descent.h"

enum { SWIPE = 70, TURN_MS = 250 };

static void touch(Player *player, const char *text)
{
    touch_at(player, point_of(player, text, 0.5F));
}

/* It must be large enough for a finger. */
static void press_button(Player *player, Command command)
{
    const KeyButtons *buttons = &player->app.shell.key_buttons;
    for (int32_t i = 0; i < buttons->count; i++) {
        if (buttons->commands[i] == (int32_t)command) {
            assert_true(buttons->rects[i].width >= 40 && buttons->rects[i].height >= 44);
            touch_at(player, rect_centre(buttons->rects[i]));
            return;
        }
    }
    fail_msg("no button gives command %d", (int)command);
}

static Point centre_of(const Player *player, Cell cell)
{
    return layout_centre(&player->app.play.layout, cell);
}

static void swipe_to(Player *player, Direction direction)
{
    const Cell step = cell_step((Cell){0, 0}, direction);
    const bool slants = player_board(player)->rules == level_rules(LEVEL_DESCENT);
    swipe(player, (float)(step.column * (slants ? SWIPE - 10 : SWIPE)),
          (float)(slants ? SWIPE : step.row * SWIPE));
}

static void act(Player *player, Action action)
{
    if (action.kind == ACTION_STEP) {
        swipe_to(player, action.direction);
    } else if (action.kind == ACTION_FILL) {
        const int32_t moves = player_state(player)->moves;
        touch_at(player, centre_of(player, action.cell));
        assert_int_equal(player_state(player)->moves, moves);
        touch_at(player, centre_of(player, action.cell));
    } else {
        press_button(player, action.kind == ACTION_WAIT ? COMMAND_WAIT : COMMAND_CLAIM);
    }
}

static void win_level(Player *player)
{
    while (player_state(player)->outcome == OUTCOME_PLAYING) {
        Plan plan;
        level_plan(player_board(player), player_state(player), &plan);
        assert_int_equal(plan.result, PLAN_FOUND);
        for (int32_t i = 0; i < plan.count; i++) {
            act(player, plan.actions[i]);
            if (player_state(player)->outcome == OUTCOME_PLAYING) {
                player_frame(player, TURN_MS);
            }
        }
    }
    assert_int_equal(player_state(player)->outcome, OUTCOME_WON);
    player_frame(player, 3000);
    player_look(player);
}

static void win_campaign(const char *flags)
{
    Player *player = player_open(flags);
    touch(player, "New game");
    touch(player, level_rules(LEVEL_COINS)->name);
    while (!game_is_won(&player->app.play.game)) {
        if (player->app.play.asks_walls) {
            touch(player, "Old graves");
        }
        player_frame(player, 1000);
        win_level(player);
    }
    assert_int_equal(game_totals(&player->app.play.game).stages_won, CAMPAIGN_STAGES);
    player_close(player);
}

TEST(a_campaign_is_won)
{
    win_campaign("--seed 7");
}

TEST(a_night_is_won)
{
    win_campaign("--seed 7 --night 2");
}

TEST(a_puzzle_is_won_after_an_undo_a_hint_and_a_pause)
{
    Player *player = player_open("--puzzle 12");
    player_frame(player, 1000);
    touch_at(player, centre_of(player, player_state(player)->player));
    assert_int_equal(player_state(player)->moves, 1);
    assert_sees(player, "swipe to move");
    press_button(player, COMMAND_UNDO);
    assert_int_equal(player_state(player)->moves, 0);
    press_button(player, COMMAND_HINT);
    for (int32_t i = 0; i < 5000 && player_state(player)->hints == 0; i++) {
        SDL_Delay(1);
        player_frame(player, 0);
    }
    assert_int_equal(player_state(player)->hints, 1);
    press_button(player, COMMAND_BACK);
    player_frame(player, 1000);
    touch(player, "Continue");
    win_level(player);
    assert_true(game_is_won(&player->app.play.game));
    player_close(player);
}

TEST(descents_are_won_by_diagonals_and_by_a_claim)
{
    bool had_path[2] = {false, false};
    for (int32_t seed = 1; !had_path[false] || !had_path[true]; seed++) {
        Player *player = player_open(label_of("--seed %d", seed).text);
        touch(player, "Descent");
        touch(player, "One maze");
        press_button(player, COMMAND_DOWN);
        press_button(player, COMMAND_CONFIRM);
        assert_int_equal(player_board(player)->grid.rows, 11);
        had_path[descent_has_path(player_board(player))] = true;
        win_level(player);
        player_close(player);
    }
}

static Direction way_on(const Player *player)
{
    return hint_find(player_board(player), player_state(player)).first.direction;
}

TEST(a_tap_steps_once_towards_it_and_a_finger_that_rests_walks_on)
{
    Player *player = player_open("--seed 7 --level 1");
    player_frame(player, 1000);
    const Cell next = cell_step(player_state(player)->player, way_on(player));
    touch_at(player, centre_of(player, next));
    player_wait(player, 1000);
    assert_same_cell(player_state(player)->player, next);
    assert_int_equal(player_state(player)->moves, 1);

    finger_at(player, SDL_FINGERDOWN, (Point){400, 200});
    finger_at(player, SDL_FINGERMOTION, (Point){400 + SWIPE, 200});
    assert_false(player->app.play.steering.holds[DIRECTION_RIGHT].down);
    player_wait(player, 400);
    assert_true(player->app.play.steering.holds[DIRECTION_RIGHT].down);
    finger_at(player, SDL_FINGERMOTION, (Point){400 + SWIPE, 200 + SWIPE});
    assert_false(player->app.play.steering.holds[DIRECTION_RIGHT].down);
    player_wait(player, 400);
    assert_true(player->app.play.steering.holds[DIRECTION_DOWN].down);
    finger_at(player, SDL_FINGERUP, (Point){400 + SWIPE, 200 + SWIPE});
    assert_false(player->app.play.steering.holds[DIRECTION_DOWN].down);

    press_button(player, COMMAND_RUN);
    assert_true(player->app.play.steering.run_key_down);
    press_button(player, COMMAND_RUN);
    assert_false(player->app.play.steering.run_key_down);
    player_close(player);
}

TEST(a_slow_swipe_in_a_puzzle_is_one_turn)
{
    Player *player = player_open("--puzzle 12");
    finger_at(player, SDL_FINGERDOWN, (Point){400, 200});
    finger_at(player, SDL_FINGERMOTION, (Point){400 - SWIPE, 200});
    player_wait(player, 1000);
    finger_at(player, SDL_FINGERUP, (Point){400 - SWIPE, 200});
    assert_int_equal(player_state(player)->moves, 1);
    player_close(player);
}

TEST(the_deep_goes_down_a_floor)
{
    Player *player = player_open("--seed 7");
    touch(player, "Puzzles");
    touch(player, "The Deep");
    for (int32_t i = 0; i < 20000 && game_totals(&player->app.play.game).stages_won < 2; i++) {
        player_frame(player, 1000);
        const Screen *screen = player_screen(player);
        if (screen->kind == player->app.parts->play_screen) {
            win_level(player);
        } else if (screen->menu.count > 0) {
            touch_at(player, rect_centre(screen->menu.items[0].rect));
        } else {
            SDL_Delay(1); /* the stairs are being made */
        }
    }
    assert_int_equal(game_totals(&player->app.play.game).stages_won, 2);
    player_close(player);
}

TEST(the_labs_playback_has_buttons)
{
    Player *player = player_open("--lab --demo bfs --step 20");
    swipe(player, SWIPE, 0);
    assert_sees(player, "21");
    press_button(player, COMMAND_LEFT);
    press_button(player, COMMAND_LEFT);
    assert_sees(player, "19");
    press_button(player, COMMAND_WAIT);
    assert_sees(player, "pause");
    assert_does_not_see(player, "Q quiz");
    player_close(player);
}

TEST(every_tap_on_a_button_of_the_lab_counts)
{
    Player *player = player_open("--lab --demo union-find");
    swipe(player, SWIPE, 0);
    touch(player, "weight/compress");
    touch(player, "weight/compress");
    assert_sees(player, "no compression");
    player_close(player);

    player = player_open("--lab");
    touch(player, "Ask");
    press_button(player, COMMAND_UP);
    press_button(player, COMMAND_CONFIRM);
    assert_sees(player, "Solutions within");
    press_button(player, COMMAND_WAIT);
    assert_sees(player, "Solutions in all");
    player_close(player);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_campaign_is_won),
        cmocka_unit_test(a_night_is_won),
        cmocka_unit_test(a_puzzle_is_won_after_an_undo_a_hint_and_a_pause),
        cmocka_unit_test(descents_are_won_by_diagonals_and_by_a_claim),
        cmocka_unit_test(a_tap_steps_once_towards_it_and_a_finger_that_rests_walks_on),
        cmocka_unit_test(a_slow_swipe_in_a_puzzle_is_one_turn),
        cmocka_unit_test(the_deep_goes_down_a_floor),
        cmocka_unit_test(the_labs_playback_has_buttons),
        cmocka_unit_test(every_tap_on_a_button_of_the_lab_counts),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
