#include "render/diagram.h"

#include <math.h>
#include <stdio.h>
#include <string.h>

#include "render/ground.h"
#include "render/pieces.h"
#include "render/ui.h"

enum {
    SMALLEST_DRAWN = 7,
    SMALLEST_DIGIT = 8,
    SMALLEST_RULED = 10,
    SMALLEST_ARROWED = 14,
    SMALLEST_TAGGED = 22,
    SMALLEST_EDITED_POINTS = 12,
    MARGIN_POINTS = 26
};

/* A path carries its own contrast, so it is the same on every theme and over every ink. */
static const Colour PATH_COLOUR = 0xFFFFD23F;
static const Colour PATH_EDGE = 0xFF0E1118;

/* 0 for plain floor. */
static int32_t cost_at(const Picture *picture, int32_t index)
{
    return picture->ends != NULL && picture->ends->costs != NULL ? picture->ends->costs[index] : 0;
}

/* A cell's number in the largest digits that it can hold. There are none if it has none or is too small. */
typedef struct {
    Label digits;
    Font font;
    int32_t width;
    int32_t lift;
} CellNumber;

static CellNumber number_at(const Picture *picture, const BoardLayout *layout, Cell cell)
{
    const int32_t value = picture->numbers != NULL ? picture->numbers[grid_index(&picture->inks, cell)] : 0;
    if (value <= 0) {
        return (CellNumber){0};
    }
    /* Among costs numbers are smaller, and on costly floor higher, to leave room for a tag. */
    const bool among_costs =
        picture->ends != NULL && picture->ends->costs != NULL && layout->side >= SMALLEST_TAGGED;
    CellNumber number = {
        .font = {max_int(among_costs ? layout->side * 9 / 20 : layout->side * 3 / 5, SMALLEST_DIGIT + 1),
                 true},
        .lift = among_costs && cost_at(picture, grid_index(&picture->inks, cell)) > 0 ? layout->side / 6 : 0};
    const int32_t length = snprintf(number.digits.text, sizeof number.digits.text, "%d", value);
    const int32_t room = layout->side - max_int(layout->side / 6, 1);
    while (number.font.size >= SMALLEST_DIGIT && length * font_advance(number.font) > room) {
        number.font.size--;
    }
    number.width = length * font_advance(number.font);
    return number.font.size >= SMALLEST_DIGIT ? number : (CellNumber){0};
}

static void draw_number(Ui *ui, const CellNumber *number, Rect rect, Colour colour)
{
    const int32_t left = rect.x + (rect.width - number->width) / 2;
    const int32_t baseline = rect.y + (rect.height + font_cap_height(number->font)) / 2 - number->lift;
    for (int32_t i = 0; number->digits.text[i] != '\0'; i++) {
        draw_glyph(ui->canvas, number->font, (uint32_t)number->digits.text[i],
                   left + i * font_advance(number->font), baseline, colour);
    }
}

/* Sets that touch never share an ink, so an outline goes wherever the ink changes. */
static void draw_set_outline(Ui *ui, const Picture *picture, const BoardLayout *layout, Cell cell)
{
    for (Direction edge = 0; edge < DIRECTION_COUNT; edge++) {
        const Cell next = cell_step(cell, edge);
        if (!grid_contains(&picture->inks, next) ||
            picture_ink_at(picture, next) != picture_ink_at(picture, cell)) {
            draw_cell_edge(ui, layout, cell, edge, max_int(layout->side / 14, 1), ui->theme->floor);
        }
    }
}

/* Stones along the edges, one for each unit of cost. */
static void draw_ground_cell(Ui *ui, const Palette *palette, Rect rect, int32_t cost)
{
    static const Point STONES[MAX_COST] = {{.16F, .2F},  {.84F, .78F}, {.8F, .15F}, {.2F, .84F}, {.1F, .54F},
                                           {.89F, .42F}, {.56F, .9F},  {.42F, .1F}, {.3F, .3F}};
    const float side = (float)rect.height;
    draw_fill(ui->canvas, rect, palette->grounds[cost]);
    for (int32_t i = 0; rect.height >= SMALLEST_TAGGED && i < cost; i++) {
        draw_disc(ui->canvas, (Point){(float)rect.x + STONES[i].x * side, (float)rect.y + STONES[i].y * side},
                  (i % 2 == 0 ? 0.05F : 0.035F) * side,
                  colour_mix(palette->grounds[cost], ui->theme->text, 0.25F));
    }
}

/* Over the path. Where a search has painted the cell, its ground stays in sight as a band along the bottom.
 */
static void draw_costs(Ui *ui, const Picture *picture, const BoardLayout *layout, const Palette *palette)
{
    FOR_CELLS_IN_VIEW (cell, layout) {
        const int32_t cost = cost_at(picture, grid_index(&picture->inks, cell));
        Rect rect = layout_rect(layout, cell);
        const bool is_bare = picture_ink_at(picture, cell) == INK_FLOOR;
        if (cost == 0) {
            continue;
        }
        if (is_bare) {
            draw_disc(ui->canvas, rect_centre(rect), layout_length(layout, 0.27F), palette->grounds[cost]);
        } else {
            rect = rect_cut_bottom(&rect,
                                   layout->side >= SMALLEST_TAGGED ? layout->side * 3 / 8 : layout->side / 7);
            draw_fill(ui->canvas, rect, palette->grounds[cost]);
        }
        if (layout->side >= (is_bare ? SMALLEST_RULED : SMALLEST_TAGGED)) {
            const Font font = {max_int(is_bare ? layout->side / 2 : rect.height, SMALLEST_DIGIT + 1),
                               !is_bare};
            draw_glyph_centred(ui->canvas, font, (uint32_t)('0' + cost), rect_centre(rect), ui->theme->text);
        }
    }
}

static void draw_cells(Ui *ui, const Picture *picture, const BoardLayout *layout, const Palette *palette)
{
    FOR_CELLS_IN_VIEW (cell, layout) {
        const Ink ink = picture_ink_at(picture, cell);
        draw_ink_cell(ui, palette, layout_rect(layout, cell), ink,
                      number_at(picture, layout, cell).width > 0);
        const int32_t cost = cost_at(picture, grid_index(&picture->inks, cell));
        if (ink == INK_FLOOR && cost > 0) {
            draw_ground_cell(ui, palette, layout_rect(layout, cell), cost);
        }
        if (ink_is_of_set(ink)) {
            draw_set_outline(ui, picture, layout, cell);
        }
    }
}

static void draw_ruling(Ui *ui, const BoardLayout *layout)
{
    const Colour ruling = colour_fade(ui->theme->dim, 0.2F);
    const Rect view = layout->view;
    for (int32_t row = layout->first.row + 1; row < layout->end.row; row++) {
        draw_fill(ui->canvas, (Rect){view.x, layout->rect.y + row * layout->side, view.width, 1}, ruling);
    }
    for (int32_t column = layout->first.column + 1; column < layout->end.column; column++) {
        draw_fill(ui->canvas, (Rect){layout->rect.x + column * layout->side, view.y, 1, view.height}, ruling);
    }
}

/* From a dot in the child to the rim of its parent, whose number stays clear. */
static void draw_arrow(Ui *ui, Point from, Point to, float side, Colour colour)
{
    const Point heading = {to.x - from.x, to.y - from.y};
    const Point head = point_between(to, from, 0.5F * side / hypotf(heading.x, heading.y));
    draw_disc(ui->canvas, from, 0.07F * side, colour);
    draw_line(ui->canvas, from, head, fmaxf(0.022F * side, 1.2F), colour);
    draw_arrowhead(ui->canvas, head, heading, fmaxf(0.09F * side, 3.5F), colour);
}

/* In the floor's colour, against which every set and wall stands out. */
static void draw_parents(Ui *ui, const Picture *picture, const BoardLayout *layout)
{
    FOR_CELLS_IN_VIEW (cell, layout) {
        const int32_t index = grid_index(&picture->inks, cell);
        const int32_t parent = picture->parents[index];
        if (parent >= 0 && parent != index) {
            draw_arrow(ui, layout_centre(layout, cell),
                       layout_centre(layout, grid_cell(&picture->inks, parent)), (float)layout->side,
                       ui->theme->floor);
        }
    }
}

/* Over any arrows, on a patch of the cell's own colour. */
static void draw_numbers(Ui *ui, const Picture *picture, const BoardLayout *layout, const Palette *palette)
{
    FOR_CELLS_IN_VIEW (cell, layout) {
        const CellNumber number = number_at(picture, layout, cell);
        const Rect rect = layout_rect(layout, cell);
        const Ink ink = picture_ink_at(picture, cell);
        if (number.width > 0 && picture->parents != NULL) {
            draw_fill(ui->canvas, rect_centred_in(rect, number.width, font_cap_height(number.font) + 2),
                      palette->fills[ink]);
        }
        draw_number(ui, &number, rect, palette->pens[ink]);
    }
}

/* A numbered cell of the path becomes a bead on it, so that the path hides no number. */
static void draw_beads(Ui *ui, const Picture *picture, const BoardLayout *layout)
{
    for (int32_t i = 0; i < picture->line.count; i++) {
        const CellNumber number = number_at(picture, layout, picture->line.cells[i]);
        if (number.width > 0) {
            const Rect rect = layout_rect(layout, picture->line.cells[i]);
            const float radius = layout_length(layout, 0.4F);
            draw_box(ui->canvas, rect, radius, PATH_COLOUR);
            draw_box_outline(ui->canvas, rect, radius, fmaxf(layout_length(layout, 0.04F), 1), PATH_EDGE);
            draw_number(ui, &number, rect, PATH_EDGE);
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
    const float side = fmaxf(0.9F * (float)rect.width / (float)picture->inks.columns,
                             fminf(13 * ui->scale, (float)rect.height / 24));
    for (int32_t i = 0; maze != NULL && i < min_int(maze->goals.count, MOST_GOALS_DRAWN); i++) {
        const Point centre = small_map_centre(rect, &picture->inks, maze->goals.cells[i]);
        draw_posed(ui, PIECE_EXIT, (Pose){centre, side, 0});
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
    /* A single pixel has no room for a mark, so it takes the mark's colour. */
    Palette palette = palette_of(ui->theme);
    palette.fills[INK_UNREAD] = ui->theme->line;
    palette.fills[INK_FOOTHOLD] = ui->theme->green;
    memcpy(&palette.fills[INK_CUT_OFF], &palette.fills[INK_SET], SET_INKS * sizeof *palette.fills);
    for (int32_t i = 0; i < grid_area(inks); i++) {
        const int32_t cost = inks->tiles[i] == INK_FLOOR ? cost_at(picture, i) : 0;
        colours[i] = cost > 0 ? palette.grounds[cost] : palette.fills[inks->tiles[i]];
    }
    for (int32_t i = 0; i < picture->line.count; i++) {
        colours[grid_index(inks, picture->line.cells[i])] = ui->theme->states.thread;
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
    const Palette palette = palette_of(ui->theme);
    draw_cells(ui, picture, layout, &palette);
    if (layout->side >= SMALLEST_RULED) {
        draw_ruling(ui, layout);
    }
    if (picture->parents != NULL && layout->side >= SMALLEST_ARROWED) {
        draw_parents(ui, picture, layout);
    }
    draw_numbers(ui, picture, layout, &palette);
    const float width = fmaxf(layout_length(layout, 0.2F), 2.5F);
    draw_path(ui, picture, layout, 1.8F * width, PATH_EDGE);
    draw_path(ui, picture, layout, width, PATH_COLOUR);
    draw_beads(ui, picture, layout);
    draw_costs(ui, picture, layout, &palette);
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
        const float radius = fmaxf(layout_length(&layout, 0.68F), 9);
        const float stroke = fmaxf(radius / 9, 2);
        const Point centre = small_map_centre(rect, &picture->inks, picture->focus);
        draw_ring(ui->canvas, centre, radius + stroke / 2, 2 * stroke, ui->theme->background);
        draw_ring(ui->canvas, centre, radius, stroke, ui->theme->text);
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
