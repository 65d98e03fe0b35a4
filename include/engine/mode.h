/* The ways to play: a row for each. Outside this table and the window's, nothing asks which mode it has. */
#ifndef MAZEBOUND_ENGINE_MODE_H
#define MAZEBOUND_ENGINE_MODE_H

#include "engine/board.h"

/* The names of saved games hold these numbers: add new modes at the end. */
typedef enum {
    MODE_CAMPAIGN,
    MODE_DESCENT,
    MODE_DESCENT_SET,
    MODE_MAZE,
    MODE_PUZZLE,       /* from a file, a code or the Lab */
    MODE_BOOK,         /* its seed is the puzzle's number */
    MODE_DAILY_PUZZLE, /* its seed is the date */
    MODE_DEEP,
    MODE_COUNT
} ModeId;

/* Which games are ranked against each other. Each has a list in the records, in this order. */
typedef enum {
    RANKING_CAMPAIGN,
    RANKING_DAILY_PUZZLE,
    RANKING_DAILY_CAMPAIGN,
    RANKING_PUZZLES,
    RANKING_DEEP,
    RANKING_DESCENT,
    RANKING_MAZES,
    RANKING_COUNT
} Ranking;

enum { STAGE_COINS, STAGE_FLOOD, STAGE_ZOMBIES, STAGE_LIGHT, CAMPAIGN_STAGES };
/* A floor's board has its stair as its variant. */
typedef enum { STAIR_GENTLE, STAIR_STEEP, STAIR_COUNT } Stair;

/* The light of a mode that has one supply for all its stages. Replays count on a released mode's amounts. */
typedef struct {
    int32_t first_light;
    int32_t pay_percent[STAIR_COUNT]; /* of the par */
} Supply;

/* Rounded up. */
int32_t supply_pay(const Supply *supply, Stair stair, int32_t par);

enum { GAME_MAX_STAGES = 12, ZOMBIES_PER_FILL = 4, MIN_ZOMBIES = 4 };

/* What a game's seed stands for, where it names a given board and makes none. */
typedef enum { SEED_NAMES_NOTHING, SEED_NAMES_BOOK_PUZZLE, SEED_NAMES_DAY } SeedName;

typedef struct {
    const char *word;       /* in replays, so it must never change */
    const char *stage_word; /* in mazetool's results, as in "level 2: won"; nor must this */
    const char *name;       /* of a whole game that has no title; NULL where its stages name it */
    const char *stage_noun; /* with a number, it says where a game stands; NULL if there is one stage */
    const LevelId *stages;
    int32_t stage_count;
    bool has_seed;  /* false where the board was given, and no seed made it */
    bool has_daily; /* it may also be played on the day's seed, and is then ranked apart */
    SeedName seed_names;
    bool of_puzzles; /* a stage has one board, which goes by its title, and time does not count */
    Ranking ranking;
    const char *result_noun; /* with a number, it names a stage that was won: "Maze 3 won" */
    bool numbers_levels;     /* its stages are called "Level 2: Flood", not "Descent 2 of 10" */
    /* The stage whose zombies are earned by the moves of the one before, to which the player may therefore go
     * back. 0 if there is none. */
    int32_t zombie_stage;
    /* The light on which the whole game is played, with one try at each stage; or NULL. */
    const Supply *supply;
} Mode;

const Mode *mode_of(ModeId id);

/* How many zombies that many moves earn. */
int32_t zombies_earned(int32_t moves);

/* Readers of the flags that set up a campaign, each into an int32_t. */
bool flag_read_level(const char *text, void *target, Failure *failure);
bool flag_read_zombies(const char *text, void *target, Failure *failure);

#endif
