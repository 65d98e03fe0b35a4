#include "game/view/view.h"

enum { THINNEST_RIM_POINTS = 5, EDGE_POINTS = 8 };

/* A board may use the page's margins, though a room that is only a part of the page stays that part. */
static Rect widened(const Ui *ui, Rect room)
{
    const Rect page = ui_page(ui);
    const int32_t left = room.x <= page.x ? 0 : room.x;
    const int32_t right = rect_right(room) >= rect_right(page) ? ui->canvas->bitmap.width : rect_right(room);
    return (Rect){left, room.y, right - left, room.height};
}

/* The cells come first, and the rim takes what they leave. A tiny board is not blown up to fill the room: its
 * pieces would be out of all proportion. */
static BoardLayout whole_board(const Ui *ui, const Grid *grid, Rect room)
{
    room = rect_inset(room, ui_px(ui, EDGE_POINTS), 0);
    const int32_t thinnest = ui_px(ui, THINNEST_RIM_POINTS);
    const int32_t side = layout_fit(grid, rect_inset(room, thinnest, thinnest)).side;
    const int32_t spare = min_int(room.width - grid->columns * side, room.height - grid->rows * side);
    const int32_t rim = clamp_int(spare / 2, 0, side);
    BoardLayout layout =
        layout_scrolled(grid, rect_cut_bottom(&room, grid->rows * side + 2 * rim), side, (Point){0, 0});
    layout.rim = rim;
    return layout;
}

BoardLayout camera_layout(Ui *ui, Scene *scene, Rect room)
{
    return whole_board(ui, &scene->board->grid, widened(ui, room));
}
