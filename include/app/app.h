/* What the screens share. Whatever only one of them needs is in that screen's own state. */
#ifndef MAZEBOUND_APP_APP_H
#define MAZEBOUND_APP_APP_H

#include "app/play.h"
#include "app/sound/audio.h"
#include "app/stairwell.h"
#include "store/autosave.h"
#include "store/progress.h"
#include "store/seen_answers.h"
#include "store/settings_file.h"
#include "ui/screen.h"

/* How the next new game will be set up. */
typedef struct {
    GameSetup setup;
    bool seed_chosen;
} NextGame;

typedef struct Lab Lab;

/* --light and --text-size, which stand in for the Lab's settings until those are changed. */
typedef struct {
    bool light;
    int32_t text_size; /* or 0 */
} LabFlags;

struct App {
    Shell shell;
    Audio audio;

    DataFolder data;
    LabFlags lab_flags;
    Settings settings;
    SettingsFile settings_file;
    bool turn_based; /* by the flag, whatever the settings say */

    NextGame next;
    Stairwell stairwell;
    Play play;
    Autosave autosave;
    SeenAnswers seen_answers;
    /* Named here so that the screens which start a game do not depend on those that it leads to. */
    const ScreenKind *play_screen;

    BookProgress book;  /* as of the last book_refresh */
    Rect chapter_tiles; /* beside a puzzle of the book, as last drawn */

    /* Why the command line's FILE was refused, unless its preview has opened it since; else empty. */
    Failure refusal;

    Lab *lab; /* NULL until it is first opened */
};

static inline bool app_is_turn_based(const App *app)
{
    return app->turn_based || app->play.continued_in_turns || app->settings.values[SETTING_TURN_BASED] != 0;
}

#endif
