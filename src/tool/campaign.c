#include "tool/tool.h"

#include <stdio.h>
#include <string.h>

#include "base/array.h"
#include "store/replay.h"
#include "system/files.h"

bool campaign_read_flags(char *const *words, int32_t count, GameSetup *setup, bool *has_seed, Output *output,
                         Failure *failure)
{
    int32_t level = NOT_SET;
    SeedFlag seed = {0};
    Output given = {0};
    *setup = (GameSetup){.mode = MODE_CAMPAIGN, .wall_permille = NOT_SET, .zombie_count = NOT_SET};
    const Flag flags[] = {
        {"--level", flag_read_level, &level},
        {"--night", flag_read_night, &setup->night},
        {"--seed", flag_read_seed, &seed},
        {"--wall-probability", flag_read_permille, &setup->wall_permille},
        {"--zombies", flag_read_zombies, &setup->zombie_count},
        OUTPUT_FLAGS("-o", &given),
    };
    if (!flags_read(flags, COUNT_OF(flags) - (output == NULL ? 2 : 0), words, count, NULL, failure)) {
        return false;
    }
    if (night_is_later(setup->night) && setup->wall_permille != NOT_SET) {
        return FAIL(failure, "--wall-probability is for night 1; later nights have their own walls");
    }
    if (output != NULL) {
        *output = given;
    }
    setup->seed = seed.value;
    setup->first_stage = level == NOT_SET ? NOT_SET : level - 1;
    *has_seed = seed.given;
    return true;
}

bool campaign_check_replay(Output output, const char *input, Failure *failure)
{
    return output_check(output, (FileKind){"a replay", replay_is_one}, &input, 1, failure);
}

bool campaign_write_replay(const Game *game, Output output, Failure *failure)
{
    if (output.path == NULL) {
        return true;
    }
    SafeFile file;
    if (!output_open(&file, output, failure)) {
        return false;
    }
    replay_write(file.stream, game);
    return safe_file_commit(&file, failure);
}

static const char *outcome_word(Outcome outcome)
{
    if (outcome_is_loss(outcome)) {
        return "lost";
    }
    return outcome == OUTCOME_WON ? "won" : "unfinished";
}

void campaign_print_tries(const Game *game)
{
    for (int32_t i = 0; i < game->try_count; i++) {
        const Try *try = &game->tries[i];
        printf("%s %d: %s, moves %d, par %d", game_mode(game)->stage_word, try->stage + 1,
               outcome_word(try->score.outcome), try->score.moves, try->board->par);
        if (try->board->rules->gait != GAIT_NONE) {
            printf(", zombies %d", try->board->zombie_count);
        }
        putchar('\n');
    }
}
