#include "ui/screen.h"

#include <stdlib.h>

#include "system/browser.h"
#include "ui/input.h"

static Screen *push(Shell *shell, App *app, const ScreenKind *kind)
{
    Screen *screen = calloc(1, sizeof *screen);
    void *state = kind->state_size > 0 ? calloc(1, kind->state_size) : NULL;
    if (screen == NULL || (state == NULL && kind->state_size > 0)) {
        free(screen);
        free(state);
        shell_notify(shell, "There is not enough memory for that.");
        return NULL;
    }
    screen->kind = kind;
    screen->shell = shell;
    screen->app = app;
    screen->below = shell->top;
    screen->state = state;
    screen->typing = kind->types;
    screen->takes = kind->takes;
    screen->harmless = kind->harmless;
    screen->unseen_until = LONG_AGO;
    prompt_open(&screen->prompt, kind->prompt);
    shell->top = screen;
    return screen;
}

bool screens_open(Shell *shell, App *app, const ScreenKind *home)
{
    return push(shell, app, home) != NULL;
}

Screen *screen_push(Shell *shell, const ScreenKind *kind)
{
    return push(shell, shell->top->app, kind);
}

static void pop_top(Shell *shell)
{
    Screen *screen = shell->top;
    Screen *below = screen->below;
    if (screen->kind->leave != NULL) {
        screen->kind->leave(screen);
    }
    if (below != NULL && below->phase != SCREEN_TO_ENTER) {
        below->phase = screen->kind->is_overlay ? SCREEN_TO_RESUME : SCREEN_TO_ENTER;
    }
    shell->top = below;
    screen->phase = SCREEN_POPPED;
    screen->below = shell->popped;
    shell->popped = screen;
}

void screen_pop(Screen *screen)
{
    while (screen->phase != SCREEN_POPPED) {
        pop_top(screen->shell);
    }
}

void screen_begin_afresh(Screen *screen)
{
    screen->phase = SCREEN_TO_ENTER;
}

void screens_keep(Shell *shell, int32_t count)
{
    int32_t depth = 0;
    for (const Screen *screen = shell->top; screen != NULL; screen = screen->below) {
        depth++;
    }
    for (; shell->top != NULL && depth > count; depth--) {
        pop_top(shell);
    }
    if (shell->top != NULL) {
        screen_begin_afresh(shell->top);
    }
}

void screens_free_popped(Shell *shell)
{
    while (shell->popped != NULL) {
        Screen *screen = shell->popped;
        shell->popped = screen->below;
        free(screen->state);
        free(screen);
    }
}

void screens_close(Shell *shell)
{
    screens_keep(shell, 0);
    screens_free_popped(shell);
}

static void enter(Screen *screen)
{
    Shell *shell = screen->shell;
    if (!screen->kind->is_overlay) {
        keyboard_forget(&shell->keyboard);
        repeater_stop(&shell->pad.repeater);
        shell->touch = (Touch){.in_use = shell->touch.in_use};
        shell_drop_seen_notice(shell);
    }
    const int32_t row = screen->kind->keeps_row ? screen->menu.selected : 0;
    menu_clear(&screen->menu);
    screen->menu.selected = row;
    screen->shown_at = shell->now;
    screen->times_entered++;
    if (screen->kind->enter != NULL) {
        screen->kind->enter(screen);
    }
}

static void resume(Screen *screen)
{
    keyboard_forget(&screen->shell->keyboard);
    screen->shell->touch.runs = false;
    if (screen->kind->resume != NULL) {
        screen->kind->resume(screen);
    }
}

void screens_settle(Shell *shell)
{
    /* A screen may find, as it is entered, that another is due. */
    while (shell->top->phase != SCREEN_SHOWN) {
        Screen *screen = shell->top;
        const bool resumes = screen->phase == SCREEN_TO_RESUME;
        screen->phase = SCREEN_SHOWN;
        (resumes ? resume : enter)(screen);
    }
}

Screen *screens_current(const Shell *shell)
{
    Screen *screen = shell->top;
    while (screen->kind->is_overlay) {
        screen = screen->below;
    }
    return screen;
}

void screen_show_free_letters(Screen *screen)
{
    for (int32_t i = 0; i < screen->menu.count; i++) {
        MenuItem *item = &screen->menu.items[i];
        const bool taken =
            shortcut_is_taken(screen->shell->bindings, screen->takes | UP_AND_DOWN, item->letter);
        item->row.key[0] = (char)(taken ? 0 : item->letter);
    }
}

bool screen_menu_input(Screen *screen, const Input *input)
{
    if (commands_include(screen->takes, input->command) && input->keypad != KEYPAD_NUM_LOCK) {
        return false;
    }
    const MenuResult result = menu_input(&screen->menu, input);
    Feedback *feedback = &screen->shell->feedback;
    feedback->moved = feedback->moved || (result == MENU_MOVED && !feedback->chose);
    if (result == MENU_CHOSEN) {
        feedback->chose = true;
        menu_choose(&screen->menu, screen);
    }
    return result != MENU_IGNORED;
}

void screen_menu_or_back(Screen *screen, const Input *input)
{
    if (!screen_menu_input(screen, input) && input_is(input, COMMAND_BACK)) {
        screen_pop(screen);
    }
}

void choose_home(Screen *screen)
{
    screens_home(screen->shell);
}

static void choose_quit(Screen *screen)
{
    screen->shell->quit = true;
}

void menu_add_quit(Menu *menu)
{
    if (!in_browser()) {
        menu_add(menu, 'Q', "Quit", choose_quit);
    }
}
