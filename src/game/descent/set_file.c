#include "game/descent.h"

#include "engine/levels/descent/descent.h"
#include "game/app.h"
#include "game/screens.h"
#include "system/browser.h"
#include "toolkit/write.h"
#include "ui/page.h"

#define FILE_NAME "maze.txt"

static void choose_write(Screen *screen)
{
    Descent mazes[DESCENT_SET_SIZE];
    for (int32_t stage = 0; stage < DESCENT_SET_SIZE; stage++) {
        mazes[stage] = descent_of_board(game_last_win(&screen->app->play.game, stage)->board);
    }
    Path path;
    Failure failure;
    if (data_folder_prepare(&screen->app->data, FILE_NAME, &path, &failure) &&
        descent_save_set(path.text, mazes, &failure)) {
        browser_download(path.text);
        end_screen_open(screen->shell, message_of("The ten paths are in %s",
                                                  in_browser() ? "your download, " FILE_NAME : path.text)
                                           .text);
    } else {
        end_screen_open(screen->shell, message_of("The paths were not saved: %s", failure.message).text);
    }
}

static void choose_keep(Screen *screen)
{
    end_screen_open(screen->shell, "The earlier " FILE_NAME " was kept.");
}

static void enter(Screen *screen)
{
    menu_add(&screen->menu, 'K', "Keep the old file", choose_keep);
    menu_add(&screen->menu, 'R', "Replace it with these ten paths", choose_write);
}

static void input(Screen *screen, const Input *input)
{
    if (!screen_menu_input(screen, input) && input_is(input, COMMAND_BACK)) {
        choose_keep(screen);
    }
}

static void draw(Screen *screen, Ui *ui)
{
    const KeyLine keys = menu_keys(screen, seed_key_line(screen->app->play.game.setup.seed), "keep it");
    Rect page = begin_page(screen, ui, &keys, 740, 210);
    draw_heading(ui, &page, "All ten are done. Replace " FILE_NAME "?", NULL);
    draw_paragraph(ui, rect_cut_top(&page, ui_px(ui, 66)), ALIGN_CENTRE, ui_font(ui, 15), ui->theme->dim,
                   data_folder_path(&screen->app->data, FILE_NAME).text);
    menu_draw(&screen->menu, ui, rect_centred_in(page, ui_px(ui, 560), page.height));
}

static const ScreenKind REPLACE_SCREEN = {.place = PLACE_CLIFF, .enter = enter, .input = input, .draw = draw};

void descent_end_set(Screen *screen)
{
    if (!in_browser() && system_exists(data_folder_path(&screen->app->data, FILE_NAME).text)) {
        screen_push(screen->shell, &REPLACE_SCREEN);
    } else {
        choose_write(screen);
    }
}
