#include "render/pieces.h"

#include <math.h>

enum { BEACON_MS = 800, BURST_MS = 450, SPARKS = 10, SMALLEST_LETTERED = 7 };

static const float FULL_TURN = 6.2831853F;

static const struct {
    char letter;
    float roundness; /* of the corners, in sides */
} SHAPES[PIECE_COUNT] = {
    [PIECE_PLAYER] = {'@', 1},   [PIECE_COIN] = {'C', 1},      [PIECE_MAP] = {'M', 0},
    [PIECE_EXIT] = {'E', 0.08F}, [PIECE_ZOMBIE] = {'Z', 0.3F}, [PIECE_START] = {'S', 1},
};

static Colour piece_colour(const Theme *theme, Piece piece)
{
    const Colour colours[PIECE_COUNT] = {theme->player, theme->gold,   theme->gold,
                                         theme->exit,   theme->zombie, theme->player};
    return colours[piece];
}

/* A sheet folded in three, whose edges zigzag. The middle panel is in shade. */
static void draw_map_sheet(Ui *ui, Point centre, float half, Colour colour)
{
    enum { PANELS = 3 };
    for (int32_t panel = 0; panel < PANELS; panel++) {
        const float left = roundf(centre.x + half * (2.0F * (float)panel / PANELS - 1));
        const float right = roundf(centre.x + half * (2.0F * (float)(panel + 1) / PANELS - 1));
        const float tilt = (panel == 1 ? -0.16F : 0.16F) * half;
        const float top = centre.y - 0.88F * half;
        const float bottom = centre.y + 0.88F * half;
        const Point corners[] = {
            {left, top + tilt}, {right, top - tilt}, {right, bottom - tilt}, {left, bottom + tilt}};
        const Colour shade = colour_mix(colour, ui->theme->background, panel == 1 ? 0.16F : 0);
        /* Four triangles overlap, where two would leave a seam. */
        for (int32_t i = 0; i < COUNT_OF(corners); i++) {
            draw_triangle(ui->canvas, corners[i], corners[(i + 1) % COUNT_OF(corners)],
                          corners[(i + 2) % COUNT_OF(corners)], shade);
        }
    }
}

static void draw_body(Ui *ui, Piece piece, Point centre, float half, Colour colour)
{
    if (piece == PIECE_MAP) {
        draw_map_sheet(ui, centre, half, colour);
    } else {
        draw_token(ui->canvas, centre, half, 2 * half * SHAPES[piece].roundness, colour);
    }
}

static void draw_letter(Ui *ui, Piece piece, Point centre, float side, Colour colour)
{
    if (side >= SMALLEST_LETTERED) {
        const Font font = {round_to_pixel(side * (side < 16 ? 0.8F : 0.7F)), true};
        draw_glyph_centred(ui->canvas, font, (uint32_t)SHAPES[piece].letter, centre, colour);
    }
}

void draw_piece_in(Ui *ui, Piece piece, Point centre, float side, Colour colour)
{
    const float half = side * (piece == PIECE_PLAYER ? 0.53F : 0.47F);
    draw_body(ui, piece, centre, half + fmaxf(1, side * ui->theme->rim), ui->theme->background);
    draw_body(ui, piece, centre, half, colour);
    if (piece == PIECE_COIN) {
        draw_ring(ui->canvas, centre, half * 0.88F, side / 22, colour_fade(ui->theme->background, 0.35F));
    }
    draw_letter(ui, piece, centre, side, ui->theme->background);
}

void draw_halo(Ui *ui, Point centre, float side, Colour colour)
{
    draw_glow(ui->canvas, centre, side * 1.9F, colour_fade(colour, 0.55F));
}

void draw_piece(Ui *ui, Piece piece, Point centre, float side)
{
    const Colour colour = piece_colour(ui->theme, piece);
    if (piece == PIECE_PLAYER) {
        draw_halo(ui, centre, side, colour);
    }
    draw_piece_in(ui, piece, centre, side, colour);
}

void draw_resting_zombie(Ui *ui, Point centre, float side)
{
    draw_piece(ui, PIECE_ZOMBIE, centre, side);
    draw_body(ui, PIECE_ZOMBIE, centre, side * 0.37F, ui->theme->background);
    draw_letter(ui, PIECE_ZOMBIE, centre, side, ui->theme->zombie);
}

void draw_resting_arrow(Ui *ui, Point centre, Point heading, float side)
{
    draw_arrowhead(ui->canvas, centre, heading, side * 0.44F, ui->theme->background);
    draw_arrowhead(ui->canvas, centre, heading, side * 0.34F, ui->theme->zombie);
    const float back = side * 0.04F / fmaxf(hypotf(heading.x, heading.y), 1);
    draw_arrowhead(ui->canvas, (Point){centre.x - back * heading.x, centre.y - back * heading.y}, heading,
                   side * 0.18F, ui->theme->background);
}

void draw_zombie_arrow(Ui *ui, Point centre, Point heading, float side)
{
    const Colour zombie = ui->theme->zombie;
    draw_token(ui->canvas, centre, side * 0.42F, side * 0.16F,
               colour_fade(colour_mix(ui->theme->background, zombie, 0.28F), 0.88F));
    draw_arrowhead(ui->canvas, centre, heading, side * 0.3F, colour_mix(zombie, ui->theme->text, 0.25F));
}

void draw_beacon(Ui *ui, Point centre, float side, Colour colour, Time since)
{
    const float progress = ui_progress(ui, since, BEACON_MS);
    if (progress < 1) {
        const float radius = side * (0.7F + 5 * (1 - ease_out(progress)));
        draw_ring(ui->canvas, centre, radius, 3 * ui->scale,
                  colour_fade(colour, fminf(4 * progress + 0.3F, 5 * (1 - progress))));
    }
}

void draw_burst(Ui *ui, Point centre, float reach, Colour colour, Time since)
{
    const float progress = ui_progress(ui, since, BURST_MS);
    if (progress >= 1) {
        return;
    }
    const float radius = reach * ease_out(progress);
    draw_ring(ui->canvas, centre, radius * 0.7F, 2 * ui->scale, colour_fade(colour, 1 - progress));
    for (int32_t i = 0; i < SPARKS; i++) {
        const float angle = FULL_TURN * (float)i / SPARKS;
        const Point spark = {centre.x + radius * cosf(angle), centre.y + radius * sinf(angle)};
        draw_disc(ui->canvas, spark, 3.5F * ui->scale * (1 - progress), colour);
    }
}
