/* What a web page has and a desktop program has not. CMake links browser.c, in which there is no page, or
 * web/browser.js.
 *
 * A page's files lie in memory, in a current folder that starts empty, and only the data folder is kept. A
 * file that is picked or dropped arrives as SDL_DROPFILE. An address that has a fragment arrives whole as
 * SDL_DROPTEXT: before the first frame, and again whenever it changes. */
#ifndef MAZEBOUND_SYSTEM_BROWSER_H
#define MAZEBOUND_SYSTEM_BROWSER_H

#include <stdbool.h>
#include <stddef.h>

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

#endif
