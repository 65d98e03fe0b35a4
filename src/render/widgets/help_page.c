#include "render/widgets.h"

#include "base/text.h"
#include "render/ground.h"
#include "render/pieces.h"

static void draw_tile(Ui *ui, Rect rect, Colour ground, char letter, Colour ink)
{
    draw_box(ui->canvas, rect, 2 * ui->scale, ground);
    draw_glyph_centred(ui->canvas, (Font){rect.height * 2 / 3, true}, (uint32_t)letter, rect_centre(rect),
                       ink);
}

static void draw_symbol(Ui *ui, Rect rect, int32_t symbol)
{
    const Theme *theme = ui->theme;
    const Point centre = rect_centre(rect);
    const float side = (float)rect.height;
    switch (symbol) {
    case SYMBOL_WALL:
    case SYMBOL_STONES:
        draw_ground_sample(ui, rect, symbol == SYMBOL_WALL ? PLACE_HEDGES : PLACE_GRAVEYARD, TERRAIN_WALLS,
                           TILE_WALL, false);
        break;
    case SYMBOL_TRAIL:
        draw_tile(ui, rect, theme->floor, '.', theme->player);
        break;
    case SYMBOL_LIGHT:
        draw_tile(ui, rect, colour_mix(theme->floor, theme->runner, 0.35F), '.', theme->gold);
        break;
    case SYMBOL_ARROW:
        draw_zombie_arrow(ui, centre, (Point){1, 0}, 1.15F * side);
        break;
    case SYMBOL_GREEN:
    case SYMBOL_BLUE:
    case SYMBOL_PAINT:
        draw_ground_sample(ui, rect, PLACE_MARSH, TERRAIN_FLOOD,
                           symbol == SYMBOL_GREEN ? TILE_FLOOR : TILE_WALL, symbol == SYMBOL_PAINT);
        break;
    case SYMBOL_FLOOD_PLAYER:
    case SYMBOL_FLOOD_EXIT:
        draw_flood_end(ui, symbol == SYMBOL_FLOOD_EXIT ? PIECE_EXIT : PIECE_PLAYER, centre, 0.68F * side,
                       symbol == SYMBOL_FLOOD_EXIT ? theme->blue : theme->green);
        break;
    case SYMBOL_FOOTHOLD:
    case SYMBOL_BLOCKER:
    case SYMBOL_GAP:
        draw_descent_cell(ui, centre, 1.3F * side,
                          (Tile[]){TILE_FLOOR, TILE_WALL, TILE_VOID}[symbol - SYMBOL_FOOTHOLD]);
        break;
    default:
        if (symbol < PIECE_COUNT) {
            draw_posed(ui, (Piece)symbol, (Pose){centre, side, 0});
        } else {
            draw_puzzle_letter(ui, (char)(symbol - SYMBOL_PUZZLE), PLACE_MARSH, rect);
        }
    }
}

static void draw_legend(Ui *ui, Rect room, const HelpPage *page)
{
    int32_t count = 0;
    int32_t longest = 0;
    while (count < COUNT_OF(page->legend) && page->legend[count].meaning != NULL) {
        longest = max_int(longest, utf8_length(page->legend[count++].meaning));
    }
    const int32_t height = min_int(ui_px(ui, 40), room.height / max_int(count, 1));
    for (int32_t i = 0; i < count; i++) {
        Rect row = rect_cut_top(&room, height);
        draw_symbol(ui, rect_centred_in(rect_cut_left(&row, height), height * 2 / 3, height * 2 / 3),
                    page->legend[i].symbol);
        rect_cut_left(&row, ui_px(ui, 8));
        draw_text(ui, row, ALIGN_LEFT, font_to_fit(ui_font(ui, 15), longest, row.width), ui->theme->text,
                  page->legend[i].meaning);
    }
}

void draw_help_page(Ui *ui, Rect room, const HelpPage *page)
{
    draw_panel(ui, room);
    room = rect_inset(room, ui_px(ui, 22), ui_px(ui, 14));
    draw_text(ui, rect_cut_top(&room, ui_px(ui, 40)), ALIGN_LEFT, ui_bold(ui, 24), ui->theme->text,
              page->title);
    rect_cut_top(&room, ui_px(ui, 8));
    draw_legend(ui, rect_cut_right(&room, room.width * 3 / 8), page);
    rect_cut_right(&room, ui_px(ui, 22));
    draw_paragraph(ui, room, ALIGN_LEFT, ui_font(ui, 16), ui->theme->text, page->rules);
}
