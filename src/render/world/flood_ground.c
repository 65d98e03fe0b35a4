#include "render/pieces.h"

#include <math.h>

/* In cells. */
static const float CHANNEL = 0.08F;
static const float ROUNDING = 0.46F;

/* A coat that lies so far inside the cells' edges, with corners that follow those of the others. */
static Coat coat_at(Colour colour, float inset)
{
    return (Coat){
        .colour = colour, .inset = inset, .radius = ROUNDING - inset, .inner_radius = 0.14F + inset};
}

static void draw_aimed(Ui *ui, const BoardLayout *layout, const FloodGround *ground)
{
    const Theme *theme = ui->theme;
    bool blue = false;
    for (int32_t row = 0; row < COUNT_OF(ground->aimed.rows); row++) {
        blue |= (ground->aimed.rows[row] & ground->blue.rows[row]) != 0;
    }
    const Colour lit = colour_mix(blue ? theme->blue : theme->green, theme->paint, 0.14F);
    draw_blob(ui->canvas, layout, &ground->aimed, coat_at(theme->gold, 0));
    draw_blob(ui->canvas, layout, &ground->aimed, coat_at(lit, 1.5F * CHANNEL));
}

static void draw_marks(Ui *ui, const BoardLayout *layout, const FloodGround *ground)
{
    const Theme *theme = ui->theme;
    const int32_t side = layout->side;
    const Colour underscore = colour_mix(theme->blue, theme->paint, 0.4F + theme->rim);
    const Colour period = colour_mix(theme->blue, theme->paint, 0.3F);
    FOR_CELLS_IN_VIEW (cell, layout) {
        const Rect rect = layout_rect(layout, cell);
        if (blob_has(&ground->blue, cell)) {
            const int32_t margin = side * 2 / 5 - side / 20;
            draw_fill(
                ui->canvas,
                (Rect){rect.x + margin, rect.y + side * 2 / 3, side - 2 * margin, max_int(side / 12, 1)},
                underscore);
        } else if (blob_has(&ground->paint, cell)) {
            const Point centre = rect_centre(rect);
            draw_disc(ui->canvas, (Point){centre.x, centre.y + layout_length(layout, 0.12F)},
                      layout_length(layout, 0.08F), period);
        }
    }
}

void draw_flood_ground(Ui *ui, const BoardLayout *layout, const FloodGround *ground)
{
    const Theme *theme = ui->theme;
    /* High contrast's blue is nearly black, and needs a shore to have a shape. */
    const bool shore = theme == &CONTRAST_THEME;
    if (shore) {
        draw_blob(ui->canvas, layout, &ground->blue, coat_at(theme->wall, CHANNEL));
    }
    draw_blob(ui->canvas, layout, &ground->blue, coat_at(theme->blue, shore ? 1.6F * CHANNEL : CHANNEL));
    draw_blob(ui->canvas, layout, &ground->green, coat_at(theme->green, CHANNEL));
    draw_blob(ui->canvas, layout, &ground->paint, coat_at(theme->paint, CHANNEL));
    draw_aimed(ui, layout, ground);
    draw_marks(ui, layout, ground);
}

void draw_flood_end(Ui *ui, Piece piece, Point centre, float side, Colour ground)
{
    const Theme *theme = ui->theme;
    const bool player = piece == PIECE_PLAYER;
    const float half = side / 2 + roundf((player ? 0.34F : 0.28F) * side);
    const float stroke = fmaxf(0.09F * side, 1.5F);
    const struct {
        float half;
        Colour colour;
    } layers[] = {{half + stroke / 2, theme->background}, {half, theme->text}, {half - stroke, ground}};
    for (int32_t i = 0; i < COUNT_OF(layers); i++) {
        draw_token(ui->canvas, centre, layers[i].half, (player ? 1 : 0.25F) * layers[i].half,
                   layers[i].colour);
    }
    draw_posed(ui, piece, (Pose){centre, 0.92F * side, 0});
}
