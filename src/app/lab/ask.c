/* Asking about a maze's solutions: whether one is within k cells, how many there are, and each in turn. */
#include <math.h>
#include <stdio.h>
#include <string.h>

#include "app/lab.h"
#include "formats/number.h"
#include "lab/inquiry.h"

/* Longer counts are rounded on the screen; mazetool prints every digit. */
enum { MOST_DIGITS = 60 };

typedef struct {
    Inquiry inquiry;
    int32_t shortest;
    int64_t painted; /* the number of the solution in the picture, or -1 */
} Asking;

static void inquire(App *app, Asking *asking)
{
    const Lab *lab = app->lab;
    asking->painted = -1;
    if (!inquiry_begin(&asking->inquiry, &lab->draft.maze, lab->limit > 0 ? lab->limit : ANY_LENGTH)) {
        app_notify(app, "There is not enough memory to answer that.");
    }
}

static void enter(App *app)
{
    Lab *lab = app->lab;
    Asking *asking = app->screen_state;
    lab_survey(lab);
    asking->shortest = lab->survey.shortest;
    app->typing = true;
    prompt_open(&app->prompt, PROMPT_NUMBER);
    prompt_offer(&app->prompt, lab->limit > 0 ? label_number(lab->limit).text : "");
    inquire(app, asking);
}

static void leave(App *app)
{
    Asking *asking = app->screen_state;
    inquiry_free(&asking->inquiry);
    app->lab->surveyed = false;
}

void lab_nudge_limit(App *app, int32_t change)
{
    int32_t limit = app->lab->survey.shortest - change;
    Failure failure;
    number_read_int(app->prompt.text, "k", 1, LAB_MAX_LIMIT, &limit, &failure);
    prompt_offer(&app->prompt, label_number(clamp_int(limit + change, 1, LAB_MAX_LIMIT)).text);
}

static void answer(App *app, Asking *asking)
{
    Failure failure;
    int32_t limit = 0;
    if (!text_is_blank(app->prompt.text) &&
        !number_read_int(app->prompt.text, "k", 1, LAB_MAX_LIMIT, &limit, &failure)) {
        prompt_refuse(&app->prompt, &failure, app->now);
        return;
    }
    app->lab->limit = limit;
    app->prompt.selected = limit > 0;
    inquire(app, asking);
}

static void input(App *app, const Input *input)
{
    Asking *asking = app->screen_state;
    Inquiry *inquiry = &asking->inquiry;
    if (input->kind != INPUT_PRESS) {
        return;
    }
    if (input->command == COMMAND_LEFT || input->command == COMMAND_RIGHT) {
        inquiry_want(inquiry, inquiry->maze == NULL
                                  ? 0
                                  : inquiry->wanted + (input->command == COMMAND_RIGHT ? 1 : -1));
    } else if (command_is_direction(input->command)) {
        lab_nudge_limit(app, input->command == COMMAND_UP ? 1 : -1);
        answer(app, asking);
    } else if (input_is(input, COMMAND_WAIT)) {
        prompt_offer(&app->prompt, ""); /* a pad's way back to no limit */
        answer(app, asking);
    } else if (input_is(input, COMMAND_CONFIRM)) {
        answer(app, asking);
    } else if (input_is(input, COMMAND_BACK) && inquiry_is_working(inquiry)) {
        inquiry_cancel(inquiry);
    } else if (input_is(input, COMMAND_BACK)) {
        app_show(app, &LAB_SCREEN);
    } else {
        prompt_edit(&app->prompt, input, app->now);
    }
}

static Time update(App *app)
{
    Asking *asking = app->screen_state;
    const uint64_t began = SDL_GetPerformanceCounter();
    while (inquiry_is_working(&asking->inquiry) && !lab_time_is_up(began)) {
        inquiry_work(&asking->inquiry);
    }
    return inquiry_is_working(&asking->inquiry) ? 0 : HUGE_VAL;
}

static void word_count(const Inquiry *inquiry, Failure *words)
{
    const Label so_far = label_number(inquiry->tallied);
    if (inquiry->status == TALLY_DONE && strlen(inquiry_count(inquiry)) > MOST_DIGITS) {
        const char *count = inquiry_count(inquiry);
        failure_set(words, "about %c.%.5s × 10^%d", count[0], count + 1, (int)strlen(count) - 1);
    } else if (inquiry->status == TALLY_DONE) {
        failure_set(words, "%s", inquiry_count(inquiry));
    } else if (inquiry->status == TALLY_FAILED) {
        failure_set(words, "Not counted: %s.", inquiry->failure.message);
    } else if (inquiry->status == TALLY_CANCELLED) {
        failure_set(words, inquiry->tallied > 0 ? "Cancelled after %s" : "Cancelled", so_far.text);
    } else if (inquiry->counter != NULL) {
        failure_set(words, "Counting… %d%%", count_progress(inquiry->counter) / 10);
    } else {
        failure_set(words, "Counting… %s", so_far.text);
    }
}

static void draw_answers(const Lab *lab, Ui *ui, Rect panel, const Asking *asking)
{
    const Theme *theme = ui->theme;
    const Inquiry *inquiry = &asking->inquiry;
    char words[64];
    lab_draw_gauge(ui, &panel, "Shortest solution",
                   asking->shortest > 0 ? label_number(asking->shortest).text : "none", theme->text);
    const bool within = asking->shortest > 0 && (lab->limit == 0 || asking->shortest <= lab->limit);
    snprintf(words, sizeof words, lab->limit > 0 ? "Within %d cells?" : "Solvable?", lab->limit);
    lab_draw_gauge(ui, &panel, words, within ? "yes" : "no", within ? theme->player : theme->exit);
    if (inquiry->shown > 0) {
        snprintf(words, sizeof words, "%d cells",
                 maze_length_in_places(inquiry->maze, inquiry->solution.count));
        char name[48];
        snprintf(name, sizeof name, "Solution %s", label_number(inquiry->shown).text);
        lab_draw_gauge(ui, &panel, name, words, theme->gold);
    }
    snprintf(words, sizeof words, lab->limit > 0 ? "Solutions within %d" : "Solutions in all", lab->limit);
    lab_draw_gauge(ui, &panel, words, "", theme->text);
    Failure count;
    word_count(inquiry, &count);
    draw_paragraph(ui, panel, ALIGN_LEFT, inquiry->status == TALLY_DONE ? ui_bold(ui, 28) : ui_font(ui, 18),
                   theme->text, count.message);
}

static void draw(App *app, Ui *ui)
{
    Lab *lab = app->lab;
    Asking *asking = app->screen_state;
    KeyLine keys = {0};
    app_add_key(app, &keys, COMMAND_CONFIRM, "ask");
    app_add_directions(app, &keys, "UD", "k");
    app_add_directions(app, &keys, "LR", "solutions");
    if (app->pad.in_use) {
        app_add_key(app, &keys, COMMAND_WAIT, "no limit");
    }
    app_add_key(app, &keys, COMMAND_BACK, inquiry_is_working(&asking->inquiry) ? "cancel" : "back");
    const PromptView prompt = prompt_view(&app->prompt, "Solvable within how many cells? k >>",
                                          "Both ends count. Empty is no limit.");
    const LabPage page = lab_draw_page(app, ui, "Ask", &keys, &prompt);
    if (asking->painted != asking->inquiry.shown && picture_begin(&lab->picture, &lab->draft.maze.grid)) {
        picture_set_line(&lab->picture, &asking->inquiry.solution);
        lab->picture.ends = &lab->draft.maze;
        asking->painted = asking->inquiry.shown;
    }
    if (asking->painted >= 0) {
        draw_picture(ui, &lab->picture, &lab->mosaic, page.board);
    }
    draw_answers(lab, ui, page.panel, asking);
}

const Screen LAB_ASK_SCREEN = {.state_size = sizeof(Asking),
                               .enter = enter,
                               .leave = leave,
                               .input = input,
                               .update = update,
                               .draw = draw,
                               LAB_SCREEN_TRAITS};
