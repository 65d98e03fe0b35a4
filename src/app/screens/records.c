#include "app/screens/screens.h"

#include <string.h>

#include "game/app.h"
#include "game/flow.h"
#include "ui/page.h"

/* A tab for each ranking, and a last one. */
enum { TAB_UNFINISHED = RANKING_COUNT, TAB_COUNT };

static const char BY_STARS[] = "Ranked by stars, then moves against par, then time.";

static const struct {
    const char *name;
    const char *order;
    const char *if_empty;
    RecordTable table;
} TABS[TAB_COUNT] = {
    [RANKING_CAMPAIGN] = {"Campaign", BY_STARS, "Win level 4, and the run will stand here.",
                          TABLE_OF_CAMPAIGNS},
    [RANKING_DAILY] = {"Daily", BY_STARS, "Win a daily game, and it will stand here.", TABLE_OF_CAMPAIGNS},
    [RANKING_DESCENT] = {"Descent", BY_STARS, "Win a Descent maze or a set of ten, and it will stand here.",
                         TABLE_OF_DESCENTS},
    [RANKING_MAZES] = {"Mazes", BY_STARS, "Drop a maze file on the window and solve it.", TABLE_OF_GAMES},
    [RANKING_PUZZLES] = {"Puzzles", "Your best win in the book, and your first of each daily puzzle.",
                         "Solve a puzzle, and it will stand here.", TABLE_OF_PUZZLES},
    [RANKING_DEEP] = {"Deep", "Ranked by floors, then the light that was left.",
                      "Go down into the Deep, and the run will stand here.", TABLE_OF_RUNS},
    [TAB_UNFINISHED] = {"Unfinished",
                        "The latest first. More puzzles may wait on the map and in the calendar.",
                        "A game that you leave waits here.", TABLE_OF_GAMES},
};

/* The menu holds one page of a tab, and a last item that turns it. */
enum { PAGE_ROWS = MAX_MENU_ITEMS - 1 };

static int32_t tab_of(const Record *record)
{
    return record_is_finished(record) ? (int32_t)record_ranking(record) : TAB_UNFINISHED;
}

typedef struct {
    RecordsPlace *bookmark;
    Records records;
    int32_t counts[TAB_COUNT];
    Rect tabs[TAB_COUNT]; /* as last drawn */
} RecordList;

static RecordsPlace *bookmark_of(const Screen *screen)
{
    const RecordList *list = screen->state;
    return list->bookmark;
}

/* NULL for the item that turns the page, and where the menu is empty. */
static const Record *record_at(const Screen *screen, int32_t item)
{
    const RecordList *list = screen->state;
    return item < min_int(screen->menu.count, PAGE_ROWS)
               ? &list->records.items[screen->menu.items[item].value]
               : NULL;
}

static void choose_record(Screen *screen, int32_t index)
{
    const RecordList *list = screen->state;
    const Record record = list->records.items[index];
    if (record_is_finished(&record)) {
        resume_watch(screen->app, record);
    } else {
        resume_game(screen->app, record);
    }
}

static void show_page(Screen *screen, int32_t first)
{
    const RecordList *list = screen->state;
    Menu *menu = &screen->menu;
    menu_clear(menu);
    bookmark_of(screen)->first = first;
    int32_t place = 0;
    for (int32_t i = 0; i < list->records.count && menu->count < MAX_MENU_ITEMS; i++) {
        if (tab_of(&list->records.items[i]) != bookmark_of(screen)->tab || place++ < first) {
            continue;
        }
        if (menu->count < PAGE_ROWS) {
            menu_add_value(menu, 0, "", choose_record, i);
        } else {
            menu_add_value(menu, 0, "More", show_page, first + PAGE_ROWS);
        }
    }
}

/* It opens where it was left, or else on the first tab that has a game. */
static void enter(Screen *screen)
{
    RecordList *list = screen->state;
    free(list->records.items);
    *list = (RecordList){.bookmark = list->bookmark,
                         .records = autosave_list(&screen->app->autosave, &screen->app->play.game)};
    records_thin_out(&list->records);
    for (int32_t i = 0; i < list->records.count; i++) {
        list->counts[tab_of(&list->records.items[i])]++;
    }
    RecordsPlace *mark = list->bookmark;
    for (int32_t i = 0; i < TAB_COUNT && list->counts[mark->tab] <= mark->first; i++) {
        *mark = (RecordsPlace){.tab = list->records.count > 0 ? i : 0};
    }
    show_page(screen, mark->first);
    screen->menu.selected = max_int(min_int(mark->row, screen->menu.count - 1), 0);
}

static void leave(Screen *screen)
{
    const RecordList *list = screen->state;
    free(list->records.items);
}

static void click_tabs(Screen *screen, Point point)
{
    const RecordList *list = screen->state;
    for (int32_t tab = 0; tab < TAB_COUNT; tab++) {
        if (rect_holds(list->tabs[tab], point)) {
            bookmark_of(screen)->tab = tab;
            show_page(screen, 0);
        }
    }
}

static void follow_input(Screen *screen, const Input *input)
{
    const Record *record = record_at(screen, screen->menu.selected);
    if (screen_menu_input(screen, input)) {
        return;
    }
    if (input->kind == INPUT_CLICK) {
        click_tabs(screen, input->point);
    } else if (input->kind == INPUT_PRESS &&
               (input->command == COMMAND_LEFT || input->command == COMMAND_RIGHT)) {
        bookmark_of(screen)->tab =
            (bookmark_of(screen)->tab + (input->command == COMMAND_LEFT ? TAB_COUNT - 1 : 1)) % TAB_COUNT;
        show_page(screen, 0);
    } else if (input_is(input, COMMAND_WAIT) && record != NULL) {
        resume_watch(screen->app, *record);
    } else if (input_is(input, race_command(screen)) && record != NULL) {
        resume_race(screen->app, *record);
    } else if (input_is(input, COMMAND_BACK)) {
        screen_pop(screen);
    }
}

static void input(Screen *screen, const Input *input)
{
    follow_input(screen, input);
    bookmark_of(screen)->row = screen->menu.selected;
}

static KeyLine keys_for(const Screen *screen, const Record *record)
{
    KeyLine keys =
        record != NULL && record_mode(record)->has_seed ? seed_key_line(record->seed) : (KeyLine){0};
    screen_add_directions(screen, &keys, "LR", "kind");
    if (screen->menu.count > 0) {
        screen_add_key(screen, &keys, COMMAND_CONFIRM,
                       record == NULL               ? "select"
                       : record_is_finished(record) ? "watch"
                                                    : "continue");
    }
    if (record != NULL && !record_is_finished(record)) {
        screen_add_key(screen, &keys, COMMAND_WAIT, "watch");
    }
    if (record != NULL) {
        screen_add_key(screen, &keys, race_command(screen), "race");
    }
    screen_add_key(screen, &keys, COMMAND_BACK, "back");
    return keys;
}

static Label tab_label(const RecordList *list, int32_t tab)
{
    return list->counts[tab] > 0 ? label_of("%s (%d)", TABS[tab].name, list->counts[tab])
                                 : label_of("%s", TABS[tab].name);
}

/* Each tab is as wide as its words need, and they share out what is left. */
static void draw_tabs(Screen *screen, Ui *ui, Rect strip)
{
    RecordList *list = screen->state;
    int32_t characters = 0;
    for (int32_t tab = 0; tab < TAB_COUNT; tab++) {
        characters += (int32_t)strlen(tab_label(list, tab).text);
    }
    const Font font = font_to_fit(ui_font(ui, 15), characters + 2 * TAB_COUNT, strip.width);
    const int32_t gap = (strip.width - characters * font_advance(font)) / TAB_COUNT;
    for (int32_t tab = 0; tab < TAB_COUNT; tab++) {
        const bool open = tab == bookmark_of(screen)->tab;
        const Label label = tab_label(list, tab);
        Rect room = rect_cut_left(&strip, text_width(font, label.text) + gap);
        list->tabs[tab] = room;
        const Rect underline = rect_inset(rect_cut_bottom(&room, ui_px(ui, 3)), gap / 3, 0);
        const Colour closed = list->counts[tab] > 0 ? ui->theme->text : ui->theme->dim;
        draw_text(ui, room, ALIGN_CENTRE, (Font){font.size, open}, open ? ui->theme->gold : closed,
                  label.text);
        if (open) {
            draw_box(ui->canvas, underline, ui->scale, ui->theme->gold);
        }
    }
}

static void draw_rows(Screen *screen, Ui *ui, Rect room)
{
    Menu *menu = &screen->menu;
    const RecordTable table = TABS[bookmark_of(screen)->tab].table;
    draw_record_captions(ui, rect_cut_top(&room, ui_px(ui, 26)), table);
    menu_draw(menu, ui, room);
    for (int32_t i = 0; i < menu->count; i++) {
        if (menu->items[i].rect.height > 0 && record_at(screen, i) != NULL) {
            draw_record(ui, menu->items[i].rect, table, record_at(screen, i),
                        bookmark_of(screen)->first + i + 1, i == menu->selected);
        }
    }
}

static void draw(Screen *screen, Ui *ui)
{
    const KeyLine keys = keys_for(screen, record_at(screen, screen->menu.selected));
    Rect page = begin_page(screen, ui, &keys, 920, 560);
    draw_heading(ui, &page, "Records", TABS[bookmark_of(screen)->tab].order);
    draw_tabs(screen, ui, rect_cut_top(&page, ui_px(ui, 32)));
    draw_panel(ui, page);
    page = rect_inset(page, ui_px(ui, 14), ui_px(ui, 8));
    if (screen->menu.count > 0) {
        draw_rows(screen, ui, page);
    } else {
        draw_text(ui, page, ALIGN_CENTRE, ui_font(ui, 15), ui->theme->dim,
                  TABS[bookmark_of(screen)->tab].if_empty);
    }
}

const ScreenKind RECORDS_SCREEN = {
    .state_size = sizeof(RecordList), .enter = enter, .leave = leave, .input = input, .draw = draw};

void records_screen_open(Shell *shell, RecordsPlace *bookmark)
{
    const Screen *screen = screen_push(shell, &RECORDS_SCREEN);
    if (screen != NULL) {
        RecordList *list = screen->state;
        list->bookmark = bookmark;
    }
}
