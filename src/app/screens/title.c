#include "app/screens/title.h"

#include "app/flow.h"
#include "app/lab/hub.h"
#include "app/resume.h"
#include "app/screens/descent_menu.h"
#include "app/screens/records.h"
#include "app/screens/settings.h"
#include "app/screens/start.h"
#include "render/logo.h"
#include "ui/page.h"

static void choose_play(Screen *screen)
{
    screen_push(screen->shell, &START_SCREEN);
}

static void choose_daily(Screen *screen)
{
    flow_daily(screen->app, 0);
}

static void choose_descent(Screen *screen)
{
    screen_push(screen->shell, &DESCENT_SCREEN);
}

static void choose_records(Screen *screen)
{
    records_screen_open(screen->shell, screen->state);
}

/* Another copy of the game may have finished it since the title was shown. */
static void choose_continue(Screen *screen)
{
    const Record latest = resume_latest(screen->app);
    if (record_exists(&latest)) {
        resume_game(screen->app, latest);
    } else {
        screen_begin_afresh(screen);
    }
}

static void enter(Screen *screen)
{
    flow_roll_seed(screen->app);
    const Record latest = resume_latest(screen->app);
    if (record_exists(&latest)) {
        menu_set_detail(menu_add(&screen->menu, 'C', "Continue", choose_continue), "%s, %s played",
                        record_subject(&latest).text, clock_label((int64_t)latest.ticks).text);
    }
    menu_set_detail(menu_add(&screen->menu, 'N', "New game", choose_play), "four levels, about ten minutes");
    menu_set_detail(menu_add(&screen->menu, 'G', "Daily game", choose_daily), "the same boards for everyone");
    menu_set_detail(menu_add(&screen->menu, 'D', "Descent", choose_descent), "is there a way down?");
    menu_set_detail(menu_add(&screen->menu, 'L', "Lab", choose_lab), "watch the algorithms work");
    menu_set_detail(menu_add(&screen->menu, 'R', "Records", choose_records),
                    "best runs, and unfinished games");
    menu_set_detail(menu_add(&screen->menu, 'O', "Settings", choose_settings),
                    "sound, sight, speed and keys");
    menu_add(&screen->menu, 'Q', "Quit", choose_quit);
}

static void input(Screen *screen, const Input *input)
{
    screen_menu_input(screen, input);
}

static void draw(Screen *screen, Ui *ui)
{
    enum { LOGO_POINTS = 130, GAP_POINTS = 36, ROW_POINTS = 38, MENU_POINTS = 560 };
    const KeyLine keys = menu_keys(screen, seed_key_line(screen->app->next.setup.seed), NULL);
    Rect page =
        begin_page(screen, ui, &keys, 700, LOGO_POINTS + GAP_POINTS + ROW_POINTS * screen->menu.count);
    draw_logo(ui,
              rect_cut_top(&page, min_int(ui_px(ui, LOGO_POINTS),
                                          page.height * 3 / 5 - menu_height(&screen->menu, ui) / 3)),
              screen->shown_at);
    rect_cut_top(
        &page, clamp_int(page.height - menu_height(&screen->menu, ui), ui_px(ui, 10), ui_px(ui, GAP_POINTS)));
    menu_draw(&screen->menu, ui, rect_centred_in(page, ui_px(ui, MENU_POINTS), page.height));
}

/* It outlasts every other screen, so it keeps the place in the records between visits. */
const ScreenKind TITLE_SCREEN = {
    .state_size = sizeof(Bookmark), .enter = enter, .input = input, .draw = draw};
