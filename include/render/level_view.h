/* How each level looks: one table of functions, a row for each level. */
#ifndef MAZEBOUND_RENDER_LEVEL_VIEW_H
#define MAZEBOUND_RENDER_LEVEL_VIEW_H

#include "render/board_layout.h"
#include "render/help_page.h"
#include "render/scene.h"
#include "render/status_bar.h"

enum { LOW_STEPS = 6 }; /* with no more left than this, level 4's light gutters */

typedef struct {
    const char *summary; /* a few words for a menu */
    const HelpPage *help;
    /* Both may be NULL. They keep the scene's own data up to date. */
    void (*begin)(Scene *scene);
    void (*observe)(Scene *scene, const Event *event);
    /* Fills in the goal and the figures. */
    void (*describe)(const Scene *scene, const Theme *theme, Status *status);
    /* Draws the board and all that is on it, and returns where it lies. */
    BoardLayout (*draw)(Ui *ui, const Scene *scene, Rect room);
} LevelView;

const LevelView *level_view(LevelId level);

extern const LevelView COINS_VIEW;
extern const LevelView FLOOD_VIEW;
extern const LevelView FIELD_VIEW;
extern const LevelView LIGHT_VIEW;
extern const LevelView DESCENT_VIEW;
extern const LevelView MAZE_VIEW;

#endif
