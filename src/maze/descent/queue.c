/* Breadth-first search over whole paths. Take the path at the front of the queue, and put its extensions at
 * the back: down to the left, straight down, down to the right. Paths of one length then stand in the order
 * of a dictionary, so the first to arrive is the one that keeps furthest left. Nothing remembers where other
 * paths have been, so a cell is visited once for every path to it, and the queue can triple with each row.
 * That is the lesson, and the reason for a limit: search.c does the same job in linear time. */
#include "base/array.h"
#include "maze/descent.h"

bool descent_queue_begin(DescentQueue *queue, const Grid *grid, Cell source, Cell destination,
                         int32_t capacity)
{
    *queue =
        (DescentQueue){grid, destination, array_new(capacity, sizeof *queue->paths), capacity, .tail = 1};
    if (queue->paths == NULL) {
        return false;
    }
    queue->paths[0] = (PartialPath){source, NO_PARTIAL_PATH};
    return true;
}

void descent_queue_free(DescentQueue *queue)
{
    free(queue->paths);
    *queue = (DescentQueue){0};
}

bool descent_queue_step(DescentQueue *queue)
{
    if (queue->state != DESCENT_QUEUE_SEARCHING) {
        return false;
    }
    queue->added = 0;
    if (queue->head == queue->tail) {
        queue->state = DESCENT_QUEUE_EMPTY;
        return false;
    }
    const int32_t path = queue->head++;
    const Cell end = queue->paths[path].end;
    if (cell_equal(end, queue->destination)) {
        queue->state = DESCENT_QUEUE_ARRIVED;
        return false;
    }
    for (Cell below = {end.row + 1, end.column - 1}; below.column <= end.column + 1; below.column++) {
        if (!grid_is_floor(queue->grid, below)) {
            continue;
        }
        if (queue->tail == queue->capacity) {
            queue->state = DESCENT_QUEUE_FULL;
            return false;
        }
        queue->paths[queue->tail++] = (PartialPath){below, path};
        queue->added++;
    }
    return true;
}

int32_t descent_queue_path(const DescentQueue *queue, int32_t path, Cell *cells)
{
    const int32_t top = queue->paths[0].end.row;
    for (int32_t part = path; part != NO_PARTIAL_PATH; part = queue->paths[part].shorter) {
        cells[queue->paths[part].end.row - top] = queue->paths[part].end;
    }
    return queue->paths[path].end.row - top + 1;
}
