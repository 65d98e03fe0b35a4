/* What a web page has and a desktop program has not. CMake links browser.c, in which there is no page, or
 * web/imports.js.
 *
 * A page's files lie in memory, in a current folder that starts empty, and only the data folder is kept. A
 * file that is picked or dropped arrives as SDL_DROPFILE. An address that has a fragment arrives whole as
 * SDL_DROPTEXT: before the first frame, and again whenever it changes. */
#ifndef MAZEBOUND_SYSTEM_BROWSER_H
#define MAZEBOUND_SYSTEM_BROWSER_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

/* The page's address without its fragment. NULL on the desktop. */
const char *browser_address(void);

static inline bool in_browser(void)
{
    return browser_address() != NULL;
}

/* Opens the browser's file picker. Does nothing on the desktop. */
void browser_pick_file(void);

/* Hands the user a file that has been written, as a download of the same name. Does nothing on the desktop.
 */
void browser_download(const char *path);

/* Whether the browser has refused to keep a file of the data folder, which then lasts as long as the page.
 * The loop tells the player so, once. */
bool browser_storage_has_failed(void);

/* The rest is for the window and the loop, and only in a page. */

/* The picture's size in pixels. */
void browser_fit(int32_t *width, int32_t *height);

/* Shows a rectangle of a picture of that size. */
void browser_show(const uint32_t *pixels, int32_t x, int32_t y, int32_t width, int32_t height);

/* The browser may refuse. Either way SDL_WINDOWEVENT_SIZE_CHANGED follows. */
void browser_set_full_screen(bool wanted);
bool browser_is_full_screen(void);

/* Shows or hides the button that opens the licences of all that is in the page. */
void browser_offer_licences(bool offered);

/* Whether the device is worked with fingers above all, as a tablet is. */
bool browser_is_touched(void);

/* Whether a prompt brings up the on-screen keyboard. A real one types either way. */
void browser_offer_keyboard(bool offered);

/* Never returns, and leaves its callers' variables alive. From now on the browser calls `frame`, which gives
 * the milliseconds that it may sleep unless something happens, or less than 0 to stop for good. It calls
 * `keep` whenever the page may be about to end. */
void browser_run(double (*frame)(void *context, double now), void (*keep)(void *context), void *context);

#endif
