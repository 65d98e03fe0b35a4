#include "game/mazes.h"

#include "game/mazes/preview.h"
#include "store/puzzle_text.h"

/* The file is taken whole, since a preview reads it again and again, which a pipe does not allow. */
typedef struct {
    char *bytes;
    size_t size;
    Path name;
    Opening opening;
    MazeDestination destination;
    /* A puzzle without its first line may pass for a maze, or fail as one for a reason that is beside the
     * point. No choice in a preview would help it. */
    bool may_be_puzzle;
    MazeFile file;
    bool is_read;
    Failure failure; /* if it is not */
} MazeOpening;

static Work parse(void *task, int32_t *permille, Failure *failure)
{
    (void)failure;
    MazeOpening *opened = task;
    opened->is_read = maze_file_parse(&opened->file, opened->bytes, opened->size, opened->name.text,
                                      opened->opening.reading, &opened->failure);
    *permille = PERMILLE;
    return WORK_DONE;
}

static bool take_or_preview(Screen *screen, MazeOpening *opened, Failure *failure)
{
    const MazeDestination *destination = &opened->destination;
    if (opened->is_read) {
        return destination->take(screen, destination, &opened->file.maze, failure) ||
               FAIL(failure, "%.300s: %s", opened->name.text, failure->message);
    }
    *failure = opened->failure;
    const Asker asker = opened->opening.asker;
    if (opened->file.doubt.kind == DOUBT_NONE || asker == ASKED_BY_SCRIPT || opened->may_be_puzzle ||
        !preview_open(screen->shell, opened->bytes, opened->size, opened->opening, destination)) {
        return false;
    }
    if (asker == ASKED_BY_COMMAND) {
        screen->app->refusal = *failure;
    }
    return true;
}

static bool deliver(Screen *screen, void *task, Failure *failure)
{
    MazeOpening *opened = task;
    if (!take_or_preview(screen, opened, failure)) {
        return opened->may_be_puzzle &&
               FAIL(failure, "%.300s is not a maze. %s", opened->name.text, PUZZLE_FIRST_LINE_ADVICE);
    }
    if (opened->may_be_puzzle) {
        shell_notify(screen->shell, "Read as a maze. %s.", PUZZLE_FIRST_LINE_ADVICE);
    }
    return true;
}

static void discard(void *task)
{
    MazeOpening *opened = task;
    maze_free(&opened->file.maze);
    free(opened->bytes);
}

static bool is_large(const void *task)
{
    enum { BYTES = 1 << 19 };
    const MazeOpening *opened = task;
    return opened->size > BYTES;
}

bool open_maze(Screen *screen, const InputFile *input, Opening opening, const MazeDestination *destination,
               Failure *failure)
{
    static const WaitKind OPENING = {
        sizeof(MazeOpening), "Reading the maze", "", parse, deliver, discard, is_large};
    TextBytes source = {.bytes = input->head, .size = input->size, .stream = input->stream};
    MazeOpening opened = {.opening = opening,
                          .destination = *destination,
                          .may_be_puzzle = maze_reading_flag(opening.reading) == NULL &&
                                           puzzle_file_lacks_first_line(input->head, input->size)};
    if (!file_gather(&source, &opened.bytes, failure)) {
        free(opened.bytes);
        return FAIL(failure, "%.300s: %s", input->name, failure->message);
    }
    opened.size = source.size;
    SDL_strlcpy(opened.name.text, input->name, sizeof opened.name.text);
    return wait_for(screen->app, &OPENING, &opened, failure);
}
