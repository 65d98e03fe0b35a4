/* The searches besides breadth-first. */
#ifndef MAZEBOUND_MAZE_SEARCH_H
#define MAZEBOUND_MAZE_SEARCH_H

#include "maze/bfs.h"
#include "maze/heap.h"

/* astar.c: A* for many searches on one grid, with two stacks in place of a priority queue, and 64 cells at a
 * time.
 *
 * The estimate is rows plus columns to the goal. A move toward the goal leaves "moves so far plus estimate"
 * as it is, and any other move raises it by two. So the search runs in rounds: it takes every cell that moves
 * toward the goal can reach, and leaves those that lie one move away from it for the next round. Order does
 * not matter within a round, so a whole chunk of cells can move at once. */

typedef struct AStar AStar;

/* Keeps its own copy of the floor. NULL when memory runs out. */
AStar *astar_create(const Grid *grid);
void astar_free(AStar *astar);

/* The fewest moves between two floor cells, or UNREACHED. */
int32_t astar_moves(AStar *astar, Cell from, Cell to);

/* How often all its searches so far have visited a chunk: a measure of their work. */
int64_t astar_visits(const AStar *astar);

/* best_first.c: Dijkstra's algorithm, greedy search and A* as the textbooks have them: one search, from a
 * maze's start to a goal, one place a step, with three priorities.
 *
 * The router's A* (astar.c) cannot serve here: it moves 64 cells at once towards one goal, and owes its speed
 * to keeping no costs, no queue of cells, no g and no way back, which are what a student comes to see. */

/* What h is, as a multiple of the rows plus columns to the nearest goal. */
typedef enum { ESTIMATE_NONE, ESTIMATE_MANHATTAN, ESTIMATE_DOUBLED, ESTIMATE_COUNT } Estimate;

/* A place waits by f = g + h, or by h alone if the search is greedy. All zeroes is Dijkstra's algorithm. */
typedef struct {
    Estimate estimate;
    bool is_greedy;
} Priority;

typedef struct {
    Priority priority;
    Trail trail;         /* its lengths are g + 1 */
    Distances estimates; /* to the nearest goal, if there were no walls; empty for ESTIMATE_NONE */
    Heap queue;          /* least f first; then least h; then in reading order */
    int32_t capacity;
} BestFirst;

/* A place that waits in the queue. */
typedef struct {
    Cell square;
    int32_t g; /* the cost of the best way known to it */
    int32_t h; /* the estimate of the cost from there on */
    int32_t f;
} Candidate;

/* The maze needs a start and a goal, and must outlive the search. False when memory runs out. */
bool best_first_begin(BestFirst *search, const Maze *maze, Priority priority);
SearchStep best_first_step(BestFirst *search);
void best_first_free(BestFirst *search);

/* Runs a whole search: the squares from the start to the goal that it meets, or none if there is no way. The
 * caller frees the path. False when memory runs out. */
bool best_first_solution(CellList *path, const Maze *maze, Priority priority);

/* A solution of least cost, which maze_path_cost gives. */
static inline bool cheapest_solution(CellList *path, const Maze *maze)
{
    return best_first_solution(path, maze, (Priority){0});
}

/* Of a square that the search has met, and of the square that a key of its queue stands for. */
Candidate best_first_at(const BestFirst *search, Cell square);
Candidate best_first_of_key(const BestFirst *search, int64_t key);

/* cheapest.c: Dijkstra's algorithm, for paths on which steps differ in price. Unlike best_first.c it
 * prices every cell, from several sources, and allocates nothing, so a rule may use it in the middle of a
 * tick. */

enum { CHEAPEST_MAX_CELLS = 2048 };

/* The price of stepping onto `to`, or UNREACHED to forbid it. For a source, `from` is NO_CELL. */
typedef int32_t (*StepPrice)(const void *context, Cell from, Cell to);

/* Both by grid index. */
typedef struct {
    int32_t price[CHEAPEST_MAX_CELLS];    /* of the whole path, source included; or UNREACHED */
    int32_t previous[CHEAPEST_MAX_CELLS]; /* the cell before on that path; -1 at a source */
} CheapestPaths;

/* The grid gives only the shape, of at most CHEAPEST_MAX_CELLS. There are at most that many sources too. */
void cheapest_paths(CheapestPaths *paths, const Grid *grid, const Cell *sources, int32_t source_count,
                    StepPrice step_price, const void *context);

/* dfs.c: Depth-first search from a maze's start to any goal, one place a step. */

typedef struct {
    Trail trail;
    int32_t *stack; /* grid indices, from the bottom */
    int32_t count;
    int32_t capacity;
} Dfs;

/* The maze needs a start, and must outlive the search. False when memory runs out. */
bool dfs_begin(Dfs *dfs, const Maze *maze);
SearchStep dfs_step(Dfs *dfs);
void dfs_free(Dfs *dfs);

#endif
