#include <math.h>

#include "engine/levels/descent/descent.h"
#include "game/descent.h"
#include "game/scene.h"
#include "game/view/view.h"
#include "render/ground.h"

enum { SMALLEST_DOOR_POINTS = 16 };

static void describe(const Scene *scene, const Theme *theme, Status *status)
{
    const Board *board = scene->board;
    if (scene->state->outcome == OUTCOME_PLAYING) {
        status_set_goal(status, theme->dim, "Walk down to E on green cells%s.",
                        status->stage_count > 1 ? "" : ", or claim that there is no path");
    } else if (descent_has_path(board)) {
        status_set_goal(status, theme->text, "The yellow line is the leftmost path.");
    } else {
        status_set_goal(status, theme->text, "The framed cells are all that can be reached.");
    }
    status_add(status, "SIZE", label_number(board->grid.rows), theme->dim);
    status_add(status, "X (ROW)", label_number(scene->state->player.row), theme->text);
    status_add(status, "Y (COLUMN)", label_number(scene->state->player.column), theme->text);
    status_add(status, "TIME", clock_label(scene->state->tick), theme->text);
}

/* A dark edge parts the rope from whatever it crosses. */
static void draw_rope(Ui *ui, const BoardLayout *layout, const Cell *cells, int32_t count, Colour colour)
{
    const float width = fmaxf(layout_length(layout, 0.09F), 3 * ui->scale);
    const Colour coats[] = {ui->theme->background, colour};
    for (int32_t coat = 0; coat < COUNT_OF(coats); coat++) {
        const float edge = coat == 0 ? 1.5F * ui->scale : 0;
        for (int32_t i = 1; i < count; i++) {
            const Point knot = layout_centre(layout, cells[i]);
            draw_line(ui->canvas, layout_centre(layout, cells[i - 1]), knot, width + 2 * edge, coats[coat]);
            draw_disc(ui->canvas, knot, layout_length(layout, 0.17F) + edge, coats[coat]);
        }
    }
}

static Colour shade_of(const Theme *theme)
{
    return colour_fade(theme->floor, 0.6F);
}

/* All that is no part of the answer falls into shade. */
static void draw_answer(Ui *ui, const Board *board, const BoardLayout *layout)
{
    const Descent descent = descent_of_board(board);
    DescentSearch search;
    if (!descent_search_run(&search, &descent)) {
        return;
    }
    Cell path[DESCENT_MAX_PLAYED];
    const int32_t length = descent_path(&search, path);
    draw_fill(ui->canvas, layout->view, shade_of(ui->theme));
    FOR_CELLS_IN_VIEW (cell, layout) {
        const int32_t step = cell.row - board->start.row;
        const bool reached = length == 0 && descent_is_reached(&search, cell);
        if (reached || (step >= 0 && step < length && cell_equal(path[step], cell))) {
            draw_descent_cell(ui, layout_centre(layout, cell), (float)layout->side, TILE_FLOOR);
        }
        if (reached) {
            draw_box_outline(ui->canvas, layout_rect(layout, cell), layout_length(layout, 0.2F),
                             fmaxf(layout_length(layout, 0.045F), 1), ui->theme->gold);
        }
    }
    draw_rope(ui, layout, path, length, ui->theme->gold);
    descent_search_free(&search);
}

static void draw_walk(Ui *ui, const Scene *scene, const BoardLayout *layout)
{
    const State *state = scene->state;
    Cell walk[DESCENT_MAX_PLAYED];
    for (int32_t i = 0; i < state->moves; i++) {
        walk[i] = descent_cell_left(scene->board, state, i);
    }
    walk[state->moves] = state->player;
    draw_rope(ui, layout, walk, state->moves + 1, ui->theme->text);
}

static void draw_cross(Ui *ui, Point centre, float half, float width, Colour colour)
{
    draw_line(ui->canvas, (Point){centre.x - half, centre.y - half},
              (Point){centre.x + half, centre.y + half}, width, colour);
    draw_line(ui->canvas, (Point){centre.x + half, centre.y - half},
              (Point){centre.x - half, centre.y + half}, width, colour);
}

static void draw_arrow(Ui *ui, Point tail, Point head, float size)
{
    const Point heading = {head.x - tail.x, head.y - tail.y};
    const float edge = fmaxf(0.16F * size, 1);
    draw_line(ui->canvas, tail, head, 0.45F * size + 2 * edge, ui->theme->background);
    draw_arrowhead(ui->canvas, head, heading, size + 2 * edge, ui->theme->background);
    draw_line(ui->canvas, tail, head, 0.45F * size, ui->theme->text);
    draw_arrowhead(ui->canvas, head, heading, size, ui->theme->text);
}

/* An arrow for each of the three moves that is open, and a cross for each that is not. */
static void draw_moves(Ui *ui, const Scene *scene, const BoardLayout *layout)
{
    static const Direction MOVES[] = {DIRECTION_LEFT, DIRECTION_DOWN, DIRECTION_RIGHT};
    const Point player = layout_centre(layout, scene->state->player);
    const float size = layout_length(layout, 0.16F);
    for (int32_t i = 0; i < COUNT_OF(MOVES); i++) {
        const Cell next = descent_step(scene->state->player, MOVES[i]);
        const Point centre = layout_centre(layout, next);
        const Point place = point_between(player, centre, 0.64F);
        if (grid_is_floor(&scene->board->grid, next)) {
            draw_arrow(ui, point_between(player, centre, 0.52F), point_between(player, centre, 0.78F),
                       1.15F * size);
        } else if (grid_contains(&scene->board->grid, next)) {
            draw_disc(ui->canvas, place, size, ui->theme->background);
            draw_cross(ui, place, 0.42F * size, fmaxf(0.26F * size, 1), ui->theme->dim);
        }
    }
}

/* Moves only go down, at most one column at a time. Shading all else leaves a wedge that points at the
 * player. */
static void shade_out_of_reach(Ui *ui, const BoardLayout *layout, Cell player)
{
    const Colour shade = shade_of(ui->theme);
    Rect rest = layout->view;
    for (int32_t row = 0; row < layout->end.row; row++) {
        Rect strip = rect_cut_top(&rest, layout->side);
        const int32_t spread = row - player.row;
        if (spread >= 0) {
            draw_fill(ui->canvas, rect_cut_left(&strip, max_int(player.column - spread, 0) * layout->side),
                      shade);
            strip.x = layout_rect(layout, (Cell){row, player.column + spread + 1}).x;
        }
        draw_fill(ui->canvas, rect_intersect(strip, layout->view), shade);
    }
}

static void draw_climb(Ui *ui, const Scene *scene, const BoardLayout *layout)
{
    const bool playing = scene->state->outcome == OUTCOME_PLAYING;
    if (!playing) {
        draw_answer(ui, scene->board, layout);
    }
    /* After a wrong claim, the path alone is on show. */
    if (scene->state->outcome != OUTCOME_WRONG_CLAIM) {
        draw_walk(ui, scene, layout);
    }
    draw_piece(ui, PIECE_START, layout_centre(layout, scene->board->start), layout_length(layout, 0.55F));
    draw_piece(ui, PIECE_EXIT, layout_centre(layout, scene->board->exit),
               fmaxf((float)layout->side, SMALLEST_DOOR_POINTS * ui->scale));
    draw_hint(ui, scene, layout);
    draw_actors(ui, scene, layout);
    if (playing && !descent_is_dense(ui, layout)) {
        draw_moves(ui, scene, layout);
    }
}

/* The whole face has a place of its own, which leaves room for the numbers of its rows and columns. */
static BoardLayout draw(Ui *ui, Scene *scene, Rect room)
{
    BoardLayout layout = camera_layout(ui, scene, room);
    if (scene->camera.is_following) {
        draw_board_ground(ui, &layout, scene->board, scene->place);
        draw_climb(ui, scene, &layout);
        return layout;
    }
    layout = draw_descent_grid(ui, &scene->board->grid, room);
    const bool needs_pointer = descent_is_dense(ui, &layout) && scene->state->outcome == OUTCOME_PLAYING;
    if (needs_pointer) {
        shade_out_of_reach(ui, &layout, scene->state->player);
    }
    draw_climb(ui, scene, &layout);
    if (needs_pointer) {
        draw_ring(ui->canvas, layout_centre(&layout, scene->state->player), layout_length(&layout, 2.4F),
                  2 * ui->scale, ui->theme->text);
    }
    return layout;
}

/* The answer spans the board. */
static Wish wish(const Scene *scene)
{
    return scene->state->outcome == OUTCOME_PLAYING ? WISH_WHOLE : WISH_ONLY_WHOLE;
}

static bool was_claimed(const State *state)
{
    return state->own.descent.claimed;
}

static const char *heading(const Board *board, const State *state)
{
    return was_claimed(state) && !descent_has_path(board) ? "Right: there is no path" : NULL;
}

static const HelpPage HELP = {
    "Descent",
    "Every move goes one row down: to the left, straight, or to the right, and only onto a green foothold. "
    "Arrows mark the moves that are open. Up takes a "
    "move back.\n\n"
    "A single maze may have no path at all. If you think so, claim it: for three stars, from the deepest row "
    "that you can reach. A wrong claim loses, and shows the path.",
    {{PIECE_START, "Where you start"},
     {PIECE_EXIT, "The way out"},
     {SYMBOL_FOOTHOLD, "Green: a foothold"},
     {SYMBOL_BLOCKER, "Red: spikes block the way"},
     {SYMBOL_GAP, "Yellow: a gap, no footing"}},
};

const LevelView DESCENT_VIEW = {
    .summary = "Find the way down, if there is one",
    .help = &HELP,
    .describe = describe,
    .draw = draw,
    .wish = wish,
    .heading = heading,
    .hides_figures = was_claimed,
};
