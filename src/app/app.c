#include "app/app.h"

#include <inttypes.h>
#include <math.h>
#include <stdarg.h>
#include <stdio.h>
#include <string.h>

#include "app/open_file.h"

enum { NOTICE_MS = 2500, NOTICE_MS_PER_CHARACTER = 45 };

bool app_open(App *app, Failure *failure)
{
    memset(app, 0, sizeof *app);
    app->look = (Look){&STANDARD_THEME, 100, false};
    app->bindings = DEFAULT_BINDINGS;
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
    play_close(&app->play);
    canvas_close(&app->canvas);
}

void app_show(App *app, const Screen *screen)
{
    app_show_with(app, screen, NULL);
}

void app_show_with(App *app, const Screen *screen, void *state)
{
    leave_screen(app);
    app->screen_state = state;
    keyboard_forget(&app->keyboard);
    app->screen = screen;
    app->shown_at = app->now;
    app->menu.count = app->menu.selected = app->menu.first_shown = 0;
    app->typing = false;
    if (screen->enter != NULL) {
        screen->enter(app);
    }
}

static void open_dropped(App *app, char *path)
{
    Failure failure;
    if (!open_file(app, path, NULL, &failure)) {
        app_notify(app, "%s", failure.message);
    }
    SDL_free(path);
}

void app_handle_event(App *app, const SDL_Event *event)
{
    Input input;
    if (event->type == SDL_QUIT) {
        app->quit = true;
    } else if (event->type == SDL_DROPFILE) {
        open_dropped(app, event->drop.file);
    } else if (event->type == SDL_DROPTEXT) {
        SDL_free(event->drop.file);
    } else if (input_from_event(&app->keyboard, &app->bindings, event, &input)) {
        app->screen->input(app, &input);
    }
}

Time app_update(App *app, Time now)
{
    app->now = now;
    Time sleep = app->screen->update != NULL ? app->screen->update(app) : HUGE_VAL;
    sleep = fmin(sleep, autosave_update(app));
    return now < app->notice_until ? fmin(sleep, app->notice_until - now) : sleep;
}

Drawn app_draw(App *app)
{
    Ui ui = ui_begin(&app->canvas, &app->look, app->now, app->log);
    app->screen->draw(app, &ui);
    if (app->now < app->notice_until) {
        draw_toast(&ui, app->notice.message, ui.theme->gold);
    }
    return (Drawn){canvas_end(&app->canvas), ui.moving};
}

void app_notify(App *app, const char *format, ...)
{
    char message[FAILURE_CAPACITY];
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(message, sizeof message, format, arguments);
    va_end(arguments);
    failure_set(&app->notice, "%s", message);
    app->notice_until = app->now + NOTICE_MS + NOTICE_MS_PER_CHARACTER * (Time)strlen(message);
}

Figure app_command_label(const App *app, Command command)
{
    return key_label(app->bindings.keys[command][0]);
}

void app_add_key(const App *app, KeyLine *line, Command command, const char *label)
{
    key_line_add(line, app_command_label(app, command).text, label);
}

void app_add_directions(const App *app, KeyLine *line, const char *which, const char *label)
{
    static const char LETTERS[] = "LURD";
    char keys[sizeof line->hints[0].keys] = "";
    for (; *which != '\0'; which++) {
        SDL_strlcat(keys, keys[0] != '\0' ? " " : "", sizeof keys);
        SDL_strlcat(keys, app_command_label(app, (Command)(strchr(LETTERS, *which) - LETTERS)).text,
                    sizeof keys);
    }
    key_line_add(line, keys, label);
}

KeyLine app_key_line(uint64_t seed)
{
    KeyLine line = {0};
    snprintf(line.note, sizeof line.note, "seed %" PRIu64, seed);
    return line;
}

void app_window_title(const App *app, char *title, size_t capacity)
{
    char stage[128] = "";
    if (app->screen->in_level) {
        play_stage_name(&app->play, app->stage, stage, sizeof stage);
    }
    snprintf(title, capacity, "Mazebound%s%s", app->screen->in_level ? " - " : "", stage);
}
