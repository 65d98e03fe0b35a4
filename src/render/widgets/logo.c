#include "render/widgets.h"

#include <math.h>

#include "maze/carve.h"
#include "render/ground.h"
#include "render/pieces.h"

enum { LETTER_ROWS = 5, LOGO_COLUMNS = 53, BOUND_COLUMN = 24 };

// clang-format off
static const char *const LETTERS[LETTER_ROWS] = {
    "## ## ##### ##### ##### ####  ##### #   # ##  # #### ",
    "##### #   #    ## #     #  #  #   # #   # ### # #  ##",
    "# # # #####  ###  ####  ##### #   # #   # # ### #   #",
    "#   # #   # ##    #     #   # #   # #   # #  ## #  ##",
    "#   # #   # ##### ##### ##### ##### ##### #   # #### ",
};
// clang-format on

/* The letters stand out from the sky as walls do from the floor: a darker side shows under each. */
void draw_logo(Ui *ui, Rect room)
{
    const int32_t side = min_int(room.width / LOGO_COLUMNS, room.height / (LETTER_ROWS + 1));
    const Rect name = rect_centred_in(room, LOGO_COLUMNS * side, LETTER_ROWS * side);
    for (int32_t row = 0; row < LETTER_ROWS; row++) {
        for (int32_t column = 0; column < LOGO_COLUMNS; column++) {
            if (LETTERS[row][column] == '#') {
                const Colour colour = colour_mix(
                    ui->theme->wall, column < BOUND_COLUMN ? ui->theme->text : ui->theme->states.visited,
                    (column < BOUND_COLUMN ? 1 : 0.7F) - 0.05F * (float)row);
                const Rect block = {name.x + column * side, name.y + row * side, side, side};
                draw_fill(ui->canvas, (Rect){block.x, rect_bottom(block), side, side / 3},
                          colour_mix(ui->theme->background, ui->theme->wall, 0.55F));
                draw_fill(ui->canvas, block, colour);
            }
        }
    }
}

/* The whole game in one corridor, of which `margin` pixels show at each end. */
static void draw_chase(Ui *ui, const BoardLayout *layout, float margin, Time since)
{
    enum { WALK_MS = 900 };
    const float side = layout_length(layout, 1);
    const float y = layout_centre(layout, (Cell){1, 0}).y;
    const float width = (float)ui->canvas->bitmap.width;
    const float walked = ease_out(ui_progress(ui, since, WALK_MS));
    const Point player = {margin * (0.3F + 0.42F * walked), y};
    const Point zombie = {0.3F * margin * walked, y};
    draw_halo(ui, zombie, side, colour_fade(ui->theme->zombie, 0.6F));
    draw_hunter(ui, (Pose){zombie, side, 0}, HUNTER_ZOMBIE, MOOD_HUNTING, player);
    draw_hunter(ui, (Pose){{width - 0.8F * margin, y}, side, 0}, HUNTER_RUNNER, MOOD_ASLEEP, player);
    draw_piece(ui, PIECE_COIN, (Point){width - 0.48F * margin, y}, side);
    draw_piece(ui, PIECE_EXIT, (Point){width - 0.18F * margin, y}, side);
    draw_piece(ui, PIECE_PLAYER, player, side);
}

static void draw_hedges(Ui *ui, Rect room, int32_t side, float margin, Time since)
{
    enum { ROWS = 11, SEED = 11 };
    Grid grid;
    if (!carve_maze(&grid, &(CarveSpec){ROWS, (room.width / side + 4) | 1, .border = true, .seed = SEED})) {
        return;
    }
    for (Cell cell = {1, 1}; cell.column < grid.columns - 1; cell.column++) {
        grid_set(&grid, cell, TILE_FLOOR);
    }
    const BoardLayout layout = layout_scrolled(&grid, room, side, (Point){(float)grid.columns / 2, 0});
    draw_ground(ui, &layout, &(Ground){PLACE_HEDGES, .grid = &grid});
    draw_chase(ui, &layout, margin, since);
    grid_free(&grid);
}

void draw_title_scene(Ui *ui, Rect menu, Time since)
{
    enum { CELLS_HIGH = 18, CELLS_SHOWN = 7, KEYS_POINTS = 42 };
    const Rect window = canvas_area(ui->canvas);
    const int32_t side = max_int(window.height / CELLS_HIGH, 1);
    const Rect maze = {0, window.height - CELLS_SHOWN * side, window.width, CELLS_SHOWN * side};
    const float margin = (float)menu.x;
    draw_scenery(ui, &(Scenery){PLACE_HEDGES, FULL_MOON, maze.y + side / 4, .landmark = 0.5F * margin,
                                .moon = {(float)window.width - 0.52F * margin, 0.27F * (float)window.height},
                                .moon_radius = fminf(1.1F * (float)side, 0.24F * margin)});
    draw_hedges(ui, maze, side, margin, since);
    /* The maze runs out into the dark, where the keys are named. */
    Rect rest = maze;
    draw_fill(ui->canvas, rect_cut_bottom(&rest, ui_px(ui, KEYS_POINTS)), ui->theme->background);
    for (int32_t i = 3 * side; i > 0; i -= 2) {
        draw_fill(ui->canvas, rect_cut_bottom(&rest, 2),
                  colour_fade(ui->theme->background, powf((float)i / (float)(3 * side), 1.5F)));
    }
}
