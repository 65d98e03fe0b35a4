/* What the screens share. Whatever only one of them needs is in that screen's own state. */
#ifndef MAZEBOUND_GAME_APP_H
#define MAZEBOUND_GAME_APP_H

#include "game/play.h"
#include "store/saves.h"
#include "store/settings.h"
#include "ui/screen.h"

/* How the next new game will be set up. */
typedef struct {
    GameSetup setup;
    bool seed_chosen;
    bool night_chosen; /* by a flag, so that the title does not move on to the newest */
} NextGame;

typedef struct Lab Lab;
typedef struct StairMaker StairMaker;

/* --light and --text-size, which stand in for the Lab's settings until those are changed. */
typedef struct {
    bool light;
    int32_t text_size; /* or 0 */
} LabFlags;

struct App {
    const Parts *parts;
    Shell shell;
    Cues cues; /* the sounds that are due in this frame, besides those of play */

    DataFolder data;
    LabFlags lab_flags;
    Settings settings;
    SettingsFile settings_file;
    bool turn_based; /* by the flag, whatever the settings say */

    bool waits_in_place; /* the command line goes on from long work, so no screen is shown for it */

    NextGame next;
    Play play;
    Autosave autosave;
    SeenAnswers seen_answers;

    BookProgress book;  /* as of the last book_refresh */
    Rect chapter_tiles; /* beside a puzzle of the book, as last drawn */

    /* Why the command line's FILE was refused, unless its preview has opened it since; else empty. */
    Failure refusal;

    Lab *lab; /* these two are NULL until they are first needed */
    StairMaker *stair_maker;
};

/* The parts of the stage that is being played or asked about, and of the game's mode. */
static inline const LevelParts *app_level(const App *app)
{
    return &app->parts->levels[game_stage_level(&app->play.game, app->play.stage)];
}

static inline const Controls *app_controls(const App *app)
{
    const LevelParts *level = app_level(app);
    return night_is_later(app->play.game.setup.night) && level->night_controls != NULL ? level->night_controls
                                                                                       : level->controls;
}

static inline const ModeScreens *app_mode(const App *app)
{
    return &app->parts->modes[app->play.game.setup.mode];
}

static inline bool app_is_turn_based(const App *app)
{
    return app->turn_based || app->play.continued_in_turns || app->settings.values[SETTING_TURN_BASED] != 0;
}

#endif
