#include "game/screens.h"

#include <inttypes.h>
#include <stdio.h>

#include "base/flags.h"
#include "game/flow.h"
#include "ui/page.h"

static void answer(Screen *screen)
{
    Failure failure;
    if (flow_is_shared(screen->prompt.text)) {
        if (!flow_play_shared(screen->app, screen->prompt.text, &failure)) {
            prompt_refuse(&screen->prompt, &failure, screen->shell->now);
        }
        return;
    }
    const bool keeps = text_is_blank(screen->prompt.text);
    if (!keeps && !number_read_u64(screen->prompt.text, "a seed", &screen->app->next.setup.seed, &failure)) {
        prompt_refuse(&screen->prompt, &failure, screen->shell->now);
        return;
    }
    screen->app->next.seed_chosen = screen->app->next.seed_chosen || !keeps;
    screen_pop(screen);
}

/* For a pad, which cannot type. Unsigned numbers wrap round, so there is no end to run into. */
static void nudge(Screen *screen, Command command)
{
    enum { LEAP = 1000 };
    uint64_t seed = screen->app->next.setup.seed;
    Failure failure;
    number_read_u64(screen->prompt.text, "a seed", &seed, &failure);
    const uint64_t step = command_is_direction(command) ? 1 : LEAP;
    char text[32];
    snprintf(text, sizeof text, "%" PRIu64,
             command == COMMAND_UP || command == COMMAND_NEXT ? seed + step : seed - step);
    prompt_offer(&screen->prompt, text);
}

static void input(Screen *screen, const Input *input)
{
    if (input->kind != INPUT_PRESS || prompt_edit(&screen->prompt, input, screen->shell->now)) {
        return;
    }
    if (input_is(input, COMMAND_CONFIRM)) {
        answer(screen);
    } else if (input_is(input, COMMAND_BACK)) {
        screen_pop(screen);
    } else if (input->command == COMMAND_UP || input->command == COMMAND_DOWN ||
               input->command == COMMAND_PREVIOUS || input->command == COMMAND_NEXT) {
        nudge(screen, input->command);
    }
}

static void draw(Screen *screen, Ui *ui)
{
    KeyLine keys = seed_key_line(screen->app->next.setup.seed);
    screen_add_key(screen, &keys, COMMAND_CONFIRM, "use this seed");
    screen_add_directions(screen, &keys, "UD", "by 1");
    screen_add_directions(screen, &keys, "PN", "by 1000");
    screen_add_key(screen, &keys, COMMAND_BACK, "back");
    Rect page = begin_page(screen, ui, &keys, 740, 170);
    draw_heading(ui, &page, "Seed",
                 "One number decides every board. Share it, and a friend plays the same game.");
    const PromptView view =
        prompt_view(&screen->prompt, "Enter a seed >>",
                    "A whole number, or paste a friend's result. Empty keeps the present seed.");
    draw_prompt(ui, rect_cut_top(&page, prompt_height(ui, page.width)), &view);
}

const ScreenKind SEED_SCREEN = {.prompt = PROMPT_NUMBER, .types = true, .input = input, .draw = draw};
