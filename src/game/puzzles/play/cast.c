#include "game/puzzles/play/play.h"

#include <math.h>

#include "render/pieces.h"

enum { FOOTPRINTS = 14, GATE_MS = 320, DISSOLVE_MS = 520, BUMP_MS = 140, WAIT_MS = 260 };

static Spot spot_of_actor(const HuntPosition *position, int32_t actor)
{
    return actor == THE_PLAYER ? position->player : position->hunters[actor];
}

Pose cast_pose(const Shot *shot, const HuntPosition *position, int32_t actor)
{
    static const struct {
        float size;
        Point places[THE_PLAYER + 1];
    } CROWDS[THE_PLAYER + 1] = {
        {1, {{0, 0}}},
        {0.62F, {{-0.2F, -0.15F}, {0.21F, 0.17F}}},
        {0.48F, {{-0.24F, -0.22F}, {0.24F, -0.22F}, {0, 0.23F}}},
        {0.46F, {{-0.24F, -0.24F}, {0.24F, -0.24F}, {-0.24F, 0.24F}, {0.24F, 0.24F}}},
        {0.38F, {{-0.29F, -0.29F}, {0.29F, -0.29F}, {-0.29F, 0.29F}, {0.29F, 0.29F}, {0, 0}}},
    };
    const Spot spot = spot_of_actor(position, actor);
    int32_t others = 0;
    int32_t rank = 0;
    for (int32_t i = 0; i <= THE_PLAYER; i++) {
        others += i != actor && spot_of_actor(position, i) == spot;
        rank += i < actor && spot_of_actor(position, i) == spot;
    }
    const Point centre = shot_centre(shot, spot);
    const Point place = CROWDS[others].places[rank];
    const float side = (float)shot->layout.side;
    return (Pose){{centre.x + place.x * side, centre.y + place.y * side}, CROWDS[others].size * side, 0};
}

/* A step is a little hop. */
static Pose hop(Pose from, Pose to, float progress, float height)
{
    Point centre = point_between(from.centre, to.centre, ease_out(progress));
    centre.y -= 4 * height * to.side * progress * (1 - progress);
    return (Pose){centre, from.side + (to.side - from.side) * progress, 0};
}

static Pose pose_on(const Shot *shot, Spot spot)
{
    return (Pose){shot_centre(shot, spot), (float)shot->layout.side, 0};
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

static void draw_coins(Ui *ui, const Shot *shot, bool in_corners)
{
    const Board *board = shot->scene->board;
    for (int32_t i = 0; i < board->coin_count; i++) {
        const Spot spot = spot_of(board->coins[i]);
        if ((scene_hunt(shot->scene)->coin[spot] & shot->last.after.coins) != 0) {
            continue;
        }
        if (!in_corners) {
            draw_piece(ui, PIECE_COIN, shot_centre(shot, spot), (float)shot->layout.side);
        } else if (has_hunter(&shot->last.after, spot)) {
            draw_posed(ui, PIECE_COIN, corner_pose(shot, spot));
        }
    }
}

static void draw_way_out(Ui *ui, const Shot *shot, Pose pose)
{
    const uint8_t all = scene_hunt(shot->scene)->all_coins;
    float opening = shot->last.after.coins == all ? 1 : 0;
    if (opening > 0 && shot->last.before.coins != all) {
        opening = ui_progress(ui, shot->schedule.player + PLAYER_STEP_MS, GATE_MS);
    }
    draw_halo(ui, pose.centre, pose.side, colour_fade(ui->theme->exit, opening));
    draw_gate(ui, pose, shot->scene->board->coin_count, coin_set_size(shot->last.after.coins), opening);
}

static bool exit_is_stood_on(Ui *ui, const Shot *shot)
{
    const Spot exit = scene_hunt(shot->scene)->exit;
    const Turn *last = &shot->last;
    return ui_progress(ui, shot->schedule.end, 1) > 0 && last->outcome != HUNT_WON &&
           (last->after.player == exit || has_hunter(&last->after, exit));
}

void draw_props(Ui *ui, const Shot *shot)
{
    draw_footprints(ui, shot);
    draw_coins(ui, shot, false);
    if (!exit_is_stood_on(ui, shot)) {
        draw_way_out(ui, shot, pose_on(shot, scene_hunt(shot->scene)->exit));
    }
}

static Pose player_pose(Ui *ui, const Shot *shot)
{
    const Turn *last = &shot->last;
    const bool waited = last->before.player == last->after.player;
    Pose pose = hop(pose_on(shot, last->before.player), pose_on(shot, last->after.player),
                    ui_progress(ui, shot->schedule.player, PLAYER_STEP_MS), waited ? 0.1F : 0.05F);
    if (last->outcome == HUNT_CAUGHT) {
        const float shove = ui_progress(ui, shot->schedule.end - PLAYER_STEP_MS, PLAYER_STEP_MS);
        pose = hop(pose, cast_pose(shot, &last->after, THE_PLAYER), shove, 0);
    }
    const Sight *bump = &shot->scene->last[EVENT_BUMPED];
    const float recoil = ui_progress(ui, bump->at, BUMP_MS);
    const float lean = 0.6F * pose.side * recoil * (1 - recoil);
    pose.centre.x += lean * (float)(bump->cell.column - bump->from.column);
    pose.centre.y += lean * (float)(bump->cell.row - bump->from.row);
    return pose;
}

static Pose hunter_pose(Ui *ui, const Shot *shot, int32_t hunter)
{
    const Turn *last = &shot->last;
    const int32_t count = last->steps.counts[hunter];
    const Time step_ms = shot->schedule.hunter_step_ms;
    const Pose rest = cast_pose(shot, &last->after, hunter);
    Pose pose = cast_pose(shot, &last->before, hunter);
    if (count == 0) {
        return hop(pose, rest, ui_progress(ui, shot->schedule.end - PLAYER_STEP_MS, PLAYER_STEP_MS), 0);
    }
    for (int32_t step = 0; step < count; step++) {
        pose = hop(pose, step == count - 1 ? rest : pose_on(shot, last->steps.spots[hunter][step]),
                   ui_progress(ui, shot->schedule.hunters[hunter] + step * step_ms, step_ms), 0.12F);
    }
    return pose;
}

static Mood mood_of(const Shot *shot, int32_t hunter, bool settled)
{
    const Turn *last = &shot->last;
    if (!settled) {
        return last->steps.counts[hunter] > 0 ? MOOD_HUNTING : MOOD_STUCK;
    }
    if (last->outcome == HUNT_CAUGHT) {
        return last->after.hunters[hunter] == last->after.player ? MOOD_GLOATING : MOOD_HUNTING;
    }
    if (turn_removes(&shot->next, hunter)) {
        return MOOD_DOOMED;
    }
    const bool stays =
        shot->next.steps.counts[hunter] == 0 && shot->next.after.hunters[hunter] != shot->next.after.player;
    return stays || last->outcome == HUNT_WON ? MOOD_STUCK : MOOD_HUNTING;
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
    const Pose stood = cast_pose(shot, &shot->last.before, hunter);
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

static void draw_flourishes(Ui *ui, const Shot *shot, Point player)
{
    const Theme *theme = ui->theme;
    const Turn *last = &shot->last;
    const float side = (float)shot->layout.side;
    if (last->before.player == last->after.player) {
        const float ripple = ui_progress(ui, shot->schedule.player, WAIT_MS);
        draw_ring(ui->canvas, player, side * (0.4F + 0.3F * ripple), 2 * ui->scale,
                  colour_fade(theme->player, 1 - ripple));
    }
    if (last->after.coins != last->before.coins) {
        draw_burst(ui, shot_centre(shot, last->after.player), side, theme->gold, shot->schedule.player);
    }
    if (last->outcome == HUNT_CAUGHT && ui_progress(ui, shot->schedule.end, 1) > 0) {
        draw_burst(ui, shot_centre(shot, last->after.player), 2 * side, theme->exit, shot->schedule.end);
    }
    draw_beacon(ui, player, fminf(side, 48 * ui->scale), theme->player, shot->scene->began);
}

void draw_cast(Ui *ui, const Shot *shot)
{
    const Hunt *hunt = scene_hunt(shot->scene);
    const Turn *last = &shot->last;
    const bool settled = ui_progress(ui, shot->schedule.end, 1) > 0;
    const Pose player = player_pose(ui, shot);
    if (last->outcome == HUNT_WON) {
        draw_leaving(ui, player.centre, shot_centre(shot, hunt->exit), player.side, shot->schedule.player);
    } else {
        draw_piece(ui, PIECE_PLAYER, player.centre, player.side);
    }
    for (int32_t i = 0; i < hunt->hunter_count; i++) {
        if (turn_removes(last, i)) {
            draw_dissolving(ui, shot, i);
        } else if (last->after.hunters[i] != GONE) {
            draw_hunter(ui, hunter_pose(ui, shot, i), hunt->kinds[i], mood_of(shot, i, settled),
                        player.centre);
        }
    }
    if (settled) {
        draw_coins(ui, shot, true);
    }
    if (exit_is_stood_on(ui, shot)) {
        draw_way_out(ui, shot, corner_pose(shot, hunt->exit));
    }
    draw_flourishes(ui, shot, player.centre);
}
