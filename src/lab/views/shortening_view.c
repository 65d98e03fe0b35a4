#include "lab/views/views.h"

#include <math.h>

#include "render/canvas.h"

enum { DOTS = 5 };

static void draw_shortening(Canvas *canvas, const Point ends[3], float side, float weight, Colour colour)
{
    const Point from = ends[0];
    const Point skipped = ends[1];
    const Point to = ends[2];
    const Point heading = {to.x - from.x, to.y - from.y};
    const Point head = point_between(to, from, 0.42F * side / hypotf(heading.x, heading.y));
    for (int32_t dot = 0; dot <= DOTS; dot++) {
        draw_disc(canvas, point_between(from, skipped, (float)dot / DOTS), 0.6F * weight * side, colour);
    }
    draw_line(canvas, from, head, weight * side, colour);
    draw_arrowhead(canvas, head, heading, (0.1F + weight) * side, colour);
}

void draw_shortenings(Ui *ui, const Picture *picture, const BoardLayout *layout)
{
    const ShorteningLog *log = picture->shortened;
    for (int32_t i = 0; log != NULL && i < log->count; i++) {
        const int32_t item = log->links[i].item;
        const Point ends[] = {layout_centre(layout, grid_cell(&picture->inks, item)),
                              layout_centre(layout, grid_cell(&picture->inks, log->links[i].skipped)),
                              layout_centre(layout, grid_cell(&picture->inks, picture->parents[item]))};
        draw_shortening(ui->canvas, ends, (float)layout->side, 0.15F, ui->theme->background);
        draw_shortening(ui->canvas, ends, (float)layout->side, 0.08F, ui->theme->text);
    }
}
