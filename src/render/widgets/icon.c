#include "render/widgets.h"

#include "render/pieces.h"

enum { SIDE = 16 };

/* In sixteenths of the icon. */
static const Rect WALLS[] = {{1, 1, 9, 2}, {13, 1, 2, 14}, {1, 1, 2, 9}, {1, 13, 14, 2}};

void draw_icon(Ui *ui)
{
    const int32_t unit = ui->canvas->bitmap.width / SIDE;
    for (int32_t i = 0; i < COUNT_OF(WALLS); i++) {
        const Rect wall = {WALLS[i].x * unit, WALLS[i].y * unit, WALLS[i].width * unit,
                           WALLS[i].height * unit};
        draw_box(ui->canvas, wall, (float)unit, ui->theme->wall);
    }
    draw_piece(ui, PIECE_PLAYER, rect_centre(canvas_area(ui->canvas)), 6.5F * (float)unit);
    draw_disc(ui->canvas, (Point){11.5F * (float)unit, 2 * (float)unit}, (float)unit, ui->theme->gold);
    draw_token(ui->canvas, (Point){2 * (float)unit, 11.5F * (float)unit}, 0.9F * (float)unit, 0,
               ui->theme->exit);
}
