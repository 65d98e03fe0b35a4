/* What every drawing function needs for one frame: the canvas, the look, the scale and the time.
 *
 * Sizes in drawing code are in points: pixels of a 1280x720 window with normal text. Text keeps a readable
 * size in small windows, so every layout must fit 760x430 points. The Lab's text can be larger, and its
 * layouts must fit 640x360: the scale never grows past the one that leaves so much. */
#ifndef MAZEBOUND_RENDER_UI_H
#define MAZEBOUND_RENDER_UI_H

#include "render/shapes.h"
#include "render/theme.h"

/* Milliseconds. */
typedef double Time;

/* The start of an animation that has never run. */
#define LONG_AGO (-1e9)

typedef struct {
    const Theme *theme;
    int32_t text_percent;
    bool calm; /* reduced motion: every animation is over at once */
} Look;

/* A line of text as it was drawn. Tests read the screen through these. */
typedef struct {
    Rect rect;
    Rect room; /* where it was meant to stay */
    Rect clip; /* outside which nothing was painted */
    int32_t layer;
    int32_t size;
    bool shortened;
    bool names_keys;
    char text[160];
} TextRun;

typedef struct {
    TextRun runs[512];
    int32_t count;
    bool layout_only; /* lines are placed and logged, but their glyphs are left out */
} TextLog;

enum { MAX_KEY_HINTS = 10 };

/* Where the line of keys that was drawn last can be clicked, and the command that each place gives. */
typedef struct {
    Rect rects[MAX_KEY_HINTS];
    int32_t commands[MAX_KEY_HINTS];
    int32_t count;
} KeyButtons;

typedef struct {
    Canvas *canvas;
    const Theme *theme;
    bool calm;
    float scale; /* pixels for each point */
    Time now;
    bool moving;   /* set while drawing, if an animation wants another frame */
    int32_t layer; /* goes up under each panel that covers what was drawn before */
    TextLog *log;  /* or NULL */
    Point pointer; /* where the mouse is */
    KeyButtons key_buttons;
} Ui;

/* Whether the canvas has room for text as large as the look asks. */
bool look_fits(const Look *look, const Canvas *canvas);

/* Begins a frame on the canvas. */
Ui ui_begin(Canvas *canvas, const Look *look, Time now, TextLog *log);

int32_t ui_px(const Ui *ui, int32_t points);
Font ui_font(const Ui *ui, int32_t points);
Font ui_bold(const Ui *ui, int32_t points);

/* The screen within its side margins. */
Rect ui_page(const Ui *ui);

/* How far an animation has come, from 0 to 1. Until it is over, this asks for another frame. */
float ui_progress(Ui *ui, Time start, Time duration);

#endif
