#include "game/puzzles.h"

#include <math.h>

#include "game/flow.h"
#include "game/puzzles/pages.h"
#include "game/view/view.h"
#include "render/pieces.h"
#include "ui/page.h"

static const char *const STAIR_NAMES[STAIR_COUNT] = {"Gentle stair", "Steep stair"};

static int32_t next_floor(const Screen *screen)
{
    return game_totals(&screen->app->play.game).stages_won;
}

static void choose_stair(Screen *screen, int32_t stair)
{
    App *app = screen->app;
    const int32_t floor = next_floor(screen);
    Board board;
    Failure failure;
    if (!landing_to_board(&board, &stair_maker_poll(app)->landings[stair], &failure)) {
        shell_notify(screen->shell, "The floor could not start: %s.", failure.message);
        return;
    }
    flow_play_board(app, floor, &board);
    if (floor + 1 < DEEP_FLOORS) {
        stair_maker_order(app, app->play.game.setup.seed, floor + 1);
    }
}

/* The menu stays empty until there are stairs to take. */
static Time update(Screen *screen)
{
    const StairsStatus status = stair_maker_poll(screen->app)->status;
    if (status == STAIRS_FAILED) {
        screens_home(screen->shell);
        shell_notify(screen->shell, "There is not enough memory to make the next floor.");
    }
    for (int32_t stair = screen->menu.count; status == STAIRS_READY && stair < STAIR_COUNT; stair++) {
        menu_add_value(&screen->menu, (char)('1' + stair), STAIR_NAMES[stair], choose_stair, stair);
    }
    return status == STAIRS_COMING ? JOB_POLL_MS : HUGE_VAL;
}

static void enter(Screen *screen)
{
    stair_maker_order(screen->app, screen->app->play.game.setup.seed, next_floor(screen));
    update(screen);
}

static void input(Screen *screen, const Input *input)
{
    if (input_is(input, COMMAND_LEFT) || input_is(input, COMMAND_RIGHT)) {
        const int32_t stair = input->command == COMMAND_LEFT ? STAIR_GENTLE : STAIR_STEEP;
        screen->shell->feedback.moved = stair != screen->menu.selected;
        screen->menu.selected = stair;
    } else {
        screen_menu_or_back(screen, input);
    }
}

static void draw_terms(const Screen *screen, Ui *ui, Rect room, const Landing *landing)
{
    enum { FIGURES = 4 };
    const Theme *theme = ui->theme;
    const Game *game = &screen->app->play.game;
    const int32_t pay = supply_pay(game_mode(game)->supply, landing->stair, landing->par);
    const int32_t width = room.width / FIGURES;
    draw_figure(ui, rect_cut_left(&room, width), "TIER",
                label_number(deep_tier(next_floor(screen), landing->stair)), theme->text);
    draw_figure(ui, rect_cut_left(&room, width), "PAR", label_number(landing->par), theme->text);
    draw_figure(ui, rect_cut_left(&room, width), "PAYS", label_of("+%d", pay), theme->gold);
    draw_figure(ui, room, "TO SPARE", label_number(game_light(game) + pay - landing->par), theme->text);
}

static void draw_stair(Screen *screen, Ui *ui, Rect card, Stair stair)
{
    const Theme *theme = ui->theme;
    draw_panel(ui, card);
    if (screen->menu.count == 0) {
        draw_text(ui, card, ALIGN_CENTRE, ui_font(ui, 15), theme->dim, "Feeling for the stairs...");
        return;
    }
    const Landing *landing = &stair_maker_poll(screen->app)->landings[stair];
    const bool selected = screen->menu.selected == (int32_t)stair;
    MenuItem *item = &screen->menu.items[stair];
    item->rect = card;
    menu_set_detail(item, landing->puzzle.pots == 0 ? "no paint" : "%d pot%s of paint", landing->puzzle.pots,
                    landing->puzzle.pots == 1 ? "" : "s");
    Rect room = rect_inset(card, ui_px(ui, 6), ui_px(ui, 6));
    draw_menu_row(ui, rect_cut_top(&room, ui_px(ui, 34)), &item->row, selected);
    draw_terms(screen, ui, rect_cut_bottom(&room, ui_px(ui, 44)), landing);
    draw_puzzle(ui, &landing->puzzle, PLACE_CATACOMBS, rect_inset(room, ui_px(ui, 12), ui_px(ui, 8)));
    if (selected) {
        draw_box_outline(ui->canvas, card, 10 * ui->scale, (float)ui_px(ui, 1), theme->gold);
    }
}

static Message last_floor_in_words(const Game *game)
{
    if (game->try_count == 0) {
        return message_of("A stair pays as you take it. Every turn burns one, even if you undo it.");
    }
    const Try *try = game_try(game);
    const int32_t pay = supply_pay(game_mode(game)->supply, (Stair)try->board->variant, try->board->par);
    return message_of("Floor %d paid %d and burned %d; its par was %d.", try->stage + 1, pay,
                      try->score.turns_taken, try->board->par);
}

static void draw_head(const Screen *screen, Ui *ui, Rect room)
{
    enum { BRIGHT_LIGHT = 40 };
    const Message race = race_summary(&screen->app->play.ghost, &screen->app->play.game);
    const Theme *theme = ui->theme;
    const Game *game = &screen->app->play.game;
    draw_figure(ui, rect_inset(rect_cut_right(&room, ui_px(ui, 56)), 0, ui_px(ui, 5)), "LIGHT",
                label_number(game_light(game)), theme->gold);
    draw_lantern(ui, rect_cut_right(&room, ui_px(ui, 48)), (float)game_light(game) / BRIGHT_LIGHT,
                 theme->gold);
    draw_text(ui, rect_cut_top(&room, ui_px(ui, 34)), ALIGN_LEFT, ui_bold(ui, 24), theme->text,
              message_of("Which way down to floor %d?", next_floor(screen) + 1).text);
    draw_text(ui, room, ALIGN_LEFT, ui_font(ui, 14), theme->dim,
              (race.text[0] != '\0' ? race : last_floor_in_words(game)).text);
}

static void draw(Screen *screen, Ui *ui)
{
    const Game *game = &screen->app->play.game;
    KeyLine keys = seed_key_line(game->setup.seed);
    screen_add_directions(screen, &keys, "LR", "choose");
    screen_add_key(screen, &keys, COMMAND_CONFIRM, "go down");
    screen_add_key(screen, &keys, COMMAND_BACK, "title screen");
    Rect page = begin_page(screen, ui, &keys, 1120, 640);
    const int32_t gap = page.height / 40;
    draw_head(screen, ui, rect_cut_top(&page, ui_px(ui, 54)));
    rect_cut_top(&page, gap);
    draw_depth(ui, rect_cut_bottom(&page, page.height / 12), game);
    rect_cut_bottom(&page, gap);
    const int32_t width = page.width / STAIR_COUNT - gap;
    draw_stair(screen, ui, rect_cut_left(&page, width), STAIR_GENTLE);
    draw_stair(screen, ui, rect_cut_right(&page, width), STAIR_STEEP);
}

static Message title(const Screen *screen)
{
    return message_of("The Deep: stairs to floor %d", next_floor(screen) + 1);
}

const ScreenKind STAIRS_SCREEN = {.place = PLACE_CATACOMBS,
                                  .takes = LEFT_AND_RIGHT,
                                  .enter = enter,
                                  .input = input,
                                  .update = update,
                                  .draw = draw,
                                  .title = title,
                                  .help = deep_help};

void deep_show_stairs(Screen *screen)
{
    /* A race takes the ghost's stairs, as far as it came. */
    if (ghost_board(&screen->app->play.ghost, next_floor(screen)) != NULL) {
        flow_next_stage(screen->app);
        return;
    }
    screens_home(screen->shell);
    screen_push(screen->shell, &STAIRS_SCREEN);
}

void deep_begin_run(Screen *screen, uint64_t seed)
{
    flow_replace_game(screen->app, &(GameSetup){.mode = MODE_DEEP, .seed = seed});
    screen->app->next.seed_chosen = false;
    deep_show_stairs(screen);
}
