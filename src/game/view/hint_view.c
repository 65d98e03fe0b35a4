#include "game/view/view.h"

#include <math.h>

#include "engine/levels/puzzle/level.h"
#include "render/ui.h"

enum { UNROLL_MS_PER_TURN = 12 };

void hint_follow(Scene *scene, Cell player)
{
    const Hint *hint = &scene->hint;
    /* In real time a player need not press a key to wait, so a step may pass over the hint's waits. */
    int32_t turn = scene->hint_turn + 1;
    while (!board_is_clockless(scene->board) && turn < hint->count &&
           !cell_equal(hint->cells[turn], player) && cell_equal(hint->cells[turn], hint->cells[turn - 1])) {
        turn++;
    }
    scene->hint_turn = turn;
    scene->has_hint = scene->has_hint && turn < hint->count - 1 && cell_equal(hint->cells[turn], player);
}

static int32_t waits_after(const Hint *hint, int32_t turn)
{
    int32_t waits = 0;
    while (turn + waits + 1 < hint->count && cell_equal(hint->cells[turn + waits + 1], hint->cells[turn])) {
        waits++;
    }
    return waits;
}

static void draw_wait(Ui *ui, const BoardLayout *layout, Cell cell, int32_t waits)
{
    const Point centre = layout_centre(layout, cell);
    const float radius = fmaxf(layout_length(layout, 0.45F), 7 * ui->scale);
    draw_disc(ui->canvas, centre, radius, ui->theme->paint);
    draw_glyph_centred(ui->canvas, (Font){round_to_pixel(1.5F * radius), true},
                       waits > 9 ? '+' : (uint32_t)('0' + waits), centre, ui->theme->background);
}

void draw_hint(Ui *ui, const Scene *scene, const BoardLayout *layout)
{
    const Hint *hint = &scene->hint;
    if (!scene->has_hint || hint->result != PLAN_FOUND) {
        return;
    }
    const float unrolled = ui_progress(ui, scene->hint_at, HINT_TURNS * UNROLL_MS_PER_TURN);
    const int32_t end = min_int(hint->count, 1 + (int32_t)(unrolled * HINT_TURNS));
    for (int32_t turn = scene->hint_turn + 1; turn < end; turn++) {
        const Point from = layout_centre(layout, hint->cells[turn - 1]);
        /* The last step stops at the edge of its cell, so that the arrowhead never hides the exit. */
        const Point to =
            point_between(from, layout_centre(layout, hint->cells[turn]), turn == end - 1 ? 0.55F : 1);
        draw_line(ui->canvas, from, to, fminf(fmaxf(layout_length(layout, 0.18F), 2), 6 * ui->scale),
                  ui->theme->paint);
        if (turn == end - 1) {
            draw_arrowhead(ui->canvas, to, (Point){to.x - from.x, to.y - from.y},
                           fminf(layout_length(layout, 0.42F), 13 * ui->scale), ui->theme->paint);
        }
    }
    for (int32_t turn = scene->hint_turn + 1; turn < end; turn++) {
        if (waits_after(hint, turn) > 0 && !cell_equal(hint->cells[turn], hint->cells[turn - 1])) {
            draw_wait(ui, layout, hint->cells[turn], waits_after(hint, turn));
        }
    }
}

static Move move_at(const Hint *hint, int32_t turn)
{
    return action_move(action_towards(hint->cells[turn], hint->cells[turn + 1]));
}

static const char *no_route(PlanResult result, bool turn_based)
{
    if (result == PLAN_IMPOSSIBLE || (result == PLAN_CORNERED && turn_based)) {
        return "No win is left from here. Pause to try again.";
    }
    return result == PLAN_CORNERED ? "No way out at four steps a second. Be quicker!"
                                   : "No safe route found just now. There may still be one.";
}

/* A way that leads a hunter astray doubles back on itself, so the line alone would not tell the order. */
static void spell_out(const Scene *scene, const Theme *theme, Status *status)
{
    enum { STRETCHES = 4 };
    static const char *const WORDS[MOVE_COUNT] = {"left", "up", "right", "down", "wait"};
    const Hint *hint = &scene->hint;
    Message words = message_of("Hint:");
    for (int32_t stretch = 0, turn = scene->hint_turn; stretch < STRETCHES && turn + 1 < hint->count;
         stretch++) {
        const int32_t first = turn;
        while (turn + 1 < hint->count && move_at(hint, turn) == move_at(hint, first)) {
            turn++;
        }
        words = message_of("%s%s %s %d", words.text, stretch > 0 ? "," : "", WORDS[move_at(hint, first)],
                           turn - first);
    }
    status_set_goal(status, theme->paint, "%s.", words.text);
}

void hint_describe(const Scene *scene, const Theme *theme, bool turn_based, Status *status)
{
    const Hint *hint = &scene->hint;
    if (!scene->has_hint) {
        return;
    }
    const LevelView *view = scene->view;
    if (view->describe_hint != NULL) {
        view->describe_hint(scene, theme, status);
        return;
    }
    const int32_t waits = waits_after(hint, scene->hint_turn);
    const char *pace = turn_based ? "" : ", four turns a second";
    if (hint->result != PLAN_FOUND) {
        status_set_goal(status, theme->exit, "%s", no_route(hint->result, turn_based));
    } else if (hint->first.kind == ACTION_FILL) {
        status_set_goal(status, theme->paint, "Hint: this region is on a shortest way.");
    } else if (hint->first.kind == ACTION_CLAIM) {
        status_set_goal(status, theme->paint, "Hint: this maze has no path.");
    } else if (board_is_hunted(scene->board)) {
        spell_out(scene, theme, status);
    } else if (scene->board->zombie_count == 0) {
        status_set_goal(status, theme->paint, "Hint: follow the line.");
    } else if (waits > 0) {
        status_set_goal(status, theme->paint, "Hint: wait %d, then follow the line%s.", waits, pace);
    } else {
        status_set_goal(status, theme->paint, "Hint: follow the line%s. Numbers are waits.", pace);
    }
}
