/* What each mode does in the window: a row for each. */
#ifndef MAZEBOUND_APP_MODE_SCREENS_H
#define MAZEBOUND_APP_MODE_SCREENS_H

#include "engine/mode.h"
#include "ui/screen.h"

typedef struct {
    /* Adds the mode's own items to the pause menu. May be NULL. */
    void (*add_to_pause)(Screen *pause);
    /* Shows what follows the last win. */
    void (*finish)(Screen *play);
    /* Where the end screen's "New game" leads, if it has an end screen. */
    const ScreenKind *again;
    /* The way that was found spans the board, so the board moves aside for the panel at a level's end. */
    bool board_moves_aside;
} ModeScreens;

const ModeScreens *mode_screens(ModeId mode);

#endif
