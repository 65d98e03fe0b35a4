#include "lab/screens/screens.h"

#include "base/flags.h"
#include "lab/screens/files.h"

typedef struct {
    const LabQuestion *question;
    int32_t subject;
} Asked;

static void input(Screen *screen, const Input *input)
{
    const Asked *asked = screen->state;
    const LabQuestion *question = asked->question;
    Failure failure;
    if (input->kind != INPUT_PRESS || prompt_edit(&screen->prompt, input, screen->shell->now)) {
        return;
    }
    if (question->nudge != NULL && (input->command == COMMAND_UP || input->command == COMMAND_DOWN)) {
        question->nudge(screen, input->command == COMMAND_UP ? 1 : -1);
    } else if (input_is(input, COMMAND_BACK)) {
        screen_pop(screen);
    } else if (input_is(input, COMMAND_CONFIRM) && !question->answer(screen, screen->prompt.text, &failure)) {
        prompt_refuse(&screen->prompt, &failure, screen->shell->now);
    }
}

static void draw(Screen *screen, Ui *ui)
{
    Lab *lab = screen->app->lab;
    const Asked *asked = screen->state;
    KeyLine keys = {0};
    screen_add_key(screen, &keys, COMMAND_CONFIRM, "go on");
    if (asked->question->nudge != NULL) {
        screen_add_directions(screen, &keys, "UD", "more or less");
    }
    screen_add_key(screen, &keys, COMMAND_BACK, "cancel");
    /* A message about a file can be long, so it goes in the panel, where it can wrap. */
    PromptView prompt = prompt_view(&screen->prompt, asked->question->question, asked->question->note);
    const char *words = prompt.note;
    prompt.note = "";
    const LabPage page = lab_draw_page(screen, ui, "", &keys, &prompt);
    lab_draw_board(lab, ui, page.board);
    draw_paragraph(ui, page.panel, ALIGN_LEFT, ui_font(ui, 17),
                   prompt.note_is_error ? ui->theme->exit : ui->theme->text, words);
}

static const ScreenKind QUESTION_SCREEN = {
    .state_size = sizeof(Asked), .types = true, .input = input, .draw = draw, LAB_SCREEN_TRAITS};

void lab_ask_here(Screen *screen, const LabQuestion *question, int32_t subject, const char *offer)
{
    Screen *asking = screen_push(screen->shell, &QUESTION_SCREEN);
    if (asking != NULL) {
        *(Asked *)asking->state = (Asked){question, subject};
        prompt_open(&asking->prompt, question->kind);
        prompt_offer(&asking->prompt, offer);
    }
}

void lab_ask(Screen *screen, const LabQuestion *question, int32_t subject, const char *offer)
{
    lab_go_back(screen);
    lab_ask_here(screen, question, subject, offer);
}

int32_t lab_question_subject(const Screen *screen)
{
    const Asked *asked = screen->state;
    return asked->subject;
}

void lab_nudge_limit(Screen *screen, int32_t change)
{
    int32_t limit = lab_first_limit(screen->app->lab) - change;
    Failure failure;
    number_read_int(screen->prompt.text, "k", 1, DEMO_MAX_LIMIT, &limit, &failure);
    prompt_offer(&screen->prompt, label_number(clamp_int(limit + change, 1, DEMO_MAX_LIMIT)).text);
}
