#include "game/puzzles/play/play.h"

#include <math.h>

#include "engine/levels/puzzle/level.h"

enum { APPEAR_MS = 110, HINT_MS = 220 };

static const float GHOST = 0.72F;

/* A hunter's way through a turn: where it stood, and each step. */
typedef struct {
    Point points[RUNNER_STEPS + 1];
    int32_t steps;
} Way;

static Way way_of(const Shot *shot, const Turn *turn, int32_t hunter)
{
    Way way = {{shot_centre(shot, turn->before.hunters[hunter])}, turn->steps.counts[hunter]};
    for (int32_t step = 0; step < way.steps; step++) {
        way.points[step + 1] = shot_centre(shot, turn->steps.spots[hunter][step]);
    }
    return way;
}

/* So many pixels short of `to`. */
static Point short_of(Point from, Point to, float gap)
{
    return point_between(to, from, gap / fmaxf(hypotf(to.x - from.x, to.y - from.y), gap));
}

static void draw_forecast(Ui *ui, const Shot *shot, int32_t hunter, float opacity)
{
    enum { DOTS = 6 };
    const HunterKind kind = scene_hunt(shot->scene)->kinds[hunter];
    const Colour colour = colour_fade(hunter_colour(ui->theme, kind), opacity);
    const Way way = way_of(shot, &shot->next, hunter);
    const float side = (float)shot->layout.side;
    for (int32_t dot = 1; dot < DOTS * way.steps - 1; dot++) {
        draw_disc(
            ui->canvas,
            point_between(way.points[dot / DOTS], way.points[dot / DOTS + 1], (float)(dot % DOTS) / DOTS),
            fmaxf(side * (dot % DOTS == 0 ? 0.06F : 0.03F), 1), colour);
    }
    if (way.steps > 0) {
        draw_forecast_ring(ui, (Pose){way.points[way.steps], side, 1 - opacity}, kind);
    }
}

/* An arrow that stops short of whoever stands at its end. */
static void draw_way(Ui *ui, const Shot *shot, const Way *way, Colour colour)
{
    const float side = (float)shot->layout.side;
    for (int32_t step = 0; step < way->steps; step++) {
        const Point to = way->points[step + 1];
        const Point from = step == 0 ? short_of(to, way->points[0], 0.3F * side) : way->points[step];
        const bool is_last = step == way->steps - 1;
        const Point end = is_last ? short_of(from, to, 0.5F * side) : to;
        draw_line(ui->canvas, from, end, 0.07F * side, colour);
        if (is_last) {
            draw_arrowhead(ui->canvas, end, (Point){to.x - from.x, to.y - from.y}, 0.15F * side, colour);
        } else {
            draw_disc(ui->canvas, end, 0.085F * side, colour);
        }
    }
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
    pose.faint = GHOST;
    if (actor == THE_PLAYER) {
        draw_hero(ui, pose);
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
        draw_way(ui, shot, &way, hunter_colour(ui->theme, scene_hunt(shot->scene)->kinds[i]));
        if (way.steps > 0) {
            draw_ghost(ui, shot, &next->after, i);
        }
    }
    if (step.steps > 0) {
        draw_way(ui, shot, &step, ui->theme->player);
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
    draw_way(ui, shot, &step, colour_fade(ui->theme->player, opacity));
    for (int32_t i = 0; i < scene_hunt(shot->scene)->hunter_count; i++) {
        const Way way = way_of(shot, last, i);
        if (last->after.hunters[i] == last->after.player && way.steps > 0) {
            draw_ghost(ui, shot, &last->before, i);
            draw_way(ui, shot, &way, colour_fade(ui->theme->exit, opacity));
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
            draw_forecast(ui, shot, i, opacity);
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
            draw_ring(ui->canvas, here, 0.45F * side, fmaxf(0.05F * side, 1),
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
