#include "engine/levels/coins/coins.h"
#include "game/campaign.h"

#include <stdio.h>

#include "game/campaign/drawing.h"
#include "game/scene.h"
#include "game/view/view.h"

static void describe(const Scene *scene, const Theme *theme, Status *status)
{
    const int32_t taken = coin_set_size(scene->state->coins);
    if (coins_exit_shown(scene->board, scene->state)) {
        status_set_goal(status, theme->text, "The exit is open: reach E.");
    } else {
        status_set_goal(status, theme->dim,
                        taken == 0 ? "Take both coins to %s the exit." : "One more coin %ss the exit.",
                        board_is_hunted(scene->board) ? "open" : "reveal");
    }
    Label coins;
    snprintf(coins.text, sizeof coins.text, "%d/%d", taken, scene->board->coin_count);
    status_add(status, "COINS", coins, theme->gold);
    status_add_walk(status, scene, theme);
}

/* The stack is a thread from the first room to the one that is being dug. */
static void draw_stack(Ui *ui, const BoardLayout *layout, const Carver *carver, float strength)
{
    Point last = {0};
    for (int32_t i = 0; i < carver->pending_count; i++) {
        const Point next = layout_centre(layout, room_square(carver, carver->pending[i]));
        const float nearness = (float)(i + 1) / (float)carver->pending_count;
        draw_line(
            ui->canvas, i == 0 ? next : last, next, layout_length(layout, 0.2F),
            colour_mix(ui->theme->floor, ui->theme->flame, strength * (0.3F + 0.7F * nearness * nearness)));
        last = next;
    }
    if (carver->pending_count > 0) {
        draw_glow(ui->canvas, last, layout_length(layout, 3), colour_fade(ui->theme->flame, strength));
    }
}

/* A fresh maze is carved again from its seed, as far as the time has come: two steps for each room. */
static void draw_hedges(Ui *ui, const Scene *scene, const BoardLayout *layout)
{
    enum { CARVING_MS = 1100 };
    const Board *board = scene->board;
    const bool shows = scene->is_fresh && scene->steps == 0 && board->own.carving_seed != 0;
    const float progress = shows ? ui_progress(ui, scene->began, CARVING_MS) : 1;
    const CarveSpec spec = coins_carving(board);
    Carver carver;
    if (progress >= 1 || !carve_begin(&carver, &spec)) {
        draw_board_ground(ui, layout, board, scene->place);
        return;
    }
    CarveStep step;
    for (int32_t left = (int32_t)(2 * progress * (float)room_count(&carver)); left > 0; left--) {
        carve_step(&carver, &step);
    }
    draw_ground(ui, layout, &(Ground){scene->place, .grid = &carver.grid});
    if (!board_is_hunted(board)) { /* among hunters, a thread would be taken for the way past them */
        draw_stack(ui, layout, &carver, clamp_unit(6 * (1 - progress)));
    }
    carve_free(&carver);
}

static BoardLayout draw(Ui *ui, Scene *scene, Rect room)
{
    const BoardLayout layout = camera_layout(ui, scene, room);
    draw_hedges(ui, scene, &layout);
    draw_trail(ui, scene, &layout);
    if (coins_exit_shown(scene->board, scene->state)) {
        draw_exit(ui, scene, &layout);
    } else if (board_is_hunted(scene->board)) {
        draw_barred_exit(ui, scene, &layout);
    }
    draw_hint(ui, scene, &layout);
    draw_actors(ui, scene, &layout);
    return layout;
}

static void draw_small_goals(Ui *ui, const Scene *scene, const SmallBoard *small)
{
    if (coins_exit_shown(scene->board, scene->state) || board_is_hunted(scene->board)) {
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

static const HelpPage NIGHT_HELP = {
    "Level 1: Coins, among hunters",
    "Take both coins to unbar the exit. Until then it is floor." NIGHT_RULES,
    {{PIECE_COIN, "A coin"},
     {PIECE_EXIT, "The exit, once it is open"},
     {SYMBOL_PUZZLE + 'Z', "A zombie: one step"},
     NIGHT_MARKS},
};

const LevelView COINS_VIEW = {
    .summary = "Two coins, one hidden exit",
    .night_summary = "Two coins, one barred exit",
    .help = &HELP,
    .night_help = &NIGHT_HELP,
    .describe = describe,
    .draw = draw,
    .draw_small_goals = draw_small_goals,
};
