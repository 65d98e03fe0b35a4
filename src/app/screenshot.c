#include "app/screenshot.h"

#include <errno.h>
#include <string.h>

#include "formats/png.h"
#include "formats/safe_file.h"
#include "ui/frame.h"

static bool ends_in(const char *path, const char *ending)
{
    const char *dot = strrchr(path, '.');
    return dot != NULL && SDL_strcasecmp(dot, ending) == 0;
}

static bool save_png(const Bitmap *bitmap, const char *path, Failure *failure)
{
    SafeFile file;
    if (!safe_file_open(&file, path, failure)) {
        return false;
    }
    png_write(file.stream, bitmap->pixels, bitmap->width, bitmap->height);
    return safe_file_commit(&file, failure);
}

bool screenshot_save(App *app, int32_t width, int32_t height, const char *path, Failure *failure)
{
    if (!canvas_resize(&app->shell.canvas, width, height)) {
        return FAIL_NO_MEMORY(failure);
    }
    app->shell.look.calm = true;
    frame_draw(&app->shell);
    if (ends_in(path, ".png")) {
        return save_png(&app->shell.canvas.bitmap, path, failure);
    }
    SDL_Surface *surface = canvas_surface(&app->shell.canvas);
    errno = 0;
    const bool saved = surface != NULL && SDL_SaveBMP(surface, path) == 0;
    if (!saved) {
        failure_set(failure, "cannot write %s: %s", path, errno != 0 ? strerror(errno) : SDL_GetError());
    } else if (!ends_in(path, ".bmp")) {
        fputs("mazebound: the screenshot is a BMP; for a PNG, end its name in .png\n", stderr);
    }
    SDL_FreeSurface(surface);
    return saved;
}
