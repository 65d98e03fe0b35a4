#include "game/campaign.h"

NightProgress nights_refresh(App *app)
{
    const Records records = autosave_list(&app->autosave, &app->play.game);
    const NightProgress progress = night_progress_read(&records);
    free(records.items);
    return progress;
}

static void choose_night(Screen *screen, int32_t night)
{
    App *app = screen->app;
    flow_roll_seed(app);
    app->next.setup.night = night;
    flow_new_game(app, &app->next.setup);
}

void nights_offer_next(Screen *end)
{
    const GameSetup *setup = &end->app->play.game.setup;
    const int32_t next = max_int(setup->night, 1) + 1;
    if (next <= nights_refresh(end->app).open) {
        menu_add_value(&end->menu, (char)('0' + next), label_of("On to night %d", next).text, choose_night,
                       next);
    }
}
