/* A binary heap is a tree laid out in an array: the children of position i are 2i + 1 and 2i + 2, and no key
 * is less than its parent, so the least is at the root. A new key starts at the end and rises past greater
 * parents. When the root is taken, the last key sinks from there past lesser children. The tree is always as
 * flat as it can be, so both take log n swaps. */
#include "maze/heap.h"

static void rise(Heap *heap, int32_t hole, int64_t key)
{
    while (hole > 0 && heap->keys[(hole - 1) / 2] > key) {
        heap->keys[hole] = heap->keys[(hole - 1) / 2];
        hole = (hole - 1) / 2;
    }
    heap->keys[hole] = key;
}

void heap_push(Heap *heap, int64_t key)
{
    rise(heap, heap->count++, key);
}

int64_t heap_pop(Heap *heap)
{
    const int64_t least = heap->keys[0];
    const int64_t last = heap->keys[--heap->count];
    int32_t hole = 0;
    for (int32_t child = 1; child < heap->count; child = 2 * hole + 1) {
        /* The smaller of the two children. */
        child += child + 1 < heap->count && heap->keys[child + 1] < heap->keys[child];
        if (heap->keys[child] >= last) {
            break;
        }
        heap->keys[hole] = heap->keys[child];
        hole = child;
    }
    heap->keys[hole] = last;
    return least;
}

void heap_lower(Heap *heap, int64_t key, int64_t lower)
{
    int32_t position = heap->count - 1;
    while (heap->keys[position] != key) {
        position--;
    }
    rise(heap, position, lower);
}

/* An insertion sort that keeps only the least, and so turns most keys away with one comparison. */
void heap_peek(const Heap *heap, int64_t *least, int32_t count)
{
    for (int32_t i = 0; i < heap->count; i++) {
        int32_t hole = i < count ? i : count;
        for (; hole > 0 && least[hole - 1] > heap->keys[i]; hole--) {
            if (hole < count) {
                least[hole] = least[hole - 1];
            }
        }
        if (hole < count) {
            least[hole] = heap->keys[i];
        }
    }
}
