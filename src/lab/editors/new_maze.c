#include "lab/editors/editors.h"

#include <inttypes.h>
#include <stdio.h>

#include "base/flags.h"
#include "lab/screens/files.h"
#include "lab/screens/screens.h"
#include "maze/carve.h"

enum { BLANK = CARVE_ALGORITHM_COUNT, SMALLEST_BLANK = 2 };

static bool read_size(const char *text, int32_t size[2], Failure *failure)
{
    static const NumberRange RANGES[2] = {{"the rows", SMALLEST_BLANK, LAB_MAX_SIDE},
                                          {"the columns", SMALLEST_BLANK, LAB_MAX_SIDE}};
    return number_read_pair(text, "17x25", RANGES, size, failure);
}

static uint64_t next_seed(const Lab *lab)
{
    return lab->new_seed.given ? lab->new_seed.value : lab->seed + 1;
}

static Label share_label(int32_t permille)
{
    enum { PER_CENT = 10 };
    return permille % PER_CENT == 0 ? label_of("%d%%", permille / PER_CENT)
                                    : label_of("%d.%d%%", permille / PER_CENT, permille % PER_CENT);
}

/* In the words of `mazetool generate`, which makes the same maze from them. */
static Message name_carved(const CarveSpec *spec)
{
    return message_of("%s, seed %" PRIu64 ", loops %s%s%s", carve_algorithm_name(spec->algorithm), spec->seed,
                      share_label(spec->loop_permille).text, spec->cost_permille > 0 ? ", costs " : "",
                      spec->cost_permille > 0 ? share_label(spec->cost_permille).text : "");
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
    const CarveSpec spec = {size[0],
                            size[1],
                            true,
                            (CarveAlgorithm)kind,
                            lab->new_permilles[SHARE_LOOPS],
                            next_seed(lab),
                            lab->new_permilles[SHARE_COSTS]};
    lab->seed++;
    if (!(blank ? maze_make_blank(&maze, size[0], size[1]) || FAIL_NO_MEMORY(failure)
                : maze_generate(&maze, &spec, failure))) {
        return false;
    }
    if (blank && spec.cost_permille > 0 && !maze_lay_costs(&maze, spec.cost_permille, spec.seed)) {
        maze_free(&maze);
        return FAIL_NO_MEMORY(failure);
    }
    lab_offer_maze(screen, &maze, blank ? "A new maze" : name_carved(&spec).text, "",
                   blank ? &LAB_EDIT_SCREEN : NULL);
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

static bool answer_seed(Screen *screen, const char *text, Failure *failure)
{
    SeedFlag seed = {0};
    if (!text_is_blank(text) && !flag_read_seed(text, &seed, failure)) {
        return false;
    }
    screen->app->lab->new_seed = seed;
    screen_pop(screen);
    return true;
}

static void choose_seed(Screen *screen)
{
    static const LabQuestion QUESTION = {
        "Seed >>", "The same seed makes the same maze. Leave it empty for another maze each time.",
        PROMPT_NUMBER, answer_seed, NULL};
    lab_ask_here(screen, &QUESTION, 0, label_of("%" PRIu64, next_seed(screen->app->lab)).text);
}

static bool answer_share(Screen *screen, const char *text, Failure *failure)
{
    int32_t permille = 0;
    if (!text_is_blank(text) && !number_read_permille(text, &permille, failure)) {
        return false;
    }
    screen->app->lab->new_permilles[lab_question_subject(screen)] = permille;
    screen_pop(screen);
    return true;
}

static void nudge_share(Screen *screen, int32_t change)
{
    enum { STEP = 50, ALL = 1000 };
    int32_t permille = 0;
    Failure failure;
    number_read_permille(screen->prompt.text, &permille, &failure);
    prompt_offer(&screen->prompt, share_label(clamp_int(permille + change * STEP, 0, ALL)).text);
}

static void choose_share(Screen *screen, int32_t share)
{
    static const LabQuestion QUESTIONS[SHARE_COUNT] = {
        {"Loops >>",
         "The share of the remaining inner walls to open, like 10% or .1. With none, there is one solution.",
         PROMPT_NUMBER, answer_share, nudge_share},
        {"Costs >>",
         "The share of the floor that costs 2 to 9 to enter, like 30% or .3. It is laid in patches.",
         PROMPT_NUMBER, answer_share, nudge_share}};
    lab_ask_here(screen, &QUESTIONS[share], share, share_label(screen->app->lab->new_permilles[share]).text);
}

static void enter_kinds(Screen *screen)
{
    const Lab *lab = screen->app->lab;
    menu_add_value(&screen->menu, '1', "A blank grid", choose_kind, BLANK);
    for (int32_t kind = 0; kind < CARVE_ALGORITHM_COUNT; kind++) {
        menu_add_value(&screen->menu, (char)('2' + kind),
                       demo_info(demo_that_carves((CarveAlgorithm)kind))->title, choose_kind, kind);
    }
    menu_set_detail(menu_add(&screen->menu, 'E', "Seed…", choose_seed), "%" PRIu64, next_seed(lab));
    menu_set_detail(menu_add_value(&screen->menu, 'L', "Loops…", choose_share, SHARE_LOOPS), "%s",
                    share_label(lab->new_permilles[SHARE_LOOPS]).text);
    menu_set_detail(menu_add_value(&screen->menu, 'C', "Costs…", choose_share, SHARE_COSTS), "%s",
                    share_label(lab->new_permilles[SHARE_COSTS]).text);
}

static void draw_kinds(Screen *screen, Ui *ui)
{
    lab_draw_menu(screen, ui, "New maze", NULL);
}

const ScreenKind LAB_NEW_MAZE_SCREEN = {
    .enter = enter_kinds, .input = screen_menu_or_back, .draw = draw_kinds, LAB_SCREEN_TRAITS};
