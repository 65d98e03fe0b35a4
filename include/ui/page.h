/* The ground of a screen that has no board, and how screens come in. */
#ifndef MAZEBOUND_UI_PAGE_H
#define MAZEBOUND_UI_PAGE_H

#include "ui/key_hints.h"

/* Draws the backdrop and the keys, and returns a centred column of at most that size in points. */
Rect begin_page(const Screen *screen, Ui *ui, const KeyLine *keys, int32_t width, int32_t height);

/* Where something that has just appeared is drawn, on its short way up to `rect`. */
Rect slide_in(Ui *ui, Rect rect, Time since);

/* Lets the screen that has just been drawn come in from the dark. */
void fade_in(Ui *ui, Time since);

#endif
