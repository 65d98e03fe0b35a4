#include "game/campaign.h"

#include <inttypes.h>

#include "game/flow.h"
#include "game/screens.h"
#include "ui/page.h"

static void choose_level(Screen *screen, int32_t stage)
{
    GameSetup setup = screen->app->next.setup;
    setup.first_stage = stage;
    flow_new_game(screen->app, &setup);
}

static void choose_seed(Screen *screen)
{
    screen_push(screen->shell, &SEED_SCREEN);
}

static void enter(Screen *screen)
{
    const Mode *campaign = mode_of(MODE_CAMPAIGN);
    for (int32_t stage = 0; stage < campaign->stage_count; stage++) {
        const LevelId level = campaign->stages[stage];
        MenuItem *item =
            menu_add_value(&screen->menu, (char)('1' + stage), level_rules(level)->name, choose_level, stage);
        const LevelView *view = screen->app->parts->levels[level].view;
        const bool differs = night_is_later(screen->app->next.setup.night) && view->night_summary != NULL;
        menu_set_detail(item, "%s", differs ? view->night_summary : view->summary);
    }
    menu_set_detail(menu_add(&screen->menu, 'T', "Type a seed", choose_seed), "%" PRIu64,
                    screen->app->next.setup.seed);
}

static void draw(Screen *screen, Ui *ui)
{
    const KeyLine keys = menu_keys(screen, seed_key_line(screen->app->next.setup.seed), "back");
    Rect page = begin_page(screen, ui, &keys, 740, 290);
    const int32_t night = screen->app->next.setup.night;
    draw_heading(ui, &page, "Which level do you want to start at? (1-4)",
                 message_of("Night %d goes on from there to the end.%s", night,
                            night < NIGHT_COUNT ? " A win from level 1 opens the next." : "")
                     .text);
    menu_draw(&screen->menu, ui, rect_centred_in(page, ui_px(ui, 560), page.height));
}

const ScreenKind START_SCREEN = {.enter = enter, .input = screen_menu_or_back, .draw = draw};
