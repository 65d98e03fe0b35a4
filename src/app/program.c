#include "app/program.h"

#include <math.h>
#include <string.h>

#include "app/screens/screens.h"
#include "game/flow.h"
#include "game/puzzles.h"
#include "lab/lab.h"
#include "store/luggage.h"
#include "system/browser.h"
#include "ui/page.h"

static void tell_player(void *shell, const char *notice)
{
    shell_notify(shell, "%s", notice);
}

bool program_open(App *app, Failure *failure)
{
    memset(app, 0, sizeof *app);
    app->settings = settings_defaults(&KEYBOARD);
    app->settings_file = (SettingsFile){&app->data, &KEYBOARD, app->settings};
    app->autosave = (Autosave){.folder = &app->data, .tell = tell_player, .listener = &app->shell};
    app->seen_answers.folder = &app->data;
    app->next.setup = (GameSetup){.night = FIRST_NIGHT, .wall_permille = NOT_SET, .zombie_count = NOT_SET};
    app->parts = &PARTS;
    app->shell.bindings = &app->settings.bindings;
    app->shell.pixels_per_point = 1;
    preferences_apply(app);
    if (!canvas_open(&app->shell.canvas, failure)) {
        return false;
    }
    if (!screens_open(&app->shell, app, &TITLE_SCREEN)) {
        canvas_close(&app->shell.canvas);
        return FAIL_NO_MEMORY(failure);
    }
    return true;
}

void program_close(App *app)
{
    Failure unsaved;
    autosave_finish(&app->autosave, &app->play.game, &unsaved);
    autosave_free(&app->autosave);
    screens_close(&app->shell);
    lab_close(app);
    stair_maker_close(app);
    play_close(&app->play);
    free(app->seen_answers.added);
    pad_stop(&app->shell.pad);
    canvas_close(&app->shell.canvas);
}

static bool is_progress(const char *path)
{
    InputFile source;
    if (!system_file_id(path).is_file || !input_file_peek(&source, path, &(Failure){""})) {
        return false;
    }
    input_file_close(source.stream);
    return luggage_is_one(source.head, source.size);
}

static void open_dropped(App *app, const char *path)
{
    Failure failure;
    Screen *screen = screens_current(&app->shell);
    if (!(screen->kind->open_dropped != NULL && !is_progress(path)
              ? screen->kind->open_dropped(screen, path, &failure)
              : open_file(app, path, (Opening){0}, &failure))) {
        shell_notify(&app->shell, "%s", failure.message);
    }
}

static bool asks_for_full_screen(const Input *input)
{
    const bool alt_enter = input->kind == INPUT_PRESS && !input->repeat && input->alt &&
                           (input->key == SDL_SCANCODE_RETURN || input->key == SDL_SCANCODE_KP_ENTER);
    return alt_enter ||
           (input_is(input, COMMAND_FULL_SCREEN) && !(in_browser() && input->key == SDL_SCANCODE_F11));
}

/* Full screen and the help work on every screen. */
static void handle_input(App *app, const Input *input)
{
    const Screen *top = app->shell.top;
    if (!top->wants_raw_keys && asks_for_full_screen(input)) {
        app->settings.values[SETTING_FULL_SCREEN] = !app->settings.values[SETTING_FULL_SCREEN];
        preferences_changed(app);
    } else if (!top->wants_raw_keys && !top->kind->is_overlay && input_is(input, COMMAND_HELP)) {
        screen_push(&app->shell, &HELP_SCREEN);
    } else {
        frame_input(&app->shell, input);
    }
}

void program_handle_event(App *app, const SDL_Event *event)
{
    if (event->type == SDL_WINDOWEVENT && event->window.event == SDL_WINDOWEVENT_FOCUS_GAINED) {
        autosave_look(&app->autosave); /* the player may have been in another copy, or in the folder */
    }
    if (event->type == SDL_QUIT) {
        app->shell.quit = true;
    } else if (event->type == SDL_DROPFILE) {
        open_dropped(app, event->drop.file);
        SDL_free(event->drop.file);
    } else if (event->type == SDL_DROPTEXT) {
        Failure failure;
        if (flow_is_shared(event->drop.file) && !flow_play_shared(app, event->drop.file, &failure)) {
            shell_notify(&app->shell, "Nothing to play: %s", failure.message);
        }
        SDL_free(event->drop.file);
    } else {
        Input inputs[MAX_INPUTS];
        const int32_t count = frame_read_event(&app->shell, event, inputs);
        for (int32_t i = 0; i < count; i++) {
            handle_input(app, &inputs[i]);
        }
    }
    screens_settle(&app->shell);
}

Time program_update(App *app, Time now)
{
    Shell *shell = &app->shell;
    shell->now = now;
    Input repeat;
    if (pad_take_repeat(&shell->pad, now, &repeat) || touch_take_hold(&shell->touch, now, &repeat)) {
        handle_input(app, &repeat);
    }
    Time sleep = frame_update(shell);
    sleep =
        fmin(sleep, autosave_update(&app->autosave, &app->play.game, !play_take_running(&app->play), now));
    return now < shell->notice.until ? fmin(sleep, shell->notice.until - now) : sleep;
}

Message program_window_title(const App *app)
{
    const Screen *screen = screens_current(&app->shell);
    return screen->kind->title != NULL ? message_of("Mazebound - %s", screen->kind->title(screen).text)
                                       : message_of("Mazebound");
}
