/* The levels, modes and screens that the program is made of. What plays any level knows them only through
 * this table, which the program fills in, so a part is left out by deleting its folder and its rows. */
#ifndef MAZEBOUND_GAME_PARTS_H
#define MAZEBOUND_GAME_PARTS_H

#include "engine/mode.h"
#include "game/scene.h"
#include "ui/screen.h"

typedef struct Controls Controls;

typedef struct {
    const LevelView *view;
    const Controls *controls;
    const ScreenKind *question;     /* asked before a board is made, where the level has one */
    const Controls *night_controls; /* in place of `controls` from the second night on; or NULL */
} LevelParts;

/* What a mode does in the window. */
typedef struct {
    /* Adds the mode's own items to the pause menu. May be NULL. */
    void (*add_to_pause)(Screen *pause);
    /* Shows what follows the last win. */
    void (*finish)(Screen *play);
    /* Where the end screen's "New game" leads, if it has an end screen. */
    const ScreenKind *again;
    /* The way that was found spans the board, so the board moves aside for the panel at a level's end. */
    bool board_moves_aside;
    /* Its maze, if that has a path, is the first of a set of ten that is begun next. */
    bool begins_set_of_ten;

    /* The functions below may all be NULL. */
    /* Adds items at the top of the pause menu, the first of which is then the selected one. */
    void (*add_first_to_pause)(Screen *pause);
    /* Adds where the game leads on to, at the top of the end screen's menu. */
    void (*lead_on)(Screen *end);
    /* Adds to the status bar, after the level has filled it in. */
    void (*describe)(const Screen *play, const Theme *theme, Status *status);
    /* A panel of the mode's own beside the board, so many points high, where the level has room for one. */
    int32_t panel_points;
    void (*draw_panel)(Screen *play, Ui *ui, Rect room);
    /* Sees each input before the level does. False if it means nothing to the mode. */
    bool (*panel_input)(Screen *play, const Input *input);
    /* Shows what follows a win that is not the last, in place of flow_next_stage. */
    void (*next_stage)(Screen *play);
    /* Shows what follows a loss that cannot be undone, in place of the pause menu. */
    void (*lost)(Screen *play);
    bool refuses_hints;
    const HelpPage *help; /* in place of the level's, where the mode changes its rules; or NULL */
} ModeScreens;

typedef struct {
    LevelParts levels[LEVEL_COUNT];
    ModeScreens modes[MODE_COUNT];
    const ScreenKind *play_screen;
    bool (*follow_link)(App *app, const char *link, Failure *failure);
    MenuAction open_settings;
    MenuAction open_puzzle_editor; /* NULL if there is none */
} Parts;

#endif
