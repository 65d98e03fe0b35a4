#include "render/widgets.h"

enum { STARS = 3 };

static void draw_marks(Ui *ui, Rect strip, const PuzzleTile *tile)
{
    const int32_t side = min_int(strip.height, strip.width * 2 / (2 * STARS + 1));
    Rect room = rect_centred_in(strip, stars_width(side), side);
    if (tile->stars > 0) {
        draw_stars(ui, room, tile->stars, LONG_AGO);
        return;
    }
    room = rect_centred_in(room, room.width * 2 / 3, side);
    const int32_t step = room.width / STARS;
    for (int32_t i = 0; i < STARS; i++) {
        draw_disc(ui->canvas, rect_centre(rect_cut_left(&room, step)), 0.17F * (float)side, ui->theme->text);
    }
}

void draw_puzzle_tile(Ui *ui, Rect rect, const PuzzleTile *tile)
{
    const Theme *theme = ui->theme;
    const bool solved = tile->stars > 0;
    const float radius = 7 * ui->scale;
    draw_box(ui->canvas, rect, radius,
             solved ? colour_mix(theme->panel, tile->tint, 0.2F)
                    : colour_mix(theme->panel, theme->line, 0.6F));
    if (tile->selected) {
        draw_box_outline(ui->canvas, rect_inset(rect, -ui_px(ui, 1), -ui_px(ui, 1)), radius,
                         (float)ui_px(ui, 3), theme->gold);
    } else if (solved) {
        draw_box_outline(ui->canvas, rect, radius, (float)ui_px(ui, 1),
                         colour_mix(theme->panel, tile->tint, 0.55F));
    }
    const bool large = min_int(rect.width, rect.height) >= ui_px(ui, 44);
    Rect room = rect_inset(rect, ui_px(ui, 1), large ? ui_px(ui, 6) : ui_px(ui, 2));
    if (solved || tile->begun) {
        draw_marks(ui, rect_cut_bottom(&room, room.height * 2 / 5), tile);
    }
    const Colour plain = solved || tile->begun ? theme->text : theme->dim;
    draw_text(ui, room, ALIGN_CENTRE, (Font){ui_px(ui, large ? 16 : 13), solved || tile->selected},
              tile->selected ? theme->gold : plain, label_number(tile->number).text);
}

static void draw_padlock(Ui *ui, Point centre, float size)
{
    const Theme *theme = ui->theme;
    draw_ring(ui->canvas, (Point){centre.x, centre.y - 0.35F * size}, 0.56F * size, 0.2F * size, theme->dim);
    centre.y += 0.3F * size;
    draw_slab(ui->canvas, centre, (Point){0.76F * size, 0.58F * size}, 0.2F * size, theme->dim);
    draw_slab(ui->canvas, centre, (Point){0.12F * size, 0.26F * size}, 0.12F * size, theme->panel);
}

void draw_night_tile(Ui *ui, Rect rect, const NightTile *tile)
{
    const Theme *theme = ui->theme;
    const Colour moonlight = colour_mix(theme->text, theme->gold, 0.14F);
    const Font font = {ui_px(ui, 13), tile->stars > 0 || tile->selected};
    Rect line = rect_cut_bottom(&rect, ui_px(ui, 18));
    const Point centre = rect_centre(rect);
    const float radius = (float)rect.height / 2 - 5 * ui->scale;
    if (tile->locked) {
        draw_moon(ui->canvas, centre, radius, tile->night, theme->line,
                  colour_mix(theme->panel, theme->line, 0.3F));
        draw_padlock(ui, centre, 0.48F * radius);
    } else {
        draw_glow(ui->canvas, centre, 1.9F * radius,
                  colour_fade(moonlight, 0.1F + 0.04F * (float)tile->night));
        draw_moon(ui->canvas, centre, radius, tile->night, moonlight,
                  colour_mix(theme->line, theme->wall, 0.25F));
    }
    if (tile->selected) {
        draw_ring(ui->canvas, centre, radius + 5 * ui->scale, 2 * ui->scale, theme->gold);
    }
    const Label figure = label_number(tile->stars > 0 ? tile->stars : tile->night);
    const int32_t star = tile->stars > 0 ? ui_px(ui, 15) : 0;
    line = rect_centred_in(line, star + text_width(font, figure.text), line.height);
    if (star > 0) {
        draw_star(ui->canvas, rect_centre(rect_cut_left(&line, star)), 6 * ui->scale, theme->gold);
    }
    draw_text(ui, line, ALIGN_LEFT, font,
              star > 0       ? theme->gold
              : tile->locked ? theme->dim
                             : theme->text,
              figure.text);
}

void draw_card(Ui *ui, Rect rect, bool selected)
{
    draw_panel(ui, rect);
    if (selected) {
        draw_box(ui->canvas, rect, 10 * ui->scale, colour_mix(ui->theme->panel, ui->theme->gold, 0.07F));
        draw_box_outline(ui->canvas, rect, 10 * ui->scale, (float)ui_px(ui, 2), ui->theme->gold);
    }
}

void draw_card_heading(Ui *ui, Rect line, const MenuRow *row, bool selected)
{
    const Colour colour = selected ? ui->theme->gold : ui->theme->text;
    draw_key_cap(ui, &line, ui_font(ui, 12), row->key, colour);
    rect_cut_left(&line, ui_px(ui, 8));
    draw_text(ui, line, ALIGN_LEFT, ui_bold(ui, 16), colour, row->label);
}

void draw_button(Ui *ui, Rect rect, const MenuRow *row, bool selected)
{
    draw_card(ui, rect, selected);
    Rect room =
        rect_centred_in(rect, rect.width - ui_px(ui, rect.height > ui_px(ui, 60) ? 28 : 16), ui_px(ui, 44));
    draw_card_heading(ui, rect_cut_top(&room, ui_px(ui, 25)), row, selected);
    draw_text(ui, room, ALIGN_LEFT, ui_font(ui, 13), selected ? ui->theme->text : ui->theme->dim,
              row->detail);
}

void draw_total(Ui *ui, Rect *heading, const char *caption, const char *value, Colour colour)
{
    const Font small = ui_font(ui, 12);
    const Font large = ui_bold(ui, 19);
    Rect room = rect_cut_right(heading, max_int(text_width(small, caption), text_width(large, value)));
    rect_cut_right(heading, ui_px(ui, 28));
    room = rect_centred_in(room, room.width, ui_px(ui, 40));
    draw_text(ui, rect_cut_top(&room, ui_px(ui, 16)), ALIGN_RIGHT, small, ui->theme->dim, caption);
    draw_text(ui, room, ALIGN_RIGHT, large, colour, value);
}
