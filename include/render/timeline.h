/* A replay's timeline: a stretch for each try, and a knob at the present moment. */
#ifndef MAZEBOUND_RENDER_TIMELINE_H
#define MAZEBOUND_RENDER_TIMELINE_H

#include "engine/playback.h"
#include "render/text.h"

/* Cuts its strip from the bottom of `*page`, and returns where the track lies. `pace` is a word or two. */
Rect draw_timeline(Ui *ui, Rect *page, const Playback *playback, const char *pace);

#endif
