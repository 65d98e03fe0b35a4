#include "app/open_maze.h"

#include <stdio.h>

#include "app/preview/screen.h"
#include "formats/puzzle_text.h"

static bool open_by_doubt(Screen *screen, const InputFile *input, Opening opening,
                          const MazeDestination *destination, Failure *failure)
{
    MazeOriginal original;
    MazeFile file = {0};
    const bool read = maze_original_read(&original, &file, input, opening.reading, failure);
    const bool is_doubtful = read ? file.warning.text[0] != '\0' : file.may_be_settled;
    Preview *preview = is_doubtful && opening.asker != ASKED_BY_SCRIPT && !original.is_cut
                           ? preview_open(screen->shell, &original, destination)
                           : NULL;
    const bool taken = preview == NULL && read &&
                       (destination->take(screen, destination, &file.maze, &original, failure) ||
                        FAIL(failure, "%.300s: %s", input->name, failure->message));
    if (!taken) {
        maze_free(&file.maze);
        maze_original_free(&original);
    }
    if (!taken && preview == NULL) {
        return false;
    }
    if (!read && opening.asker == ASKED_BY_COMMAND) {
        screen->app->refusal = *failure;
        preview->was_refused = true;
    } else if (read && is_doubtful && opening.asker != ASKED_IN_WINDOW) {
        fprintf(stderr, "mazebound: warning: %s\n", file.warning.text);
    } else if (taken && is_doubtful) {
        shell_notify(screen->shell, "%s", file.warning.text); /* it is too long to be kept for a preview */
    }
    return true;
}

/* A puzzle without its first line may pass for a maze, or fail as one for a reason that is beside the point.
 * No choice in a preview would help it. */
bool open_maze(Screen *screen, const InputFile *input, Opening opening, const MazeDestination *destination,
               Failure *failure)
{
    if (maze_reading_flag(opening.reading) != NULL ||
        !puzzle_file_lacks_first_line(input->head, input->size)) {
        return open_by_doubt(screen, input, opening, destination, failure);
    }
    opening.asker = ASKED_BY_SCRIPT;
    if (!open_by_doubt(screen, input, opening, destination, failure)) {
        return FAIL(failure, "%.300s is not a maze. %s", input->name, PUZZLE_FIRST_LINE_ADVICE);
    }
    shell_notify(screen->shell, "Read as a maze. %s.", PUZZLE_FIRST_LINE_ADVICE);
    return true;
}
