/* What the commands that play the game share: their flags, and their lines of results. */
#ifndef MAZEBOUND_TOOL_CAMPAIGN_H
#define MAZEBOUND_TOOL_CAMPAIGN_H
#include "engine/game.h"
#include "formats/flags.h"

/* Reads --level, --seed, --wall-probability and --zombies, and -o unless `output` is NULL. Without --level,
 * the first stage is NOT_SET. */
bool campaign_read_flags(char *const *words, int32_t count, GameSetup *setup, bool *has_seed,
                         const char **output, Failure *failure);

/* `output` is the value of -o: a path, "-" for standard output, or NULL for no replay. */
bool campaign_write_replay(const Game *game, const char *output, Failure *failure);

/* Whether the replay takes the place of the results. */
bool campaign_replay_is_printed(const char *output);

/* A line for each try. */
void campaign_print_tries(const Game *game);

#endif
