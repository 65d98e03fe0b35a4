#include "game/screens.h"

#include <math.h>
#include <stdio.h>

#include "engine/levels/flood/flood.h"
#include "game/app.h"
#include "game/flow.h"
#include "game/view/view.h"
#include "game/viewer.h"
#include "system/browser.h"
#include "ui/page.h"

enum { SEEK_TICKS = 5 * TICKS_PER_SECOND };

static const Command CAMERA_BUTTON = COMMAND_CLAIM;

static const char REPLAY_CAPTION[] = "Replay";

/* A solution that the game worked out is an answer, and no rival. */
static bool can_be_raced(const Viewer *viewer)
{
    return viewer->caption == REPLAY_CAPTION;
}

static void leave(Screen *screen)
{
    viewer_free(screen->state);
}

/* The time spent reading the help is not played. */
static void resume(Screen *screen)
{
    viewer_change_speed(screen->state, 0, screen->shell->now);
}

static bool steps_by_turn(const Viewer *viewer)
{
    return board_is_clockless(viewer->scene.board);
}

static void move(Screen *screen, Viewer *viewer, const Input *input)
{
    const int64_t sign = input->command == COMMAND_RIGHT ? 1 : -1;
    if (steps_by_turn(viewer) || (viewer->paused && !input->shift)) {
        viewer_step(viewer, sign > 0, screen->shell->now);
    } else {
        viewer_seek(viewer, playback_position(&viewer->playback) + sign * (viewer->paused ? 1 : SEEK_TICKS),
                    screen->shell->now);
    }
}

/* On the desktop a replay is a file already. */
static void download(Screen *screen, const Game *game)
{
    Record record = {.saved_ms = (uint64_t)system_time_ms()};
    SafeFile file;
    Failure failure;
    record_describe(&record, game);
    saved_games_name(&record, record.board);
    bool written = safe_file_open(&file, record.file, &failure);
    if (written) {
        replay_write(file.stream, game);
        written = safe_file_commit(&file, &failure);
    }
    if (written) {
        browser_download(record.file);
    }
    shell_notify(screen->shell, "%s %s",
                 written ? "Downloaded as" : "Not downloaded:", written ? record.file : failure.message);
}

static void input(Screen *screen, const Input *input)
{
    Viewer *viewer = screen->state;
    const bool scrubs = input->kind == INPUT_CLICK || input->kind == INPUT_DRAG;
    if (scrubs && rect_holds(viewer->track, input->point)) {
        const int64_t along = (int64_t)input->point.x - viewer->track.x;
        viewer_seek(viewer, playback_length(&viewer->game) * along / viewer->track.width, screen->shell->now);
    }
    if (camera_input(&viewer->scene, input, CAMERA_BUTTON) || input->kind != INPUT_PRESS) {
        return;
    }
    if (input_is(input, COMMAND_BACK)) {
        screen_pop(screen);
    } else if (input_is(input, race_command(screen)) && can_be_raced(viewer)) {
        Game rival = viewer->game;
        viewer->game = (Game){0};
        screen_pop(screen);
        race_begin(screen->app, &rival);
    } else if (input_is(input, COMMAND_CLAIM) && in_browser()) {
        download(screen, &viewer->game);
    } else if (input_is(input, COMMAND_WAIT) || input_is(input, COMMAND_CONFIRM)) {
        viewer_toggle_pause(viewer, screen->shell->now);
    } else if (input->command == COMMAND_LEFT || input->command == COMMAND_RIGHT) {
        move(screen, viewer, input);
    } else if (command_is_direction(input->command)) {
        viewer_change_speed(viewer, input->command == COMMAND_UP ? 1 : -1, screen->shell->now);
    } else if (input->command == COMMAND_PREVIOUS || input->command == COMMAND_NEXT) {
        viewer_skip(viewer, input->command == COMMAND_NEXT, screen->shell->now);
    } else if (input->command == COMMAND_FIRST || input->command == COMMAND_LAST) {
        viewer_seek(viewer, input->command == COMMAND_FIRST ? 0 : playback_length(&viewer->game),
                    screen->shell->now);
    }
}

static Time update(Screen *screen)
{
    Viewer *viewer = screen->state;
    const Playback *playback = &viewer->playback;
    const State before = playback->state;
    const Events events = viewer_advance(viewer, screen->shell->now);
    if (viewer_speed_percent(viewer) <= 100) {
        screen->app->cues |= cues_of_play(&viewer->scene, &before, &events);
    }
    return viewer->paused ? HUGE_VAL : 0;
}

static Status describe(const Viewer *viewer, const Theme *theme)
{
    const Playback *playback = &viewer->playback;
    const Try *try = playback_try(playback);
    Status status = stage_status(&viewer->game, try->stage, playback->try_index);
    viewer->scene.view->describe(&viewer->scene, theme, &status);
    if (cell_exists(viewer->scene.aim)) {
        Label name;
        coordinate_write(viewer->scene.aim, name.text);
        status_add(&status, "LAST FILL", name, theme->gold);
    }
    if (try->light > 0) {
        status_add(&status, "LIGHT", label_number(try->light - playback->history.turns_taken), theme->gold);
    }
    if (steps_by_turn(viewer)) {
        status_set_goal(&status, theme->dim, "%s: turn %d%s", viewer->caption, playback->state.moves,
                        playback->state.outcome == OUTCOME_CAUGHT ? ", caught" : "");
    } else {
        status_set_goal(&status, theme->dim, "%s: try %d of %d, tick %d%s", viewer->caption,
                        playback->try_index + 1, viewer->game.try_count, playback->history.clock,
                        outcome_is_loss(playback->state.outcome) ? ", lost" : "");
    }
    if (playback->state.outcome == OUTCOME_WON && status.stage_noun != NULL) {
        status.result = try;
        status.result_since = scene_time_of(&viewer->scene, EVENT_WON);
    }
    return status;
}

static void draw(Screen *screen, Ui *ui)
{
    Viewer *viewer = screen->state;
    KeyLine keys = game_key_line(&viewer->game);
    if (can_be_raced(viewer)) {
        screen_add_key(screen, &keys, race_command(screen), "race");
    }
    screen_add_key(screen, &keys, COMMAND_WAIT, viewer->paused ? "play" : "pause");
    screen_add_directions(screen, &keys, "LR", viewer->paused || steps_by_turn(viewer) ? "step" : "seek");
    screen_add_directions(screen, &keys, "UD", "speed");
    screen_add_directions(screen, &keys, "PN", "tries");
    camera_add_key(screen, &viewer->scene, &keys, CAMERA_BUTTON);
    if (in_browser()) {
        screen_add_key(screen, &keys, COMMAND_CLAIM, "download");
    }
    screen_add_key(screen, &keys, COMMAND_BACK, "back");
    char pace[24];
    const int32_t percent = viewer_speed_percent(viewer);
    snprintf(pace, sizeof pace, percent < 100 ? "1/%d×" : "%d×",
             percent < 100 ? 100 / percent : percent / 100);

    Rect page = ui_page(ui);
    viewer->scene.aim = viewer->playback.aim;
    const Status status = describe(viewer, ui->theme);
    draw_status_bar(ui, &page, &status);
    draw_key_line(ui, &page, &keys);
    viewer->track = draw_timeline(ui, &page, &viewer->playback, viewer->paused ? "paused" : pace);
    draw_scene(ui, &viewer->scene, rect_inset(page, 0, 2 * board_frame_width(ui)));
}

static Ambience ambience(const Screen *screen)
{
    const Viewer *viewer = screen->state;
    return (Ambience){true, viewer->scene.place, viewer->paused ? 0 : danger_of_play(&viewer->scene)};
}

static const ScreenKind REPLAY_SCREEN = {.state_size = sizeof(Viewer),
                                         .resume = resume,
                                         .leave = leave,
                                         .input = input,
                                         .update = update,
                                         .ambience = ambience,
                                         .draw = draw};

void replay_screen_open(Shell *shell, Game *game)
{
    replay_screen_open_as(shell, game, REPLAY_CAPTION);
}

typedef struct {
    Game game;
    Bookmarks bookmarks;
    const char *caption;
} Showing;

static Work mark(void *task, int32_t *permille, Failure *failure)
{
    (void)failure;
    Showing *showing = task;
    const bool goes_on = bookmarks_step(&showing->bookmarks, &showing->game);
    if (goes_on && showing->bookmarks.due > 0) {
        *permille = (int32_t)(playback_position(&showing->bookmarks.playback) * PERMILLE /
                              playback_length(&showing->game));
    }
    return goes_on ? WORK_GOES_ON : WORK_DONE;
}

static bool show(Screen *below, void *task, Failure *failure)
{
    Showing *showing = task;
    const Screen *screen = screen_push(below->shell, &REPLAY_SCREEN);
    if (screen == NULL) {
        return FAIL_NO_MEMORY(failure);
    }
    Viewer *viewer = screen->state;
    viewer_begin(viewer, screen->app->parts, &showing->game, &showing->bookmarks, screen->shell->now);
    viewer->caption = showing->caption;
    return true;
}

static void discard(void *task)
{
    Showing *showing = task;
    bookmarks_free(&showing->bookmarks);
    game_free(&showing->game);
}

void replay_screen_open_as(Shell *shell, Game *game, const char *caption)
{
    static const WaitKind SHOWING = {.size = sizeof(Showing),
                                     .caption = "Looking through the replay",
                                     .refusal = "The replay cannot be shown: ",
                                     .step = mark,
                                     .then = show,
                                     .discard = discard};
    Showing showing = {.game = *game, .caption = caption};
    *game = (Game){0};
    Failure failure;
    if (!wait_for(shell->top->app, &SHOWING, &showing, &failure)) {
        shell_notify(shell, "%s%s.", SHOWING.refusal, failure.message);
    }
}

bool replay_screen_show_tick(Screen *screen, int64_t tick, Failure *failure)
{
    if (screen->kind != &REPLAY_SCREEN) {
        return FAIL(failure, "--tick needs a replay");
    }
    Viewer *viewer = screen->state;
    viewer_seek(viewer, tick, screen->shell->now);
    viewer->paused = true;
    return true;
}
