#include <math.h>
#include <stdio.h>

#include "engine/chase.h"
#include "game/campaign.h"
#include "game/campaign/drawing.h"
#include "game/scene.h"
#include "game/view/view.h"

enum { SWEEP_MS_PER_CELL = 16, SWEEP_EDGE_MS = 260 };

static void begin(Scene *scene)
{
    scene->own = region_colours_choose(&scene->board->grid, &scene->board->own.zombies.regions);
}

static void describe(const Scene *scene, const Theme *theme, Status *status)
{
    const Board *board = scene->board;
    if (board_is_hunted(board)) {
        status_set_goal(status, theme->dim,
                        scene->state->own.zombies.has_map
                            ? "The dots lead to E, but leave you to get past the runners."
                            : "Reach E. The map M shows a way, and more of the zombies' steps.");
    } else if (scene->state->own.zombies.has_map) {
        status_set_goal(status, theme->dim,
                        "The dots lead to E. Arrows show each zombie's next three steps.");
    } else {
        status_set_goal(status, theme->dim,
                        "Reach E untouched. Arrows show each zombie's next step. M is a map.");
    }
    Label walls;
    const int32_t tenths = board->wall_permille % 10;
    snprintf(walls.text, sizeof walls.text, tenths == 0 ? "%d%%" : "%d.%d%%", board->wall_permille / 10,
             tenths);
    if (status->result == NULL && !board_is_hunted(board)) { /* a result needs the room */
        status_add(status, "WALLS", walls, theme->text);
    }
    status_add(status,
               status->zombies_capped && board->zombie_count == MAX_ZOMBIES ? "ZOMBIES (CAP)" : "ZOMBIES",
               label_number(board->zombie_count), theme->zombie);
    status_add_walk(status, scene, theme);
}

/* How far the map's colours, sweeping out from where it lay, have taken over a cell. */
static float revealed(Ui *ui, const Scene *scene, Cell cell)
{
    if (!scene->state->own.zombies.has_map) {
        return 0;
    }
    const Cell map = scene->board->own.zombies.map;
    const int32_t squared =
        (cell.row - map.row) * (cell.row - map.row) + (cell.column - map.column) * (cell.column - map.column);
    return ui_progress(ui, scene_time_of(scene, EVENT_MAP_TAKEN) + sqrt(squared) * SWEEP_MS_PER_CELL,
                       SWEEP_EDGE_MS);
}

static Colour region_colour(const Theme *theme, const Scene *scene, Cell cell)
{
    const Regions *regions = &scene->board->own.zombies.regions;
    const int32_t region = regions_at(regions, cell);
    if (region == regions_at(regions, scene->board->start)) {
        return theme->own_region;
    }
    const uint8_t *colours = scene->own;
    return theme->regions[colours != NULL ? colours[region] : 0];
}

/* The mist is palest at its front. */
static Colour mist_on(Ui *ui, const Scene *scene, Cell cell)
{
    const float shown = revealed(ui, scene, cell);
    const Colour colour =
        colour_mix(region_colour(ui->theme, scene, cell), ui->theme->wall, 0.7F * (1 - shown));
    return colour_fade(colour, 0.88F * ease_out(shown));
}

static void draw_field(Ui *ui, const Scene *scene, const BoardLayout *layout)
{
    const Grid *grid = &scene->board->grid;
    const bool has_map = scene->state->own.zombies.has_map;
    Colour mist[ARENA_ROWS * ARENA_COLUMNS] = {0};
    FOR_CELLS_IN_VIEW (cell, layout) {
        if (has_map && grid_is_floor(grid, cell)) {
            mist[grid_index(grid, cell)] = mist_on(ui, scene, cell);
        }
    }
    draw_ground(ui, layout, &(Ground){scene->place, grid, .mist = has_map ? mist : NULL});
    const int32_t dot = clamp_int(layout->side / 11, 1, ui_px(ui, 3));
    FOR_CELLS_IN_VIEW (cell, layout) {
        if (grid_is_floor(grid, cell)) {
            draw_fill(ui->canvas, rect_centred_in(layout_rect(layout, cell), dot, dot),
                      colour_fade(ui->theme->text, 0.25F));
        } else {
            draw_glyph_centred(ui->canvas, (Font){layout->side / 2, true}, '#', layout_centre(layout, cell),
                               colour_fade(ui->theme->background, 0.28F + ui->theme->rim));
        }
    }
}

static bool wakes_a_runner(const Scene *scene, Cell cell)
{
    bool wakes = false;
    for (int32_t i = 0; i < scene->board->hunter_count; i++) {
        wakes = wakes || within_waking_range(cell, scene->state->hunters[i]);
    }
    return wakes;
}

/* The shortest way knows nothing of runners, so it is left out where it could lead into a catch. */
static void draw_route(Ui *ui, const Scene *scene, const BoardLayout *layout)
{
    const Distances *to_exit = &scene->board->to_exit;
    for (Cell cell = scene->state->player; distances_at(to_exit, cell) > 0;
         cell = distances_nearer(to_exit, cell)) {
        if (!wakes_a_runner(scene, cell)) {
            draw_disc(ui->canvas, layout_centre(layout, cell), layout_length(layout, 0.15F),
                      colour_fade(ui->theme->text, revealed(ui, scene, cell)));
        }
    }
}

static void draw_map(Ui *ui, const Scene *scene, const BoardLayout *layout)
{
    const Cell map = scene->board->own.zombies.map;
    if (cell_exists(map) && !scene->state->own.zombies.has_map) {
        draw_piece(ui, PIECE_MAP, layout_centre(layout, map), (float)layout->side);
    }
}

static BoardLayout draw(Ui *ui, Scene *scene, Rect room)
{
    const BoardLayout layout = camera_layout(ui, scene, room);
    draw_field(ui, scene, &layout);
    if (scene->state->own.zombies.has_map) {
        draw_route(ui, scene, &layout);
    }
    draw_ghost(ui, scene, &layout);
    if (scene->state->own.zombies.has_map && scene->state->outcome == OUTCOME_PLAYING) {
        draw_zombie_tracks(ui, scene, &layout, revealed(ui, scene, scene->board->own.zombies.map));
    }
    draw_exit(ui, scene, &layout);
    draw_hint(ui, scene, &layout);
    draw_map(ui, scene, &layout);
    draw_movers(ui, scene, &layout, ui->theme->player);
    return layout;
}

static void draw_small_goals(Ui *ui, const Scene *scene, const SmallBoard *small)
{
    const Cell map = scene->board->own.zombies.map;
    if (cell_exists(map) && !scene->state->own.zombies.has_map) {
        draw_small_piece(ui, small, PIECE_MAP, map);
    }
    draw_small_piece(ui, small, PIECE_EXIT, scene->board->exit);
}

static const HelpPage HELP = {
    "Level 3: Zombies",
    "Reach the exit without ever sharing a cell with a zombie.\n\n"
    "Zombies sleepwalk from your first step or wait: twice a second, all together, and never after you. "
    "They can slip diagonally between walls; you cannot. In turn-based play, hollow ones sit this turn "
    "out.\n\n"
    "The map is optional. It colours every region, dots a shortest route and shows three steps of each "
    "zombie.",
    {{PIECE_PLAYER, "You"},
     {PIECE_EXIT, "The exit"},
     {PIECE_ZOMBIE, "A zombie"},
     {SYMBOL_ARROW, "Its next step"},
     {PIECE_MAP, "The map"},
     {SYMBOL_STONES, "A wall"}},
};

static const HelpPage NIGHT_HELP = {
    "Level 3: Zombies, among hunters",
    "Reach the exit. Time moves only when you step or wait. Undo works even after a catch, but moves never "
    "come back.\n\n"
    "Only runners hunt here. Within 4 rows and 4 columns, one takes two steps at you, each across, else up "
    "or down. A wall can hold it. "
    "Zombies wander on every second turn: hollow ones, and their arrows, sit this one out.\n\n"
    "The map is optional. It gives floor that you cannot reach other colours, shows three steps of the "
    "zombies near you, and dots a shortest way, runners aside.",
    {{PIECE_ZOMBIE, "A wandering zombie"},
     {SYMBOL_ARROW, "Its next step"},
     {PIECE_MAP, "The map"},
     NIGHT_MARKS},
};

const LevelView ZOMBIES_VIEW = {
    .summary = "Cross the field untouched",
    .begin = begin,
    .free_own = free,
    .help = &HELP,
    .night_help = &NIGHT_HELP,
    .describe = describe,
    .draw = draw,
    .draw_small_goals = draw_small_goals,
};
