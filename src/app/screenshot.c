#include "app/screenshot.h"

#include <stdlib.h>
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

/* SDL writes to memory, since it would empty an old file before it had the new one. */
static bool save_bmp(Canvas *canvas, const char *path, Failure *failure)
{
    enum { HEADER_ROOM = 256 };
    const int32_t room =
        canvas->bitmap.width * canvas->bitmap.height * (int32_t)sizeof(uint32_t) + HEADER_ROOM;
    char *bytes = malloc((size_t)room);
    SDL_RWops *memory = bytes != NULL ? SDL_RWFromMem(bytes, room) : NULL;
    SDL_Surface *surface = canvas_surface(canvas);
    SafeFile file;
    bool saved = ((memory != NULL && surface != NULL && SDL_SaveBMP_RW(surface, memory, 0) == 0) ||
                  FAIL_NO_MEMORY(failure)) &&
                 safe_file_open(&file, path, failure);
    if (saved) {
        fwrite(bytes, 1, (size_t)SDL_RWtell(memory), file.stream);
        saved = safe_file_commit(&file, failure);
    }
    if (memory != NULL) {
        SDL_RWclose(memory);
    }
    SDL_FreeSurface(surface);
    free(bytes);
    return saved;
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
    const bool saved = save_bmp(&app->shell.canvas, path, failure);
    if (saved && !ends_in(path, ".bmp")) {
        fputs("mazebound: the screenshot is a BMP; for a PNG, end its name in .png\n", stderr);
    }
    return saved;
}
