/* The question that begins a new game. */
#include <inttypes.h>

#include "app/flow.h"
#include "app/screens.h"

static void choose_level(App *app, int32_t stage)
{
    GameSetup setup = app->setup;
    setup.first_stage = stage;
    flow_new_game(app, &setup);
}

static void choose_seed(App *app, int32_t unused)
{
    (void)unused;
    app_show(app, &SEED_SCREEN);
}

static void enter(App *app)
{
    for (int32_t stage = 0; stage < CAMPAIGN_STAGES; stage++) {
        MenuItem *item =
            menu_add(&app->menu, (char)('1' + stage), level_rules((LevelId)stage)->name, choose_level, stage);
        menu_set_detail(item, "%s", level_view((LevelId)stage)->summary);
    }
    menu_set_detail(menu_add(&app->menu, 'T', "Type a seed", choose_seed, 0), "%" PRIu64, app->setup.seed);
}

static void input(App *app, const Input *input)
{
    if (!menu_input(&app->menu, app, input) && input_is(input, COMMAND_BACK)) {
        app_show(app, &TITLE_SCREEN);
    }
}

static void draw(App *app, Ui *ui)
{
    const KeyLine keys = menu_keys(app, app->setup.seed, "back");
    Rect page = begin_page(app, ui, &keys, 740, 290);
    draw_heading(ui, &page, "Which level do you want to start at? (1-4)",
                 "The game goes on from there to the end.");
    menu_draw(&app->menu, ui, rect_centred_in(page, ui_px(ui, 560), page.height));
}

const Screen START_SCREEN = {.enter = enter, .input = input, .draw = draw};
