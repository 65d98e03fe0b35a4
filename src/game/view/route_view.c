/* The best way is a broad band and the player's a thin line on top of it, so that they differ in more than
 * colour, and a detour is a line with no band under it. Fills are solid and outlined in the same way. */
#include "game/view/view.h"

#include <math.h>

#include "engine/levels/flood/flood.h"
#include "render/ground.h"
#include "render/pieces.h"
#include "render/widgets.h"

enum {
    CAPTION_POINTS = 17,
    LEGEND_POINTS = 20,
    PADDING_POINTS = 4,
    NARROWEST_POINTS = 135,
    PIECE_POINTS = 9
};

Fills fills_of(const Route *route, int32_t reached)
{
    Fills fills = {.board = route->board};
    Events events = {0};
    level_begin(route->board, &fills.state);
    for (int32_t i = 1; i <= reached; i++) {
        route->board->rules->act(route->board, &fills.state, action_fill(route->points[i].cell), &events);
    }
    return fills;
}

bool fills_cover(const Fills *fills, Cell cell)
{
    return grid_contains(&fills->board->grid, cell) && flood_is_painted(fills->board, &fills->state, cell);
}

static Colour band_colour(const Theme *theme)
{
    return colour_mix(theme->floor, theme->gold, 0.52F);
}

static void draw_walk(Ui *ui, const BoardLayout *layout, const Route *route, float width, Colour colour)
{
    for (int32_t i = 1; i < route->count; i++) {
        draw_line(ui->canvas, layout_centre(layout, route->points[i - 1].cell),
                  layout_centre(layout, route->points[i].cell), width, colour);
    }
}

static void draw_fills(Ui *ui, const BoardLayout *layout, const RouteCard *card)
{
    const Fills best = fills_of(&card->best, card->best.count - 1);
    const Fills taken = fills_of(&card->taken, card->taken.count - 1);
    FOR_CELLS_IN_VIEW (cell, layout) {
        if (fills_cover(&best, cell)) {
            draw_fill(ui->canvas, layout_rect(layout, cell), band_colour(ui->theme));
        }
        for (Direction edge = 0; edge < DIRECTION_COUNT && fills_cover(&taken, cell); edge++) {
            if (!fills_cover(&taken, cell_step(cell, edge))) {
                draw_cell_edge(ui, layout, cell, edge, max_int(layout->side / 6, 1), ui->theme->text);
            }
        }
    }
}

static int32_t cell_side(const Grid *grid, Rect room)
{
    return max_int(min_int(room.width / grid->columns, room.height / grid->rows), 1);
}

static void draw_board(Ui *ui, Rect room, const RouteCard *card)
{
    const Board *board = card->taken.board;
    BoardLayout layout = layout_scrolled(&board->grid, room, cell_side(&board->grid, room), (Point){0, 0});
    layout.rim = min_int(board_frame_width(ui), layout.side);
    draw_board_ground(ui, &layout, board, place_of(&(GameSetup){0}, board->level));
    draw_fill(ui->canvas, rect_inset(layout.view, -2 * layout.rim, -2 * layout.rim),
              colour_fade(ui->theme->panel, 0.55F));
    const float side = fminf((float)layout.side, 26 * ui->scale);
    if (card->taken.points[card->taken.count - 1].filled) {
        draw_fills(ui, &layout, card);
    } else {
        draw_walk(ui, &layout, &card->best, fmaxf(0.9F * side, 3.5F), band_colour(ui->theme));
        draw_walk(ui, &layout, &card->taken, fmaxf(0.24F * side, 1.2F), ui->theme->text);
    }
    const float piece = fmaxf(side, PIECE_POINTS * ui->scale);
    for (int32_t i = 0; i < board->coin_count; i++) {
        draw_piece(ui, PIECE_COIN, layout_centre(&layout, board->coins[i]), fmaxf(side, piece / 2));
    }
    for (int32_t i = 0; i < board->hunter_count; i++) {
        const Point bed = layout_centre(&layout, board->hunters[i].cell);
        draw_hunter(ui, (Pose){bed, piece, 0}, board->hunters[i].kind, MOOD_STUCK, bed);
    }
    draw_piece(ui, PIECE_START, layout_centre(&layout, board->start), piece);
    draw_piece(ui, PIECE_EXIT, layout_centre(&layout, board->exit), piece);
}

static Rect board_room(const Ui *ui, Rect card)
{
    rect_cut_top(&card, ui_px(ui, CAPTION_POINTS));
    return rect_inset(card, ui_px(ui, 2 * PADDING_POINTS), ui_px(ui, 2 * PADDING_POINTS));
}

static void draw_route_card(Ui *ui, Rect room, const RouteCard *card)
{
    const int32_t padding = ui_px(ui, PADDING_POINTS);
    Rect panel = rect_inset(room, padding / 2, padding / 2);
    draw_panel(ui, panel);
    panel = rect_inset(panel, 2 * padding, padding / 2);
    Rect caption = rect_cut_top(&panel, ui_px(ui, CAPTION_POINTS));
    draw_text_and_advance(ui, &caption, ui_bold(ui, 12), ui->theme->text, card->name.text, padding);
    draw_text(ui, caption, ALIGN_RIGHT, ui_font(ui, 12), ui->theme->dim, card->note.text);
    draw_board(ui, board_room(ui, room), card);
}

static Rect card_room(Rect room, int32_t count, int32_t columns, int32_t index)
{
    const int32_t width = room.width / columns;
    const int32_t height = room.height / ((count + columns - 1) / columns);
    return (Rect){room.x + index % columns * width, room.y + index / columns * height, width, height};
}

/* Of the ways to fill every row, the one that gives the boards the largest cells. */
static int32_t best_columns(const Ui *ui, Rect room, const RouteCard *cards, int32_t count)
{
    int32_t best = 1;
    int32_t best_sum = 0;
    for (int32_t columns = 1; columns <= count && room.width / columns >= ui_px(ui, NARROWEST_POINTS);
         columns++) {
        int32_t sum = 0;
        for (int32_t i = 0; i < count && count % columns == 0; i++) {
            sum += cell_side(&cards[i].taken.board->grid, board_room(ui, card_room(room, count, columns, i)));
        }
        best = sum >= best_sum ? columns : best;
        best_sum = max_int(sum, best_sum);
    }
    return best;
}

static void draw_legend(Ui *ui, Rect room)
{
    const struct {
        const char *words;
        int32_t points;
        Colour colour;
    } marks[] = {{"your way", 2, ui->theme->text}, {"a best way", 8, band_colour(ui->theme)}};
    room = rect_centred_in(room, ui_px(ui, 250), room.height);
    for (int32_t i = 0; i < COUNT_OF(marks); i++) {
        const Rect sample = rect_cut_left(&room, ui_px(ui, 36));
        draw_box(ui->canvas, rect_centred_in(sample, ui_px(ui, 24), ui_px(ui, marks[i].points)),
                 4 * ui->scale, marks[i].colour);
        draw_text_and_advance(ui, &room, ui_font(ui, 12), ui->theme->dim, marks[i].words, ui_px(ui, 16));
    }
}

void draw_route_cards(Ui *ui, Rect room, const RouteCard *cards, int32_t count)
{
    draw_legend(ui, rect_cut_bottom(&room, ui_px(ui, LEGEND_POINTS)));
    const int32_t columns = best_columns(ui, room, cards, count);
    for (int32_t i = 0; i < count; i++) {
        draw_route_card(ui, card_room(room, count, columns, i), &cards[i]);
    }
}
