#include "render/ground.h"

void draw_small_map(Ui *ui, Rect rect, const Colour *colours, int32_t rows, int32_t columns)
{
    draw_board_frame(ui, &(BoardLayout){.view = rect}, ui->theme->line);
    draw_mosaic(ui->canvas, rect, colours, rows, columns);
}

Point small_map_centre(Rect rect, const Grid *grid, Cell cell)
{
    return (Point){(float)rect.x + (float)rect.width * ((float)cell.column + 0.5F) / (float)grid->columns,
                   (float)rect.y + (float)rect.height * ((float)cell.row + 0.5F) / (float)grid->rows};
}

void draw_small_map_view(Ui *ui, Point top_left, Point bottom_right, int32_t stroke)
{
    const Rect seen = {(int32_t)top_left.x, (int32_t)top_left.y, (int32_t)(bottom_right.x - top_left.x) + 1,
                       (int32_t)(bottom_right.y - top_left.y) + 1};
    draw_box_outline(ui->canvas, seen, 0, (float)stroke, ui->theme->text);
}
