#include "lab/editors/editors.h"

#include <math.h>

#include "game/flow.h"
#include "game/puzzles.h"
#include "lab/screens/files.h"
#include "lab/screens/screens.h"
#include "store/link.h"
#include "store/puzzle_text.h"
#include "system/browser.h"

/* The menu's first rows. */
typedef enum { AMOUNT_ROWS, AMOUNT_COLUMNS, AMOUNT_POTS, AMOUNT_COUNT } Amount;

/* Counted from the right end of "‹ 12 ›": a click on the left half is for less. */
enum { LESS_FIRST_COLUMN = 3, LESS_LAST_COLUMN = 7 };

/* The screen's state is the job that makes a puzzle, or NULL. */
static void cancel_making(Screen *screen)
{
    job_cancel(screen->state);
}

static void choose_tier(Screen *screen, int32_t tier)
{
    PuzzleMaker maker;
    cancel_making(screen);
    puzzle_maker_begin(&maker, tier, ++screen->app->lab->seed);
    *(Job **)screen->state = job_start(&PUZZLE_MAKING, &maker);
}

static Time update_new(Screen *screen)
{
    Job **job = screen->state;
    PuzzleMaker maker;
    if (!job_take(job, &maker)) {
        return *job != NULL ? JOB_POLL_MS : HUGE_VAL;
    }
    if (maker.made) {
        lab_offer_puzzle(screen, &maker.best.puzzle, "");
    } else {
        shell_notify(screen->shell, "There is not enough memory for that.");
    }
    return HUGE_VAL;
}

static void choose_blank(Screen *screen)
{
    const Puzzle puzzle = puzzle_blank();
    lab_offer_puzzle(screen, &puzzle, "");
}

static void choose_maze(Screen *screen)
{
    Puzzle puzzle;
    Failure failure;
    if (puzzle_from_maze(&puzzle, &screen->app->lab->draft.maze, &failure)) {
        lab_offer_puzzle(screen, &puzzle, "");
    } else {
        shell_notify(screen->shell, "The maze does not fit: %s.", failure.message);
    }
}

static void enter_new(Screen *screen)
{
    static const char *const TIERS[PUZZLE_TIERS] = {"a zombie",     "and a coin", "a runner",     "water",
                                                    "both hunters", "two pots",   "three hunters"};
    menu_add(&screen->menu, 'B', "A blank board", choose_blank);
    menu_add(&screen->menu, 'M', "The maze on the bench", choose_maze);
    for (int32_t tier = 1; tier <= PUZZLE_TIERS; tier++) {
        menu_set_detail(menu_add_value(&screen->menu, (char)('0' + tier), label_of("Tier %d", tier).text,
                                       choose_tier, tier),
                        "%s", TIERS[tier - 1]);
    }
}

static void draw_new(Screen *screen, Ui *ui)
{
    const Job *job = *(Job **)screen->state;
    lab_draw_menu(screen, ui, job != NULL ? "Making a puzzle…" : "New puzzle", NULL);
}

static const ScreenKind NEW_PUZZLE_SCREEN = {.state_size = sizeof(Job *),
                                             .enter = enter_new,
                                             .input = screen_menu_or_back,
                                             .leave = cancel_making,
                                             .update = update_new,
                                             .draw = draw_new,
                                             LAB_SCREEN_TRAITS};

static void choose_new(Screen *screen)
{
    lab_go_to(screen, &NEW_PUZZLE_SCREEN);
}

static bool answer_title(Screen *screen, const char *text, Failure *failure)
{
    if (!puzzle_draft_set_title(&screen->app->lab->puzzle.draft, text, failure)) {
        return false;
    }
    lab_go_back(screen);
    return true;
}

static void choose_title(Screen *screen)
{
    static const LabQuestion QUESTION = {"Title >>",
                                         "Name the puzzle. A file keeps its title, and a code does not.",
                                         PROMPT_ANY, answer_title, NULL};
    lab_ask(screen, &QUESTION, 0, puzzle_draft_now(&screen->app->lab->puzzle.draft)->title);
}

static void change(Screen *screen, Amount amount, int32_t step)
{
    PuzzleDraft *draft = &screen->app->lab->puzzle.draft;
    const Puzzle *now = puzzle_draft_now(draft);
    Failure failure;
    if (amount == AMOUNT_POTS
            ? puzzle_draft_set_pots(draft, now->pots + step, &failure)
            : puzzle_draft_resize(draft, now->rows + step * (amount == AMOUNT_ROWS),
                                  now->columns + step * (amount == AMOUNT_COLUMNS), &failure)) {
        lab_keep_puzzle_recovery(screen->app);
    } else {
        shell_notify(screen->shell, "Not changed: %s.", failure.message);
    }
}

static void choose_more(Screen *screen, int32_t amount)
{
    change(screen, (Amount)amount, 1);
}

static void enter(Screen *screen)
{
    static const char *const AMOUNTS[AMOUNT_COUNT] = {"Rows", "Columns", "Pots"};
    Menu *menu = &screen->menu;
    for (int32_t amount = 0; amount < AMOUNT_COUNT; amount++) {
        menu_add_value(menu, 0, AMOUNTS[amount], choose_more, amount)->row.is_value = true;
    }
    menu_add(menu, 'T', "Title…", choose_title);
    menu_add(menu, 'N', "New puzzle…", choose_new);
    menu_add(menu, 'O', "Open a file…", lab_choose_open);
    menu_add_value(menu, 'V', "Save as a file…", lab_choose_save, SAVE_PUZZLE);
    menu_add(menu, 'C', in_browser() ? "Copy a link" : "Copy the code", puzzle_choose_copy);
    menu_add(menu, 'I', "Paste a code", lab_choose_paste);
    menu_add(menu, 'P', "Play this puzzle", puzzle_choose_play);
    lab_keep_puzzle_recovery(screen->app);
}

static bool asks_for_less(const Menu *menu, const Input *input)
{
    const int32_t column = menu_detail_column(menu, input->point);
    return input->kind == INPUT_CLICK && column >= LESS_FIRST_COLUMN && column <= LESS_LAST_COLUMN;
}

static void input(Screen *screen, const Input *input)
{
    Menu *menu = &screen->menu;
    for (int32_t amount = 0; amount < AMOUNT_COUNT; amount++) {
        if (asks_for_less(menu, input) && rect_holds(menu->items[amount].rect, input->point)) {
            menu->selected = amount;
            change(screen, (Amount)amount, -1);
            return;
        }
    }
    const bool sideways = input->command == COMMAND_LEFT || input->command == COMMAND_RIGHT;
    if (input->kind == INPUT_PRESS && sideways && menu->selected < AMOUNT_COUNT) {
        change(screen, (Amount)menu->selected, input->command == COMMAND_LEFT ? -1 : 1);
    } else if (input_is_control(input, 'V')) {
        lab_choose_paste(screen);
    } else {
        screen_menu_or_back(screen, input);
    }
}

/* The verdict keeps up with the changes made here, for when the puzzle is copied or saved. */
static Time update(Screen *screen)
{
    PuzzleBench *bench = &screen->app->lab->puzzle;
    judge_follow(&bench->judge, puzzle_draft_now(&bench->draft));
    return judge_is_busy(&bench->judge) ? JOB_POLL_MS : HUGE_VAL;
}

static void draw(Screen *screen, Ui *ui)
{
    const Puzzle *now = puzzle_draft_now(&screen->app->lab->puzzle.draft);
    const int32_t amounts[AMOUNT_COUNT] = {now->rows, now->columns, now->pots};
    for (int32_t amount = 0; amount < AMOUNT_COUNT; amount++) {
        menu_set_detail(&screen->menu.items[amount], "‹ %2d ›", amounts[amount]);
    }
    lab_draw_menu(screen, ui, "Puzzle", NULL);
}

static const ScreenKind PUZZLE_MENU_SCREEN = {.takes = LEFT_AND_RIGHT,
                                              .enter = enter,
                                              .input = input,
                                              .update = update,
                                              .draw = draw,
                                              LAB_SCREEN_TRAITS};

void puzzle_choose_menu(Screen *screen)
{
    lab_go_to(screen, &PUZZLE_MENU_SCREEN);
}

void puzzle_choose_play(Screen *screen)
{
    PuzzleBench *bench = &screen->app->lab->puzzle;
    const Puzzle *puzzle = puzzle_draft_now(&bench->draft);
    judge_follow(&bench->judge, puzzle);
    const SolveStatus status = bench->judge.verdict.best.status;
    lab_go_back(screen);
    Failure failure;
    if (status == SOLVE_NONE || status == SOLVE_TOO_LARGE) {
        shell_notify(screen->shell, "Only a puzzle that the solver can win is played.");
    } else if (!flow_play_puzzle(screen->app, puzzle, &(GameSetup){.mode = MODE_PUZZLE}, &failure)) {
        shell_notify(screen->shell, "Only a puzzle that the solver can win is played: %s.", failure.message);
    }
}

void puzzle_choose_solution(Screen *screen)
{
    PuzzleBench *bench = &screen->app->lab->puzzle;
    bench->shows_solution = !bench->shows_solution;
}

void puzzle_choose_copy(Screen *screen)
{
    PuzzleBench *bench = &screen->app->lab->puzzle;
    const Puzzle *puzzle = puzzle_draft_now(&bench->draft);
    const char *caveat = judge_caveat(&bench->judge, puzzle);
    if (shell_copy(in_browser() ? "" : puzzle_code_write(puzzle).text, link_to_puzzle(puzzle).text)) {
        shell_notify(screen->shell, "The %s is copied%s. %s", in_browser() ? "link" : "code", caveat,
                     caveat[0] == '\0' ? "Whoever pastes it into Mazebound gets this puzzle."
                                       : "With no win, only the editor opens it.");
    } else {
        shell_notify(screen->shell, "The code was not copied: %s.", SDL_GetError());
    }
}

void puzzle_choose_undo(Screen *screen)
{
    if (!puzzle_draft_undo(&screen->app->lab->puzzle.draft)) {
        shell_notify(screen->shell, "There is nothing to undo.");
    }
}

void puzzle_choose_redo(Screen *screen)
{
    if (!puzzle_draft_redo(&screen->app->lab->puzzle.draft)) {
        shell_notify(screen->shell, "There is nothing to redo.");
    }
}

void puzzle_choose_pots(Screen *screen)
{
    PuzzleDraft *draft = &screen->app->lab->puzzle.draft;
    Failure failure;
    puzzle_draft_set_pots(draft, (puzzle_draft_now(draft)->pots + 1) % (PUZZLE_MAX_POTS + 1), &failure);
}
