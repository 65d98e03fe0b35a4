/* Descent's two ways to play, and the question that a single maze begins with. */
#include <string.h>

#include "app/flow.h"
#include "app/screens.h"
#include "formats/descent_text.h"
#include "formats/number.h"

enum { USUAL_SIZE = 12 };

static void choose_single(App *app, int32_t unused)
{
    (void)unused;
    app_show(app, &DESCENT_SIZE_SCREEN);
}

static void enter_menu(App *app)
{
    menu_set_detail(menu_add(&app->menu, '1', "One maze", choose_single, 0), "it may have no path");
    menu_set_detail(menu_add(&app->menu, '2', "A set of ten", flow_descent_set, 0),
                    "ends by writing maze.txt");
}

static void input_menu(App *app, const Input *input)
{
    if (!menu_input(&app->menu, app, input) && input_is(input, COMMAND_BACK)) {
        app_show(app, &TITLE_SCREEN);
    }
}

static void draw_menu(App *app, Ui *ui)
{
    const KeyLine keys = menu_keys(app, app->setup.seed, "back");
    Rect page = begin_page(app, ui, &keys, 740, 170);
    draw_heading(ui, &page, "Descent", "Every move goes one row down, on green: left, straight or right.");
    menu_draw(&app->menu, ui, rect_centred_in(page, ui_px(ui, 560), page.height));
}

const Screen DESCENT_SCREEN = {.enter = enter_menu, .input = input_menu, .draw = draw_menu};

static void enter_size(App *app)
{
    prompt_open(&app->prompt, PROMPT_NUMBER);
    app->typing = true;
}

static bool read_size(const App *app, int32_t *size, Failure *failure)
{
    *size = USUAL_SIZE;
    return text_is_blank(app->prompt.text) ||
           number_read_int(app->prompt.text, "the size", DESCENT_MIN_SIZE, DESCENT_MAX_PLAYED, size, failure);
}

static bool answer(App *app, Failure *failure)
{
    const char *text = app->prompt.text + strspn(app->prompt.text, " ");
    if (*text != '\0' && strchr(DESCENT_LETTERS "gry", *text) != NULL) {
        Grid grid;
        return descent_read_grid(&grid, text, strlen(text), DESCENT_MAX_PLAYED, failure) &&
               descent_pick_ends(app, &grid, failure);
    }
    GameSetup setup = {.mode = MODE_DESCENT, .seed = app->setup.seed};
    if (!read_size(app, &setup.size, failure)) {
        return false;
    }
    flow_new_game(app, &setup);
    return true;
}

static void input_size(App *app, const Input *input)
{
    Failure failure;
    if (input->kind != INPUT_PRESS || prompt_edit(&app->prompt, input, app->now)) {
        return;
    }
    if (input->command == COMMAND_UP || input->command == COMMAND_DOWN) {
        int32_t size = 0;
        read_size(app, &size, &failure);
        size =
            clamp_int(size + (input->command == COMMAND_UP ? 1 : -1), DESCENT_MIN_SIZE, DESCENT_MAX_PLAYED);
        prompt_offer(&app->prompt, label_number(size).text);
    } else if (input_is(input, COMMAND_BACK)) {
        app_show(app, &DESCENT_SCREEN);
    } else if (input_is(input, COMMAND_CONFIRM) && !answer(app, &failure)) {
        prompt_refuse(&app->prompt, &failure, app->now);
    }
}

static void draw_size(App *app, Ui *ui)
{
    KeyLine keys = app_key_line(app->setup.seed);
    app_add_key(app, &keys, COMMAND_CONFIRM, "start");
    app_add_directions(app, &keys, "UD", "larger or smaller");
    app_add_key(app, &keys, COMMAND_BACK, "back");
    Rect page = begin_page(app, ui, &keys, 740, 170);
    draw_heading(ui, &page, "One maze",
                 "Type a size, or paste your own maze: its rows of G, R and Y joined end to end.");
    const PromptView view =
        prompt_view(&app->prompt, "Enter the size of the maze (3-60) >>", "Enter alone gives 12.");
    draw_prompt(ui, rect_cut_top(&page, prompt_height(ui, page.width)), &view);
}

const Screen DESCENT_SIZE_SCREEN = {.enter = enter_size, .input = input_size, .draw = draw_size};
