#include "app/help.h"

#include <stdio.h>

static const HelpPage OVERVIEW = {
    "Mazebound",
    "Four levels, and every board can be won. The goal is always at the top of the screen, and the keys that "
    "work now are at the bottom.\n\n"
    "Par is the fewest moves that can win. Come within 15% of the best way, with no hints, for three stars; "
    "within 50% for two.\n\n"
    "Tries are unlimited, and the game saves itself.",
    {{PIECE_PLAYER, "You"},
     {PIECE_EXIT, "The exit"},
     {PIECE_COIN, "A coin"},
     {PIECE_MAP, "A map"},
     {PIECE_ZOMBIE, "A zombie"},
     {SYMBOL_WALL, "A wall"}},
};

/* The overview, then each level's. */
enum { PAGES = 1 + LEVEL_COUNT };

void help_open(App *app)
{
    app->help = app->screen->help != NULL ? app->screen->help : &OVERVIEW;
    if (app->screen->in_level) {
        app->help = level_view(game_stage_level(&app->play.game, app->stage))->help;
    }
}

static int32_t page_number(const App *app)
{
    for (LevelId level = 0; level < LEVEL_COUNT; level++) {
        if (level_view(level)->help == app->help) {
            return 1 + (int32_t)level;
        }
    }
    return 0;
}

void help_input(App *app, const Input *input)
{
    if (input_is(input, COMMAND_LEFT) || input_is(input, COMMAND_RIGHT)) {
        const int32_t page = (page_number(app) + (input->command == COMMAND_LEFT ? PAGES - 1 : 1)) % PAGES;
        app->help = page == 0 ? &OVERVIEW : level_view((LevelId)(page - 1))->help;
    } else if (input_is(input, COMMAND_HELP) || input_is(input, COMMAND_BACK) ||
               input_is(input, COMMAND_CONFIRM) || input->kind == INPUT_CLICK) {
        app->help = NULL;
        keyboard_forget(&app->keyboard);
        if (app->screen->resume != NULL) {
            app->screen->resume(app);
        }
    }
}

void help_draw(App *app, Ui *ui)
{
    draw_veil(ui, 0.85F);
    Rect page = ui_page(ui);
    Rect keys_strip = canvas_area(ui->canvas);
    draw_fill(ui->canvas, rect_cut_bottom(&keys_strip, ui_px(ui, 42)), ui->theme->background);
    KeyLine keys = {0};
    app_add_directions(app, &keys, "LR", "other pages");
    app_add_key(app, &keys, COMMAND_BACK, "close");
    draw_key_line(ui, &page, &keys);
    draw_help_page(ui,
                   rect_centred_in(page, min_int(ui_px(ui, 940), page.width),
                                   min_int(ui_px(ui, 380), page.height - ui_px(ui, 12))),
                   app->help);
}
