#include "app/window.h"

#include <string.h>

#include "render/widgets.h"
#include "system/browser.h"
#include "system/system.h"

enum { USUAL_REFRESH_RATE = 60, ICON_SIDE = 64 };

/* In points. A frame cannot be measured before its window is shown, and Wayland does not tell of its panels,
 * so the room above is enough for a title bar and a panel. */
enum { ROOM_ABOVE = 64, ROOM_AT_EDGE = 8 };

static bool driver_is(const char *name)
{
    const char *driver = SDL_GetCurrentVideoDriver();
    return driver != NULL && strcmp(driver, name) == 0;
}

/* Without a graphics card Linux emulates OpenGL, at several times the cost of the whole game. To ask OpenGL
 * would load the emulator, so this looks for the devices: Mesa's first two, NVIDIA's, and that of WSL. */
static bool opengl_is_emulated(void)
{
    return strcmp(SDL_GetPlatform(), "Linux") == 0 && !system_exists("/dev/dri/renderD128") &&
           !system_exists("/dev/dri/renderD129") && !system_exists("/dev/nvidiactl") &&
           !system_exists("/dev/dxg");
}

bool window_is_unseen(void)
{
    return SDL_GetCurrentVideoDriver() == NULL || driver_is("offscreen") || driver_is("dummy") ||
           driver_is("evdev");
}

/* A variable that the user has set outranks a plain hint. */
static bool start_video(Failure *failure)
{
    SDL_SetHint("SDL_WINDOWS_DPI_SCALING", "1");
    SDL_SetHint(SDL_HINT_VIDEO_ALLOW_SCREENSAVER, "1");
    SDL_SetHint(SDL_HINT_VIDEO_X11_NET_WM_BYPASS_COMPOSITOR, "0");
    /* sdl2-compat turns this on, which halves the window at scale 2, and yields only to an override. */
    const char *scaling = "SDL_VIDEO_WAYLAND_SCALE_TO_DISPLAY";
    if (SDL_getenv(scaling) == NULL) {
        SDL_SetHintWithPriority(scaling, "0", SDL_HINT_OVERRIDE);
    }
    const char *asked_for = SDL_getenv("SDL_VIDEODRIVER");
    const bool started = SDL_InitSubSystem(SDL_INIT_VIDEO) == 0;
    /* With no display, SDL falls back on a driver that shows nothing, and the game would run unseen. */
    if (!started || (window_is_unseen() && (asked_for == NULL || *asked_for == '\0'))) {
        return FAIL(failure, "no display to open a window on; without one, 'mazebound --screenshot OUT.bmp' "
                             "and 'mazetool' still work");
    }
    /* On Wayland SDL has no way to show a picture but OpenGL. */
    if (driver_is("x11") && opengl_is_emulated()) {
        SDL_SetHint(SDL_HINT_RENDER_DRIVER, "software");
        SDL_SetHint(SDL_HINT_FRAMEBUFFER_ACCELERATION, "0");
    }
    SDL_StopTextInput();
    return true;
}

SDL_Rect window_first_place(SDL_Rect usable)
{
    const SDL_Rect room = {usable.x + ROOM_AT_EDGE, usable.y + ROOM_ABOVE, usable.w - 2 * ROOM_AT_EDGE,
                           usable.h - ROOM_ABOVE - ROOM_AT_EDGE};
    const int32_t widest = min_int(room.w, room.h * USUAL_WINDOW_WIDTH / USUAL_WINDOW_HEIGHT);
    const int32_t width = clamp_int(widest, 2, USUAL_WINDOW_WIDTH);
    const int32_t height = width * USUAL_WINDOW_HEIGHT / USUAL_WINDOW_WIDTH;
    return (SDL_Rect){room.x + (room.w - width) / 2, room.y + (room.h - height) / 2, width, height};
}

static SDL_Rect choose_place(int32_t width, int32_t height)
{
    if (width != 0) {
        return (SDL_Rect){SDL_WINDOWPOS_CENTERED, SDL_WINDOWPOS_CENTERED, width, height};
    }
    SDL_Rect usable = {0, 0, USUAL_WINDOW_WIDTH, USUAL_WINDOW_HEIGHT};
    SDL_GetDisplayUsableBounds(0, &usable);
    return window_first_place(usable);
}

bool window_open(Window *window, int32_t width, int32_t height, Failure *failure)
{
    *window = (Window){0};
    if (!start_video(failure)) {
        return false;
    }
    const SDL_Rect place = choose_place(width, height);
    window->window = SDL_CreateWindow("Mazebound", place.x, place.y, place.w, place.h,
                                      SDL_WINDOW_RESIZABLE | SDL_WINDOW_ALLOW_HIGHDPI);
    if (window->window != NULL && in_browser()) {
        return true;
    }
    window->renderer = window->window != NULL ? SDL_CreateRenderer(window->window, -1, 0) : NULL;
    SDL_RendererInfo info;
    if (window->renderer == NULL || SDL_GetRendererInfo(window->renderer, &info) != 0) {
        return FAIL(failure, "cannot open a window: %s", SDL_GetError());
    }
    if ((info.flags & SDL_RENDERER_SOFTWARE) != 0) {
        /* It would keep one more copy of the picture, and send all of it for the smallest change. */
        SDL_DestroyRenderer(window->renderer);
        window->renderer = NULL;
    } else {
        SDL_RenderSetVSync(window->renderer, true); /* against tearing */
    }
    SDL_SetWindowMinimumSize(window->window, min_int(place.w, MIN_WINDOW_WIDTH),
                             min_int(place.h, MIN_WINDOW_HEIGHT));
    return true;
}

static void drop_texture(Window *window)
{
    if (window->texture != NULL) {
        SDL_DestroyTexture(window->texture);
    }
    window->texture = NULL;
}

void window_close(Window *window)
{
    drop_texture(window);
    if (window->renderer != NULL) {
        SDL_DestroyRenderer(window->renderer);
    }
    if (window->window != NULL) {
        SDL_DestroyWindow(window->window);
    }
    *window = (Window){0};
}

/* On X11, SDL2's flag misses what the window manager does, so there the size has to tell. */
static bool is_full_screen(const Window *window)
{
    if (in_browser()) {
        return browser_is_full_screen();
    }
    SDL_Rect display;
    if (!driver_is("x11") || SDL_GetDisplayBounds(SDL_GetWindowDisplayIndex(window->window), &display) != 0) {
        return (SDL_GetWindowFlags(window->window) & SDL_WINDOW_FULLSCREEN) != 0;
    }
    int width = 0;
    int height = 0;
    SDL_GetWindowSize(window->window, &width, &height);
    return width == display.w && height == display.h;
}

void window_handle_event(Window *window, const SDL_Event *event)
{
    if (event->type == SDL_RENDER_DEVICE_RESET || event->type == SDL_RENDER_TARGETS_RESET) {
        drop_texture(window);
    } else if (event->type == SDL_WINDOWEVENT) {
        const uint8_t what = event->window.event;
        window->stale = window->stale || what == SDL_WINDOWEVENT_EXPOSED ||
                        what == SDL_WINDOWEVENT_SIZE_CHANGED || what == SDL_WINDOWEVENT_RESTORED;
        if (what == SDL_WINDOWEVENT_SIZE_CHANGED) {
            window->full_screen = is_full_screen(window);
        }
    }
}

static bool fit_texture(Window *window, Canvas *canvas)
{
    int width = 0;
    int height = 0;
    SDL_GetRendererOutputSize(window->renderer, &width, &height);
    width = clamp_int(width, 1, 2 * MAX_WINDOW_SIDE);
    height = clamp_int(height, 1, 2 * MAX_WINDOW_SIDE);
    if (window->texture == NULL || width != window->width || height != window->height) {
        drop_texture(window);
        window->texture = SDL_CreateTexture(window->renderer, SDL_PIXELFORMAT_RGB888,
                                            SDL_TEXTUREACCESS_STREAMING, width, height);
        window->width = width;
        window->height = height;
        canvas_invalidate(canvas);
    }
    return window->texture != NULL;
}

static bool fit_surface(Window *window)
{
    const SDL_Surface *surface = SDL_GetWindowSurface(window->window);
    if (surface != NULL) {
        window->width = clamp_int(surface->w, 1, 2 * MAX_WINDOW_SIDE);
        window->height = clamp_int(surface->h, 1, 2 * MAX_WINDOW_SIDE);
    }
    return surface != NULL;
}

/* A surface that is laid out as the canvas is, as nearly all are, is painted on directly. */
static void lend_surface(const Window *window, Canvas *canvas)
{
    const SDL_Surface *surface = SDL_GetWindowSurface(window->window);
    const bool is_alike = surface->format->format == SDL_PIXELFORMAT_RGB888 &&
                          surface->pitch == window->width * (int32_t)sizeof(uint32_t);
    canvas_borrow_pixels(canvas, is_alike ? surface->pixels : NULL);
    if (window->stale) { /* a new surface may lie where the last one did */
        canvas_invalidate(canvas);
    }
}

bool window_fit(Window *window, Canvas *canvas, Failure *failure)
{
    if (in_browser()) {
        browser_fit(&window->width, &window->height);
        return canvas_resize(canvas, window->width, window->height) || FAIL_NO_MEMORY(failure);
    }
    if (!(window->renderer != NULL ? fit_texture(window, canvas) : fit_surface(window))) {
        return FAIL(failure, "cannot draw in the window: %s", SDL_GetError());
    }
    if (!canvas_resize(canvas, window->width, window->height)) {
        return FAIL_NO_MEMORY(failure);
    }
    if (window->renderer == NULL) {
        lend_surface(window, canvas);
    }
    return true;
}

static SDL_Rect sdl_rect(Rect rect)
{
    return (SDL_Rect){rect.x, rect.y, rect.width, rect.height};
}

static void show_by_texture(const Window *window, const Canvas *canvas)
{
    const Bitmap *bitmap = &canvas->bitmap;
    for (int32_t i = 0; i < canvas->repainted_count; i++) {
        const SDL_Rect area = sdl_rect(canvas->repainted[i]);
        SDL_UpdateTexture(window->texture, &area, bitmap->pixels + (ptrdiff_t)area.y * bitmap->width + area.x,
                          bitmap->width * (int32_t)sizeof *bitmap->pixels);
    }
    SDL_RenderCopy(window->renderer, window->texture, NULL, NULL);
    SDL_RenderPresent(window->renderer);
}

/* Returns false when memory runs out. */
static bool show_by_surface(const Window *window, const Canvas *canvas)
{
    const int32_t count = window->stale ? 1 : canvas->repainted_count;
    SDL_Rect *areas = array_new(count, sizeof *areas);
    SDL_Surface *picture = canvas_surface(canvas);
    const bool ready = areas != NULL && picture != NULL;
    if (ready) {
        for (int32_t i = 0; i < count; i++) {
            areas[i] = sdl_rect(window->stale ? canvas_area(canvas) : canvas->repainted[i]);
            if (canvas->bitmap.pixels == canvas->own_pixels) {
                SDL_BlitSurface(picture, &areas[i], SDL_GetWindowSurface(window->window), &areas[i]);
            }
        }
        SDL_UpdateWindowSurfaceRects(window->window, areas, count);
    }
    SDL_FreeSurface(picture);
    free(areas);
    return ready;
}

/* SDL's own way would copy the whole picture for the smallest change, and knows no HiDPI. */
static void show_in_page(const Window *window, const Canvas *canvas)
{
    for (int32_t i = 0; i < (window->stale ? 1 : canvas->repainted_count); i++) {
        const Rect area = window->stale ? canvas_area(canvas) : canvas->repainted[i];
        browser_show(canvas->bitmap.pixels, area.x, area.y, area.width, area.height);
    }
}

bool window_show(Window *window, const Canvas *canvas)
{
    if (canvas->repainted_count == 0 && !window->stale) {
        return false;
    }
    if (in_browser()) {
        show_in_page(window, canvas);
        window->stale = false;
    } else if (window->renderer != NULL) {
        show_by_texture(window, canvas);
        window->stale = false;
    } else {
        window->stale = !show_by_surface(window, canvas);
    }
    return !window->stale;
}

void window_set_icon(Window *window, Canvas *canvas)
{
    if (!canvas_resize(canvas, ICON_SIDE, ICON_SIDE)) {
        return;
    }
    Ui ui = ui_begin(canvas, &(Look){&STANDARD_THEME, 100, true}, 0, NULL);
    draw_icon(&ui);
    canvas_end(canvas);
    SDL_Surface *surface = canvas_surface(canvas);
    if (surface != NULL) {
        SDL_SetWindowIcon(window->window, surface);
        SDL_FreeSurface(surface);
    }
}

void window_set_full_screen(Window *window, bool full_screen)
{
    if (full_screen != window->full_screen && in_browser()) {
        window->full_screen = full_screen;
        browser_set_full_screen(full_screen);
    } else if (full_screen != window->full_screen) {
        /* SDL ignores a request for the state that it believes in, so it is first told the true one. */
        SDL_SetWindowFullscreen(window->window, window->full_screen ? SDL_WINDOW_FULLSCREEN_DESKTOP : 0);
        window->full_screen = full_screen;
        SDL_SetWindowFullscreen(window->window, full_screen ? SDL_WINDOW_FULLSCREEN_DESKTOP : 0);
    }
}

float window_pixels_per_point(const Window *window)
{
    int points = 0;
    SDL_GetWindowSize(window->window, &points, NULL);
    return (float)window->width / (float)max_int(points, 1);
}

bool window_is_hidden(const Window *window)
{
    return (SDL_GetWindowFlags(window->window) & SDL_WINDOW_MINIMIZED) != 0;
}

double window_frame_ms(const Window *window)
{
    SDL_DisplayMode mode;
    const bool known = SDL_GetCurrentDisplayMode(SDL_GetWindowDisplayIndex(window->window), &mode) == 0 &&
                       mode.refresh_rate > 0;
    return 1000.0 / (known ? mode.refresh_rate : USUAL_REFRESH_RATE);
}
