#include <inttypes.h>
#include <stdio.h>

#include "app/screens.h"
#include "formats/number.h"

static void enter(App *app)
{
    prompt_open(&app->prompt, PROMPT_NUMBER);
    app->typing = true;
}

static void answer(App *app)
{
    Failure failure;
    const bool keeps = text_is_blank(app->prompt.text);
    if (!keeps && !number_read_u64(app->prompt.text, "a seed", &app->setup.seed, &failure)) {
        prompt_refuse(&app->prompt, &failure, app->now);
        return;
    }
    app->seed_chosen = app->seed_chosen || !keeps;
    app_show(app, &START_SCREEN);
}

/* For a pad, which cannot type. Unsigned numbers wrap round, so there is no end to run into. */
static void nudge(App *app, Command command)
{
    enum { LEAP = 1000 };
    uint64_t seed = app->setup.seed;
    Failure failure;
    number_read_u64(app->prompt.text, "a seed", &seed, &failure);
    const uint64_t step = command_is_direction(command) ? 1 : LEAP;
    char text[32];
    snprintf(text, sizeof text, "%" PRIu64,
             command == COMMAND_UP || command == COMMAND_NEXT ? seed + step : seed - step);
    prompt_offer(&app->prompt, text);
}

static void input(App *app, const Input *input)
{
    if (input->kind != INPUT_PRESS || prompt_edit(&app->prompt, input, app->now)) {
        return;
    }
    if (input_is(input, COMMAND_CONFIRM)) {
        answer(app);
    } else if (input_is(input, COMMAND_BACK)) {
        app_show(app, &START_SCREEN);
    } else if (input->command == COMMAND_UP || input->command == COMMAND_DOWN ||
               input->command == COMMAND_PREVIOUS || input->command == COMMAND_NEXT) {
        nudge(app, input->command);
    }
}

static void draw(App *app, Ui *ui)
{
    KeyLine keys = app_key_line(app->setup.seed);
    app_add_key(app, &keys, COMMAND_CONFIRM, "use this seed");
    app_add_directions(app, &keys, "UD", "by 1");
    app_add_directions(app, &keys, "PN", "by 1000");
    app_add_key(app, &keys, COMMAND_BACK, "back");
    Rect page = begin_page(app, ui, &keys, 740, 170);
    draw_heading(ui, &page, "Seed",
                 "One number decides every board. Share it, and a friend plays the same game.");
    const PromptView view = prompt_view(&app->prompt, "Enter a seed >>",
                                        "A whole number. Leave it empty to keep the present seed.");
    draw_prompt(ui, rect_cut_top(&page, prompt_height(ui, page.width)), &view);
}

const Screen SEED_SCREEN = {.enter = enter, .input = input, .draw = draw};
