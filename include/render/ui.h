/* What drawing needs for one frame: the colours, the scale and text. */
#ifndef MAZEBOUND_RENDER_UI_H
#define MAZEBOUND_RENDER_UI_H

#include "engine/action.h"
#include "render/canvas.h"
#include "render/geometry.h"

/* theme.c: Every colour on the screen, by its role. */

enum { REGION_COLOURS = 7 };

/* Lights, as draw_light takes them: out of a lantern's reach, and in it at three distances from the flame. */
typedef struct {
    Colour dark;
    Colour far;
    Colour middle;
    Colour near;
} Shades;

/* The parts that cells play in the Lab's pictures. Each is at 3:1 or better against the floor. */
typedef struct {
    Colour visited;
    Colour waiting;
    Colour stacked;
    Colour given_up;
    Colour green;
    Colour blue;
    Colour paint;
    Colour home;   /* the region that a picture picks out */
    Colour thread; /* a path, where cells are too small for it to have an edge */
} StateColours;

typedef struct {
    Colour background;
    Colour panel;
    Colour line;
    Colour text;
    Colour dim;
    Colour wall;
    Colour floor;
    Colour player;
    Colour gold; /* coins, the map, and whatever has the focus */
    Colour exit;
    Colour zombie;
    Colour runner;
    Colour water;
    Colour green;
    Colour blue;
    Colour paint;
    Shades lantern;
    Colour flame;
    Colour lit_floor;  /* lies thinly on floor in the lantern's reach, which stays darker than the walls */
    Colour home;       /* the region that a picture in the Lab picks out */
    Colour own_region; /* the player's on level 3's map: lighter than the others, darker than the walls */
    Colour regions[REGION_COLOURS];
    StateColours states;
    float rim; /* the dark edge that parts a piece from the walls, in cells */
} Theme;

extern const Theme STANDARD_THEME;
extern const Theme CONTRAST_THEME;
extern const Theme LIGHT_THEME; /* the Lab's, for a projector: it has no colours for levels 3 and 4 */

/* ui.c: What every drawing function needs for one frame: the canvas, the look, the scale and the time.
 *
 * Sizes in drawing code are in points: pixels of a 1280x720 window with normal text. Text keeps a readable
 * size in small windows, so every layout must fit 760x430 points. The Lab's text can be larger, and its
 * layouts must fit 640x360: the scale never grows past the one that leaves so much. */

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
    bool layout_only; /* lines are placed and logged, but glyphs and textures are left out */
} TextLog;

enum { MAX_KEY_HINTS = 14 };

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
    bool is_touched;
    float scale; /* pixels for each point */
    Time now;
    bool moving;         /* set while drawing, if an animation wants another frame */
    int32_t layer;       /* goes up under each panel that covers what was drawn before */
    TextLog *log;        /* or NULL */
    Point pointer;       /* where the mouse is */
    int32_t held_button; /* the command of a button that is down */
    KeyButtons key_buttons;
} Ui;

static inline bool ui_only_lays_out(const Ui *ui)
{
    return ui->log != NULL && ui->log->layout_only;
}

/* Whether the canvas has room for text as large as the look asks. */
bool look_fits(const Look *look, const Canvas *canvas);

/* Begins a frame on the canvas. */
Ui ui_begin(Canvas *canvas, const Look *look, Time now, TextLog *log);

/* Before anything is drawn: makes it all large enough for fingers, as far as there is room. */
void ui_fit_fingers(Ui *ui, float pixels_per_point);

int32_t ui_px(const Ui *ui, int32_t points);
Font ui_font(const Ui *ui, int32_t points);
Font ui_bold(const Ui *ui, int32_t points);

/* The screen within its side margins. */
Rect ui_page(const Ui *ui);

/* How far an animation has come, from 0 to 1. Until it is over, this asks for another frame. */
float ui_progress(Ui *ui, Time start, Time duration);

/* text.c: Text that stays inside the room it is given. */

typedef enum { ALIGN_LEFT, ALIGN_CENTRE, ALIGN_RIGHT } Align;

int32_t text_width(Font font, const char *text);

/* The largest size up to the font's own at which so many characters fit, though never an unreadable one. */
Font font_to_fit(Font font, int32_t characters, int32_t width);

/* One line, centred in the room's height. It shrinks to fit, and as a last resort ends in an ellipsis.
 * Returns where it lies. */
Rect draw_text(Ui *ui, Rect room, Align align, Font font, Colour colour, const char *text);

/* Draws at the left of `*room`, and cuts the text and a gap off it. */
void draw_text_and_advance(Ui *ui, Rect *room, Font font, Colour colour, const char *text, int32_t gap);

/* Lines broken at spaces and newlines, from the top of the room, shrinking until they fit its height. */
void draw_paragraph(Ui *ui, Rect room, Align align, Font font, Colour colour, const char *text);
int32_t paragraph_height(Font font, int32_t width, const char *text);

#endif
