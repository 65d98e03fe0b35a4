#include "game/campaign/drawing.h"

#include <string.h>

#include "render/ui.h"

/* In order of preference. */
static const Cell BESIDE[] = {{-1, 0}, {1, 0}, {0, 1}, {0, -1}, {-1, 1}, {-1, -1}, {1, 1}, {1, -1}};

static bool is_free_wall(const Board *board, const CoinTags *tags, Cell cell)
{
    for (int32_t coin = 0; coin < board->coin_count; coin++) {
        if (cell_equal(tags->cells[coin], cell)) {
            return false;
        }
    }
    return grid_contains(&board->grid, cell) && !grid_is_floor(&board->grid, cell);
}

static int32_t walls_around(const Grid *grid, Cell cell)
{
    int32_t walls = 0;
    for (int32_t i = 0; i < COUNT_OF(BESIDE); i++) {
        walls += !grid_is_floor(grid, (Cell){cell.row + BESIDE[i].row, cell.column + BESIDE[i].column});
    }
    return walls;
}

static Cell choose_place(const Board *board, const CoinTags *tags, Cell coin)
{
    for (int32_t i = 0; i < COUNT_OF(BESIDE); i++) {
        const Cell place = {coin.row + BESIDE[i].row, coin.column + BESIDE[i].column};
        if (is_free_wall(board, tags, place)) {
            return place;
        }
    }
    return coin;
}

CoinTags coin_tags_place(const Board *board)
{
    CoinTags tags;
    for (int32_t coin = 0; coin < MAX_COINS; coin++) {
        tags.cells[coin] = board->coins[coin];
    }
    /* The coins with the least choice choose first. */
    for (int32_t walls = 1; walls <= COUNT_OF(BESIDE); walls++) {
        for (int32_t coin = 0; coin < board->coin_count; coin++) {
            if (walls_around(&board->grid, board->coins[coin]) == walls) {
                tags.cells[coin] = choose_place(board, &tags, board->coins[coin]);
            }
        }
    }
    return tags;
}

void draw_coin_tag(Ui *ui, const BoardLayout *layout, Cell coin, Cell place, int32_t steps)
{
    const Theme *theme = ui->theme;
    const Rect tag = rect_inset(layout_rect(layout, place), 0, layout->side / 12);
    const Point centre = rect_centre(tag);
    const Point target = layout_centre(layout, coin);
    const float radius = layout_length(layout, 0.26F);
    const float stroke = layout_length(layout, 0.055F);
    draw_line(ui->canvas, centre, point_between(centre, target, 0.68F), 3 * stroke, theme->gold);
    draw_box(ui->canvas, tag, radius, theme->background);
    draw_box_outline(ui->canvas, tag, radius, stroke, theme->gold);

    const Label number = label_number(steps);
    const int32_t digits = (int32_t)strlen(number.text);
    const Font font = {round_to_pixel(layout_length(layout, digits > 2 ? 0.48F : 0.63F)), true};
    const float pitch = (float)text_width(font, "0");
    for (int32_t i = 0; i < digits; i++) {
        const Point middle = {centre.x + pitch * (float)(2 * i + 1 - digits) / 2, centre.y};
        draw_glyph_centred(ui->canvas, font, (uint32_t)number.text[i], middle, theme->text);
    }
}
