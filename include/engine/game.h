/* A game: its stages, every try at them, and the record that becomes a replay. */
#ifndef MAZEBOUND_ENGINE_GAME_H
#define MAZEBOUND_ENGINE_GAME_H

#include "engine/level.h"
#include "engine/mode.h"

/* history.c: The layer between a record and the rules, through which both play and playback tick: the
 * record's clock, and the earlier states that undo goes back to.
 *
 * The rules' clock, in the state, is turned back by undo. The record's only runs on, so it can date every
 * action. Hints are never undone, nor are a hunted board's moves. Undo and restart work after a loss but not
 * after a win, and a restart can itself be undone. A history starts as zeroes, and holds memory only if the
 * level offers undo.
 *
 * A try may have a limit of turns, to which undo and restart give none back. It then has no hints, and unless
 * the last turn wins, the try is lost for good. */

typedef struct {
    int32_t clock;         /* 0 until the player first acts; it stands while the level is over */
    int32_t turns_taken;   /* every action but hints, undos and restarts, whether or not it was undone */
    int32_t turn_limit;    /* 0 for none */
    unsigned char *states; /* a stack; each is cut off after the zombies that the board has */
    int32_t depth;
    int32_t capacity;
} History;

void history_free(History *history);

/* The state at a place in the stack, of which 0 is the oldest. */
void history_recall(const History *history, const Board *board, int32_t place, State *state);

/* Makes `copy`, which is zeroed or in use, the same but for all except the top `count` states of the stack.
 * If memory runs out, it is left as it was. */
bool history_copy_top(History *copy, const History *history, const Board *board, int32_t count);

/* As level_check and level_tick, with undo and restart. If memory runs out, the action is ignored. */
Verdict history_check(const History *history, const Board *board, const State *state, Action action);
bool history_tick(History *history, const Board *board, State *state, Action action, Events *events);

/* Whether a hunted board's stack has all the memory that it may take. Until an undo, turns are ignored. */
bool history_is_full(const History *history, const Board *board);

/* Whether the limit of turns has been reached. */
bool history_is_spent(const History *history);

/* Whether a tick with no action moves the record's clock on. */
bool history_clock_runs(const History *history, const State *state);

/* game.c: A game: a list of stages played in a row, and every try at them. It owns the boards that it is
 * handed.
 *
 * The caller asks what board a stage needs, generates or loads it, and hands it over. Then it ticks. */

enum { NOT_SET = -1 };

/* The most that one game holds. They bound what reading a replay can cost, and play stops at them too, so
 * that every game reads back. */
enum {
    GAME_MAX_HOURS = 100,
    GAME_MAX_TICKS = GAME_MAX_HOURS * 60 * 60 * TICKS_PER_SECOND,
    GAME_MAX_ENTRIES = 10000000,
    GAME_MAX_TRIES = 100000,
    GAME_MAX_BOARDS = 10000,
};

typedef struct {
    ModeId mode;
    uint64_t seed;
    int32_t first_stage;
    int32_t wall_permille; /* NOT_SET to ask */
    int32_t zombie_count;  /* NOT_SET to earn them in level 2 */
    int32_t size;          /* of a single Descent maze */
    int32_t night;         /* of a campaign */
    char title[64];        /* of a maze from a file: printable UTF-8 */
    bool daily;
    int64_t began;      /* in seconds since 1970, UTC; 0 if not known */
    int32_t utc_offset; /* the seconds by which the player's clock was then ahead of UTC */
} GameSetup;

/* What made a game easier or harder than usual. */
typedef struct {
    bool turn_based;       /* for at least one action */
    int32_t speed_percent; /* the slowest at which an action was taken; 0 before any */
} Pace;

/* An action that took place. */
typedef struct {
    int32_t tick; /* the record's clock before it */
    Action action;
    uint32_t checksum; /* of the state after it */
} Entry;

enum { ALL_STARS = 3, THIRD_STAR_LEAST_WALLS = 400, THIRD_STAR_MOST_WALLS = 600 };

/* What bars a try from the third star, however few its moves. */
typedef enum {
    FORFEIT_NONE,
    FORFEIT_HINT,   /* in any of this game's tries at the board */
    FORFEIT_ANSWER, /* shown by such a try, or see game_note_answer */
    FORFEIT_FEW_WALLS,
    FORFEIT_MANY_WALLS, /* which keep the zombies from the way */
    FORFEIT_COUNT
} Forfeit;

/* How a try stands. */
typedef struct {
    Outcome outcome;
    int32_t moves;
    int32_t ticks;
    int32_t hints;
    int32_t stars;
    int32_t turns_taken; /* undone ones included */
    int32_t stars_by_moves;
    Forfeit forfeit;
} Score;

typedef struct {
    int32_t stage;
    const Board *board;
    Score score;
    Forfeit inherited;    /* from before it began */
    bool answer_noted;    /* see game_note_answer */
    int32_t kept_stars;   /* see game_keep_stars */
    int32_t light;        /* as it began, with its stair's pay; 0 where the mode has no supply */
    int32_t moves_before; /* of the lost or abandoned tries at a hunted board, with which this one begins */
    int32_t first_entry;  /* among the game's */
    int32_t entry_count;
    int32_t ticks_before;     /* of all earlier tries */
    uint32_t checksum_before; /* of the state in which the try before it was left */
} Try;

typedef struct {
    GameSetup setup;
    Board **boards;
    int32_t board_count;
    int32_t board_capacity;
    Try *tries; /* the last one is being played */
    int32_t try_count;
    int32_t try_capacity;
    Entry *entries;
    int32_t entry_count;
    int32_t entry_capacity;
    Pace pace;
    State state;
    History history; /* of the current try */

    /* Settings, which the caller may change at any time. They are not part of the record. */
    bool turn_based;
    int32_t speed_percent; /* only noted in `pace`: the caller keeps the time */
} Game;

/* A game that has no try yet. */
void game_init(Game *game, const GameSetup *setup);
void game_free(Game *game);

static inline const Mode *game_mode(const Game *game)
{
    return mode_of(game->setup.mode);
}

int32_t game_stage_count(const Game *game);
LevelId game_stage_level(const Game *game, int32_t stage);

/* The board that a stage needs: the one that the seed gives it or, if `fresh`, the one after its last. The
 * wall probability is the setup's, or the last one used, or the default. */
Recipe game_recipe(const Game *game, int32_t stage, bool fresh);

/* Whether the rules let the next try be at this stage: the same again, the next after a win, or the one
 * before the mode's zombie_stage. A game begins at its first stage. With a supply, no stage is tried twice.
 */
bool game_may_enter(const Game *game, int32_t stage);

/* Whether going back from this stage to the one before can earn fewer zombies on the board there. */
bool game_may_go_back(const Game *game, int32_t stage);

/* Whether it is the day's own game: a campaign must begin at its first stage and keep to its first boards. */
bool game_is_daily(const Game *game);

/* Whether the player may ask for another board at this stage. */
bool game_offers_new_board(const Game *game, int32_t stage);

/* Whether the player chooses the wall probability before the stage's board, new if `fresh`, is made. */
bool game_asks_walls(const Game *game, int32_t stage, bool fresh);

/* Whether the stage's boards must have just as many zombies as its recipe says. */
bool game_sets_zombies(const Game *game, int32_t stage);

/* Begins a try on a prepared board, which the game takes over even if this fails. */
bool game_play(Game *game, int32_t stage, Board *board, Failure *failure);

/* Generates the board and begins a try on it. */
bool game_play_recipe(Game *game, int32_t stage, const Recipe *recipe, Failure *failure);

/* Begins another try on the board that the stage last had. */
bool game_retry(Game *game, int32_t stage, Failure *failure);

/* The rest need a try to have begun. */
static inline const Try *game_try(const Game *game)
{
    return &game->tries[game->try_count - 1];
}
static inline const Board *game_board(const Game *game)
{
    return game_try(game)->board;
}

/* Whether time waits for the player: before the first action, between turns in turn-based play, and after
 * ten minutes in which nothing was done. */
bool game_time_stands(const Game *game);

/* Whether a step could be taken on the next tick: the player has rested, and no turn is under way. */
bool game_is_ready(const Game *game);

/* One tick of the current try, as history_tick, recording the action if it takes place. While time stands,
 * only an action moves it on; during a turn, actions are ignored. If memory for the record runs out, the
 * action is ignored too, so that the record is always whole. */
bool game_tick(Game *game, Action action, Events *events);

/* Whether the record has reached GAME_MAX_TICKS or GAME_MAX_ENTRIES, after which ticks change nothing. */
bool game_is_full(const Game *game);

/* For readers: adds an entry to the current try without playing it. playback_restore then plays them all. */
bool game_add_entry(Game *game, Entry entry, Failure *failure);

/* For readers: puts the current try in a state, and scores it. The game takes over the history. */
void game_set_state(Game *game, const State *state, History *history);

/* Whether the try has ended in a level that then shows its answer. */
static inline bool try_shows_answer(const Try *try)
{
    return try->board->rules->ends_with_answer && try->score.outcome != OUTCOME_PLAYING;
}

/* Notes that the player has had the current board's answer, or a hint, outside this game's tries. */
void game_note_answer(Game *game);

/* Stars that a game was once given stay, though the rules have changed. Where its wins have fewer than these
 * in all, the earliest get the rest: first those that forfeit a star. */
void game_keep_stars(Game *game, int32_t stars);

/* Of the state in which a try was left, or in which the current one is. */
uint32_t game_try_checksum(const Game *game, int32_t try_index);

/* Whether the last stage has been won. */
bool game_is_won(const Game *game);

/* Whether the light has run out, which ends a game for good. */
bool game_is_lost(const Game *game);

/* What is left of the mode's supply, also before the first try; 0 if it has none. */
int32_t game_light(const Game *game);

/* The latest try at a stage, or the latest that won it; NULL if there is none. */
const Try *game_last_try(const Game *game, int32_t stage);
const Try *game_last_win(const Game *game, int32_t stage);
int32_t game_tries_at(const Game *game, int32_t stage);

/* Whether level 2 earned more zombies than level 3 takes. */
bool game_zombies_capped(const Game *game);

typedef struct {
    int32_t stages_won;
    int32_t moves; /* these three over each stage's latest win */
    int32_t par;
    int32_t stars;
    int32_t hints; /* these two over every try */
    int64_t ticks;
} Totals;

Totals game_totals(const Game *game);

/* autoplay.c: Plays a game by itself: the planner's actions, through game_tick, one in TURN_TICKS. */

/* Plays the current try on from where it stands. False if the planner finds no way to win it. */
bool autoplay_try(Game *game);

/* Plays from the current try, or from the first stage, until the game is won or a try is not: game_is_won
 * tells which. It fails only where a board cannot be made, so a maze from a file must have been begun. */
bool autoplay_game(Game *game, Failure *failure);

#endif
