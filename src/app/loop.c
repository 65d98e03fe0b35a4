#include "app/loop.h"

#include <math.h>
#include <string.h>

#include "app/screens/screens.h"
#include "system/browser.h"
#include "ui/page.h"

/* A signal only sets a flag, and not every platform wakes a sleeper for it. */
enum { LONGEST_WAIT_MS = 500, SHORTEST_FRAME_MS = 3 };

static void follow_prompt(const App *app)
{
    const bool typing = screens_current(&app->shell)->typing;
    if (typing && !SDL_IsTextInputActive()) {
        SDL_StartTextInput();
    } else if (!typing && SDL_IsTextInputActive()) {
        SDL_StopTextInput();
    }
}

static void follow_title(const Loop *loop)
{
    const Message title = program_window_title(loop->app);
    if (strcmp(title.text, SDL_GetWindowTitle(loop->window->window)) != 0) {
        SDL_SetWindowTitle(loop->window->window, title.text);
    }
}

/* The setting follows the window manager, so that the next F11 undoes what is on the screen. */
static void handle_event(Loop *loop, const SDL_Event *event)
{
    const bool was_full_screen = loop->window->full_screen;
    window_handle_event(loop->window, event);
    if (loop->window->full_screen != was_full_screen) {
        loop->app->settings.values[SETTING_FULL_SCREEN] = loop->window->full_screen;
    }
    if (event->type == SDL_AUDIODEVICEREMOVED && !event->adevice.iscapture) {
        speaker_close(&loop->audio.speaker);
    }
    if (event->type == SDL_WINDOWEVENT && (event->window.event == SDL_WINDOWEVENT_FOCUS_GAINED ||
                                           event->window.event == SDL_WINDOWEVENT_FOCUS_LOST)) {
        loop->audio.has_focus = event->window.event == SDL_WINDOWEVENT_FOCUS_GAINED;
    }
    program_handle_event(loop->app, event);
}

bool loop_frame(Loop *loop, Time now, Failure *failure)
{
    App *app = loop->app;
    /* The time slept through came before the key that ended the sleep. While things move, keys come first,
     * so that a slow frame cannot stretch a tap into a hold. */
    if (loop->sleep > 0) {
        program_update(app, now);
    }
    app->shell.now = now;
    SDL_Event event;
    inbox_collect(&app->shell.inbox);
    while (inbox_take(&app->shell.inbox, &event)) {
        handle_event(loop, &event);
    }
    loop->sleep = program_update(app, now);
    audio_update(&loop->audio, &app->shell, app->cues | app->play.cues, &app->settings);
    app->cues = 0;
    app->play.cues = 0;
    follow_prompt(app);
    window_set_full_screen(loop->window, app->settings.values[SETTING_FULL_SCREEN] != 0);
    follow_title(loop);
    if (window_is_hidden(loop->window)) {
        speaker_update(&loop->audio.speaker, true);
        return true;
    }
    if (!window_fit(loop->window, &app->shell.canvas, failure)) {
        return false;
    }
    app->shell.pixels_per_point = window_pixels_per_point(loop->window);
    loop->sleep = frame_draw(&app->shell) ? 0 : loop->sleep;
    loop->frames_shown += window_show(loop->window, &app->shell.canvas);
    pad_start(&app->shell.pad);
    speaker_update(&loop->audio.speaker, loop->sleep > 0);
    return true;
}

void loop_close(Loop *loop)
{
    speaker_stop(&loop->audio.speaker);
}

static Time clock_since(uint64_t start)
{
    return (Time)(SDL_GetPerformanceCounter() - start) * 1000 / (Time)SDL_GetPerformanceFrequency();
}

static double page_frame(void *context, double now)
{
    Loop *loop = context;
    Shell *shell = &loop->app->shell;
    Failure failure;
    if (!loop_frame(loop, now, &failure)) {
        system_tell(stderr, message_of("Mazebound has stopped: %s.\n", failure.message).text);
        return -1;
    }
    browser_offer_licences(shell->top->kind == &TITLE_SCREEN);
    browser_offer_keyboard(!screens_current(shell)->kind->spares_typing);
    if (browser_storage_has_failed() && !loop->told_of_storage && now >= shell->notice.until) {
        loop->told_of_storage = true;
        shell_notify(shell,
                     "This browser's storage is full or blocked, so new progress lasts only until you leave. "
                     "You can play on.");
        return 0;
    }
    return fmax(0, fmin(loop->sleep, LONGEST_WAIT_MS));
}

static void page_keep(void *context)
{
    App *app = ((Loop *)context)->app;
    Failure unsaved;
    autosave_finish(&app->autosave, &app->play.game, &unsaved);
    lab_keep(app);
}

bool loop_run(Loop *loop, Failure *failure)
{
    if (in_browser()) {
        loop->app->shell.touch.in_use = browser_is_touched();
        browser_run(page_frame, page_keep, loop);
    }
    const uint64_t start = SDL_GetPerformanceCounter();
    while (!loop->app->shell.quit) {
        const Time began = clock_since(start);
        if (!loop_frame(loop, began, failure)) {
            return false;
        }
        /* Vsync may be promised and not happen, so the loop paces itself. Any event ends the wait. */
        const Time spent = clock_since(start) - began;
        const Time wait = fmin(fmax(loop->sleep, window_frame_ms(loop->window) - 1) - spent, LONGEST_WAIT_MS);
        if (spent < SHORTEST_FRAME_MS) {
            SDL_Delay(1);
        }
        if (wait >= 1 && !loop->app->shell.quit) {
            SDL_WaitEventTimeout(NULL, (int)wait);
        }
    }
    return true;
}
