#include "render/picture_view.h"

#include <math.h>
#include <string.h>

#include "render/descent_grid.h"
#include "render/pieces.h"
#include "render/small_map.h"
#include "render/text.h"

enum { SMALLEST_DRAWN = 7, SMALLEST_NUMBERED_POINTS = 22, SMALLEST_EDITED_POINTS = 12, MARGIN_POINTS = 26 };

static const float FULL_TURN = 6.2831853F;

/* Round the colour wheel, in two depths so that neighbours on it differ too. */
static Colour set_colour(const Theme *theme, int32_t number)
{
    Colour hue = 0xFF000000;
    for (int32_t channel = 0; channel < 3; channel++) {
        const float wave = cosf(FULL_TURN * ((float)number / SET_INKS - (float)channel / 3));
        hue |= (uint32_t)round_to_pixel(160 + 95 * wave) << (8 * channel);
    }
    return colour_mix(theme->floor, hue, number % 2 == 0 ? 0.95F : 0.7F);
}

static void mix_palette(const Theme *theme, Colour palette[INK_COUNT])
{
    palette[INK_FLOOR] = theme->floor;
    palette[INK_WALL] = theme->wall;
    palette[INK_SHADED_WALL] = theme->background;
    palette[INK_UNREAD] = theme->line;
    palette[INK_VISITED] = theme->blue;
    palette[INK_WAITING] = theme->gold;
    palette[INK_STACKED] = theme->home;
    palette[INK_GIVEN_UP] = colour_mix(theme->floor, theme->exit, 0.22F);
    palette[INK_GREEN] = theme->green;
    palette[INK_BLUE] = theme->blue;
    palette[INK_PAINT] = theme->paint;
    palette[INK_FOOTHOLD] = palette[INK_RED] = palette[INK_YELLOW] = theme->floor;
    palette[INK_REACHED] = theme->paint;
    palette[INK_HOME] = theme->home;
    for (int32_t number = 0; number < SET_INKS; number++) {
        palette[INK_SET + number] = set_colour(theme, number);
        palette[INK_CUT_OFF + number] = colour_mix(theme->floor, palette[INK_SET + number], 0.2F);
    }
}

static bool is_of_descent(Ink ink)
{
    return ink >= INK_FOOTHOLD && ink <= INK_YELLOW;
}

/* So that no part is told by its colour alone. */
static void draw_ink_symbol(Ui *ui, Rect rect, Ink ink)
{
    const Theme *theme = ui->theme;
    const struct {
        uint32_t character;
        Colour colour;
    } symbols[INK_SET] = {
        [INK_VISITED] = {0xB7, theme->paint}, [INK_WAITING] = {'o', theme->background},
        [INK_GIVEN_UP] = {0xD7, theme->exit}, [INK_BLUE] = {'_', theme->dim},
        [INK_PAINT] = {'.', theme->blue},
    };
    if (ink >= INK_CUT_OFF) {
        draw_disc(ui->canvas, rect_centre(rect), 0.14F * (float)rect.height,
                  set_colour(theme, (int32_t)ink - INK_CUT_OFF));
    } else if (is_of_descent(ink)) {
        const Tile closed = ink == INK_RED ? TILE_WALL : TILE_VOID;
        draw_descent_cell(ui, rect_centre(rect), (float)rect.height, ink < INK_RED ? TILE_FLOOR : closed);
    } else if (ink < INK_SET && symbols[ink].character != 0) {
        draw_glyph_centred(ui->canvas, (Font){max_int(rect.height * 3 / 5, 8), true}, symbols[ink].character,
                           rect_centre(rect), symbols[ink].colour);
    }
}

void draw_ink(Ui *ui, Rect rect, Ink ink)
{
    Colour palette[INK_COUNT];
    mix_palette(ui->theme, palette);
    draw_fill(ui->canvas, rect_inset(rect, -1, -1), ui->theme->line);
    draw_fill(ui->canvas, rect, palette[ink]);
    draw_ink_symbol(ui, rect, ink);
}

static void draw_cells(Ui *ui, const Picture *picture, const BoardLayout *layout)
{
    Colour palette[INK_COUNT];
    mix_palette(ui->theme, palette);
    const bool numbered = picture->numbers != NULL && layout->side >= ui_px(ui, SMALLEST_NUMBERED_POINTS);
    FOR_CELLS_IN_VIEW (cell, layout) {
        const Ink ink = picture_ink_at(picture, cell);
        const Rect rect = layout_rect(layout, cell);
        draw_fill(ui->canvas, rect, palette[ink]);
        const int32_t number = numbered && (ink == INK_VISITED || ink == INK_WAITING)
                                   ? picture->numbers[grid_index(&picture->inks, cell)]
                                   : -1;
        if (number >= 0 && number < 1000) {
            draw_text(ui, rect, ALIGN_CENTRE, (Font){layout->side * 9 / 20, ink == INK_WAITING},
                      ink == INK_WAITING ? ui->theme->background : ui->theme->paint,
                      label_number(number).text);
        } else {
            draw_ink_symbol(ui, rect, ink);
        }
    }
}

static bool is_near_view(const BoardLayout *layout, Cell cell)
{
    return cell.row >= layout->first.row - 1 && cell.row <= layout->end.row &&
           cell.column >= layout->first.column - 1 && cell.column <= layout->end.column;
}

static void draw_path(Ui *ui, const Picture *picture, const BoardLayout *layout, float width, Colour colour)
{
    for (int32_t i = 1; i < picture->line.count; i++) {
        if (is_near_view(layout, picture->line.cells[i])) {
            const Point from = layout_centre(layout, picture->line.cells[i - 1]);
            draw_line(ui->canvas, from, layout_centre(layout, picture->line.cells[i]), width, colour);
        }
    }
}

static void draw_ends(Ui *ui, const Picture *picture, Rect rect)
{
    enum { MOST_GOALS_DRAWN = 256 };
    const Maze *maze = picture->ends;
    const float side = fmaxf(0.9F * (float)rect.width / (float)picture->inks.columns, 13 * ui->scale);
    for (int32_t i = 0; maze != NULL && i < min_int(maze->goals.count, MOST_GOALS_DRAWN); i++) {
        const Point centre = small_map_centre(rect, &picture->inks, maze->goals.cells[i]);
        if (is_of_descent(picture_ink_at(picture, maze->goals.cells[i]))) {
            draw_descent_door(ui, centre, 1.2F * side);
        } else {
            draw_piece(ui, PIECE_EXIT, centre, side);
        }
    }
    if (maze != NULL) {
        draw_piece(ui, PIECE_START, small_map_centre(rect, &picture->inks, maze->start), side);
    }
}

static Rect draw_as_mosaic(Ui *ui, const Picture *picture, Mosaic *mosaic, Rect room)
{
    const Grid *inks = &picture->inks;
    const BoardLayout layout = layout_fit(inks, room);
    const float shrink = fminf(1, fminf((float)room.width / (float)layout.rect.width,
                                        (float)room.height / (float)layout.rect.height));
    const Rect rect = rect_centred_in(room, max_int((int32_t)((float)layout.rect.width * shrink), 1),
                                      max_int((int32_t)((float)layout.rect.height * shrink), 1));
    Colour *colours = array_reserve(mosaic->colours, &mosaic->capacity, grid_area(inks), sizeof *colours);
    if (colours == NULL) {
        return rect;
    }
    mosaic->colours = colours;
    Colour palette[INK_COUNT];
    mix_palette(ui->theme, palette);
    /* Single pixels need stronger colours than whole cells do. */
    palette[INK_VISITED] = ui->theme->paint;
    palette[INK_GIVEN_UP] = ui->theme->exit;
    palette[INK_STACKED] = ui->theme->player;
    palette[INK_FOOTHOLD] = ui->theme->green;
    memcpy(&palette[INK_CUT_OFF], &palette[INK_SET], SET_INKS * sizeof *palette);
    for (int32_t i = 0; i < grid_area(inks); i++) {
        colours[i] = palette[inks->tiles[i]];
    }
    for (int32_t i = 0; i < picture->line.count; i++) {
        colours[grid_index(inks, picture->line.cells[i])] = ui->theme->gold;
    }
    draw_small_map(ui, rect, colours, inks->rows, inks->columns);
    draw_ends(ui, picture, rect);
    return rect;
}

/* Line art counts in rooms, so the numbers of its squares would mislead. */
static void draw_laid_out(Ui *ui, const Picture *picture, const BoardLayout *layout, Cell marked)
{
    if (picture->ends == NULL || !picture->ends->in_rooms) {
        draw_grid_numbers(ui, layout, marked);
    }
    draw_board_frame(ui, layout, ui->theme->line);
    const Rect clip = canvas_clip(ui->canvas, layout->view);
    draw_cells(ui, picture, layout);
    const float width = fmaxf(layout_length(layout, 0.2F), 2.5F * ui->scale);
    draw_path(ui, picture, layout, width + 3 * ui->scale, ui->theme->background);
    draw_path(ui, picture, layout, width, ui->theme->gold);
    draw_ends(ui, picture, layout->rect);
    canvas_clip(ui->canvas, clip);
}

static Rect within_numbers(const Ui *ui, Rect room)
{
    rect_cut_left(&room, ui_px(ui, MARGIN_POINTS + 8));
    rect_cut_top(&room, ui_px(ui, MARGIN_POINTS - 6));
    rect_cut_right(&room, ui_px(ui, 6));
    rect_cut_bottom(&room, ui_px(ui, 4));
    return room;
}

BoardLayout draw_picture(Ui *ui, const Picture *picture, Mosaic *mosaic, Rect room)
{
    BoardLayout layout = layout_fit(&picture->inks, within_numbers(ui, room));
    Rect rect = layout.rect;
    if (layout.side >= SMALLEST_DRAWN) {
        draw_laid_out(ui, picture, &layout, picture->focus);
    } else {
        rect = draw_as_mosaic(ui, picture, mosaic, rect_inset(room, ui_px(ui, 6), ui_px(ui, 6)));
        layout.rect = layout.view = rect; /* so that a click finds its cell */
    }
    if (cell_exists(picture->focus)) {
        const float radius = fmaxf(layout_length(&layout, 0.75F), 8 * ui->scale);
        const Point centre = small_map_centre(rect, &picture->inks, picture->focus);
        draw_ring(ui->canvas, centre, radius + 1.5F * ui->scale, 5.5F * ui->scale, ui->theme->background);
        draw_ring(ui->canvas, centre, radius, 2.5F * ui->scale, ui->theme->text);
        if (picture->is_fault) { /* smaller than the cell, so that a wall still shows as one */
            draw_disc(ui->canvas, centre, 0.52F * radius, ui->theme->background);
            draw_disc(ui->canvas, centre, 0.46F * radius, ui->theme->exit);
            draw_glyph_centred(ui->canvas, (Font){max_int((int32_t)(0.7F * radius), 8), true}, '!', centre,
                               ui->theme->background);
        }
    }
    return layout;
}

BoardLayout draw_picture_close(Ui *ui, const Picture *picture, Rect room, Cell focus, Cell cursor)
{
    room = within_numbers(ui, room);
    const int32_t side = max_int(layout_fit(&picture->inks, room).side, ui_px(ui, SMALLEST_EDITED_POINTS));
    const BoardLayout layout =
        layout_scrolled(&picture->inks, room, side, (Point){(float)focus.column, (float)focus.row});
    draw_laid_out(ui, picture, &layout, cursor);
    const Colour ruling = colour_fade(ui->theme->dim, 0.16F);
    for (int32_t row = layout.first.row + 1; row < layout.end.row; row++) {
        draw_fill(ui->canvas, (Rect){layout.view.x, layout.rect.y + row * side, layout.view.width, 1},
                  ruling);
    }
    for (int32_t column = layout.first.column + 1; column < layout.end.column; column++) {
        draw_fill(ui->canvas, (Rect){layout.rect.x + column * side, layout.view.y, 1, layout.view.height},
                  ruling);
    }
    if (is_near_view(&layout, cursor)) {
        draw_cursor(ui, &layout, cursor);
    }
    return layout;
}

Rect draw_picture_small(Ui *ui, const Picture *picture, Mosaic *mosaic, Rect room, const BoardLayout *seen)
{
    const Rect rect = draw_as_mosaic(ui, picture, mosaic, room);
    const Point first = small_map_centre(rect, &picture->inks, seen->first);
    const Point end = small_map_centre(rect, &picture->inks, seen->end);
    draw_small_map_view(ui, first, end, ui_px(ui, 2));
    return rect;
}
