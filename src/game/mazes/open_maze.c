#include "game/mazes.h"

#include "game/mazes/preview.h"
#include "store/puzzle_text.h"

/* The file is taken whole, since a preview reads it again and again, which a pipe does not allow. */
static bool read_or_preview(Screen *screen, const InputFile *input, Opening opening,
                            const MazeDestination *destination, Failure *failure)
{
    TextBytes source = {.bytes = input->head, .size = input->size, .stream = input->stream};
    char *bytes = NULL;
    MazeFile file = {0};
    bool opened = false;
    if (!file_gather(&source, &bytes, failure)) {
        failure_set(failure, "%.300s: %s", input->name, failure->message);
    } else if (maze_file_parse(&file, bytes, source.size, input->name, opening.reading, failure)) {
        opened = destination->take(screen, destination, &file.maze, failure);
        if (!opened) {
            maze_free(&file.maze);
            failure_set(failure, "%.300s: %s", input->name, failure->message);
        }
    } else if (file.doubt.kind != DOUBT_NONE && opening.asker != ASKED_BY_SCRIPT) {
        opened = preview_open(screen->shell, bytes, source.size, opening, destination);
        if (opened && opening.asker == ASKED_BY_COMMAND) {
            screen->app->refusal = *failure;
        }
    }
    free(bytes);
    return opened;
}

/* A puzzle without its first line may pass for a maze, or fail as one for a reason that is beside the point.
 * No choice in a preview would help it. */
bool open_maze(Screen *screen, const InputFile *input, Opening opening, const MazeDestination *destination,
               Failure *failure)
{
    if (maze_reading_flag(opening.reading) != NULL ||
        !puzzle_file_lacks_first_line(input->head, input->size)) {
        return read_or_preview(screen, input, opening, destination, failure);
    }
    opening.asker = ASKED_BY_SCRIPT;
    if (!read_or_preview(screen, input, opening, destination, failure)) {
        return FAIL(failure, "%.300s is not a maze. %s", input->name, PUZZLE_FIRST_LINE_ADVICE);
    }
    shell_notify(screen->shell, "Read as a maze. %s.", PUZZLE_FIRST_LINE_ADVICE);
    return true;
}
