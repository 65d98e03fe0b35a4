/* How the player steers a level. */
#ifndef MAZEBOUND_APP_CONTROLS_H
#define MAZEBOUND_APP_CONTROLS_H

#include "app/app.h"
#include "ui/key_hints.h"

struct Controls {
    bool types;           /* it has a prompt, where letters always type */
    bool always_in_turns; /* whatever the settings say */
    /* False if the input means nothing here. */
    bool (*input)(Screen *screen, const Input *input);
    /* Once a frame. May be NULL. */
    void (*update)(Screen *screen);
    /* Answers a hint that has just been found. May be NULL. */
    void (*take_hint)(Screen *screen);
    void (*add_keys)(const Screen *screen, KeyLine *keys);
    /* Cuts the prompt from the bottom of the page. NULL where there is none. */
    void (*draw_prompt)(Screen *screen, Ui *ui, Rect *page);
    /* Draws over the finished level. May be NULL. */
    void (*draw_over)(Screen *screen, Ui *ui);
    /* The level's own items in the pause menu, and the line under its heading. NULL for the usual ones. */
    void (*add_to_pause)(Screen *pause);
    Message (*pause_subtitle)(const Play *play);
    /* Of a win: why a star is missing, or that none is. May be NULL. */
    Message (*explain_stars)(const Game *game);
};

extern const Controls WALK_CONTROLS;
extern const Controls FLOOD_CONTROLS;
extern const Controls DESCENT_CONTROLS;
extern const Controls PUZZLE_CONTROLS;

#endif
