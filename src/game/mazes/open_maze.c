#include "game/mazes.h"

#include <stdio.h>
#include <string.h>

#include "base/array.h"
#include "game/mazes/preview.h"
#include "store/puzzle_text.h"

enum { MOST_KEPT_BYTES = 80 << 20 }; /* enough for the largest maze, with separators and in UTF-16 */

/* A preview reads the file again and again, which a pipe does not allow. False when memory runs out. */
static bool keep_bytes(MazeOriginal *original, const InputFile *input)
{
    char chunk[BUFSIZ];
    const char *next = input->head;
    size_t size = input->size;
    int32_t capacity = 0;
    do {
        char *grown = array_reserve(original->bytes, &capacity, original->size + (int32_t)size + 1, 1);
        if (grown == NULL) {
            return false;
        }
        memcpy(grown + original->size, next, size);
        original->bytes = grown;
        original->size += (int32_t)size;
        grown[original->size] = '\0';
        next = chunk;
        size = original->size < MOST_KEPT_BYTES ? fread(chunk, 1, sizeof chunk, input->stream) : 0;
    } while (size > 0);
    return true;
}

static bool open_by_doubt(Screen *screen, const InputFile *input, Opening opening,
                          const MazeDestination *destination, Failure *failure)
{
    MazeOriginal original = {.choices = maze_choices_of(opening.reading)};
    MazeFile file = {0};
    const bool read = (keep_bytes(&original, input) || FAIL_NO_MEMORY(failure)) &&
                      maze_file_read_on(&file, original.bytes, (size_t)original.size, input->stream,
                                        input->name, opening.reading, failure);
    const bool is_doubtful = file.doubt.kind != DOUBT_NONE;
    Preview *preview = is_doubtful && opening.asker != ASKED_BY_SCRIPT && original.size < MOST_KEPT_BYTES
                           ? preview_open(screen->shell, &original, destination)
                           : NULL;
    free(original.bytes);
    const bool taken = preview == NULL && read &&
                       (destination->take(screen, destination, &file.maze, failure) ||
                        FAIL(failure, "%.300s: %s", input->name, failure->message));
    if (!taken) {
        maze_free(&file.maze);
    }
    if (!taken && preview == NULL) {
        return false;
    }
    if (!read && opening.asker == ASKED_BY_COMMAND) {
        screen->app->refusal = *failure;
        preview->was_refused = true;
    } else if (read && is_doubtful && opening.asker != ASKED_IN_WINDOW) {
        fprintf(stderr, "mazebound: warning: %s\n", file.doubt.sentence.text);
    } else if (taken && is_doubtful) {
        shell_notify(screen->shell, "%s",
                     file.doubt.sentence.text); /* it is too long to be kept for a preview */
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
