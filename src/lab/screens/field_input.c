#include "lab/screens/screens.h"

#include "game/app.h"
#include "lab/demos/demo.h"

static const Demo *demo_of(const Lecture *lecture)
{
    return &lecture->panes[0].stepper->demo;
}

static bool begin_again(Screen *screen, Lecture *lecture, const DemoSpec *spec, int64_t step)
{
    shell_drop_seen_notice(screen->shell);
    if (!lecture_put(lecture, 0, spec)) {
        shell_notify(screen->shell, "There is not enough memory to show that.");
        return false;
    }
    lecture_aim(lecture, step);
    lecture_run(lecture, INT32_MAX); /* a field is small, and the next click needs the board as it now is */
    return true;
}

/* Union-find stops just short of its end, on the step that opens the cell. The others show their end again if
 * they were there, and otherwise wait at their start. */
static FieldResponse edit(Screen *screen, Lecture *lecture, Cell cell)
{
    const Demo *demo = demo_of(lecture);
    DemoSpec spec = demo->spec;
    Failure failure;
    if (!field_edit(&spec, demo, cell, &failure)) {
        shell_notify(screen->shell, "%s.", failure.message);
        return FIELD_TAKEN;
    }
    const bool has_sets = spec.kind == DEMO_UNION_FIND;
    if (begin_again(screen, lecture, &spec, has_sets || demo->finished ? INT64_MAX : 0) && has_sets &&
        grid_is_floor(&demo_of(lecture)->field.grid, cell)) {
        lecture_aim(lecture, lecture_step(lecture) - 1);
        lecture_run(lecture, INT32_MAX);
    }
    return FIELD_CHANGED;
}

static FieldResponse pick(Screen *screen, Lecture *lecture, Cell cell)
{
    DemoSpec spec = demo_of(lecture)->spec;
    if (spec.kind != DEMO_FLOOD) {
        return edit(screen, lecture, cell);
    }
    spec.field.has_origin = true;
    spec.field.origin = cell;
    return begin_again(screen, lecture, &spec, 0) ? FIELD_POURED : FIELD_TAKEN;
}

static FieldResponse resize(Screen *screen, FieldCursor *cursor, Lecture *lecture, int32_t change)
{
    DemoSpec spec = demo_of(lecture)->spec;
    field_choose_board(&spec, change);
    begin_again(screen, lecture, &spec, 0);
    cursor->cell = (Cell){0, 0};
    return FIELD_CHANGED;
}

static FieldResponse steer(Screen *screen, FieldCursor *cursor, Lecture *lecture, const Input *input)
{
    if (command_is_direction(input->command) && !input->shift) {
        const Cell next = cell_step(cursor->cell, (Direction)input->command);
        cursor->cell = grid_contains(&demo_of(lecture)->field.grid, next) ? next : cursor->cell;
        return FIELD_TAKEN;
    }
    if (input_is(input, COMMAND_LEFT) || input_is(input, COMMAND_RIGHT)) {
        return resize(screen, cursor, lecture, input->command == COMMAND_RIGHT ? 1 : -1);
    }
    if (input_is(input, COMMAND_CONFIRM)) {
        return pick(screen, lecture, cursor->cell);
    }
    if (input_is(input, COMMAND_WAIT)) {
        return edit(screen, lecture, cursor->cell);
    }
    if (input_is(input, COMMAND_BACK)) {
        cursor->is_out = false;
        return FIELD_TAKEN;
    }
    return FIELD_IGNORED;
}

FieldResponse field_input(Screen *screen, FieldCursor *cursor, Lecture *lecture, const BoardLayout *board,
                          const Input *input)
{
    if (input->kind == INPUT_CLICK && board->side > 0) {
        const Cell cell = layout_cell_at(board, input->point);
        if (grid_contains(&demo_of(lecture)->field.grid, cell)) {
            cursor->cell = cell;
            return pick(screen, lecture, cell);
        }
    }
    return input->kind == INPUT_PRESS && cursor->is_out ? steer(screen, cursor, lecture, input)
                                                        : FIELD_IGNORED;
}

KeyLine field_keys(const Screen *screen, const Lecture *lecture)
{
    const DemoKind kind = demo_of(lecture)->spec.kind;
    KeyLine keys = {0};
    screen_add_directions(screen, &keys, "LUDR", "move");
    if (kind == DEMO_FLOOD) {
        screen_add_key(screen, &keys, COMMAND_CONFIRM, "fill");
    }
    screen_add_key(screen, &keys, COMMAND_WAIT, kind == DEMO_UNION_FIND ? "open or shut" : "colour");
    screen_add_shifted(screen, &keys, COMMAND_LEFT, COMMAND_RIGHT, "size");
    screen_add_directions(screen, &keys, "PN", "step");
    screen_add_key(screen, &keys, COMMAND_BACK, "done");
    return keys;
}
