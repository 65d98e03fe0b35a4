/* A* over positions: the player, the coins taken and every hunter. The estimate is the level's own rest of
 * the way without hunters, so the search runs straight along a corridor and spreads only where one is in the
 * way. Estimates are small whole numbers, so the queue is an array of stacks.
 *
 * Wandering zombies would put the turn into every position. So they are first left aside: if no way wins
 * then, none does, and a best way that they happen to miss is still a best way. Only if they cross it is the
 * search made again, over position and turn, with an estimate that has learnt from the first. */
#include "engine/chase/search.h"

#include <string.h>

#include "base/array.h"
#include "engine/chase/hunters.h"

enum { NODES_A_STEP = 2500, FIRST_SLOTS = 1024 };

typedef struct {
    Spot player;
    Spot hunters[MAX_HUNTERS];
    uint16_t coins;
    uint16_t when; /* the turn, counted from 1 at the start, if zombies are minded; otherwise 0 */
} Position;

_Static_assert(sizeof(Position) == 2 * sizeof(uint64_t), "positions are hashed and compared as two words");

typedef struct ChaseNode {
    Position position;
    int32_t turn; /* the rules' clock */
    int32_t parent;
    int32_t below; /* in its stack */
    uint8_t move;  /* that led here */
    bool outdone;  /* by a quicker way to the same position */
} Node;

/* The slot that holds the position, or the empty one that would. The order of bytes changes no result. */
static int32_t *slot_of(const ChaseSearch *search, const Position *position)
{
    uint64_t words[2];
    memcpy(words, position, sizeof words);
    const uint32_t mask = (uint32_t)search->slot_count - 1;
    const uint64_t mixed = words[0] * 0x9E3779B97F4A7C15U + words[1] * 0xBF58476D1CE4E5B9U;
    uint32_t slot = (uint32_t)((mixed ^ mixed >> 32) * 0x94D049BB133111EBU >> 32) & mask;
    while (search->slots[slot] != 0 &&
           memcmp(&search->nodes[search->slots[slot]].position, position, sizeof *position) != 0) {
        slot = (slot + 1) & mask;
    }
    return &search->slots[slot];
}

/* Room for the nodes that one more can lead to. */
static bool make_room(ChaseSearch *search)
{
    const int32_t wanted = search->count + 1 + MOVE_COUNT;
    if (2 * wanted <= search->slot_count) {
        return true;
    }
    const int32_t slot_count = max_int(FIRST_SLOTS, 4 * search->slot_count);
    Node *nodes = array_reserve(search->nodes, &search->capacity, slot_count / 2, sizeof *nodes);
    search->nodes = nodes != NULL ? nodes : search->nodes;
    free(search->slots);
    search->slots = nodes != NULL ? calloc((size_t)slot_count, sizeof *search->slots) : NULL;
    search->out_of_memory = search->slots == NULL;
    search->slot_count = search->out_of_memory ? 0 : slot_count;
    for (int32_t i = 1; search->slots != NULL && i <= search->count; i++) {
        *slot_of(search, &search->nodes[i].position) = i;
    }
    return !search->out_of_memory;
}

/* Queues a node that is `rest` turns from a win at best, unless it is known already. */
static void offer(ChaseSearch *search, Node node, int32_t rest)
{
    const int32_t estimate = node.turn - search->start.tick + rest;
    if (estimate > PLAN_TURNS) {
        /* Waiting for zombies could go on for ever, so a way that they bar for this long counts as none. */
        search->cut_short |= rest < UNREACHED && !search->minds_zombies;
        return;
    }
    int32_t *slot = slot_of(search, &node.position);
    if (*slot != 0) {
        Node *known = &search->nodes[*slot];
        if (known->turn <= node.turn || *slot <= search->hopeless) {
            return;
        }
        known->outdone = true;
    }
    node.below = search->open[estimate];
    search->open[estimate] = *slot = ++search->count;
    search->nodes[search->count] = node;
    search->least = min_int(search->least, estimate);
}

static int32_t rest_of(const Board *board, const Node *node)
{
    return board->rules->turns_to_win(board, field_cell(node->position.player), node->position.coins,
                                      node->turn);
}

static void set_out(ChaseSearch *search, const Board *board)
{
    const State *state = &search->start;
    Node first = {
        {.player = field_spot(state->player), .coins = (uint16_t)state->coins, .when = search->minds_zombies},
        .turn = state->tick};
    for (int32_t i = 0; i < board->hunter_count; i++) {
        first.position.hunters[i] = field_spot(state->hunters[i]);
    }
    memset(search->open, 0, sizeof search->open);
    search->least = PLAN_TURNS + 1;
    search->cut_short = !make_room(search);
    if (!search->cut_short) {
        offer(search, first, rest_of(board, &first));
    }
}

void chase_search_begin(ChaseSearch *search, const Board *board, const State *state, ChaseLimits limits)
{
    search->count = search->slot_count = search->hopeless = 0;
    search->limits = limits;
    search->minds_zombies = false;
    search->start = *state;
    set_out(search, board);
}

void chase_search_go_back(ChaseSearch *search, const Board *board, const State *state)
{
    if (search->minds_zombies) {
        chase_search_begin(search, board, state, search->limits);
        return;
    }
    /* Where turns burn light, a position that had no win may have one when it is reached sooner. */
    search->hopeless = board->rules->turns_run_out ? 0 : search->count;
    search->start = *state;
    set_out(search, board);
}

static bool is_caught(const Position *position)
{
    bool caught = false;
    for (int32_t i = 0; i < MAX_HUNTERS; i++) {
        caught |= position->hunters[i] == position->player;
    }
    return caught;
}

/* The player's half of a turn. False for a wall or a catch. */
static bool move_player(const ChaseSearch *search, const Board *board, Position *position, Move move)
{
    static const int32_t OFFSETS[MOVE_COUNT] = {-1, -FIELD_COLUMNS, 1, FIELD_COLUMNS, 0};
    position->player = (Spot)(position->player + OFFSETS[move]);
    const uint32_t ground = board->field[position->player];
    position->coins |= (uint16_t)ground;
    return ground != GROUND_WALL && !is_caught(position) &&
           (!search->minds_zombies ||
            forecast_is_safe(&search->forecast, board, position->when++ - 1, field_cell(position->player)));
}

static void trace_back(ChaseSearch *search, const Node *node)
{
    Plan *plan = &search->plan;
    plan->result = PLAN_FOUND;
    plan->count = node->turn - search->start.tick;
    for (int32_t turn = plan->count - 1; turn >= 0; turn--) {
        plan->actions[turn] = move_action((Move)node->move);
        node = &search->nodes[node->parent];
    }
}

/* The search without zombies found no win before its plan's end. So none is nearer to a position than that
 * end is to the turn in which it got there. */
static int32_t learnt_rest(const ChaseSearch *search, Position position)
{
    position.when = 0;
    const int32_t known = *slot_of(search, &position);
    return known == 0 ? 0 : search->start.tick + search->plan.count - search->nodes[known].turn;
}

/* True if a turn from the node wins. The estimates never overshoot, so the first win is a best one. */
static bool expand(ChaseSearch *search, const Board *board, int32_t number)
{
    const Node *from = &search->nodes[number];
    for (Move move = 0; move < MOVE_COUNT && !from->outdone; move++) {
        Node next = {from->position, from->turn + 1, number, .move = (uint8_t)move};
        if (!move_player(search, board, &next.position, move)) {
            continue;
        }
        const int32_t rest = rest_of(board, &next);
        if (rest == 0) {
            trace_back(search, &next);
            return true;
        }
        for (int32_t i = 0; i < board->hunter_count; i++) {
            hunter_answer(board, i, &next.position.hunters[i], next.position.player, NULL);
        }
        if (!is_caught(&next.position)) {
            offer(search, next,
                  search->minds_zombies ? max_int(rest, learnt_rest(search, next.position)) : rest);
        }
    }
    return false;
}

/* Whether the way just found stands. If a zombie crosses it, the search begins again. */
static bool passes_zombies(ChaseSearch *search, const Board *board)
{
    if (board->zombie_count == 0 || search->minds_zombies) {
        return true;
    }
    forecast_make(&search->forecast, board, &search->start);
    search->minds_zombies = !forecast_spares(&search->forecast, board, search->start.player, &search->plan);
    if (search->minds_zombies) {
        set_out(search, board);
    }
    return !search->minds_zombies;
}

bool chase_search_step(ChaseSearch *search, const Board *board)
{
    for (int32_t i = 0; i < NODES_A_STEP; i++) {
        while (search->least <= PLAN_TURNS && search->open[search->least] == 0) {
            search->least++;
        }
        const bool exhausted = search->least > PLAN_TURNS;
        if (search->least > search->limits.turns || search->count > search->limits.positions ||
            !make_room(search)) {
            search->plan.result = exhausted && !search->cut_short ? PLAN_IMPOSSIBLE : PLAN_NOT_FOUND;
            search->plan.count = 0;
            return true;
        }
        const int32_t number = search->open[search->least];
        search->open[search->least] = search->nodes[number].below;
        if (expand(search, board, number)) {
            return passes_zombies(search, board);
        }
    }
    return false;
}

void chase_search_free(ChaseSearch *search)
{
    free(search->nodes);
    free(search->slots);
}

void chase_plan(const Board *board, const State *state, Plan *plan)
{
    ChaseSearch *search = calloc(1, sizeof *search);
    if (search == NULL) {
        plan->result = PLAN_NOT_FOUND;
        return;
    }
    chase_search_begin(search, board, state, (ChaseLimits){PLAN_TURNS, PLAY_POSITIONS});
    while (!chase_search_step(search, board)) {
    }
    *plan = search->plan;
    chase_search_free(search);
    free(search);
}

static Work solve_step(Board *board, Preparation *preparation, Failure *failure)
{
    ChaseSearch *search = preparation->own;
    if (search->limits.turns == 0) {
        State start;
        level_begin(board, &start);
        chase_search_begin(search, board, &start, (ChaseLimits){PLAN_TURNS, PAR_POSITIONS});
    }
    if (!chase_search_step(search, board)) {
        return WORK_GOES_ON;
    }
    board->par = search->plan.result == PLAN_FOUND ? search->plan.count : UNREACHED;
    const bool solved = (!search->out_of_memory || FAIL_NO_MEMORY(failure)) &&
                        (search->plan.result != PLAN_NOT_FOUND ||
                         FAIL(failure, "solving it would take more than %d turns or %d positions", PLAN_TURNS,
                              PAR_POSITIONS));
    return solved ? WORK_DONE : WORK_FAILED;
}

static void free_search(void *search)
{
    chase_search_free(search);
}

const LongPreparation CHASE_SOLVING = {sizeof(ChaseSearch), solve_step, free_search, NULL};
