#include "render/pieces.h"

#include <math.h>

enum { BEACON_MS = 800, BURST_MS = 450, SPARKS = 10, RAYS = 12, SMALLEST_WITH_SHAFT = 18 };

static const float FULL_TURN = 6.2831853F;

static Point towards(Point from, float angle, float distance)
{
    return (Point){from.x + distance * cosf(angle), from.y + distance * sinf(angle)};
}

void draw_resting_arrow(Ui *ui, Point centre, Point heading, float side)
{
    const float size = figure_size(ui, side);
    draw_arrowhead(ui->canvas, centre, heading, size * 0.44F, ui->theme->background);
    draw_arrowhead(ui->canvas, centre, heading, size * 0.34F, ui->theme->zombie);
    const float back = size * 0.04F / fmaxf(hypotf(heading.x, heading.y), 1);
    draw_arrowhead(ui->canvas, (Point){centre.x - back * heading.x, centre.y - back * heading.y}, heading,
                   size * 0.18F, ui->theme->background);
}

void draw_zombie_arrow(Ui *ui, Point centre, Point heading, float side)
{
    const Colour zombie = ui->theme->zombie;
    const float size = figure_size(ui, side);
    draw_disc(ui->canvas, centre, size * 0.42F,
              colour_fade(colour_mix(ui->theme->background, zombie, 0.22F), 0.88F));
    /* A head alone could be read three ways on the slant, so it has a shaft where there is room. */
    const Colour colour = colour_mix(zombie, ui->theme->text, 0.25F);
    const float angle = atan2f(heading.y, heading.x);
    if (size >= SMALLEST_WITH_SHAFT) {
        draw_line(ui->canvas, centre, towards(centre, angle, -0.25F * size), 0.13F * size, colour);
        draw_arrowhead(ui->canvas, towards(centre, angle, 0.1F * size), heading, 0.26F * size, colour);
    } else {
        draw_arrowhead(ui->canvas, centre, heading, 0.32F * size, colour);
    }
}

/* So many pixels short of `to`. */
static Point short_of(Point from, Point to, float gap)
{
    return point_between(to, from, gap / fmaxf(hypotf(to.x - from.x, to.y - from.y), gap));
}

void draw_way_arrow(Ui *ui, const Way *way, float side, Colour colour)
{
    for (int32_t step = 0; step < way->steps; step++) {
        const Point to = way->points[step + 1];
        const Point from = step == 0 ? short_of(to, way->points[0], 0.3F * side) : way->points[step];
        const bool is_last = step == way->steps - 1;
        const Point end = is_last ? short_of(from, to, 0.5F * side) : to;
        draw_line(ui->canvas, from, end, 0.07F * side, colour);
        if (is_last) {
            draw_arrowhead(ui->canvas, end, (Point){to.x - from.x, to.y - from.y}, 0.15F * side, colour);
        } else {
            draw_disc(ui->canvas, end, 0.085F * side, colour);
        }
    }
}

void draw_forecast_ring(Ui *ui, Pose pose, HunterKind kind)
{
    /* A runner's ring is the smaller, so that both show on one cell. */
    const float radius = (kind == HUNTER_RUNNER ? 0.18F : 0.25F) * pose.side;
    draw_disc(ui->canvas, pose.centre, radius, colour_fade(ui->theme->floor, 0.55F * (1 - pose.faint)));
    draw_ring(ui->canvas, pose.centre, radius, fmaxf(0.05F * pose.side, 1.5F),
              colour_fade(hunter_colour(ui->theme, kind), 1 - pose.faint));
}

void draw_forecast(Ui *ui, const Way *way, float side, HunterKind kind, float opacity)
{
    enum { DOTS = 6 };
    const Colour colour = colour_fade(hunter_colour(ui->theme, kind), opacity);
    for (int32_t dot = 1; dot < DOTS * way->steps - 1; dot++) {
        draw_disc(
            ui->canvas,
            point_between(way->points[dot / DOTS], way->points[dot / DOTS + 1], (float)(dot % DOTS) / DOTS),
            fmaxf(side * (dot % DOTS == 0 ? 0.06F : 0.03F), 1), colour);
    }
    if (way->steps > 0) {
        draw_forecast_ring(ui, (Pose){way->points[way->steps], side, 1 - opacity}, kind);
    }
}

void draw_waking_square(Ui *ui, Rect square, int32_t side, Colour colour, float opacity)
{
    colour = colour_fade(colour, opacity);
    const int32_t stroke = clamp_int(side / 12, 1, ui_px(ui, 3));
    const int32_t pitch = max_int(side / 2, 4);
    const int32_t dash = pitch * 3 / 5;
    draw_fill(ui->canvas, square, colour_fade(colour, 0.1F));
    /* The dark edge keeps it in sight in lantern light. */
    draw_box_outline(ui->canvas, rect_inset(square, -1, -1), 0, (float)stroke + 2,
                     colour_fade(ui->theme->background, 0.6F * opacity));
    for (int32_t x = square.x + (pitch - dash) / 2; x + dash <= rect_right(square); x += pitch) {
        draw_fill(ui->canvas, (Rect){x, square.y, dash, stroke}, colour);
        draw_fill(ui->canvas, (Rect){x, rect_bottom(square) - stroke, dash, stroke}, colour);
    }
    for (int32_t y = square.y + (pitch - dash) / 2; y + dash <= rect_bottom(square); y += pitch) {
        draw_fill(ui->canvas, (Rect){square.x, y, stroke, dash}, colour);
        draw_fill(ui->canvas, (Rect){rect_right(square) - stroke, y, stroke, dash}, colour);
    }
}

void draw_danger(Ui *ui, Pose pose)
{
    if (pose.side > 0) {
        draw_disc(ui->canvas, pose.centre, 0.17F * pose.side,
                  colour_mix(ui->theme->background, ui->theme->exit, 0.14F));
        for (int32_t i = -1; i <= 1; i += 2) {
            const float angle = (float)i * FULL_TURN / 8;
            draw_line(ui->canvas, towards(pose.centre, angle, -0.106F * pose.side),
                      towards(pose.centre, angle, 0.106F * pose.side), 0.055F * pose.side, ui->theme->exit);
        }
    }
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
        draw_disc(ui->canvas, towards(centre, FULL_TURN * (float)i / SPARKS, radius),
                  3.5F * ui->scale * (1 - progress), colour);
    }
}

/* Long and short rays by turns, in a warm glow. */
static void draw_shine(Ui *ui, Point centre, float reach, float angle)
{
    const Colour warm = colour_mix(ui->theme->gold, 0xFFFFFFFF, 0.4F);
    draw_glow(ui->canvas, centre, 1.3F * reach, ui->theme->gold);
    for (int32_t i = 0; i < RAYS; i++) {
        const float way = angle + FULL_TURN * (float)i / RAYS;
        draw_triangle(ui->canvas, towards(centre, way, i % 2 == 0 ? reach : 0.68F * reach),
                      towards(centre, way + FULL_TURN / 4, 0.06F * reach),
                      towards(centre, way - FULL_TURN / 4, 0.06F * reach), colour_fade(warm, 0.72F));
    }
}

void draw_leaving(Ui *ui, Point player, Point door, float side, Time since)
{
    const float progress = ui_progress(ui, since, LEAVING_MS);
    if (progress >= 1) {
        return;
    }
    /* The door swells to a size that can be seen on any board, and settles back once the player is in. */
    const float swell = ease_out(clamp_unit(fminf(4 * progress, 5 * (1 - progress))));
    const float door_side = side + swell * fmaxf(0.35F * side, 58 * ui->scale - side);
    const float gone = clamp_unit((progress - 0.2F) / 0.5F);
    draw_shine(ui, door, swell * fminf(2.2F * door_side, 130 * ui->scale), 0.5F * progress);
    draw_gate(ui, (Pose){door, door_side, 0}, 0, 0, 1);
    draw_glow(ui->canvas, door, 0.6F * door_side, colour_fade(0xFFFFFFFF, swell));
    player.y += 0.16F * door_side * swell * (1 - gone);
    draw_posed(ui, PIECE_PLAYER,
               (Pose){player, fminf(side, 0.75F * door_side + (1 - swell) * side) * (1 - gone * gone), 0});
    if (progress > 0.5F) {
        draw_burst(ui, door, 2 * door_side, ui->theme->player, since + LEAVING_MS - BURST_MS);
    }
}
