/* Mazes for the Lab's tests. The caller frees those that it is given. */
#ifndef MAZEBOUND_TESTS_SUPPORT_LAB_MAZES_H
#define MAZEBOUND_TESTS_SUPPORT_LAB_MAZES_H
#include "maze/maze.h"

Maze maze_from_text(const char *text);

/* Scattered walls, with the start and the goal on different random cells. */
Maze maze_scattered(int32_t rows, int32_t columns, int32_t permille, Random *random);

/* Line art with loops, of so many rooms each way. */
Maze maze_of_rooms(int32_t rooms, uint64_t seed);

/* Equal for mazes with the same squares and the same ends. */
uint64_t maze_fingerprint(const Maze *maze);

#endif
