#include "app/lab/demos.h"

#include <stdio.h>

#include "app/lab/open.h"
#include "app/lab/question.h"
#include "app/lab/watch.h"
#include "formats/number.h"

static bool answer_limit(Screen *screen, const char *text, Failure *failure)
{
    if (!number_read_int(text, "k", 1, DEMO_MAX_LIMIT, &screen->app->lab->limit, failure)) {
        return false;
    }
    const int32_t kind = lab_question_subject(screen);
    Screen *demos = lab_go_to(screen, &LAB_DEMOS_SCREEN);
    if (demos != NULL) {
        demos->menu.selected = kind;
        lab_watch(demos, (DemoKind)kind);
    }
    return true;
}

static void choose_demo(Screen *screen, int32_t kind)
{
    static const LabQuestion QUESTION = {"k >>", "How many cells may a solution have, both ends included?",
                                         PROMPT_NUMBER, answer_limit, lab_nudge_limit};
    Lab *lab = screen->app->lab;
    if (demo_info((DemoKind)kind)->knob.is_limit) {
        lab_paint(lab);
        lab_ask(screen, &QUESTION, kind,
                label_number(lab->limit > 0 ? lab->limit : max_int(lab->facts.shortest, 1)).text);
    } else {
        lab_watch(screen, (DemoKind)kind);
    }
}

static void enter_demos(Screen *screen)
{
    for (DemoKind kind = 0; kind < DEMO_COUNT; kind++) {
        menu_add_value(&screen->menu, (char)('0' + (kind + 1) % 10), demo_info(kind)->title, choose_demo,
                       (int32_t)kind);
    }
}

static void draw_demos(Screen *screen, Ui *ui)
{
    const DemoInfo *info = demo_info((DemoKind)screen->menu.selected);
    char title[96];
    snprintf(title, sizeof title, "Watch: it %s", info->summary);
    lab_draw_menu(screen, ui, title, NULL);
}

const ScreenKind LAB_DEMOS_SCREEN = {.keeps_row = true,
                                     .enter = enter_demos,
                                     .input = screen_menu_or_back,
                                     .draw = draw_demos,
                                     LAB_SCREEN_TRAITS};
