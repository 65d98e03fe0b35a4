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

/* A scroll: a sheet between two rolls. */
static void draw_map_sheet(Ui *ui, Point centre, float half, Colour colour)
{
    draw_token(ui->canvas, centre, 0.8F * half, 0, colour);
    for (int32_t side = -1; side <= 1; side += 2) {
        const float x = centre.x + 0.88F * half * (float)side;
        draw_line(ui->canvas, (Point){x, centre.y - 0.9F * half}, (Point){x, centre.y + 0.9F * half},
                  0.4F * half, colour);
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

void draw_piece(Ui *ui, Piece piece, Point centre, float side)
{
    const Colour colour = piece_colour(ui->theme, piece);
    const float half = side * (piece == PIECE_PLAYER ? 0.53F : 0.47F);
    if (piece == PIECE_PLAYER) {
        draw_glow(ui->canvas, centre, side * 1.9F, colour_fade(colour, 0.55F));
    }
    draw_body(ui, piece, centre, half + fmaxf(1, side / 16), ui->theme->background);
    draw_body(ui, piece, centre, half, colour);
    if (piece == PIECE_COIN) {
        draw_ring(ui->canvas, centre, half * 0.88F, side / 22, colour_fade(ui->theme->background, 0.35F));
    }
    if (side >= SMALLEST_LETTERED) {
        const Font font = {round_to_pixel(side * (side < 16 ? 0.8F : 0.7F)), true};
        draw_glyph_centred(ui->canvas, font, (uint32_t)SHAPES[piece].letter, centre, ui->theme->background);
    }
}

void draw_zombie_arrow(Ui *ui, Point centre, Point heading, float side)
{
    const Colour zombie = ui->theme->zombie;
    draw_token(ui->canvas, centre, side * 0.42F, side * 0.16F,
               colour_fade(colour_mix(ui->theme->background, zombie, 0.28F), 0.8F));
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
