#include "game/puzzles.h"

#include <inttypes.h>

#include "game/flow.h"
#include "game/puzzles/pages.h"
#include "game/screens.h"
#include "ui/page.h"

const HelpPage DEEP_HELP = {
    "The Deep",
    "Twelve floors of puzzles on one supply of light. A stair pays light as you take it, and the steep one "
    "pays more.\n\n"
    "Every turn burns one light. Undo and restart give none back, and there are no hints. With none left, "
    "the run is over. Thinking and previews cost nothing.\n\n"
    "A hunter only ever steps towards you. A zombie takes one step: slantwise, else across, else up or down. "
    "A runner takes two, each across, else up or down.",
    {{SYMBOL_PUZZLE + 'Z', "A zombie: one step"},
     {SYMBOL_PUZZLE + 'R', "A runner: two steps"},
     {SYMBOL_PUZZLE + '_', "Water: a pot paints it"},
     {SYMBOL_PUZZLE + PAINT_LETTER, "Paint: a wall to hunters"},
     {SYMBOL_PUZZLE + 'E', "The exit, once it is open"},
     {SYMBOL_PUZZLE + FORECAST_LETTER, "Where it goes if you wait"},
     {SYMBOL_PUZZLE + DANGER_LETTER, "You would be caught here"}},
};

const HelpPage *deep_help(const Screen *screen)
{
    (void)screen;
    return &DEEP_HELP;
}

typedef struct {
    Record under_way; /* the latest; either may be no record */
    Record best;
} Runs;

static Runs find_runs(const Records *records)
{
    Runs runs = {0};
    for (int32_t i = records->count - 1; i >= 0; i--) {
        const Record *record = &records->items[i];
        if (record_ranking(record) == RANKING_DEEP) {
            *(record_is_finished(record) ? &runs.best : &runs.under_way) = *record;
        }
    }
    return runs;
}

static Message describe_under_way(const Record *run)
{
    return message_of("on floor %d, with %d light", (int)run->level, (int)run->light);
}

static Message describe_best(const Record *run)
{
    if (!record_exists(run)) {
        return message_of("twelve floors on one light");
    }
    return run->won ? message_of("best: through, with %d light", (int)run->light)
                    : message_of("best: %d of %d floors", record_depth(run), DEEP_FLOORS);
}

Message deep_summary(const Records *records)
{
    const Runs runs = find_runs(records);
    return record_exists(&runs.under_way) ? describe_under_way(&runs.under_way) : describe_best(&runs.best);
}

static void choose_continue(Screen *screen)
{
    const Runs *runs = screen->state;
    resume_game(screen->app, runs->under_way);
}

static void choose_new_run(Screen *screen)
{
    deep_begin_run(screen, screen->app->next.setup.seed);
}

static void choose_seed(Screen *screen)
{
    screen_push(screen->shell, &SEED_SCREEN);
}

static void enter(Screen *screen)
{
    App *app = screen->app;
    Menu *menu = &screen->menu;
    Runs *runs = screen->state;
    const Records records = autosave_list(&app->autosave, &app->play.game);
    *runs = find_runs(&records);
    free(records.items);
    if (record_exists(&runs->under_way)) {
        menu_set_detail(menu_add(menu, 'C', "Continue", choose_continue), "%s",
                        describe_under_way(&runs->under_way).text);
    }
    menu_set_detail(menu_add(menu, 'N', "New run", choose_new_run), "%s", describe_best(&runs->best).text);
    menu_set_detail(menu_add(menu, 'T', "Type a seed", choose_seed), "%" PRIu64, app->next.setup.seed);
    stair_maker_order(app, app->next.setup.seed, 0);
}

static void draw(Screen *screen, Ui *ui)
{
    enum { LANTERN_POINTS = 110, WORDS_POINTS = 150, MENU_POINTS = 560 };
    const KeyLine keys = menu_keys(screen, seed_key_line(screen->app->next.setup.seed), "back");
    Rect page = begin_page(screen, ui, &keys, 700, 400);
    const Rect menu = rect_cut_bottom(&page, menu_height(&screen->menu, ui));
    const Rect lantern =
        rect_cut_top(&page, min_int(page.height - ui_px(ui, WORDS_POINTS), ui_px(ui, LANTERN_POINTS)));
    draw_lantern(ui, lantern, 1, ui->theme->gold);
    draw_heading(ui, &page, "The Deep", NULL);
    draw_paragraph(ui, page, ALIGN_CENTRE, ui_font(ui, 15), ui->theme->dim,
                   "Twelve floors of puzzles, on one supply of light.\n"
                   "Each has two stairs: the steep one is harder, and pays more light.\n"
                   "Every turn burns one. Undo gives none back, and there are no hints.\n"
                   "Think first: thinking is free.");
    menu_draw(&screen->menu, ui, rect_centred_in(menu, ui_px(ui, MENU_POINTS), menu.height));
}

const ScreenKind DEEP_SCREEN = {.place = PLACE_CATACOMBS,
                                .state_size = sizeof(Runs),
                                .enter = enter,
                                .input = screen_menu_or_back,
                                .draw = draw,
                                .help = deep_help};

void choose_deep(Screen *screen)
{
    screen_push(screen->shell, &DEEP_SCREEN);
}
