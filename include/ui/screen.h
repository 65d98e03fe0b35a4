/* The stack of screens, and what they all work with. */
#ifndef MAZEBOUND_UI_SCREEN_H
#define MAZEBOUND_UI_SCREEN_H

#include "render/ui.h"
#include "render/widgets.h"
#include "ui/input.h"
#include "ui/menu.h"

/* shell.c: What every screen works with: the canvas, the keys and pads, the time, and the notice at the
 * bottom. */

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
    Touch touch;
    Point pointer;
    KeyButtons key_buttons; /* as last drawn */
    Time now;
    Notice notice;
    Feedback feedback;
    bool quit;

    Screen *top;    /* of the stack: see screen.h */
    Screen *popped; /* these are freed once the function that popped them has returned */
} Shell;

/* Whether a pad or a finger is in use, neither of which has letters or a pointer that hovers. */
static inline bool shell_is_keyless(const Shell *shell)
{
    return shell->pad.in_use || shell->touch.in_use;
}

/* Shows a message for a few seconds. */
void shell_notify(Shell *shell, const char *format, ...) PRINTF_LIKE(2, 3);

/* Puts a line on the clipboard; false if that fails. In a page, a link with these flags follows it. */
bool shell_copy(const char *line, const char *flags);

/* The same, and says so. */
void shell_copy_result(Shell *shell, const char *line, const char *flags);

/* For a change of screen: a notice goes with its screen, once there has been time to read it. */
void shell_drop_seen_notice(Shell *shell);

/* screen.c: Screens lie on a stack, each with its own state, menu and prompt. The top one gets the input and
 * is drawn. Going back is a pop, so no screen keeps a note of who opened it.
 *
 * A push or a pop changes the stack at once, but only screens_settle enters the screen that ends up on top.
 * So an action may pop several and push another, and those in between never wake. */

/* What the program shares among its screens. This layer only hands it on. */
typedef struct App App;
typedef struct Ambience Ambience;

/* A command of one screen's own, which borrows the key and the button of one that has no use there. */
typedef struct {
    Command command;
    Command lender;
} Borrowing;

/* How a screen behaves. Only `input` and `draw` are needed. */
typedef struct {
    size_t state_size; /* of its state, which begins zeroed */
    PromptKind prompt;
    Place place;         /* of its scenery and music, if it is a page */
    bool types;          /* its prompt is open, and gets the keys that type */
    bool spares_typing;  /* taps answer its prompt, so no on-screen keyboard need cover the board */
    bool draws;          /* a finger drags on it, as a mouse does */
    bool keeps_row;      /* its menu's choice outlasts the screens that are pushed on it */
    bool is_overlay;     /* the screen below shows through, and goes on where it was afterwards */
    bool is_opaque;      /* an overlay through which nothing shows */
    bool mutes_below;    /* an overlay under which no shortcut works */
    CommandSet takes;    /* besides up and down, the commands whose keys its menu's letters give way to */
    CommandSet harmless; /* those that it takes even before it has been seen: see unseen.h */
    const Borrowing *borrowings;
    int32_t borrowing_count;

    /* Each time that it comes to the top, with an empty menu. */
    void (*enter)(Screen *screen);
    /* Instead of `enter`, when only an overlay lay on it. */
    void (*resume)(Screen *screen);
    /* As it is popped, whether or not it was ever entered. */
    void (*leave)(Screen *screen);
    void (*input)(Screen *screen, const Input *input);
    /* Lets time pass, and returns how long the loop may then sleep. */
    Time (*update)(Screen *screen);
    void (*draw)(Screen *screen, Ui *ui);

    /* Its look and that of whatever lies over it, if not the shell's. */
    Look (*look)(const Screen *screen);
    /* Keys that it shares with its kin. They come before its `input` and an overlay's. True if it was one. */
    bool (*shortcut)(Screen *screen, const Input *input);
    /* What the window's title says after the game's name. */
    Message (*title)(const Screen *screen);
    /* The page that the help opens on, if not that of the screen below. */
    const HelpPage *(*help)(const Screen *screen);
    /* Its music and that of whatever lies over it, if not that of the screen below. */
    Ambience (*ambience)(const Screen *screen);
    /* Opens a file that is dropped on the window, if it is not to be played or watched. */
    bool (*open_dropped)(Screen *screen, const char *path, Failure *failure);
} ScreenKind;

typedef enum { SCREEN_TO_ENTER, SCREEN_TO_RESUME, SCREEN_SHOWN, SCREEN_POPPED } ScreenPhase;

struct Screen {
    const ScreenKind *kind;
    Shell *shell;
    App *app;
    Screen *below;
    ScreenPhase phase;
    void *state;
    Time shown_at;
    int32_t times_entered;
    Time unseen_until;
    CommandSet takes; /* these two begin as its kind's */
    CommandSet harmless;
    Menu menu;
    Prompt prompt;
    bool typing;         /* begins as its kind's `types` */
    bool wants_raw_keys; /* a key is being rebound, so none means anything */
};

/* Lays down the home screen, which stays at the bottom until screens_close. False when memory runs out. */
bool screens_open(Shell *shell, App *app, const ScreenKind *home);
void screens_close(Shell *shell);

/* Returns the new top, whose state may then be filled in. When memory runs out, a notice says so and it is
 * NULL. */
Screen *screen_push(Shell *shell, const ScreenKind *kind);

/* Pops the screen and all above it, unless it is gone already. Its memory lasts until screens_free_popped. */
void screen_pop(Screen *screen);
void screens_free_popped(Shell *shell);

/* Has a screen that is on the stack entered again. */
void screen_begin_afresh(Screen *screen);

/* Pops all but the lowest `count`, and has the top one of those begin afresh. */
void screens_keep(Shell *shell, int32_t count);

static inline void screens_home(Shell *shell)
{
    screens_keep(shell, 1);
}

/* Enters whichever screen has come to the top. Keys held from the screen
 * before do not repeat into the new one. */
void screens_settle(Shell *shell);

/* The top screen that is no overlay. */
Screen *screens_current(const Shell *shell);

/* Leaves the rows of its menu only those letters whose keys mean nothing else on the screen. */
void screen_show_free_letters(Screen *screen);

/* Hands the input to the screen's menu, and runs what was chosen. False if it meant nothing there. */
bool screen_menu_input(Screen *screen, const Input *input);

/* The whole `input` of a screen that is a menu, from which Esc goes back. */
void screen_menu_or_back(Screen *screen, const Input *input);

/* Menu actions. screen_pop is one too. */
void choose_home(Screen *screen);

/* Adds Quit, unless the game is in a page, which has none. */
void menu_add_quit(Menu *menu);

#endif
