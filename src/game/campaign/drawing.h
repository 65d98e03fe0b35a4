/* What the campaign's views draw besides their pieces. */
#ifndef MAZEBOUND_GAME_CAMPAIGN_DRAWING_H
#define MAZEBOUND_GAME_CAMPAIGN_DRAWING_H

#include "engine/board.h"
#include "game/scene.h"
#include "maze/bfs.h"
#include "render/ground.h"

/* What the help says of levels 1 and 4, after the level's own paragraph. */
#define NIGHT_RULES                                                                                          \
    "\n\nTime moves only when you step or wait. A hunter is awake while you are within 4 rows and 4 "        \
    "columns. It steps only towards you, so a wall can hold it: lead it astray, and leave it asleep. A "     \
    "zombie takes one step: slantwise, even between walls; else across; else up or down. A runner takes "    \
    "two, but not slantwise.\n\n"                                                                            \
    "Undo works even after a catch, but moves never come back."
#define NIGHT_MARKS                                                                                          \
    {SYMBOL_PUZZLE + 'R', "A runner: two steps"}, {SYMBOL_PUZZLE + SQUARE_LETTER, "Step in, and it wakes"},  \
        {SYMBOL_PUZZLE + FORECAST_LETTER, "Where it goes if you wait"},                                      \
    {                                                                                                        \
        SYMBOL_PUZZLE + DANGER_LETTER, "You would be caught here"                                            \
    }

/* lantern.c: The dark and the light on level 4's ground. */

/* The light on one cell of floor. Both go from 0 to 1. */
typedef struct {
    float lit;  /* 0 or 1, except while the light moves */
    float heat; /* 1 at the flame */
} Shine;

typedef struct {
    Shine at[ARENA_ROWS][ARENA_COLUMNS];
} Lighting;

/* The grid must fit the arena. */
void draw_lantern_light(Ui *ui, const BoardLayout *layout, const Grid *grid, const Lighting *lighting);

/* region_colours.c: Chooses a colour for each region, so that regions that lie near each other differ. */

/* An index into the theme's region colours for each region, to be freed by the caller; or NULL. */
uint8_t *region_colours_choose(const Grid *grid, const Regions *regions);

/* spread.c: Distances from one cell, kept as a view's own data: how far paint has run. */

/* Measures afresh. Until the first time, or if memory runs out, every cell is unreached. */
void spread_from(Scene *scene, Cell cell);
int32_t spread_at(const Scene *scene, Cell cell);
void spread_free(void *own);

/* tracks.c: The steps that the zombies will take after the one that their arrows show. */

enum { FORESEEN_STEPS = 3 };

typedef struct {
    Cell cells[FORESEEN_STEPS]; /* after each of the coming beats */
} ZombieTrack;

ZombieTrack zombie_track(const Board *board, const State *state, int32_t zombie);

/* `shown` goes from 0 to 1. */
void draw_zombie_tracks(Ui *ui, const Scene *scene, const BoardLayout *layout, float shown);

#endif
