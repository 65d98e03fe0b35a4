/* How a level looks and sounds. */
#ifndef MAZEBOUND_RENDER_LEVEL_VIEW_H
#define MAZEBOUND_RENDER_LEVEL_VIEW_H

#include "app/sound/sounds.h"
#include "render/board_layout.h"
#include "render/help_page.h"
#include "render/scene.h"
#include "render/status_bar.h"

enum { LOW_STEPS = 6 }; /* with no more left than this, level 4's light gutters */

struct LevelView {
    const char *summary; /* a few words for a menu */
    const HelpPage *help;
    /* Each may be NULL. They make `scene->own`, keep it up to date, and free it. */
    void (*begin)(Scene *scene);
    void (*observe)(Scene *scene, const Event *event);
    void (*free_own)(void *own);
    /* Their part in scene_visit and scene_recall. Each may be NULL, and is called only if there is an `own`.
     */
    void (*visit)(Scene *scene, Cell cell);
    void (*recall)(Scene *scene, const History *history);
    /* Fills in the goal and the figures. */
    void (*describe)(const Scene *scene, const Theme *theme, Status *status);
    /* Draws the board and all that is on it, and returns where it lies. Of the scene it may set `mode_room`.
     */
    BoardLayout (*draw)(Ui *ui, Scene *scene, Rect room);

    /* Words a hint that is on show, where the usual words do not fit. May be NULL. */
    void (*describe_hint)(const Scene *scene, const Theme *theme, Status *status);

    /* These may be NULL too. The level's own heading for the way that it ended, or NULL for the usual one. */
    const char *(*heading)(const Board *board, const State *state);
    /* Whether a win has no moves and par worth showing, as a true claim in Descent has not. */
    bool (*hides_figures)(const State *state);
    /* Adds to the cues of a tick's events what only its states tell. */
    Cues (*add_cues)(Cues cues, const Board *board, const State *before, const State *after);
};

/* The sounds of play that led from `before` to the scene's state, with these events. */
Cues cues_of_play(const Scene *scene, const State *before, const Events *events);

extern const LevelView COINS_VIEW;
extern const LevelView FLOOD_VIEW;
extern const LevelView ZOMBIES_VIEW;
extern const LevelView LIGHT_VIEW;
extern const LevelView DESCENT_VIEW;
extern const LevelView MAZE_VIEW;
extern const LevelView PUZZLE_VIEW;

#endif
