#include "app/screenshot.h"

#include <errno.h>
#include <string.h>

#include "ui/frame.h"

bool screenshot_save(App *app, int32_t width, int32_t height, const char *path, Failure *failure)
{
    if (!canvas_resize(&app->shell.canvas, width, height)) {
        return FAIL_NO_MEMORY(failure);
    }
    app->shell.look.calm = true;
    frame_draw(&app->shell);
    SDL_Surface *surface = canvas_surface(&app->shell.canvas);
    errno = 0;
    const bool saved = surface != NULL && SDL_SaveBMP(surface, path) == 0;
    if (!saved) {
        failure_set(failure, "cannot write %s: %s", path, errno != 0 ? strerror(errno) : SDL_GetError());
    }
    SDL_FreeSurface(surface);
    return saved;
}
