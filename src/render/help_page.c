#include "render/help_page.h"

#include "base/utf8.h"
#include "render/puzzle/picture.h"

static void draw_tile(Ui *ui, Rect rect, Colour ground, char letter, Colour ink)
{
    draw_box(ui->canvas, rect, 2 * ui->scale, ground);
    draw_glyph_centred(ui->canvas, (Font){rect.height * 2 / 3, true}, (uint32_t)letter, rect_centre(rect),
                       ink);
}

static void draw_symbol(Ui *ui, Rect rect, int32_t symbol)
{
    const Theme *theme = ui->theme;
    const struct {
        Colour ground;
        char letter;
        Colour ink;
    } tiles[] = {
        [SYMBOL_WALL] = {theme->wall, ' ', 0},
        [SYMBOL_TRAIL] = {theme->floor, '.', theme->player},
        [SYMBOL_GREEN] = {theme->green, ' ', 0},
        [SYMBOL_BLUE] = {theme->blue, '_', theme->paint},
        [SYMBOL_PAINT] = {theme->paint, '.', theme->blue},
        [SYMBOL_LIGHT] = {theme->lit_floor.middle, '.', theme->gold},
        [SYMBOL_RED] = {theme_red(theme), 'R', theme->exit},
        [SYMBOL_YELLOW] = {theme_yellow(theme), 'Y', theme->gold},
    };
    if (symbol < PIECE_COUNT) {
        draw_piece(ui, (Piece)symbol, rect_centre(rect), (float)rect.height);
    } else if (symbol > SYMBOL_PUZZLE) {
        draw_puzzle_letter(ui, (char)(symbol - SYMBOL_PUZZLE), rect);
    } else if (symbol == SYMBOL_ARROW) {
        draw_zombie_arrow(ui, rect_centre(rect), (Point){1, 0}, 1.15F * (float)rect.height);
    } else {
        draw_tile(ui, rect, tiles[symbol].ground, tiles[symbol].letter, tiles[symbol].ink);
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
