/* A puzzle in play. */
#ifndef MAZEBOUND_GAME_PUZZLES_PLAY_PLAY_H
#define MAZEBOUND_GAME_PUZZLES_PLAY_PLAY_H

#include "engine/levels/puzzle/hunt.h"
#include "game/play.h"
#include "game/scene.h"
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

/* cards.c: The panel beside a puzzle: a card for each kind of piece on its board, and what the marks mean. */

typedef struct {
    Rect panel;
    Rect foot; /* a strip `foot_points` high at its foot; empty if the cards cannot spare it */
} Cards;

/* Cuts the panel from the right of `*room`, unless that is too narrow for both it and a board. */
Cards draw_cards(Ui *ui, Rect *room, const Hunt *hunt, Place place, int32_t foot_points);

/* chase.c: What a puzzle's view remembers, as its scene's own data: the line played so far, and the timing of
 * its last turn. The state is always ahead of the picture, so a new turn simply cuts the last one short. */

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

enum { PLAYER_STEP_MS = 100 };

/* When each part of the last turn begins. All are long ago after an undo. */
typedef struct {
    Time player;
    Time hunters[PUZZLE_MAX_HUNTERS]; /* its first step, or the paint's reaching it */
    Time end;
    Time hunter_step_ms; /* shorter while turns come fast, as in a replay, so that each step is still seen */
} Schedule;

Schedule chase_schedule(const Scene *scene, const Turn *last);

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

/* cast.c: The pieces of a puzzle in play, as they act out the last turn. */

/* One frame of a puzzle in play. */
typedef struct {
    const Scene *scene;
    BoardLayout layout;
    Turn last;
    Schedule schedule;
    bool previewing;
    Turn next; /* the one previewed, or else a wait */
} Shot;

static inline Point shot_centre(const Shot *shot, Spot spot)
{
    return layout_centre(&shot->layout, spot_cell(spot));
}

/* The hunters are numbered as in the hunt, and the player comes after them. */
enum { THE_PLAYER = PUZZLE_MAX_HUNTERS };

/* Those who share a cell shrink and stand apart, so that each can be seen. */
Pose cast_pose(const Shot *shot, const HuntPosition *position, int32_t actor);

/* The trail, the coins and the exit. */
void draw_props(Ui *ui, const Shot *shot);

/* The player and the hunters. */
void draw_cast(Ui *ui, const Shot *shot);

/* marks.c: The marks that teach a puzzle's rules: where the hunters will go, which moves are caught, how a
 * catch came about, and the hint. All of them are what hunt_turn says. */

/* Those that lie on the ground, under the cast; and those that nothing may hide. */
void draw_turn_marks_below(Ui *ui, const Shot *shot);
void draw_turn_marks_above(Ui *ui, const Shot *shot);

#endif
