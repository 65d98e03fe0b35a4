#include "game/mazes/preview.h"

#include <math.h>

enum { WHEEL_LINES = 3 };

/* The row whose choice bears on the doubt. */
static int32_t row_in_doubt(const Study *study)
{
    const MazeDoubt *doubt = &study->doubt;
    if (doubt->kind == DOUBT_LINES) {
        return study->is_read && 2 * doubt->line > study->first_line + study->last_line ? ROW_LAST_LINE
                                                                                        : ROW_FIRST_LINE;
    }
    if (doubt->kind == DOUBT_INDENT || doubt->kind == DOUBT_PITCH) {
        return doubt->kind == DOUBT_INDENT ? ROW_INDENT : ROW_PITCH;
    }
    const uint32_t symbol = utf8_next(&(const char *){doubt->symbols.text});
    int32_t place = max_int(study->tally_count - 1, 0);
    while (place > 0 && study->tallies[place].character != symbol) {
        place--;
    }
    return NUMBER_ROWS + place;
}

static void study_again(Preview *preview)
{
    if (preview->is_stale) {
        maze_free(&preview->study.maze);
        preview->study = study_of(&preview->source, &preview->choices);
        preview->row = min_int(preview->row, preview_row_count(preview) - 1);
        preview->is_stale = false;
    }
}

bool preview_open(Shell *shell, const char *bytes, size_t size, Opening opening,
                  const MazeDestination *destination)
{
    MazeSource source;
    const bool is_decoded = maze_source_decode(&source, bytes, size);
    if (is_decoded && shell->top->kind->is_overlay) {
        screen_pop(shell->top);
    }
    const Screen *screen = is_decoded ? screen_push(shell, &PREVIEW_SCREEN) : NULL;
    if (screen == NULL) {
        maze_source_free(&source);
        return false;
    }
    Preview *preview = screen->state;
    *preview = (Preview){.destination = *destination,
                         .source = source,
                         .is_named = opening.asker == ASKED_BY_COMMAND,
                         .choices = maze_choices_of(opening.reading)};
    preview->study = study_of(&source, &preview->choices);
    preview->row = min_int(row_in_doubt(&preview->study), preview_row_count(preview) - 1);
    preview->top_line = max_int(preview->study.doubt.line - 1 - WHEEL_LINES, 0);
    return true;
}

static void leave(Screen *screen)
{
    Preview *preview = screen->state;
    maze_free(&preview->study.maze);
    maze_source_free(&preview->source);
    free(preview->mosaic.colours);
}

int32_t preview_line(const Preview *preview, int32_t row)
{
    const Study *study = &preview->study;
    if (preview->choices.first_line > 0) {
        return row == ROW_FIRST_LINE ? preview->choices.first_line : preview->choices.last_line;
    }
    if (study->first_line > 0) {
        return row == ROW_FIRST_LINE ? study->first_line : study->last_line;
    }
    return row == ROW_FIRST_LINE ? 1 : preview->source.line_count;
}

static int32_t lines_in_view(const Preview *preview)
{
    return max_int(preview->places.text.height / max_int(preview->places.line_height, 1), 1);
}

/* The other end is pushed along, so that the two never cross. */
static void set_line(Preview *preview, int32_t row, int32_t line)
{
    const int32_t count = preview->source.line_count;
    const int32_t first = min_int(preview_line(preview, ROW_FIRST_LINE), count);
    const int32_t last = min_int(preview_line(preview, ROW_LAST_LINE), count);
    line = clamp_int(line, 1, count);
    preview->choices.first_line = row == ROW_FIRST_LINE ? line : min_int(first, line);
    preview->choices.last_line = row == ROW_LAST_LINE ? line : max_int(last, line);
    preview->top_line = clamp_int(preview->top_line, line - lines_in_view(preview), line - 1);
    preview->is_stale = true;
}

int32_t preview_chosen(const Preview *preview, int32_t row)
{
    const MazeChoices *choices = &preview->choices;
    return row == ROW_INDENT  ? choices->first_column
           : row == ROW_PITCH ? choices->pitch
                              : choices->first_line;
}

static void set_number(Preview *preview, int32_t number)
{
    if (preview->row == ROW_INDENT) {
        preview->choices.first_column = clamp_int(number, 0, MAZE_MAX_INDENT + 1);
    } else {
        preview->choices.pitch = clamp_int(number, 0, MAZE_MAX_PITCH);
    }
    preview->is_stale = true;
}

/* Lines that were worked out become chosen, which settles a doubt about them; what is chosen is let go. */
static void toggle_number(Preview *preview)
{
    const bool is_chosen = preview_chosen(preview, preview->row) > 0;
    if (preview->row > ROW_LAST_LINE) {
        set_number(preview, !is_chosen);
    } else if (is_chosen) {
        preview->choices.first_line = preview->choices.last_line = 0;
        preview->is_stale = true;
    } else {
        set_line(preview, preview->row, preview_line(preview, preview->row));
    }
}

/* Floor cannot be named. A character that is taken for something else is freed by naming another. A digit
 * as floor makes all digits costs. */
static void give_role(Screen *screen)
{
    static const char *const NAMES[ROLE_COUNT] = {"wall", "floor", "start", "goal"};
    Preview *preview = screen->state;
    const uint32_t character = preview->study.tallies[preview->row - NUMBER_ROWS].character;
    const Role taken_for = study_role(&preview->study, character);
    if (preview->column != ROLE_FLOOR || maze_choices_role(&preview->choices, character) != ROLE_UNKNOWN) {
        maze_choices_assign(&preview->choices, character, preview->column);
        preview->is_stale = true;
    } else if (character >= '1' && character <= '9') {
        preview->choices.has_costs = !preview->choices.has_costs;
        preview->is_stale = true;
    } else if (taken_for != ROLE_FLOOR) {
        shell_notify(screen->shell, "Pick another character as the %s, and this one is floor.",
                     NAMES[taken_for == ROLE_UNKNOWN ? ROLE_WALL : taken_for]);
    }
}

static void pick(Screen *screen)
{
    Preview *preview = screen->state;
    screen->shell->feedback.chose = true;
    screen->shell->notice.until = 0;
    if (preview->row < NUMBER_ROWS) {
        toggle_number(preview);
    } else if (preview->row < preview_row_count(preview)) {
        give_role(screen);
    }
}

static void move_sideways(Preview *preview, int32_t step)
{
    if (preview->row <= ROW_LAST_LINE) {
        set_line(preview, preview->row, preview_line(preview, preview->row) + step);
    } else if (preview->row < NUMBER_ROWS) {
        set_number(preview, preview_chosen(preview, preview->row) + step);
    } else {
        preview->column = (Role)(((int32_t)preview->column + step + ROLE_COUNT) % ROLE_COUNT);
    }
}

static void scroll(Preview *preview, int32_t lines)
{
    preview->top_line = clamp_int(preview->top_line + lines, 0, preview->source.line_count - 1);
}

static void press(Screen *screen, const Input *input)
{
    Preview *preview = screen->state;
    const Command command = input->command;
    const int32_t step =
        command == COMMAND_UP || command == COMMAND_LEFT || command == COMMAND_PREVIOUS ? -1 : 1;
    screen->shell->feedback.moved |= command_is_direction(command);
    if (commands_include(UP_AND_DOWN, command)) {
        preview->row = (preview->row + step + preview_row_count(preview)) % preview_row_count(preview);
    } else if (commands_include(LEFT_AND_RIGHT, command)) {
        move_sideways(preview, step);
    } else if (commands_include(PREVIOUS_AND_NEXT, command)) {
        scroll(preview, step * lines_in_view(preview));
    } else if (input_is(input, COMMAND_WAIT)) {
        pick(screen);
    } else if (input_is(input, COMMAND_FIRST)) {
        preview->choices = (MazeChoices){0};
        preview->is_stale = true;
    } else if (input_is(input, COMMAND_BACK)) {
        screen_pop(screen);
    }
}

static void point_at_button(Screen *screen, const Input *input)
{
    Preview *preview = screen->state;
    const Rect buttons = preview->places.buttons;
    const int32_t column = ((int32_t)input->point.x - buttons.x) * ROLE_COUNT / buttons.width;
    preview->row = preview->top_row + ((int32_t)input->point.y - buttons.y) / preview->places.row_height;
    preview->column = (Role)column;
    if (input->kind != INPUT_CLICK) {
        return;
    }
    if (preview->row < NUMBER_ROWS && (column == COLUMN_EARLIER || column == COLUMN_LATER)) {
        move_sideways(preview, column == COLUMN_EARLIER ? -1 : 1);
    } else {
        pick(screen);
    }
}

/* The nearer end of the maze comes to the line. */
static void click_text(Preview *preview, Point point)
{
    const int32_t line =
        preview->top_line + 1 + ((int32_t)point.y - preview->places.text.y) / preview->places.line_height;
    const bool is_early =
        2 * line <= preview_line(preview, ROW_FIRST_LINE) + preview_line(preview, ROW_LAST_LINE);
    preview->row = is_early ? ROW_FIRST_LINE : ROW_LAST_LINE;
    set_line(preview, preview->row, line);
}

static void turn_wheel(Preview *preview, Point pointer, int32_t step)
{
    if (rect_holds(preview->places.text, pointer)) {
        scroll(preview, step * WHEEL_LINES);
    } else {
        preview->row = clamp_int(preview->row + step, 0, preview_row_count(preview) - 1);
    }
}

/* Taking the maze may pop this screen, so what is handed over is first taken out of it. */
static void open_as_shown(Screen *screen)
{
    Preview *preview = screen->state;
    study_again(preview);
    if (!preview->study.is_read) {
        shell_notify(screen->shell, "There is no maze yet. Pick its characters or its lines.");
        screen->shell->feedback.refused = true;
        return;
    }
    Maze maze = preview->study.maze;
    preview->study.maze = (Maze){0};
    Failure failure;
    if (!preview->destination.take(screen, &preview->destination, &maze, &failure)) {
        shell_notify(screen->shell, "Not opened: %s.", failure.message);
        screen->shell->feedback.refused = true;
    } else if (preview->is_named) {
        screen->app->refusal = (Failure){""};
    }
    if (screen->phase == SCREEN_POPPED) {
        maze_free(&maze);
    } else {
        preview->study.maze = maze;
    }
}

static void input(Screen *screen, const Input *input)
{
    Preview *preview = screen->state;
    if (input_is(input, COMMAND_CONFIRM)) {
        open_as_shown(screen);
    } else if (input->kind == INPUT_PRESS) {
        press(screen, input);
    } else if (input->kind == INPUT_WHEEL) {
        turn_wheel(preview, screen->shell->pointer, input->command == COMMAND_UP ? -1 : 1);
    } else if ((input->kind == INPUT_POINT || input->kind == INPUT_CLICK) &&
               rect_holds(preview->places.buttons, input->point)) {
        point_at_button(screen, input);
    } else if (input->kind == INPUT_CLICK && rect_holds(preview->places.text, input->point)) {
        click_text(preview, input->point);
    }
}

/* Once a frame, however many keys came in it. */
static Time update(Screen *screen)
{
    study_again(screen->state);
    return HUGE_VAL;
}

const ScreenKind PREVIEW_SCREEN = {.state_size = sizeof(Preview),
                                   .is_overlay = true,
                                   .is_opaque = true,
                                   .leave = leave,
                                   .input = input,
                                   .update = update,
                                   .draw = preview_draw};
