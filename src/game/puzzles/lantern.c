#include "game/puzzles/pages.h"

static void draw_flame(Ui *ui, Point wick, float size, Colour colour)
{
    const Point belly = {wick.x, wick.y - size};
    const float shoulder = belly.y - 0.4F * size;
    draw_disc(ui->canvas, belly, size, colour);
    draw_triangle(ui->canvas, (Point){wick.x, belly.y - 2.4F * size},
                  (Point){wick.x + 0.91F * size, shoulder}, (Point){wick.x - 0.91F * size, shoulder}, colour);
}

void draw_lantern(Ui *ui, Rect room, float flame, Colour colour)
{
    const Theme *theme = ui->theme;
    const float unit = (float)room.height / 16;
    const Point centre = rect_centre(room);
    const float top = (float)room.y;
    const Rect glass = {round_to_pixel(centre.x - 4 * unit), round_to_pixel(top + 5 * unit),
                        round_to_pixel(8 * unit), round_to_pixel(10 * unit)};
    const Point wick = {centre.x, top + 13.6F * unit};
    flame = clamp_unit(flame);
    draw_glow(ui->canvas, rect_centre(glass), (7 + 6 * flame) * unit, colour_fade(colour, 0.45F * flame));
    draw_ring(ui->canvas, (Point){centre.x, top + 2.2F * unit}, 2.2F * unit, 0.6F * unit, theme->dim);
    draw_box(ui->canvas, glass, 1.5F * unit, colour_mix(theme->background, colour, 0.22F * flame));
    draw_box_outline(ui->canvas, glass, 1.5F * unit, 0.6F * unit, theme->dim);
    draw_triangle(ui->canvas, (Point){centre.x, top + 2.4F * unit},
                  (Point){centre.x + 5 * unit, top + 5.8F * unit},
                  (Point){centre.x - 5 * unit, top + 5.8F * unit}, theme->dim);
    draw_line(ui->canvas, (Point){centre.x - 4.2F * unit, top + 15.2F * unit},
              (Point){centre.x + 4.2F * unit, top + 15.2F * unit}, 1.5F * unit, theme->dim);
    draw_line(ui->canvas, wick, (Point){wick.x, wick.y + unit}, 0.6F * unit, theme->dim);
    if (flame > 0) {
        const float size = (0.8F + 1.3F * flame) * unit;
        draw_flame(ui, wick, size, colour);
        draw_flame(ui, wick, 0.45F * size, colour_mix(colour, theme->text, 0.85F));
    }
}

static void draw_step(Ui *ui, Rect step, Colour colour)
{
    draw_fill(ui->canvas, step, colour_mix(ui->theme->background, colour, 0.16F));
    draw_fill(ui->canvas, rect_cut_top(&step, ui_px(ui, 3)), colour);
}

static void draw_stair_taken(Ui *ui, Point centre, Stair stair, Colour colour)
{
    const int32_t arrows = 1 + (int32_t)stair;
    const float size = 5.5F * ui->scale;
    for (int32_t i = 0; i < arrows; i++) {
        const Point place = {centre.x + (float)(2 * i + 1 - arrows) * size, centre.y};
        draw_arrowhead(ui->canvas, place, (Point){0, 1}, size, colour);
    }
}

void draw_depth(Ui *ui, Rect room, const Game *game)
{
    const Theme *theme = ui->theme;
    const int32_t floors = game_stage_count(game);
    const int32_t won = game_totals(game).stages_won;
    const int32_t lowest = min_int(ui_px(ui, 22), room.height);
    const Colour reached = game_is_lost(game) ? theme->exit : theme->gold;
    for (int32_t floor = 0; floor < floors; floor++) {
        Rect step = rect_inset(rect_cut_left(&room, room.width / (floors - floor)), ui_px(ui, 1), 0);
        rect_cut_top(&step, (room.height - lowest) * floor / (floors - 1));
        const Rect face = {step.x, step.y + ui_px(ui, 3), step.width, lowest - ui_px(ui, 3)};
        if (floor < won) {
            const Stair stair = (Stair)game->tries[floor].board->variant;
            const Colour colour = stair == STAIR_STEEP ? theme->zombie : theme->player;
            draw_step(ui, step, colour);
            draw_stair_taken(ui, rect_centre(face), stair, colour);
        } else {
            draw_step(ui, step, floor == won ? reached : theme->wall);
            draw_text(ui, face, ALIGN_CENTRE, (Font){ui_px(ui, 12), floor == won},
                      floor == won ? reached : theme->dim, label_number(floor + 1).text);
        }
    }
}

void draw_figure(Ui *ui, Rect room, const char *caption, Label value, Colour colour)
{
    draw_text(ui, rect_cut_top(&room, ui_px(ui, 16)), ALIGN_CENTRE, ui_font(ui, 12), ui->theme->dim, caption);
    draw_text(ui, room, ALIGN_CENTRE, ui_bold(ui, 20), colour, value.text);
}
