#include <math.h>

#include "engine/levels/descent/descent.h"
#include "render/actors.h"
#include "render/descent_grid.h"
#include "render/hint_view.h"
#include "render/level_view.h"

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

static void draw_answer(Ui *ui, const Board *board, const BoardLayout *layout)
{
    const Descent descent = descent_of_board(board);
    DescentSearch search;
    if (!descent_search_run(&search, &descent)) {
        return;
    }
    Cell path[DESCENT_MAX_PLAYED];
    const int32_t length = descent_path(&search, path);
    draw_cell_path(ui, layout, path, length, ui->theme->gold);
    FOR_CELLS_IN_VIEW (cell, layout) {
        if (length == 0 && descent_is_reached(&search, cell)) {
            draw_cursor(ui, layout, cell);
        }
    }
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
    draw_cell_path(ui, layout, walk, state->moves + 1, ui->theme->text);
}

static void draw_moves(Ui *ui, const Scene *scene, const BoardLayout *layout)
{
    const Point player = layout_centre(layout, scene->state->player);
    for (Direction direction = 0; direction < DIRECTION_COUNT; direction++) {
        const Cell next = descent_step(scene->state->player, direction);
        if (direction != DIRECTION_UP && grid_is_floor(&scene->board->grid, next)) {
            const Point centre = layout_centre(layout, next);
            draw_arrowhead(ui->canvas, point_between(player, centre, 0.62F),
                           (Point){centre.x - player.x, centre.y - player.y}, layout_length(layout, 0.17F),
                           ui->theme->text);
        }
    }
}

/* Moves only go down, at most one column at a time. Shading all else leaves a wedge that points at the
 * player. */
static void shade_out_of_reach(Ui *ui, const BoardLayout *layout, Cell player)
{
    const Colour shade = colour_fade(ui->theme->floor, 0.6F);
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

static BoardLayout draw(Ui *ui, Scene *scene, Rect room)
{
    const BoardLayout layout = draw_descent_grid(ui, &scene->board->grid, room);
    const bool needs_pointer = descent_is_dense(ui, &layout) && scene->state->outcome == OUTCOME_PLAYING;
    if (needs_pointer) {
        shade_out_of_reach(ui, &layout, scene->state->player);
    }
    draw_walk(ui, scene, &layout);
    if (scene->state->outcome != OUTCOME_PLAYING) {
        draw_answer(ui, scene->board, &layout);
    }
    draw_piece(ui, PIECE_START, layout_centre(&layout, scene->board->start), layout_length(&layout, 0.8F));
    /* E is red among red cells, so it gets a rim of its own. */
    const Point exit = layout_centre(&layout, scene->board->exit);
    const float side = fmaxf(layout_length(&layout, 0.8F), 14 * ui->scale);
    draw_token(ui->canvas, exit, 0.53F * side + 3 * ui->scale, 0.15F * side, ui->theme->text);
    draw_piece(ui, PIECE_EXIT, exit, side);
    draw_hint(ui, scene, &layout);
    draw_actors(ui, scene, &layout);
    if (needs_pointer) {
        draw_ring(ui->canvas, layout_centre(&layout, scene->state->player), layout_length(&layout, 2.4F),
                  2 * ui->scale, ui->theme->text);
    }
    if (scene->state->outcome == OUTCOME_PLAYING) {
        draw_moves(ui, scene, &layout);
    }
    return layout;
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
    "Every move goes one row down: to the left, straight, or to the right, and only onto green. Up takes a "
    "move back.\n\n"
    "A single maze may have no path at all. If you think so, claim it. A wrong claim loses, and shows the "
    "path.",
    {{PIECE_START, "The source"},
     {PIECE_EXIT, "The destination"},
     {SYMBOL_GREEN, "Green: open"},
     {SYMBOL_RED, "Red: blocked"},
     {SYMBOL_YELLOW, "Yellow: null, not open"}},
};

const LevelView DESCENT_VIEW = {
    .summary = "Find the way down, if there is one",
    .help = &HELP,
    .describe = describe,
    .draw = draw,
    .heading = heading,
    .hides_figures = was_claimed,
};
