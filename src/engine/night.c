#include "engine/night.h"

#include "base/flags.h"

/* Each pair is zombies and runners. Level 3 has only runners, so that a Z there always wanders. */
static const Night NIGHTS[NIGHT_COUNT + 1] = {
    [2] = {{[LEVEL_COINS] = {1, 0}, [LEVEL_ZOMBIES] = {0, 1}, [LEVEL_LIGHT] = {1, 0}}, 5, 3, 0, 8, 8},
    [3] = {{[LEVEL_COINS] = {2, 0}, [LEVEL_ZOMBIES] = {0, 1}, [LEVEL_LIGHT] = {1, 0}}, 5, 2, 0, 10, 6},
    [4] = {{[LEVEL_COINS] = {2, 1}, [LEVEL_ZOMBIES] = {0, 2}, [LEVEL_LIGHT] = {2, 0}}, 6, 2, 2, 14, 4},
    [5] = {{[LEVEL_COINS] = {3, 1}, [LEVEL_ZOMBIES] = {0, 2}, [LEVEL_LIGHT] = {1, 1}}, 6, 1, 2, 14, 4},
    [6] = {{[LEVEL_COINS] = {3, 1}, [LEVEL_ZOMBIES] = {0, 3}, [LEVEL_LIGHT] = {2, 1}}, 7, 1, 2, 14, 4},
    [7] = {{[LEVEL_COINS] = {3, 2}, [LEVEL_ZOMBIES] = {0, 3}, [LEVEL_LIGHT] = {2, 1}}, 8, 0, 2, 14, 4},
};

const Night *night_of(int32_t night)
{
    return &NIGHTS[night];
}

bool flag_read_night(const char *text, void *target, Failure *failure)
{
    return number_read_int(text, "the night", FIRST_NIGHT, NIGHT_COUNT, target, failure);
}
