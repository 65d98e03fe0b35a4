/* What the Deep adds to a puzzle in play: its light, in the status bar, the side panel and the pause menu. */
#ifndef MAZEBOUND_APP_SCREENS_DEEP_FLOOR_H
#define MAZEBOUND_APP_SCREENS_DEEP_FLOOR_H

#include "render/status_bar.h"
#include "ui/screen.h"

enum { DEEP_PANEL_POINTS = 110 };

/* As in ModeScreens. */
void deep_describe(const Screen *play, const Theme *theme, Status *status);
void deep_draw_panel(Screen *play, Ui *ui, Rect room);
void deep_add_to_pause(Screen *pause);

#endif
