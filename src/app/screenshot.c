#include "app/program.h"

#include <png.h>
#include <stdlib.h>
#include <string.h>

#include "base/array.h"
#include "system/files.h"
#include "ui/page.h"

static bool ends_in(const char *path, const char *ending)
{
    const char *dot = strrchr(path, '.');
    return dot != NULL && SDL_strcasecmp(dot, ending) == 0;
}

/* Text may begin with BM as well, but has no zero bytes where a BMP reserves four. */
static bool is_picture(const char *bytes, size_t size)
{
    enum { SIGNATURE_BYTES = 10, BMP_RESERVED_AT = 6 };
    return size >= SIGNATURE_BYTES &&
           (png_sig_cmp((png_const_bytep)bytes, 0, size) == 0 ||
            (memcmp(bytes, "BM", 2) == 0 && memcmp(bytes + BMP_RESERVED_AT, "\0\0\0\0", 4) == 0));
}

bool screenshot_check(const Options *options, Failure *failure)
{
    const char *const inputs[] = {options->file, options->ghost, options->follow};
    return output_check(options->screenshot, (FileKind){"a PNG or BMP picture", is_picture}, inputs,
                        COUNT_OF(inputs), failure);
}

/* A picture is made in memory first, so that an old file stays until the new one is whole. */
static bool save_bytes(const char *bytes, size_t size, const char *path, Failure *failure)
{
    SafeFile file;
    if (!output_open(&file, (Output){.path = path}, failure)) {
        return false;
    }
    fwrite(bytes, 1, size, file.stream);
    return safe_file_commit(&file, failure);
}

static bool save_png(Canvas *canvas, const char *path, Failure *failure)
{
    SDL_Surface *surface = canvas_surface(canvas);
    SDL_Surface *rgb = surface != NULL ? SDL_ConvertSurfaceFormat(surface, SDL_PIXELFORMAT_RGB24, 0) : NULL;
    SDL_FreeSurface(surface);
    png_image image = {.version = PNG_IMAGE_VERSION,
                       .width = (png_uint_32)canvas->bitmap.width,
                       .height = (png_uint_32)canvas->bitmap.height,
                       .format = PNG_FORMAT_RGB};
    png_alloc_size_t size = PNG_IMAGE_PNG_SIZE_MAX(image);
    char *bytes = rgb != NULL ? malloc(size) : NULL;
    const bool made =
        bytes != NULL && png_image_write_to_memory(&image, bytes, &size, 0, rgb->pixels, rgb->pitch, NULL);
    const bool saved = made ? save_bytes(bytes, size, path, failure) : FAIL_NO_MEMORY(failure);
    SDL_FreeSurface(rgb);
    free(bytes);
    return saved;
}

static bool save_bmp(Canvas *canvas, const char *path, Failure *failure)
{
    enum { HEADER_ROOM = 256 };
    const int32_t room =
        canvas->bitmap.width * canvas->bitmap.height * (int32_t)sizeof(uint32_t) + HEADER_ROOM;
    char *bytes = malloc((size_t)room);
    SDL_RWops *memory = bytes != NULL ? SDL_RWFromMem(bytes, room) : NULL;
    SDL_Surface *surface = canvas_surface(canvas);
    const bool made = memory != NULL && surface != NULL && SDL_SaveBMP_RW(surface, memory, 0) == 0;
    const bool saved =
        made ? save_bytes(bytes, (size_t)SDL_RWtell(memory), path, failure) : FAIL_NO_MEMORY(failure);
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
        return save_png(&app->shell.canvas, path, failure);
    }
    const bool saved = save_bmp(&app->shell.canvas, path, failure);
    if (saved && !ends_in(path, ".bmp")) {
        system_tell(stderr, "mazebound: the screenshot is a BMP; for a PNG, end its name in .png\n");
    }
    return saved;
}
