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
