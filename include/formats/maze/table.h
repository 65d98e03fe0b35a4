/* What programs put around a table when they print it. */
#ifndef MAZEBOUND_FORMATS_MAZE_TABLE_H
#define MAZEBOUND_FORMATS_MAZE_TABLE_H

#include "formats/maze/text.h"

/* Takes the brackets and apostrophes off rows such as [0, 1, 0] or {'#', '.'}, unless `walls` names them. */
void table_unbracket(MazeText *text, const char *walls);

/* Blanks a first line that numbers the columns, and cuts off numbers of the rows that go with it. */
void table_drop_labels(MazeText *text);

#endif
