#include "lab/editors/editors.h"

/* The line leaves row r at (r + 1/2) / rows of its length, and likewise a column. The sooner one wins. */
Cell lab_line_next(Cell from, Cell to, Cell at)
{
    const int32_t leaves_row = (2 * abs(at.row - from.row) + 1) * abs(to.column - from.column);
    const int32_t leaves_column = (2 * abs(at.column - from.column) + 1) * abs(to.row - from.row);
    const Cell aim = leaves_row < leaves_column ? (Cell){to.row, at.column} : (Cell){at.row, to.column};
    return cell_step(at, direction_between(at, aim));
}

static void move_to(Pen *pen, Screen *screen, const PenActions *actions, Cell to)
{
    const Cell from = pen->cursor;
    while (pen->stroke != STROKE_NONE && !cell_equal(pen->cursor, to)) {
        pen->cursor = lab_line_next(from, to, pen->cursor);
        actions->extend(screen);
    }
    pen->cursor = to;
}

static Cell nearest_on_board(Cell cell, Cell last)
{
    return (Cell){clamp_int(cell.row, 0, last.row), clamp_int(cell.column, 0, last.column)};
}

static bool follow_mouse(Pen *pen, Screen *screen, const PenActions *actions, Cell last, const Input *input)
{
    const Cell cell = pen->layout.side > 0 ? layout_cell_at(&pen->layout, input->point) : NO_CELL;
    if (input->kind != INPUT_DRAG) {
        pen->stroke = STROKE_NONE;
    }
    if (!cell_equal(cell, nearest_on_board(cell, last))) {
        return false;
    }
    move_to(pen, screen, actions, cell);
    if (input->kind == INPUT_CLICK) {
        pen->stroke = STROKE_BY_MOUSE;
        actions->begin(screen);
    }
    return true;
}

static bool follow_key(Pen *pen, Screen *screen, const PenActions *actions, Cell last, const Input *input)
{
    const bool draws = input->command == COMMAND_WAIT || input->command == COMMAND_CONFIRM;
    if (input->kind != INPUT_PRESS) {
        pen->stroke = draws || input->kind == INPUT_FOCUS_LOST ? STROKE_NONE : pen->stroke;
    } else if (command_is_direction(input->command)) {
        Cell to = pen->cursor;
        for (int32_t i = 0; i < (input->shift ? actions->leap : 1); i++) {
            to = cell_step(to, (Direction)input->command);
        }
        pen->stroke = pen->stroke == STROKE_BY_KEY ? STROKE_BY_KEY : STROKE_NONE;
        move_to(pen, screen, actions, nearest_on_board(to, last));
    } else if (draws && !input->repeat) {
        pen->stroke = STROKE_BY_KEY;
        actions->begin(screen);
    } else {
        return false;
    }
    return true;
}

bool pen_input(Pen *pen, Screen *screen, const PenActions *actions, int32_t rows, int32_t columns,
               const Input *input)
{
    const bool is_mouse =
        input->kind == INPUT_POINT || input->kind == INPUT_CLICK || input->kind == INPUT_DRAG;
    return (is_mouse ? follow_mouse : follow_key)(pen, screen, actions, (Cell){rows - 1, columns - 1}, input);
}
