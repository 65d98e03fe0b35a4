#include "engine/mode.h"

#include "base/array.h"
#include "maze/descent.h"

static const LevelId CAMPAIGN[] = {LEVEL_COINS, LEVEL_FLOOD, LEVEL_ZOMBIES, LEVEL_LIGHT};
static const LevelId DESCENTS[DESCENT_SET_SIZE] = {LEVEL_DESCENT, LEVEL_DESCENT, LEVEL_DESCENT, LEVEL_DESCENT,
                                                   LEVEL_DESCENT, LEVEL_DESCENT, LEVEL_DESCENT, LEVEL_DESCENT,
                                                   LEVEL_DESCENT, LEVEL_DESCENT};
static const LevelId MAZE[] = {LEVEL_MAZE};

static const Mode MODES[MODE_COUNT] = {
    [MODE_CAMPAIGN] = {.word = "campaign",
                       .stage_word = "level",
                       .stage_noun = "Level",
                       .stages = CAMPAIGN,
                       .stage_count = COUNT_OF(CAMPAIGN),
                       .has_seed = true,
                       .ranking = RANKING_CAMPAIGN},
    [MODE_DESCENT] = {.word = "descent",
                      .stage_word = "descent",
                      .name = "Descent",
                      .stages = DESCENTS,
                      .stage_count = 1,
                      .has_seed = true,
                      .ranking = RANKING_DESCENT},
    [MODE_DESCENT_SET] = {.word = "descent-set",
                          .stage_word = "descent",
                          .name = "Set of ten",
                          .stage_noun = "Descent",
                          .stages = DESCENTS,
                          .stage_count = COUNT_OF(DESCENTS),
                          .has_seed = true,
                          .ranking = RANKING_DESCENT},
    [MODE_MAZE] = {.word = "maze",
                   .stage_word = "maze",
                   .name = "Maze",
                   .stages = MAZE,
                   .stage_count = COUNT_OF(MAZE),
                   .ranking = RANKING_MAZES},
};

const Mode *mode_of(ModeId id)
{
    return &MODES[id];
}
