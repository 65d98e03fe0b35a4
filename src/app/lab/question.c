/* The Lab's prompt, for sizes, limits and paths. */
#include "app/lab.h"

static void enter(App *app)
{
    app->typing = true;
}

static void input(App *app, const Input *input)
{
    const LabQuestion *question = app->lab->question;
    Failure failure;
    if (input->kind != INPUT_PRESS || prompt_edit(&app->prompt, input, app->now)) {
        return;
    }
    if (question->nudge != NULL && (input->command == COMMAND_UP || input->command == COMMAND_DOWN)) {
        question->nudge(app, input->command == COMMAND_UP ? 1 : -1);
    } else if (input_is(input, COMMAND_BACK)) {
        app_show(app, &LAB_SCREEN);
    } else if (input_is(input, COMMAND_CONFIRM) && !question->answer(app, app->prompt.text, &failure)) {
        prompt_refuse(&app->prompt, &failure, app->now);
    }
}

static void draw(App *app, Ui *ui)
{
    Lab *lab = app->lab;
    KeyLine keys = {0};
    app_add_key(app, &keys, COMMAND_CONFIRM, "go on");
    if (lab->question->nudge != NULL) {
        app_add_directions(app, &keys, "UD", "more or less");
    }
    app_add_key(app, &keys, COMMAND_BACK, "cancel");
    /* A message about a file can be long, so it goes in the panel, where it can wrap. */
    PromptView prompt = prompt_view(&app->prompt, lab->question->question, lab->question->note);
    const char *words = prompt.note;
    prompt.note = "";
    const LabPage page = lab_draw_page(app, ui, "", &keys, &prompt);
    if (lab_survey(lab)) {
        draw_picture(ui, &lab->picture, &lab->mosaic, page.board);
    }
    draw_paragraph(ui, page.panel, ALIGN_LEFT, ui_font(ui, 17),
                   prompt.note_is_error ? ui->theme->exit : ui->theme->text, words);
}

static const Screen QUESTION_SCREEN = {.enter = enter, .input = input, .draw = draw, LAB_SCREEN_TRAITS};

void lab_ask(App *app, const LabQuestion *question, const char *offer)
{
    app->lab->question = question;
    prompt_open(&app->prompt, question->kind);
    prompt_offer(&app->prompt, offer);
    app_show(app, &QUESTION_SCREEN);
}
