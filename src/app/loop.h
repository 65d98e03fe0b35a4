/* The main loop: events in, ticks, picture out, and sleep while nothing moves. */
#ifndef MAZEBOUND_APP_LOOP_H
#define MAZEBOUND_APP_LOOP_H

#include "app/program.h"
#include "app/sound/sound.h"
#include "app/window.h"

typedef struct {
    App *app;
    Window *window;
    Audio audio;
    Time sleep;           /* how long the last frame allows before the next; 0 while things move */
    int64_t frames_shown; /* those that changed the picture */
    bool told_of_storage;
} Loop;

/* One frame at the time `now`, without any waiting. It fails only if the window cannot be drawn in. */
bool loop_frame(Loop *loop, Time now, Failure *failure);

/* Runs frames by the real clock until the player quits. In a web page it never returns. */
bool loop_run(Loop *loop, Failure *failure);

void loop_close(Loop *loop);

#endif
