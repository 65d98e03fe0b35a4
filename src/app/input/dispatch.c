/* Takes each of SDL's events to whoever should answer it. */
#include "app/app.h"
#include "app/help.h"
#include "app/open_file.h"
#include "store/settings_file.h"

static void open_dropped(App *app, char *path)
{
    Failure failure;
    const Screen *screen = app->screen;
    if (!(screen->open_dropped != NULL ? screen->open_dropped(app, path, &failure)
                                       : open_file(app, path, NULL, &failure))) {
        app_notify(app, "%s", failure.message);
    }
    SDL_free(path);
}

static bool asks_for_full_screen(const Input *input)
{
    const bool alt_enter = input->kind == INPUT_PRESS && !input->repeat && input->alt &&
                           (input->key == SDL_SCANCODE_RETURN || input->key == SDL_SCANCODE_KP_ENTER);
    return alt_enter || input_is(input, COMMAND_FULL_SCREEN);
}

void app_handle_input(App *app, const Input *input)
{
    if (!app->wants_raw_keys && asks_for_full_screen(input)) {
        app->settings.values[SETTING_FULL_SCREEN] = !app->settings.values[SETTING_FULL_SCREEN];
        settings_changed(app);
    } else if (app->help != NULL) {
        help_input(app, input);
    } else if (!app->wants_raw_keys && input_is(input, COMMAND_HELP)) {
        help_open(app);
    } else {
        app->screen->input(app, input);
    }
}

static void handle_key_or_mouse(App *app, Input *input)
{
    if (input->kind == INPUT_PRESS || input->kind == INPUT_CLICK) {
        app->pad.in_use = false;
    }
    /* Whatever the bindings, a prompt keeps the keys that type, and the arrows. */
    if (app->typing && app->help == NULL && KEYBOARD.types((int32_t)input->key)) {
        const bool arrow = input->key >= SDL_SCANCODE_RIGHT && input->key <= SDL_SCANCODE_UP;
        input->command = arrow ? bindings_command(KEYBOARD.defaults, (int32_t)input->key) : COMMAND_NONE;
    }
    input->point = (Point){input->point.x * app->pixels_per_point, input->point.y * app->pixels_per_point};
    app_handle_input(app, input);
}

void app_handle_event(App *app, const SDL_Event *event)
{
    Input inputs[2];
    if (event->type == SDL_QUIT) {
        app->quit = true;
    } else if (event->type == SDL_DROPFILE) {
        open_dropped(app, event->drop.file);
    } else if (event->type == SDL_DROPTEXT) {
        SDL_free(event->drop.file);
    } else if (input_from_event(&app->keyboard, &app->settings.bindings, event, &inputs[0])) {
        handle_key_or_mouse(app, &inputs[0]);
    } else {
        const int32_t count = pad_inputs(&app->pad, event, app->now, inputs);
        for (int32_t i = 0; i < count; i++) {
            app_handle_input(app, &inputs[i]);
        }
    }
}
