/* The game with a virtual gamepad alone. */
#include "app/screens/screens.h"
#include "app/support/lab.h"
#include "app/support/layout.h"
#include "app/support/player.h"
#include "game/screens.h"
#include "lab/lab.h"

enum { TURN_MS = 1000 * TURN_TICKS / TICKS_PER_SECOND };

#define BUTTON(name) SDL_CONTROLLER_BUTTON_##name

typedef struct {
    Player *player;
    SDL_Joystick *joystick;
    bool by_stick;
} Hands;

static void plug_in(Hands *hands)
{
    const int device = SDL_JoystickAttachVirtual(SDL_JOYSTICK_TYPE_GAMECONTROLLER, SDL_CONTROLLER_AXIS_MAX,
                                                 SDL_CONTROLLER_BUTTON_MAX, 0);
    hands->joystick = SDL_JoystickOpen(device);
    assert_non_null(hands->joystick);
    SDL_JoystickSetVirtualAxis(hands->joystick, SDL_CONTROLLER_AXIS_TRIGGERLEFT, INT16_MIN);
    SDL_JoystickSetVirtualAxis(hands->joystick, SDL_CONTROLLER_AXIS_TRIGGERRIGHT, INT16_MIN);
    player_frame(hands->player, 0);
    player_frame(hands->player, 0);
}

static void unplug(Hands *hands)
{
    SDL_JoystickClose(hands->joystick);
    assert_int_equal(SDL_JoystickDetachVirtual(SDL_NumJoysticks() - 1), 0);
    player_frame(hands->player, 0);
}

/* The pad always arrives after the game has started. */
static Hands begin(const char *flags)
{
    SDL_SetHint(SDL_HINT_JOYSTICK_ALLOW_BACKGROUND_EVENTS, "1");
    Hands hands = {.player = player_open(flags)};
    player_wait(hands.player, 500);
    plug_in(&hands);
    return hands;
}

static void end(Hands *hands)
{
    SDL_JoystickClose(hands->joystick);
    player_close(hands->player);
}

/* The pad is read into SDL's queue at once, so that a press and its release can share a frame. */
static void set_button(Hands *hands, SDL_GameControllerButton button, bool down)
{
    SDL_JoystickSetVirtualButton(hands->joystick, button, down);
    SDL_JoystickUpdate();
}

static void set_axis(Hands *hands, SDL_GameControllerAxis axis, int32_t value)
{
    SDL_JoystickSetVirtualAxis(hands->joystick, axis, (int16_t)value);
    SDL_JoystickUpdate();
}

static void tap(Hands *hands, SDL_GameControllerButton button)
{
    set_button(hands, button, true);
    set_button(hands, button, false);
    player_frame(hands->player, 0);
}

static void push(Hands *hands, Direction direction)
{
    static const SDL_GameControllerButton DPAD[DIRECTION_COUNT] = {BUTTON(DPAD_LEFT), BUTTON(DPAD_UP),
                                                                   BUTTON(DPAD_RIGHT), BUTTON(DPAD_DOWN)};
    const Cell way = cell_step((Cell){0, 0}, direction);
    const SDL_GameControllerAxis axis = way.row != 0 ? SDL_CONTROLLER_AXIS_LEFTY : SDL_CONTROLLER_AXIS_LEFTX;
    if (hands->by_stick) {
        set_axis(hands, axis, (way.row + way.column) * INT16_MAX);
        set_axis(hands, axis, 0);
    } else {
        set_button(hands, DPAD[direction], true);
        set_button(hands, DPAD[direction], false);
    }
}

static void choose(Hands *hands, const char *label)
{
    const Menu *menu = &player_screen(hands->player)->menu;
    for (int32_t i = 0; strstr(menu->items[menu->selected].row.label, label) == NULL; i++) {
        assert_true(i < menu->count);
        tap(hands, BUTTON(DPAD_DOWN));
    }
    tap(hands, BUTTON(A));
}

static void fill(Hands *hands, Cell cell)
{
    const Cell *aim = &hands->player->app.play.scene.aim;
    tap(hands, BUTTON(DPAD_UP));
    for (int32_t i = abs(cell.row - aim->row); i > 0; i--) {
        push(hands, (Direction)(cell.row < aim->row ? COMMAND_UP : COMMAND_DOWN));
    }
    for (int32_t i = abs(cell.column - aim->column); i > 0; i--) {
        push(hands, (Direction)(cell.column < aim->column ? COMMAND_LEFT : COMMAND_RIGHT));
    }
    player_frame(hands->player, 0);
    assert_same_cell(*aim, cell);
    tap(hands, BUTTON(A));
}

static void win_level(Hands *hands)
{
    Player *player = hands->player;
    while (player_state(player)->outcome == OUTCOME_PLAYING) {
        Plan plan;
        level_plan(player_board(player), player_state(player), &plan);
        assert_int_equal(plan.result, PLAN_FOUND);
        const int32_t moves = player_state(player)->moves;
        for (int32_t i = 0; i < plan.count; i++) {
            if (plan.actions[i].kind == ACTION_FILL) {
                fill(hands, plan.actions[i].cell);
            } else if (plan.actions[i].kind == ACTION_STEP) {
                push(hands, plan.actions[i].direction);
                player_frame(player, 0);
            } else {
                tap(hands, BUTTON(X));
            }
            player_frame(player, player_state(player)->outcome == OUTCOME_PLAYING ? TURN_MS : 0);
        }
        assert_true(player_state(player)->moves > moves);
    }
    assert_int_equal(player_state(player)->outcome, OUTCOME_WON);
    player_frame(player, 750);
    player_look(hands->player);
}

TEST(the_map_and_the_daily_screen_need_only_the_pad)
{
    Hands hands = begin("");
    choose(&hands, "Puzzles");
    tap(&hands, BUTTON(DPAD_DOWN));
    tap(&hands, BUTTON(A));
    assert_int_equal(hands.player->app.play.game.setup.seed, 11);
    tap(&hands, BUTTON(START));
    choose(&hands, "Back to the map");
    assert_does_not_see(hands.player, "Ctrl+V");
    tap(&hands, BUTTON(DPAD_UP));
    tap(&hands, BUTTON(DPAD_UP));
    tap(&hands, BUTTON(A));
    assert_sees(hands.player, "LB RB");
    tap(&hands, BUTTON(DPAD_RIGHT));
    tap(&hands, BUTTON(A));
    assert_true(hands.player->app.play.game.setup.daily);
    end(&hands);
}

TEST(the_campaign_its_replay_and_its_record_need_only_the_pad)
{
    Hands hands = begin("--seed 38");
    Player *player = hands.player;
    choose(&hands, "New game");
    choose(&hands, "Coins");
    win_level(&hands);
    assert_does_not_see(player, "A-Z");
    hands.by_stick = true;
    win_level(&hands);
    tap(&hands, BUTTON(DPAD_RIGHT));
    assert_string_equal(player_screen(player)->prompt.text, "0.60");
    tap(&hands, BUTTON(DPAD_LEFT));
    tap(&hands, BUTTON(DPAD_DOWN));
    assert_string_equal(player_screen(player)->prompt.text, "0.40");
    tap(&hands, BUTTON(A));
    win_level(&hands);
    hands.by_stick = false;
    win_level(&hands);
    assert_ptr_equal(player_screen(player)->kind, &END_SCREEN);
    choose(&hands, "Title screen");
    choose(&hands, "Records");
    tap(&hands, BUTTON(A));
    assert_sees(player, "LB RB");
    tap(&hands, BUTTON(RIGHTSHOULDER));
    assert_sees(player, "try 2 of 4");
    tap(&hands, BUTTON(X));
    assert_sees(player, "paused");
    tap(&hands, BUTTON(B));
    assert_ptr_equal(player_screen(player)->kind, &RECORDS_SCREEN);
    end(&hands);
}

TEST(unplugging_pauses_and_the_pad_works_again_when_it_is_back)
{
    Hands hands = begin("--seed 38 --level 1");
    tap(&hands, BUTTON(Y));
    assert_int_equal(player_state(hands.player)->hints, 1);
    assert_sees(hands.player, "RT");
    assert_does_not_see(hands.player, "Esc");
    set_axis(&hands, SDL_CONTROLLER_AXIS_LEFTY, INT16_MAX);
    player_frame(hands.player, 0);
    unplug(&hands);
    assert_sees(hands.player, "Paused");
    assert_sees(hands.player, "Esc");
    player_wait(hands.player, 400);
    assert_int_equal(player_screen(hands.player)->menu.selected, 0);
    plug_in(&hands);
    tap(&hands, BUTTON(START));
    assert_ptr_equal(player_screen(hands.player)->kind, &PLAY_SCREEN);
    tap(&hands, BUTTON(BACK));
    assert_ptr_equal(hands.player->app.shell.top->kind, &HELP_SCREEN);
    tap(&hands, BUTTON(B));
    assert_ptr_equal(hands.player->app.shell.top->kind, &PLAY_SCREEN);
    end(&hands);
}

TEST(the_pad_steps_the_seed_and_repeats_while_held)
{
    Hands hands = begin("--seed 5");
    choose(&hands, "New game");
    choose(&hands, "seed");
    tap(&hands, BUTTON(RIGHTSHOULDER));
    tap(&hands, BUTTON(DPAD_DOWN));
    assert_string_equal(player_screen(hands.player)->prompt.text, "1004");
    set_button(&hands, BUTTON(DPAD_UP), true);
    player_wait(hands.player, 600);
    set_button(&hands, BUTTON(DPAD_UP), false);
    tap(&hands, BUTTON(A));
    assert_int_in_range(hands.player->app.next.setup.seed, 1007, 1011);
    end(&hands);
}

TEST(the_pad_chooses_among_the_open_nights)
{
    Hands hands = begin("--night 3");
    tap(&hands, BUTTON(DPAD_LEFT));
    assert_sees(hands.player, "night 1: ");
    tap(&hands, BUTTON(DPAD_RIGHT));
    tap(&hands, BUTTON(DPAD_RIGHT));
    assert_sees(hands.player, "to open night 4");
    tap(&hands, BUTTON(A));
    choose(&hands, "Flood");
    assert_int_equal(player_board(hands.player)->night, 3);
    end(&hands);
}

TEST(the_pad_sizes_a_descent_maze_and_claims_that_it_has_no_path)
{
    Hands hands = begin("--seed 3");
    choose(&hands, "Descent");
    choose(&hands, "One maze");
    tap(&hands, BUTTON(DPAD_UP));
    tap(&hands, BUTTON(A));
    assert_int_equal(player_board(hands.player)->grid.rows, 13);
    assert_sees(hands.player, "LT");
    set_axis(&hands, SDL_CONTROLLER_AXIS_TRIGGERLEFT, INT16_MAX);
    player_wait(hands.player, 100);
    assert_int_not_equal(player_state(hands.player)->outcome, OUTCOME_PLAYING);
    end(&hands);
}

TEST(the_pad_changes_settings_and_is_not_offered_the_rebinding_of_keys)
{
    Hands hands = begin("");
    choose(&hands, "Settings");
    tap(&hands, BUTTON(DPAD_LEFT));
    assert_int_equal(hands.player->app.settings.values[SETTING_VOLUME], 50);
    choose(&hands, "Keys");
    assert_sees(hands.player, "takes the keyboard");
    assert_does_not_see(hands.player, "change");
    tap(&hands, BUTTON(A));
    tap(&hands, BUTTON(B));
    tap(&hands, BUTTON(B));
    assert_ptr_equal(player_screen(hands.player)->kind, &SETTINGS_SCREEN);
    end(&hands);
}

static void edit_a_new_maze(Hands *hands)
{
    choose(hands, "New maze");
    choose(hands, "A blank grid");
    for (int32_t i = 0; i < 14; i++) {
        tap(hands, BUTTON(DPAD_DOWN));
    }
    tap(hands, BUTTON(A));
    tap(hands, BUTTON(DPAD_RIGHT));
    tap(hands, BUTTON(X));
    assert_sees(hands->player, "3x11, unsaved");
    tap(hands, BUTTON(Y));
    assert_does_not_see(hands->player, "unsaved");
    set_axis(hands, SDL_CONTROLLER_AXIS_TRIGGERLEFT, INT16_MAX);
    set_axis(hands, SDL_CONTROLLER_AXIS_TRIGGERLEFT, INT16_MIN);
    tap(hands, BUTTON(DPAD_RIGHT));
    tap(hands, BUTTON(RIGHTSHOULDER));
    tap(hands, BUTTON(RIGHTSHOULDER));
    tap(hands, BUTTON(A));
    assert_gauge(hands->player, "Shortest solution", "hidden");
    tap(hands, BUTTON(RIGHTSTICK));
    assert_gauge(hands->player, "Shortest solution", "5");
    assert_laid_out(hands->player, "redo");
    tap(hands, BUTTON(B));
}

TEST(everything_in_the_lab_is_within_reach)
{
    Hands hands = begin("--seed 7");
    Player *player = hands.player;
    choose(&hands, "Lab");
    edit_a_new_maze(&hands);
    choose(&hands, "Ask");
    tap(&hands, BUTTON(DPAD_UP));
    assert_gauge(player, "Within 5 cells?", "yes");
    tap(&hands, BUTTON(X));
    lab_settle(player);
    assert_laid_out(player, "Solvable?");
    tap(&hands, BUTTON(B));
    choose(&hands, "Watch");
    choose(&hands, "within k");
    tap(&hands, BUTTON(A));
    set_axis(&hands, SDL_CONTROLLER_AXIS_TRIGGERRIGHT, INT16_MAX);
    tap(&hands, BUTTON(DPAD_UP));
    set_axis(&hands, SDL_CONTROLLER_AXIS_TRIGGERRIGHT, INT16_MIN);
    tap(&hands, BUTTON(RIGHTSTICK));
    lab_settle(player);
    assert_gauge(player, "Limit k", "6");
    assert_laid_out(player, "That is the goal");
    tap(&hands, BUTTON(B));
    tap(&hands, BUTTON(B));
    static const char *const FILES[][2] = {{"Save as", "lab.txt"},
                                           {"Export", "lab.svg"},
                                           {"with solution", "lab-solved.svg"},
                                           {"Open", "lab.txt"}};
    for (int32_t i = 0; i < COUNT_OF(FILES); i++) {
        choose(&hands, FILES[i][0]);
        assert_mentions(player_screen(player)->prompt.text, FILES[i][1]);
        tap(&hands, BUTTON(A));
        assert_ptr_equal(player_screen(player)->kind, &LAB_SCREEN);
    }
    choose(&hands, "Play this maze");
    tap(&hands, BUTTON(B));
    choose(&hands, "Back to the Lab");
    assert_sees(player, "lab.txt, 3x11");
    end(&hands);
}

TEST(a_puzzle_is_made_sized_and_played_with_the_pad)
{
    Hands hands = begin("--seed 7");
    Player *player = hands.player;
    choose(&hands, "Lab");
    choose(&hands, "Puzzle");
    tap(&hands, BUTTON(LEFTSHOULDER));
    tap(&hands, BUTTON(DPAD_UP));
    tap(&hands, BUTTON(A));
    const PuzzleDraft *draft = &player->app.lab->puzzle.draft;
    assert_int_equal(puzzle_letter(puzzle_draft_now(draft), (Cell){2, 1}), 'R');
    assert_laid_out(player, "runner");
    tap(&hands, BUTTON(Y));
    assert_int_equal(puzzle_draft_now(draft)->hunter_count, 0);
    tap(&hands, BUTTON(RIGHTSTICK));
    tap(&hands, BUTTON(DPAD_LEFT));
    tap(&hands, BUTTON(B));
    assert_sees(player, "6x9");
    tap(&hands, BUTTON(LEFTSTICK));
    lab_await_verdict(player);
    assert_int_equal(player->app.play.game.setup.mode, MODE_PUZZLE);
    end(&hands);
}

TEST(a_shoulder_button_changes_the_view)
{
    Hands hands = begin("--seed 7 --level 1");
    tap(&hands, BUTTON(RIGHTSHOULDER));
    assert_sees(hands.player, "RB");
    assert_sees(hands.player, "whole board");
    end(&hands);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_map_and_the_daily_screen_need_only_the_pad),
        cmocka_unit_test(the_campaign_its_replay_and_its_record_need_only_the_pad),
        cmocka_unit_test(unplugging_pauses_and_the_pad_works_again_when_it_is_back),
        cmocka_unit_test(the_pad_steps_the_seed_and_repeats_while_held),
        cmocka_unit_test(the_pad_chooses_among_the_open_nights),
        cmocka_unit_test(the_pad_sizes_a_descent_maze_and_claims_that_it_has_no_path),
        cmocka_unit_test(the_pad_changes_settings_and_is_not_offered_the_rebinding_of_keys),
        cmocka_unit_test(a_shoulder_button_changes_the_view),
        cmocka_unit_test(everything_in_the_lab_is_within_reach),
        cmocka_unit_test(a_puzzle_is_made_sized_and_played_with_the_pad),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
