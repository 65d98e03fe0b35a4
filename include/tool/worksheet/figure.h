/* A sheet's maze in black and white, with its rows and columns numbered, as SVG to stand inside HTML. */
#ifndef MAZEBOUND_TOOL_WORKSHEET_FIGURE_H
#define MAZEBOUND_TOOL_WORKSHEET_FIGURE_H

#include <stdio.h>

#include "maze/maze.h"

typedef struct {
    const Maze *maze; /* has one goal */
    bool descent;     /* its squares then show their letters */
    CellList path;    /* may be empty */
    int32_t width_mm; /* the most that it may take */
    int32_t height_mm;
} Figure;

void figure_write(FILE *out, const Figure *figure);

#endif
