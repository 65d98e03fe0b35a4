/* The window, which shows a canvas pixel for pixel. */
#ifndef MAZEBOUND_APP_WINDOW_H
#define MAZEBOUND_APP_WINDOW_H

#include "render/canvas.h"

enum { MIN_WINDOW_WIDTH = 800, MIN_WINDOW_HEIGHT = 450, MAX_WINDOW_SIDE = 8192 };
enum { USUAL_WINDOW_WIDTH = 1280, USUAL_WINDOW_HEIGHT = 720 };

typedef struct {
    SDL_Window *window;
    SDL_Renderer
        *renderer; /* NULL without a graphics card: changes then go straight to the window's surface */
    SDL_Texture *texture;
    int32_t width; /* in pixels */
    int32_t height;
    bool full_screen; /* as last asked for, or as the window manager has made it since */
    bool stale;       /* the whole picture must be shown again */
} Window;

/* Starts SDL's video. Fails where there is no display, unless SDL_VIDEODRIVER asks for an invisible one.
 * A width of 0 leaves the size to window_first_place. */
bool window_open(Window *window, int32_t width, int32_t height, Failure *failure);
void window_close(Window *window);

/* The usual size, or the largest of its shape that leaves room for a title bar, in the middle of the part of
 * a display that windows may use. All in points. */
SDL_Rect window_first_place(SDL_Rect usable);

/* Notes the events that spoil the picture, and those that change `full_screen`. */
void window_handle_event(Window *window, const SDL_Event *event);

/* Gives the canvas the window's size in pixels, which on a HiDPI display is more than its size in points. */
bool window_fit(Window *window, Canvas *canvas, Failure *failure);

/* Shows what the canvas last repainted. Returns false, having done nothing, if there is nothing new. */
bool window_show(Window *window, const Canvas *canvas);

/* Draws the icon, borrowing the canvas. */
void window_set_icon(Window *window, Canvas *canvas);

void window_set_full_screen(Window *window, bool full_screen);
float window_pixels_per_point(const Window *window);
bool window_is_hidden(const Window *window);

/* The time between the display's frames. */
double window_frame_ms(const Window *window);

/* Whether the video driver is one that shows nothing to anyone. */
bool window_is_unseen(void);

#endif
