#include "game/view/view.h"
#include "game/mazes.h"
#include "game/scene.h"
#include "render/ground.h"

static void describe(const Scene *scene, const Theme *theme, Status *status)
{
    status_set_goal(status, theme->dim, scene->board->own.maze.goals.count > 1 ? "Reach any E." : "Reach E.");
    status_add(status, "MOVES", label_number(scene->state->moves), theme->text);
    status_add(status, "PAR", label_number(scene->board->par), theme->dim);
    status_add(status, "TIME", clock_label(scene->state->tick), theme->text);
}

static BoardLayout draw(Ui *ui, Scene *scene, Rect room)
{
    const BoardLayout layout = camera_layout(ui, scene, room);
    draw_board_ground(ui, &layout, scene->board, scene->place);
    draw_trail(ui, scene, &layout);
    FOR_CELLS_IN_VIEW (cell, &layout) {
        if (distances_at(&scene->board->to_exit, cell) == 0) {
            draw_piece(ui, PIECE_EXIT, layout_centre(&layout, cell), (float)layout.side);
        }
    }
    draw_hint(ui, scene, &layout);
    draw_actors(ui, scene, &layout);
    return layout;
}

static void draw_small_goals(Ui *ui, const Scene *scene, const SmallBoard *small)
{
    enum { MOST_SHOWN = 64 };
    const CellList *goals = &scene->board->own.maze.goals;
    for (int32_t i = 0; i < goals->count; i += 1 + goals->count / MOST_SHOWN) {
        draw_small_piece(ui, small, PIECE_EXIT, goals->cells[i]);
    }
}

static const HelpPage HELP = {
    "Your own maze",
    "Drop a maze file on the window, or open one in the Lab, and walk to its goal. With several goals, any "
    "will do.\n\n"
    "A large maze begins in a close-up, which follows you. The small picture in its corner shows the whole "
    "maze, and the part that you see.",
    {{PIECE_PLAYER, "You"}, {PIECE_EXIT, "A goal"}, {SYMBOL_TRAIL, "Your trail"}, {SYMBOL_WALL, "A wall"}},
};

const LevelView MAZE_VIEW = {
    .summary = "A maze from a file",
    .help = &HELP,
    .describe = describe,
    .draw = draw,
    .draw_small_goals = draw_small_goals,
};
