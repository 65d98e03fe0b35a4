#include "ui/page.h"

#include <math.h>
#include <string.h>

void screens_settle_unbidden(Shell *shell)
{
    const bool changes = shell->top->phase != SCREEN_SHOWN;
    screens_settle(shell);
    if (changes && shell->top->times_entered == 1) {
        shell->top->unseen_until = shell->now + UNSEEN_MS;
    }
}

static bool could_commit(const Screen *screen, const Input *input)
{
    if (input->kind != INPUT_PRESS) {
        return input->kind == INPUT_CLICK;
    }
    /* Whoever has typed an answer knows the question. */
    const char *text = screen->prompt.text;
    const bool has_answer = text[strspn(text, " ")] != '\0';
    return !has_answer && !commands_include(screen->harmless, input->command);
}

bool unseen_ignores(Screen *screen, const Input *input)
{
    Shell *shell = screen->shell;
    if (shell->now >= screen->unseen_until || !could_commit(screen, input)) {
        return false;
    }
    screen->unseen_until =
        fmin(fmax(screen->unseen_until, shell->now + UNSEEN_STILL_MS), screen->shown_at + UNSEEN_LONGEST_MS);
    /* Nor does it count later, by being held. */
    keyboard_forget(&shell->keyboard);
    repeater_stop(&shell->pad.repeater);
    return true;
}
