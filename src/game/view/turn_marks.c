#include "game/view/hunt.h"

#include <math.h>

#include "engine/levels/puzzle/level.h"

enum { APPEAR_MS = 110, HINT_MS = 220 };

static Way way_of(const Shot *shot, const Motion *turn, int32_t hunter)
{
    Way way = {{shot_centre(shot, turn->before[hunter])}, turn->counts[hunter]};
    for (int32_t step = 0; step < way.steps; step++) {
        way.points[step + 1] = shot_centre(shot, turn->steps[hunter][step]);
    }
    return way;
}

static Way player_way(const Shot *shot, const Motion *turn)
{
    return (Way){{shot_centre(shot, turn->before[THE_PLAYER]), shot_centre(shot, turn->after[THE_PLAYER])},
                 !cell_equal(turn->before[THE_PLAYER], turn->after[THE_PLAYER])};
}

static void draw_shade(Ui *ui, const Shot *shot, const Cell *cells, int32_t actor)
{
    Pose pose = cast_pose(shot, cells, actor);
    pose.side *= 0.85F;
    pose.faint = HOLLOW;
    if (actor == THE_PLAYER) {
        draw_posed(ui, PIECE_PLAYER, pose);
    } else {
        draw_hunter(ui, pose, shot->kinds[actor], MOOD_HUNTING, shot_centre(shot, cells[THE_PLAYER]));
    }
}

static void draw_preview(Ui *ui, const Shot *shot)
{
    const Motion *next = &shot->foreseen[shot_next_move(shot)];
    const Way step = player_way(shot, next);
    for (int32_t i = 0; i < shot->hunter_count; i++) {
        const Way way = way_of(shot, next, i);
        draw_way_arrow(ui, &way, (float)shot->layout.side, hunter_colour(ui->theme, shot->kinds[i]));
        if (way.steps > 0) {
            draw_shade(ui, shot, next->after, i);
        }
    }
    if (step.steps > 0) {
        draw_way_arrow(ui, &step, (float)shot->layout.side, ui->theme->player);
        draw_shade(ui, shot, next->after, THE_PLAYER);
    }
}

static void mark_catch(Ui *ui, const Shot *shot, Cell place, float opacity)
{
    const Rect cell = layout_rect(&shot->layout, place);
    const float radius = layout_length(&shot->layout, 0.16F);
    draw_box(ui->canvas, cell, radius, colour_fade(ui->theme->exit, 0.35F * opacity));
    draw_box_outline(ui->canvas, cell, radius, fmaxf(radius / 3, 1), colour_fade(ui->theme->exit, opacity));
}

/* Each hunter that made the catch leaves a ghost where it stood, and an arrow along its steps. */
static void draw_catch(Ui *ui, const Shot *shot, float opacity)
{
    const Motion *last = &shot->last;
    const Way step = player_way(shot, last);
    mark_catch(ui, shot, last->after[THE_PLAYER], opacity);
    draw_way_arrow(ui, &step, (float)shot->layout.side, colour_fade(ui->theme->player, opacity));
    for (int32_t i = 0; i < shot->hunter_count; i++) {
        const Way way = way_of(shot, last, i);
        if (motion_catches(last, i) && way.steps > 0) {
            draw_shade(ui, shot, last->before, i);
            draw_way_arrow(ui, &way, (float)shot->layout.side, colour_fade(ui->theme->exit, opacity));
        }
    }
}

/* The marks wait for the hunters to land, since they speak of where those will stand. */
static float appearance(Ui *ui, const Shot *shot)
{
    return ui_progress(ui, shot->schedule.end, APPEAR_MS);
}

void draw_turn_marks_below(Ui *ui, const Shot *shot)
{
    const float opacity = appearance(ui, shot);
    const Motion *next = &shot->foreseen[shot_next_move(shot)];
    if (shot->last.outcome == HUNT_CAUGHT && opacity > 0) {
        draw_catch(ui, shot, opacity);
    } else if (shot_is_previewing(shot) && next->outcome == HUNT_CAUGHT) {
        mark_catch(ui, shot, next->after[THE_PLAYER], 1);
    } else if (shot->last.outcome == HUNT_GOES_ON && !shot_is_previewing(shot)) {
        for (int32_t i = 0; i < shot->hunter_count; i++) {
            const Way way = way_of(shot, next, i);
            draw_forecast(ui, &way, (float)shot->layout.side, shot->kinds[i], opacity);
        }
    }
}

/* A cross sits on the player's side of the cell, where it hides no piece. A wait has its on the player. */
static void draw_dangers(Ui *ui, const Shot *shot, float growth)
{
    const float side = (float)shot->layout.side;
    const Point here = shot_centre(shot, shot->last.after[THE_PLAYER]);
    for (Move move = 0; move < MOVE_COUNT; move++) {
        const Motion turn = shot->foreseen[move];
        if (turn.outcome != HUNT_CAUGHT) {
            continue;
        }
        Point centre = point_between(here, shot_centre(shot, turn.after[THE_PLAYER]), 0.72F);
        if (move == MOVE_WAIT) {
            draw_ring(ui->canvas, here, 0.5F * side, fmaxf(0.05F * side, 1),
                      colour_fade(ui->theme->exit, growth));
            centre = (Point){here.x + 0.31F * side, here.y - 0.31F * side};
        }
        draw_danger(ui, (Pose){centre, growth * fmaxf(side, 30 * ui->scale), 0});
    }
}

static void draw_hinted_turn(Ui *ui, const Shot *shot)
{
    const Theme *theme = ui->theme;
    const Cell *cells = &shot->scene->hint.cells[shot->scene->hint_turn];
    const Point from = shot_centre(shot, cells[0]);
    const Point to = shot_centre(shot, cells[1]);
    const float side = (float)shot->layout.side;
    const float growth = ease_out(ui_progress(ui, shot->scene->hint_at, HINT_MS));
    const bool waits = cell_equal(cells[0], cells[1]);
    const Point centre = waits ? (Point){from.x + 0.33F * side, from.y - 0.33F * side}
                               : point_between(from, to, 0.4F + 0.25F * growth);
    const float radius = growth * fmaxf(0.22F * side, 8 * ui->scale);
    draw_cursor(ui, &shot->layout, cells[1]);
    draw_disc(ui->canvas, centre, 1.15F * radius, theme->background);
    draw_disc(ui->canvas, centre, radius, theme->gold);
    draw_arrowhead(ui->canvas, point_between(centre, to, 0.1F), (Point){to.x - from.x, to.y - from.y},
                   0.6F * radius, theme->background);
    for (int32_t i = -1; i <= 1 && waits; i += 2) {
        const float x = centre.x + 0.28F * radius * (float)i;
        draw_line(ui->canvas, (Point){x, centre.y - 0.35F * radius}, (Point){x, centre.y + 0.35F * radius},
                  0.28F * radius, theme->background);
    }
}

void draw_turn_marks_above(Ui *ui, const Shot *shot)
{
    const Scene *scene = shot->scene;
    if (scene->state->outcome != OUTCOME_PLAYING) {
        return;
    }
    if (shot_is_previewing(shot)) {
        draw_preview(ui, shot);
        return;
    }
    draw_dangers(ui, shot, appearance(ui, shot));
    /* While a night's hunters sleep the line is enough, and on small cells this mark would look like a coin.
     */
    if (scene->has_hint && scene->hint.result == PLAN_FOUND &&
        (!board_is_hunted(scene->board) || watch_is_alert(scene))) {
        draw_hinted_turn(ui, shot);
    }
}

const char *move_name(Move move)
{
    static const char *const NAMES[MOVE_COUNT] = {"step left", "step up", "step right", "step down", "wait"};
    return NAMES[move];
}

const char *catcher_name(const Motion *turn, const HunterKind *kinds)
{
    for (int32_t i = 0; i < MAX_HUNTERS; i++) {
        if (motion_catches(turn, i) && kinds[i] == HUNTER_RUNNER) {
            return "runner";
        }
    }
    return "zombie";
}

void describe_preview(Move move, const Motion *turn, const HunterKind *kinds, const Theme *theme,
                      Status *status)
{
    if (turn->outcome == HUNT_CAUGHT) {
        status_set_goal(status, theme->exit, "If you %s, the %s catches you.", move_name(move),
                        catcher_name(turn, kinds));
    } else if (turn->outcome == HUNT_BLOCKED) {
        status_set_goal(status, theme->dim, "You cannot %s.", move_name(move));
    } else if (turn->outcome == HUNT_WON) {
        status_set_goal(status, theme->player, "If you %s, you win.", move_name(move));
    } else {
        status_set_goal(status, theme->text, "If you %s, this is how things stand.", move_name(move));
    }
}
