/* An algorithm's data structure as the Lab shows it: a window of its items, in the structure's own order. */
#ifndef MAZEBOUND_LAB_STRUCTURE_H
#define MAZEBOUND_LAB_STRUCTURE_H

#include "base/label.h"
#include "maze/cell.h"

enum { STRUCTURE_WINDOW = 32, NO_ITEM = -1 };

typedef enum {
    STRUCTURE_STACK,          /* from the bottom to the top */
    STRUCTURE_QUEUE,          /* from the front to the back */
    STRUCTURE_PRIORITY_QUEUE, /* in the order in which the items would leave */
    STRUCTURE_PATH,           /* from its start to its end */
    STRUCTURE_LIST,
    STRUCTURE_FOREST,
} StructureKind;

typedef struct {
    Label text;  /* "2,3" */
    Label note;  /* "9=4+5", or empty */
    bool is_new; /* the last step put it there */
} StructureItem;

/* All zeroes is no structure. */
typedef struct {
    const char *name;
    StructureKind kind;
    int32_t count; /* of the whole structure */
    int32_t first; /* items[0] is this item of the whole */
    int32_t shown;
    StructureItem items[STRUCTURE_WINDOW];
    int32_t next; /* which item of the whole is taken next, so items[next - first]; or NO_ITEM */
} Structure;

/* Sets all but the items, which it empties. The window holds the working end: the front of either queue and
 * of a forest, and the back of the others. Only the stack and the queues get a `next`. */
void structure_begin(Structure *structure, const char *name, StructureKind kind, int32_t count);

/* "2,3" */
Label structure_cell_text(Cell cell);

#endif
