#include "app/lab/new_maze.h"

#include <stdio.h>

#include "app/lab/edit.h"
#include "app/lab/offer.h"
#include "app/lab/open.h"
#include "app/lab/question.h"
#include "formats/number.h"
#include "maze/generate.h"

enum { BLANK = CARVE_ALGORITHM_COUNT, SMALLEST_BLANK = 2 };

static bool read_size(const char *text, int32_t size[2], Failure *failure)
{
    static const NumberRange RANGES[2] = {{"the rows", SMALLEST_BLANK, LAB_MAX_SIDE},
                                          {"the columns", SMALLEST_BLANK, LAB_MAX_SIDE}};
    return number_read_pair(text, "17x25", RANGES, size, failure);
}

static bool answer_size(Screen *screen, const char *text, Failure *failure)
{
    Lab *lab = screen->app->lab;
    int32_t size[2];
    Maze maze;
    if (!read_size(text, size, failure)) {
        return false;
    }
    const int32_t kind = lab_question_subject(screen);
    const bool blank = kind == BLANK;
    const CarveSpec spec = {size[0], size[1], true, (CarveAlgorithm)kind, 0, ++lab->seed};
    if (!(blank ? maze_make_blank(&maze, size[0], size[1]) || FAIL_NO_MEMORY(failure)
                : maze_generate(&maze, &spec, failure))) {
        return false;
    }
    lab_offer_maze(screen, &maze, blank ? "A new maze" : demo_info(demo_that_carves(spec.algorithm))->title,
                   "", blank ? &LAB_EDIT_SCREEN : NULL);
    return true;
}

static Label size_label(int32_t rows, int32_t columns)
{
    return label_of("%dx%d", clamp_int(rows, SMALLEST_BLANK, LAB_MAX_SIDE),
                    clamp_int(columns, SMALLEST_BLANK, LAB_MAX_SIDE));
}

static void nudge_size(Screen *screen, int32_t change)
{
    int32_t size[2] = {SMALLEST_BLANK, SMALLEST_BLANK};
    Failure failure;
    read_size(screen->prompt.text, size, &failure);
    prompt_offer(&screen->prompt, size_label(size[0] + change, size[1] + change).text);
}

static void choose_kind(Screen *screen, int32_t kind)
{
    static const LabQuestion QUESTION = {"Size >>",
                                         "Type the rows and the columns, like 17x25. Each may be 2 to 1024.",
                                         PROMPT_NUMBER, answer_size, nudge_size};
    const Grid *grid = &screen->app->lab->draft.maze.grid;
    lab_ask(screen, &QUESTION, kind, size_label(grid->rows, grid->columns).text);
}

static void enter_kinds(Screen *screen)
{
    menu_add_value(&screen->menu, '1', "A blank grid", choose_kind, BLANK);
    for (int32_t kind = 0; kind < CARVE_ALGORITHM_COUNT; kind++) {
        menu_add_value(&screen->menu, (char)('2' + kind),
                       demo_info(demo_that_carves((CarveAlgorithm)kind))->title, choose_kind, kind);
    }
}

static void draw_kinds(Screen *screen, Ui *ui)
{
    lab_draw_menu(screen, ui, "New maze", NULL);
}

const ScreenKind LAB_NEW_MAZE_SCREEN = {
    .enter = enter_kinds, .input = screen_menu_or_back, .draw = draw_kinds, LAB_SCREEN_TRAITS};
