#include "engine/mode.h"

#include "base/array.h"
#include "base/flags.h"
#include "engine/levels/puzzle/sources.h"

_Static_assert((int)DEEP_FLOORS <= (int)GAME_MAX_STAGES, "a game has room for every floor");
#include "maze/descent.h"

static const LevelId CAMPAIGN[] = {[STAGE_COINS] = LEVEL_COINS,
                                   [STAGE_FLOOD] = LEVEL_FLOOD,
                                   [STAGE_ZOMBIES] = LEVEL_ZOMBIES,
                                   [STAGE_LIGHT] = LEVEL_LIGHT};
static const LevelId DESCENTS[DESCENT_SET_SIZE] = {LEVEL_DESCENT, LEVEL_DESCENT, LEVEL_DESCENT, LEVEL_DESCENT,
                                                   LEVEL_DESCENT, LEVEL_DESCENT, LEVEL_DESCENT, LEVEL_DESCENT,
                                                   LEVEL_DESCENT, LEVEL_DESCENT};
static const LevelId MAZE[] = {LEVEL_MAZE};

static const LevelId PUZZLES[GAME_MAX_STAGES] = {
    LEVEL_PUZZLE, LEVEL_PUZZLE, LEVEL_PUZZLE, LEVEL_PUZZLE, LEVEL_PUZZLE, LEVEL_PUZZLE,
    LEVEL_PUZZLE, LEVEL_PUZZLE, LEVEL_PUZZLE, LEVEL_PUZZLE, LEVEL_PUZZLE, LEVEL_PUZZLE,
};

static const Mode MODES[MODE_COUNT] = {
    [MODE_CAMPAIGN] = {.word = "campaign",
                       .stage_word = "level",
                       .stage_noun = "Level",
                       .stages = CAMPAIGN,
                       .stage_count = COUNT_OF(CAMPAIGN),
                       .has_seed = true,
                       .has_daily = true,
                       .ranking = RANKING_CAMPAIGN,
                       .result_noun = "Level",
                       .numbers_levels = true,
                       .zombie_stage = STAGE_ZOMBIES},
    [MODE_DESCENT] = {.word = "descent",
                      .stage_word = "descent",
                      .name = "Descent",
                      .stages = DESCENTS,
                      .stage_count = 1,
                      .has_seed = true,
                      .ranking = RANKING_DESCENT,
                      .result_noun = "Maze"},
    [MODE_DESCENT_SET] = {.word = "descent-set",
                          .stage_word = "descent",
                          .name = "Set of ten",
                          .stage_noun = "Descent",
                          .stages = DESCENTS,
                          .stage_count = COUNT_OF(DESCENTS),
                          .has_seed = true,
                          .ranking = RANKING_DESCENT,
                          .result_noun = "Maze"},
    [MODE_MAZE] = {.word = "maze",
                   .stage_word = "maze",
                   .name = "Maze",
                   .stages = MAZE,
                   .stage_count = COUNT_OF(MAZE),
                   .ranking = RANKING_MAZES,
                   .result_noun = "Maze"},
    [MODE_PUZZLE] = {.word = "puzzle",
                     .of_puzzles = true,
                     .stage_word = "puzzle",
                     .name = "Puzzle",
                     .stages = PUZZLES,
                     .stage_count = 1,
                     .ranking = RANKING_PUZZLES},
    [MODE_BOOK] = {.word = "book",
                   .of_puzzles = true,
                   .seed_names = SEED_NAMES_BOOK_PUZZLE,
                   .stage_word = "puzzle",
                   .name = "Puzzle",
                   .stages = PUZZLES,
                   .stage_count = 1,
                   .ranking = RANKING_PUZZLES},
    [MODE_DAILY_PUZZLE] = {.word = "daily-puzzle",
                           .of_puzzles = true,
                           .seed_names = SEED_NAMES_DAY,
                           .stage_word = "puzzle",
                           .name = "Daily puzzle",
                           .stages = PUZZLES,
                           .stage_count = 1,
                           .ranking = RANKING_DAILY_PUZZLE},
    [MODE_DEEP] = {.word = "deep",
                   .of_puzzles = true,
                   .stage_word = "puzzle",
                   .name = "The Deep",
                   .stage_noun = "Floor",
                   .result_noun = "Floor",
                   .stages = PUZZLES,
                   .stage_count = COUNT_OF(PUZZLES),
                   .has_seed = true,
                   .supply = &DEEP_SUPPLY,
                   .ranking = RANKING_DEEP},
};

int32_t zombies_earned(int32_t moves)
{
    return clamp_int(moves, MIN_ZOMBIES / ZOMBIES_PER_FILL, MAX_ZOMBIES / ZOMBIES_PER_FILL) *
           ZOMBIES_PER_FILL;
}

const Mode *mode_of(ModeId id)
{
    return &MODES[id];
}

bool flag_read_level(const char *text, void *target, Failure *failure)
{
    return number_read_int(text, "the level", 1, CAMPAIGN_STAGES, target, failure);
}

bool flag_read_zombies(const char *text, void *target, Failure *failure)
{
    return number_read_int(text, "the number of zombies", MIN_ZOMBIES, MAX_ZOMBIES, target, failure);
}

int32_t supply_pay(const Supply *supply, Stair stair, int32_t par)
{
    enum { PERCENT = 100 };
    return (int32_t)(((int64_t)par * supply->pay_percent[stair] + PERCENT - 1) / PERCENT);
}
