#include "lab/screens/screens.h"

#include <math.h>

#include "base/flags.h"
#include "lab/screens/files.h"
#include "ui/page.h"

typedef enum { GROUP_MAKERS, GROUP_SOLVERS, GROUP_FIELDS, GROUP_COUNT } Group;

static const char *const GROUP_NAMES[GROUP_COUNT] = {"Make a maze", "Solve it", "On a field"};

/* By DemoKind. W and S steer. */
static const char SHORTCUTS[] = "123456JG7890BCEFHI";
_Static_assert(DEMO_COUNT < sizeof SHORTCUTS, "every demo has a key");

static Group group_of(DemoKind kind)
{
    const DemoInfo *info = demo_info(kind);
    return info->makes_maze ? GROUP_MAKERS : info->solves_maze ? GROUP_SOLVERS : GROUP_FIELDS;
}

/* The list goes group by group. */
static int32_t row_of(DemoKind kind)
{
    int32_t row = 0;
    for (DemoKind other = 0; other < DEMO_COUNT; other++) {
        row += group_of(other) < group_of(kind) || (group_of(other) == group_of(kind) && other < kind);
    }
    return row;
}

Screen *lab_go_to_demo(Screen *screen, DemoKind kind)
{
    Screen *demos = lab_go_to(screen, &LAB_DEMOS_SCREEN);
    if (demos != NULL) {
        demos->menu.selected = row_of(kind);
    }
    return demos;
}

int32_t lab_limit(Lab *lab)
{
    lab_paint(lab);
    return lab->limit > 0 ? lab->limit : lab->facts.shortest > 0 ? lab->facts.shortest : lab_first_limit(lab);
}

static bool answer_limit(Screen *screen, const char *text, Failure *failure)
{
    if (!number_read_int(text, "k", 1, DEMO_MAX_LIMIT, &screen->app->lab->limit, failure)) {
        return false;
    }
    const DemoKind kind = (DemoKind)lab_question_subject(screen);
    Screen *demos = lab_go_to_demo(screen, kind);
    if (demos != NULL) {
        lab_watch(demos, kind);
    }
    return true;
}

static void choose_demo(Screen *screen, int32_t kind)
{
    static const LabQuestion QUESTION = {"k >>", "How many cells may a solution have, both ends included?",
                                         PROMPT_NUMBER, answer_limit, lab_nudge_limit};
    if (demo_info((DemoKind)kind)->knob.is_limit) {
        lab_ask(screen, &QUESTION, kind, label_number(lab_limit(screen->app->lab)).text);
    } else {
        lab_watch(screen, (DemoKind)kind);
    }
}

static void enter_demos(Screen *screen)
{
    for (Group group = 0; group < GROUP_COUNT; group++) {
        int32_t row = 0;
        for (DemoKind kind = 0; kind < DEMO_COUNT; kind++) {
            if (group_of(kind) == group) {
                menu_add_value(&screen->menu, SHORTCUTS[kind], demo_info(kind)->title, choose_demo,
                               (int32_t)kind)
                    ->place = (Rect){(int32_t)group, row++, 1, 1};
            }
        }
    }
}

/* Up and Down go through the whole list, and Left and Right from group to group. */
static void input(Screen *screen, const Input *input)
{
    if (commands_include(LEFT_AND_RIGHT, input->command) && input->keypad != KEYPAD_NUM_LOCK) {
        screen_tiles_input(screen, input);
    } else {
        screen_menu_or_back(screen, input);
    }
}

/* All in one scale, at which the longest title fits its column. */
static void draw_groups(Menu *menu, Ui *ui, Rect room)
{
    enum { COLUMN_POINTS = 310, ROW_POINTS = 56 };
    int32_t rows = 0;
    for (int32_t i = 0; i < menu->count; i++) {
        rows = max_int(rows, rect_bottom(menu->items[i].place));
    }
    const int32_t width = room.width / GROUP_COUNT;
    const int32_t height = min_int(room.height / (rows + 1), ui_px(ui, ROW_POINTS));
    Ui fitted = *ui;
    fitted.scale = fminf(ui->scale, fmaxf((float)width / COLUMN_POINTS, 0.7F));
    for (int32_t group = 0; group < GROUP_COUNT; group++) {
        const Rect column =
            rect_inset((Rect){room.x + group * width, room.y, width, (rows + 1) * height + 4}, 3, 0);
        draw_panel(&fitted, column);
        draw_text(&fitted, (Rect){column.x, column.y, column.width, height}, ALIGN_CENTRE,
                  ui_bold(&fitted, 17), ui->theme->dim, GROUP_NAMES[group]);
    }
    for (int32_t i = 0; i < menu->count; i++) {
        MenuItem *item = &menu->items[i];
        item->rect = rect_inset(
            (Rect){room.x + item->place.x * width, room.y + (item->place.y + 1) * height, width, height}, 6,
            0);
        draw_menu_row(&fitted, item->rect, &item->row, i == menu->selected);
    }
}

static void draw_demos(Screen *screen, Ui *ui)
{
    const DemoInfo *info = demo_info((DemoKind)screen->menu.items[screen->menu.selected].value);
    const KeyLine keys = menu_keys(screen, (KeyLine){0}, "back");
    Rect page = lab_draw_bare_page(screen, ui, "Watch", &keys);
    Rect about = rect_cut_bottom(&page, page.height / 4);
    draw_groups(&screen->menu, ui, page);
    draw_text(ui, rect_cut_top(&about, about.height * 2 / 5), ALIGN_LEFT, ui_bold(ui, 18), ui->theme->text,
              message_of("%s: it %s", info->title, info->summary).text);
    draw_paragraph(ui, about, ALIGN_LEFT, ui_font(ui, 16), ui->theme->dim, info->opening);
}

const ScreenKind LAB_DEMOS_SCREEN = {
    .keeps_row = true, .enter = enter_demos, .input = input, .draw = draw_demos, LAB_SCREEN_TRAITS};
