#include "game/descent.h"

#include <string.h>

#include "base/flags.h"
#include "engine/levels/descent/descent.h"
#include "game/flow.h"
#include "toolkit/write.h"
#include "ui/page.h"

enum { USUAL_SIZE = 12 };

static void enter_size(Screen *screen)
{
    prompt_open(&screen->prompt, PROMPT_NUMBER);
}

static bool read_size(const Screen *screen, int32_t *size, Failure *failure)
{
    *size = USUAL_SIZE;
    return text_is_blank(screen->prompt.text) ||
           number_read_int(screen->prompt.text, "the size", DESCENT_MIN_SIZE, DESCENT_MAX_PLAYED, size,
                           failure);
}

static bool answer(Screen *screen, Failure *failure)
{
    const char *text = screen->prompt.text + strspn(screen->prompt.text, " ");
    if (*text != '\0' && strchr(DESCENT_LETTERS "gry", *text) != NULL) {
        Grid grid;
        return descent_read_grid(&grid, text, strlen(text), DESCENT_MAX_PLAYED, failure) &&
               descent_pick_ends(screen->shell, &grid, failure);
    }
    GameSetup setup = {.mode = MODE_DESCENT, .seed = screen->app->next.setup.seed};
    if (!read_size(screen, &setup.size, failure)) {
        return false;
    }
    flow_new_game(screen->app, &setup);
    return true;
}

static void input_size(Screen *screen, const Input *input)
{
    Failure failure;
    if (input->kind != INPUT_PRESS || prompt_edit(&screen->prompt, input, screen->shell->now)) {
        return;
    }
    if (input->command == COMMAND_UP || input->command == COMMAND_DOWN) {
        int32_t size = 0;
        read_size(screen, &size, &failure);
        size =
            clamp_int(size + (input->command == COMMAND_UP ? 1 : -1), DESCENT_MIN_SIZE, DESCENT_MAX_PLAYED);
        prompt_offer(&screen->prompt, label_number(size).text);
    } else if (input_is(input, COMMAND_BACK)) {
        screen_pop(screen);
    } else if (input_is(input, COMMAND_CONFIRM) && !answer(screen, &failure)) {
        prompt_refuse(&screen->prompt, &failure, screen->shell->now);
    }
}

static void draw_size(Screen *screen, Ui *ui)
{
    KeyLine keys = seed_key_line(screen->app->next.setup.seed);
    screen_add_key(screen, &keys, COMMAND_CONFIRM, "start");
    screen_add_directions(screen, &keys, "UD", "larger or smaller");
    screen_add_key(screen, &keys, COMMAND_BACK, "back");
    Rect page = begin_page(screen, ui, &keys, 740, 170);
    draw_heading(ui, &page, "One maze",
                 "Type a size, or paste your own maze: its rows of G, R and Y joined end to end.");
    const PromptView view =
        prompt_view(&screen->prompt, "Enter the size of the maze (3-60) >>", "Enter alone gives 12.");
    draw_prompt(ui, rect_cut_top(&page, prompt_height(ui, page.width)), &view);
}

static const ScreenKind SIZE_SCREEN = {
    .place = PLACE_CLIFF, .types = true, .enter = enter_size, .input = input_size, .draw = draw_size};

void choose_descent_set(Screen *screen)
{
    App *app = screen->app;
    const Game *game = &app->play.game;
    GameSetup setup = {.mode = MODE_DESCENT_SET, .seed = app->next.setup.seed};
    if (game->try_count > 0 && app_mode(screen->app)->begins_set_of_ten &&
        descent_has_path(game_board(game))) {
        const Descent single = descent_of_board(game_board(game));
        Board board;
        Failure failure;
        if (descent_to_board(&board, &single, &failure)) {
            flow_new_game_on(app, &setup, &board);
            return;
        }
    }
    flow_new_game(app, &setup);
}

static void choose_single(Screen *screen)
{
    screen_push(screen->shell, &SIZE_SCREEN);
}

static void enter_menu(Screen *screen)
{
    menu_set_detail(menu_add(&screen->menu, '1', "One maze", choose_single), "it may have no path");
    menu_set_detail(menu_add(&screen->menu, '2', "A set of ten", choose_descent_set),
                    "ends by writing maze.txt");
}

static void draw_menu(Screen *screen, Ui *ui)
{
    const KeyLine keys = menu_keys(screen, seed_key_line(screen->app->next.setup.seed), "back");
    Rect page = begin_page(screen, ui, &keys, 740, 170);
    draw_heading(ui, &page, "Descent", "Every move goes one row down, on green: left, straight or right.");
    menu_draw(&screen->menu, ui, rect_centred_in(page, ui_px(ui, 560), page.height));
}

static const HelpPage *help(const Screen *screen)
{
    return screen->app->parts->levels[LEVEL_DESCENT].view->help;
}

const ScreenKind DESCENT_SCREEN = {
    .place = PLACE_CLIFF, .enter = enter_menu, .input = screen_menu_or_back, .draw = draw_menu, .help = help};
