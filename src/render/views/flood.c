#include "engine/levels/flood/flood.h"

#include "engine/mode.h"
#include "render/actors.h"
#include "render/hint_view.h"
#include "render/level_view.h"
#include "render/spread.h"

enum { ALPHABET = 26, SPREAD_MS_PER_CELL = 14, WET_MS = 120, LABEL_CELLS = 1 };

static void observe(Scene *scene, const Event *event)
{
    if (event->kind == EVENT_PAINTED) {
        spread_from(scene, event->cell);
    }
}

static void describe(const Scene *scene, const Theme *theme, Status *status)
{
    const int32_t moves = scene->state->moves;
    const bool capped = moves * ZOMBIES_PER_FILL > MAX_ZOMBIES;
    status_add(status, "MOVES", label_number(moves), theme->text);
    status_add(status, "PAR", label_number(scene->board->par), theme->dim);
    if (!status->zombies_earned) {
        status_set_goal(status, theme->dim, "Join @ and E with one pool of paint.");
        return;
    }
    status_set_goal(status, theme->dim,
                    "Join @ and E with one pool of paint. Each fill adds %d zombies to level 3.",
                    ZOMBIES_PER_FILL);
    status_add(status, capped ? "ZOMBIES (CAP)" : "ZOMBIES EARNED",
               label_number(moves == 0 ? 0 : zombies_earned(moves)), theme->zombie);
}

/* How far the paint has covered a cell: the last fill is still spreading from where it was poured. */
static float wetness(Ui *ui, const Scene *scene, Cell cell)
{
    if (!flood_is_painted(scene->board, scene->state, cell)) {
        return 0;
    }
    const int32_t distance = spread_at(scene, cell);
    return distance == UNREACHED
               ? 1
               : ui_progress(ui, scene_time_of(scene, EVENT_PAINTED) + distance * SPREAD_MS_PER_CELL, WET_MS);
}

static void draw_cell(Ui *ui, const Scene *scene, const BoardLayout *layout, Cell cell)
{
    const Theme *theme = ui->theme;
    const Rect rect = layout_rect(layout, cell);
    const bool blue = grid_tile(&scene->board->grid, cell) == TILE_BLUE;
    const float wet = wetness(ui, scene, cell);
    const int32_t stroke = max_int(layout->side / 12, 1);
    draw_fill(ui->canvas, rect, colour_mix(blue ? theme->blue : theme->green, theme->paint, wet));
    if (wet > 0.5F) {
        const Point centre = rect_centre(rect);
        draw_disc(ui->canvas, (Point){centre.x, centre.y + layout_length(layout, 0.15F)},
                  layout_length(layout, 0.09F), colour_mix(theme->blue, theme->paint, 0.3F));
    } else if (blue) {
        const Rect mark = {rect.x + layout->side * 3 / 10, rect.y + layout->side * 3 / 4,
                           layout->side * 9 / 20, stroke};
        draw_fill(ui->canvas, mark, colour_mix(theme->blue, theme->paint, 0.5F));
    }
}

static bool in_region(const Board *board, Cell cell, int32_t region)
{
    return grid_contains(&board->grid, cell) && regions_at(&board->own.flood.regions, cell) == region;
}

static void draw_region_outline(Ui *ui, const Board *board, const BoardLayout *layout, Cell member,
                                Colour colour)
{
    const int32_t region = regions_at(&board->own.flood.regions, member);
    FOR_CELLS_IN_VIEW (cell, layout) {
        if (!in_region(board, cell, region)) {
            continue;
        }
        draw_fill(ui->canvas, layout_rect(layout, cell), colour_fade(colour, 0.25F));
        for (Direction edge = 0; edge < DIRECTION_COUNT; edge++) {
            if (!in_region(board, cell_step(cell, edge), region)) {
                draw_cell_edge(ui, layout, cell, edge, max_int(layout->side / 11, 1), colour);
            }
        }
    }
}

static void draw_aim(Ui *ui, const Scene *scene, const BoardLayout *layout)
{
    const Rect cell = layout_rect(layout, scene->aim);
    const Rect board = layout->rect;
    const Colour band = colour_fade(ui->theme->text, 0.2F);
    if (scene->aim.row >= 0) {
        draw_fill(ui->canvas, (Rect){board.x, cell.y, board.width, cell.height}, band);
    }
    if (!cell_exists(scene->aim)) {
        return;
    }
    draw_fill(ui->canvas, (Rect){cell.x, board.y, cell.width, board.height}, band);
    if (!flood_is_painted(scene->board, scene->state, scene->aim)) {
        draw_region_outline(ui, scene->board, layout, scene->aim, ui->theme->text);
    }
    draw_cursor(ui, layout, scene->aim);
}

static void draw_label(Ui *ui, const BoardLayout *layout, Cell place, int32_t number, bool aimed_at)
{
    const Font font = {max_int(layout->side * 11 / 20, 8), aimed_at};
    /* Two letters nearly fill a small cell, so every other pair is brighter, to part it from its neighbours.
     */
    const Colour plain = number >= ALPHABET && number % 2 == 0 ? ui->theme->text : ui->theme->dim;
    const Colour colour = aimed_at ? ui->theme->gold : plain;
    const Rect rect = layout_rect(layout, place);
    const int32_t letters = number < ALPHABET ? 1 : 2;
    const int32_t left = rect.x + (rect.width - letters * font_advance(font)) / 2;
    for (int32_t i = 0; i < letters; i++) {
        draw_glyph(ui->canvas, font, (uint32_t)('A' + number % ALPHABET), left + i * font_advance(font),
                   rect.y + (rect.height + font_cap_height(font)) / 2, colour);
    }
}

static void draw_labels(Ui *ui, const Scene *scene, const BoardLayout *layout)
{
    const Grid *grid = &scene->board->grid;
    for (int32_t row = 0; row < grid->rows; row++) {
        draw_label(ui, layout, (Cell){row, -1}, row, row == scene->aim.row);
        draw_label(ui, layout, (Cell){row, grid->columns}, row, row == scene->aim.row);
    }
    for (int32_t column = 0; column < grid->columns; column++) {
        draw_label(ui, layout, (Cell){-1, column}, column, column == scene->aim.column);
        draw_label(ui, layout, (Cell){grid->rows, column}, column, column == scene->aim.column);
    }
}

static BoardLayout draw(Ui *ui, Scene *scene, Rect room)
{
    const Grid *grid = &scene->board->grid;
    const Grid labelled = {grid->rows + 2 * LABEL_CELLS, grid->columns + 2 * LABEL_CELLS, NULL};
    const Rect to_the_edges = {0, room.y, ui->canvas->bitmap.width, room.height};
    const BoardLayout layout =
        layout_scrolled(grid, to_the_edges, layout_fit(&labelled, to_the_edges).side, (Point){0, 0});
    FOR_CELLS_IN_VIEW (cell, &layout) {
        draw_cell(ui, scene, &layout, cell);
    }
    draw_aim(ui, scene, &layout);
    draw_labels(ui, scene, &layout);
    /* Red is no brighter than green, so without a rim E is lost to anyone who does not see the hue. */
    draw_token(ui->canvas, layout_centre(&layout, scene->board->exit), layout_length(&layout, 0.66F),
               layout_length(&layout, 0.16F), ui->theme->text);
    draw_exit(ui, scene, &layout);
    draw_hint(ui, scene, &layout);
    draw_actors(ui, scene, &layout);
    return layout;
}

static const HelpPage HELP = {
    "Level 2: Flood",
    "Paint regions until one pool of paint touches both you and the exit: it covers the cell, or shares an "
    "edge with it.\n\n"
    "Type a row, then a column: AC, or ACC on the right half. Or aim and confirm. Any region may be painted, "
    "anywhere.\n\n"
    "A fill is final, and each one puts four zombies in the next level.",
    {{PIECE_PLAYER, "You. Nobody walks here"},
     {PIECE_EXIT, "The exit"},
     {SYMBOL_GREEN, "Green"},
     {SYMBOL_BLUE, "Blue"},
     {SYMBOL_PAINT, "Paint"}},
};

const LevelView FLOOD_VIEW = {
    .summary = "Join two places with paint",
    .observe = observe,
    .free_own = spread_free,
    .help = &HELP,
    .describe = describe,
    .draw = draw,
};
