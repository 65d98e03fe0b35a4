#include "lab/screens/screens.h"

#include <math.h>
#include <stdio.h>
#include <string.h>

#include "base/flags.h"
#include "lab/demos/inquiry.h"
#include "lab/screens/files.h"

/* Longer counts are rounded on the screen; mazetool prints every digit. */
enum { MOST_DIGITS = 60 };

typedef struct {
    Inquiry inquiry;
    int32_t shortest;
    int64_t painted; /* the number of the solution in the picture, or -1 */
} Asking;

static void inquire(Screen *screen, Asking *asking)
{
    const Lab *lab = screen->app->lab;
    asking->painted = -1;
    if (!inquiry_begin(&asking->inquiry, &lab->draft.maze, lab->limit > 0 ? lab->limit : ANY_LENGTH)) {
        shell_notify(screen->shell, "There is not enough memory to answer that.");
    }
}

static void enter(Screen *screen)
{
    Lab *lab = screen->app->lab;
    Asking *asking = screen->state;
    lab_paint(lab);
    asking->shortest = lab->facts.shortest;
    prompt_offer(&screen->prompt, lab->limit > 0 ? label_number(lab->limit).text : "");
    inquire(screen, asking);
}

static void leave(Screen *screen)
{
    Asking *asking = screen->state;
    inquiry_free(&asking->inquiry);
    screen->app->lab->painted = false;
}

static void answer(Screen *screen, Asking *asking)
{
    Failure failure;
    int32_t limit = 0;
    if (!text_is_blank(screen->prompt.text) &&
        !number_read_int(screen->prompt.text, "k", 1, DEMO_MAX_LIMIT, &limit, &failure)) {
        prompt_refuse(&screen->prompt, &failure, screen->shell->now);
        return;
    }
    screen->app->lab->limit = limit;
    screen->prompt.selected = limit > 0;
    inquire(screen, asking);
}

static void input(Screen *screen, const Input *input)
{
    Asking *asking = screen->state;
    Inquiry *inquiry = &asking->inquiry;
    if (input->kind != INPUT_PRESS) {
        return;
    }
    if (input->command == COMMAND_LEFT || input->command == COMMAND_RIGHT) {
        if (screen->app->lab->shows_solution && inquiry->maze != NULL) {
            inquiry_want(inquiry, inquiry->wanted + (input->command == COMMAND_RIGHT ? 1 : -1));
        }
    } else if (command_is_direction(input->command)) {
        lab_nudge_limit(screen, input->command == COMMAND_UP ? 1 : -1);
        answer(screen, asking);
    } else if (input_is(input, COMMAND_WAIT)) {
        prompt_offer(&screen->prompt, ""); /* a pad's way back to no limit */
        answer(screen, asking);
    } else if (input_is(input, COMMAND_CONFIRM)) {
        answer(screen, asking);
    } else if (input_is(input, COMMAND_BACK) && inquiry_is_working(inquiry)) {
        inquiry_cancel(inquiry);
    } else if (input_is(input, COMMAND_BACK)) {
        screen_pop(screen);
    } else {
        prompt_edit(&screen->prompt, input, screen->shell->now);
    }
}

static Time update(Screen *screen)
{
    Asking *asking = screen->state;
    const uint64_t began = SDL_GetPerformanceCounter();
    while (inquiry_is_working(&asking->inquiry) && !lab_time_is_up(began)) {
        inquiry_work(&asking->inquiry);
    }
    return inquiry_is_working(&asking->inquiry) ? 0 : HUGE_VAL;
}

static Message word_count(const Inquiry *inquiry)
{
    if (inquiry->status == TALLY_DONE && strlen(inquiry_count(inquiry)) > MOST_DIGITS) {
        const char *count = inquiry_count(inquiry);
        return message_of("about %c.%.5s × 10^%d", count[0], count + 1, (int)strlen(count) - 1);
    }
    if (inquiry->status == TALLY_DONE) {
        return message_of("%s", inquiry_count(inquiry));
    }
    if (inquiry->status == TALLY_FAILED) {
        return message_of("Not counted: %s.", inquiry->failure.message);
    }
    if (inquiry->status == TALLY_CANCELLED) {
        return message_of("Cancelled");
    }
    return message_of("Counting… %d%%", count_progress(inquiry->counter) / 10);
}

static void draw_answers(const Lab *lab, Ui *ui, Rect panel, const Asking *asking)
{
    const Theme *theme = ui->theme;
    const Inquiry *inquiry = &asking->inquiry;
    char words[64];
    lab_draw_gauge(ui, &panel, "Shortest solution", lab_shown_length(lab).text, theme->text);
    const bool within = asking->shortest > 0 && (lab->limit == 0 || asking->shortest <= lab->limit);
    snprintf(words, sizeof words, lab->limit > 0 ? "Within %d cells?" : "Solvable?", lab->limit);
    lab_draw_gauge(ui, &panel, words, within ? "yes" : "no", within ? theme->player : theme->exit);
    if (inquiry->shown > 0 && lab->shows_solution) {
        snprintf(words, sizeof words, "%d cells",
                 maze_length_in_places(inquiry->maze, inquiry->solution.count));
        char name[48];
        snprintf(name, sizeof name, "Solution %s", label_number(inquiry->shown).text);
        lab_draw_gauge(ui, &panel, name, words, theme->gold);
    }
    snprintf(words, sizeof words, lab->limit > 0 ? "Solutions within %d" : "Solutions in all", lab->limit);
    lab_draw_gauge(ui, &panel, words, "", theme->text);
    draw_paragraph(ui, panel, ALIGN_LEFT, inquiry->status == TALLY_DONE ? ui_bold(ui, 28) : ui_font(ui, 18),
                   theme->text, word_count(inquiry).text);
}

static void draw(Screen *screen, Ui *ui)
{
    Lab *lab = screen->app->lab;
    Asking *asking = screen->state;
    KeyLine keys = {0};
    screen_add_key(screen, &keys, COMMAND_CONFIRM, "ask");
    screen_add_directions(screen, &keys, "UD", "k");
    if (lab->shows_solution) {
        screen_add_directions(screen, &keys, "LR", "others");
    }
    lab_add_solution_key(screen, &keys);
    if (shell_is_keyless(screen->shell)) {
        screen_add_key(screen, &keys, COMMAND_WAIT, "no limit");
    }
    screen_add_key(screen, &keys, COMMAND_BACK, inquiry_is_working(&asking->inquiry) ? "cancel" : "back");
    const PromptView prompt = prompt_view(&screen->prompt, "Solvable within how many cells? k >>",
                                          "Both ends count. Empty is no limit.");
    const LabPage page = lab_draw_page(screen, ui, "Ask", &keys, &prompt);
    if (asking->painted != asking->inquiry.shown && picture_begin(&lab->picture, &lab->draft.maze.grid)) {
        picture_set_line(&lab->picture, &asking->inquiry.solution);
        lab->picture.ends = &lab->draft.maze;
        asking->painted = asking->inquiry.shown;
    }
    if (asking->painted >= 0) {
        const Picture shown = lab_shown_picture(lab);
        draw_picture(ui, &shown, &lab->mosaic, page.board);
    }
    draw_answers(lab, ui, page.panel, asking);
}

const ScreenKind LAB_ASK_SCREEN = {.state_size = sizeof(Asking),
                                   .prompt = PROMPT_NUMBER,
                                   .types = true,
                                   .enter = enter,
                                   .leave = leave,
                                   .input = input,
                                   .update = update,
                                   .draw = draw,
                                   LAB_SCREEN_TRAITS};
