#include "store/saves.h"

#include <inttypes.h>

#include "store/replay.h"
#include "system/files.h"

#define SECOND_RELEASE_FILE "ghost.replay"

static Message name_for(const Game *race, const Board *first_board)
{
    return message_of("ghosts/%" PRId64 "-%016" PRIx64 ".replay", race->setup.began, first_board->checksum);
}

Work ghost_file_write_step(ReplayDraft *draft, const DataFolder *folder, const Ghost *ghost, const Game *race,
                           Failure *failure)
{
    if (replay_draft_is_begun(draft)) {
        return replay_draft_step(draft, &ghost->game, failure);
    }
    Path path;
    const Message name = name_for(race, ghost_board(ghost, race->setup.first_stage));
    if (!data_folder_prepare(folder, name.text, &path, failure)) {
        return WORK_FAILED;
    }
    Game dated = ghost->game; /* it only borrows the memory */
    dated.setup.began = race->setup.began;
    Record record = {0};
    record_describe(&record, &dated);
    return replay_draft_begin(draft, path.text, &record, failure);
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
    const Path own = data_folder_path(folder, name_for(race, race->tries[0].board).text);
    const Path old = data_folder_path(folder, SECOND_RELEASE_FILE);
    FILE *stream = input_file_open(system_exists(own.text) ? own.text : old.text, &failure);
    if (stream == NULL) {
        return;
    }
    Game game;
    if (replay_read(&game, stream, "ghost", &failure) == REPLAY_INTACT && ghost_open(ghost, &game) &&
        !is_race_against(ghost, &race->setup)) {
        ghost_free(ghost);
    }
    game_free(&game);
    input_file_close(stream);
}
