#include "render/widgets.h"

#include <math.h>

#include "maze/carve.h"
#include "render/ground.h"
#include "render/pieces.h"

enum {
    LETTER_ROWS = 5,
    LOGO_ROWS = 9,
    LOGO_COLUMNS = 53,
    BOUND_COLUMN = 24,
    WALK_MS = 900,
    BACKDROP_SEED = 11
};

// clang-format off
static const char *const LETTERS[LETTER_ROWS] = {
    "## ## ##### ##### ##### ####  ##### #   # ##  # #### ",
    "##### #   #    ## #     #  #  #   # #   # ### # #  ##",
    "# # # #####  ###  ####  ##### #   # #   # # ### #   #",
    "#   # #   # ##    #     #   # #   # #   # #  ## #  ##",
    "#   # #   # ##### ##### ##### ##### ##### #   # #### ",
};
// clang-format on

static void draw_letters(Ui *ui, const BoardLayout *layout)
{
    FOR_CELLS_IN_VIEW (cell, layout) {
        if (cell.row < LETTER_ROWS && LETTERS[cell.row][cell.column] == '#') {
            const Colour colour = cell.column < BOUND_COLUMN
                                      ? ui->theme->text
                                      : colour_mix(ui->theme->wall, ui->theme->text, 0.2F);
            draw_fill(ui->canvas, layout_rect(layout, cell), colour);
        }
    }
}

/* Under the name, the whole game in one corridor. */
static void draw_chase(Ui *ui, const BoardLayout *layout, Time since)
{
    enum { ROW = 7, PLAYER_COLUMN = 30, ZOMBIE_LAG = 10, COIN_COLUMN = 41, EXIT_COLUMN = LOGO_COLUMNS - 2 };
    const float side = layout_length(layout, 2);
    const Point start = layout_centre(layout, (Cell){ROW, 1});
    const float walked = ease_out(ui_progress(ui, since, WALK_MS));
    const Point player = point_between(start, layout_centre(layout, (Cell){ROW, PLAYER_COLUMN}), walked);
    for (Cell cell = {ROW, 0}; layout_centre(layout, cell).x < player.x; cell.column += 2) {
        draw_disc(ui->canvas, layout_centre(layout, cell), side * 0.12F,
                  colour_fade(ui->theme->player, 0.15F + 0.7F * (float)cell.column / PLAYER_COLUMN));
    }
    const Point zombie = point_between(start, layout_centre(layout, (Cell){ROW, ZOMBIE_LAG}), walked);
    draw_zombie_arrow(ui, (Point){zombie.x + side, zombie.y}, (Point){1, 0}, side);
    draw_piece(ui, PIECE_ZOMBIE, zombie, side);
    draw_piece(ui, PIECE_COIN, layout_centre(layout, (Cell){ROW, COIN_COLUMN}), side);
    draw_piece(ui, PIECE_EXIT, layout_centre(layout, (Cell){ROW, EXIT_COLUMN}), side);
    draw_piece(ui, PIECE_PLAYER, player, side);
}

void draw_logo(Ui *ui, Rect room, Time since)
{
    const BoardLayout layout = layout_fit(&(Grid){LOGO_ROWS, LOGO_COLUMNS, NULL}, room);
    draw_letters(ui, &layout);
    draw_chase(ui, &layout, since);
}

void draw_backdrop(Ui *ui, int32_t clear_width)
{
    enum { ROWS = 27, FADE_CELLS = 10 };
    const Rect screen = canvas_area(ui->canvas);
    const int32_t side = max_int(screen.height, screen.width / 4) / ROWS + 1;
    Grid grid;
    if (!carve_maze(&grid, &(CarveSpec){ROWS, (screen.width / side + 1) | 1, .seed = BACKDROP_SEED})) {
        return;
    }
    const BoardLayout layout = layout_scrolled(&grid, screen, side, (Point){0, 0});
    FOR_CELLS_IN_VIEW (cell, &layout) {
        const float outwards =
            fabsf(layout_centre(&layout, cell).x - rect_centre(screen).x) - (float)(clear_width + side) / 2;
        const float clear_of_keys = clamp_unit((float)(layout.end.row - cell.row - 3) / 5);
        const float strength = clamp_unit(outwards / layout_length(&layout, FADE_CELLS)) * clear_of_keys;
        if (grid_tile(&grid, cell) == TILE_WALL && strength > 0) {
            draw_fill(ui->canvas, layout_rect(&layout, cell),
                      colour_mix(ui->theme->background, ui->theme->wall, 0.3F * strength));
        }
    }
    grid_free(&grid);
}
