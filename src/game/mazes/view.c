#include "game/view/view.h"
#include "game/mazes.h"
#include "game/scene.h"
#include "render/ground.h"

enum { SMALLEST_FITTED_POINTS = 10, SCROLLED_POINTS = 20, OVERVIEW_POINTS = 200 };

static void begin(Scene *scene)
{
    scene->own = overview_create(&scene->board->grid);
}

static void visit(Scene *scene, Cell cell)
{
    overview_mark_walked(scene->own, &scene->board->grid, cell);
}

static void describe(const Scene *scene, const Theme *theme, Status *status)
{
    status_set_goal(status, theme->dim, scene->board->own.maze.goals.count > 1 ? "Reach any E." : "Reach E.");
    status_add(status, "MOVES", label_number(scene->state->moves), theme->text);
    status_add(status, "PAR", label_number(scene->board->par), theme->dim);
    status_add(status, "TIME", clock_label(scene->state->tick), theme->text);
}

static void draw_world(Ui *ui, const Scene *scene, const BoardLayout *layout, bool scrolls)
{
    draw_maze(ui, layout, &scene->board->grid);
    const Rect clip = canvas_clip(ui->canvas, scrolls ? layout->view : ui->canvas->clip);
    draw_trail(ui, scene, layout);
    FOR_CELLS_IN_VIEW (cell, layout) {
        if (distances_at(&scene->board->to_exit, cell) == 0) {
            draw_piece(ui, PIECE_EXIT, layout_centre(layout, cell), (float)layout->side);
        }
    }
    draw_hint(ui, scene, layout);
    draw_actors(ui, scene, layout);
    canvas_clip(ui->canvas, clip);
}

static BoardLayout draw(Ui *ui, Scene *scene, Rect room)
{
    const Grid *grid = &scene->board->grid;
    BoardLayout layout = camera_layout(ui, scene, room);
    const bool scrolls = layout.side < ui_px(ui, SMALLEST_FITTED_POINTS);
    Rect corner = {0};
    if (scrolls) {
        corner = rect_cut_right(&room, min_int(ui_px(ui, OVERVIEW_POINTS), room.width / 4));
        rect_cut_right(&room, ui_px(ui, 18));
        layout = layout_scrolled(grid, room, ui_px(ui, SCROLLED_POINTS), player_position(ui, scene));
    }
    draw_world(ui, scene, &layout, scrolls);
    if (scrolls && scene->own != NULL) {
        draw_overview(ui, scene->own, grid, corner, &layout, scene->state->player, scene->board->exit);
    }
    return layout;
}

static const HelpPage HELP = {
    "Your own maze",
    "Drop a maze file on the window, or open one in the Lab, and walk to its goal. With several goals, any "
    "will do.\n\n"
    "A maze too large for the window scrolls as you go. The small picture beside it shows the whole maze, "
    "and the part that you see.",
    {{PIECE_PLAYER, "You"}, {PIECE_EXIT, "A goal"}, {SYMBOL_TRAIL, "Your trail"}, {SYMBOL_WALL, "A wall"}},
};

const LevelView MAZE_VIEW = {
    .summary = "A maze from a file",
    .begin = begin,
    .visit = visit,
    .free_own = free,
    .help = &HELP,
    .describe = describe,
    .draw = draw,
};
