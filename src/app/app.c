#include "app/app.h"

#include <math.h>
#include <stdarg.h>
#include <stdio.h>
#include <string.h>

#include "app/help.h"
#include "app/lab.h"

enum { NOTICE_MS = 2500, NOTICE_MS_PER_CHARACTER = 45, NOTICE_SEEN_MS = 1000 };

bool app_open(App *app, Failure *failure)
{
    memset(app, 0, sizeof *app);
    app->look = (Look){&STANDARD_THEME, 100, false};
    app->settings = app->stored_settings = settings_defaults(&KEYBOARD);
    app->pixels_per_point = 1;
    app->setup = (GameSetup){.wall_permille = NOT_SET, .zombie_count = NOT_SET};
    return canvas_open(&app->canvas, failure);
}

static void leave_screen(App *app)
{
    if (app->screen != NULL && app->screen->leave != NULL) {
        app->screen->leave(app);
    }
    free(app->screen_state);
    app->screen_state = NULL;
}

void app_close(App *app)
{
    Failure unsaved;
    autosave_finish(app, &unsaved);
    leave_screen(app);
    lab_close(app);
    play_close(&app->play);
    speaker_stop(&app->audio.speaker);
    pad_stop(&app->pad);
    canvas_close(&app->canvas);
}

void app_show(App *app, const Screen *screen)
{
    void *state = screen->state_size > 0 ? calloc(1, screen->state_size) : NULL;
    if (screen->state_size > 0 && state == NULL) {
        app_notify(app, "There is not enough memory for that.");
        return;
    }
    app_show_with(app, screen, state);
}

void app_show_with(App *app, const Screen *screen, void *state)
{
    leave_screen(app);
    app->screen_state = state;
    keyboard_forget(&app->keyboard);
    app->screen = screen;
    app->shown_at = app->now;
    app->menu.count = app->menu.selected = app->menu.first_shown = 0;
    app->typing = app->wants_raw_keys = app->pad.repeats = false;
    app->help = NULL;
    if (app->now >= app->notice_since + NOTICE_SEEN_MS) {
        app->notice_until = 0;
    }
    if (screen->enter != NULL) {
        screen->enter(app);
    }
}

Time app_update(App *app, Time now)
{
    app->now = now;
    Input repeat;
    if (pad_take_repeat(&app->pad, now, &repeat)) {
        app_handle_input(app, &repeat);
    }
    Time sleep = app->screen->update != NULL && app->help == NULL ? app->screen->update(app) : HUGE_VAL;
    sleep = app->pad.repeats ? fmin(sleep, app->pad.repeat_at - now) : sleep;
    sleep = fmin(sleep, autosave_update(app));
    return now < app->notice_until ? fmin(sleep, app->notice_until - now) : sleep;
}

bool app_compose(App *app)
{
    Ui ui = ui_begin(&app->canvas, &app->look, app->now, app->log);
    app->screen->draw(app, &ui);
    if (app->help != NULL) {
        help_draw(app, &ui);
    }
    if (app->now < app->notice_until) {
        draw_toast(&ui, app->notice.message, ui.theme->gold,
                   app->typing ? prompt_height(&ui, ui_page(&ui).width) : 0);
    }
    return ui.moving;
}

bool app_draw(App *app)
{
    const bool moving = app_compose(app);
    canvas_end(&app->canvas);
    return moving;
}

void app_notify(App *app, const char *format, ...)
{
    char message[MESSAGE_CAPACITY];
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(message, sizeof message, format, arguments);
    va_end(arguments);
    failure_set(&app->notice, "%s", message);
    app->notice_since = app->now;
    app->notice_until = app->now + NOTICE_MS + NOTICE_MS_PER_CHARACTER * (Time)strlen(message);
}

void app_window_title(const App *app, char *title, size_t capacity)
{
    char stage[128] = "";
    if (app->screen->in_level) {
        play_stage_name(&app->play, app->stage, stage, sizeof stage);
    }
    snprintf(title, capacity, "Mazebound%s%s", app->screen->in_level ? " - " : "", stage);
}
