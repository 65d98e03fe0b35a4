#include "app/screens/screens.h"

#include "game/campaign.h"
#include "game/descent.h"
#include "game/flow.h"
#include "game/puzzles.h"
#include "lab/lab.h"
#include "render/widgets.h"
#include "system/browser.h"
#include "ui/page.h"

/* The menu's last items share a line, in small letters. */
enum { SMALL_ITEMS = 3 };

/* Heights, in points. New game has the moons under its line. */
enum { LINE_POINTS = 46, MOONS_POINTS = NIGHT_TILE_POINTS + 10, SMALL_LINE_POINTS = 36, PADDING_POINTS = 11 };

typedef struct {
    RecordsPlace bookmark; /* the title outlasts every other screen, so it keeps the place in the records */
    Day today;
    bool is_waiting; /* for the saved games, without which there is no menu */
    NightProgress nights;
    int32_t granted;             /* the night that a flag has opened, or 0 */
    MenuItem *new_game;          /* NULL while it waits */
    Rect moons[NIGHT_COUNT + 1]; /* by night, as last drawn */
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

/* A puzzle has no clock, and nor has a later night. */
static Message describe_unfinished(const Record *record)
{
    const Message subject = record_subject(record);
    if (!record_mode(record)->of_puzzles && !night_is_later(record_night(record))) {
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
    menu_set_detail(menu_add(&screen->menu, 'G', "Daily", choose_daily), "puzzle: %s",
                    daily_summary(&records, daily_today()).text);
    free(records.items);
}

static bool is_open(const Title *title, int32_t night)
{
    return night <= title->nights.open || night == title->granted;
}

static void describe_night(const Title *title, int32_t night)
{
    static const char *const NIGHTS[NIGHT_COUNT] = {
        "four levels to learn", "the hunters come",  "more of them sleep here", "runners in the hedges",
        "runners in the dark",  "few ways are left", "the last before dawn"};
    if (is_open(title, night)) {
        menu_set_detail(title->new_game, "night %d: %s", night, NIGHTS[clamp_int(night, 1, NIGHT_COUNT) - 1]);
    } else {
        menu_set_detail(title->new_game, "win night %d to open night %d", night - 1, night);
    }
}

/* False if it is locked, and so only described. */
static bool point_at_night(Screen *screen, int32_t night)
{
    const Title *title = screen->state;
    int32_t *chosen = &screen->app->next.setup.night;
    screen->menu.selected = (int32_t)(title->new_game - screen->menu.items);
    describe_night(title, night);
    if (is_open(title, night) && night != *chosen) {
        *chosen = night;
        screen->shell->feedback.moved = true;
    }
    return night == *chosen;
}

/* A night that has just opened is the one on offer. */
static void add_new_game(Screen *screen)
{
    Title *title = screen->state;
    NextGame *next = &screen->app->next;
    const int32_t were_open = title->nights.open;
    title->nights = nights_refresh(screen->app);
    title->granted = next->night_chosen ? next->setup.night : title->granted;
    if (title->nights.open != were_open && (!next->night_chosen || game_is_won(&screen->app->play.game))) {
        next->setup.night = title->nights.open;
    }
    next->night_chosen = false;
    title->new_game = menu_add(&screen->menu, 'N', "New game", choose_play);
    describe_night(title, next->setup.night);
}

static void enter(Screen *screen)
{
    Title *title = screen->state;
    title->today = daily_today();
    title->new_game = NULL;
    flow_roll_seed(screen->app);
    title->is_waiting = autosave_is_looking(&screen->app->autosave);
    if (title->is_waiting) {
        menu_add(&screen->menu, 0, "Reading saves", screen_begin_afresh);
        menu_add_quit(&screen->menu);
        return;
    }
    const Record latest = resume_latest(screen->app);
    if (record_exists(&latest)) {
        menu_set_detail(menu_add(&screen->menu, 'C', "Continue", choose_continue), "%s",
                        describe_unfinished(&latest).text);
    }
    add_new_game(screen);
    add_puzzles(screen);
    menu_set_detail(menu_add(&screen->menu, 'D', "Descent", choose_descent), "is there a way down?");
    menu_set_detail(menu_add(&screen->menu, 'L', "Lab", choose_lab), "watch the algorithms work");
    menu_add(&screen->menu, 'R', "Records", choose_records);
    menu_add(&screen->menu, 'O', "Settings", choose_settings);
    if (in_browser()) {
        menu_add(&screen->menu, 'F', "Open a file", choose_file);
    }
    menu_add_quit(&screen->menu);
}

static int32_t first_small_item(const Menu *menu)
{
    return max_int(menu->count - SMALL_ITEMS, 1);
}

/* Up and down pass through every item. Left and right move among the small ones, and else among the moons. */
static void move_along_line(Screen *screen, int32_t step)
{
    Menu *menu = &screen->menu;
    const Title *title = screen->state;
    if (menu->selected >= first_small_item(menu)) {
        const int32_t next = clamp_int(menu->selected + step, first_small_item(menu), menu->count - 1);
        screen->shell->feedback.moved = next != menu->selected;
        menu->selected = next;
    } else if (title->new_game != NULL) {
        const int32_t beside = clamp_int(screen->app->next.setup.night + step, 1, NIGHT_COUNT);
        int32_t night = beside;
        while (night <= NIGHT_COUNT && !is_open(title, night)) {
            night += step;
        }
        screen->shell->feedback.refused = !point_at_night(screen, night <= NIGHT_COUNT ? night : beside);
    }
}

/* A click on an open moon goes on to the menu, as one on New game. */
static bool follow_mouse(Screen *screen, const Input *input)
{
    const Title *title = screen->state;
    const bool points = input->kind == INPUT_POINT || input->kind == INPUT_CLICK;
    for (int32_t night = 1; points && title->new_game != NULL && night <= NIGHT_COUNT; night++) {
        if (rect_holds(title->moons[night], input->point) && !point_at_night(screen, night)) {
            screen->shell->feedback.refused = input->kind == INPUT_CLICK;
            return true;
        }
    }
    return false;
}

static void input(Screen *screen, const Input *input)
{
    const Title *title = screen->state;
    if (title->new_game != NULL && (input->kind == INPUT_PRESS || input->kind == INPUT_POINT)) {
        describe_night(title, screen->app->next.setup.night); /* in place of a locked one */
    }
    if (!code_paste_input(screen, input) && !follow_mouse(screen, input) &&
        !screen_menu_input(screen, input) &&
        (input_is(input, COMMAND_LEFT) || input_is(input, COMMAND_RIGHT))) {
        move_along_line(screen, input->command == COMMAND_LEFT ? -1 : 1);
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

/* Gives an item its place, and draws its key and label on `line`. Returns what is left of that. */
static Rect draw_item(Ui *ui, Menu *menu, int32_t index, Rect place, Rect line)
{
    const Theme *theme = ui->theme;
    MenuItem *item = &menu->items[index];
    const bool selected = index == menu->selected;
    const bool small = index >= first_small_item(menu);
    item->rect = place;
    if (selected) {
        draw_card(ui, place, true);
    }
    if (item->row.key[0] != '\0') {
        draw_key_cap(ui, &line, ui_font(ui, small ? 12 : 13), item->row.key,
                     selected ? theme->gold : theme->text);
        rect_cut_left(&line, ui_px(ui, small ? 8 : 13));
    }
    const Colour plain = small ? theme->dim : theme->text;
    draw_text_and_advance(ui, &line, (Font){ui_px(ui, small ? 14 : 20), selected},
                          selected ? theme->gold : plain, item->row.label, ui_px(ui, 16));
    return line;
}

static void draw_moons(Screen *screen, Ui *ui, Rect room)
{
    Title *title = screen->state;
    for (int32_t night = 1; night <= NIGHT_COUNT; night++) {
        title->moons[night] = rect_cut_left(&room, room.width / (NIGHT_COUNT + 1 - night));
        draw_night_tile(ui, title->moons[night],
                        &(NightTile){night, title->nights.stars[night], !is_open(title, night),
                                     night == screen->app->next.setup.night});
    }
}

static void draw_menu(Screen *screen, Ui *ui, Rect panel)
{
    const Title *title = screen->state;
    Menu *menu = &screen->menu;
    draw_box(ui->canvas, panel, 16 * ui->scale, colour_fade(ui->theme->background, 0.95F));
    draw_box_outline(ui->canvas, panel, 16 * ui->scale, (float)ui_px(ui, 1), ui->theme->line);
    Rect room = rect_inset(panel, ui_px(ui, PADDING_POINTS), ui_px(ui, PADDING_POINTS));
    Rect small = rect_cut_bottom(&room, ui_px(ui, SMALL_LINE_POINTS));
    draw_fill(ui->canvas,
              rect_inset((Rect){room.x, small.y - ui_px(ui, 6), room.width, ui_px(ui, 1)},
                         ui_px(ui, MENU_ROW_MARGIN), 0),
              ui->theme->line);
    rect_cut_bottom(&room, ui_px(ui, PADDING_POINTS));
    int32_t i = 0;
    const int32_t moons = title->new_game != NULL ? min_int(ui_px(ui, MOONS_POINTS), room.height / 4) : 0;
    const int32_t height = (room.height - moons) / first_small_item(menu);
    for (; i < first_small_item(menu); i++) {
        const bool has_moons = &menu->items[i] == title->new_game;
        const Rect place = rect_cut_top(&room, height + (has_moons ? moons : 0));
        Rect inside = rect_inset(place, ui_px(ui, MENU_ROW_MARGIN), 0);
        const Rect rest = draw_item(ui, menu, i, place, rect_cut_top(&inside, height));
        draw_text(ui, rest, ALIGN_RIGHT, ui_font(ui, 13),
                  i == menu->selected ? ui->theme->text : ui->theme->dim, menu->items[i].row.detail);
        if (has_moons) {
            inside.y -= height / 9;
            draw_moons(screen, ui, inside);
        }
    }
    for (; i < menu->count; i++) {
        const Rect place = rect_cut_left(&small, small.width / (menu->count - i));
        const int32_t width = text_width(ui_font(ui, 14), menu->items[i].row.label) + ui_px(ui, 30);
        Rect line = place;
        rect_cut_left(&line, (place.width - width) / 2);
        draw_item(ui, menu, i, place, line);
    }
}

/* Here a letter chooses its item first, whatever it is bound to. */
static bool is_letter(const Screen *screen, Command command)
{
    const Label key = screen_key_label(screen, command);
    return key.text[0] != '\0' && key.text[1] == '\0';
}

static void draw(Screen *screen, Ui *ui)
{
    enum {
        LOGO_POINTS = 124,
        LEAST_LOGO_POINTS = 60,
        LOGO_WIDTH_POINTS = 640,
        MENU_POINTS = 500,
        KEYS_POINTS = 46
    };
    Menu *menu = &screen->menu;
    const int32_t lines = first_small_item(menu) * LINE_POINTS + MOONS_POINTS;
    Rect room = ui_page(ui);
    rect_cut_bottom(&room, ui_px(ui, KEYS_POINTS));
    /* In a small window the logo gives way, and then the lines close up. */
    const int32_t height = min_int(ui_px(ui, lines + SMALL_LINE_POINTS + 3 * PADDING_POINTS),
                                   room.height - ui_px(ui, LEAST_LOGO_POINTS));
    const int32_t logo_height = min_int(ui_px(ui, LOGO_POINTS), room.height - height);
    rect_cut_top(&room, (room.height - height - logo_height) / 4);
    const Rect logo =
        rect_centred_in(rect_cut_top(&room, logo_height), ui_px(ui, LOGO_WIDTH_POINTS), logo_height * 3 / 4);
    const Rect panel = rect_centred_in(rect_cut_top(&room, height), ui_px(ui, MENU_POINTS), height);
    draw_title_scene(ui, panel, screen->shown_at);
    draw_logo(ui, logo);
    draw_menu(screen, ui, panel);
    KeyLine keys = seed_key_line(screen->app->next.setup.seed);
    if (menu->selected < first_small_item(menu) && !is_letter(screen, COMMAND_LEFT) &&
        !is_letter(screen, COMMAND_RIGHT)) {
        screen_add_directions(screen, &keys, "LR", "night");
    }
    keys = menu_keys(screen, keys, NULL);
    Rect page = ui_page(ui);
    draw_key_line(ui, &page, &keys);
}

const ScreenKind TITLE_SCREEN = {
    .state_size = sizeof(Title), .enter = enter, .input = input, .update = update, .draw = draw};
