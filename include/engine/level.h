/* A level: the table of its rules, and what the engine does with any such table. */
#ifndef MAZEBOUND_ENGINE_LEVEL_H
#define MAZEBOUND_ENGINE_LEVEL_H

#include <stddef.h>

#include "engine/action.h"
#include "engine/state.h"
#include "maze/bfs.h"

/* plan.c: A plan: the actions that win from some state, at the human pace of one in TURN_TICKS. */

/* Three minutes. */
enum { PLAN_TURNS = 3 * 60 * TICKS_PER_SECOND / TURN_TICKS };

typedef enum {
    PLAN_FOUND,
    PLAN_IMPOSSIBLE, /* shown: nothing wins from here, at any pace */
    PLAN_CORNERED,   /* shown: nothing wins at the human pace, though faster steps might */
    PLAN_NOT_FOUND,  /* the search ran out of its three minutes, its effort or its memory */
} PlanResult;

/* The first action is due as soon as the player has rested. Where no zombie can interfere, a longer way
 * than PLAN_TURNS is cut short: play it, then plan again. */
typedef struct {
    PlanResult result;
    int32_t count;
    Action actions[PLAN_TURNS];
} Plan;

/* False when the plan is full. */
bool plan_add(Plan *plan, Action action);

/* Adds the shortest walk from `from` to the source of `distances`, in steps of `stride` squares, and
 * returns where it ends. */
Cell plan_add_walk(Plan *plan, const Distances *distances, Cell from, int32_t stride);

/* What a level must say about itself. Each folder under engine/levels fills in one Rules. */

typedef enum {
    VERDICT_ALLOWED,
    VERDICT_BLOCKED, /* a step into a wall: it costs nothing */
    VERDICT_IGNORED, /* too soon, or meaningless here */
} Verdict;

typedef enum {
    LINE_NUMBER, /* "KEY N", for an int32_t from 0 to `most` */
    LINE_LIMIT,  /* the same, but left out for 0 */
    LINE_PLACE,  /* "KEY ROW COLUMN", for a Cell; left out for NO_CELL */
    LINE_PLACES, /* such a line for each cell of a CellList, up to `most` */
    LINE_UNDER,  /* "KEY WORD WORD": the tiles that the start and the exit hide in the rows */
} LineKind;

/* A level's own line in a replay's board. The engine sets up and frees the field; formats reads and writes
 * it. */
typedef struct {
    const char *key;
    LineKind kind;
    size_t offset; /* of the field, in Board */
    int32_t most;
    char letter;                   /* that shows the places in the board's rows, or 0 */
    const char *noun;              /* for messages: "map", "goals", "green or blue" */
    const char *const *tile_words; /* LINE_UNDER: one for each of the level's tile letters */
} BoardLine;

static inline void *board_field(Board *board, const BoardLine *line)
{
    return (char *)board + line->offset;
}
static inline const void *board_value(const Board *board, const BoardLine *line)
{
    return (const char *)board + line->offset;
}

/* What a generator works from. */
typedef struct {
    Recipe recipe;
    Random random; /* seeded from the recipe */
} Generation;

typedef enum { PLACING_GOES_ON, PLACING_DONE, PLACING_DOES_NOT_FIT, PLACING_NO_MEMORY } PlacingResult;

/* The part of preparing a board that may take longer than a frame. It follows the level's `prepare`. */
typedef struct LongPreparation {
    size_t size; /* of the preparation's `own`, which begins zeroed */
    Work (*step)(Board *board, Preparation *preparation, Failure *failure);
    void (*free_own)(void *own); /* frees what it holds */
    /* Gives a copy what the steps worked out, besides the par, or is NULL. False when memory runs out. */
    bool (*copy)(Board *copy, const Board *board);
} LongPreparation;

struct Rules {
    LevelId id;
    const char *name;
    int32_t max_rows;
    int32_t max_columns;
    int32_t max_coins;
    Gait gait;
    bool may_have_rooms;
    bool takes_walls;      /* its generator reads the recipe's wall_permille */
    bool offers_undo;      /* and restart */
    bool ends_with_answer; /* won or lost, the board then shows it */
    bool clockless;        /* nothing happens between actions, so the rules' clock counts only those */

    /* Replays hold all of this group, so none of it may change once the level is released. */
    const char *word;
    const char *tile_letters; /* by Tile */
    const BoardLine *lines;
    int32_t line_count;
    /* Of all that a generator or a reader sets; and of the state, starting from `board->checksum`. */
    uint64_t (*hash_board)(const Board *board);
    uint64_t (*hash_state)(const Board *board, const State *state);

    /* Works out the par, UNREACHED if there is none, and whatever the other functions need. */
    bool (*prepare)(Board *board, Failure *failure);
    Verdict (*check)(const Board *board, const State *state, Action action);
    /* Carries out an action that `check` allowed. It counts the move, and sets the rest if there is one. */
    void (*act)(const Board *board, State *state, Action action, Events *events);
    /* The outcome after an action, the shared zombies left aside. */
    Outcome (*judge)(const Board *board, const State *state);
    /* Fills in an empty plan that is marked as found. */
    void (*plan)(const Board *board, const State *state, Plan *plan);

    /* The rest may be left out. */
    OwnState first_state;
    /* Adds to `first_state` what depends on the board. */
    void (*begin)(const Board *board, State *state);
    /* Fills in and prepares the board. False when memory runs out. NULL where boards are loaded. */
    bool (*generate)(Board *board, Generation *generation);
    /* From the second night on, in its place: one draw, of about a millisecond, on a board that may hold the
     * last. WORK_DONE leaves a prepared board, as yet without hunters; WORK_FAILED is for lack of memory. */
    Work (*draw_night)(Board *board, Generation *generation);
    /* A level that has this has hunters from the second night on. It gives no more than the fewest turns that
     * win from there, hunters and zombies left aside: 0 for a win, and UNREACHED if none is left. */
    int32_t (*turns_to_win)(const Board *board, Cell player, CoinSet coins, int32_t turn);
    bool turns_run_out; /* so that its answer depends on the turn */
    /* Adds a later night's zombies to a board that has its hunters, and keeps them off the route. */
    PlacingResult (*add_wanderers)(Board *board, Generation *generation, const Plan *route);
    const LongPreparation *long_preparation;
    /* Frees what `prepare` put in the level's own part, which may be nothing yet. */
    void (*unprepare)(Board *board);
    /* The fewest moves that could have won with the player's choices, where that is not always the par. */
    int32_t (*best_moves)(const Board *board, const State *state);
    /* 1 to 3 for a win, in place of the usual rule. */
    int32_t (*stars)(const Board *board, const State *state);
    /* Whether the level, though it goes on, can no longer be won. */
    bool (*is_doomed)(const Board *board, const State *state);
    /* What board text shows on a cell in place of its tile, or 0. */
    char (*letter_at)(const Board *board, const State *state, Cell cell);
    /* The same for a piece of the level's own that moves, and so covers all else. */
    char (*mover_at)(const Board *board, const State *state, Cell cell);
};

/* What the night makes of a level's rules. Ask these, not the table. */

static inline bool board_is_hunted(const Board *board)
{
    return night_is_later(board->night) && board->rules->turns_to_win != NULL;
}
static inline bool board_offers_undo(const Board *board)
{
    return board->rules->offers_undo || board_is_hunted(board);
}
static inline bool board_is_clockless(const Board *board)
{
    return board->rules->clockless || night_is_later(board->night);
}

/* The wandering zombies step whenever the rules' clock reaches a multiple of this. */
static inline int32_t board_beat_ticks(const Board *board)
{
    return board_is_clockless(board) ? BEAT_TICKS / TURN_TICKS : BEAT_TICKS;
}

/* checksum.c: Checksums of boards and states. Each level hashes its own fields, never a struct's bytes, so
 * they are the same on every platform and no level can change another's. */

/* Of all that a generator or a reader sets. board_prepare keeps it in the board. */
uint64_t board_checksum(const Board *board);

/* Of the state and, through it, of the prepared board. */
uint32_t state_checksum(const Board *board, const State *state);

/* level.c: Playing a board. The clock, the zombies and contact are the same in every level and live here;
 * what differs sits behind the board's Rules. */

/* All of these need a prepared board. */
void level_begin(const Board *board, State *state);

/* What level_tick would make of the action. */
Verdict level_check(const Board *board, const State *state, Action action);

/* Replaces what `events` held with the answer to an action that takes no effect: a bump, or nothing. */
void level_refuse(const State *state, Action action, Verdict verdict, Events *events);

/* One tick: the player acts, then the zombies step if it is the beat. It replaces what `events` held, and
 * returns whether the action took place. No time passes before the first action, or after the end. */
bool level_tick(const Board *board, State *state, Action action, Events *events);

/* Which zombie stands on the cell, or -1. */
int32_t level_zombie_at(const Board *board, const State *state, Cell cell);

/* Whether the zombies stepped between two states of one try. */
bool level_beat_fell(const Board *board, const State *before, const State *after);

/* Whether the level, though it goes on, can no longer be won. */
bool level_is_doomed(const Board *board, const State *state);

/* 1 to 3 for a level that is won, otherwise 0, by its moves alone. A game may withhold the third. */
int32_t level_stars(const Board *board, const State *state);

/* Searches for a way to win from a state that is still being played. */
void level_plan(const Board *board, const State *state, Plan *plan);

/* hint.c: A hint: the next stretch of a winning route from where the player stands, or the best region to
 * fill. */

enum { HINT_TURNS = 24 };

typedef struct {
    PlanResult result;
    Action first; /* if found */
    int32_t count;
    Cell cells[HINT_TURNS + 1]; /* where the player is now, and after each turn; a wait repeats a cell */
} Hint;

/* The state must still be in play. Counting the hint is apart from this: that is ACTION_HINT. */
Hint hint_find(const Board *board, const State *state);

/* The same from a plan that has been made for that state. */
Hint hint_of_plan(const Board *board, const State *state, const Plan *plan);

/* table.c: The table of levels. It knows them all, so none of them may use it. */

const Rules *level_rules(LevelId level);

/* generate.c: Making a board from its recipe. */

/* Makes a prepared board that is proven winnable. If it fails, it leaves nothing. */
bool board_generate(Board *board, const Recipe *recipe, Failure *failure);

/* The same in steps. Set the recipe and leave the rest zeroes. It may move between steps, as a job's task
 * does. A board of the first night takes one step. */
typedef struct {
    Recipe recipe;
    struct MakingWork *work;
} Making;

/* WORK_DONE fills in `board`, which until then is not touched. Unless the work goes on, it holds no memory.
 */
Work board_generate_step(Making *making, Board *board, Failure *failure);

/* For one that is given up half way; harmless on any other. */
void making_free(Making *making);

/* walk.c: The rules of walking, shared by the levels in which the player walks. */

/* Allows waits, and steps onto floor. */
Verdict walk_check(const Board *board, const State *state, Action action);

/* Moves the player, or waits, and picks up what lies there. */
void walk_act(const Board *board, State *state, Action action, Events *events);

/* Where a run that has just stepped in `*heading` goes next. False where it stops: at a junction, a dead end
 * or a piece that the player can see, when a hunter wakes, and short of a catch or of a cell that a zombie
 * holds or is about to take. */
bool walk_run_on(const Board *board, const State *state, Direction *heading);

/* board_text.c: A board in play as text, a row a line: what `mazetool board` prints. */

/* The rows, each ending in a newline, to be freed by the caller. NULL when memory runs out.
 * Level 1's exit is there even while it is hidden. Z and R are drawn over everything, and @ over the rest.
 * A puzzle's paint is +. */
char *board_text(const Board *board, const State *state);

#endif
