#include "game/puzzles.h"

#include <inttypes.h>

#include "game/flow.h"
#include "game/puzzles/pages.h"
#include "game/scene.h"
#include "game/view/view.h"
#include "render/widgets.h"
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
    const Message line = line_to_share(&screen->app->play.game);
    if (SDL_SetClipboardText(line.text) == 0) {
        shell_notify(screen->shell, "Copied: %s", line.text);
    } else {
        shell_notify(screen->shell, "The result could not be copied: %s", SDL_GetError());
    }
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
    *(RunRank *)screen->state = standing_of(screen->app);
    menu_set_detail(menu_add(menu, 'N', "New run", choose_new_run), "on new floors");
    menu_set_detail(menu_add(menu, 'G', "Go down again", choose_same_seed), "the same seed");
    menu_set_detail(menu_add(menu, 'C', "Copy the result", choose_copy), "with the seed, to share");
    menu_add(menu, 'V', "Watch the replay", choose_replay);
    menu_add(menu, 'T', "Title screen", choose_home);
}

/* Keys still being tapped as the light went out were not meant for this menu. */
static void input(Screen *screen, const Input *input)
{
    enum { STARTLE_MS = 700 };
    const bool plays = command_is_direction(input->command) || input->command == COMMAND_CONFIRM;
    if (!plays || !game_is_lost(&screen->app->play.game) ||
        screen->shell->now >= screen->shown_at + STARTLE_MS) {
        screen_menu_or_back(screen, input);
    }
}

static void draw_figures(const Screen *screen, Ui *ui, Rect room)
{
    const Theme *theme = ui->theme;
    const Game *game = &screen->app->play.game;
    const RunRank *standing = screen->state;
    const Stat figures[] = {
        {"FLOORS", label_of("%d of %d", game_totals(game).stages_won, DEEP_FLOORS), theme->text},
        {"LIGHT LEFT", label_number(game_light(game)), theme->gold},
        {standing->place == 1 ? "YOUR BEST RUN" : "AMONG YOUR RUNS",
         label_of("%d of %d", standing->place, standing->runs),
         standing->place == 1 ? theme->player : theme->text},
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

const ScreenKind DEEP_END_SCREEN = {
    .state_size = sizeof(RunRank), .enter = enter, .input = input, .draw = draw};

void deep_show_end(Screen *screen)
{
    screens_home(screen->shell);
    screen_push(screen->shell, &DEEP_END_SCREEN);
}
