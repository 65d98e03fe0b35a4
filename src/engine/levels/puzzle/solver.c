/* A position is all that the future depends on, so a puzzle is a graph with positions for nodes and turns for
 * edges. Breadth-first search meets positions in order of the turns that they take, so the first win that it
 * meets is a best one. A hash table tells which positions it has met. Time and memory follow their number. */
#include "engine/levels/puzzle/solver.h"

#include <string.h>

#include "base/array.h"
#include "base/hash.h"

typedef struct {
    HuntPosition position;
    uint8_t move; /* that led here */
    int32_t parent;
} Node;

struct Solver {
    const Hunt *hunt;
    Node *nodes; /* also the queue */
    int32_t count;
    int32_t capacity;
    int32_t head;
    int32_t *slots; /* twice the capacity: a node's number plus one, or 0 */
};

enum { FIRST_CAPACITY = 256, MOST_NODES = 1 << 23 };

static int32_t *slot_for(const Solver *solver, const HuntPosition *position)
{
    const uint64_t mask = 2 * (uint64_t)solver->capacity - 1;
    uint64_t slot = hash_bytes(0, position, sizeof *position) & mask;
    while (solver->slots[slot] != 0 &&
           memcmp(&solver->nodes[solver->slots[slot] - 1].position, position, sizeof *position) != 0) {
        slot = (slot + 1) & mask;
    }
    return &solver->slots[slot];
}

static bool grow(Solver *solver)
{
    const int32_t capacity = max_int(2 * solver->capacity, FIRST_CAPACITY);
    Node *nodes = capacity <= MOST_NODES ? realloc(solver->nodes, (size_t)capacity * sizeof *nodes) : NULL;
    if (nodes == NULL) {
        return false;
    }
    solver->nodes = nodes;
    solver->capacity = capacity;
    free(solver->slots);
    solver->slots = array_new(2 * capacity, sizeof *solver->slots);
    for (int32_t i = 0; solver->slots != NULL && i < solver->count; i++) {
        *slot_for(solver, &nodes[i].position) = i + 1;
    }
    return solver->slots != NULL;
}

static bool meet(Solver *solver, Node node)
{
    if (solver->count == solver->capacity && !grow(solver)) {
        return false;
    }
    int32_t *slot = slot_for(solver, &node.position);
    if (*slot == 0) {
        solver->nodes[solver->count++] = node;
        *slot = solver->count;
    }
    return true;
}

static void trace_back(const Solver *solver, Node win, Solution *solution)
{
    solution->turns = 0;
    for (Node node = win; node.parent >= 0; node = solver->nodes[node.parent]) {
        solution->turns++;
    }
    int32_t turn = solution->turns;
    for (Node node = win; node.parent >= 0; node = solver->nodes[node.parent]) {
        if (--turn < SOLUTION_MAX_KEPT) {
            solution->moves[turn] = node.move;
        }
    }
}

static SolveStatus expand(Solver *solver, Solution *solution)
{
    const int32_t parent = solver->head++;
    for (Move move = 0; move < MOVE_COUNT; move++) {
        Node next = {solver->nodes[parent].position, (uint8_t)move, parent};
        const HuntOutcome outcome = hunt_turn(solver->hunt, &next.position, move, NULL);
        if (outcome == HUNT_WON) {
            trace_back(solver, next, solution);
            return SOLVE_FOUND;
        }
        if (outcome == HUNT_GOES_ON && !meet(solver, next)) {
            return SOLVE_TOO_LARGE;
        }
    }
    return solver->head < solver->count ? SOLVE_WORKING : SOLVE_NONE;
}

Solver *solver_begin(const Hunt *hunt, const HuntPosition *from)
{
    Solver *solver = calloc(1, sizeof *solver);
    if (solver == NULL || !meet(solver, (Node){*from, .parent = -1})) {
        solver_free(solver);
        return NULL;
    }
    solver->hunt = hunt;
    return solver;
}

SolveStatus solver_work(Solver *solver, int32_t positions, Solution *solution)
{
    solution->status = SOLVE_WORKING;
    for (int32_t i = 0; i < positions && solution->status == SOLVE_WORKING; i++) {
        solution->status = expand(solver, solution);
    }
    solution->positions = solver->count;
    return solution->status;
}

void solver_free(Solver *solver)
{
    if (solver != NULL) {
        free(solver->nodes);
        free(solver->slots);
    }
    free(solver);
}

void solver_solve(const Hunt *hunt, const HuntPosition *from, Solution *solution)
{
    Solver *solver = solver_begin(hunt, from);
    solution->status = solver != NULL ? solver_work(solver, INT32_MAX, solution) : SOLVE_TOO_LARGE;
    solver_free(solver);
}
