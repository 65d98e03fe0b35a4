/* Putting another maze on the bench, without ever losing edits unasked. */
#include <stdio.h>

#include "app/lab.h"
#include "base/utf8.h"
#include "formats/number.h"
#include "maze/generate.h"

enum { BLANK = CARVE_ALGORITHM_COUNT, SMALLEST_BLANK = 2 };

void lab_accept_maze(App *app, int32_t unused)
{
    (void)unused;
    Lab *lab = app->lab;
    /* The screen on show may be looking at the old maze, so it leaves first. */
    Maze maze = lab->incoming;
    lab->incoming = (Maze){0};
    app_show(app, &LAB_SCREEN);
    draft_replace(&lab->draft, &maze);
    snprintf(lab->name, sizeof lab->name, "%s", lab->incoming_name);
    lab->path = lab->incoming_path;
    lab->surveyed = false;
    lab->limit = 0;
    lab_keep_recovery(app);
    app_show(app, lab->incoming_screen);
}

static void enter_unsaved(App *app)
{
    menu_add(&app->menu, 'V', "Save them first…", lab_choose_keep, KEEP_TEXT);
    menu_add(&app->menu, 'X', "Discard them", lab_accept_maze, 0);
    menu_add(&app->menu, 'C', "Cancel", choose_lab, 0);
}

static void draw_unsaved(App *app, Ui *ui)
{
    lab_draw_menu(app, ui, "", "This maze has edits that are not saved.");
}

static const Screen UNSAVED_SCREEN = {
    .enter = enter_unsaved, .input = lab_menu_input, .draw = draw_unsaved, LAB_SCREEN_TRAITS};

void lab_offer_maze(App *app, Maze *maze, const char *name, const char *path, const Screen *next)
{
    Lab *lab = app->lab;
    maze_free(&lab->incoming);
    lab->incoming = *maze;
    *maze = (Maze){0};
    utf8_copy_printable(lab->incoming_name, sizeof lab->incoming_name, name);
    snprintf(lab->incoming_path.text, sizeof lab->incoming_path.text, "%s", path);
    lab->incoming_screen = next;
    if (draft_is_unsaved(&lab->draft)) {
        app_show(app, &UNSAVED_SCREEN);
    } else {
        lab_accept_maze(app, 0);
    }
}

static bool read_size(const char *text, int32_t size[2], Failure *failure)
{
    static const NumberRange RANGES[2] = {{"the rows", SMALLEST_BLANK, LAB_MAX_SIDE},
                                          {"the columns", SMALLEST_BLANK, LAB_MAX_SIDE}};
    return number_read_pair(text, "17x25", RANGES, size, failure);
}

static bool answer_size(App *app, const char *text, Failure *failure)
{
    Lab *lab = app->lab;
    int32_t size[2];
    Maze maze;
    if (!read_size(text, size, failure)) {
        return false;
    }
    const bool blank = lab->choice == BLANK;
    const CarveSpec spec = {size[0], size[1], true, (CarveAlgorithm)lab->choice, 0, ++lab->seed};
    if (!(blank ? maze_make_blank(&maze, size[0], size[1]) || FAIL_NO_MEMORY(failure)
                : maze_generate(&maze, &spec, failure))) {
        return false;
    }
    lab_offer_maze(app, &maze, blank ? "A new maze" : demo_info(demo_that_carves(spec.algorithm))->title, "",
                   blank ? &LAB_EDIT_SCREEN : &LAB_SCREEN);
    return true;
}

static void offer_size(App *app, int32_t rows, int32_t columns)
{
    char text[32];
    snprintf(text, sizeof text, "%dx%d", clamp_int(rows, SMALLEST_BLANK, LAB_MAX_SIDE),
             clamp_int(columns, SMALLEST_BLANK, LAB_MAX_SIDE));
    prompt_offer(&app->prompt, text);
}

static void nudge_size(App *app, int32_t change)
{
    int32_t size[2] = {SMALLEST_BLANK, SMALLEST_BLANK};
    Failure failure;
    read_size(app->prompt.text, size, &failure);
    offer_size(app, size[0] + change, size[1] + change);
}

static void choose_kind(App *app, int32_t kind)
{
    static const LabQuestion QUESTION = {"Size >>",
                                         "Type the rows and the columns, like 17x25. Each may be 2 to 1024.",
                                         PROMPT_NUMBER, answer_size, nudge_size};
    const Grid *grid = &app->lab->draft.maze.grid;
    app->lab->choice = kind;
    lab_ask(app, &QUESTION, "");
    offer_size(app, grid->rows, grid->columns);
}

static void enter_kinds(App *app)
{
    menu_add(&app->menu, '1', "A blank grid", choose_kind, BLANK);
    for (int32_t kind = 0; kind < CARVE_ALGORITHM_COUNT; kind++) {
        menu_add(&app->menu, (char)('2' + kind), demo_info(demo_that_carves((CarveAlgorithm)kind))->title,
                 choose_kind, kind);
    }
}

static void draw_kinds(App *app, Ui *ui)
{
    lab_draw_menu(app, ui, "New maze", NULL);
}

static const Screen KINDS_SCREEN = {
    .enter = enter_kinds, .input = lab_menu_input, .draw = draw_kinds, LAB_SCREEN_TRAITS};

void lab_choose_new(App *app, int32_t unused)
{
    (void)unused;
    app_show(app, &KINDS_SCREEN);
}
