/* The Lab's mazes and puzzles on disk. */
#ifndef MAZEBOUND_APP_LAB_FILES_H
#define MAZEBOUND_APP_LAB_FILES_H

#include "app/lab/bench.h"
#include "formats/input_file.h"

typedef enum { SAVE_TEXT, SAVE_SVG, SAVE_SVG_SOLVED, SAVE_PUZZLE } SaveAs;

/* A path as it was typed or pasted. */
bool lab_read_path(const char *text, Path *path, Failure *failure);

/* Checks that the bench can take a file's maze, and gives it both ends. Where it lacked one, a notice says
 * so. */
bool lab_admit_maze(App *app, Maze *maze, Failure *failure);

/* Reads and admits a maze that the Lab wrote itself, so no doubt about it matters. Fills in its original too.
 */
bool lab_read_maze(App *app, const InputFile *input, IncomingMaze *incoming, Failure *failure);

/* To tell later whether another program has changed the file. 0 if it cannot be opened. */
uint64_t lab_hash_file(const char *path);

/* For SAVE_TEXT, `text` is written if it holds a file, and otherwise the maze in its plain form. */
bool lab_write(Lab *lab, const char *path, SaveAs save_as, const MazeOriginal *text, Failure *failure);

#endif
