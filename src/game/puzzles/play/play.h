/* A puzzle in play. */
#ifndef MAZEBOUND_GAME_PUZZLES_PLAY_PLAY_H
#define MAZEBOUND_GAME_PUZZLES_PLAY_PLAY_H

#include "engine/levels/puzzle/hunt.h"
#include "game/play.h"
#include "game/scene.h"
#include "game/view/hunt.h"
#include "render/ground.h"
#include "render/pieces.h"
#include "render/ui.h"
#include "ui/screen.h"

/* pause.c: What the pause menu offers and says over a puzzle. */

/* Adds the items that take the place of a level's new tries and new boards. */
void puzzle_pause_add_items(Screen *pause);

Message puzzle_pause_subtitle(const Play *play);

/* Of a won puzzle: why a star is missing, or that none is. */
Message puzzle_stars_reason(const Game *game);

/* solution.c: A best solution of the puzzle in play, shown in the replay viewer. It is no game of the
 * player's, so it is never saved. */

/* A menu action. */
void choose_best_solution(Screen *screen);

/* view.c: A puzzle's LevelView. */

/* Whether every move is caught or blocked. */
bool scene_is_cornered(const Scene *scene);

/* chase.c: What a puzzle's view remembers, as its scene's own data: the line played so far, and the timing of
 * its last turn. */

/* A turn that was played, or that might be. */
typedef struct {
    HuntPosition before;
    HuntPosition after;
    HuntSteps steps;
    HuntOutcome outcome;
} Turn;

/* What a move would bring from where the scene stands. */
Turn chase_foresee(const Scene *scene, Move move);

/* For the LevelView. */
void chase_begin(Scene *scene);
void chase_observe(Scene *scene, const Event *event);
void chase_recall(Scene *scene, const History *history);
void chase_free(void *own);

/* The turn that led here. At the start, or if it was not seen, one in which nothing moved. */
Turn chase_last_turn(const Scene *scene);

/* Where the player stood so many turns ago on this line; NO_CELL before its start. */
Cell chase_footprint(const Scene *scene, int32_t turns_ago);

Motion turn_motion(const Turn *turn);

/* In its schedule, a hunter that is painted over begins when the paint reaches it. */
Shot chase_shot(const Scene *scene, const BoardLayout *layout, const Turn *last);

/* How much of each cell is covered, from 0 to 1, by grid index. */
typedef struct {
    float cover[PUZZLE_MAX_ROWS * PUZZLE_MAX_COLUMNS];
} Paintwork;

/* The paint as far as it has spread by now. */
Paintwork chase_paintwork(Ui *ui, const Scene *scene, const Turn *last);

static inline const Hunt *scene_hunt(const Scene *scene)
{
    return &scene->board->own.puzzle.hunt;
}

static inline bool turn_removes(const Turn *turn, int32_t hunter)
{
    return turn->before.hunters[hunter] != GONE && turn->after.hunters[hunter] == GONE;
}

/* props.c: The pieces of a puzzle in play, after its last turn. */

/* The trail, the coins and the exit. */
void draw_props(Ui *ui, const Shot *shot, const Turn *last);

/* The player and the hunters. */
void draw_cast(Ui *ui, const Shot *shot, const Turn *last);

#endif
