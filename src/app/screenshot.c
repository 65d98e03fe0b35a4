#include "app/screenshot.h"

#include <errno.h>
#include <string.h>

bool screenshot_save(App *app, int32_t width, int32_t height, const char *path, Failure *failure)
{
    if (!canvas_resize(&app->canvas, width, height)) {
        return FAIL_NO_MEMORY(failure);
    }
    app->look.calm = true;
    app_draw(app);
    SDL_Surface *surface = canvas_surface(&app->canvas);
    errno = 0;
    const bool saved = surface != NULL && SDL_SaveBMP(surface, path) == 0;
    if (!saved) {
        failure_set(failure, "cannot write %s: %s", path, errno != 0 ? strerror(errno) : SDL_GetError());
    }
    SDL_FreeSurface(surface);
    return saved;
}
