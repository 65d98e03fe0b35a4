#include "game/puzzles.h"

#include <string.h>

#include "base/flags.h"
#include "game/flow.h"
#include "render/widgets.h"
#include "store/puzzle_text.h"
#include "ui/page.h"

static bool play_text(App *app, const char *text, Failure *failure)
{
    Puzzle puzzle;
    const size_t size = strlen(text);
    const bool is_file = puzzle_file_is_one(text, size);
    if (!is_file && flow_is_shared(text)) {
        return flow_play_shared(app, text, failure);
    }
    const bool read = is_file ? puzzle_file_parse(&puzzle, text, size, "the clipboard", failure)
                              : puzzle_code_read(&puzzle, text, failure);
    return read && flow_play_puzzle(app, &puzzle, &(GameSetup){.mode = MODE_PUZZLE}, failure);
}

static bool play_clipboard(App *app, Failure *failure)
{
    char *text = SDL_GetClipboardText();
    const bool played = text != NULL && !text_is_blank(text) ? play_text(app, text, failure)
                                                             : FAIL(failure, "the clipboard is empty");
    SDL_free(text);
    return played;
}

static void paste(Screen *screen)
{
    Failure failure;
    if (!play_clipboard(screen->app, &failure)) {
        screen->shell->feedback.refused = true;
        shell_notify(screen->shell, "Nothing to play: %s", failure.message);
    }
}

bool code_paste_input(Screen *screen, const Input *input)
{
    const bool pastes = input_is_control(input, 'V') && !input->repeat;
    if (pastes) {
        paste(screen);
    }
    return pastes;
}

void choose_code(Screen *screen)
{
    screen_push(screen->shell, &CODE_SCREEN);
}

/* With nothing typed it takes the clipboard, which is how a pad or a mouse gets a code in. */
static void answer(Screen *screen)
{
    Failure failure;
    if (text_is_blank(screen->prompt.text)) {
        paste(screen);
    } else if (!play_text(screen->app, screen->prompt.text, &failure)) {
        prompt_refuse(&screen->prompt, &failure, screen->shell->now);
    }
}

/* A file's lines would not survive the prompt, so it is played at once. */
static bool pastes_a_file(const Input *input)
{
    char *text = input_is_control(input, 'V') ? SDL_GetClipboardText() : NULL;
    const bool is_file = text != NULL && puzzle_file_is_one(text, strlen(text));
    SDL_free(text);
    return is_file;
}

static void input(Screen *screen, const Input *input)
{
    const Rect *button = screen->state;
    if (pastes_a_file(input)) {
        paste(screen);
    } else if (input->kind == INPUT_PRESS && prompt_edit(&screen->prompt, input, screen->shell->now)) {
        return;
    } else if (input_is(input, COMMAND_CONFIRM) ||
               (input->kind == INPUT_CLICK && rect_holds(*button, input->point))) {
        answer(screen);
    } else if (input_is(input, COMMAND_BACK)) {
        screen_pop(screen);
    }
}

static void draw(Screen *screen, Ui *ui)
{
    const bool is_empty = text_is_blank(screen->prompt.text);
    KeyLine keys = {0};
    screen_add_key(screen, &keys, COMMAND_CONFIRM, is_empty ? "play the clipboard" : "play");
    key_line_add(&keys, screen->shell->pad.in_use ? "" : "Ctrl+V", "paste");
    screen_add_key(screen, &keys, COMMAND_BACK, "back");
    Rect page = begin_page(screen, ui, &keys, 860, 260);
    draw_heading(ui, &page, "Play a code", "One line of letters and digits holds a whole puzzle.");
    /* What is wrong with a code takes more words than the prompt's one line has room for. */
    PromptView view = prompt_view(&screen->prompt, "Code >>", "");
    const char *error = view.note;
    view.note = "Type it, or paste a code or a puzzle file.";
    draw_prompt(ui, rect_cut_top(&page, prompt_height(ui, page.width)), &view);
    rect_cut_top(&page, ui_px(ui, 12));
    Rect *button = screen->state;
    *button = rect_centred_in(rect_cut_top(&page, menu_row_height(ui)), ui_px(ui, 280), menu_row_height(ui));
    draw_card(ui, *button, true);
    draw_text(ui, *button, ALIGN_CENTRE, ui_bold(ui, 16), ui->theme->gold,
              is_empty ? "Play the clipboard" : "Play");
    rect_cut_top(&page, ui_px(ui, 12));
    draw_paragraph(ui, page, ALIGN_CENTRE, ui_font(ui, 15), ui->theme->exit, error);
}

const ScreenKind CODE_SCREEN = {
    .state_size = sizeof(Rect), .prompt = PROMPT_ANY, .types = true, .input = input, .draw = draw};
