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

BoardLayout draw_puzzle(Ui *ui, const Puzzle *puzzle, Rect room)
{
    static const Paintwork NO_PAINT;
    const BoardLayout layout = ground_layout(puzzle, room);
    draw_ground(ui, &layout, puzzle, &NO_PAINT);
    FOR_CELLS_IN_VIEW (cell, &layout) {
        draw_by_letter(ui, puzzle_letter(puzzle, cell),
                       (Pose){layout_centre(&layout, cell), (float)layout.side, 0}, puzzle->coin_count,
                       layout_centre(&layout, cell_exists(puzzle->player) ? puzzle->player : cell));
    }
    return layout;
}

void draw_puzzle_letter(Ui *ui, char letter, Rect room)
{
    const int32_t side = min_int(room.width, room.height);
    const Rect square = rect_centred_in(room, side, side);
    if (side <= 0) {
        return;
    }
    if (letter == '#' || letter == '.') {
        draw_tile_sample(ui, square, letter == '#' ? TILE_WALL : TILE_FLOOR, false);
    } else if (letter == '_' || letter == PAINT_LETTER) {
        draw_tile_sample(ui, square, TILE_WATER, letter == PAINT_LETTER);
    } else {
        const Point centre = rect_centre(square);
        draw_by_letter(ui, letter, (Pose){centre, (float)side, 0}, 0, centre);
    }
}
