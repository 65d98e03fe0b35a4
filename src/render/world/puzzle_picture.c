#include "render/pieces.h"

#include "render/ground.h"

static void draw_by_letter(Ui *ui, char letter, Pose pose, int32_t coins, Point player)
{
    if (letter == '@') {
        draw_posed(ui, PIECE_PLAYER, pose);
    } else if (letter == 'C') {
        draw_posed(ui, PIECE_COIN, pose);
    } else if (letter == 'E') {
        draw_gate(ui, pose, coins, 0, coins == 0 ? 1.0F : 0.0F);
    } else if (letter == 'Z' || letter == 'R') {
        draw_hunter(ui, pose, letter == 'Z' ? HUNTER_ZOMBIE : HUNTER_RUNNER, MOOD_HUNTING, player);
    } else if (letter == FORECAST_LETTER) {
        draw_forecast_ring(ui, (Pose){pose.centre, 1.8F * pose.side, 0}, HUNTER_ZOMBIE);
    } else if (letter == DANGER_LETTER) {
        draw_danger(ui, (Pose){pose.centre, 2.7F * pose.side, 0});
    }
}

BoardLayout puzzle_layout(const Grid *grid, Rect room)
{
    enum { FEWEST_ROWS = 4 }; /* a tiny board is not blown up beyond the cells of one with so many */
    const float rim = 0.36F;  /* in cells */
    const float across = (float)room.width / ((float)grid->columns + 2 * rim);
    const float down = (float)room.height / ((float)max_int(grid->rows, FEWEST_ROWS) + 2.5F * rim);
    BoardLayout layout =
        layout_scrolled(grid, room, max_int((int32_t)(across < down ? across : down), 1), (Point){0, 0});
    layout.rim = (int32_t)layout_length(&layout, rim);
    return layout;
}

BoardLayout draw_puzzle(Ui *ui, const Puzzle *puzzle, Place place, Rect room)
{
    Puzzle copy = *puzzle;
    const Grid grid = puzzle_grid(&copy);
    const BoardLayout layout = puzzle_layout(&grid, room);
    const Rect clip = canvas_clip(ui->canvas, rect_intersect(room, ui->canvas->clip));
    draw_ground(ui, &layout, &(Ground){place, .grid = &grid});
    canvas_clip(ui->canvas, clip);
    FOR_CELLS_IN_VIEW (cell, &layout) {
        draw_by_letter(ui, puzzle_letter(puzzle, cell),
                       (Pose){layout_centre(&layout, cell), (float)layout.side, 0}, puzzle->coin_count,
                       layout_centre(&layout, cell_exists(puzzle->player) ? puzzle->player : cell));
    }
    return layout;
}

void draw_puzzle_letter(Ui *ui, char letter, Place place, Rect room)
{
    const int32_t side = min_int(room.width, room.height);
    const Rect square = rect_centred_in(room, side, side);
    if (side <= 0) {
        return;
    }
    if (letter == '#' || letter == '.' || letter == '_' || letter == PAINT_LETTER) {
        const Tile tile = letter == '#' ? TILE_WALL : (letter == '.' ? TILE_FLOOR : TILE_WATER);
        draw_ground_sample(ui, square, place, TERRAIN_WALLS, tile, letter == PAINT_LETTER);
    } else if (letter == SQUARE_LETTER) {
        draw_waking_square(ui, square, side * 2 / 3, ui->theme->zombie, 1);
    } else {
        const Point centre = rect_centre(square);
        draw_by_letter(ui, letter, (Pose){centre, (float)side, 0}, 0, centre);
    }
}
