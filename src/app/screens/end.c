#include "app/flow.h"
#include "app/saves/resume.h"
#include "app/screens.h"
#include "render/confetti.h"
#include "render/score_table.h"

static void choose_again(App *app, int32_t unused)
{
    (void)unused;
    flow_roll_seed(app);
    app_show(app, app->play.game.setup.mode == MODE_CAMPAIGN ? &START_SCREEN : &DESCENT_SCREEN);
}

static void choose_copy(App *app, int32_t unused)
{
    (void)unused;
    Record record = {0};
    char line[256];
    record_describe(&record, &app->play.game);
    record_write_line(&record, line, sizeof line);
    if (SDL_SetClipboardText(line) == 0) {
        app_notify(app, "Copied: %s", line);
    } else {
        app_notify(app, "The result could not be copied: %s", SDL_GetError());
    }
}

void choose_replay(App *app, int32_t unused)
{
    (void)unused;
    autosave_update(app); /* in case no frame has passed since the win */
    resume_watch(app, app->autosave.latest);
}

static void enter(App *app)
{
    menu_add(&app->menu, 'T', "Title screen", choose_title, 0);
    menu_set_detail(menu_add(&app->menu, 'N', "New game", choose_again, 0), "on new boards");
    menu_set_detail(menu_add(&app->menu, 'C', "Copy the result", choose_copy, 0), "with the seed, to share");
    menu_add(&app->menu, 'R', "Watch the replay", choose_replay, 0);
    menu_add(&app->menu, 'Q', "Quit", choose_quit, 0);
}

static void input(App *app, const Input *input)
{
    if (!menu_input(&app->menu, app, input) && input_is(input, COMMAND_BACK)) {
        choose_title(app, 0);
    }
}

static void draw(App *app, Ui *ui)
{
    enum { HEADING_POINTS = 80, NOTE_POINTS = 48, GAP_POINTS = 14, ROW_POINTS = 38 };
    const Game *game = &app->play.game;
    const Totals totals = game_totals(game);
    const int32_t table = score_table_points(game);
    const int32_t note = app->end_note.message[0] != '\0' ? NOTE_POINTS : 0;
    const int32_t menu = ROW_POINTS * app->menu.count;
    const KeyLine keys = menu_keys(app, game->setup.seed, "title screen");
    Rect page = begin_page(app, ui, &keys, 700, HEADING_POINTS + note + table + GAP_POINTS + menu);
    draw_confetti(ui, app->shown_at);
    draw_heading(ui, &page, "You are out of the maze",
                 totals.stars == 3 * totals.stages_won
                     ? "Every star is yours."
                     : "Three stars: within 15% of the best way, with no hints.");
    draw_paragraph(ui, rect_cut_top(&page, ui_px(ui, note)), ALIGN_CENTRE, ui_font(ui, 15), ui->theme->gold,
                   app->end_note.message);
    draw_score_table(ui, rect_cut_top(&page, page.height * table / (table + GAP_POINTS + menu)), game,
                     app->shown_at);
    rect_cut_top(&page, ui_px(ui, GAP_POINTS) / 2);
    menu_draw(&app->menu, ui, rect_centred_in(page, ui_px(ui, 520), page.height));
}

const Screen END_SCREEN = {.enter = enter, .input = input, .draw = draw};
