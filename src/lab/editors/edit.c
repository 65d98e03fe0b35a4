#include "lab/editors/editors.h"

#include "lab/screens/files.h"
#include "ui/input.h"

/* A tool for each kind of change. */
enum { TOOLS = CHANGE_COST + 1, LEAP = 10, LEAST_BRUSH = 2, FIRST_BRUSH = 5 };

/* One for each tool, and then the one that plays. */
static const char SHORTCUTS[] = "1234P";

typedef struct {
    Pen pen;
    Cell focus; /* the middle of the view, where the maze is too large for it */
    ChangeKind tool;
    int32_t brush; /* the cost that its tool lays */
    /* The stroke under way. */
    ChangeKind change;
    int32_t goal;
    Tile tile;
    int32_t cost;
    RecoveryTimer timer;
    Rect overview; /* as last drawn */
} Editing;

/* Choosing the brush again gives it the next cost. */
static void choose_tool(Screen *screen, int32_t tool)
{
    Editing *editing = screen->state;
    if (tool == CHANGE_COST && editing->tool == CHANGE_COST) {
        editing->brush = editing->brush < MAX_COST ? editing->brush + 1 : LEAST_BRUSH;
    }
    editing->tool = (ChangeKind)tool;
}

/* Round a ring of the tools, in which each cost has a place, so that a pad reaches them all. */
static void turn_tool(Editing *editing, int32_t change)
{
    enum { RING = CHANGE_COST + MAX_COST - LEAST_BRUSH + 1 };
    const int32_t at =
        (int32_t)editing->tool + (editing->tool == CHANGE_COST ? editing->brush - LEAST_BRUSH : 0);
    const int32_t next = (at + change + RING) % RING;
    editing->tool = (ChangeKind)min_int(next, CHANGE_COST);
    editing->brush = next >= CHANGE_COST ? next - CHANGE_COST + LEAST_BRUSH : editing->brush;
}

static void enter(Screen *screen)
{
    Editing *editing = screen->state;
    if (screen->times_entered == 1) {
        editing->pen.cursor = editing->focus = screen->app->lab->draft.maze.start;
        editing->brush = FIRST_BRUSH;
    }
    editing->pen.stroke = STROKE_NONE;
    screen->app->lab->at_editor = true;
    menu_add_value(&screen->menu, 0, "Draw or erase walls", choose_tool, CHANGE_TILE);
    menu_add_value(&screen->menu, 0, "Move the start", choose_tool, CHANGE_START);
    menu_add_value(&screen->menu, 0, "Move the goal", choose_tool, CHANGE_GOAL);
    menu_add_value(&screen->menu, 0, "Lay costs", choose_tool, CHANGE_COST)->row.is_value = true;
}

static bool touch(Lab *lab, const Editing *editing, Failure *failure)
{
    lab->painted = false;
    if (editing->change == CHANGE_TILE) {
        return draft_set_tile(&lab->draft, editing->pen.cursor, editing->tile, failure);
    }
    if (editing->change == CHANGE_COST) {
        return draft_set_cost(&lab->draft, editing->pen.cursor, editing->cost, failure);
    }
    return draft_move_end(&lab->draft, editing->change, editing->goal, editing->pen.cursor, failure);
}

/* Whatever the tool, the mouse can pick up an end and drag it. */
static void begin_stroke(Screen *screen)
{
    Editing *editing = screen->state;
    Draft *draft = &screen->app->lab->draft;
    const Maze *maze = &draft->maze;
    const bool picks_up = editing->pen.stroke == STROKE_BY_MOUSE;
    const int32_t goal =
        picks_up ? cells_find(maze->goals.cells, maze->goals.count, editing->pen.cursor) : -1;
    editing->change = picks_up && cell_equal(editing->pen.cursor, maze->start)
                          ? CHANGE_START
                          : (goal >= 0 ? CHANGE_GOAL : editing->tool);
    editing->goal = max_int(goal, 0);
    editing->tile = grid_is_floor(&maze->grid, editing->pen.cursor) ? TILE_WALL : TILE_FLOOR;
    editing->cost = maze_cost(maze, editing->pen.cursor) == editing->brush ? 1 : editing->brush;
    draft_begin_stroke(draft);
    Failure failure;
    if (!touch(screen->app->lab, editing, &failure)) {
        shell_notify(screen->shell, "Not there: %s.", failure.message);
    }
}

/* A dragged end neither digs nor wipes costs, and a cell that cannot change is simply passed over. */
static void extend_stroke(Screen *screen)
{
    const Editing *editing = screen->state;
    Lab *lab = screen->app->lab;
    Failure failure;
    const Maze *maze = &lab->draft.maze;
    if (editing->change == CHANGE_TILE || editing->change == CHANGE_COST ||
        (grid_is_floor(&maze->grid, editing->pen.cursor) && maze_cost(maze, editing->pen.cursor) == 1)) {
        touch(lab, editing, &failure);
    }
}

static void keep_cursor_in_view(Editing *editing)
{
    const Cell at = editing->pen.cursor;
    const BoardLayout *seen = &editing->pen.layout;
    if (at.row <= seen->first.row || at.row >= seen->end.row - 1 || at.column <= seen->first.column ||
        at.column >= seen->end.column - 1) {
        editing->focus = at;
    }
}

/* A stroke that strays over the overview does not move the view. */
static bool follow_overview(Editing *editing, const Grid *grid, const Input *input)
{
    const Rect small = editing->overview;
    const bool presses =
        input->kind == INPUT_CLICK || (input->kind == INPUT_DRAG && editing->pen.stroke == STROKE_NONE);
    if (!presses || !rect_holds(small, input->point)) {
        return false;
    }
    editing->focus = (Cell){((int32_t)input->point.y - small.y) * grid->rows / small.height,
                            ((int32_t)input->point.x - small.x) * grid->columns / small.width};
    editing->pen.cursor = editing->focus;
    editing->pen.stroke = STROKE_NONE;
    return true;
}

static void take_back(Screen *screen, Editing *editing, bool redo)
{
    editing->pen.stroke = STROKE_NONE;
    screen->app->lab->painted = false;
    if (!(redo ? draft_redo(&screen->app->lab->draft) : draft_undo(&screen->app->lab->draft))) {
        shell_notify(screen->shell, "There is nothing to %s.", redo ? "redo" : "undo");
    }
}

static bool follow_shortcut(Screen *screen, Editing *editing, const Input *input)
{
    const bool on_pad = input->key == SDL_SCANCODE_UNKNOWN;
    const int32_t shortcut = shortcut_pressed(screen->shell->bindings, SHORTCUTS, input);
    if (input_is_control(input, 'Y') || (input_is_control(input, 'Z') && input->shift) ||
        (on_pad && input->command == COMMAND_REDO)) {
        take_back(screen, editing, true);
    } else if (input_is_control(input, 'Z') || (on_pad && input->command == COMMAND_UNDO)) {
        take_back(screen, editing, false);
    } else if (input_is_control(input, 'S')) {
        lab_save(screen, SAVE_TEXT);
    } else if (shortcut == TOOLS) {
        lab_choose_play(screen);
    } else if (shortcut >= 0) {
        choose_tool(screen, shortcut);
    } else {
        return false;
    }
    return true;
}

static void input(Screen *screen, const Input *input)
{
    static const PenActions ACTIONS = {begin_stroke, extend_stroke, LEAP};
    Editing *editing = screen->state;
    const Grid *grid = &screen->app->lab->draft.maze.grid;
    const bool is_press = input->kind == INPUT_PRESS;
    if (is_press ? follow_shortcut(screen, editing, input) : follow_overview(editing, grid, input)) {
        return;
    }
    if (pen_input(&editing->pen, screen, &ACTIONS, grid->rows, grid->columns, input)) {
        if (is_press && command_is_direction(input->command)) {
            keep_cursor_in_view(editing);
        }
    } else if (input->kind == INPUT_CLICK) {
        screen_menu_input(screen, input);
    } else if (is_press && (input->command == COMMAND_PREVIOUS || input->command == COMMAND_NEXT)) {
        turn_tool(editing, input->command == COMMAND_NEXT ? 1 : -1);
    } else if (input_is(input, COMMAND_BACK)) {
        screen_pop(screen);
    }
}

/* The picture is out of date after each edit. */
static Time update(Screen *screen)
{
    Editing *editing = screen->state;
    return recovery_update(&editing->timer, screen->app, !screen->app->lab->painted, lab_keep_recovery);
}

static void leave(Screen *screen)
{
    screen->app->lab->at_editor = false;
    lab_keep_recovery(screen->app);
}

static KeyLine keys_for(const Screen *screen, const Editing *editing)
{
    KeyLine keys = {0};
    screen_add_directions(screen, &keys, "LUDR", "move");
    screen_add_key(screen, &keys, COMMAND_WAIT,
                   editing->tool == CHANGE_TILE   ? "wall (or hold)"
                   : editing->tool == CHANGE_COST ? "cost (or hold)"
                                                  : "put it here");
    if (shell_is_keyless(screen->shell)) {
        screen_add_directions(screen, &keys, "PN", "tool");
        screen_add_key(screen, &keys, COMMAND_UNDO, "undo");
        screen_add_key(screen, &keys, COMMAND_REDO, "redo");
    } else {
        key_line_add(&keys, "Ctrl+Z", "undo");
        key_line_add(&keys, (char[]){shortcut_at(screen->shell->bindings, SHORTCUTS, TOOLS), 0}, "play");
    }
    lab_add_solution_key(screen, &keys);
    screen_add_key(screen, &keys, COMMAND_BACK, "done");
    return keys;
}

static void draw(Screen *screen, Ui *ui)
{
    Lab *lab = screen->app->lab;
    Editing *editing = screen->state;
    const KeyLine keys = keys_for(screen, editing);
    LabPage page = lab_draw_page(screen, ui, "Edit", &keys, NULL);
    if (!lab_paint(lab)) {
        return;
    }
    const Picture shown = lab_shown_picture(lab);
    editing->pen.layout = draw_picture_close(ui, &shown, page.board, editing->focus, editing->pen.cursor);
    screen->menu.selected = (int32_t)editing->tool;
    for (int32_t tool = 0; tool < TOOLS; tool++) {
        screen->menu.items[tool].row.key[0] = shortcut_at(screen->shell->bindings, SHORTCUTS, tool);
    }
    menu_set_detail(&screen->menu.items[CHANGE_COST], "%d", editing->brush);
    menu_draw(
        &screen->menu, ui,
        rect_inset(rect_cut_top(&page.panel, min_int(menu_height(&screen->menu, ui), page.panel.height / 2)),
                   -ui_px(ui, 4), 0));
    rect_cut_top(&page.panel, ui_px(ui, 8));
    const bool solvable = lab->facts.shortest > 0;
    lab_draw_gauge(ui, &page.panel, "Shortest solution", lab_shown_length(lab).text,
                   solvable ? ui->theme->gold : ui->theme->exit);
    if (lab->facts.cheapest > 0) {
        lab_draw_gauge(ui, &page.panel, "Least cost",
                       lab->shows_solution ? label_number(lab->facts.cheapest).text : "hidden",
                       ui->theme->gold);
    }
    lab_draw_gauge(ui, &page.panel, "Regions", label_number(lab->facts.regions).text, ui->theme->text);
    lab_draw_gauge(ui, &page.panel, "Cursor", place_name(&lab->draft.maze, editing->pen.cursor).text,
                   ui->theme->text);
    if (lab->facts.regions > 1) {
        lab_draw_legend(ui, &page.panel, INK_CUT_OFF, "cut off from the start");
    }
    const Rect whole = editing->pen.layout.rect;
    const bool scrolls =
        whole.width > editing->pen.layout.view.width || whole.height > editing->pen.layout.view.height;
    editing->overview =
        scrolls ? draw_picture_small(ui, &shown, &lab->mosaic, rect_inset(page.panel, 0, ui_px(ui, 8)),
                                     &editing->pen.layout)
                : (Rect){0};
}

/* A key that is let go behind the help is never heard of. */
static void resume(Screen *screen)
{
    Editing *editing = screen->state;
    editing->pen.stroke = STROKE_NONE;
}

/* For the pad: the keyboard has Ctrl+Z and Ctrl+Y. */
static const Borrowing BORROWINGS[] = {{COMMAND_UNDO, COMMAND_HINT}, {COMMAND_REDO, COMMAND_CLAIM}};

const ScreenKind LAB_EDIT_SCREEN = {.draws = true,
                                    .borrowings = BORROWINGS,
                                    .borrowing_count = COUNT_OF(BORROWINGS),
                                    .state_size = sizeof(Editing),
                                    .enter = enter,
                                    .resume = resume,
                                    .leave = leave,
                                    .update = update,
                                    .input = input,
                                    .draw = draw,
                                    LAB_SCREEN_TRAITS};
