/* What a level must say about itself. Each folder under engine/levels fills in one Rules. */
#ifndef MAZEBOUND_ENGINE_RULES_H
#define MAZEBOUND_ENGINE_RULES_H

#include <stddef.h>

#include "engine/plan.h"
#include "engine/state.h"

typedef enum {
    VERDICT_ALLOWED,
    VERDICT_BLOCKED, /* a step into a wall: it costs nothing */
    VERDICT_IGNORED, /* too soon, or meaningless here */
} Verdict;

typedef enum {
    LINE_NUMBER, /* "KEY N", for an int32_t from 0 to `most` */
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

#endif
