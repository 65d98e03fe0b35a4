#include "engine/levels/coins/coins.h"
#include "game/campaign.h"

#include <stdio.h>

#include "game/scene.h"
#include "game/view/view.h"

static void describe(const Scene *scene, const Theme *theme, Status *status)
{
    const int32_t taken = coin_set_size(scene->state->coins);
    if (coins_exit_shown(scene->board, scene->state)) {
        status_set_goal(status, theme->text, "The exit is open: reach E.");
    } else {
        status_set_goal(status, theme->dim,
                        taken == 0 ? "Take both coins to reveal the exit."
                                   : "One more coin reveals the exit.");
    }
    Label coins;
    snprintf(coins.text, sizeof coins.text, "%d/%d", taken, scene->board->coin_count);
    status_add(status, "COINS", coins, theme->gold);
    status_add(status, "MOVES", label_number(scene->state->moves), theme->text);
    status_add(status, "PAR", label_number(scene->board->par), theme->dim);
    status_add(status, "TIME", clock_label(scene->state->tick), theme->text);
}

static BoardLayout draw(Ui *ui, Scene *scene, Rect room)
{
    const BoardLayout layout = camera_layout(ui, scene, room);
    draw_maze(ui, &layout, &scene->board->grid);
    draw_trail(ui, scene, &layout);
    if (coins_exit_shown(scene->board, scene->state)) {
        draw_exit(ui, scene, &layout);
    }
    draw_hint(ui, scene, &layout);
    draw_actors(ui, scene, &layout);
    return layout;
}

static void draw_small_goals(Ui *ui, const Scene *scene, const SmallBoard *small)
{
    if (coins_exit_shown(scene->board, scene->state)) {
        draw_small_piece(ui, small, PIECE_EXIT, scene->board->exit);
    }
}

static const HelpPage HELP = {
    "Level 1: Coins",
    "Take both coins. Only then does the exit appear.\n\n"
    "There is exactly one way between any two places. Running follows a corridor to its next junction, and "
    "your trail shows where you have been.\n\n"
    "The order of the coins is yours to choose: stars judge your way, not your choice.",
    {{PIECE_PLAYER, "You"},
     {PIECE_COIN, "A coin"},
     {PIECE_EXIT, "The exit, once it appears"},
     {SYMBOL_TRAIL, "Your trail"},
     {SYMBOL_WALL, "A wall"}},
};

const LevelView COINS_VIEW = {
    .summary = "Two coins, one hidden exit",
    .help = &HELP,
    .describe = describe,
    .draw = draw,
    .draw_small_goals = draw_small_goals,
};
