/* The whole program but its window: how it starts, takes events, lets time pass, and ends. */
#ifndef MAZEBOUND_APP_PROGRAM_H
#define MAZEBOUND_APP_PROGRAM_H

#include "app/app.h"

extern const Parts PARTS;

/* Lays down the title screen, which screens_settle then enters unless another is pushed first. The app is
 * large, and points into itself: keep it on the heap. */
bool program_open(App *app, Failure *failure);
void program_close(App *app);

void program_handle_event(App *app, const SDL_Event *event);

/* Moves on to the time `now`, and returns how long the loop may sleep if nothing is animated. */
Time program_update(App *app, Time now);

Message program_window_title(const App *app);

#endif
