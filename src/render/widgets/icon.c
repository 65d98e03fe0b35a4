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
    /* At this scale the pieces leave no margin, however large the icon is. */
    Ui filling = *ui;
    const float u = (float)unit;
    filling.scale = u;
    draw_halo(&filling, (Point){8 * u, 8 * u}, 4 * u, ui->theme->player);
    draw_posed(&filling, PIECE_PLAYER, (Pose){{8 * u, 8 * u}, 7 * u, 0});
    draw_posed(&filling, PIECE_COIN, (Pose){{11.5F * u, 2 * u}, 2.8F * u, 0});
    draw_posed(&filling, PIECE_EXIT, (Pose){{2 * u, 11.4F * u}, 2.6F * u, 0});
}
