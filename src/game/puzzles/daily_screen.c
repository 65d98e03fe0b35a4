#include "game/puzzles.h"

#include <string.h>

#include "engine/levels/puzzle/level.h"
#include "game/flow.h"
#include "game/puzzles/pages.h"
#include "store/link.h"
#include "ui/page.h"

/* The menu: these, and then the month's days up to today. */
enum { ITEM_PUZZLE, ITEM_CAMPAIGN, ITEM_LINE, ITEM_EARLIER, ITEM_LATER, FIRST_DAY_ITEM };

/* The cards take two columns of places, and the months' arrows one row. */
enum { CALENDAR_COLUMN = 2, CALENDAR_ROW = 1 };

typedef struct {
    Records records;
    Month month;
    Streak streak;
    DayMaker maker;
    Day day;           /* whose puzzle and result are on show */
    bool starting;     /* that puzzle is played as soon as it is made */
    int32_t days_back; /* it opens on that day */
} Daily;

static void choose_day(Screen *screen, int32_t day)
{
    Daily *daily = screen->state;
    const Standing standing = standing_of_daily_puzzle(&daily->records, day);
    daily->starting = !record_exists(&standing.unfinished);
    daily->day = day;
    if (!daily->starting) {
        resume_game(screen->app, standing.unfinished);
    }
}

static void choose_campaign(Screen *screen)
{
    daily_play_campaign(screen->app, 0);
}

/* The lines of whichever of the day's two games are won, side by side. */
static void choose_lines(Screen *screen)
{
    const Daily *daily = screen->state;
    const Record puzzle = standing_of_daily_puzzle(&daily->records, daily->day).win;
    const Record campaign = standing_of_daily_campaign(&daily->records, daily->day).win;
    Message lines =
        record_exists(&puzzle) ? daily_line(&daily->records, daily->day, daily->month.today) : (Message){""};
    if (record_exists(&campaign)) {
        Message line;
        record_write_line(&campaign, line.text, sizeof line.text);
        lines = message_of("%s%s%s", lines.text, record_exists(&puzzle) ? " | " : "", line.text);
    }
    if (lines.text[0] != '\0') {
        shell_copy_result(screen->shell, lines.text,
                          record_exists(&campaign) ? link_to_result(lines.text, campaign.seed).text : "");
    } else {
        shell_notify(screen->shell, "Solve the puzzle, and there is a line to share.");
    }
}

static void describe_lines(const Daily *daily, MenuItem *item)
{
    const Record puzzle = standing_of_daily_puzzle(&daily->records, daily->day).win;
    const Record campaign = standing_of_daily_campaign(&daily->records, daily->day).win;
    const char *what = record_exists(&puzzle) && record_exists(&campaign) ? "two results" : "result";
    const Message label = daily->day == daily->month.today
                              ? message_of("Copy today's %s", what)
                              : message_of("Copy the %s of %s", what, day_in_words(daily->day).text);
    SDL_strlcpy(item->row.label, label.text, sizeof item->row.label);
    if (record_exists(&puzzle)) {
        const Message line = daily_line(&daily->records, daily->day, daily->month.today);
        menu_set_detail(item, "Puzzle%s", strchr(line.text, ':'));
    } else if (record_exists(&campaign)) {
        menu_set_detail(item, "Campaign: %d of %d stars", (int)campaign.stars, (int)campaign.most_stars);
    } else {
        menu_set_detail(item, "Solve the puzzle first. The line gives away no move.");
    }
}

/* The day on show is the one selected in the calendar, or else today. It stays while its result is selected.
 */
static void follow_selection(Screen *screen)
{
    Daily *daily = screen->state;
    const int32_t index = screen->menu.selected - FIRST_DAY_ITEM;
    if (!daily->starting && screen->menu.selected != ITEM_LINE) {
        daily->day = index >= 0 ? daily->month.first + index : daily->month.today;
    }
    describe_lines(daily, &screen->menu.items[ITEM_LINE]);
}

static void turn_month(Screen *screen, int32_t step);

static void add_items(Screen *screen)
{
    const Daily *daily = screen->state;
    const Month *month = &daily->month;
    const int32_t bottom = CALENDAR_ROW + CALENDAR_WEEKS;
    Menu *menu = &screen->menu;
    menu_add_value(menu, 'P', "Puzzle", choose_day, month->today)->place = (Rect){0, 0, 1, bottom};
    menu_add(menu, 'G', "Campaign", choose_campaign)->place = (Rect){1, 0, 1, bottom};
    menu_add(menu, 'C', "", choose_lines)->place = (Rect){0, bottom, CALENDAR_COLUMN + WEEK_DAYS, 1};
    menu_add_value(menu, 0, "‹", turn_month, -1)->place = (Rect){CALENDAR_COLUMN, 0, WEEK_DAYS / 2, 1};
    menu_add_value(menu, 0, "›", turn_month, 1)->place =
        (Rect){CALENDAR_COLUMN + WEEK_DAYS / 2, 0, WEEK_DAYS - WEEK_DAYS / 2, 1};
    for (int32_t i = 0; i < month->length && month->first + i <= month->today; i++) {
        const Rect place = month_place(month, i);
        menu_add_value(menu, 0, "", choose_day, month->first + i)->place =
            (Rect){CALENDAR_COLUMN + place.x, CALENDAR_ROW + place.y, 1, 1};
    }
}

static void show_month(Screen *screen, Day day, Day today)
{
    Daily *daily = screen->state;
    daily->month = month_of(clamp_int(day, 0, today), today);
    for (int32_t i = 0; i < daily->month.length; i++) {
        const Standing standing = standing_of_daily_puzzle(&daily->records, daily->month.first + i);
        daily->month.days[i] = (CalendarDay){(int32_t)standing.win.stars, record_exists(&standing.unfinished),
                                             win_is_on_time(&standing.win)};
    }
    const int32_t selected = screen->menu.selected;
    menu_clear(&screen->menu);
    add_items(screen);
    screen->menu.selected = min_int(selected, screen->menu.count - 1);
}

static void turn_month(Screen *screen, int32_t step)
{
    const Month *month = &((const Daily *)screen->state)->month;
    show_month(screen, step < 0 ? month->first - 1 : month->first + month->length, month->today);
}

static void enter(Screen *screen)
{
    Daily *daily = screen->state;
    const Day today = daily_today();
    free(daily->records.items);
    daily->records = autosave_list(&screen->app->autosave, &screen->app->play.game);
    daily->streak = streak_on(&daily->records, daily_now());
    show_month(screen, today - daily->days_back, today);
    if (daily->days_back > 0) {
        screen->menu.selected = FIRST_DAY_ITEM + max_int(today - daily->days_back - daily->month.first, 0);
    }
    follow_selection(screen);
}

static void leave(Screen *screen)
{
    Daily *daily = screen->state;
    job_cancel(&daily->maker.job);
    free(daily->records.items);
}

static Time update(Screen *screen)
{
    Daily *daily = screen->state;
    if (daily_today() != daily->month.today) {
        screen_begin_afresh(screen);
        return 0;
    }
    if (day_maker_ask(&daily->maker, daily->day) == DAY_UNMADE) {
        return JOB_POLL_MS;
    }
    if (daily->starting) {
        daily->starting = false;
        const Standing standing = standing_of_daily_puzzle(&daily->records, daily->day);
        daily_puzzle_begin(screen->app, &daily->maker.latest, &standing, daily->month.today);
        return 0;
    }
    return MIDNIGHT_POLL_MS;
}

static void input(Screen *screen, const Input *input)
{
    if (input->kind == INPUT_WHEEL || (input->kind == INPUT_PRESS && (input->command == COMMAND_PREVIOUS ||
                                                                      input->command == COMMAND_NEXT))) {
        turn_month(screen, input->command == COMMAND_PREVIOUS || input->command == COMMAND_UP ? -1 : 1);
        screen->shell->feedback.moved = true;
    } else if (input_is(input, COMMAND_WAIT)) {
        choose_lines(screen);
    } else if (!screen_tiles_input(screen, input) && input_is(input, COMMAND_BACK)) {
        screen_pop(screen);
    }
    if (screen->phase != SCREEN_POPPED) {
        follow_selection(screen);
    }
}

static DailyCard card_of(const Screen *screen, int32_t item, const Standing *standing)
{
    return (DailyCard){.row = &screen->menu.items[item].row,
                       .selected = screen->menu.selected == item,
                       .state = message_of("Not played yet"),
                       .played = record_exists(&standing->win) || record_exists(&standing->unfinished)};
}

static void draw_puzzle_card(const Screen *screen, Ui *ui)
{
    const Daily *daily = screen->state;
    const Day day = daily->day;
    const Standing standing = standing_of_daily_puzzle(&daily->records, day);
    DailyCard card = card_of(screen, ITEM_PUZZLE, &standing);
    card.subtitle = day_in_words(day);
    if (record_exists(&standing.win)) {
        card.state = message_of("Solved in %d, par %d", (int)standing.win.moves, (int)standing.win.par);
    } else if (card.played) {
        card.state = message_of("Begun: play on");
    } else if (day != daily->month.today) {
        card.state = message_of("Past: adds no streak");
    }
    const DayPuzzle *made = &daily->maker.latest;
    draw_daily_puzzle_card(ui, screen->menu.items[ITEM_PUZZLE].rect, &card,
                           made->day == day && made->state == DAY_MADE ? &made->puzzle : NULL, day,
                           (int32_t)standing.win.stars);
}

static void draw_campaign_card(const Screen *screen, Ui *ui)
{
    const Daily *daily = screen->state;
    const Standing standing = standing_of_daily_campaign(&daily->records, daily->month.today);
    DailyCard card = card_of(screen, ITEM_CAMPAIGN, &standing);
    card.subtitle = message_of("Today's four levels");
    int32_t levels_won = 0;
    if (card.played && !record_exists(&standing.win)) {
        card.state = message_of("Begun: at level %d", (int)standing.unfinished.level);
        levels_won = (int32_t)standing.unfinished.level - 1;
    } else if (card.played) {
        card.state = message_of("Won: %d of %d stars", (int)standing.win.stars, (int)standing.win.most_stars);
        levels_won = CAMPAIGN_STAGES;
    }
    draw_daily_campaign_card(ui, screen->menu.items[ITEM_CAMPAIGN].rect, &card, levels_won);
}

static void draw_calendar(Screen *screen, Ui *ui, Rect room, int32_t margin)
{
    const Month *month = &((const Daily *)screen->state)->month;
    Menu *menu = &screen->menu;
    draw_panel(ui, room);
    room = rect_inset(room, margin, margin);
    Rect line = rect_cut_top(&room, ui_px(ui, 28));
    rect_cut_top(&room, margin / 2);
    menu->items[ITEM_EARLIER].rect = rect_cut_left(&line, ui_px(ui, 40));
    menu->items[ITEM_LATER].rect = rect_cut_right(&line, ui_px(ui, 40));
    for (int32_t i = ITEM_EARLIER; i <= ITEM_LATER; i++) {
        const bool leads_on = i == ITEM_EARLIER || month->first + month->length <= month->today;
        draw_card(ui, menu->items[i].rect, menu->selected == i);
        draw_arrowhead(ui->canvas, rect_centre(menu->items[i].rect), (Point){(float)menu->items[i].value, 0},
                       6 * ui->scale, leads_on ? ui->theme->text : ui->theme->line);
    }
    draw_text(ui, line, ALIGN_CENTRE, ui_bold(ui, 16), ui->theme->text, month_in_words(month).text);
    Rect cells[LONGEST_MONTH];
    draw_month(ui, room, month, menu->selected - FIRST_DAY_ITEM, cells);
    for (int32_t i = FIRST_DAY_ITEM; i < menu->count; i++) {
        menu->items[i].rect = cells[i - FIRST_DAY_ITEM];
    }
}

static void draw(Screen *screen, Ui *ui)
{
    const Daily *daily = screen->state;
    MenuItem *items = screen->menu.items;
    KeyLine keys = {0};
    screen_add_directions(screen, &keys, "LURD", "choose");
    screen_add_key(screen, &keys, COMMAND_CONFIRM, "select");
    screen_add_key(screen, &keys, COMMAND_WAIT, "copy");
    screen_add_directions(screen, &keys, "PN", "month");
    screen_add_key(screen, &keys, COMMAND_BACK, "back");
    Rect page = begin_page(screen, ui, &keys, 1200, 650);
    const bool roomy = page.height >= ui_px(ui, 540);
    const int32_t gap = ui_px(ui, roomy ? 14 : 7);
    Rect heading = rect_cut_top(&page, ui_px(ui, roomy ? 62 : 44));
    draw_total(ui, &heading, "BEST", label_number(daily->streak.best).text, ui->theme->text);
    draw_total(ui, &heading, "STREAK", label_number(daily->streak.days).text, ui->theme->player);
    draw_text_and_advance(ui, &heading, ui_bold(ui, 26), ui->theme->text, "Daily", ui_px(ui, 22));
    draw_text(ui, heading, ALIGN_LEFT, ui_font(ui, 15), ui->theme->dim,
              "The same for everyone, new at your midnight.");
    items[ITEM_LINE].rect = rect_cut_bottom(&page, ui_px(ui, roomy ? 72 : 52));
    draw_button(ui, items[ITEM_LINE].rect, &items[ITEM_LINE].row, screen->menu.selected == ITEM_LINE);
    rect_cut_bottom(&page, gap);
    const int32_t width = page.width;
    items[ITEM_PUZZLE].rect = rect_cut_left(&page, width * 32 / 100);
    rect_cut_left(&page, gap);
    items[ITEM_CAMPAIGN].rect = rect_cut_left(&page, width * 24 / 100);
    rect_cut_left(&page, gap);
    draw_puzzle_card(screen, ui);
    draw_campaign_card(screen, ui);
    draw_calendar(screen, ui, page, gap);
}

const ScreenKind DAILY_SCREEN = {.takes = LEFT_AND_RIGHT | PREVIOUS_AND_NEXT | COMMAND_BIT(COMMAND_WAIT),
                                 .state_size = sizeof(Daily),
                                 .enter = enter,
                                 .leave = leave,
                                 .input = input,
                                 .update = update,
                                 .draw = draw,
                                 .help = puzzle_help};

void choose_daily(Screen *screen)
{
    screen_push(screen->shell, &DAILY_SCREEN);
}

static void choose_calendar(Screen *pause)
{
    screens_home(pause->shell);
    const Screen *screen = screen_push(pause->shell, &DAILY_SCREEN);
    const Date date = date_of_number(pause->app->play.game.setup.seed);
    if (screen != NULL && date_exists(date)) {
        Daily *daily = screen->state;
        daily->days_back = daily_today() - date_day(date);
    }
}

static void choose_line(Screen *pause, int32_t day)
{
    const Records records = autosave_list(&pause->app->autosave, &pause->app->play.game);
    const Puzzle puzzle = puzzle_of_board(game_board(&pause->app->play.game));
    shell_copy_result(pause->shell, daily_line(&records, day, daily_today()).text,
                      link_to_puzzle(&puzzle).text);
    free(records.items);
}

void daily_offer_line(Screen *pause)
{
    const Game *game = &pause->app->play.game;
    const Date date = date_of_number(game->setup.seed);
    if (game_is_won(game) && date_exists(date)) {
        menu_add_value(&pause->menu, 'C', "Copy the result", choose_line, date_day(date));
    }
}

void daily_offer_calendar(Screen *pause)
{
    menu_add(&pause->menu, 'M', "Back to the calendar", choose_calendar);
}
