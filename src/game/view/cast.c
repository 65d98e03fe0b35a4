#include "game/view/hunt.h"

#include <math.h>

#include "engine/levels/puzzle/level.h"

enum { BUMP_MS = 140, SLOWEST_HOP_MS = 115, FASTEST_HOP_MS = 35 };

Schedule schedule_turn(const Motion *turn, Time began, Time delay, Time pace)
{
    int32_t steps = 0;
    for (int32_t i = 0; i < MAX_HUNTERS; i++) {
        steps += turn->counts[i];
    }
    const Time hop_ms = (pace - PLAYER_STEP_MS) / max_int(steps, 1);
    Schedule schedule = {.player = began,
                         .end = began + delay,
                         .hunter_step_ms = fmin(fmax(hop_ms, FASTEST_HOP_MS), SLOWEST_HOP_MS)};
    for (int32_t i = 0; i < MAX_HUNTERS; i++) {
        schedule.hunters[i] = schedule.end;
        schedule.end += turn->counts[i] * schedule.hunter_step_ms;
    }
    return schedule;
}

bool shot_is_previewing(const Shot *shot)
{
    return scene_is_previewing(shot->scene) &&
           shot->foreseen[action_move(shot->scene->preview)].outcome != HUNT_BLOCKED;
}

Move shot_next_move(const Shot *shot)
{
    return shot_is_previewing(shot) ? action_move(shot->scene->preview) : MOVE_WAIT;
}

Pose cast_pose(const Shot *shot, const Cell *cells, int32_t actor)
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
        {0.33F, {{-0.33F, -0.2F}, {0, -0.2F}, {0.33F, -0.2F}, {-0.33F, 0.2F}, {0.33F, 0.2F}, {0, 0.2F}}},
    };
    int32_t others = 0;
    int32_t rank = 0;
    for (int32_t i = 0; i <= THE_PLAYER; i++) {
        others += i != actor && cell_equal(cells[i], cells[actor]);
        rank += i < actor && cell_equal(cells[i], cells[actor]);
    }
    const Point centre = shot_centre(shot, cells[actor]);
    const Point place = CROWDS[others].places[rank];
    const float side = shot->figure;
    return (Pose){{centre.x + place.x * side, centre.y + place.y * side}, CROWDS[others].size * side, 0};
}

/* A step is a little hop. */
static Pose hop(Pose from, Pose to, float progress, float height)
{
    Point centre = point_between(from.centre, to.centre, ease_out(progress));
    centre.y -= 4 * height * to.side * progress * (1 - progress);
    return (Pose){centre, from.side + (to.side - from.side) * progress, 0};
}

static Pose pose_on(const Shot *shot, Cell cell)
{
    return (Pose){shot_centre(shot, cell), shot->figure, 0};
}

Pose cast_player_pose(Ui *ui, const Shot *shot)
{
    const Motion *last = &shot->last;
    const bool waited = cell_equal(last->before[THE_PLAYER], last->after[THE_PLAYER]);
    Pose pose = hop(pose_on(shot, last->before[THE_PLAYER]), pose_on(shot, last->after[THE_PLAYER]),
                    ui_progress(ui, shot->schedule.player, PLAYER_STEP_MS), waited ? 0.1F : 0.05F);
    if (last->outcome == HUNT_CAUGHT) {
        const float shove = ui_progress(ui, shot->schedule.end - PLAYER_STEP_MS, PLAYER_STEP_MS);
        pose = hop(pose, cast_pose(shot, last->after, THE_PLAYER), shove, 0);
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
    const Motion *last = &shot->last;
    const int32_t count = last->counts[hunter];
    const Time step_ms = shot->schedule.hunter_step_ms;
    const Pose rest = cast_pose(shot, last->after, hunter);
    Pose pose = cast_pose(shot, last->before, hunter);
    if (count == 0) {
        return hop(pose, rest, ui_progress(ui, shot->schedule.end - PLAYER_STEP_MS, PLAYER_STEP_MS), 0);
    }
    for (int32_t step = 0; step < count; step++) {
        pose = hop(pose, step == count - 1 ? rest : pose_on(shot, last->steps[hunter][step]),
                   ui_progress(ui, shot->schedule.hunters[hunter] + step * step_ms, step_ms), 0.12F);
    }
    return pose;
}

static Mood mood_of(const Shot *shot, int32_t hunter, bool settled)
{
    const Motion *last = &shot->last;
    const Motion *next = &shot->foreseen[shot_next_move(shot)];
    if (last->sleeps[hunter]) {
        return MOOD_ASLEEP;
    }
    if (!settled) {
        return last->counts[hunter] > 0 ? MOOD_HUNTING : MOOD_STUCK;
    }
    if (last->outcome == HUNT_CAUGHT) {
        return motion_catches(last, hunter) ? MOOD_GLOATING : MOOD_HUNTING;
    }
    if (!cell_exists(next->after[hunter])) {
        return MOOD_DOOMED;
    }
    const bool stays = next->counts[hunter] == 0 && !motion_catches(next, hunter);
    return stays || last->outcome == HUNT_WON ? MOOD_STUCK : MOOD_HUNTING;
}

void draw_hunters(Ui *ui, const Shot *shot, Point prey)
{
    const bool settled = ui_progress(ui, shot->schedule.end, 1) > 0;
    for (int32_t i = 0; i < shot->hunter_count; i++) {
        if (cell_exists(shot->last.after[i])) {
            draw_hunter(ui, hunter_pose(ui, shot, i), shot->kinds[i], mood_of(shot, i, settled), prey);
        }
    }
}
