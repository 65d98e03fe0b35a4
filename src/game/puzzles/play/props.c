#include "game/puzzles/play/play.h"

#include <math.h>

#include "render/pieces.h"

enum { FOOTPRINTS = 14, GATE_MS = 320, DISSOLVE_MS = 520, WAIT_MS = 260 };

static Pose pose_on(const Shot *shot, Spot spot)
{
    return (Pose){shot_centre(shot, spot_cell(spot)), (float)shot->layout.side, 0};
}

static void draw_footprints(Ui *ui, const Shot *shot)
{
    const Colour colour = colour_mix(ui->theme->player, ui->theme->green, 0.6F);
    for (int32_t age = FOOTPRINTS; age > 0; age--) {
        const Cell cell = chase_footprint(shot->scene, age);
        const float freshness = 1 - (float)age / (FOOTPRINTS + 4);
        if (cell_exists(cell)) {
            const Point from = layout_centre(&shot->layout, cell);
            const Point to = layout_centre(&shot->layout, chase_footprint(shot->scene, age - 1));
            draw_line(ui->canvas, from, to, layout_length(&shot->layout, 0.035F),
                      colour_fade(colour, 0.35F * freshness));
            draw_disc(ui->canvas, from, layout_length(&shot->layout, 0.035F + 0.035F * freshness),
                      colour_fade(colour, freshness));
        }
    }
}

static bool has_hunter(const HuntPosition *position, Spot spot)
{
    bool found = false;
    for (int32_t i = 0; i < PUZZLE_MAX_HUNTERS; i++) {
        found |= position->hunters[i] == spot;
    }
    return found;
}

/* A coin or the exit that someone stands on is shown small, in the corner of its cell. */
static Pose corner_pose(const Shot *shot, Spot spot)
{
    const Pose pose = pose_on(shot, spot);
    return (Pose){
        {pose.centre.x - 0.32F * pose.side, pose.centre.y + 0.3F * pose.side}, 0.42F * pose.side, 0};
}

static void draw_coins(Ui *ui, const Shot *shot, const Turn *last, bool in_corners)
{
    const Board *board = shot->scene->board;
    for (int32_t i = 0; i < board->coin_count; i++) {
        const Spot spot = spot_of(board->coins[i]);
        if ((scene_hunt(shot->scene)->coin[spot] & last->after.coins) != 0) {
            continue;
        }
        if (!in_corners) {
            draw_piece(ui, PIECE_COIN, shot_centre(shot, spot_cell(spot)), (float)shot->layout.side);
        } else if (has_hunter(&last->after, spot)) {
            draw_posed(ui, PIECE_COIN, corner_pose(shot, spot));
        }
    }
}

static void draw_way_out(Ui *ui, const Shot *shot, const Turn *last, Pose pose)
{
    const uint8_t all = scene_hunt(shot->scene)->all_coins;
    float opening = last->after.coins == all ? 1 : 0;
    if (opening > 0 && last->before.coins != all) {
        opening = ui_progress(ui, shot->schedule.player + PLAYER_STEP_MS, GATE_MS);
    }
    draw_halo(ui, pose.centre, pose.side, colour_fade(ui->theme->exit, opening));
    draw_gate(ui, pose, shot->scene->board->coin_count, coin_set_size(last->after.coins), opening);
}

static bool exit_is_stood_on(Ui *ui, const Shot *shot, const Turn *last)
{
    const Spot exit = scene_hunt(shot->scene)->exit;
    return ui_progress(ui, shot->schedule.end, 1) > 0 && last->outcome != HUNT_WON &&
           (last->after.player == exit || has_hunter(&last->after, exit));
}

void draw_props(Ui *ui, const Shot *shot, const Turn *last)
{
    draw_footprints(ui, shot);
    draw_coins(ui, shot, last, false);
    if (!exit_is_stood_on(ui, shot, last)) {
        draw_way_out(ui, shot, last, pose_on(shot, scene_hunt(shot->scene)->exit));
    }
}

/* It sinks into the paint, and bubbles rise where it stood. */
static void draw_dissolving(Ui *ui, const Shot *shot, int32_t hunter)
{
    enum { BUBBLES = 7 };
    const HunterKind kind = scene_hunt(shot->scene)->kinds[hunter];
    const float progress = ui_progress(ui, shot->schedule.hunters[hunter], DISSOLVE_MS);
    if (progress >= 1) {
        return;
    }
    const Pose stood = cast_pose(shot, shot->last.before, hunter);
    Pose pose = stood;
    pose.centre.y += 0.95F * pose.side * progress * progress;
    const Rect above = {0, 0, ui->canvas->bitmap.width, round_to_pixel(stood.centre.y + 0.42F * stood.side)};
    const Rect clip = canvas_clip(ui->canvas, rect_intersect(above, ui->canvas->clip));
    draw_hunter(ui, pose, kind, MOOD_DOOMED, pose.centre);
    canvas_clip(ui->canvas, clip);
    for (int32_t i = 0; i < BUBBLES; i++) {
        const float rise = 0.5F + 0.15F * (float)(i * 3 % BUBBLES);
        const Point centre = {stood.centre.x + stood.side * 0.8F * ((float)i / (BUBBLES - 1) - 0.5F),
                              stood.centre.y + stood.side * (0.35F - rise * progress)};
        draw_ring(ui->canvas, centre, 0.36F * stood.side * progress * (1 - progress), 0.035F * stood.side,
                  hunter_colour(ui->theme, kind));
    }
}

static void draw_flourishes(Ui *ui, const Shot *shot, const Turn *last, Point player)
{
    const Theme *theme = ui->theme;
    const float side = (float)shot->layout.side;
    if (last->before.player == last->after.player) {
        const float ripple = ui_progress(ui, shot->schedule.player, WAIT_MS);
        draw_ring(ui->canvas, player, side * (0.4F + 0.3F * ripple), 2 * ui->scale,
                  colour_fade(theme->player, 1 - ripple));
    }
    if (last->after.coins != last->before.coins) {
        draw_burst(ui, shot_centre(shot, spot_cell(last->after.player)), side, theme->gold,
                   shot->schedule.player);
    }
    if (last->outcome == HUNT_CAUGHT && ui_progress(ui, shot->schedule.end, 1) > 0) {
        draw_burst(ui, shot_centre(shot, spot_cell(last->after.player)), 2 * side, theme->exit,
                   shot->schedule.end);
    }
    draw_beacon(ui, player, fminf(side, 48 * ui->scale), theme->player, shot->scene->began);
}

void draw_cast(Ui *ui, const Shot *shot, const Turn *last)
{
    const Hunt *hunt = scene_hunt(shot->scene);
    const bool settled = ui_progress(ui, shot->schedule.end, 1) > 0;
    const Pose player = cast_player_pose(ui, shot);
    if (last->outcome == HUNT_WON) {
        draw_leaving(ui, player.centre, shot_centre(shot, spot_cell(hunt->exit)), player.side,
                     shot->schedule.player);
    } else {
        draw_piece(ui, PIECE_PLAYER, player.centre, player.side);
    }
    for (int32_t i = 0; i < hunt->hunter_count; i++) {
        if (turn_removes(last, i)) {
            draw_dissolving(ui, shot, i);
        }
    }
    draw_hunters(ui, shot, player.centre);
    if (settled) {
        draw_coins(ui, shot, last, true);
    }
    if (exit_is_stood_on(ui, shot, last)) {
        draw_way_out(ui, shot, last, corner_pose(shot, hunt->exit));
    }
    draw_flourishes(ui, shot, last, player.centre);
}
