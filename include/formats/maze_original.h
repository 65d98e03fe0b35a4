/* A maze file as it was written. A Maze knows only walls and ends, so an edited one is saved by changing
 * those squares in this text: its title, notes, symbols and other marks then stay where they were. */
#ifndef MAZEBOUND_FORMATS_MAZE_ORIGINAL_H
#define MAZEBOUND_FORMATS_MAZE_ORIGINAL_H

#include "formats/input_file.h"
#include "formats/maze_choices.h"

/* All zeroes is no file. */
typedef struct {
    char *bytes; /* with a zero after them */
    int32_t size;
    int32_t capacity;
    bool is_cut;         /* the file was too long to be kept whole */
    MazeChoices choices; /* with which it is read */
} MazeOriginal;

/* As maze_file_read_on. The caller frees the original, also of a file that is refused. */
bool maze_original_read(MazeOriginal *original, MazeFile *file, const InputFile *input, MazeReading reading,
                        Failure *failure);
void maze_original_free(MazeOriginal *original);

/* The original with the edits in it, which is known to read back as `edited` with that `reading`, or else no
 * file: the maze must then be written plainly. `loss` says in words what that costs, or is empty. The caller
 * frees the result. */
MazeOriginal maze_original_amend(const MazeOriginal *original, const Maze *edited, MazeReading reading,
                                 Message *loss);

#endif
