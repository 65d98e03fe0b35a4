/* Opens a maze file, for play or for the Lab: at once if it leaves no doubt, and otherwise by its preview. */
#ifndef MAZEBOUND_GAME_MAZES_H
#define MAZEBOUND_GAME_MAZES_H

#include "game/app.h"
#include "game/flow.h"
#include "system/files.h"
#include "toolkit/read.h"

typedef enum {
    ASKED_IN_WINDOW,
    ASKED_BY_COMMAND, /* the app keeps the `refusal`, until the preview opens the maze */
    ASKED_BY_SCRIPT,  /* nobody could answer a preview, so a doubtful file is just refused */
} Asker;

/* All zeroes is a file that is dropped or typed in the window. */
typedef struct {
    MazeReading reading;
    Asker asker;
} Opening;

typedef struct MazeDestination MazeDestination;
struct MazeDestination {
    /* It may take over the maze, and then leaves it all zeroes. On success any preview is popped, at once or
     * after a wait. On failure all is as it was, and the message leaves the naming of the file to the caller.
     */
    bool (*take)(Screen *screen, const MazeDestination *destination, Maze *maze, Failure *failure);
    const char *verb; /* for the key that does so */
    Message name;     /* of the file, without its folder */
    Path home;        /* where the maze may be saved back; or empty */
};

/* True if the maze is taken, is still being read, or has its preview on show. */
bool open_maze(Screen *screen, const InputFile *input, Opening opening, const MazeDestination *destination,
               Failure *failure);

extern const LevelView MAZE_VIEW;

#endif
