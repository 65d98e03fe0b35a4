/* A set of cells drawn as one shape with rounded corners. */
#ifndef MAZEBOUND_RENDER_BLOB_H
#define MAZEBOUND_RENDER_BLOB_H

#include "render/board_layout.h"

enum { BLOB_MAX_ROWS = 26, BLOB_MAX_COLUMNS = 61 };

/* It may hold the cells one step beyond a board's edge. All zeroes is the empty set. */
typedef struct {
    uint64_t rows[BLOB_MAX_ROWS + 3]; /* a bit for each column */
} Blob;

static inline void blob_add(Blob *blob, Cell cell)
{
    blob->rows[cell.row + 1] |= UINT64_C(1) << (cell.column + 1);
}

static inline bool blob_has(const Blob *blob, Cell cell)
{
    return (blob->rows[cell.row + 1] >> (cell.column + 1) & 1U) != 0;
}

#define FOR_CELLS_AND_RIM(cell, layout)                                                                      \
    for (Cell cell = {-1, -1}; (cell).row <= (layout)->end.row; (cell).row++)                                \
        for ((cell).column = -1; (cell).column <= (layout)->end.column; (cell).column++)

/* Lengths are in cells. */
typedef struct {
    Colour colour; /* opaque, since the shape's parts overlap */
    float inset;   /* from the cells' edges, all round */
    float top;     /* and further in at the top and at the bottom */
    float bottom;
    float radius;       /* of corners that point outwards */
    float inner_radius; /* and of those that point inwards */
} Coat;

void draw_blob(Canvas *canvas, const BoardLayout *layout, const Blob *blob, Coat coat);

#endif
