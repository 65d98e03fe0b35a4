/* The seven nights of the campaign: a setting of its four levels. */
#ifndef MAZEBOUND_ENGINE_NIGHT_H
#define MAZEBOUND_ENGINE_NIGHT_H

#include "base/failure.h"
#include "engine/levels/parts.h"

/* night.c: What each night puts on its boards. Wherever a night is held, 0 stands for the first too. */

enum { FIRST_NIGHT = 1, NIGHT_COUNT = 7, MAX_HUNTERS = 5 };

typedef struct {
    int32_t hunters[LEVEL_LIGHT + 1][HUNTER_KIND_COUNT]; /* by level and kind */
    int32_t flood_least_par;
    int32_t flood_spare_pots; /* over par */
    int32_t flood_setback;    /* every best chain has a fill that ends so much farther from E than the last */
    int32_t most_detour;      /* the turns that one hunter may add to the par */
    int32_t spare_light;      /* steps that a player may have wasted before meeting a hunter of level 4 */
} Night;

/* The first night's is all zeroes. */
const Night *night_of(int32_t night);

static inline bool night_is_later(int32_t night)
{
    return night > FIRST_NIGHT;
}

/* Reads --night into an int32_t. */
bool flag_read_night(const char *text, void *target, Failure *failure);

#endif
