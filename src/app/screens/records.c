/* The best runs of each kind of game, and the games that are not finished. */
#include <stdio.h>

#include "app/saves/record_table.h"
#include "app/saves/resume.h"
#include "app/screens.h"

typedef enum { TAB_CAMPAIGN, TAB_DAILY, TAB_DESCENT, TAB_MAZES, TAB_UNFINISHED, TAB_COUNT } Tab;

static const struct {
    const char *name;
    const char *if_empty;
} TABS[TAB_COUNT] = {
    {"Campaign", "Win level 4, and the run will stand here."},
    {"Daily", "Win a daily game, and it will stand here."},
    {"Descent", "Win a Descent maze or a set of ten, and it will stand here."},
    {"Mazes", "Drop a maze file on the window and solve it."},
    {"Unfinished", "A game that you leave waits here."},
};

/* The menu holds one page of a tab, and a last item that turns it. */
enum { PAGE_ROWS = MAX_MENU_ITEMS - 1 };

static Tab tab_of(const Record *record)
{
    if (!record->won) {
        return TAB_UNFINISHED;
    }
    if (record->mode == MODE_CAMPAIGN) {
        return record->daily ? TAB_DAILY : TAB_CAMPAIGN;
    }
    return record->mode == MODE_MAZE ? TAB_MAZES : TAB_DESCENT;
}

typedef struct {
    Records records;
    int32_t counts[TAB_COUNT];
    Rect tabs[TAB_COUNT]; /* as last drawn */
} Library;

/* NULL for the item that turns the page, and where the menu is empty. */
static const Record *record_at(const App *app, int32_t item)
{
    const Library *library = app->screen_state;
    return item < min_int(app->menu.count, PAGE_ROWS) ? &library->records.items[app->menu.items[item].value]
                                                      : NULL;
}

static void choose_record(App *app, int32_t index)
{
    const Library *library = app->screen_state;
    const Record record = library->records.items[index];
    if (record.won) {
        resume_watch(app, record);
    } else {
        resume_game(app, record);
    }
}

static void show_page(App *app, int32_t first)
{
    const Library *library = app->screen_state;
    Menu *menu = &app->menu;
    menu->count = menu->selected = menu->first_shown = 0;
    app->bookmark.first = first;
    int32_t place = 0;
    for (int32_t i = 0; i < library->records.count && menu->count < MAX_MENU_ITEMS; i++) {
        if ((int32_t)tab_of(&library->records.items[i]) != app->bookmark.tab || place++ < first) {
            continue;
        }
        if (menu->count < PAGE_ROWS) {
            menu_add(menu, 0, "", choose_record, i);
        } else {
            menu_add(menu, 0, "More", show_page, first + PAGE_ROWS);
        }
    }
}

/* It opens where it was left, or else on the first tab that has a game. */
static void enter(App *app)
{
    Library *library = calloc(1, sizeof *library);
    app->screen_state = library;
    if (library == NULL) {
        choose_title(app, 0);
        return;
    }
    library->records = autosave_list(app);
    for (int32_t i = 0; i < library->records.count; i++) {
        library->counts[tab_of(&library->records.items[i])]++;
    }
    Bookmark *mark = &app->bookmark;
    for (int32_t i = 0; i < TAB_COUNT && library->counts[mark->tab] <= mark->first; i++) {
        *mark = (Bookmark){.tab = library->records.count > 0 ? i : TAB_CAMPAIGN};
    }
    show_page(app, mark->first);
    app->menu.selected = max_int(min_int(mark->row, app->menu.count - 1), 0);
}

static void leave(App *app)
{
    const Library *library = app->screen_state;
    app->bookmark.row = app->menu.selected;
    free(library != NULL ? library->records.items : NULL);
}

static void click_tabs(App *app, Point point)
{
    const Library *library = app->screen_state;
    for (int32_t tab = 0; tab < TAB_COUNT; tab++) {
        if (rect_holds(library->tabs[tab], point)) {
            app->bookmark.tab = tab;
            show_page(app, 0);
        }
    }
}

static void input(App *app, const Input *input)
{
    const Record *record = record_at(app, app->menu.selected);
    if (menu_input(&app->menu, app, input)) {
        return;
    }
    if (input->kind == INPUT_CLICK) {
        click_tabs(app, input->point);
    } else if (input->kind == INPUT_PRESS &&
               (input->command == COMMAND_LEFT || input->command == COMMAND_RIGHT)) {
        app->bookmark.tab =
            (app->bookmark.tab + (input->command == COMMAND_LEFT ? TAB_COUNT - 1 : 1)) % TAB_COUNT;
        show_page(app, 0);
    } else if (input_is(input, COMMAND_WAIT) && record != NULL) {
        resume_watch(app, *record);
    } else if (input_is(input, COMMAND_BACK)) {
        choose_title(app, 0);
    }
}

static KeyLine keys_for(const App *app, const Record *record)
{
    KeyLine keys = record != NULL && record->mode != MODE_MAZE ? app_key_line(record->seed) : (KeyLine){0};
    app_add_directions(app, &keys, "LR", "kind");
    if (app->menu.count > 0) {
        app_add_key(app, &keys, COMMAND_CONFIRM,
                    record == NULL ? "select"
                    : record->won  ? "watch"
                                   : "continue");
    }
    if (record != NULL && !record->won) {
        app_add_key(app, &keys, COMMAND_WAIT, "watch");
    }
    app_add_key(app, &keys, COMMAND_BACK, "back");
    return keys;
}

static void draw_tabs(App *app, Ui *ui, Rect strip)
{
    Library *library = app->screen_state;
    const int32_t width = strip.width / TAB_COUNT;
    for (int32_t tab = 0; tab < TAB_COUNT; tab++) {
        const bool open = tab == app->bookmark.tab;
        Rect room = rect_cut_left(&strip, width);
        library->tabs[tab] = room;
        char label[32];
        snprintf(label, sizeof label, library->counts[tab] > 0 ? "%s (%d)" : "%s", TABS[tab].name,
                 library->counts[tab]);
        const Rect underline = rect_inset(rect_cut_bottom(&room, ui_px(ui, 3)), ui_px(ui, 12), 0);
        const Colour closed = library->counts[tab] > 0 ? ui->theme->text : ui->theme->dim;
        draw_text(ui, room, ALIGN_CENTRE, (Font){ui_px(ui, 15), open}, open ? ui->theme->gold : closed,
                  label);
        if (open) {
            draw_box(ui->canvas, underline, ui->scale, ui->theme->gold);
        }
    }
}

static void draw_rows(App *app, Ui *ui, Rect room)
{
    Menu *menu = &app->menu;
    draw_record_captions(ui, rect_cut_top(&room, ui_px(ui, 26)));
    menu_draw(menu, ui, room);
    for (int32_t i = 0; i < menu->count; i++) {
        if (menu->items[i].rect.height > 0 && record_at(app, i) != NULL) {
            draw_record(ui, menu->items[i].rect, record_at(app, i), app->bookmark.first + i + 1,
                        i == menu->selected);
        }
    }
}

static void draw(App *app, Ui *ui)
{
    const KeyLine keys = keys_for(app, record_at(app, app->menu.selected));
    Rect page = begin_page(app, ui, &keys, 920, 560);
    draw_heading(ui, &page, "Records",
                 app->bookmark.tab == TAB_UNFINISHED ? "Each waits where you left it, the latest first."
                                                     : "Ranked by stars, then moves against par, then time.");
    draw_tabs(app, ui, rect_cut_top(&page, ui_px(ui, 32)));
    draw_panel(ui, page);
    page = rect_inset(page, ui_px(ui, 14), ui_px(ui, 8));
    if (app->menu.count > 0) {
        draw_rows(app, ui, page);
    } else {
        draw_text(ui, page, ALIGN_CENTRE, ui_font(ui, 15), ui->theme->dim, TABS[app->bookmark.tab].if_empty);
    }
}

const Screen RECORDS_SCREEN = {.enter = enter, .leave = leave, .input = input, .draw = draw};
