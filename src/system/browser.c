/* The desktop's side: there is no page. */
#include "system/browser.h"

const char *browser_address(void)
{
    return NULL;
}

void browser_pick_file(void)
{
}

void browser_download(const char *path)
{
    (void)path;
}

bool browser_storage_has_failed(void)
{
    return false;
}

void browser_fit(int32_t *width, int32_t *height)
{
    *width = *height = 0;
}

void browser_show(const uint32_t *pixels, int32_t x, int32_t y, int32_t width, int32_t height)
{
    (void)pixels, (void)x, (void)y, (void)width, (void)height;
}

void browser_set_full_screen(bool wanted)
{
    (void)wanted;
}

bool browser_is_full_screen(void)
{
    return false;
}

void browser_offer_licences(bool offered)
{
    (void)offered;
}

bool browser_is_touched(void)
{
    return false;
}

void browser_offer_keyboard(bool offered)
{
    (void)offered;
}

void browser_run(double (*frame)(void *context, double now), void (*keep)(void *context), void *context)
{
    (void)frame, (void)keep, (void)context;
}
