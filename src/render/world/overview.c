#include "render/ground.h"

#include "render/pieces.h"

static int32_t overview_index(const Overview *overview, const Grid *grid, Cell cell)
{
    return cell.row * overview->rows / grid->rows * overview->columns +
           cell.column * overview->columns / grid->columns;
}

Overview *overview_create(const Grid *grid)
{
    Overview *overview = calloc(1, sizeof *overview);
    int32_t(*tallies)[2] = array_new(OVERVIEW_SIDE * OVERVIEW_SIDE, sizeof *tallies); /* all, and floor */
    if (overview == NULL || tallies == NULL) {
        free(overview);
        free(tallies);
        return NULL;
    }
    overview->rows = min_int(grid->rows, OVERVIEW_SIDE);
    overview->columns = min_int(grid->columns, OVERVIEW_SIDE);
    /* A run of squares is counted at a time, since a division for each would take several frames. */
    for (Cell cell = {0, 0}; cell.row < grid->rows; cell = (Cell){cell.row + 1, 0}) {
        const int32_t first = overview_index(overview, grid, cell);
        for (int32_t i = 0; i < overview->columns; i++) {
            const int32_t end = ((i + 1) * grid->columns + overview->columns - 1) / overview->columns;
            int32_t floors = 0;
            tallies[first + i][0] += end - cell.column;
            for (; cell.column < end; cell.column++) {
                floors += grid_tile(grid, cell) == TILE_FLOOR;
            }
            tallies[first + i][1] += floors;
        }
    }
    for (int32_t i = 0; i < overview->rows * overview->columns; i++) {
        overview->openness[i] = (uint8_t)(UINT8_MAX * tallies[i][1] / max_int(tallies[i][0], 1));
    }
    free(tallies);
    return overview;
}

void overview_mark_walked(Overview *overview, const Grid *grid, Cell cell)
{
    overview->walked[overview_index(overview, grid, cell)] = true;
}

void draw_overview(Ui *ui, Overview *overview, const Grid *grid, Rect room, const BoardLayout *layout,
                   Cell player, Cell exit)
{
    const Theme *theme = ui->theme;
    for (int32_t i = 0; i < overview->rows * overview->columns; i++) {
        overview->colours[i] = overview->walked[i] ? theme->green
                                                   : colour_mix(theme->wall, theme->floor,
                                                                (float)overview->openness[i] / UINT8_MAX);
    }
    const int32_t height = clamp_int(room.width * grid->rows / grid->columns, ui_px(ui, 8), room.height);
    const int32_t width = clamp_int(height * grid->columns / grid->rows, ui_px(ui, 8), room.width);
    const Rect rect = {room.x + (room.width - width) / 2, room.y, width, height};
    draw_small_map(ui, rect, overview->colours, overview->rows, overview->columns);
    draw_small_map_view(ui, small_map_corner(rect, grid, layout->first),
                        small_map_corner(rect, grid, layout->end), ui_px(ui, 1));
    draw_piece(ui, PIECE_EXIT, small_map_corner(rect, grid, exit), 12 * ui->scale);
    draw_piece(ui, PIECE_PLAYER, small_map_corner(rect, grid, player), 10 * ui->scale);
}
