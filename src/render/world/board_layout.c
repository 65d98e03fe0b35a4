#include "render/ground.h"

#include <math.h>

#include "render/ui.h"

/* Where the grid begins along one axis: centred if it fits, else following the focus up to its edges. */
static int32_t place(int32_t room_start, int32_t room_size, int32_t size, float focus)
{
    if (size <= room_size) {
        return room_start + (room_size - size) / 2;
    }
    return room_start - clamp_int(round_to_pixel(focus) - room_size / 2, 0, size - room_size);
}

static BoardLayout seen_through(Rect rect, Rect room, int32_t side, int32_t rim)
{
    const Rect view = rect_intersect(rect, room);
    const Cell first = {(view.y - rect.y) / side, (view.x - rect.x) / side};
    const Cell end = {(rect_bottom(view) - rect.y + side - 1) / side,
                      (rect_right(view) - rect.x + side - 1) / side};
    return (BoardLayout){rect, view, side, first, end, .rim = rim};
}

BoardLayout layout_scrolled(const Grid *grid, Rect room, int32_t side, Point focus)
{
    Rect rect = {0, 0, grid->columns * side, grid->rows * side};
    rect.x = place(room.x, room.width, rect.width, focus.x * (float)side);
    rect.y = place(room.y, room.height, rect.height, focus.y * (float)side);
    return seen_through(rect, room, side, 0);
}

BoardLayout layout_at(const Grid *grid, Rect room, int32_t side, Point corner)
{
    const Rect rect = {round_to_pixel(corner.x), round_to_pixel(corner.y), grid->columns * side,
                       grid->rows * side};
    return seen_through(rect, room, side, side);
}

BoardLayout layout_fit(const Grid *grid, Rect room)
{
    /* A tiny board is not blown up to fill the room: its pieces would be out of all proportion. */
    enum { FEWEST_ROWS = 7 };
    const int32_t side = min_int(room.width / grid->columns, room.height / max_int(grid->rows, FEWEST_ROWS));
    return layout_scrolled(grid, room, max_int(side, 1), (Point){0, 0});
}

Cell layout_cell_at(const BoardLayout *layout, Point point)
{
    if (!rect_holds(layout->view, point)) {
        return NO_CELL;
    }
    return (Cell){((int32_t)point.y - layout->rect.y) / layout->side,
                  ((int32_t)point.x - layout->rect.x) / layout->side};
}

int32_t board_frame_width(const Ui *ui)
{
    return ui_px(ui, 3);
}

void draw_board_frame(Ui *ui, const BoardLayout *layout, Colour colour)
{
    const int32_t width = board_frame_width(ui);
    draw_box_outline(ui->canvas, rect_inset(layout->view, -width, -width), 1.5F * (float)width,
                     2.0F * (float)width, colour);
}

/* Every how many cells a label of that size finds space: 1, 2, 5, 10, 20 and so on. */
static int32_t label_pitch(int32_t label_size, int32_t side)
{
    int32_t pitch = 1;
    for (int32_t turn = 0; pitch * side < label_size; turn++) {
        pitch = turn % 3 == 1 ? pitch * 5 / 2 : pitch * 2;
    }
    return pitch;
}

void draw_grid_numbers(Ui *ui, const BoardLayout *layout, Cell marked)
{
    const Font font = ui_font(ui, 11);
    const Rect view = layout->view;
    const int32_t gap = ui_px(ui, 6);
    const int32_t away = layout->rim + gap;
    const int32_t width =
        text_width(font, label_number(max_int(layout->end.row, layout->end.column) - 1).text);
    for (int32_t row = layout->first.row; row < layout->end.row; row++) {
        const Point centre = layout_centre(layout, (Cell){row, layout->first.column});
        if (row % label_pitch(font.size + 2, layout->side) == 0 && centre.y >= (float)view.y &&
            centre.y <= (float)rect_bottom(view)) {
            const Rect room = {view.x - away - width, (int32_t)centre.y - font.size / 2, width, font.size};
            draw_text(ui, room, ALIGN_RIGHT, font, row == marked.row ? ui->theme->gold : ui->theme->dim,
                      label_number(row).text);
        }
    }
    for (int32_t column = layout->first.column; column < layout->end.column; column++) {
        const Point centre = layout_centre(layout, (Cell){layout->first.row, column});
        if (column % label_pitch(width + gap + gap / 2, layout->side) == 0 && centre.x >= (float)view.x &&
            centre.x <= (float)rect_right(view)) {
            const Rect room = {(int32_t)centre.x - width / 2, view.y - away - font.size, width, font.size};
            draw_text(ui, room, ALIGN_CENTRE, font,
                      column == marked.column ? ui->theme->gold : ui->theme->dim, label_number(column).text);
        }
    }
}

void draw_cell_edge(Ui *ui, const BoardLayout *layout, Cell cell, Direction edge, int32_t width,
                    Colour colour)
{
    static Rect (*const CUTS[DIRECTION_COUNT])(Rect *, int32_t) = {rect_cut_left, rect_cut_top,
                                                                   rect_cut_right, rect_cut_bottom};
    Rect rect = layout_rect(layout, cell);
    draw_fill(ui->canvas, CUTS[edge](&rect, width), colour);
}

void draw_cell_path(Ui *ui, const BoardLayout *layout, const Cell *cells, int32_t count, Colour colour)
{
    const float width = fmaxf(layout_length(layout, 0.14F), 3 * ui->scale);
    for (int32_t i = 1; i < count; i++) {
        draw_line(ui->canvas, layout_centre(layout, cells[i - 1]), layout_centre(layout, cells[i]), width,
                  colour);
    }
}

void draw_cursor(Ui *ui, const BoardLayout *layout, Cell cell)
{
    const int32_t stroke = clamp_int(layout->side / 8, 2, ui_px(ui, 4));
    draw_box_outline(ui->canvas, rect_inset(layout_rect(layout, cell), -stroke / 2, -stroke / 2),
                     (float)stroke, (float)stroke, ui->theme->gold);
}
