#include "render/pieces.h"

#include <math.h>

#include "render/world/materials.h"

/* On a board that is larger than this, a spot of the overview stands for several cells. */
enum { OVERVIEW_SIDE = 256, SHADES = 16, WALKED = SHADES };

struct Overview {
    int32_t rows;
    int32_t columns;
    uint8_t *shades; /* for each spot, WALKED or its share of floor; they lie after the colours */
    Colour colours[];
};

static int32_t overview_index(const Overview *overview, const Grid *grid, Cell cell)
{
    return cell.row * overview->rows / grid->rows * overview->columns +
           cell.column * overview->columns / grid->columns;
}

/* Where the cells of a spot begin, along one axis. */
static int32_t first_cell(int32_t spot, int32_t spots, int32_t cells)
{
    return (spot * cells + spots - 1) / spots;
}

static uint8_t shade_of(const Overview *overview, const Grid *grid, Cell spot)
{
    const Cell first = {first_cell(spot.row, overview->rows, grid->rows),
                        first_cell(spot.column, overview->columns, grid->columns)};
    const Cell end = {first_cell(spot.row + 1, overview->rows, grid->rows),
                      first_cell(spot.column + 1, overview->columns, grid->columns)};
    int32_t floors = 0;
    for (Cell cell = first; cell.row < end.row; cell.row++) {
        for (cell.column = first.column; cell.column < end.column; cell.column++) {
            floors += grid_tile(grid, cell) == TILE_FLOOR;
        }
    }
    return (uint8_t)((SHADES - 1) * floors / ((end.row - first.row) * (end.column - first.column)));
}

Overview *overview_create(const Grid *grid)
{
    const int32_t rows = min_int(grid->rows, OVERVIEW_SIDE);
    const int32_t columns = min_int(grid->columns, OVERVIEW_SIDE);
    const int32_t spots = rows * columns;
    Overview *overview = malloc(sizeof *overview + (size_t)spots * (sizeof(Colour) + 1));
    if (overview == NULL) {
        return NULL;
    }
    *overview = (Overview){rows, columns, (uint8_t *)&overview->colours[spots]};
    for (int32_t i = 0; i < spots; i++) {
        overview->shades[i] = shade_of(overview, grid, (Cell){i / columns, i % columns});
    }
    return overview;
}

void overview_mark_walked(Overview *overview, const Grid *grid, Cell cell)
{
    overview->shades[overview_index(overview, grid, cell)] = WALKED;
}

Rect overview_fit(const Ui *ui, const Grid *grid, Rect room)
{
    const float fitting =
        fminf((float)room.width / (float)grid->columns, (float)room.height / (float)grid->rows);
    const float side = fitting >= 2 ? floorf(fitting) : fitting; /* whole pixels keep the walls even */
    const int32_t least = ui_px(ui, 8);
    return rect_centred_in(room, max_int(round_to_pixel(side * (float)grid->columns), least),
                           max_int(round_to_pixel(side * (float)grid->rows), least));
}

/* Where a point of the large view lies on the small one. */
static Point shrunk(const SmallBoard *small, const BoardLayout *seen, int32_t x, int32_t y)
{
    return (Point){(float)small->rect.x +
                       (float)small->rect.width * (float)(x - seen->rect.x) / (float)seen->rect.width,
                   (float)small->rect.y +
                       (float)small->rect.height * (float)(y - seen->rect.y) / (float)seen->rect.height};
}

void draw_overview(Ui *ui, Overview *overview, const SmallBoard *small, const BoardLayout *seen)
{
    const Theme *theme = ui->theme;
    const Colour wall = material_of(theme, small->place, STUFF_WALL).colour;
    Colour inks[SHADES + 1] = {[WALKED] = colour_mix(theme->player, theme->text, 0.3F)};
    for (int32_t shade = 0; shade < SHADES; shade++) {
        inks[shade] = colour_mix(wall, theme->floor, (float)shade / (SHADES - 1));
    }
    for (int32_t i = 0; i < overview->rows * overview->columns; i++) {
        overview->colours[i] = inks[overview->shades[i]];
    }
    const Rect panel = rect_inset(small->rect, -ui_px(ui, 8), -ui_px(ui, 8));
    draw_box(ui->canvas, panel, 8 * ui->scale, theme->background);
    draw_box_outline(ui->canvas, panel, 8 * ui->scale, (float)ui_px(ui, 1), theme->wall);
    draw_mosaic(ui->canvas, small->rect, overview->colours, overview->rows, overview->columns);
    if (seen != NULL) {
        draw_small_map_view(ui, shrunk(small, seen, seen->view.x, seen->view.y),
                            shrunk(small, seen, rect_right(seen->view), rect_bottom(seen->view)),
                            ui_px(ui, 1));
    }
}

/* Zombies may be a crowd, so they are dots that keep to about their cells. */
void draw_small_piece(Ui *ui, const SmallBoard *small, Piece piece, Cell cell)
{
    const Point centre = small_map_centre(small->rect, small->grid, cell);
    if (piece == PIECE_ZOMBIE) {
        draw_disc(ui->canvas, centre, 2.6F * ui->scale, ui->theme->zombie);
    } else {
        draw_posed(ui, piece, (Pose){centre, 13 * ui->scale, 0});
    }
}
