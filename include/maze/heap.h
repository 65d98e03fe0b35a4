/* A priority queue of numbers, least first. A caller packs what it sorts by into the high digits of a key. */
#ifndef MAZEBOUND_MAZE_HEAP_H
#define MAZEBOUND_MAZE_HEAP_H

#include <stdint.h>

typedef struct {
    int64_t *keys; /* the caller's, with room for all that it pushes */
    int32_t count;
} Heap;

void heap_push(Heap *heap, int64_t key);

/* The heap must not be empty. */
int64_t heap_pop(Heap *heap);

/* Replaces a key that is in the heap by a lower one. Finding it takes time linear in the heap's size. */
void heap_lower(Heap *heap, int64_t key, int64_t lower);

/* Writes the first `count` keys that would be popped. They must differ, and the heap must have that many. */
void heap_peek(const Heap *heap, int64_t *least, int32_t count);

#endif
