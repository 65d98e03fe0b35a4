/* A hexadecimal digit for each room, the sum of its walls: north 1, east 2, south 4, west 8. After a blank
 * line may come the start and the goal as x,y, and a solution in the letters NESW, which is passed over. */
#ifndef MAZEBOUND_FORMATS_MAZE_HEX_WALLS_H
#define MAZEBOUND_FORMATS_MAZE_HEX_WALLS_H

#include "base/failure.h"
#include "maze/maze.h"

/* `walls` is what --wall names, or NULL. A matrix of digits does not match: it has no wall around it when
 * its digits are read this way. */
bool hex_walls_matches(const char *text, const char *walls);

/* Gives a maze in rooms with a closed border. Without stated ends, two gaps in the border serve, or else it
 * has none. `name` stands for the file in messages. The caller frees the maze, also after a failure. */
bool hex_walls_read(Maze *maze, const char *text, const char *name, Failure *failure);

#endif
