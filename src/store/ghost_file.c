#include "store/saves.h"

#include "store/replay.h"
#include "system/files.h"

#define FILE_NAME "ghost.replay"

bool ghost_file_write(const DataFolder *folder, const Ghost *ghost, const Game *race, Failure *failure)
{
    Path path;
    SafeFile file;
    if (!data_folder_prepare(folder, FILE_NAME, &path, failure) ||
        !safe_file_open(&file, path.text, failure)) {
        return false;
    }
    Game dated = ghost->game; /* it only borrows the memory */
    dated.setup.began = race->setup.began;
    replay_write(file.stream, &dated);
    return safe_file_commit(&file, failure);
}

/* Two games may begin in one second, so all that decides the boards must agree too. */
static bool is_race_against(const Ghost *ghost, const GameSetup *setup)
{
    const GameSetup due = ghost_race_setup(ghost);
    return due.began == setup->began && due.mode == setup->mode && due.seed == setup->seed &&
           due.daily == setup->daily && due.first_stage == setup->first_stage &&
           due.wall_permille == setup->wall_permille && due.zombie_count == setup->zombie_count;
}

void ghost_file_read(const DataFolder *folder, Ghost *ghost, const Game *race)
{
    *ghost = (Ghost){0};
    Failure failure;
    FILE *stream = input_file_open(data_folder_path(folder, FILE_NAME).text, &failure);
    if (stream == NULL) {
        return;
    }
    Game game;
    if (replay_read(&game, stream, FILE_NAME, &failure) == REPLAY_INTACT && ghost_open(ghost, &game) &&
        !is_race_against(ghost, &race->setup)) {
        ghost_free(ghost);
    }
    game_free(&game);
    input_file_close(stream);
}
