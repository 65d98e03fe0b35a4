#include "app/screens/screens.h"

#include "game/campaign.h"
#include "game/descent.h"
#include "game/flow.h"
#include "game/puzzles.h"
#include "lab/lab.h"
#include "render/widgets.h"
#include "ui/page.h"

typedef struct {
    RecordsPlace bookmark; /* the title outlasts every other screen, so it keeps the place in the records */
    Day today;
    bool is_waiting; /* for the saved games, without which there is no menu */
} Title;

static void choose_play(Screen *screen)
{
    screen_push(screen->shell, &START_SCREEN);
}

static void choose_descent(Screen *screen)
{
    screen_push(screen->shell, &DESCENT_SCREEN);
}

static void choose_records(Screen *screen)
{
    Title *title = screen->state;
    records_screen_open(screen->shell, &title->bookmark);
}

/* Another copy of the game may have finished it since the title was shown. */
static void choose_continue(Screen *screen)
{
    const Record latest = resume_latest(screen->app);
    if (record_exists(&latest)) {
        resume_game(screen->app, latest);
    } else {
        screen_begin_afresh(screen);
    }
}

/* A puzzle has no clock. */
static Message describe_unfinished(const Record *record)
{
    const Message subject = record_subject(record);
    if (!record_mode(record)->of_puzzles) {
        return message_of("%s, %s played", subject.text, clock_label((int64_t)record->ticks).text);
    }
    return message_of(record_mode(record)->seed_names == SEED_NAMES_DAY ? "the puzzle of %s" : "%s",
                      subject.text);
}

static void add_puzzles(Screen *screen)
{
    App *app = screen->app;
    const Records records = autosave_list(&app->autosave, &app->play.game);
    book_progress_read(&app->book, &records);
    MenuItem *puzzles = menu_add(&screen->menu, 'P', "Puzzles", choose_puzzles);
    if (app->book.solved > 0) {
        menu_set_detail(puzzles, "%d of %d solved", app->book.solved, BOOK_PUZZLES);
    } else {
        menu_set_detail(puzzles, "outwit the hunters, turn by turn");
    }
    menu_set_detail(menu_add(&screen->menu, 'G', "Daily game", choose_daily), "puzzle: %s",
                    daily_summary(&records, daily_today()).text);
    free(records.items);
}

static void enter(Screen *screen)
{
    Title *title = screen->state;
    title->today = daily_today();
    flow_roll_seed(screen->app);
    title->is_waiting = autosave_is_looking(&screen->app->autosave);
    if (title->is_waiting) {
        menu_add(&screen->menu, 0, "Reading saves", screen_begin_afresh);
        menu_add(&screen->menu, 'Q', "Quit", choose_quit);
        return;
    }
    const Record latest = resume_latest(screen->app);
    if (record_exists(&latest)) {
        menu_set_detail(menu_add(&screen->menu, 'C', "Continue", choose_continue), "%s",
                        describe_unfinished(&latest).text);
    }
    menu_set_detail(menu_add(&screen->menu, 'N', "New game", choose_play),
                    "four levels, each with its own rules");
    add_puzzles(screen);
    menu_set_detail(menu_add(&screen->menu, 'D', "Descent", choose_descent), "is there a way down?");
    menu_set_detail(menu_add(&screen->menu, 'L', "Lab", choose_lab), "watch the algorithms work");
    menu_set_detail(menu_add(&screen->menu, 'R', "Records", choose_records),
                    "best runs, and unfinished games");
    menu_set_detail(menu_add(&screen->menu, 'O', "Settings", choose_settings),
                    "sound, sight, speed and keys");
    menu_add(&screen->menu, 'Q', "Quit", choose_quit);
}

static void input(Screen *screen, const Input *input)
{
    if (!code_paste_input(screen, input)) {
        screen_menu_input(screen, input);
    }
}

static Time update(Screen *screen)
{
    const Title *title = screen->state;
    Autosave *autosave = &screen->app->autosave;
    if (title->is_waiting && autosave_is_looking(autosave)) {
        menu_set_detail(&screen->menu.items[0], "%d so far", max_int(job_progress(autosave->listing), 0));
        return JOB_POLL_MS;
    }
    if (title->is_waiting || title->today != daily_today()) {
        screen_begin_afresh(screen);
    }
    return MIDNIGHT_POLL_MS;
}

static void draw(Screen *screen, Ui *ui)
{
    enum { LOGO_POINTS = 130, GAP_POINTS = 36, ROW_POINTS = 38, MENU_POINTS = 560 };
    const KeyLine keys = menu_keys(screen, seed_key_line(screen->app->next.setup.seed), NULL);
    Rect page =
        begin_page(screen, ui, &keys, 700, LOGO_POINTS + GAP_POINTS + ROW_POINTS * screen->menu.count);
    /* In a small window the logo gives way, so that the menu never scrolls. */
    const int32_t spare = page.height - menu_height(&screen->menu, ui) * 3 / 4 - ui_px(ui, 12);
    draw_logo(ui, rect_cut_top(&page, min_int(ui_px(ui, LOGO_POINTS), spare)), screen->shown_at);
    rect_cut_top(
        &page, clamp_int(page.height - menu_height(&screen->menu, ui), ui_px(ui, 10), ui_px(ui, GAP_POINTS)));
    menu_draw(&screen->menu, ui, rect_centred_in(page, ui_px(ui, MENU_POINTS), page.height));
}

const ScreenKind TITLE_SCREEN = {
    .state_size = sizeof(Title), .enter = enter, .input = input, .update = update, .draw = draw};
