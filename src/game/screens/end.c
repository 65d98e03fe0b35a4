#include "game/screens.h"

#include "game/flow.h"
#include "game/view/view.h"
#include "render/widgets.h"
#include "store/link.h"
#include "ui/page.h"

typedef struct {
    Message note;
    RouteCard cards[GAME_MAX_STAGES];
    int32_t card_count;
    int32_t enlarged; /* the card that is shown alone, counting from 1; 0 for all */
} Ending;

static void choose_again(Screen *screen)
{
    flow_roll_seed(screen->app);
    screens_home(screen->shell);
    screen_push(screen->shell, app_mode(screen->app)->again);
}

static void choose_copy(Screen *screen)
{
    Record record = {0};
    char line[256];
    record_describe(&record, &screen->app->play.game);
    record_write_line(&record, line, sizeof line);
    shell_copy_result(screen->shell, line, link_to_result(line, record.seed).text);
}

static void enter(Screen *screen)
{
    if (app_mode(screen->app)->lead_on != NULL) {
        app_mode(screen->app)->lead_on(screen);
    }
    menu_add(&screen->menu, 'N', "New game", choose_again);
    menu_add(&screen->menu, 'C', "Copy the result", choose_copy);
    menu_add(&screen->menu, 'R', "Watch the replay", choose_replay);
    menu_add(&screen->menu, 'T', "Title screen", choose_home);
}

static void leave(Screen *screen)
{
    Ending *ending = screen->state;
    for (int32_t i = 0; i < ending->card_count; i++) {
        route_free(&ending->cards[i].taken);
        route_free(&ending->cards[i].best);
    }
}

static void input(Screen *screen, const Input *input)
{
    Ending *ending = screen->state;
    if (input_is(input, COMMAND_LEFT) || input_is(input, COMMAND_RIGHT)) {
        const int32_t views = ending->card_count + 1;
        ending->enlarged = (ending->enlarged + (input->command == COMMAND_LEFT ? views - 1 : 1)) % views;
    } else {
        screen_menu_or_back(screen, input);
    }
}

static Message subtitle(const Play *play)
{
    const Message race = race_summary(&play->ghost, &play->game);
    if (race.text[0] != '\0') {
        return race;
    }
    return star_reason_of_game(&play->game);
}

static void draw(Screen *screen, Ui *ui)
{
    enum { WIDTH_POINTS = 1120, HEIGHT_POINTS = 680, GAP_POINTS = 8, FOOT_PERCENT = 46 };
    const Game *game = &screen->app->play.game;
    const Ending *ending = screen->state;
    KeyLine keys = seed_key_line(game->setup.seed);
    screen_add_directions(screen, &keys, "LR", "boards");
    keys = menu_keys(screen, keys, "title");
    Rect page = begin_page(screen, ui, &keys, WIDTH_POINTS, HEIGHT_POINTS);
    draw_confetti(ui, screen->shown_at);
    draw_text(ui, rect_cut_top(&page, ui_px(ui, 32)), ALIGN_CENTRE, ui_bold(ui, 26), ui->theme->text,
              game->setup.night > 1 ? message_of("Night %d: you are out of the maze", game->setup.night).text
                                    : "You are out of the maze");
    draw_text(ui, rect_cut_top(&page, ui_px(ui, 24)), ALIGN_CENTRE, ui_font(ui, 15), ui->theme->dim,
              subtitle(&screen->app->play).text);
    Rect foot =
        rect_cut_bottom(&page, min_int(menu_height(&screen->menu, ui), page.height * FOOT_PERCENT / 100));
    menu_draw(&screen->menu, ui, rect_cut_right(&foot, foot.width * 3 / 10));
    rect_cut_right(&foot, ui_px(ui, GAP_POINTS));
    if (ending->enlarged > 0) {
        draw_route_cards(ui, (Rect){foot.x, page.y, foot.width, page.height + foot.height},
                         &ending->cards[ending->enlarged - 1], 1);
        return;
    }
    draw_route_cards(ui, page, ending->cards, ending->card_count);
    draw_score_table(ui, rect_cut_top(&foot, min_int(ui_px(ui, score_table_points(game)), foot.height)), game,
                     screen->shown_at);
    rect_cut_top(&foot, ui_px(ui, GAP_POINTS));
    draw_paragraph(ui, foot, ALIGN_CENTRE, ui_font(ui, 15), ui->theme->gold, ending->note.text);
}

const ScreenKind END_SCREEN = {.takes = LEFT_AND_RIGHT,
                               .state_size = sizeof(Ending),
                               .enter = enter,
                               .leave = leave,
                               .input = input,
                               .draw = draw};

/* When memory runs out, the card is left out. */
static void add_card(Ending *ending, const Play *play, const Try *win)
{
    RouteCard *card = &ending->cards[ending->card_count];
    if (!route_of_try(&card->taken, &play->game, win) || !route_best(&card->best, win->board)) {
        route_free(&card->taken);
        return;
    }
    card->name = game_mode(&play->game)->numbers_levels ? label_of("%s", win->board->rules->name)
                                                        : label_number(win->stage + 1);
    card->note = race_label(&play->ghost, win);
    ending->card_count++;
}

void end_screen_open(Shell *shell, const char *note)
{
    screens_home(shell);
    const Screen *screen = screen_push(shell, &END_SCREEN);
    if (screen == NULL) {
        return;
    }
    Ending *ending = screen->state;
    const Play *play = &screen->app->play;
    ending->note = message_of("%s", note);
    for (int32_t stage = 0; stage < game_stage_count(&play->game); stage++) {
        const Try *win = game_last_win(&play->game, stage);
        if (win != NULL) {
            add_card(ending, play, win);
        }
        /* A card draws a best way, which is news only to a player who fell short of it. */
        if (win != NULL && win->score.stars_by_moves < ALL_STARS) {
            seen_answers_add(&screen->app->seen_answers, board_identity(win->board));
        }
    }
}
