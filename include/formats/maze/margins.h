/* Blank rows and columns that a file spells out around its maze. Outside a border they mean nothing. But
 * where there is no border and spaces are the floor, they can be walked on. */
#ifndef MAZEBOUND_FORMATS_MAZE_MARGINS_H
#define MAZEBOUND_FORMATS_MAZE_MARGINS_H

#include "formats/maze/marks.h"
#include "formats/maze/text.h"

/* In lines and symbols. */
typedef struct {
    int32_t above;
    int32_t below;
    int32_t left;
    int32_t width;        /* of every line, spaces and all; 0 if they differ */
    bool has_empty_cells; /* a spreadsheet's row above or below, or its column to the left */
} Margins;

/* The maze's lines run from `first` to the text's last; `all_lines` counts those dropped from its end too. */
Margins margins_measure(const MazeText *text, int32_t first, int32_t all_lines);

/* Whether walls make up most of the grid's edge. */
bool grid_has_border(const Grid *grid);

/* Lays the margins around the grid as floor, and moves the marks along. Spaces that end the lines count only
 * if `to_the_right`. */
bool margins_add(const Margins *margins, bool to_the_right, const MazeText *text, Grid *grid, Marks *marks,
                 Failure *failure);

#endif
