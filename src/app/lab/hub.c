/* The Lab's first screen, and its list of things to watch. */
#include <stdio.h>

#include "app/flow.h"
#include "app/lab.h"
#include "maze/generate.h"

enum { FIRST_ROWS = 17, FIRST_COLUMNS = 25, FIRST_LOOP_PERMILLE = 100 };

static bool furnish(App *app, Failure *failure)
{
    Lab *lab = app->lab;
    lab->seed = app->setup.seed;
    if (lab_recover(app)) {
        return true;
    }
    Maze maze;
    if (!maze_generate(
            &maze,
            &(CarveSpec){FIRST_ROWS, FIRST_COLUMNS, true, CARVE_WILSON, FIRST_LOOP_PERMILLE, lab->seed},
            failure)) {
        return false;
    }
    draft_replace(&lab->draft, &maze);
    snprintf(lab->name, sizeof lab->name, "A sample maze");
    return true;
}

void choose_lab(App *app, int32_t unused)
{
    (void)unused;
    Failure failure = {"out of memory"};
    if (app->lab == NULL) {
        app->lab = calloc(1, sizeof *app->lab);
        if (app->lab == NULL || !furnish(app, &failure)) {
            lab_close(app);
            app_notify(app, "The Lab cannot open: %s.", failure.message);
            return;
        }
    }
    app_show(app, &LAB_SCREEN);
}

void lab_close(App *app)
{
    Lab *lab = app->lab;
    if (lab != NULL) {
        lab_keep_recovery(app);
        draft_free(&lab->draft);
        maze_free(&lab->incoming);
        picture_free(&lab->picture);
        free(lab->mosaic.colours);
        free(lab);
    }
    app->lab = NULL;
}

void lab_choose_play(App *app, int32_t unused)
{
    (void)unused;
    Failure failure;
    if (!flow_play_maze(app, &app->lab->draft.maze, app->lab->name, &failure)) {
        app_notify(app, "The maze cannot be played: %s.", failure.message);
    }
}

static void choose_demo(App *app, int32_t kind)
{
    lab_watch(app, (DemoKind)kind);
}

static void enter_demos(App *app)
{
    for (DemoKind kind = 0; kind < DEMO_COUNT; kind++) {
        menu_add(&app->menu, (char)('0' + (kind + 1) % 10), demo_info(kind)->title, choose_demo,
                 (int32_t)kind);
    }
}

static void draw_demos(App *app, Ui *ui)
{
    const DemoInfo *info = demo_info((DemoKind)app->menu.selected);
    char title[96];
    snprintf(title, sizeof title, "Watch: it %s", info->summary);
    lab_draw_menu(app, ui, title, NULL);
}

const Screen LAB_DEMOS_SCREEN = {
    .enter = enter_demos, .input = lab_menu_input, .draw = draw_demos, LAB_SCREEN_TRAITS};

static void choose_screen(App *app, int32_t which)
{
    const Screen *const screens[] = {&LAB_DEMOS_SCREEN, &LAB_ASK_SCREEN, &LAB_EDIT_SCREEN};
    app_show(app, screens[which]);
}

static void enter(App *app)
{
    Menu *menu = &app->menu;
    maze_free(&app->lab->incoming); /* coming back here abandons whatever was about to replace the draft */
    menu_set_detail(menu_add(menu, '1', "Watch", choose_screen, 0), "ten algorithms");
    menu_set_detail(menu_add(menu, '2', "Ask", choose_screen, 1), "about solutions");
    menu_set_detail(menu_add(menu, '3', "Edit", choose_screen, 2), "walls and ends");
    menu_add(menu, 'P', "Play this maze", lab_choose_play, 0);
    menu_add(menu, 'N', "New maze…", lab_choose_new, 0);
    menu_add(menu, 'O', "Open a file…", lab_choose_open, 0);
    menu_add(menu, 'V', "Save as text…", lab_choose_keep, KEEP_TEXT);
    menu_add(menu, 'X', "Export as SVG…", lab_choose_keep, KEEP_SVG);
    menu_add(menu, 'Y', "SVG with solution…", lab_choose_keep, KEEP_SVG_SOLVED);
    menu_add(menu, 'T', "Title screen", choose_title, 0);
}

static void input(App *app, const Input *input)
{
    if (input_is_control(input, 'S')) {
        lab_choose_keep(app, KEEP_TEXT);
    } else if (!menu_input(&app->menu, app, input) && input_is(input, COMMAND_BACK)) {
        choose_title(app, 0);
    }
}

static void draw(App *app, Ui *ui)
{
    lab_draw_menu(app, ui, "", NULL);
}

const Screen LAB_SCREEN = {.enter = enter, .input = input, .draw = draw, LAB_SCREEN_TRAITS};
