#include "app/flow.h"
#include "app/lab.h"
#include "app/saves/resume.h"
#include "app/screens.h"
#include "render/logo.h"

static void choose_play(App *app, int32_t unused)
{
    (void)unused;
    app_show(app, &START_SCREEN);
}

static void choose_descent(App *app, int32_t unused)
{
    (void)unused;
    app_show(app, &DESCENT_SCREEN);
}

static void choose_records(App *app, int32_t unused)
{
    (void)unused;
    app_show(app, &RECORDS_SCREEN);
}

/* Another copy of the game may have finished it since the title was shown. */
static void choose_continue(App *app, int32_t unused)
{
    const Record latest = resume_latest(app);
    if (record_exists(&latest)) {
        resume_game(app, latest);
    } else {
        choose_title(app, unused);
    }
}

static void enter(App *app)
{
    flow_roll_seed(app);
    const Record latest = resume_latest(app);
    if (record_exists(&latest)) {
        menu_set_detail(menu_add(&app->menu, 'C', "Continue", choose_continue, 0), "%s, %s played",
                        record_subject(&latest).text, clock_label((int64_t)latest.ticks).text);
    }
    menu_set_detail(menu_add(&app->menu, 'N', "New game", choose_play, 0), "four levels, about ten minutes");
    menu_set_detail(menu_add(&app->menu, 'G', "Daily game", flow_daily, 0), "the same boards for everyone");
    menu_set_detail(menu_add(&app->menu, 'D', "Descent", choose_descent, 0), "is there a way down?");
    menu_set_detail(menu_add(&app->menu, 'L', "Lab", choose_lab, 0), "watch the algorithms work");
    menu_set_detail(menu_add(&app->menu, 'R', "Records", choose_records, 0),
                    "best runs, and unfinished games");
    menu_set_detail(menu_add(&app->menu, 'O', "Settings", choose_settings, 0),
                    "sound, sight, speed and keys");
    menu_add(&app->menu, 'Q', "Quit", choose_quit, 0);
}

static void input(App *app, const Input *input)
{
    menu_input(&app->menu, app, input);
}

static void draw(App *app, Ui *ui)
{
    enum { LOGO_POINTS = 130, GAP_POINTS = 36, ROW_POINTS = 38, MENU_POINTS = 560 };
    const KeyLine keys = menu_keys(app, app->setup.seed, NULL);
    Rect page = begin_page(app, ui, &keys, 700, LOGO_POINTS + GAP_POINTS + ROW_POINTS * app->menu.count);
    draw_logo(ui,
              rect_cut_top(&page, min_int(ui_px(ui, LOGO_POINTS),
                                          page.height * 3 / 5 - menu_height(&app->menu, ui) / 3)),
              app->shown_at);
    rect_cut_top(&page,
                 clamp_int(page.height - menu_height(&app->menu, ui), ui_px(ui, 10), ui_px(ui, GAP_POINTS)));
    menu_draw(&app->menu, ui, rect_centred_in(page, ui_px(ui, MENU_POINTS), page.height));
}

const Screen TITLE_SCREEN = {.enter = enter, .input = input, .draw = draw};
