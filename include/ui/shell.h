/* What every screen works with: the canvas, the keys and pads, the time, and the notice at the bottom. */
#ifndef MAZEBOUND_UI_SHELL_H
#define MAZEBOUND_UI_SHELL_H

#include "render/ui.h"
#include "ui/inbox.h"
#include "ui/pad.h"

typedef struct Screen Screen;

/* What a menu or a prompt has just done, for whoever makes the sounds. */
typedef struct {
    bool moved;
    bool chose;
    bool refused;
} Feedback;

typedef struct {
    Message message;
    Time since;
    Time until;
} Notice;

typedef struct {
    Canvas canvas;
    Look look;
    float pixels_per_point; /* the mouse is told in the window's points, which on HiDPI are not pixels */
    TextLog *log;           /* NULL except in tests */
    const Bindings *bindings;
    Inbox inbox;
    Keyboard keyboard;
    Pad pad;
    Point pointer;
    KeyButtons key_buttons; /* as last drawn */
    Time now;
    Notice notice;
    Feedback feedback;
    bool quit;

    Screen *top;    /* of the stack: see screen.h */
    Screen *popped; /* these are freed once the function that popped them has returned */
} Shell;

/* Shows a message for a few seconds. */
void shell_notify(Shell *shell, const char *format, ...) PRINTF_LIKE(2, 3);

/* Puts a line on the clipboard, and says so. */
void shell_copy_result(Shell *shell, const char *line);

/* For a change of screen: a notice goes with its screen, once there has been time to read it. */
void shell_drop_seen_notice(Shell *shell);

#endif
