/* What each symbol of a character grid or matrix means, worked out from which symbols it holds. */
#ifndef MAZEBOUND_FORMATS_MAZE_LEGEND_H
#define MAZEBOUND_FORMATS_MAZE_LEGEND_H

#include "formats/maze/text.h"

/* What may be taken for a wall without being named. */
#define USUAL_WALLS "#%Xx*@1█"

typedef enum { MEANS_FLOOR, MEANS_WALL, MEANS_MARK, MEANS_NOTHING } Meaning;

typedef struct {
    uint8_t meanings[SYMBOL_COUNT]; /* a Meaning for each symbol */
    bool is_matrix;
    bool blank_is_square; /* so a short row is one whose end was trimmed */
} Legend;

/* The text holds one symbol a square. `walls` is as for maze_file_parse. */
bool legend_deduce(Legend *legend, const MazeText *text, const char *walls, Failure *failure);

/* Makes walls of the symbols for the characters in `walls`, and floor of all others. */
void legend_name_walls(Legend *legend, const MazeText *text, const char *walls);

#endif
