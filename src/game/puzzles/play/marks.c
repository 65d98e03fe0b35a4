#include "game/puzzles/play/play.h"

#include <math.h>

#include "engine/levels/puzzle/level.h"

enum { APPEAR_MS = 110, HINT_MS = 220 };

static Way way_of(const Shot *shot, const Turn *turn, int32_t hunter)
{
    Way way = {{shot_centre(shot, turn->before.hunters[hunter])}, turn->steps.counts[hunter]};
    for (int32_t step = 0; step < way.steps; step++) {
        way.points[step + 1] = shot_centre(shot, turn->steps.spots[hunter][step]);
    }
    return way;
}

static Way player_way(const Shot *shot, const Turn *turn)
{
    return (Way){{shot_centre(shot, turn->before.player), shot_centre(shot, turn->after.player)},
                 turn->before.player != turn->after.player};
}

static void draw_ghost(Ui *ui, const Shot *shot, const HuntPosition *position, int32_t actor)
{
    Pose pose = cast_pose(shot, position, actor);
    pose.side *= 0.85F;
    pose.faint = HOLLOW;
    if (actor == THE_PLAYER) {
        draw_posed(ui, PIECE_PLAYER, pose);
    } else {
        draw_hunter(ui, pose, scene_hunt(shot->scene)->kinds[actor], MOOD_HUNTING,
                    shot_centre(shot, position->player));
    }
}

static void draw_preview(Ui *ui, const Shot *shot)
{
    const Turn *next = &shot->next;
    const Way step = player_way(shot, next);
    for (int32_t i = 0; i < scene_hunt(shot->scene)->hunter_count; i++) {
        const Way way = way_of(shot, next, i);
        draw_way_arrow(ui, &way, (float)shot->layout.side,
                       hunter_colour(ui->theme, scene_hunt(shot->scene)->kinds[i]));
        if (way.steps > 0) {
            draw_ghost(ui, shot, &next->after, i);
        }
    }
    if (step.steps > 0) {
        draw_way_arrow(ui, &step, (float)shot->layout.side, ui->theme->player);
        draw_ghost(ui, shot, &next->after, THE_PLAYER);
    }
}

static void mark_catch(Ui *ui, const Shot *shot, Spot spot, float opacity)
{
    const Rect cell = layout_rect(&shot->layout, spot_cell(spot));
    const float radius = layout_length(&shot->layout, 0.16F);
    draw_box(ui->canvas, cell, radius, colour_fade(ui->theme->exit, 0.35F * opacity));
    draw_box_outline(ui->canvas, cell, radius, fmaxf(radius / 3, 1), colour_fade(ui->theme->exit, opacity));
}

/* Each hunter that made the catch leaves a ghost where it stood, and an arrow along its steps. */
static void draw_catch(Ui *ui, const Shot *shot, float opacity)
{
    const Turn *last = &shot->last;
    const Way step = player_way(shot, last);
    mark_catch(ui, shot, last->after.player, opacity);
    draw_way_arrow(ui, &step, (float)shot->layout.side, colour_fade(ui->theme->player, opacity));
    for (int32_t i = 0; i < scene_hunt(shot->scene)->hunter_count; i++) {
        const Way way = way_of(shot, last, i);
        if (last->after.hunters[i] == last->after.player && way.steps > 0) {
            draw_ghost(ui, shot, &last->before, i);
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
    if (shot->last.outcome == HUNT_CAUGHT && opacity > 0) {
        draw_catch(ui, shot, opacity);
    } else if (shot->previewing && shot->next.outcome == HUNT_CAUGHT) {
        mark_catch(ui, shot, shot->next.after.player, 1);
    } else if (shot->last.outcome == HUNT_GOES_ON && !shot->previewing) {
        for (int32_t i = 0; i < scene_hunt(shot->scene)->hunter_count; i++) {
            const Way way = way_of(shot, &shot->next, i);
            draw_forecast(ui, &way, (float)shot->layout.side, scene_hunt(shot->scene)->kinds[i], opacity);
        }
    }
}

/* A cross sits on the player's side of the cell, where it hides no piece. A wait has its on the player. */
static void draw_dangers(Ui *ui, const Shot *shot, float growth)
{
    const float side = (float)shot->layout.side;
    const Point here = shot_centre(shot, shot->last.after.player);
    for (Move move = 0; move < MOVE_COUNT; move++) {
        const Turn turn = chase_foresee(shot->scene, move);
        if (turn.outcome != HUNT_CAUGHT) {
            continue;
        }
        Point centre = point_between(here, shot_centre(shot, turn.after.player), 0.72F);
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
    const Turn turn = chase_foresee(shot->scene, action_move(shot->scene->hint.first));
    const Point from = shot_centre(shot, turn.before.player);
    const Point to = shot_centre(shot, turn.after.player);
    const float side = (float)shot->layout.side;
    const float growth = ease_out(ui_progress(ui, shot->scene->hint_at, HINT_MS));
    const bool waits = turn.before.player == turn.after.player;
    const Point centre = waits ? (Point){from.x + 0.33F * side, from.y - 0.33F * side}
                               : point_between(from, to, 0.4F + 0.25F * growth);
    const float radius = growth * fmaxf(0.22F * side, 8 * ui->scale);
    draw_cursor(ui, &shot->layout, spot_cell(turn.after.player));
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
    if (shot->last.outcome != HUNT_GOES_ON) {
        return;
    }
    if (shot->previewing) {
        draw_preview(ui, shot);
        return;
    }
    draw_dangers(ui, shot, appearance(ui, shot));
    if (scene->has_hint && scene->hint.result == PLAN_FOUND) {
        draw_hinted_turn(ui, shot);
    }
}
