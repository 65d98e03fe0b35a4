#include "lab/lab.h"

#include <stdio.h>

#include "engine/levels/puzzle/level.h"
#include "lab/editors/editors.h"
#include "lab/screens/files.h"
#include "lab/screens/screens.h"
#include "maze/carve.h"

enum { FIRST_ROWS = 17, FIRST_COLUMNS = 25, FIRST_LOOP_PERMILLE = 100 };

/* In cells; 0 when memory runs out. */
static int32_t length_found(const Maze *maze, DemoKind kind)
{
    Demo demo;
    Picture picture = {0};
    Commentary commentary;
    if (!demo_begin(&demo, &(DemoSpec){.kind = kind, .maze = maze})) {
        return 0;
    }
    while (demo_step(&demo)) {
    }
    const int32_t length = demo_show(&demo, &picture, &commentary) ? picture.line.count : 0;
    picture_free(&picture);
    demo_free(&demo);
    return length;
}

/* Where depth-first search is lucky, it seems to be the better way to a shortest path. */
static bool teaches_well(const Maze *maze)
{
    return 3 * length_found(maze, DEMO_DEPTH_FIRST) >= 4 * length_found(maze, DEMO_BREADTH_FIRST);
}

static bool lay_out_sample(Lab *lab, Failure *failure)
{
    CarveSpec spec = {FIRST_ROWS, FIRST_COLUMNS, true, CARVE_WILSON, FIRST_LOOP_PERMILLE, .seed = lab->seed};
    Maze maze = {0};
    do {
        maze_free(&maze);
        if (!maze_generate(&maze, &spec, failure)) {
            return false;
        }
        spec.seed = random_next(&(Random){spec.seed});
    } while (!teaches_well(&maze));
    draft_replace(&lab->draft, &maze);
    snprintf(lab->name, sizeof lab->name, "A sample maze");
    return true;
}

static bool furnish(App *app, bool recovers, Failure *failure)
{
    app->lab = calloc(1, sizeof *app->lab);
    if (app->lab == NULL) {
        return FAIL_NO_MEMORY(failure);
    }
    app->lab->first_screen = &LAB_SCREEN;
    app->lab->open_kept = lab_open_kept;
    app->lab->seed = app->next.setup.seed;
    app->lab->puzzle.recovers = recovers;
    const bool furnished = (recovers && lab_recover(app)) || lay_out_sample(app->lab, failure);
    if (!furnished) {
        lab_close(app);
    }
    return furnished;
}

static Screen *show_first_screen(App *app)
{
    screens_home(&app->shell);
    return screen_push(&app->shell, &LAB_SCREEN);
}

/* If it cannot be, a notice says why. */
static bool is_furnished(App *app)
{
    Failure failure;
    if (app->lab == NULL && !furnish(app, true, &failure)) {
        shell_notify(&app->shell, "The Lab cannot open: %s.", failure.message);
    }
    return app->lab != NULL;
}

void choose_lab(Screen *screen)
{
    if (is_furnished(screen->app)) {
        show_first_screen(screen->app);
    }
}

void choose_puzzle_editor(Screen *screen)
{
    if (is_furnished(screen->app)) {
        lab_push_puzzle_editor(screen->app);
    }
}

bool lab_holds_puzzle_in_play(const App *app)
{
    const Puzzle played = puzzle_of_board(game_board(&app->play.game));
    return app->lab != NULL && app->lab->puzzle.draft.count > 0 &&
           puzzle_plays_alike(puzzle_draft_now(&app->lab->puzzle.draft), &played);
}

void choose_editor_again(Screen *screen)
{
    screens_home(screen->shell);
    if (screen_push(screen->shell, screen->app->lab->puzzle.opened_from) != NULL) {
        lab_push_puzzle_editor(screen->app);
    }
}

bool lab_start(App *app, const LabStart *start, Failure *failure)
{
    lab_close(app); /* a link may come at any time */
    if (!furnish(app, start->file == NULL && !start->is_prepared, failure)) {
        return false;
    }
    Screen *first = show_first_screen(app);
    if (first == NULL) {
        return FAIL_NO_MEMORY(failure);
    }
    return start->file == NULL || lab_open_file(first, start->file, start->opening, failure);
}

bool lab_enter_with(App *app, const char *path, Failure *failure)
{
    KeptCase kept; /* tried first, so that a refusal leaves the screen on show */
    if (!kept_case_load(&kept, path, 1, failure)) {
        return false;
    }
    maze_free(&kept.maze);
    trace_free(&kept.trace);
    if (app->lab == NULL && !furnish(app, true, failure)) {
        return false;
    }
    Screen *first = show_first_screen(app);
    return first != NULL ? lab_open_kept(first, path, failure) : FAIL_NO_MEMORY(failure);
}

void lab_keep(App *app)
{
    if (app->lab != NULL) {
        lab_keep_recovery(app);
        lab_keep_puzzle_recovery(app);
    }
}

void lab_close(App *app)
{
    Lab *lab = app->lab;
    lab_keep(app);
    if (lab != NULL) {
        job_cancel(&lab->puzzle.judge.job);
        draft_free(&lab->draft);
        trace_free(&lab->trace);
        maze_free(&lab->incoming.maze);
        trace_free(&lab->incoming.kept.trace);
        picture_free(&lab->picture);
        free(lab->mosaic.colours);
        free(lab);
    }
    app->lab = NULL;
}

static void choose_screen(Screen *screen, int32_t which)
{
    const ScreenKind *const screens[] = {&LAB_DEMOS_SCREEN, &LAB_ASK_SCREEN, &LAB_EDIT_SCREEN,
                                         &LAB_NEW_MAZE_SCREEN};
    screen_push(screen->shell, screens[which]);
}

static void enter(Screen *screen)
{
    Menu *menu = &screen->menu;
    /* Coming back here abandons whatever was about to replace the draft. */
    maze_free(&screen->app->lab->incoming.maze);
    menu_set_detail(menu_add_value(menu, '1', "Watch", choose_screen, 0), "%d algorithms", DEMO_COUNT);
    menu_set_detail(menu_add_value(menu, '2', "Ask", choose_screen, 1), "about solutions");
    menu_set_detail(menu_add_value(menu, '3', "Edit", choose_screen, 2), "walls, ends, costs");
    menu_set_detail(menu_add(menu, '4', "Puzzle", lab_open_puzzle_editor), "make and share");
    menu_add(menu, 'P', "Play this maze", lab_choose_play);
    menu_add_value(menu, 'N', "New maze…", choose_screen, 3);
    menu_add(menu, 'O', "Open a file…", lab_choose_open);
    menu_add(menu, 'F', "Follow a trace…", lab_choose_follow);
    menu_add_value(menu, 'V', "Save as text…", lab_choose_save, SAVE_TEXT);
    menu_add_value(menu, 'X', "Export as SVG…", lab_choose_save, SAVE_SVG);
    menu_add_value(menu, 'Y', "SVG with solution…", lab_choose_save, SAVE_SVG_SOLVED);
    menu_set_detail(menu_add(menu, 'L', "Display…", lab_choose_display), "light, large");
    menu_add(menu, 'T', "Title screen", screen_pop);
}

static void input(Screen *screen, const Input *input)
{
    if (input_is_control(input, 'S')) {
        lab_save(screen, SAVE_TEXT);
    } else if (input_is_control(input, 'V')) {
        lab_choose_paste(screen);
    } else {
        screen_menu_or_back(screen, input);
    }
}

static void draw(Screen *screen, Ui *ui)
{
    lab_draw_menu(screen, ui, "", NULL);
}

const ScreenKind LAB_SCREEN = {.enter = enter, .input = input, .draw = draw, LAB_SCREEN_TRAITS};
