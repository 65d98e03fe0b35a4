/* A position is all that the future depends on, so a puzzle is a graph with positions for nodes and turns for
 * edges. Breadth-first search meets positions in order of the turns that they take, so the first win that it
 * meets is a best one. A hash table tells which positions it has met. Time and memory follow their number. */
#include "engine/levels/puzzle/solver.h"

#include <string.h>

#include "base/array.h"

typedef struct SolverNode {
    HuntPosition position;
    uint8_t move; /* that led here */
    int32_t parent;
} Node;

/* A tag is some bits of a position's hash. It spares nearly every look at a node that is not the one. */
enum { FIRST_CAPACITY = 2048, NUMBER_BITS = 24, NUMBER_MASK = (1 << NUMBER_BITS) - 1 };
enum { MOST_NODES = SOLVER_MAX_POSITIONS, SLOTS_PER_NODE = 2, GROWTH = 4 };

_Static_assert((int)MOST_NODES < (int)NUMBER_MASK, "a slot can hold every node's number");
_Static_assert(MOST_NODES *(sizeof(Node) + SLOTS_PER_NODE * sizeof(uint32_t)) < (size_t)SOLVER_MAX_MIB << 20,
               "the largest search keeps to the limit");
_Static_assert(sizeof(HuntPosition) == (1 + PUZZLE_MAX_HUNTERS) * sizeof(Spot) + sizeof(uint32_t),
               "positions are compared as bytes, so they have no padding");

/* The order of bytes changes where a position is kept, and no result. */
static uint64_t hash_of(const HuntPosition *position)
{
    uint64_t front;
    uint64_t back;
    memcpy(&front, position, sizeof front);
    memcpy(&back, (const char *)(position + 1) - sizeof back, sizeof back);
    const uint64_t mixed = front * 0x9E3779B97F4A7C15U + back * 0xBF58476D1CE4E5B9U;
    return ((mixed ^ mixed >> 32) * 0x94D049BB133111EBU) >> 32;
}

/* Enters the position as node `number`, unless the table has it. */
static inline bool enter(Solver *solver, const HuntPosition *position, int32_t number)
{
    const uint32_t mask = SLOTS_PER_NODE * (uint32_t)solver->capacity - 1;
    const uint32_t hash = (uint32_t)hash_of(position);
    const uint32_t tag = hash & ~(uint32_t)NUMBER_MASK;
    uint32_t slot = hash & mask;
    for (; solver->slots[slot] != 0; slot = (slot + 1) & mask) {
        const uint32_t held = solver->slots[slot] ^ tag;
        if (held <= NUMBER_MASK &&
            memcmp(&solver->nodes[held - 1].position, position, sizeof *position) == 0) {
            return false;
        }
    }
    solver->slots[slot] = tag | (uint32_t)(number + 1);
    return true;
}

#ifdef __GNUC__
#define PREFETCH(address) __builtin_prefetch(address)
#else
#define PREFETCH(address) ((void)(address))
#endif

/* A large table is mostly waiting for memory. Asking for several slots early lets the waits overlap. */
enum { BEYOND_CACHE = 1 << 16, FETCH_AHEAD = 16 };

static inline void fetch_slot(const Solver *solver, const HuntPosition *position)
{
    PREFETCH(&solver->slots[hash_of(position) & (SLOTS_PER_NODE * (uint32_t)solver->capacity - 1)]);
}

static bool reserve(Solver *solver, int32_t capacity)
{
    /* The old table goes first, because realloc may hold the nodes twice for a moment. */
    free(solver->slots);
    Node *nodes = realloc(solver->nodes, (size_t)capacity * sizeof *nodes);
    solver->nodes = nodes != NULL ? nodes : solver->nodes;
    solver->slots = nodes != NULL ? array_new(SLOTS_PER_NODE * capacity, sizeof *solver->slots) : NULL;
    solver->reserved = solver->slots != NULL ? capacity : 0;
    solver->out_of_memory |= solver->slots == NULL;
    return solver->slots != NULL;
}

/* Every search begins with a small table, which is quick to clear and stays in the cache. */
static bool grow(Solver *solver)
{
    const int32_t capacity = max_int(GROWTH * solver->capacity, FIRST_CAPACITY);
    if (capacity > MOST_NODES || (capacity > solver->reserved && !reserve(solver, capacity))) {
        return false;
    }
    solver->capacity = capacity;
    memset(solver->slots, 0, SLOTS_PER_NODE * (size_t)capacity * sizeof *solver->slots);
    solver->unentered = solver->count;
    return true;
}

/* Filling a large table anew takes longer than a frame, so it is spread over the search's steps. */
static void enter_again(Solver *solver, int32_t most)
{
    for (; most > 0 && solver->unentered > 0; most--) {
        const int32_t number = --solver->unentered;
        fetch_slot(solver, &solver->nodes[max_int(number - FETCH_AHEAD, 0)].position);
        enter(solver, &solver->nodes[number].position, number);
    }
}

static bool make_room(Solver *solver)
{
    return solver->count <= solver->limits.positions &&
           (solver->count + MOVE_COUNT <= solver->capacity || grow(solver));
}

static int32_t turns_to(const Solver *solver, Node node)
{
    int32_t turns = 0;
    for (; node.parent >= 0; node = solver->nodes[node.parent]) {
        turns++;
    }
    return turns;
}

static void trace_back(const Solver *solver, Node win, Solution *solution)
{
    solution->turns = turns_to(solver, win);
    int32_t turn = solution->turns;
    for (Node node = win; node.parent >= 0; node = solver->nodes[node.parent]) {
        if (--turn < SOLUTION_MAX_KEPT) {
            solution->moves[turn] = node.move;
        }
    }
}

static SolveStatus expand(Solver *solver, const Hunt *hunt, Solution *solution)
{
    if (solver->head == solver->layer_end) {
        solver->turns++;
        solver->layer_end = solver->count;
    }
    if (solver->head == solver->count || solver->turns >= solver->limits.turns) {
        return SOLVE_NONE;
    }
    if (!make_room(solver)) {
        return SOLVE_TOO_LARGE;
    }
    if (solver->unentered > 0) {
        enter_again(solver, FETCH_AHEAD);
        return SOLVE_WORKING;
    }
    /* All turns are played before any is looked up: the processor can then overlap the work. */
    const int32_t parent = solver->head++;
    Node next[MOVE_COUNT];
    int32_t count = 0;
    for (Move move = 0; move < MOVE_COUNT; move++) {
        next[count] = (Node){solver->nodes[parent].position, (uint8_t)move, parent};
        const HuntOutcome outcome = hunt_turn(hunt, &next[count].position, move, NULL);
        if (outcome == HUNT_WON) {
            trace_back(solver, next[count], solution);
            return SOLVE_FOUND;
        }
        count += outcome == HUNT_GOES_ON;
    }
    for (int32_t i = 0; i < count && solver->capacity >= BEYOND_CACHE; i++) {
        fetch_slot(solver, &next[i].position);
    }
    for (int32_t i = 0; i < count; i++) {
        solver->nodes[solver->count] = next[i];
        solver->count += enter(solver, &next[i].position, solver->count);
    }
    return SOLVE_WORKING;
}

void solver_free(Solver *solver)
{
    free(solver->nodes);
    free(solver->slots);
    *solver = (Solver){0};
}

void solver_begin_again(Solver *solver, const HuntPosition *from)
{
    solver->has_begun = make_room(solver);
    if (solver->has_begun) {
        enter_again(solver, solver->unentered);
        solver->nodes[solver->count] = (Node){*from, .parent = -1};
        solver->count += enter(solver, from, solver->count);
        solver->turns = 0;
        solver->layer_end = solver->count;
    }
}

void solver_begin(Solver *solver, const HuntPosition *from, SolveLimits limits)
{
    solver->limits = limits;
    solver->count = 0;
    solver->head = 0;
    solver->unentered = 0;
    solver->capacity = 0;
    solver_begin_again(solver, from);
}

void solver_step(Solver *solver, const Hunt *hunt, int32_t budget, Solution *solution)
{
    solution->status = solver->has_begun ? SOLVE_WORKING : SOLVE_TOO_LARGE;
    for (; budget > 0 && solution->status == SOLVE_WORKING; budget--) {
        solution->status = expand(solver, hunt, solution);
    }
    solution->positions = solver->count;
}

void solver_search(Solver *solver, const Hunt *hunt, const HuntPosition *from, SolveLimits limits,
                   Solution *solution)
{
    solver_begin(solver, from, limits);
    solver_step(solver, hunt, INT32_MAX, solution);
}

/* Nodes are in order of turns, so the first win at a spot is the best. */
static void try_exits_beside(const Solver *solver, Hunt *hunt, int32_t node, int32_t *pars)
{
    const HuntPosition *from = &solver->nodes[node].position;
    for (Move move = 0; move < MOVE_WAIT; move++) {
        hunt->exit = spot_step(from->player, move);
        if (pars[hunt->exit] != 0 || hunt->ground[hunt->exit] != 0) {
            continue;
        }
        HuntPosition position = *from;
        if (hunt_turn(hunt, &position, move, NULL) == HUNT_WON) {
            pars[hunt->exit] = turns_to(solver, solver->nodes[node]) + 1;
        }
    }
}

bool solver_survey(Solver *solver, const Hunt *hunt, const HuntPosition *from, SolveLimits limits,
                   int32_t pars[SPOT_COUNT])
{
    Hunt trial = *hunt;
    trial.exit = GONE;
    Solution solution;
    solver_search(solver, &trial, from, limits, &solution);
    memset(pars, 0, SPOT_COUNT * sizeof *pars);
    if (solution.status != SOLVE_NONE) {
        return false;
    }
    for (int32_t node = 0; node < solver->head; node++) {
        if (solver->nodes[node].position.coins == hunt->all_coins) {
            try_exits_beside(solver, &trial, node, pars);
        }
    }
    return true;
}

void solver_recall(const Solver *solver, const Hunt *hunt, Solution *solution)
{
    solution->status = SOLVE_NONE;
    solution->positions = solver->count;
    for (int32_t node = 0; node < solver->head; node++) {
        for (Move move = 0; move < MOVE_WAIT; move++) {
            Node next = {solver->nodes[node].position, (uint8_t)move, node};
            if (spot_step(next.position.player, move) == hunt->exit &&
                hunt_turn(hunt, &next.position, move, NULL) == HUNT_WON) {
                solution->status = SOLVE_FOUND;
                trace_back(solver, next, solution);
                return;
            }
        }
    }
}

void solver_solve(const Hunt *hunt, const HuntPosition *from, Solution *solution)
{
    Solver solver = {0};
    solver_search(&solver, hunt, from, NO_SOLVE_LIMITS, solution);
    solver_free(&solver);
}
