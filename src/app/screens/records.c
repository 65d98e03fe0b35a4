#include "app/screens/screens.h"

#include "game/app.h"
#include "game/flow.h"
#include "ui/page.h"

typedef enum { TAB_CAMPAIGN, TAB_DAILY, TAB_PUZZLES, TAB_MAZES, TAB_COUNT } Tab;

static const struct {
    const char *name;
    const char *if_empty;
} TABS[TAB_COUNT] = {
    [TAB_CAMPAIGN] = {"Campaign", "Win level 4, and the run will stand here."},
    [TAB_DAILY] = {"Daily", "Win a daily puzzle or campaign, and it will stand here."},
    [TAB_PUZZLES] = {"Puzzles", "Solve a puzzle or go down into the Deep, and it will stand here."},
    [TAB_MAZES] = {"Mazes", "Win a Descent, or drop a maze file on the window and solve it."},
};

/* A kind of list for each ranking, and a last one that every tab has. Each night has its own of a kind. */
enum { LIST_UNFINISHED = RANKING_COUNT, LIST_KINDS, LIST_COUNT = LIST_KINDS * NIGHT_COUNT };

static const char BY_STARS[] = "by stars, then moves against par, then time";

static const struct {
    const char *name;
    const char *order;
    RecordTable table;
    Tab tab;
} LISTS[LIST_KINDS] = {
    [RANKING_CAMPAIGN] = {"Best runs of night", BY_STARS, TABLE_OF_CAMPAIGNS, TAB_CAMPAIGN},
    [RANKING_DAILY_PUZZLE] = {"Daily puzzles", "your first win of each", TABLE_OF_PUZZLES, TAB_DAILY},
    [RANKING_DAILY_CAMPAIGN] = {"Daily campaigns", BY_STARS, TABLE_OF_CAMPAIGNS, TAB_DAILY},
    [RANKING_PUZZLES] = {"Solved", "your best of each in the book, and your own", TABLE_OF_PUZZLES,
                         TAB_PUZZLES},
    [RANKING_DEEP] = {"The Deep", "by floors, then the light that was left", TABLE_OF_RUNS, TAB_PUZZLES},
    [RANKING_DESCENT] = {"Descent", BY_STARS, TABLE_OF_DESCENTS, TAB_MAZES},
    [RANKING_MAZES] = {"Your mazes", BY_STARS, TABLE_OF_GAMES, TAB_MAZES},
    [LIST_UNFINISHED] = {"Unfinished", "the latest first", TABLE_OF_GAMES, TAB_COUNT},
};

static Tab tab_of(const Record *record)
{
    return LISTS[record_ranking(record)].tab;
}

static int32_t kind_of(const Record *record)
{
    return record_is_finished(record) ? (int32_t)record_ranking(record) : LIST_UNFINISHED;
}

static RecordTable table_of(const Record *record)
{
    const bool is_later = kind_of(record) == RANKING_CAMPAIGN && night_is_later(record_night(record));
    return is_later ? TABLE_OF_NIGHTS : LISTS[kind_of(record)].table;
}

/* The latest night comes first. */
static int32_t list_of(const Record *record)
{
    return kind_of(record) * NIGHT_COUNT +
           (record_is_finished(record) ? NIGHT_COUNT - record_night(record) : 0);
}

typedef struct {
    const Record *record;
    int32_t list;
    int32_t place; /* in that list, from 1 */
    Rect rect;     /* as last drawn */
} Row;

/* A menu has too few items for years of games, so the screen keeps rows of its own. */
typedef struct {
    RecordsPlace *mark;
    Records records;
    int32_t tab_counts[TAB_COUNT];
    Rect tabs[TAB_COUNT]; /* as last drawn */

    Row *rows; /* of the open tab, list after list */
    int32_t row_count;
    int32_t list_counts[LIST_COUNT];
    int32_t first_shown;
    int32_t end_shown;
} Shelf;

/* NULL in an empty tab. */
static const Record *selected_record(const Shelf *shelf)
{
    return shelf->row_count > 0 ? shelf->rows[shelf->mark->row].record : NULL;
}

static void open_tab(Shelf *shelf, int32_t tab, int32_t row)
{
    shelf->row_count = shelf->first_shown = shelf->end_shown = 0;
    for (int32_t list = 0; list < LIST_COUNT; list++) {
        shelf->list_counts[list] = 0;
        for (int32_t i = 0; shelf->rows != NULL && i < shelf->records.count; i++) {
            const Record *record = &shelf->records.items[i];
            if ((int32_t)tab_of(record) == tab && list_of(record) == list) {
                shelf->rows[shelf->row_count++] =
                    (Row){.record = record, .list = list, .place = ++shelf->list_counts[list]};
            }
        }
    }
    *shelf->mark = (RecordsPlace){tab, max_int(min_int(row, shelf->row_count - 1), 0)};
}

static void leave(Screen *screen)
{
    const Shelf *shelf = screen->state;
    free(shelf->records.items);
    free(shelf->rows);
}

/* It opens where it was left, or else on the first tab that has a game. */
static void enter(Screen *screen)
{
    Shelf *shelf = screen->state;
    leave(screen);
    *shelf = (Shelf){.mark = shelf->mark,
                     .records = autosave_list(&screen->app->autosave, &screen->app->play.game)};
    records_thin_out(&shelf->records);
    shelf->rows = array_new(shelf->records.count, sizeof *shelf->rows);
    for (int32_t i = 0; i < shelf->records.count; i++) {
        shelf->tab_counts[tab_of(&shelf->records.items[i])]++;
    }
    RecordsPlace place = *shelf->mark;
    for (int32_t tab = 0; tab < TAB_COUNT && shelf->tab_counts[place.tab] == 0; tab++) {
        place = (RecordsPlace){.tab = shelf->records.count > 0 ? tab : 0};
    }
    open_tab(shelf, place.tab, place.row);
}

/* Past either end it goes round to the other. */
static void select_row(Screen *screen, int32_t row)
{
    const Shelf *shelf = screen->state;
    row = (row + shelf->row_count) % shelf->row_count;
    screen->shell->feedback.moved = screen->shell->feedback.moved || row != shelf->mark->row;
    shelf->mark->row = row;
}

static void choose_record(Screen *screen)
{
    const Record record = *selected_record(screen->state);
    screen->shell->feedback.chose = true;
    (record_is_finished(&record) ? resume_watch : resume_game)(screen->app, record);
}

static void follow_mouse(Screen *screen, const Input *input)
{
    Shelf *shelf = screen->state;
    for (int32_t tab = 0; tab < TAB_COUNT && input->kind == INPUT_CLICK; tab++) {
        if (rect_holds(shelf->tabs[tab], input->point)) {
            open_tab(shelf, tab, 0);
        }
    }
    for (int32_t row = shelf->first_shown; row < shelf->end_shown; row++) {
        if (rect_holds(shelf->rows[row].rect, input->point)) {
            select_row(screen, row);
            if (input->kind == INPUT_CLICK) {
                choose_record(screen);
            }
            return;
        }
    }
}

/* For a tab that has rows. */
static void follow_row_input(Screen *screen, const Input *input)
{
    const Shelf *shelf = screen->state;
    const int32_t at = shelf->mark->row;
    const Row *row = &shelf->rows[at];
    const int32_t step = input->command == COMMAND_UP ? -1 : 1;
    if (input->kind == INPUT_WHEEL) {
        select_row(screen, clamp_int(at + step, 0, shelf->row_count - 1));
    } else if (input->kind == INPUT_PRESS && commands_include(UP_AND_DOWN, input->command)) {
        select_row(screen, at + step);
    } else if (input_is(input, COMMAND_NEXT)) {
        select_row(screen, at - row->place + 1 + shelf->list_counts[row->list]);
    } else if (input_is(input, COMMAND_PREVIOUS)) {
        const int32_t above = (at + shelf->row_count - 1) % shelf->row_count;
        select_row(screen, above - shelf->rows[above].place + 1);
    } else if (input_is(input, COMMAND_CONFIRM)) {
        choose_record(screen);
    } else if (input_is(input, COMMAND_WAIT)) {
        resume_watch(screen->app, *row->record);
    } else if (input_is(input, race_command(screen))) {
        resume_race(screen->app, *row->record);
    }
}

static void input(Screen *screen, const Input *input)
{
    Shelf *shelf = screen->state;
    if (input->kind == INPUT_POINT || input->kind == INPUT_CLICK) {
        follow_mouse(screen, input);
    } else if (input->kind == INPUT_PRESS && commands_include(LEFT_AND_RIGHT, input->command)) {
        open_tab(shelf, (shelf->mark->tab + (input->command == COMMAND_LEFT ? TAB_COUNT - 1 : 1)) % TAB_COUNT,
                 0);
    } else if (input_is(input, COMMAND_BACK)) {
        screen_pop(screen);
    } else if (shelf->row_count > 0) {
        follow_row_input(screen, input);
    }
}

static KeyLine keys_for(const Screen *screen)
{
    const Shelf *shelf = screen->state;
    const Record *record = selected_record(shelf);
    KeyLine keys =
        record != NULL && record_mode(record)->has_seed ? seed_key_line(record->seed) : (KeyLine){0};
    screen_add_directions(screen, &keys, "LR", "tab");
    if (record != NULL) {
        if (shelf->list_counts[list_of(record)] < shelf->row_count) {
            screen_add_key(screen, &keys, COMMAND_NEXT, "next list");
        }
        screen_add_key(screen, &keys, COMMAND_CONFIRM, record_is_finished(record) ? "watch" : "continue");
        if (!record_is_finished(record)) {
            screen_add_key(screen, &keys, COMMAND_WAIT, "watch");
        }
        screen_add_key(screen, &keys, race_command(screen), "race");
    }
    screen_add_key(screen, &keys, COMMAND_BACK, "back");
    return keys;
}

static Message counted(const char *name, int32_t count)
{
    return count > 0 ? message_of("%s (%d)", name, count) : message_of("%s", name);
}

static void draw_tabs(Shelf *shelf, Ui *ui, Rect strip, int32_t gap)
{
    for (int32_t tab = 0; tab < TAB_COUNT; tab++) {
        const bool open = tab == shelf->mark->tab;
        const Colour closed = shelf->tab_counts[tab] > 0 ? ui->theme->text : ui->theme->dim;
        shelf->tabs[tab] = rect_cut_left(&strip, (strip.width + gap) / (TAB_COUNT - tab) - gap);
        rect_cut_left(&strip, gap);
        draw_card(ui, shelf->tabs[tab], open);
        draw_text(ui, rect_inset(shelf->tabs[tab], gap, 0), ALIGN_CENTRE, (Font){ui_px(ui, 16), open},
                  open ? ui->theme->gold : closed, counted(TABS[tab].name, shelf->tab_counts[tab]).text);
    }
}

enum { ROW_POINTS = 32, NAME_POINTS = 34, CAPTION_POINTS = 22 };

/* A list's heading stands over its first row, and over the first that is shown. */
static bool has_heading(const Shelf *shelf, int32_t row)
{
    return row == shelf->first_shown || shelf->rows[row].place == 1;
}

/* Scrolls no further than brings the selected row into the room, and notes where the rows lie. */
static void place_rows(Shelf *shelf, const Ui *ui, Rect room)
{
    const int32_t selected = shelf->mark->row;
    const int32_t height = ui_px(ui, ROW_POINTS);
    shelf->first_shown = clamp_int(shelf->first_shown, selected - room.height / height, selected);
    for (;; shelf->first_shown++) {
        int32_t y = room.y;
        int32_t row = shelf->first_shown;
        for (; row < shelf->row_count; row++, y += height) {
            y += has_heading(shelf, row) ? ui_px(ui, NAME_POINTS + CAPTION_POINTS) : 0;
            if (y + height > rect_bottom(room)) {
                break;
            }
            shelf->rows[row].rect = (Rect){room.x, y, room.width, height};
        }
        shelf->end_shown = row;
        if (row > selected || shelf->first_shown == selected) {
            return;
        }
    }
}

static void draw_list_heading(const Shelf *shelf, Ui *ui, const Row *row)
{
    const int32_t height = ui_px(ui, NAME_POINTS + CAPTION_POINTS);
    Rect room = {row->rect.x, row->rect.y - height, row->rect.width, height};
    draw_record_captions(ui, rect_cut_bottom(&room, ui_px(ui, CAPTION_POINTS)), table_of(row->record));
    room = rect_inset(room, ui_px(ui, 10), 0);
    draw_fill(ui->canvas, rect_cut_bottom(&room, ui_px(ui, 1)), ui->theme->line);
    rect_cut_top(&room, ui_px(ui, 6));
    const int32_t kind = kind_of(row->record);
    const Label name = kind == RANKING_CAMPAIGN
                           ? label_of("%s %d", LISTS[kind].name, record_night(row->record))
                           : label_of("%s", LISTS[kind].name);
    draw_text_and_advance(ui, &room, ui_bold(ui, 16), ui->theme->text,
                          counted(name.text, shelf->list_counts[row->list]).text, ui_px(ui, 16));
    draw_text(ui, room, ALIGN_RIGHT, ui_font(ui, 13), ui->theme->dim,
              table_of(row->record) == TABLE_OF_NIGHTS ? "by stars, then moves against par"
                                                       : LISTS[kind].order);
}

static void draw_rows(Shelf *shelf, Ui *ui, Rect room)
{
    place_rows(shelf, ui, room);
    draw_scroll_bar(ui, room, shelf->first_shown, shelf->end_shown - shelf->first_shown, shelf->row_count);
    for (int32_t i = shelf->first_shown; i < shelf->end_shown; i++) {
        const Row *row = &shelf->rows[i];
        if (has_heading(shelf, i)) {
            draw_list_heading(shelf, ui, row);
        }
        draw_menu_row(ui, row->rect, &(MenuRow){0}, i == shelf->mark->row);
        draw_record(ui, row->rect, table_of(row->record), row->record, row->place, i == shelf->mark->row);
    }
}

static void draw(Screen *screen, Ui *ui)
{
    Shelf *shelf = screen->state;
    const KeyLine keys = keys_for(screen);
    Rect page = begin_page(screen, ui, &keys, 980, 620);
    const bool roomy = page.height >= ui_px(ui, 540);
    const int32_t gap = ui_px(ui, roomy ? 10 : 6);
    Rect strip = rect_cut_top(&page, ui_px(ui, roomy ? 46 : 38));
    draw_text_and_advance(ui, &strip, ui_bold(ui, 26), ui->theme->text, "Records", 3 * gap);
    draw_tabs(shelf, ui, strip, gap);
    rect_cut_top(&page, gap);
    draw_panel(ui, page);
    page = rect_inset(page, ui_px(ui, 14), gap);
    if (shelf->row_count > 0) {
        draw_rows(shelf, ui, page);
    } else {
        draw_text(ui, page, ALIGN_CENTRE, ui_font(ui, 15), ui->theme->dim, TABS[shelf->mark->tab].if_empty);
    }
}

const ScreenKind RECORDS_SCREEN = {
    .state_size = sizeof(Shelf), .enter = enter, .leave = leave, .input = input, .draw = draw};

void records_screen_open(Shell *shell, RecordsPlace *bookmark)
{
    const Screen *screen = screen_push(shell, &RECORDS_SCREEN);
    if (screen != NULL) {
        Shelf *shelf = screen->state;
        shelf->mark = bookmark;
    }
}
