/* No screen takes a key that was meant for the one before. */
#include "app/support/mouse.h"
#include "ui/page.h"

static void await_next_screen(Player *player)
{
    for (const Screen *before = player_screen(player); player_screen(player) == before;) {
        assert_true(player->now < 1e6);
        player_frame(player, 50);
    }
}

/* Longer than the time that it takes to see a screen. */
static void mash(Player *player)
{
    static const SDL_Scancode KEYS[] = {SDL_SCANCODE_RETURN, SDL_SCANCODE_DOWN,     SDL_SCANCODE_SPACE,
                                        SDL_SCANCODE_KP_2,   SDL_SCANCODE_KP_ENTER, SDL_SCANCODE_RETURN};
    const Screen *screen = player_screen(player);
    const int32_t row = screen->menu.selected;
    for (int32_t i = 0; i < COUNT_OF(KEYS); i++) {
        if (!screen->typing || KEYS[i] != SDL_SCANCODE_KP_2) {
            player_tap(player, KEYS[i]);
        }
        click_at(player, rect_centre(screen->menu.items[0].rect), SDL_BUTTON_LEFT);
        assert_true(player_screen(player) == screen && screen->menu.selected == row);
        player_frame(player, 160);
    }
}

TEST(what_follows_any_win_outlasts_a_flurry_of_keys_and_then_takes_enter)
{
    static const char *const ROUTES[] = {"n2", "n4", "d1\n", "p\n", "pen"};
    for (int32_t i = 0; i < 2 * COUNT_OF(ROUTES); i++) {
        Player *player = player_open("--seed 3");
        player_type(player, ROUTES[i / 2]);
        while (player->app.play.game.try_count == 0) {
            SDL_Delay(1);
            player_type(player, "1");
        }
        player_reach_exit(player);
        if (i % 2 == 0) {
            await_next_screen(player);
        } else {
            player_tap(player, SDL_SCANCODE_RETURN); /* skips the celebration */
        }
        while (!player_screen(player)->typing && player_screen(player)->menu.count == 0) {
            SDL_Delay(1);
            player_frame(player, 0);
        }
        mash(player);
        const ScreenKind *kind = player_screen(player)->kind;
        player_frame(player, UNSEEN_STILL_MS);
        player_tap(player, SDL_SCANCODE_RETURN);
        assert_true(player_screen(player)->kind != kind);
        player_close(player);
    }
}

TEST(a_loss_outlasts_a_flurry_of_keys_but_r_tries_again_at_once)
{
    Player *player = player_open("--seed 3");
    player_type(player, "d1\nn");
    player_frame(player, 20);
    assert_sees(player, "There was a path");
    player_type(player, "nq");
    mash(player);
    assert_false(player->app.shell.quit);
    player_type(player, "r");
    assert_int_equal(player->app.play.game.try_count, 2);
    player_close(player);
}

TEST(an_answer_typed_ahead_is_taken_at_once)
{
    Player *player = player_open("--seed 3 --level 2");
    player_reach_exit(player);
    player_type(player, ".3\n");
    assert_int_equal(player_board(player)->level, LEVEL_ZOMBIES);
    player_close(player);
}

TEST(a_double_click_chooses_once)
{
    Player *player = player_open("--seed 3");
    click(player, "New game", 0.5F);
    const Point point = point_of(player, "Type a seed", 0.5F);
    SDL_Event second = {.button = {.type = SDL_MOUSEBUTTONDOWN,
                                   .button = SDL_BUTTON_LEFT,
                                   .clicks = 2,
                                   .x = (int32_t)point.x,
                                   .y = (int32_t)point.y}};
    send_event(player, second);
    assert_sees(player, "Which level");
    second.button.clicks = 1;
    send_event(player, second);
    assert_sees(player, "Enter a seed");
    player_close(player);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(what_follows_any_win_outlasts_a_flurry_of_keys_and_then_takes_enter),
        cmocka_unit_test(a_loss_outlasts_a_flurry_of_keys_but_r_tries_again_at_once),
        cmocka_unit_test(an_answer_typed_ahead_is_taken_at_once),
        cmocka_unit_test(a_double_click_chooses_once),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
