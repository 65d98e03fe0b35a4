#include "lab/editors/editors.h"

#include <math.h>

#include "engine/levels/puzzle/level.h"
#include "lab/screens/files.h"
#include "render/pieces.h"

typedef struct {
    Tools tools;
    Pen pen;
    char letter;  /* that the stroke lays down, or carries */
    Cell carried; /* where a piece that it carries stands */
    RecoveryTimer timer;
    bool edited; /* perhaps, since the last update */
} Editing;

void lab_push_puzzle_editor(App *app)
{
    Lab *lab = app->lab;
    if (lab->puzzle.draft.count == 0 && !(lab->puzzle.recovers && lab_recover_puzzle(app))) {
        const Puzzle blank = puzzle_blank();
        puzzle_draft_replace(&lab->puzzle.draft, &blank);
    }
    lab->puzzle.opened_from = app->shell.top->kind;
    lab->at_puzzle = screen_push(&app->shell, &LAB_PUZZLE_SCREEN) != NULL;
}

void lab_open_puzzle_editor(Screen *screen)
{
    screen->app->lab->at_editor = false;
    lab_go_back(screen);
    if (!screen->app->lab->at_puzzle) {
        lab_push_puzzle_editor(screen->app);
    }
}

static PuzzleDraft *draft_of(const Screen *screen)
{
    return &screen->app->lab->puzzle.draft;
}

/* The board may have shrunk, and the verdict is never left to describe an earlier one. */
static void follow_draft(Screen *screen)
{
    Editing *editing = screen->state;
    const Puzzle *now = puzzle_draft_now(draft_of(screen));
    editing->pen.cursor = (Cell){min_int(editing->pen.cursor.row, now->rows - 1),
                                 min_int(editing->pen.cursor.column, now->columns - 1)};
    judge_follow(&screen->app->lab->puzzle.judge, puzzle_draft_now(draft_of(screen)));
}

/* A key that is let go behind another screen is never heard of. */
static void resume(Screen *screen)
{
    Editing *editing = screen->state;
    editing->pen.stroke = STROKE_NONE;
}

static void enter(Screen *screen)
{
    Editing *editing = screen->state;
    PuzzleBench *bench = &screen->app->lab->puzzle;
    if (screen->times_entered == 1 || bench->is_new) {
        editing->pen.cursor = puzzle_draft_now(draft_of(screen))->player;
    }
    resume(screen);
    editing->edited = true;
    bench->is_new = false;
    bench->incoming.rows = 0; /* coming back here abandons it */
    follow_draft(screen);
}

static void leave(Screen *screen)
{
    screen->app->lab->at_puzzle = false;
    lab_keep_puzzle_recovery(screen->app);
}

static void put(Screen *screen, Editing *editing)
{
    Failure failure;
    if (!puzzle_draft_put(draft_of(screen), editing->pen.cursor, editing->letter, &failure)) {
        shell_notify(screen->shell, "Not placed: %s.", failure.message);
        screen->shell->feedback.refused = true;
        editing->pen.stroke = STROKE_NONE;
    }
}

/* Whatever the brush, the player and the exit are picked up. Anything else is erased by its like. */
static void begin_stroke(Screen *screen)
{
    Editing *editing = screen->state;
    const char under = puzzle_letter(puzzle_draft_now(draft_of(screen)), editing->pen.cursor);
    const char brush = tools_letter(&editing->tools);
    editing->carried = editing->pen.cursor;
    editing->letter = (char)(under == '@' || under == 'E' ? under : (under == brush ? '.' : brush));
    puzzle_draft_begin_stroke(draft_of(screen));
    put(screen, editing);
}

/* Ground passes under pieces. A carried piece rests only on floor. */
static void extend_stroke(Screen *screen)
{
    Editing *editing = screen->state;
    const char under = puzzle_letter(puzzle_draft_now(draft_of(screen)), editing->pen.cursor);
    Failure failure;
    if (!letter_is_piece(editing->letter) && !letter_is_piece(under)) {
        put(screen, editing);
    } else if (letter_is_piece(editing->letter) && under == '.' &&
               puzzle_draft_move(draft_of(screen), editing->carried, editing->pen.cursor, &failure)) {
        editing->carried = editing->pen.cursor;
    }
}

static void input(Screen *screen, const Input *input)
{
    static const PenActions ACTIONS = {begin_stroke, extend_stroke, 1};
    Editing *editing = screen->state;
    const Puzzle *now = puzzle_draft_now(draft_of(screen));
    if (input->kind == INPUT_PRESS || input->kind == INPUT_CLICK || input->kind == INPUT_DRAG) {
        editing->edited = true;
    }
    if (tools_input(&editing->tools, screen, input)) {
        editing->pen.stroke = STROKE_NONE;
    } else if (!pen_input(&editing->pen, screen, &ACTIONS, now->rows, now->columns, input) &&
               input_is(input, COMMAND_BACK)) {
        screen_pop(screen);
    }
    follow_draft(screen);
}

static Time update(Screen *screen)
{
    Editing *editing = screen->state;
    const PuzzleBench *bench = &screen->app->lab->puzzle;
    follow_draft(screen);
    if (bench->shows_solution && bench->judge.verdict.best.status == SOLVE_FOUND) {
        seen_answers_add(&screen->app->seen_answers, puzzle_identity(&bench->judge.puzzle));
    }
    const Time sleep =
        recovery_update(&editing->timer, screen->app, editing->edited, lab_keep_puzzle_recovery);
    editing->edited = false;
    return judge_is_busy(&bench->judge) ? fmin(sleep, JOB_POLL_MS) : sleep;
}

static void draw(Screen *screen, Ui *ui)
{
    Editing *editing = screen->state;
    const PuzzleBench *bench = &screen->app->lab->puzzle;
    const Message placing = message_of("%s (hold to drag)", tools_name(&editing->tools));
    KeyLine keys = {0};
    screen_add_directions(screen, &keys, "LUDR", "move");
    screen_add_key(screen, &keys, COMMAND_WAIT, placing.text);
    screen_add_directions(screen, &keys, "PN", "palette");
    screen_add_key(screen, &keys, COMMAND_HELP, "help");
    screen_add_key(screen, &keys, COMMAND_BACK, "done");
    LabPage page = lab_draw_page(screen, ui, "Puzzle", &keys, NULL);
    tools_draw(&editing->tools, screen, ui, &page.board, &page.panel);
    editing->pen.layout = draw_puzzle(ui, puzzle_draft_now(&bench->draft), PLACE_GRAVEYARD, page.board);
    if (bench->shows_solution) {
        draw_best_solution(ui, &editing->pen.layout, &bench->judge);
    }
    draw_cursor(ui, &editing->pen.layout, editing->pen.cursor);
    draw_idle_marks(ui, &editing->pen.layout, &bench->judge);
    draw_verdict(ui, page.panel, &bench->judge, bench->shows_solution);
}

const ScreenKind LAB_PUZZLE_SCREEN = {.draws = true,
                                      .state_size = sizeof(Editing),
                                      .enter = enter,
                                      .resume = resume,
                                      .leave = leave,
                                      .update = update,
                                      .input = input,
                                      .draw = draw,
                                      LAB_SCREEN_TRAITS};
