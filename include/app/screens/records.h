/* The best runs of each kind of game, and the games that are not finished. */
#ifndef MAZEBOUND_APP_SCREENS_RECORDS_H
#define MAZEBOUND_APP_SCREENS_RECORDS_H

#include "ui/screen.h"

/* Where the records were left. All zeroes is the top of the first tab. */
typedef struct {
    int32_t tab;
    int32_t first; /* of the page, among the tab's games */
    int32_t row;
} Bookmark;

extern const ScreenKind RECORDS_SCREEN;

/* Opens at the bookmark, and keeps it up to date. */
void records_screen_open(Shell *shell, Bookmark *bookmark);

#endif
