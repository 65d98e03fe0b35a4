/* The end of a set of ten: writing maze.txt, after asking if that would replace one. */
#include "app/screens.h"
#include "engine/descent_level.h"
#include "formats/descent_text.h"

#define FILE_NAME "maze.txt"

static void choose_write(App *app, int32_t unused)
{
    (void)unused;
    Descent mazes[DESCENT_SET_SIZE];
    for (int32_t stage = 0; stage < DESCENT_SET_SIZE; stage++) {
        mazes[stage] = descent_of_board(game_last_win(&app->play.game, stage)->board);
    }
    Path path;
    Failure failure;
    if (data_folder_prepare(&app->data, FILE_NAME, &path, &failure) &&
        descent_save_set(path.text, mazes, &failure)) {
        failure_set(&app->end_note, "The ten paths are in %s", path.text);
    } else {
        failure_set(&app->end_note, "The paths were not saved: %s", failure.message);
    }
    app_show(app, &END_SCREEN);
}

static void choose_keep(App *app, int32_t unused)
{
    (void)unused;
    failure_set(&app->end_note, "The earlier " FILE_NAME " was kept.");
    app_show(app, &END_SCREEN);
}

static void enter(App *app)
{
    menu_add(&app->menu, 'K', "Keep the old file", choose_keep, 0);
    menu_add(&app->menu, 'R', "Replace it with these ten paths", choose_write, 0);
}

static void input(App *app, const Input *input)
{
    if (!menu_input(&app->menu, app, input) && input_is(input, COMMAND_BACK)) {
        choose_keep(app, 0);
    }
}

static void draw(App *app, Ui *ui)
{
    const KeyLine keys = menu_keys(app, app->play.game.setup.seed, "keep it");
    Rect page = begin_page(app, ui, &keys, 740, 210);
    draw_heading(ui, &page, "All ten are done. Replace " FILE_NAME "?", NULL);
    draw_paragraph(ui, rect_cut_top(&page, ui_px(ui, 66)), ALIGN_CENTRE, ui_font(ui, 15), ui->theme->dim,
                   data_folder_path(&app->data, FILE_NAME).text);
    menu_draw(&app->menu, ui, rect_centred_in(page, ui_px(ui, 560), page.height));
}

static const Screen REPLACE_SCREEN = {.enter = enter, .input = input, .draw = draw};

void descent_end_set(App *app)
{
    if (system_exists(data_folder_path(&app->data, FILE_NAME).text)) {
        app_show(app, &REPLACE_SCREEN);
    } else {
        choose_write(app, 0);
    }
}
