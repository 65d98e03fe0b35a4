/* The Lab's mazes and puzzles on disk. */
#ifndef MAZEBOUND_APP_LAB_FILES_H
#define MAZEBOUND_APP_LAB_FILES_H

#include "app/lab/bench.h"

typedef enum { SAVE_TEXT, SAVE_SVG, SAVE_SVG_SOLVED, SAVE_PUZZLE } SaveAs;

/* A path as it was typed or pasted. */
bool lab_read_path(const char *text, Path *path, Failure *failure);

/* Checks that the bench can take a file's maze, and gives it both ends. Where it lacked one, a notice says
 * so. */
bool lab_admit_maze(App *app, Maze *maze, Failure *failure);

/* Whether the file holds a maze in the plain form and nothing else, so that saving over it loses only walls.
 */
bool lab_file_is_plain(const char *path);

/* To tell later whether another program has changed the file. 0 if it cannot be opened. */
uint64_t lab_hash_file(const char *path);

bool lab_write(Lab *lab, const char *path, SaveAs save_as, Failure *failure);

#endif
