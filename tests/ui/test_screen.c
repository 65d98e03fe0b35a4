/* The stack of screens, with made-up screens that write down what happens to them. */
#include "support/testing.h"
#include "ui/page.h"

static char happened[64];
static Command last_command;

static void note(const Screen *screen, char what)
{
    const char *name = screen->state;
    SDL_strlcat(happened, (char[]){what, *name, '\0'}, sizeof happened);
}

static void enter(Screen *screen)
{
    note(screen, '+');
    menu_add(&screen->menu, 0, "home", choose_home);
    menu_add(&screen->menu, 0, "back", screen_pop);
}

static void resume(Screen *screen)
{
    note(screen, '=');
}

static void leave(Screen *screen)
{
    note(screen, '-');
}

static void input(Screen *screen, const Input *input)
{
    last_command = input->command;
    screen_menu_or_back(screen, input);
}

#define TRAITS .state_size = 1, .enter = enter, .resume = resume, .leave = leave, .input = input
static const ScreenKind PLAIN = {TRAITS};
static const ScreenKind OVERLAY = {TRAITS, .is_overlay = true};
static const ScreenKind KEEPER = {TRAITS, .keeps_row = true};
static const Borrowing BORROWING = {COMMAND_NEW, COMMAND_CLAIM};
static const ScreenKind BORROWER = {TRAITS, .borrowings = &BORROWING, .borrowing_count = 1};

static Shell *open_shell(void)
{
    Shell *shell = calloc(1, sizeof *shell);
    assert_non_null(shell);
    shell->bindings = KEYBOARD.defaults;
    assert_true(screens_open(shell, NULL, &PLAIN));
    *(char *)shell->top->state = 'h';
    happened[0] = '\0';
    return shell;
}

static void close_shell(Shell *shell)
{
    screens_close(shell);
    free(shell);
}

static Screen *push(Shell *shell, const ScreenKind *kind, char name)
{
    Screen *screen = screen_push(shell, kind);
    *(char *)screen->state = name;
    return screen;
}

static void press(Shell *shell, Command command)
{
    screens_settle(shell);
    frame_input(shell, &(Input){.kind = INPUT_PRESS, .command = command});
}

TEST(only_the_screen_that_ends_up_on_top_is_entered)
{
    Shell *shell = open_shell();
    push(shell, &PLAIN, 'a');
    push(shell, &PLAIN, 'b');
    press(shell, COMMAND_CONFIRM);
    assert_string_equal(happened, "+b-b-a+h");
    close_shell(shell);
}

TEST(going_back_finds_the_screen_below_with_its_state)
{
    Shell *shell = open_shell();
    const Screen *below = push(shell, &PLAIN, 'a');
    press(shell, COMMAND_DOWN);
    push(shell, &PLAIN, 'b');
    press(shell, COMMAND_BACK);
    assert_ptr_equal(shell->top, below);
    assert_string_equal(happened, "+a+b-b+a");
    assert_int_equal(below->menu.count, 2);
    assert_int_equal(below->menu.selected, 0);
    close_shell(shell);
}

TEST(a_menu_may_keep_its_row)
{
    Shell *shell = open_shell();
    push(shell, &KEEPER, 'a');
    press(shell, COMMAND_DOWN);
    push(shell, &PLAIN, 'b');
    press(shell, COMMAND_BACK);
    assert_int_equal(shell->top->menu.selected, 1);
    close_shell(shell);
}

TEST(a_screen_under_an_overlay_goes_on_where_it_was)
{
    Shell *shell = open_shell();
    press(shell, COMMAND_DOWN);
    const Screen *overlay = push(shell, &OVERLAY, 'o');
    assert_ptr_equal(screens_current(shell), overlay->below);
    press(shell, COMMAND_BACK);
    assert_string_equal(happened, "+h+o-o=h");
    assert_int_equal(shell->top->menu.selected, 1);
    close_shell(shell);
}

TEST(popping_a_screen_twice_pops_no_other)
{
    Shell *shell = open_shell();
    Screen *first = push(shell, &PLAIN, 'a');
    screens_home(shell);
    const Screen *second = push(shell, &PLAIN, 'b');
    screen_pop(first);
    assert_ptr_equal(shell->top, second);
    close_shell(shell);
}

TEST(a_borrowed_key_gives_the_borrowers_command)
{
    Shell *shell = open_shell();
    press(shell, COMMAND_CLAIM);
    assert_int_equal(last_command, COMMAND_CLAIM);
    const Screen *screen = push(shell, &BORROWER, 'a');
    press(shell, COMMAND_CLAIM);
    assert_int_equal(last_command, COMMAND_NEW);
    shell->pad.in_use = true;
    assert_string_equal(screen_key_label(screen, COMMAND_NEW).text, "LT");
    close_shell(shell);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(only_the_screen_that_ends_up_on_top_is_entered),
        cmocka_unit_test(going_back_finds_the_screen_below_with_its_state),
        cmocka_unit_test(a_menu_may_keep_its_row),
        cmocka_unit_test(a_screen_under_an_overlay_goes_on_where_it_was),
        cmocka_unit_test(popping_a_screen_twice_pops_no_other),
        cmocka_unit_test(a_borrowed_key_gives_the_borrowers_command),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
