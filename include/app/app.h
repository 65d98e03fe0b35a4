/* The whole program but its window: the screen on show, and what the screens share. */
#ifndef MAZEBOUND_APP_APP_H
#define MAZEBOUND_APP_APP_H

#include "app/input/pad.h"
#include "app/menu.h"
#include "app/play.h"
#include "app/prompt.h"
#include "app/sound/audio.h"
#include "store/autosave.h"
#include "store/data_folder.h"

/* How a screen behaves: one table of functions, a row for each screen. Only `input` and `draw` are needed. */
typedef struct {
    size_t state_size; /* of the zeroed `screen_state` that app_show gives it, if any */
    void (*enter)(App *app);
    void (*resume)(App *app); /* when the help that lay over it closes */
    void (*leave)(App *app);
    void (*input)(App *app, const Input *input);
    /* Lets time pass, and returns how long the loop may then sleep. */
    Time (*update)(App *app);
    void (*draw)(App *app, Ui *ui);
    bool in_level; /* the window's title names the stage */
    /* Opens a file that is dropped on the window, if it is not to be played or watched. */
    bool (*open_dropped)(App *app, const char *path, Failure *failure);
    const HelpPage *help; /* outside a level: what F1 shows, if not the overview */
} Screen;

/* Where the records screen was left. */
typedef struct {
    int32_t tab;
    int32_t first; /* of the page, among the tab's games */
    int32_t row;
} Bookmark;

typedef struct Lab Lab;

struct App {
    Canvas canvas;
    Settings settings;
    Settings stored_settings; /* as the file had them when it was last read or written */
    Look look;                /* follows the settings */
    float pixels_per_point;   /* the mouse is told in the window's points, which on HiDPI are not pixels */
    TextLog *log;             /* NULL except in tests */
    Pad pad;
    Audio audio;
    Keyboard keyboard;
    Time now;
    bool quit;

    const Screen *screen;
    void *screen_state; /* the screen's own, or NULL; freed after it has left */
    Time shown_at;
    Menu menu; /* emptied for each screen */
    Prompt prompt;
    bool typing; /* whether the screen has a prompt open */

    bool wants_raw_keys;  /* a key is being rebound, so none means anything */
    const HelpPage *help; /* on show over the screen, or NULL */
    const Screen *settings_return_to;

    GameSetup setup; /* for the next new game */
    bool seed_chosen;
    bool turn_based;                 /* by the flag, whatever the settings say */
    bool continued_in_turns;         /* the game in play was saved as turn-based, and stays so */
    const Screen *viewer_returns_to; /* NULL for the title */
    Play play;
    int32_t stage;  /* being played, or being asked about */
    bool new_board; /* whether that question is for a fresh board */

    Failure end_note; /* for the end screen, if it has more to say than the stars */
    DataFolder data;
    Autosave autosave;
    Bookmark bookmark;
    Lab *lab; /* NULL until it is first opened */

    Failure notice;
    Time notice_since;
    Time notice_until;
};

/* The app shows nothing until app_show. It is large: keep it on the heap. */
bool app_open(App *app, Failure *failure);
void app_close(App *app);

/* Keys held from the screen before do not repeat into the new one. */
void app_show(App *app, const Screen *screen);

/* The same for a screen with a state of its own, which was allocated by malloc and is handed over. */
void app_show_with(App *app, const Screen *screen, void *state);

void app_handle_event(App *app, const SDL_Event *event);
void app_handle_input(App *app, const Input *input);

static inline bool app_is_turn_based(const App *app)
{
    return app->turn_based || app->continued_in_turns || app->settings.values[SETTING_TURN_BASED] != 0;
}

/* Moves on to the time `now`, and returns how long the loop may sleep if nothing is animated. */
Time app_update(App *app, Time now);

/* Describes the screen to the canvas without painting it, and returns whether anything is moving. */
bool app_compose(App *app);

/* The same, and paints it. */
bool app_draw(App *app);

/* Shows a message for a few seconds. Once there has been time to read it, it goes with its screen. */
void app_notify(App *app, const char *format, ...) PRINTF_LIKE(2, 3);

/* The key that gives a command, as the screen names it. */
Label app_command_label(const App *app, Command command);

/* Adds a command's key to a line of keys; or those of several directions, named by initials as in "UD", with
 * P and N for previous and next. */
void app_add_key(const App *app, KeyLine *line, Command command, const char *label);
void app_add_directions(const App *app, KeyLine *line, const char *which, const char *label);

/* An empty line of keys, with the seed as its note. */
KeyLine app_key_line(uint64_t seed);

void app_window_title(const App *app, char *title, size_t capacity);

#endif
