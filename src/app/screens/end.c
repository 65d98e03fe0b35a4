#include "app/screens/end.h"

#include "app/flow.h"
#include "app/mode_screens.h"
#include "app/resume.h"
#include "render/confetti.h"
#include "render/score_table.h"
#include "ui/page.h"

static void choose_again(Screen *screen)
{
    flow_roll_seed(screen->app);
    screens_home(screen->shell);
    screen_push(screen->shell, mode_screens(screen->app->play.game.setup.mode)->again);
}

static void choose_copy(Screen *screen)
{
    Record record = {0};
    char line[256];
    record_describe(&record, &screen->app->play.game);
    record_write_line(&record, line, sizeof line);
    shell_copy_result(screen->shell, line);
}

static void enter(Screen *screen)
{
    menu_add(&screen->menu, 'T', "Title screen", choose_home);
    menu_set_detail(menu_add(&screen->menu, 'N', "New game", choose_again), "on new boards");
    menu_set_detail(menu_add(&screen->menu, 'C', "Copy the result", choose_copy), "with the seed, to share");
    menu_add(&screen->menu, 'R', "Watch the replay", choose_replay);
    menu_add(&screen->menu, 'Q', "Quit", choose_quit);
}

static void draw(Screen *screen, Ui *ui)
{
    enum { HEADING_POINTS = 80, NOTE_POINTS = 48, GAP_POINTS = 14, ROW_POINTS = 38 };
    const Game *game = &screen->app->play.game;
    const Totals totals = game_totals(game);
    const int32_t table = score_table_points(game);
    const Message *words = screen->state;
    const int32_t note = words->text[0] != '\0' ? NOTE_POINTS : 0;
    const int32_t menu = ROW_POINTS * screen->menu.count;
    const KeyLine keys = menu_keys(screen, seed_key_line(game->setup.seed), "title screen");
    Rect page = begin_page(screen, ui, &keys, 700, HEADING_POINTS + note + table + GAP_POINTS + menu);
    draw_confetti(ui, screen->shown_at);
    draw_heading(ui, &page, "You are out of the maze",
                 totals.stars == 3 * totals.stages_won
                     ? "Every star is yours."
                     : "Three stars: within 15% of the best way, with no hints.");
    draw_paragraph(ui, rect_cut_top(&page, ui_px(ui, note)), ALIGN_CENTRE, ui_font(ui, 15), ui->theme->gold,
                   words->text);
    draw_score_table(ui, rect_cut_top(&page, page.height * table / (table + GAP_POINTS + menu)), game,
                     screen->shown_at);
    rect_cut_top(&page, ui_px(ui, GAP_POINTS) / 2);
    menu_draw(&screen->menu, ui, rect_centred_in(page, ui_px(ui, 520), page.height));
}

const ScreenKind END_SCREEN = {
    .state_size = sizeof(Message), .enter = enter, .input = screen_menu_or_back, .draw = draw};

void end_screen_open(Shell *shell, const char *note)
{
    screens_home(shell);
    const Screen *screen = screen_push(shell, &END_SCREEN);
    if (screen != NULL) {
        *(Message *)screen->state = message_of("%s", note);
    }
}
