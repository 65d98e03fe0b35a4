/* A* as the textbooks have it, from a maze's start to its nearest goal, one place a step.
 *
 * The router's A* (maze/astar.h) cannot serve here: it moves 64 cells at once towards one goal, and owes its
 * speed to keeping no queue of cells, no g and no way back, which are what a student comes to see. */
#ifndef MAZEBOUND_MAZE_BEST_FIRST_H
#define MAZEBOUND_MAZE_BEST_FIRST_H

#include "maze/bfs.h"
#include "maze/heap.h"
#include "maze/trail.h"

typedef struct {
    Trail trail;         /* its lengths are g */
    Distances estimates; /* to the nearest goal, if there were no walls */
    Heap queue;          /* least f first; then least h; then in reading order */
    int32_t capacity;
} BestFirst;

/* A place that waits in the queue. Its f is g + h. */
typedef struct {
    Cell square;
    int32_t g; /* places from the start to it, both included */
    int32_t h; /* places after it, at the least */
} Candidate;

/* The maze needs a start and a goal, and must outlive the search. False when memory runs out. */
bool best_first_begin(BestFirst *search, const Maze *maze);
SearchStep best_first_step(BestFirst *search);
void best_first_free(BestFirst *search);

/* Of a square that the search has met, and of the square that a key of its queue stands for. */
Candidate best_first_at(const BestFirst *search, Cell square);
Candidate best_first_of_key(const BestFirst *search, int64_t key);

#endif
