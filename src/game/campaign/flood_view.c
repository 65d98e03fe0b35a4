#include "engine/levels/flood/flood.h"
#include "game/campaign.h"

#include "engine/mode.h"
#include "game/campaign/drawing.h"
#include "game/scene.h"
#include "game/view/view.h"
#include "render/pieces.h"

enum { ALPHABET = 26, SPREAD_MS_PER_CELL = 26, WET_MS = 130, SMALLEST_LABEL_POINTS = 13 };

static void observe(Scene *scene, const Event *event)
{
    if (event->kind == EVENT_PAINTED) {
        spread_from(scene, event->cell);
    }
}

static void describe(const Scene *scene, const Theme *theme, Status *status)
{
    const int32_t pots = scene->board->own.flood.pots;
    const int32_t left = flood_pots_left(scene->board, scene->state);
    const int32_t fills = pots - left;
    const bool capped = fills * ZOMBIES_PER_FILL > MAX_ZOMBIES;
    status_add(status, "MOVES", label_number(scene->state->moves), theme->text);
    status_add(status, "PAR", label_number(scene->board->par), theme->dim);
    if (pots > 0) {
        status_add(status, "POTS", label_number(left), theme->paint);
    }
    if (level_is_doomed(scene->board, scene->state)) {
        status_set_goal(status, theme->exit, "No win is left: %d pot%s cannot join @ and E from here.", left,
                        left == 1 ? "" : "s");
    } else if (pots > 0) {
        status_set_goal(status, theme->dim, "Join @ and E with one pool of paint, before the pots run out.");
    } else if (status->zombies_earned) {
        status_set_goal(status, theme->dim,
                        "Join @ and E with one pool of paint. Each fill adds %d zombies to level 3.",
                        ZOMBIES_PER_FILL);
    } else {
        status_set_goal(status, theme->dim, "Join @ and E with one pool of paint.");
    }
    if (status->zombies_earned) {
        status_add(status,
                   capped     ? "ZOMBIES (CAP)"
                   : pots > 0 ? "ZOMBIES"
                              : "ZOMBIES EARNED",
                   label_number(fills == 0 ? 0 : zombies_earned(fills)), theme->zombie);
    }
}

static const char *heading(const Board *board, const State *state)
{
    (void)board;
    return outcome_is_loss(state->outcome) ? "The pots are empty" : NULL;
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

static void draw_regions(Ui *ui, const Scene *scene, const BoardLayout *layout)
{
    const Board *board = scene->board;
    const Regions *regions = &board->own.flood.regions;
    const int32_t aimed = cell_exists(scene->aim) && !flood_is_painted(board, scene->state, scene->aim)
                              ? regions_at(regions, scene->aim)
                              : NO_REGION;
    float paint[FLOOD_MAX_ROWS * FLOOD_MAX_COLUMNS];
    bool is_aimed[FLOOD_MAX_ROWS * FLOOD_MAX_COLUMNS];
    for (int32_t i = 0; i < grid_area(&board->grid); i++) {
        paint[i] = wetness(ui, scene, grid_cell(&board->grid, i));
        is_aimed[i] = regions->numbers[i] == aimed;
    }
    draw_ground(ui, layout,
                &(Ground){scene->place, &board->grid, TERRAIN_FLOOD, .paint = paint, .aimed = is_aimed});
}

/* Rails rather than a tint alone, so that the cells between them keep their colours. */
static void draw_band(Ui *ui, Rect band)
{
    draw_fill(ui->canvas, band, colour_fade(ui->theme->text, 0.1F));
    draw_box_outline(ui->canvas, band, 0, (float)ui_px(ui, 1), colour_fade(ui->theme->text, 0.55F));
}

static void draw_aim(Ui *ui, const Scene *scene, const BoardLayout *layout)
{
    const Rect cell = layout_rect(layout, scene->aim);
    const Rect board = layout->rect;
    if (scene->aim.row >= 0) {
        draw_band(ui, (Rect){board.x, cell.y, board.width, cell.height});
    }
    if (cell_exists(scene->aim)) {
        draw_band(ui, (Rect){cell.x, board.y, cell.width, board.height});
    }
}

static Font label_font(const Ui *ui, int32_t side)
{
    return (Font){max_int(side * 11 / 20, ui_px(ui, SMALLEST_LABEL_POINTS)), false};
}

/* Where a doubled letter is too wide for its column, one letter stands on the other. */
static bool stacks_labels(const Ui *ui, int32_t side)
{
    return 5 * font_advance(label_font(ui, side)) > 2 * side;
}

static void draw_label(Ui *ui, const BoardLayout *layout, Cell place, int32_t number, bool aimed_at)
{
    const Font font = {label_font(ui, layout->side).size, aimed_at};
    const Colour colour = aimed_at ? ui->theme->gold : ui->theme->dim;
    const Rect rect = layout_rect(layout, place);
    const int32_t letters = number < ALPHABET ? 1 : 2;
    const bool stacked = stacks_labels(ui, layout->side);
    int32_t left = rect.x + (rect.width - (stacked ? 1 : letters) * font_advance(font)) / 2;
    int32_t baseline = rect.y + (rect.height + font_cap_height(font)) / 2;
    for (int32_t i = 0; i < letters; i++) {
        draw_glyph(ui->canvas, font, (uint32_t)('A' + number % ALPHABET), left, baseline, colour);
        left += stacked ? 0 : font_advance(font);
        baseline -= stacked ? font.size : 0;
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
        if (!stacks_labels(ui, layout->side)) {
            draw_label(ui, layout, (Cell){grid->rows, column}, column, column == scene->aim.column);
        }
    }
}

/* Labels take a cell on each side. Stacked ones take the room of those below as well. */
static BoardLayout lay_out(const Ui *ui, const Grid *grid, Rect room)
{
    const Grid labelled = {grid->rows + 2, grid->columns + 2, NULL};
    Rect to_the_edges = {0, room.y, ui->canvas->bitmap.width, room.height};
    const int32_t side = layout_fit(&labelled, to_the_edges).side;
    const bool stacks = stacks_labels(ui, side);
    rect_cut_bottom(&to_the_edges, stacks ? 0 : side);
    BoardLayout layout =
        layout_scrolled(grid, rect_cut_bottom(&to_the_edges, grid->rows * side), side, (Point){0, 0});
    layout.labels = (stacks ? 2 * side : side) - layout.rim;
    return layout;
}

static void draw_end(Ui *ui, const Scene *scene, const BoardLayout *layout, Piece piece, Cell cell)
{
    const Theme *theme = ui->theme;
    const Colour dry = grid_tile(&scene->board->grid, cell) == TILE_BLUE ? theme->blue : theme->green;
    draw_flood_end(ui, piece, layout_centre(layout, cell), (float)layout->side,
                   colour_mix(dry, theme->paint, wetness(ui, scene, cell)));
}

static BoardLayout draw(Ui *ui, Scene *scene, Rect room)
{
    const BoardLayout layout = lay_out(ui, &scene->board->grid, room);
    const Point player = layout_centre(&layout, scene->state->player);
    const Point exit = layout_centre(&layout, scene->board->exit);
    const float side = (float)layout.side;
    draw_regions(ui, scene, &layout);
    draw_aim(ui, scene, &layout);
    draw_labels(ui, scene, &layout);
    draw_ghost(ui, scene, &layout);
    draw_end(ui, scene, &layout, PIECE_EXIT, scene->board->exit);
    if (scene->state->outcome == OUTCOME_WON) {
        const Time won = scene_time_of(scene, EVENT_WON);
        const float crossed = ease_out(ui_progress(ui, won, LEAVING_MS / 2.0));
        draw_leaving(ui, point_between(player, exit, crossed), exit, side, won);
    } else {
        draw_end(ui, scene, &layout, PIECE_PLAYER, scene->state->player);
    }
    if (cell_exists(scene->aim)) {
        draw_box_outline(ui->canvas, layout_rect(&layout, scene->aim), 0.15F * side, 0.2F * side,
                         ui->theme->background);
        draw_cursor(ui, &layout, scene->aim);
    }
    draw_beacon(ui, player, side, ui->theme->player, scene->began);
    return layout;
}

static const HelpPage HELP = {
    "Level 2: Flood",
    "Paint regions until one pool of paint touches both you and the exit: it covers the cell, or shares an "
    "edge with it.\n\n"
    "Type a row, then a column: AC, or ACC on the right half. Or aim and confirm, or click. Any region may "
    "be "
    "painted, anywhere. Cells that meet only at a corner are not joined.\n\n"
    "A fill is final, and each one puts four zombies in the next level. From night 2 it also spends a pot, "
    "and trying again keeps your count of moves.",
    {{SYMBOL_FLOOD_PLAYER, "You. Nobody walks here"},
     {SYMBOL_FLOOD_EXIT, "The exit"},
     {SYMBOL_GREEN, "A green region"},
     {SYMBOL_BLUE, "A blue region"},
     {SYMBOL_PAINT, "Paint"}},
};

const LevelView FLOOD_VIEW = {
    .summary = "Join two places with paint",
    .observe = observe,
    .free_own = spread_free,
    .help = &HELP,
    .describe = describe,
    .heading = heading,
    .draw = draw,
    .wish = wish_only_whole,
};
