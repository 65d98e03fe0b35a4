#include "app/program.h"

#include "app/screens/screens.h"
#include "game/flow.h"
#include "lab/lab.h"
#include "store/luggage.h"
#include "store/puzzle_text.h"
#include "store/replay.h"
#include "system/files.h"
#include "toolkit/case_file.h"

static bool play_maze(Screen *screen, const MazeDestination *destination, Maze *maze, Failure *failure)
{
    return flow_play_maze(screen->app, maze, destination->name.text, failure);
}

static bool open_unmarked(App *app, const InputFile *source, Opening opening, Failure *failure)
{
    const MazeDestination play = {
        .take = play_maze, .verb = "play", .name = message_of("%s", path_base_name(source->name))};
    return open_maze(screens_current(&app->shell), source, opening, &play, failure);
}

static bool open_puzzle(App *app, const InputFile *source, Failure *failure)
{
    Puzzle puzzle;
    return puzzle_file_read_on(&puzzle, source, failure) &&
           (flow_play_puzzle(app, &puzzle, &(GameSetup){.mode = MODE_PUZZLE}, failure) ||
            FAIL(failure, "%.300s: %s", source->name, failure->message));
}

bool open_file(App *app, const char *path, Opening opening, Failure *failure)
{
    InputFile source;
    if (!input_file_peek(&source, path, failure)) {
        return false;
    }
    if (luggage_is_one(source.head, source.size)) {
        return progress_bring_back(app, &source, failure);
    }
    if (replay_is_one(source.head, source.size)) {
        return resume_file(app, &source, false, failure);
    }
    const bool opened = kept_case_is_one(&source) ? lab_enter_with(app, path, failure)
                        : puzzle_file_is_one(source.head, source.size)
                            ? open_puzzle(app, &source, failure)
                            : open_unmarked(app, &source, opening, failure);
    input_file_close(source.stream);
    return opened;
}

bool open_ghost(App *app, const char *path, Failure *failure)
{
    InputFile source;
    return input_file_peek(&source, path, failure) && resume_file(app, &source, true, failure);
}
