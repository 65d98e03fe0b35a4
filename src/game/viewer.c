#include "game/viewer.h"

#include "game/view/hunt.h"
#include "game/view/view.h"

enum { NORMAL_SPEED = 2, BETWEEN_TRIES_MS = 900 };

/* How long each action of a level without a clock stays on show. */
enum { TURN_MS = 480, UNDO_MS = 220, CATCH_MS = 1100 };

static const int32_t SPEED_PERCENTS[] = {25, 50, 100, 200, 400, 800, 1600};

int32_t viewer_speed_percent(const Viewer *viewer)
{
    return SPEED_PERCENTS[viewer->speed];
}

static bool is_clockless(const Viewer *viewer)
{
    return board_is_clockless(playback_try(&viewer->playback)->board);
}

static void show_for(Viewer *viewer, Time duration, Time now)
{
    viewer->next_turn_at = now + duration * 100 / viewer_speed_percent(viewer);
}

static void restart_clock(Viewer *viewer, Time now)
{
    show_for(viewer, TURN_MS, now);
    metronome_start(&viewer->metronome, now, viewer_speed_percent(viewer));
    viewer->scene.step_ms = STEP_TICKS * viewer->metronome.tick_ms;
    viewer->next_try_at = 0;
}

/* A recorded hint is found again, which gives the same one, and shown as the player saw it. Without a clock
 * it is only heard, since finding it may take seconds. */
static bool step(Viewer *viewer, Events *events, Time when)
{
    const int32_t hints = viewer->playback.state.hints;
    const int32_t tick = viewer->playback.history.clock;
    if (!playback_step(&viewer->playback, events)) {
        return false;
    }
    scene_observe(&viewer->scene, events, when);
    if (viewer->playback.history.clock > tick) {
        bookmarks_pass(&viewer->bookmarks, &viewer->playback, &viewer->scene);
    }
    if (viewer->playback.state.hints > hints && when > LONG_AGO && !is_clockless(viewer)) {
        const Hint hint = hint_find(viewer->scene.board, viewer->scene.state);
        scene_show_hint(&viewer->scene, &hint, when);
    }
    return true;
}

int32_t viewer_seek(Viewer *viewer, int64_t position, Time now)
{
    Playback *playback = &viewer->playback;
    const int32_t tick = playback_begin_towards(playback, &viewer->game, position);
    const LevelView *view = viewer->parts->levels[playback_try(playback)->board->level].view;
    bookmarks_open(&viewer->bookmarks, tick, playback, &viewer->scene, view, tick == 0 ? now : LONG_AGO);
    Events events;
    int32_t played = 0;
    while (playback->history.clock < tick && step(viewer, &events, LONG_AGO)) {
        played++;
    }
    restart_clock(viewer, now);
    return played;
}

void viewer_begin(Viewer *viewer, const Parts *parts, Game *game, Bookmarks *bookmarks, Time now)
{
    *viewer = (Viewer){.parts = parts, .game = *game, .bookmarks = *bookmarks, .speed = NORMAL_SPEED};
    *game = (Game){0};
    *bookmarks = (Bookmarks){0};
    while (bookmarks_step(&viewer->bookmarks, &viewer->game)) {
    }
    viewer_seek(viewer, 0, now);
}

void viewer_free(Viewer *viewer)
{
    scene_free(&viewer->scene);
    bookmarks_free(&viewer->bookmarks);
    playback_free(&viewer->playback);
    game_free(&viewer->game);
}

static bool is_at_the_end(const Viewer *viewer)
{
    return playback_position(&viewer->playback) >= playback_length(&viewer->game);
}

static void end_try(Viewer *viewer, Time now)
{
    viewer->paused = is_at_the_end(viewer);
    viewer->next_try_at = now + BETWEEN_TRIES_MS * 100.0 / max_int(viewer_speed_percent(viewer), 100);
}

static Events advance_turn(Viewer *viewer, Time now)
{
    const Playback *playback = &viewer->playback;
    const int32_t played = playback->played;
    Events events = {.count = 0};
    if (viewer->paused || viewer->next_try_at > 0 || now < viewer->next_turn_at) {
        return events;
    }
    while (playback->played == played) {
        if (!step(viewer, &events, now)) {
            end_try(viewer, now);
            return events;
        }
    }
    const bool undone =
        viewer->game.entries[playback_try(playback)->first_entry + played].action.kind == ACTION_UNDO;
    const bool only_walks = board_is_hunted(viewer->scene.board) && !watch_is_alert(&viewer->scene);
    const Time usual = only_walks ? PLAYER_STEP_MS : undone ? UNDO_MS : TURN_MS;
    show_for(viewer, playback->state.outcome == OUTCOME_CAUGHT ? CATCH_MS : usual, now);
    return events;
}

Events viewer_advance(Viewer *viewer, Time now)
{
    Events latest = {.count = 0};
    if (!viewer->paused && viewer->next_try_at > 0 && now >= viewer->next_try_at) {
        viewer_skip(viewer, true, now);
    }
    if (is_clockless(viewer)) {
        return advance_turn(viewer, now);
    }
    metronome_advance(&viewer->metronome, now);
    Time began = now;
    while (metronome_take(&viewer->metronome, false, &began)) {
        Events events;
        if (viewer->paused || viewer->next_try_at > 0) {
            continue;
        }
        if (step(viewer, &events, began)) {
            latest = events.count > 0 ? events : latest;
        } else {
            end_try(viewer, now);
        }
    }
    return latest;
}

void viewer_step(Viewer *viewer, bool forwards, Time now)
{
    const Try *try = playback_try(&viewer->playback);
    const int32_t tick = viewer->playback.history.clock;
    int32_t target = forwards ? max_int(try->score.ticks, tick + 1) : min_int(0, tick - 1);
    for (int32_t i = viewer->playback.played - !forwards; i >= 0 && i < try->entry_count;
         i += forwards ? 1 : -1) {
        const Entry *entry = &viewer->game.entries[try->first_entry + i];
        if (entry->action.kind != ACTION_HINT && (forwards || entry->tick + 1 < tick)) {
            target = entry->tick + 1;
            break;
        }
    }
    viewer->paused = true;
    viewer_seek(viewer, playback_position(&viewer->playback) - tick + target, now);
}

void viewer_skip(Viewer *viewer, bool forwards, Time now)
{
    const Playback *playback = &viewer->playback;
    int64_t start = playback_position(playback) - playback->history.clock;
    if (forwards) {
        start += playback_try(playback)->score.ticks + 1;
    } else if (playback->history.clock < TICKS_PER_SECOND && playback->try_index > 0) {
        start -= viewer->game.tries[playback->try_index - 1].score.ticks + 1;
    }
    viewer_seek(viewer, start, now);
}

void viewer_toggle_pause(Viewer *viewer, Time now)
{
    viewer->paused = !viewer->paused;
    if (!viewer->paused && is_at_the_end(viewer)) {
        viewer_seek(viewer, 0, now);
    }
    restart_clock(viewer, now);
}

void viewer_change_speed(Viewer *viewer, int32_t change, Time now)
{
    viewer->speed = clamp_int(viewer->speed + change, 0, COUNT_OF(SPEED_PERCENTS) - 1);
    restart_clock(viewer, now);
}
