#include "game/puzzles.h"

#include <inttypes.h>

#include "game/flow.h"
#include "game/puzzles/pages.h"
#include "game/puzzles/play/play.h"
#include "game/scene.h"
#include "game/view/view.h"
#include "render/widgets.h"
#include "store/link.h"
#include "ui/page.h"

/* Among the finished runs. */
typedef struct {
    int32_t place;
    int32_t runs;
} RunRank;

static RunRank standing_of(App *app)
{
    RunRank standing = {0};
    const Records records = autosave_list(&app->autosave, &app->play.game);
    for (int32_t i = 0; i < records.count; i++) {
        const Record *record = &records.items[i];
        standing.runs += record_ranking(record) == RANKING_DEEP && record_is_finished(record);
        standing.place = autosave_is_in_play(&app->autosave, record) ? standing.runs : standing.place;
    }
    free(records.items);
    return standing;
}

/* It has a letter for each stair that was won, g or S, and gives away no move. */
static Message line_to_share(const Game *game)
{
    const int32_t floors = game_totals(game).stages_won;
    char stairs[DEEP_FLOORS + 1] = "------------";
    for (int32_t floor = 0; floor < floors; floor++) {
        stairs[floor] = game->tries[floor].board->variant == STAIR_STEEP ? 'S' : 'g';
    }
    return message_of("Mazebound, the Deep, seed %" PRIu64 ": %d of %d floors, %d light left [%s]",
                      game->setup.seed, floors, DEEP_FLOORS, game_light(game), stairs);
}

static void choose_copy(Screen *screen)
{
    const Game *game = &screen->app->play.game;
    shell_copy_result(screen->shell, line_to_share(game).text, link_to_result("", game->setup.seed).text);
}

static void choose_new_run(Screen *screen)
{
    flow_roll_seed(screen->app);
    deep_begin_run(screen, screen->app->next.setup.seed);
}

static void choose_same_seed(Screen *screen)
{
    deep_begin_run(screen, screen->app->play.game.setup.seed);
}

static void enter(Screen *screen)
{
    Menu *menu = &screen->menu;
    const Game *game = &screen->app->play.game;
    *(RunRank *)screen->state = standing_of(screen->app);
    menu_set_detail(menu_add(menu, 'N', "New run", choose_new_run), "on new floors");
    menu_set_detail(menu_add(menu, 'G', "Go down again", choose_same_seed), "the same seed");
    if (game_is_lost(game)) {
        menu_set_detail(menu_add(menu, 'B', "Watch the solution", choose_best_solution), "of floor %d",
                        game_try(game)->stage + 1);
    }
    menu_set_detail(menu_add(menu, 'C', "Copy the result", choose_copy), "with the seed, to share");
    menu_set_detail(menu_add(menu, 'V', "Watch the replay", choose_replay), "of the whole run");
}

/* In words, since "2 of 3" would read as floors. */
static Label rank_in_words(RunRank rank)
{
    static const char *const ENDINGS[] = {"th", "st", "nd", "rd"};
    if (rank.place <= 1) {
        return label_of(rank.runs > 1 ? "your best" : "your first");
    }
    const bool takes_th = rank.place % 10 >= COUNT_OF(ENDINGS) || rank.place % 100 / 10 == 1;
    return label_of("%d%s best", rank.place, ENDINGS[takes_th ? 0 : rank.place % 10]);
}

static void draw_figures(const Screen *screen, Ui *ui, Rect room)
{
    const Theme *theme = ui->theme;
    const Game *game = &screen->app->play.game;
    const RunRank *standing = screen->state;
    const Stat figures[] = {
        {"FLOORS", label_of("%d of %d", game_totals(game).stages_won, DEEP_FLOORS), theme->text},
        {"LIGHT LEFT", label_number(game_light(game)), theme->gold},
        {"THIS RUN", rank_in_words(*standing), standing->place == 1 ? theme->player : theme->text},
    };
    draw_panel(ui, room);
    room = rect_inset(room, ui_px(ui, 12), ui_px(ui, 6));
    draw_lantern(ui, rect_cut_left(&room, ui_px(ui, 80)), game_light(game) > 0 ? 1 : 0, theme->gold);
    room = rect_centred_in(room, room.width, ui_px(ui, 50));
    const int32_t width = room.width / COUNT_OF(figures);
    for (int32_t i = 0; i < COUNT_OF(figures); i++) {
        draw_figure(ui, rect_cut_left(&room, width), figures[i].caption, figures[i].value, figures[i].colour);
    }
}

static void draw(Screen *screen, Ui *ui)
{
    const Game *game = &screen->app->play.game;
    const KeyLine keys = menu_keys(screen, seed_key_line(game->setup.seed), "title screen");
    Rect page = begin_page(screen, ui, &keys, 700, 500);
    if (game_is_won(game)) {
        draw_confetti(ui, screen->shown_at);
        draw_heading(ui, &page, "You came through the Deep", "All twelve floors, on one light.");
    } else {
        const Try *try = game_try(game);
        draw_heading(ui, &page, "The light went out",
                     message_of("Floor %d took all %d that you had; its par was %d.", try->stage + 1,
                                try->light, try->board->par)
                         .text);
    }
    const Message race = race_summary(&screen->app->play.ghost, game);
    if (race.text[0] != '\0') {
        draw_text(ui, rect_cut_top(&page, ui_px(ui, 22)), ALIGN_CENTRE, ui_font(ui, 15), ui->theme->text,
                  race.text);
    }
    const int32_t share = page.height / 24;
    draw_figures(screen, ui, rect_cut_top(&page, max_int(6 * share, ui_px(ui, 62))));
    rect_cut_top(&page, share);
    draw_depth(ui, rect_cut_top(&page, 3 * share), game);
    rect_cut_top(&page, share);
    menu_draw(&screen->menu, ui, rect_centred_in(page, ui_px(ui, 520), page.height));
}

const ScreenKind DEEP_END_SCREEN = {.place = PLACE_CATACOMBS,
                                    .state_size = sizeof(RunRank),
                                    .enter = enter,
                                    .input = screen_menu_or_back,
                                    .draw = draw,
                                    .help = deep_help};

void deep_show_end(Screen *screen)
{
    screens_home(screen->shell);
    screen_push(screen->shell, &DEEP_END_SCREEN);
}
